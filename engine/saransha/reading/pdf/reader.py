"""A PDF read into one Unicode text."""

from dataclasses import dataclass, field, replace
from itertools import accumulate, count
from pathlib import Path

import pypdfium2

from saransha.errors import DocumentError
from saransha.reading.layout.flow import pages_named, pour
from saransha.reading.layout.pages import PageLayout, lay_out
from saransha.reading.model import Original, Progress, Reading
from saransha.reading.ocr import languages
from saransha.reading.pdf.drawings import Area
from saransha.reading.pdf.file import Pdf
from saransha.reading.pdf.sight import is_picture
from saransha.reading.pdf.text import scan_page
from saransha.reading.runs import Run
from saransha.words import has_sinhala

_FEW_CHARACTERS = 120


@dataclass
class _Pages:
    runs: list[list[Run]] = field(default_factory=list)
    broken: set[int] = field(default_factory=set)  # the numbers of those that will not open
    pictures: dict[int, list[Area]] = field(default_factory=dict)  # that stand among the text and may hold more
    watermarks: set[Area] = field(default_factory=set)  # the places of pictures that let the text under them show


def read_pdf(path: Path, password: str | None = None, progress: Progress | None = None) -> Reading:
    with Pdf(path, password) as pdf:
        counter = _Counter(pdf.page_count, progress)
        pages = _pages(pdf, counter)
        if len(pages.broken) == pdf.page_count:
            raise DocumentError("damaged", "None of the PDF's pages can be opened. Download or copy it again.")
        reading = pour(_judged(pdf, pages, counter), [pdf.size(number) for number in range(1, pdf.page_count + 1)])
        original = Original(path.absolute(), pdf.checksum, pdf.remapped)
        counter.reach(pdf.page_count)
    unreadable = sum(page.source == "unreadable" for page in reading.pages)
    unseen = [number for number in pages.pictures if reading.pages[number - 1].source not in ("ocr", "unreadable")]
    advice = languages.advice() if unreadable > len(pages.broken) or unseen else ""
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
    picture = f"{pages_named(unseen)} {'have pictures' if unseen[1:] else 'has a picture'} in which no text was read."
    warnings = [*reading.warnings, *[picture] * bool(unseen), *filter(None, [advice])]
    return replace(reading, original=original, warnings=warnings)


class _Counter:
    """Progress that only goes forward, though pages without sound text are come back to."""

    def __init__(self, total: int, progress: Progress | None) -> None:
        self._total, self._progress, self._done = total, progress, 0

    def reach(self, done: int) -> None:
        self._done = max(self._done, min(done, self._total))
        if self._progress:
            self._progress(self._done, self._total)


def _judged(pdf: Pdf, pages: _Pages, counter: _Counter) -> list[PageLayout]:
    """Each page by its own text if that is sound, or else as recognised, or else as unreadable."""
    layouts = lay_out(pages.runs)
    unsound = {
        number
        for number, layout in enumerate(layouts, 1)
        if number not in pages.broken
        if layout.source in ("unreadable", "ocr") or (_is_bare(layout) and is_picture(pdf.page(number)))
    }
    pages.pictures = {number: areas for number, areas in pages.pictures.items() if number not in unsound}
    # Another program's recognition, under a scan, serves only where ours fails: its figures were not checked.
    unread = {number for number in unsound if layouts[number - 1].source != "ocr" or _is_bare(layouts[number - 1])}
    if (wanted := sorted({*unsound, *pages.pictures})) and (folders := languages.installed()):
        from saransha.reading.ocr.pages import recognise_pages

        done = count(pdf.page_count - len(wanted) + 1)
        kept: dict[int, list[Run]] = {number: [] for number in unread}
        for number, runs in recognise_pages(pdf, wanted, pages.pictures, folders, lambda: counter.reach(next(done))):
            if runs:
                kept[number] = runs if number in unsound else [*pages.runs[number - 1], *runs]
            if runs or (runs is not None and layouts[number - 1].source != "unreadable"):
                unread.discard(number)
        if kept:
            layouts = lay_out([kept.get(number, runs) for number, runs in enumerate(pages.runs, 1)])
    lost = unread | pages.broken
    return [PageLayout("unreadable") if number in lost else layout for number, layout in enumerate(layouts, 1)]


def _pages(pdf: Pdf, counter: _Counter) -> _Pages:
    pages, tried, printed = _Pages(), False, 0
    while (number := len(pages.runs) + 1) <= pdf.page_count:
        try:
            runs, drawings = scan_page(pdf.page(number), pdf.objects, pages.watermarks)
            if pictures := [area for area in drawings.pictures if _is_among(area, runs)]:
                pages.pictures[number] = pictures
        except pypdfium2.PdfiumError:
            runs = []
            pages.broken.add(number)
        if not tried and _may_be_iskoola(runs):
            tried = True
            if pdf.remap_iskoola():
                pages, printed = _Pages(), 0
                continue
        pages.runs.append(runs)
        printed += len(runs) > 3 and not runs[0].under_a_scan
        counter.reach(printed)
    return pages


def _is_among(picture: Area, runs: list[Run]) -> bool:
    """A letterhead has no text above it, and a watermark has text on it."""
    runs = [run for run in runs if not run.covered]
    above = any(run.baseline < picture.top for run in runs)
    return above and not any(picture.holds((run.left + run.right) / 2, run.baseline - run.size / 2) for run in runs)


def _may_be_iskoola(runs: list[Run]) -> bool:
    named = any("iskoola" in font.lower() for font in {run.font for run in runs})
    return named or has_sinhala("".join([run.codes for run in runs]))


def _is_bare(layout: PageLayout) -> bool:
    lengths = accumulate(len(line.text) for column in layout.columns for line in column)
    return all(length < _FEW_CHARACTERS for length in lengths)
