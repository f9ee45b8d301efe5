"""An open PDF. PDFium is not thread-safe: use these from one thread of a process."""

import io
import zlib
from pathlib import Path
from types import TracebackType
from typing import Self

import pypdfium2
from pypdfium2 import raw

from saransha.errors import DocumentError
from saransha.reading.fonts import REMAPPED
from saransha.reading.limits import MAX_PAGES, contents_of
from saransha.reading.pdf import pdfium
from saransha.reading.pdf.glyph_ids import with_glyph_ids


class Pdf:
    def __init__(self, path: Path, password: str | None = None) -> None:
        contents = contents_of(path)
        self._document = _load(contents, password)
        self._page: pypdfium2.PdfPage | None = None
        self.objects: list[int] = []  # on the page that was last asked for
        self.remapped = False
        self.checksum = zlib.crc32(contents)
        self.page_count = len(self._document)
        if self.page_count > MAX_PAGES:
            self.close()
            raise DocumentError("too_large", f"The PDF has over {MAX_PAGES:,} pages. Split it into smaller files.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, at: TracebackType | None) -> None:
        self.close()

    def close(self) -> None:
        self._document.close()

    def page(self, number: int) -> pypdfium2.PdfPage:
        """A page, counting from 1, that is good until the next is asked for."""
        page = self._document[number - 1]
        # Closed only now, so that PDFium keeps the fonts that the two pages share.
        if self._page:
            self._page.close()
        self._page = page
        self.objects = pdfium.objects_on(page)
        if self.remapped:
            _drop_actual_text(self.objects, {})
        return page

    def size(self, number: int) -> tuple[float, float]:
        """Width and height in points, as displayed."""
        width, height = self._document.get_page_size(number - 1) if self._has(number) else (595, 842)
        return width, height

    def remap_iskoola(self) -> bool:
        """From now on give glyph ids for Iskoola Pota. False if the file has no such font."""
        try:
            remapped = with_glyph_ids(self._saved())
        except (pypdfium2.PdfiumError, zlib.error):
            # Reading on would trust a map that may spell the wrong words.
            raise DocumentError("damaged", "The PDF's Sinhala fonts are damaged. Download or copy it again.") from None
        if remapped:
            self.close()
            self._document, self._page, self.remapped = _load(remapped, None), None, True
        return self.remapped

    def _saved(self) -> bytes:
        """The pages alone, if they are all there. Word's tags can take ten times their memory to save."""
        file = io.BytesIO()
        with pypdfium2.PdfDocument.new() as copy:
            whole = raw.FPDF_ImportPagesByIndex(copy, self._document, None, 0, 0)
            (copy if whole else self._document).save(file, flags=raw.FPDF_REMOVE_SECURITY)
        return file.getvalue()

    def _has(self, number: int) -> bool:
        return bool(raw.FPDF_GetPageSizeByIndexF(self._document, number - 1, raw.FS_SIZEF()))


def _load(contents: bytes, password: str | None) -> pypdfium2.PdfDocument:
    try:
        return pypdfium2.PdfDocument(contents, password)
    except pypdfium2.PdfiumError as error:
        # A PDF with no pages does open, and PDFium's last error is then that of some earlier file.
        if opened := raw.FPDF_LoadMemDocument64(contents, len(contents), (password or "").encode()):
            raw.FPDF_CloseDocument(opened)
        elif error.err_code == raw.FPDF_ERR_PASSWORD:
            message = "That password does not open the PDF." if password else "The PDF needs a password."
            raise DocumentError("encrypted", message) from None
        elif error.err_code == raw.FPDF_ERR_SECURITY:
            raise DocumentError("unsupported", "The PDF is locked to another program. Ask for an open copy.") from None
        raise DocumentError("damaged", "The PDF is damaged or cut short. Download or copy it again.") from None


def _drop_actual_text(objects: list[int], fonts: dict[int, bool]) -> None:
    """PDFium prefers a span's ActualText to its glyphs, and for Iskoola Pota that is as wrong as the map."""
    parts, cleared = list(map(pdfium.pointer, objects)), 0
    for part, font, count in zip(parts, map(pdfium.font_of, parts), map(pdfium.count_marks, parts), strict=True):
        if not font:
            if pdfium.object_type(part) == raw.FPDF_PAGEOBJ_FORM:
                _drop_actual_text(pdfium.objects_in(part), fonts)
        # The objects of one span share its marks.
        elif count and (innermost := pdfium.mark_at(part, count - 1)) != cleared:
            if font not in fonts:
                fonts[font] = pdfium.font_name(font).startswith(REMAPPED)
            for at in range(count if fonts[font] else 0):
                pdfium.remove_param(part, pdfium.pointer(pdfium.mark_at(part, at)), b"ActualText")
                cleared = innermost
