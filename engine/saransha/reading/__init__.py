"""From a file to one Unicode text whose every span maps to page rectangles."""
