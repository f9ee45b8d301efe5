"""A PDF read into one Unicode text."""

from dataclasses import replace
from itertools import count
from pathlib import Path

import pypdfium2

from saransha.errors import DocumentError
from saransha.reading.layout.flow import pour
from saransha.reading.layout.pages import PageLayout, lay_out
from saransha.reading.model import Original, Progress, Reading
from saransha.reading.ocr import languages
from saransha.reading.pdf.file import Pdf
from saransha.reading.pdf.sight import is_picture
from saransha.reading.pdf.text import runs_of
from saransha.reading.runs import Run
from saransha.words import SINHALA_WORD

_FEW_CHARACTERS = 120


def read_pdf(path: Path, password: str | None = None, progress: Progress | None = None) -> Reading:
    with Pdf(path, password) as pdf:
        counter = _Counter(pdf.page_count, progress)
        pages, broken = _runs(pdf, counter)
        if len(broken) == len(pages):
            raise DocumentError("damaged", "None of the PDF's pages can be opened. Download or copy it again.")
        layouts = _judged(pdf, pages, broken, counter)
        reading = pour(layouts, [pdf.size(number) for number in range(1, pdf.page_count + 1)])
        original = Original(path.absolute(), pdf.checksum, pdf.remapped)
    counter.reach(len(pages))
    unreadable = sum(page.source == "unreadable" for page in reading.pages)
    advice = languages.advice() if unreadable > len(broken) else ""
    # A cover or a stamp in front of a scan is not the document.
    if unreadable and len(reading.text) < _FEW_CHARACTERS * max(unreadable, 4):
        if advice:
            raise DocumentError("needs_ocr", f"The pages are scans, or in a font that cannot be decoded. {advice}")
        raise DocumentError(
            "damaged",
            "The pages cannot be read, even by OCR. They may be corrupt, too faint, handwritten, or not in English,"
            " Sinhala or Tamil. Use a clearer copy.",
        )
    if not reading.text:
        raise DocumentError("empty", "The PDF's pages are blank.")
    return replace(reading, original=original, warnings=[*reading.warnings, *filter(None, [advice])])


class _Counter:
    """Progress that only goes forward, though pages without sound text are come back to."""

    def __init__(self, total: int, progress: Progress | None) -> None:
        self._total, self._progress, self._done = total, progress, 0

    def reach(self, done: int) -> None:
        self._done = max(self._done, min(done, self._total))
        if self._progress:
            self._progress(self._done, self._total)


def _judged(pdf: Pdf, pages: list[list[Run]], broken: set[int], counter: _Counter) -> list[PageLayout]:
    """Each page by its own text if that is sound, or else as recognised, or else as unreadable."""
    layouts = lay_out(pages)
    unsound = [
        number
        for number, layout in enumerate(layouts, 1)
        if number not in broken
        if layout.source in ("unreadable", "ocr") or (_is_bare(layout) and is_picture(pdf.page(number)))
    ]
    # Another program's recognition, under a scan, serves only where ours fails: its figures were not checked.
    unread = {number for number in unsound if layouts[number - 1].source != "ocr" or _is_bare(layouts[number - 1])}
    if unsound and (folders := languages.installed()):
        from saransha.reading.ocr.pages import recognise_pages

        done = count(len(pages) - len(unsound) + 1)
        recognised = recognise_pages(pdf, unsound, folders, lambda: counter.reach(next(done)))
        found = {number: runs for number, runs in recognised.items() if runs is not None}
        unread -= {number for number, runs in found.items() if runs or _is_bare(layouts[number - 1])}
        kept: dict[int, list[Run]] = {number: [] for number in unread} | {
            number: runs for number, runs in found.items() if runs
        }
        layouts = lay_out([kept.get(number, runs) for number, runs in enumerate(pages, 1)])
    lost = unread | broken
    return [PageLayout("unreadable") if number in lost else layout for number, layout in enumerate(layouts, 1)]


def _runs(pdf: Pdf, counter: _Counter) -> tuple[list[list[Run]], set[int]]:
    """Each page's runs, and the numbers of the pages that will not open."""
    pages: list[list[Run]] = []
    broken, tried, printed = set(), False, 0
    while len(pages) < pdf.page_count:
        try:
            runs = runs_of(pdf.page(len(pages) + 1))
        except pypdfium2.PdfiumError:
            runs = []
            broken.add(len(pages) + 1)
        if not tried and _may_be_iskoola(runs):
            tried = True
            if pdf.remap_iskoola():
                pages, printed = [], 0
                continue
        pages.append(runs)
        printed += len(runs) > 3 and not runs[0].under_a_scan
        counter.reach(printed)
    return pages, broken


def _may_be_iskoola(runs: list[Run]) -> bool:
    named = any("iskoola" in font.lower() for font in {run.font for run in runs})
    return named or SINHALA_WORD.search("".join([run.codes for run in runs])) is not None


def _is_bare(layout: PageLayout) -> bool:
    return sum(len(line.text) for column in layout.columns for line in column) < _FEW_CHARACTERS
