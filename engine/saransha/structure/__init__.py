"""From a text to a document: its kind, its sections and its sentences, all as spans."""
