"""Word documents, web pages and plain text, which have no pages."""
