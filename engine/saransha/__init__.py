"""Saransha: briefs of judgments, Acts and Bills, tied to their sources. These names are the public API.

They are imported on first use, so that no caller waits for PDFium, numpy or python-docx unless it needs them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from saransha.brief.model import Brief as Brief
    from saransha.brief.model import Failure as Failure
    from saransha.brief.model import Item as Item
    from saransha.brief.model import ScoredCandidate as ScoredCandidate
    from saransha.cli.main import run_command as run_command
    from saransha.errors import DocumentError as DocumentError
    from saransha.export import wording as wording
    from saransha.export.json_lines import as_json as as_json
    from saransha.export.plain import as_markdown as as_markdown
    from saransha.export.plain import as_text as as_text
    from saransha.export.word import as_docx as as_docx
    from saransha.files import DOCUMENT_ENDINGS as DOCUMENT_ENDINGS
    from saransha.files import find_documents as find_documents
    from saransha.files import write_atomically as write_atomically
    from saransha.options import Options as Options
    from saransha.pipeline import brief_of as brief_of
    from saransha.pipeline import read as read
    from saransha.pipeline import summarize as summarize
    from saransha.reading.model import Original as Original
    from saransha.reading.model import Picture as Picture
    from saransha.reading.model import Placement as Placement
    from saransha.reading.model import Progress as Progress
    from saransha.reading.model import Rectangle as Rectangle
    from saransha.reading.pdf.view import PageView as PageView
    from saransha.structure.model import Document as Document
    from saransha.words import Span as Span
    from saransha.workers import Workers as Workers
else:
    _HOMES = {
        "brief.model": ("Brief", "Failure", "Item", "ScoredCandidate"),
        "cli.main": ("run_command",),
        "errors": ("DocumentError",),
        "export.json_lines": ("as_json",),
        "export.plain": ("as_markdown", "as_text"),
        "export.word": ("as_docx",),
        "files": ("DOCUMENT_ENDINGS", "find_documents", "write_atomically"),
        "options": ("Options",),
        "pipeline": ("brief_of", "read", "summarize"),
        "reading.model": ("Original", "Picture", "Placement", "Progress", "Rectangle"),
        "reading.pdf.view": ("PageView",),
        "structure.model": ("Document",),
        "words": ("Span",),
        "workers": ("Workers",),
    }
    __all__ = ["wording", *(name for names in _HOMES.values() for name in names)]

    def __getattr__(name: str) -> object:
        if name == "wording":
            return import_module("saransha.export.wording")
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"saransha.{home}"), name)
        raise AttributeError(f"module 'saransha' has no attribute {name!r}")
