"""A small PDF writer for the samples and the tests, which need fonts and faults that no PDF library will make."""

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from pdfminer.fontmetrics import FONT_METRICS

WIDTH, HEIGHT = 595, 842
LEFT, RIGHT, TOP, BOTTOM = 120, 460, 110, 760


class Objects:
    """The numbered objects of a file."""

    def __init__(self) -> None:
        self.bodies: list[bytes] = []

    def add(self, body: str | bytes) -> str:
        self.bodies.append(body.encode("latin-1") if isinstance(body, str) else body)
        return f"{len(self.bodies)} 0 R"

    def stream(self, data: str, entries: str = "") -> str:
        packed = zlib.compress(data.encode("latin-1"), 9)
        return self.add(
            f"<<{entries}/Filter/FlateDecode/Length {len(packed)}>>stream\n".encode() + packed + b"\nendstream"
        )

    def file(self, root: str) -> bytes:
        data, table = b"%PDF-1.7\n", "0000000000 65535 f \n"
        parts, at = [data], len(data)
        for number, body in enumerate(self.bodies, 1):
            table += f"{at:010} 00000 n \n"
            parts.append(b"%d 0 obj\n%s\nendobj\n" % (number, body))
            at += len(parts[-1])
        size = len(self.bodies) + 1
        end = f"xref\n0 {size}\n{table}trailer\n<</Size {size}/Root {root}>>\nstartxref\n{at}\n%%EOF\n"
        return b"".join([*parts, end.encode()])


class Font:
    """A font of single bytes, never embedded. Any but the standard ones have letters half an em wide."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._widths = FONT_METRICS[name][1] if name in FONT_METRICS else {}

    def width(self, text: str) -> float:
        return sum(self._widths.get(character, 500) for character in text) / 1000

    def show(self, text: str, size: float, x: float, y: float) -> str:
        return f"BT /{self.name} {size} Tf {x:.2f} {y:.2f} Td <{self.encode(text).hex()}> Tj ET"

    def encode(self, text: str) -> bytes:
        return b"".join(character.encode("cp1252", "ignore") or character.encode("latin-1") for character in text)

    def write(self, objects: Objects) -> str:
        widths = "" if self._widths else f"/FirstChar 0/LastChar 255/Widths[{' 500' * 256}]"
        return objects.add(f"<</Type/Font/Subtype/Type1/BaseFont/{self.name}/Encoding/WinAnsiEncoding{widths}>>")

    def forms(self) -> Mapping[str, str]:
        """Drawings that `show` refers to, by name."""
        return {}


class GlyphFont(Font):
    """A font whose codes are glyph ids: each character's code point is one. By default the map says the same."""

    def __init__(self, name: str, to_unicode: Mapping[int, str] | None = None) -> None:
        super().__init__(name)
        self._to_unicode = to_unicode
        self._used: set[str] = set()

    def encode(self, text: str) -> bytes:
        self._used.update(text)
        return text.encode("utf-16-be")

    def write(self, objects: Objects) -> str:
        pairs = {ord(used): used for used in self._used} if self._to_unicode is None else self._to_unicode
        entries = "".join(
            f"1 beginbfchar <{code:04X}> <{text.encode('utf-16-be').hex()}> endbfchar\n"
            for code, text in sorted(pairs.items())
        )
        cmap = f"begincmap 1 begincodespacerange <0000> <FFFF> endcodespacerange\n{entries}endcmap"
        descriptor = objects.add(
            f"<</Type/FontDescriptor/FontName/{self.name}/Flags 4/FontBBox[0 -300 1000 900]"
            "/ItalicAngle 0/Ascent 900/Descent -300/CapHeight 700/StemV 80>>"
        )
        descendant = objects.add(
            f"<</Type/Font/Subtype/CIDFontType2/BaseFont/{self.name}/DW 500/FontDescriptor {descriptor}"
            "/CIDToGIDMap/Identity/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>"
        )
        mapped = f"/ToUnicode {objects.stream(cmap)}" if pairs else ""
        return objects.add(
            f"<</Type/Font/Subtype/Type0/BaseFont/{self.name}/Encoding/Identity-H/DescendantFonts[{descendant}]{mapped}>>"
        )


ROMAN, BOLD = Font("Times-Roman"), Font("Times-Bold")


@dataclass
class Typesetter:
    """Sets paragraphs down A4 pages. Heights are measured from the top."""

    font: Font = ROMAN
    size: float = 11
    leading: float = 1.3
    head: str = ""  # from the second page on, with page numbers
    pages: list[list[str]] = field(default_factory=lambda: [[]])
    fonts: dict[str, Font] = field(default_factory=dict)
    y: float = TOP

    def put(self, text: str, x: float, y: float, font: Font | None = None, size: float | None = None) -> float:
        """Draw text, and give the x at which it ends."""
        font, size = font or self.font, size or self.size
        self.fonts[font.name] = font
        self.draw(font.show(text, size, x, HEIGHT - y))
        return x + size * font.width(text)

    def draw(self, operators: str) -> None:
        self.pages[-1].append(operators)

    def new_page(self) -> None:
        self.pages.append([])
        self.y = TOP
        if self.head:
            self.put(self.head, LEFT, TOP - 40, size=0.85 * self.size)
            self.put(str(len(self.pages)), (LEFT + RIGHT) / 2, BOTTOM + 40)

    def paragraph(
        self, text: str, *, font: Font | None = None, indent: float = 0, centred: bool = False, note: str = ""
    ) -> None:
        """With its marginal note, which changes sides from page to page."""
        font = font or self.font
        for number, line in enumerate(wrap(text, font, (RIGHT - LEFT - indent) / self.size)):
            if self.y > BOTTOM:
                self.new_page()
            if note and number == 0:
                small = 0.78 * self.size
                for row, part in enumerate(wrap(note, self.font, 76 / small)):
                    margin = RIGHT + 16 if len(self.pages) % 2 else LEFT - 92
                    self.put(part, margin, self.y + row * small * self.leading, size=small)
            x = (LEFT + RIGHT - self.size * font.width(line)) / 2 if centred else LEFT + indent
            self.put(line, x, self.y, font)
            self.y += self.leading * self.size
        self.y += 0.9 * self.size

    def pdf(self, page_entries: str = "") -> bytes:
        objects = Objects()
        fonts = "".join(f"/{name} {font.write(objects)}" for name, font in self.fonts.items())
        forms = "".join(
            f"/{name} {objects.stream(drawing, '/Subtype/Form/BBox[-2000 -2000 3000 2000]')}"
            for font in self.fonts.values()
            for name, drawing in font.forms().items()
        )
        resources = objects.add(f"<</Font<<{fonts}>>/XObject<<{forms}>>>>")
        tree = f"{len(objects.bodies) + 2 * len(self.pages) + 1} 0 R"
        kids = [
            objects.add(
                f"<</Type/Page/Parent {tree}/MediaBox[0 0 {WIDTH} {HEIGHT}]{page_entries}"
                f"/Resources {resources}/Contents {objects.stream(chr(10).join(page))}>>"
            )
            for page in self.pages
        ]
        objects.add(f"<</Type/Pages/Count {len(kids)}/Kids[{' '.join(kids)}]>>")
        return objects.file(objects.add(f"<</Type/Catalog/Pages {tree}>>"))


def wrap(text: str, font: Font, ems: float) -> Iterable[str]:
    line = ""
    for word in text.split(" "):
        if line and font.width(f"{line} {word}") > ems:
            yield line
            line = word
        else:
            line = f"{line} {word}" if line else word
    yield line
