"""A PDF opened, its pages judged, and its highlights found."""
