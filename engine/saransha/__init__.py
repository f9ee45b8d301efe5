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
    from saransha.brief.walk_graph import GraphNode as GraphNode
    from saransha.brief.walk_graph import WalkGraph as WalkGraph
    from saransha.brief.walk_graph import walk_graph as walk_graph
    from saransha.cli.main import run_command as run_command
    from saransha.cores import core_count as core_count
    from saransha.encoders import downloads as downloads
    from saransha.encoders.loading import neural_encoder as neural_encoder
    from saransha.errors import DocumentError as DocumentError
    from saransha.errors import NotDownloadedError as NotDownloadedError
    from saransha.export import wording as wording
    from saransha.export.formats import EXPORT_ENDINGS as EXPORT_ENDINGS
    from saransha.export.formats import exported as exported
    from saransha.export.json_lines import as_json as as_json
    from saransha.export.pictures import Illustrated as Illustrated
    from saransha.export.pictures import illustrated as illustrated
    from saransha.export.pictures import scanned_passages as scanned_passages
    from saransha.export.plain import as_markdown as as_markdown
    from saransha.export.plain import as_text as as_text
    from saransha.export.word import as_docx as as_docx
    from saransha.export.word.template import TemplateError as TemplateError
    from saransha.export.word.template import firms_document as firms_document
    from saransha.files import DOCUMENT_ENDINGS as DOCUMENT_ENDINGS
    from saransha.files import find_documents as find_documents
    from saransha.files import write_atomically as write_atomically
    from saransha.options import Options as Options
    from saransha.options import split_encoder as split_encoder
    from saransha.pipeline import brief_of as brief_of
    from saransha.pipeline import read as read
    from saransha.pipeline import summarize as summarize
    from saransha.reading.model import Original as Original
    from saransha.reading.model import Picture as Picture
    from saransha.reading.model import Placement as Placement
    from saransha.reading.model import Progress as Progress
    from saransha.reading.model import Rectangle as Rectangle
    from saransha.reading.ocr import languages as languages
    from saransha.reading.pdf.glyphs import SelectablePages as SelectablePages
    from saransha.reading.pdf.view import PageView as PageView
    from saransha.reading.printed import PrintedLine as PrintedLine
    from saransha.reading.printed import Stretch as Stretch
    from saransha.structure.model import Document as Document
    from saransha.training.scorer import train_scorers as train_scorers
    from saransha.words import Span as Span
    from saransha.workers.pool import Workers as Workers
else:
    _MODULES = {
        "edits": "edits",
        "library": "library",
        "settings": "settings",
        "downloads": "encoders.downloads",
        "wording": "export.wording",
        "languages": "reading.ocr.languages",
    }
    _HOMES = {
        "brief.model": ("Brief", "Failure", "Item", "ScoredCandidate"),
        "brief.walk_graph": ("GraphNode", "WalkGraph", "walk_graph"),
        "cli.main": ("run_command",),
        "cores": ("core_count",),
        "encoders.loading": ("neural_encoder",),
        "errors": ("DocumentError", "NotDownloadedError"),
        "export.formats": ("EXPORT_ENDINGS", "exported"),
        "export.json_lines": ("as_json",),
        "export.pictures": ("Illustrated", "illustrated", "scanned_passages"),
        "export.plain": ("as_markdown", "as_text"),
        "export.word": ("as_docx",),
        "export.word.template": ("TemplateError", "firms_document"),
        "files": ("DOCUMENT_ENDINGS", "find_documents", "write_atomically"),
        "options": ("Options", "split_encoder"),
        "pipeline": ("brief_of", "read", "summarize"),
        "reading.model": ("Original", "Picture", "Placement", "Progress", "Rectangle"),
        "reading.pdf.glyphs": ("SelectablePages",),
        "reading.pdf.view": ("PageView",),
        "reading.printed": ("PrintedLine", "Stretch"),
        "structure.model": ("Document",),
        "training.scorer": ("train_scorers",),
        "words": ("Span",),
        "workers.pool": ("Workers",),
    }
    __all__ = [*_MODULES, *(name for names in _HOMES.values() for name in names)]

    def __getattr__(name: str) -> object:
        if name in _MODULES:
            return import_module(f"saransha.{_MODULES[name]}")
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"saransha.{home}"), name)
        raise AttributeError(f"module 'saransha' has no attribute {name!r}")
