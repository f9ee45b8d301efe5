"""Make PDFium report Iskoola Pota's glyph ids in place of the file's wrong Unicode.

PDFium has no call for glyph ids, and pdfminer.six, which has, reads pages ten times as slowly. So pdfminer.six
only finds the fonts, and an update appended to a copy in memory gives them a map that spells out the ids.
"""

import io
import logging
from collections.abc import Iterator
from typing import Any

from pdfminer.cmapdb import CMapParser, FileUnicodeMap
from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import PDFObjRef, PDFStream, dict_value, resolve1
from pdfminer.psparser import LIT, PSLiteral

from saransha.reading.fonts import REMAPPED
from saransha.reading.sinhala import FIRST_GLYPH, Encoding, glyphs

# Its warnings quote the file.
logging.getLogger("pdfminer").setLevel(logging.CRITICAL)

_PLAIN_CONSONANTS = range(705, 746)


def with_glyph_ids(pdf: bytes) -> bytes | None:
    """A copy of an unencrypted PDF with Iskoola Pota remapped, or None if it does not use that font's glyphs."""
    parser = PDFParser(io.BytesIO(pdf))
    document = PDFDocument(parser)
    fonts = {number: font for number, font in _fonts(document) if _draws_iskoola(font)}
    if not fonts:
        return None
    previous = document.find_xref(parser)
    trailer = document.xrefs[0].get_trailer()
    cmap_number = 1 + max(number for xref in document.xrefs for number in xref.get_objids())
    cmap = _cmap()
    objects = {cmap_number: f"<</Length {len(cmap)}>>stream\n{cmap}\nendstream"}
    for number, font in fonts.items():
        name = LIT(REMAPPED + ("-Bold" if "Bold" in str(font.get("BaseFont")) else ""))
        descendant = dict_value(resolve1(font["DescendantFonts"])[0]) | {"BaseFont": name}
        changes = {"BaseFont": name, "DescendantFonts": [descendant], "ToUnicode": PDFObjRef(None, cmap_number)}
        objects[number] = _written(font | changes)
    update, table = "\n", "xref\n0 1\n0000000000 65535 f \n"
    for number, body in objects.items():
        table += f"{number} 1\n{len(pdf) + len(update):010} 00000 n \n"
        update += f"{number} 0 obj\n{body}\nendobj\n"
    end = _written({"Size": cmap_number + 1, "Root": trailer["Root"], "Prev": previous})
    return pdf + f"{update}{table}trailer\n{end}\nstartxref\n{len(pdf) + len(update)}\n%%EOF\n".encode("ascii")


def _fonts(document: PDFDocument) -> Iterator[tuple[int, dict[str, Any]]]:
    seen = set()
    pending = [page.resources for page in PDFPage.create_pages(document)]
    while pending:
        resources = dict_value(pending.pop())
        for kind in ("Font", "XObject"):
            for reference in dict_value(resources.get(kind, {})).values():
                if isinstance(reference, PDFObjRef) and reference.objid not in seen:
                    seen.add(reference.objid)
                    target = reference.resolve()
                    if isinstance(target, PDFStream):
                        pending.append(target.get("Resources", {}))
                    elif isinstance(target, dict):
                        yield reference.objid, target


def _draws_iskoola(font: dict[str, Any]) -> bool:
    """Whether the font's codes are Iskoola Pota's glyph ids. Some makers hide its name, and some renumber it."""
    if resolve1(font.get("Encoding")) is not LIT("Identity-H") or not resolve1(font.get("DescendantFonts")):
        return False
    named = "iskoola" in str(font.get("BaseFont")).lower()
    stream = resolve1(font.get("ToUnicode"))
    if not isinstance(stream, PDFStream):
        return named
    cmap = FileUnicodeMap()
    CMapParser(cmap, io.BytesIO(stream.get_data())).run()
    table, own = glyphs(Encoding.ISKOOLA_POTA), cmap.cid2unichr
    if named:
        return not any(code < 250 and "\u0d80" <= text[:1] <= "\u0dff" for code, text in own.items())
    # Even a wrong map gets most of the plain consonants right.
    agree = [table[code] in own[code] for code in _PLAIN_CONSONANTS if code in own]
    return sum(agree) >= max(3, len(agree) / 2)


def _cmap() -> str:
    """Latin glyphs stay themselves, so that PDFium still knows spaces and hyphens."""
    ranges = [(0, 2, FIRST_GLYPH), (3, 97, 0x20), (98, 255, FIRST_GLYPH + 98)]
    ranges += [(first, first + 255, FIRST_GLYPH + first) for first in (256, 512, 768)]
    body = "\n".join(f"<{first:04X}> <{last:04X}> <{target:04X}>" for first, last, target in ranges)
    return (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
        "1 begincodespacerange <0000> <FFFF> endcodespacerange\n"
        f"{len(ranges)} beginbfrange\n{body}\nendbfrange\nendcmap end end"
    )


def _written(value: object) -> str:
    match value:
        case PDFObjRef():
            return f"{value.objid} 0 R"
        case PSLiteral():
            name = value.name.encode() if isinstance(value.name, str) else value.name
            return "/" + "".join(chr(byte) if bytes([byte]).isalnum() else f"#{byte:02X}" for byte in name)
        case dict():
            return "<<" + " ".join(f"{_written(LIT(key))} {_written(item)}" for key, item in value.items()) + ">>"
        case list():
            return "[" + " ".join(map(_written, value)) + "]"
        case bytes():
            return f"<{value.hex()}>"
        case bool() | int() | float():
            return str(value).lower()
    return "null"
