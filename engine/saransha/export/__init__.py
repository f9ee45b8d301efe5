"""Briefs and documents as text, Markdown, JSON and DOCX."""
