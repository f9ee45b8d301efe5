"""The PDFium calls that are made for every run of text.

pypdfium2 wraps each handle that it returns in a new object, and ctypes checks each argument and gives up the
interpreter's lock. That costs several times the call. Here handles come back as integers, which can be compared, and
go in as `pointer`s, unchecked but for these annotations.
"""

import ctypes
import re
from collections.abc import Callable
from ctypes import c_double, c_int, c_void_p
from functools import lru_cache
from itertools import repeat
from typing import Any, NewType, cast

from pypdfium2 import raw

_SUBSET_PREFIX = re.compile(r"^[A-Z]{6}\+")

_Name = ctypes.c_char * 128

Pointer = NewType("Pointer", object)

pointer = cast(Callable[[int], Pointer], c_void_p.from_param)
slot = cast(Callable[[Any], Pointer], ctypes.byref)


def address(handle: Any) -> int:
    return c_void_p.from_buffer(handle).value or 0


def slots(buffer: Any) -> list[Pointer]:
    """A pointer to each item of an array, for PDFium to fill. The array must outlive them."""
    start, size = ctypes.addressof(buffer), ctypes.sizeof(buffer)
    return list(map(pointer, range(start, start + size, size // len(buffer))))


def _bind(function: Any, result: Any = c_int) -> Any:
    return ctypes.PYFUNCTYPE(result)(address(function))


_FourSlots = Callable[[Pointer, Pointer, Pointer, Pointer, Pointer], int]

text_object: Callable[[Pointer, int], int] = _bind(raw.FPDFText_GetTextObject, c_void_p)
unicode_at: Callable[[Pointer, int], int] = _bind(raw.FPDFText_GetUnicode)
font_size: Callable[[Pointer, int], float] = _bind(raw.FPDFText_GetFontSize, c_double)
matrix: Callable[[Pointer, int, Pointer], None] = _bind(raw.FPDFText_GetMatrix, None)
loose_box: Callable[[Pointer, int, Pointer], None] = _bind(raw.FPDFText_GetLooseCharBox, None)
origin: Callable[[Pointer, int, Pointer, Pointer], None] = _bind(raw.FPDFText_GetCharOrigin, None)
font_of: Callable[[Pointer], int] = _bind(raw.FPDFTextObj_GetFont, c_void_p)
render_mode: Callable[[Pointer], int] = _bind(raw.FPDFTextObj_GetTextRenderMode)
fill_colour: _FourSlots = _bind(raw.FPDFPageObj_GetFillColor)
bounds: _FourSlots = _bind(raw.FPDFPageObj_GetBounds)
object_matrix: Callable[[Pointer, Pointer], int] = _bind(raw.FPDFPageObj_GetMatrix)
object_type: Callable[[Pointer], int] = _bind(raw.FPDFPageObj_GetType)
count_segments: Callable[[Pointer], int] = _bind(raw.FPDFPath_CountSegments)
draw_mode: Callable[[Pointer, Pointer, Pointer], int] = _bind(raw.FPDFPath_GetDrawMode)
stroke_width: Callable[[Pointer, Pointer], int] = _bind(raw.FPDFPageObj_GetStrokeWidth)
is_translucent: Callable[[Pointer], int] = _bind(raw.FPDFPageObj_HasTransparency)
set_active: Callable[[Pointer, bool], int] = _bind(raw.FPDFPageObj_SetIsActive)
count_marks: Callable[[Pointer], int] = _bind(raw.FPDFPageObj_CountMarks)
mark_at: Callable[[Pointer, int], int] = _bind(raw.FPDFPageObj_GetMark, c_void_p)
remove_param: Callable[[Pointer, Pointer, bytes], None] = _bind(raw.FPDFPageObjMark_RemoveParam, None)
_base_font_name = _bind(raw.FPDFFont_GetBaseFontName, ctypes.c_size_t)
_ON_A_PAGE = _bind(raw.FPDFPage_CountObjects), _bind(raw.FPDFPage_GetObject, c_void_p)
_IN_A_FORM = _bind(raw.FPDFFormObj_CountObjects), _bind(raw.FPDFFormObj_GetObject, c_void_p)


def objects_on(page: Any) -> list[int]:
    """In the order that they are drawn."""
    count, child = _ON_A_PAGE
    handle = pointer(address(page.raw))
    return list(map(child, repeat(handle), range(count(handle))))


def objects_in(form: Pointer) -> list[int]:
    count, child = _IN_A_FORM
    return [child(form, ctypes.c_ulong(at)) for at in range(count(form))]


def font_name(font: int) -> str:
    name = _Name()
    _base_font_name(pointer(font), name, ctypes.c_size_t(len(name)))
    return _without_subset(name.value)


@lru_cache(256)
def _without_subset(name: bytes) -> str:
    return _SUBSET_PREFIX.sub("", name.decode("latin-1"))
