"""The runs of printed pages sorted into lines, notes and furniture, and poured into one text."""
