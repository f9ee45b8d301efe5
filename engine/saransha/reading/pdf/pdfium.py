"""The PDFium calls that are made for every run of text.

pypdfium2 wraps each handle that it returns in a new object, which costs more than the call and cannot be
compared. Here handles are plain integers.
"""

import ctypes
from collections.abc import Callable
from ctypes import c_double, c_int, c_size_t, c_ulong, c_void_p
from typing import Any

from pypdfium2 import raw


def address(handle: Any) -> int:
    return ctypes.cast(handle, c_void_p).value or 0


def _bind(function: Any, result: Any, *arguments: Any) -> Callable[..., Any]:
    return ctypes.CFUNCTYPE(result, *arguments)(address(function))


text_object = _bind(raw.FPDFText_GetTextObject, c_void_p, c_void_p, c_int)
unicode_at = _bind(raw.FPDFText_GetUnicode, c_int, c_void_p, c_int)
font_size = _bind(raw.FPDFText_GetFontSize, c_double, c_void_p, c_int)
matrix = _bind(raw.FPDFText_GetMatrix, c_int, c_void_p, c_int, c_void_p)
loose_box = _bind(raw.FPDFText_GetLooseCharBox, c_int, c_void_p, c_int, c_void_p)
origin = _bind(raw.FPDFText_GetCharOrigin, c_int, c_void_p, c_int, c_void_p, c_void_p)
font_of = _bind(raw.FPDFTextObj_GetFont, c_void_p, c_void_p)
fill_colour = _bind(raw.FPDFPageObj_GetFillColor, c_int, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p)
object_at = _bind(raw.FPDFPage_GetObject, c_void_p, c_void_p, c_int)
object_type = _bind(raw.FPDFPageObj_GetType, c_int, c_void_p)
bounds = _bind(raw.FPDFPageObj_GetBounds, c_int, c_void_p, c_void_p, c_void_p, c_void_p, c_void_p)
render_mode = _bind(raw.FPDFTextObj_GetTextRenderMode, c_int, c_void_p)
base_font_name = _bind(raw.FPDFFont_GetBaseFontName, c_size_t, c_void_p, c_void_p, c_ulong)
