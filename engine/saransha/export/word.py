"""One brief or many as a Word document."""

import io
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import cast

from docx.document import Document
from docx.oxml import OxmlElement
from docx.oxml.text.paragraph import CT_P
from docx.text.paragraph import Paragraph

from saransha.brief.model import Brief, Failure
from saransha.export.word_styles import new_document
from saransha.export.wording import (
    AUTHORITIES,
    citation,
    description,
    facts,
    label,
    leading_authorities,
    mentions,
    provenance,
    reference,
    shown,
)

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_COMPLEX_SCRIPT = re.compile("([\u0b80-\u0bff\u0d80-\u0dff][\u0b80-\u0bff\u0d80-\u0dff\u200c\u200d ]*)")


def as_docx(results: Sequence[Brief | Failure]) -> bytes:
    """Each brief on a new page, then the files that have none, so that the reader knows what is missing."""
    document = new_document()
    writer = _Writer(document)
    briefs = [result for result in results if isinstance(result, Brief)]
    for brief in briefs:
        writer.brief(brief)
    if failures := [result for result in results if isinstance(result, Failure)]:
        writer.heading("Not summarised")
        for failure in failures:
            writer.paragraph("Brief Item", f"{Path(failure.file).name}: {failure.error.message}")
    properties = document.core_properties
    properties.title = _NOT_XML.sub("", briefs[0].title)[:255] if len(briefs) == 1 else "Briefs"
    properties.author = properties.comments = properties.last_modified_by = ""
    properties.created = properties.modified = datetime.now(UTC)
    contents = io.BytesIO()
    document.save(contents)
    return contents.getvalue()


class _Writer:
    def __init__(self, document: Document) -> None:
        # python-docx searches the styles, and the body, for every paragraph that it adds by itself.
        self._styles = {style.name: style.style_id for style in document.styles}
        self._body, self._end = document, document.element.body.sectPr
        self._empty = True

    def brief(self, brief: Brief) -> None:
        self.heading(brief.title)
        # The name alone: the folder may name a client.
        name = Path(brief.file).name
        self.paragraph("Brief Details", description(brief) + (f" · {name}" if name != brief.title else ""))
        for fact, value in facts(brief):
            paragraph = self.paragraph("Brief Fact", "")
            self._write(paragraph, f"{fact}\t", "Fact Name")
            self._write(paragraph, value)
        self.paragraph("Brief Note", provenance(brief))
        for warning in brief.warnings:
            self.paragraph("Brief Warning", warning)
        for item in brief.items:
            paragraph = self.paragraph("Brief Item", "")
            if label(item):
                self._write(paragraph, f"{label(item)}. ", "Role")
            self._write(paragraph, f"{shown(item.text)} ")
            self._write(paragraph, f"[{citation(item)}]".replace(". ", ".\xa0"), "Pinpoint")
        if authorities := leading_authorities(brief):
            self.paragraph("Heading 2", AUTHORITIES)
        for authority in authorities:
            paragraph = self.paragraph("Brief Authority", f"{reference(authority)} ")
            self._write(paragraph, f"[{mentions(authority)}]".replace(" ", "\xa0"), "Pinpoint")

    def heading(self, text: str) -> None:
        paragraph = self.paragraph("Heading 1", text)
        if not self._empty:
            paragraph.paragraph_format.page_break_before = True
        self._empty = False

    def paragraph(self, style: str, text: str) -> Paragraph:
        element = OxmlElement("w:p")
        self._end.addprevious(element)
        paragraph = Paragraph(cast(CT_P, element), self._body)
        paragraph._p.style = self._styles[style]
        self._write(paragraph, text)
        return paragraph

    def _write(self, paragraph: Paragraph, text: str, style: str | None = None) -> None:
        for at, part in enumerate(_COMPLEX_SCRIPT.split(_NOT_XML.sub("", text))):
            if part:
                run = paragraph.add_run(part)
                if style:
                    run.element.style = self._styles[style]
                if at % 2:
                    run.font.complex_script = True
