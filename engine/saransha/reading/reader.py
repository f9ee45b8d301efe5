"""A PDF read into one Unicode text."""

from dataclasses import replace
from pathlib import Path

import pypdfium2

from saransha.errors import DocumentError
from saransha.reading.flow import pour
from saransha.reading.layout import PageLayout, lay_out
from saransha.reading.model import Original, Progress, Reading
from saransha.reading.pdf import Pdf
from saransha.reading.runs import Run, runs_of
from saransha.words import SINHALA_WORD

_FEW_CHARACTERS = 120


def read_pdf(path: Path, password: str | None = None, progress: Progress | None = None) -> Reading:
    with Pdf(path, password) as pdf:
        pages, broken = _runs(pdf, progress)
        layouts = lay_out(pages)
        for number, layout in enumerate(layouts, 1):
            if number in broken or (_is_bare(layout) and _is_picture(pdf.page(number))):
                layouts[number - 1] = PageLayout("unreadable")
        reading = pour(layouts, [pdf.size(number) for number in range(1, pdf.page_count + 1)])
        original = Original(path.absolute(), pdf.checksum, pdf.remapped)
    unreadable = sum(page.source == "unreadable" for page in reading.pages)
    if len(broken) == len(pages):
        raise DocumentError("damaged", "None of the PDF's pages can be opened. Download or copy it again.")
    # A cover or a stamp in front of a scan is not the document.
    if unreadable and len(reading.text) < _FEW_CHARACTERS * max(unreadable, 4):
        raise DocumentError(
            "needs_ocr",
            "The pages are scans, or in a font that cannot be decoded, and Saransha does not recognise pictures of"
            " text. Use a copy with real text, or run it through an OCR program first.",
        )
    if not reading.text:
        raise DocumentError("empty", "The PDF's pages are blank.")
    return replace(reading, original=original)


def _runs(pdf: Pdf, progress: Progress | None) -> tuple[list[list[Run]], set[int]]:
    """Each page's runs, and the numbers of the pages that will not open."""
    pages: list[list[Run]] = []
    broken, tried = set(), False
    while len(pages) < pdf.page_count:
        try:
            runs = runs_of(pdf.page(len(pages) + 1))
        except pypdfium2.PdfiumError:
            runs = []
            broken.add(len(pages) + 1)
        if not tried and _may_be_iskoola(runs):
            tried = True
            if pdf.remap_iskoola():
                pages.clear()
                continue
        pages.append(runs)
        if progress:
            progress(len(pages), pdf.page_count)
    return pages, broken


def _may_be_iskoola(runs: list[Run]) -> bool:
    named = any("iskoola" in font.lower() for font in {run.font for run in runs})
    return named or SINHALA_WORD.search("".join([run.codes for run in runs])) is not None


def _is_bare(layout: PageLayout) -> bool:
    return sum(len(line.text) for column in layout.columns for line in column) < _FEW_CHARACTERS


def _is_picture(page: pypdfium2.PdfPage) -> bool:
    """Whether images cover much of the page, or its letters are drawn as outlines."""
    width, height = page.get_size()
    covered, outlines = 0.0, 0
    for part in page.get_objects(max_depth=4):
        if part.type == pypdfium2.raw.FPDF_PAGEOBJ_IMAGE:
            # Inside a form, an image's own bounds are not the page's.
            while part.container:
                part = part.container
            left, bottom, right, top = part.get_bounds()
            covered += (right - left) * (top - bottom)
        elif part.type == pypdfium2.raw.FPDF_PAGEOBJ_PATH:
            outlines += pypdfium2.raw.FPDFPath_CountSegments(part)
    return bool(covered > 0.25 * width * height or outlines > 5000)
