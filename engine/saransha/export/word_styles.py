"""The styles of a Word export. A firm restyles the whole document by changing them."""

from typing import Any

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

_LATIN_FONT = "Cambria"
_SINHALA_FONT = "Iskoola Pota"
_INK, _NAVY, _GREY, _RED = "000000", "1F3556", "555555", "A12A1E"

# Name: size, bold, colour, points before and after.
_PARAGRAPH_STYLES = {
    "Normal": (11, False, _INK, 0, 6),
    "Heading 1": (16, True, _NAVY, 0, 4),
    "Heading 2": (12, True, _NAVY, 12, 4),
    "Footer": (9, False, _GREY, 0, 0),
    "Brief Details": (10, False, _GREY, 0, 6),
    "Brief Fact": (10, False, _INK, 0, 1),
    "Brief Authority": (10, False, _INK, 0, 3),
    "Brief Item": (11, False, _INK, 0, 8),
    "Brief Warning": (10, True, _RED, 0, 8),
    "Brief Note": (9, False, _GREY, 6, 12),
}
_CHARACTER_STYLES = {"Pinpoint": (10, False, _GREY), "Role": (11, True, _NAVY), "Fact Name": (10, True, _NAVY)}
# Millimetres by which all lines but the first are set in. A fact's tab stops there too.
_HANGING = {"Brief Fact": 22, "Brief Authority": 6}
# The order that the schema sets for a run's properties, from the first that is added here.
_AFTER_SIZE = ("w:highlight", "w:u", "w:effect", "w:bdr", "w:shd", "w:vertAlign", "w:rtl", "w:cs", "w:em", "w:lang")


def new_document() -> Document:
    document = docx.Document()
    section = document.sections[0]
    section.page_width, section.page_height = Mm(210), Mm(297)
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Mm(25)
    for name, (size, bold, colour, before, after) in _PARAGRAPH_STYLES.items():
        style = _style(document, name, WD_STYLE_TYPE.PARAGRAPH)
        _set_type(style, size, bold, colour)
        style.paragraph_format.space_before, style.paragraph_format.space_after = Pt(before), Pt(after)
    for name, indent in _HANGING.items():
        layout = document.styles[name].paragraph_format
        layout.left_indent, layout.first_line_indent = Mm(indent), Mm(-indent)
        layout.tab_stops.add_tab_stop(Mm(indent))
    for name, type_ in _CHARACTER_STYLES.items():
        _set_type(_style(document, name, WD_STYLE_TYPE.CHARACTER), *type_)
    for language in document.styles.element.xpath("w:docDefaults//w:lang"):
        language.set(qn("w:val"), "en-GB")
        language.set(qn("w:bidi"), "si-LK")
    # Without this Word opens the file in the compatibility mode of 2010.
    for setting in document.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']"):
        setting.set(qn("w:val"), "15")
    page_number = OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"})
    footer = section.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    page_number.append(footer.add_run("1").element)
    footer._p.append(page_number)
    return document


def _style(document: Document, name: str, kind: WD_STYLE_TYPE) -> Any:
    if name in document.styles:
        return document.styles[name]
    style = document.styles.add_style(name, kind)
    if kind == WD_STYLE_TYPE.PARAGRAPH:
        style.base_style = document.styles["Normal"]
    return style


def _set_type(style: Any, size: int, bold: bool, colour: str) -> None:
    """Word takes the font, size and weight of Sinhala from the complex-script properties alone."""
    font = style.font
    font.size, font.bold, font.cs_bold, font.color.rgb = Pt(size), bold, bold, RGBColor.from_string(colour)
    properties = style.element.get_or_add_rPr()
    fonts = properties.get_or_add_rFonts()
    fonts.attrib.clear()  # a theme's fonts would win over the named ones
    for script, name in (("ascii", _LATIN_FONT), ("hAnsi", _LATIN_FONT), ("cs", _SINHALA_FONT)):
        fonts.set(qn(f"w:{script}"), name)
    properties.remove_all("w:szCs")
    properties.insert_element_before(OxmlElement("w:szCs", {qn("w:val"): str(2 * size)}), *_AFTER_SIZE)
