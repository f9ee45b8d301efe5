"""What builds the shipped word lists and weights."""
