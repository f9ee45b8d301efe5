"""Pictures of pages recognised by Tesseract, as runs like those of any other page."""
