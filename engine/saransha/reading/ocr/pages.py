"""The pages of a PDF that have no sound text, recognised side by side."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from statistics import median

import pypdfium2
from PIL import Image

from saransha.cores import share_of_cores
from saransha.reading.layout.notes import TYPED_RULE
from saransha.reading.ocr.page import Recognised, recognise
from saransha.reading.ocr.tesseract import Tesseract
from saransha.reading.pdf.drawings import Area
from saransha.reading.pdf.file import Pdf
from saransha.reading.runs import RECOGNISED, Run

_PIXELS_A_POINT = 300 / 72
_LONGER_SIDE = (2400, 4400)  # pixels, since a scanner may give its pages any size
_MOST_THREADS = 8
_GRID = 100_000  # PDFium maps from whole pixels
_EMS_A_DEPTH = 2.1


def recognise_pages(
    pdf: Pdf, numbers: list[int], only: dict[int, list[Area]], folders: dict[str, Path], done: Callable[[], None]
) -> Iterator[tuple[int, list[Run] | None]]:
    """Each page's runs: none if it is blank, and None if it cannot be read. Of some, `only` the pictures are read."""
    pages = {}
    for number, page in zip(numbers, _in_parallel(pdf, numbers, only, folders), strict=True):
        pages[number] = page
        done()
    usual = median([page.depth for page in pages.values() if page.phrases] or [0])
    for number, page in pages.items():
        runs = _runs(page, usual)
        if number in only:
            runs = [_on_typed_page(run, pdf.page(number)) for run in runs if not TYPED_RULE.fullmatch(run.codes)]
        yield number, runs if runs or page.blank else None


def _in_parallel(
    pdf: Pdf, numbers: list[int], only: dict[int, list[Area]], folders: dict[str, Path]
) -> Iterator[Recognised]:
    """PDFium draws on this thread alone, and keeps only a page ahead of the others."""
    own, threads = threading.local(), min(share_of_cores(), _MOST_THREADS)

    def work(picture: Image.Image, scale: float) -> Recognised:
        if not hasattr(own, "tesseract"):
            own.tesseract = Tesseract(folders)
        return recognise(picture, scale, own.tesseract)

    pending: deque[Future[Recognised]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for number in numbers:
            pending.append(pool.submit(work, *_drawn(pdf.page(number), only.get(number))))
            if len(pending) > threads:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)


def _drawn(page: pypdfium2.PdfPage, only: list[Area] | None) -> tuple[Image.Image, float]:
    longer = max(page.get_size())
    scale = min(max(_PIXELS_A_POINT * longer, _LONGER_SIDE[0]), _LONGER_SIDE[1]) / longer
    bitmap = page.render(scale=scale, draw_annots=False, may_draw_forms=False)
    whole = bitmap.to_pil().convert("RGB")
    picture = Image.new("RGB", whole.size, "white") if only else whole
    for left, top, right, bottom in only or ():
        xs, ys = zip(
            *(bitmap.get_posconv(page).to_bitmap(x, -y) for x, y in ((left, top), (right, bottom))), strict=True
        )
        box = max(0, min(xs)), max(0, min(ys)), min(whole.width, max(xs)), min(whole.height, max(ys))
        if box[0] < box[2] and box[1] < box[3]:
            picture.paste(whole.crop(box), box)
    bitmap.close()
    return picture, scale


def _on_typed_page(run: Run, page: pypdfium2.PdfPage) -> Run:
    """Measured as the typed text around it is."""
    points = pypdfium2.PdfPosConv(page, (0, 0, _GRID, _GRID, 0))
    first, last = run.words[0].box, run.words[-1].box
    corners = (points.to_page(round(x * _GRID), round(y * _GRID)) for x, y in (first[:2], (last[2], first[3])))
    xs, ys = zip(*corners, strict=True)
    return replace(run, left=min(xs), right=max(xs), baseline=-min(ys) - 0.2 * run.size)


def _runs(page: Recognised, usual_depth: float) -> list[Run]:
    """From right to left, so that strips on either side of a gutter are not taken for one."""
    # A difference from page to page would be taken for a change of type, and so for a new paragraph.
    depth = usual_depth if abs(page.depth - usual_depth) < 0.35 * usual_depth else page.depth
    return [
        Run(
            0,
            " ".join(word.text for word in words),
            RECOGNISED,
            _EMS_A_DEPTH * depth * scale,
            left,
            right,
            baseline,
            words,
        )
        for words, left, right, baseline, scale in sorted(page.phrases, key=lambda phrase: -phrase.left)
    ]
