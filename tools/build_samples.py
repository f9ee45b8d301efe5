"""Rebuilds the bundled sample PDFs from `tools/samples/`. Needs the Noto Serif Sinhala font.

A line of a source is a paragraph. It may begin with `^` (centred), any number of `>` (set in) and `*` (bold),
and may end with `|` and a marginal note. The first line is the running head.
"""

import re
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtGui import QFont, QFontMetricsF, QGuiApplication, QPainterPath, QTextLayout

import saransha_resources
from typeset import BOLD, ROMAN, Font, GlyphFont, Typesetter

_LINE = re.compile(r"(\^?)(>*)(\*?) ?([^|]+)\|?(.*)")
_EM = 1000


class DrawnFont(GlyphFont):
    """Draws letters as shapes over invisible text, so that the PDF holds no font and looks the same everywhere."""

    def __init__(self, name: str, *, bold: bool) -> None:
        super().__init__(name)
        self._font = QFont("Noto Serif Sinhala")
        self._font.setPixelSize(_EM)
        self._font.setBold(bold)
        self._shapes: dict[str, str] = {}

    def width(self, text: str) -> float:
        return QFontMetricsF(self._font).horizontalAdvance(text) / _EM

    def show(self, text: str, size: float, x: float, y: float) -> str:
        layout = QTextLayout(text, self._font)
        layout.beginLayout()
        line = layout.createLine()
        layout.endLayout()
        ascent = line.ascent()
        operators = [f"q {size / _EM:.5f} 0 0 {-size / _EM:.5f} {x:.2f} {y:.2f} cm"]
        for run in layout.glyphRuns():
            for glyph, at in zip(run.glyphIndexes(), run.positions(), strict=True):
                if shape := _operators(run.rawFont().pathForGlyph(glyph)):
                    name = self._shapes.setdefault(shape, f"{self.name}{len(self._shapes)}")
                    operators.append(f"q 1 0 0 1 {at.x():.0f} {at.y() - ascent:.0f} cm /{name} Do Q")
        operators.append("Q q 3 Tr")
        for word in re.finditer(r"\S+ ", f"{text} "):
            stretch = 100 * self.width(word[0].strip()) / super().width(word[0].strip())
            operators += [
                f"{stretch:.1f} Tz",
                super().show(word[0], size, x + size * self.width(text[: word.start()]), y),
            ]
        return "\n".join([*operators, "Q"])

    def forms(self) -> Mapping[str, str]:
        return {name: shape for shape, name in self._shapes.items()}


def _operators(path: QPainterPath) -> str:
    polygons = (
        [f"{point.x():.0f} {point.y():.0f}" for point in polygon.toList()] for polygon in path.toSubpathPolygons()
    )
    outline = " ".join(f"{points[0]} m {' l '.join(points[1:])} l h" for points in polygons)
    return f"{outline} f" if outline else ""


def typeset(source: str, font: Font = ROMAN, bold: Font = BOLD, *, size: float = 11, leading: float = 1.3) -> bytes:
    head, *lines = source.strip().split("\n")
    setter = Typesetter(font, size, leading, head)
    for line in filter(None, map(_LINE.fullmatch, lines)):
        centred, depth, strong, text, note = line.groups()
        setter.paragraph(
            text.strip(),
            font=bold if strong else font,
            indent=24 * len(depth),
            centred=bool(centred),
            note=note.strip(),
        )
    return setter.pdf()


def main() -> None:
    _application = QGuiApplication(["samples", "-platform", "offscreen"])
    for file in sorted((Path(__file__).parent / "samples").glob("*.txt")):
        source = file.read_text(encoding="utf-8")
        if "Sinhala" in file.name:
            pdf = typeset(source, DrawnFont("Si", bold=False), DrawnFont("SiBold", bold=True), size=10, leading=1.55)
        else:
            pdf = typeset(source)
        (saransha_resources.FOLDER / "samples" / f"{file.stem}.pdf").write_bytes(pdf)


if __name__ == "__main__":
    main()
