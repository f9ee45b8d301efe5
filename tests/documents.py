"""Word documents for the tests, written as markup so that they can hold whatever Word does."""

import io
import zipfile
from xml.sax.saxutils import escape

W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_NAMESPACES = f'xmlns:w="{W}" xmlns:mc="urn:compatibility" xmlns:m="urn:math"'
_TYPE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def word(*body, prologue="", **parts):
    """`parts` are the contents of the styles, numbering, footnotes, endnotes or header."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_rels/.rels", _links({"officeDocument": "word/document.xml"}))
        document = f"{prologue}<w:document {_NAMESPACES}><w:body>{''.join(body)}</w:body></w:document>"
        archive.writestr("word/document.xml", document)
        archive.writestr("word/_rels/document.xml.rels", _links({kind: f"{kind}.xml" for kind in parts}))
        for kind, contents in parts.items():
            archive.writestr(f"word/{kind}.xml", f"<w:{kind} {_NAMESPACES}>{contents}</w:{kind}>")
    return file.getvalue()


def _links(targets):
    links = "".join(f'<Relationship Type="{_TYPE}/{kind}" Target="{target}"/>' for kind, target in targets.items())
    return f"<Relationships>{links}</Relationships>"


def val(**settings):
    return "".join(f'<w:{name} w:val="{value}"/>' for name, value in settings.items())


def run(text, properties=""):
    contents = text if text.startswith(("<w:", "<mc:")) else f'<w:t xml:space="preserve">{escape(text)}</w:t>'
    return f"<w:r><w:rPr>{properties}</w:rPr>{contents}</w:r>"


def paragraph(*runs, properties=""):
    contents = "".join(part if part.startswith(("<w:", "<m:")) else run(part) for part in runs)
    return f"<w:p><w:pPr>{properties}</w:pPr>{contents}</w:p>"


def item(text, level=0, of=1, properties=""):
    return paragraph(text, properties=f"<w:numPr>{val(ilvl=level, numId=of)}</w:numPr>{properties}")


def level(depth, form, pattern, more="", start=1):
    return f'<w:lvl w:ilvl="{depth}">{val(start=start, numFmt=form, lvlText=pattern)}{more}</w:lvl>'


def numbering(*levels, name=1):
    definition = f'<w:abstractNum w:abstractNumId="{name}">{"".join(levels)}</w:abstractNum>'
    return f'{definition}<w:num w:numId="{name}">{val(abstractNumId=name)}</w:num>'


def style(name, based_on="", of_paragraph="", of_run=""):
    settings = f"{val(name=name, basedOn=based_on)}<w:pPr>{of_paragraph}</w:pPr><w:rPr>{of_run}</w:rPr>"
    return f'<w:style w:styleId="{name}">{settings}</w:style>'


def table(*rows):
    def cell(text):
        return f"<w:tc>{text if text.startswith('<w:') else paragraph(text)}</w:tc>"

    return "<w:tbl>" + "".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows) + "</w:tbl>"


def text_box(text):
    """Word writes it twice: for itself, and for its older versions."""
    box = f"<w:txbxContent>{paragraph(text)}</w:txbxContent>"
    choices = f"<mc:Choice><w:drawing>{box}</w:drawing></mc:Choice><mc:Fallback><w:pict>{box}</w:pict></mc:Fallback>"
    return run(f"<mc:AlternateContent>{choices}</mc:AlternateContent>")


def field(code, *result):
    begin, separate, end = (run(f'<w:fldChar w:fldCharType="{kind}"/>') for kind in ("begin", "separate", "end"))
    return f"{begin}{run(f'<w:instrText>{code}</w:instrText>')}{separate}{''.join(map(run, result))}{end}"


def assert_sound(reading):
    """The paragraphs are the lines of the text, and one page holds them all."""
    assert [reading.text[slice(*entry.span)] for entry in reading.paragraphs] == reading.text.split("\n")
    assert all(line and line == line.strip() for line in reading.text.split("\n"))
    assert [(page.span, page.width) for page in reading.pages] == [((0, len(reading.text)), 0)]
    assert all(0 <= note.at <= len(reading.text) for note in reading.notes)
