"""The pages of a PDF that have no sound text, recognised side by side."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from statistics import median

from PIL import Image

from saransha.cores import share_of_cores
from saransha.reading.ocr.page import Recognised, recognise
from saransha.reading.ocr.tesseract import Tesseract
from saransha.reading.pdf.file import Pdf
from saransha.reading.runs import RECOGNISED, Run

_PIXELS_A_POINT = 300 / 72
_LONGER_SIDE = (2400, 4400)  # pixels, since a scanner may give its pages any size
_MOST_THREADS = 8
_EMS_A_DEPTH = 2.1


def recognise_pages(
    pdf: Pdf, numbers: list[int], folders: dict[str, Path], done: Callable[[], None]
) -> dict[int, list[Run] | None]:
    """Each page's runs: none if it is blank, and None if it cannot be read."""
    pages = {}
    for number, page in zip(numbers, _in_parallel(pdf, numbers, folders), strict=True):
        pages[number] = page
        done()
    usual = median([page.depth for page in pages.values() if page.phrases] or [0])
    return {number: _runs(page, usual) if page.phrases or page.blank else None for number, page in pages.items()}


def _in_parallel(pdf: Pdf, numbers: list[int], folders: dict[str, Path]) -> Iterator[Recognised]:
    """PDFium draws on this thread alone, and keeps only a page ahead of the others."""
    own, threads = threading.local(), min(share_of_cores(), _MOST_THREADS)

    def work(picture: Image.Image, scale: float) -> Recognised:
        if not hasattr(own, "tesseract"):
            own.tesseract = Tesseract(folders)
        return recognise(picture, scale, own.tesseract)

    pending: deque[Future[Recognised]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for number in numbers:
            page = pdf.page(number)
            longer = max(page.get_size())
            scale = min(max(_PIXELS_A_POINT * longer, _LONGER_SIDE[0]), _LONGER_SIDE[1]) / longer
            bitmap = page.render(scale=scale, grayscale=True, draw_annots=False, may_draw_forms=False)
            pending.append(pool.submit(work, bitmap.to_pil().copy(), scale))
            bitmap.close()
            if len(pending) > threads:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)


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
