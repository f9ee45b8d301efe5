"""Sinhala typed or drawn in visual order, turned into Unicode.

Each table gives glyphs from left to right, so one reordering serves all three encodings. Four private
characters stand for glyphs that Unicode has no single letter for.
"""

import re
from enum import Enum
from functools import cache

import saransha_resources
from saransha.words import ILLEGIBLE, JOINER

_TRUE_AE, _TRUE_AEE = "\ue002", "\ue003"  # the signs of the true රැ and රෑ
_NASAL = "\ue004"  # makes ඳ, ඟ or ඬ of the next letter
_REPAYA = "\ue005"  # drawn above a consonant, but read before it

# Iskoola Pota's glyph ids reach us as characters counted from here: see `glyph_ids`.
FIRST_GLYPH = 0xE100


class Encoding(Enum):
    UNICODE = "unicode"
    FM_ABHAYA = "fm_abhaya"
    PRINTER_1999 = "printer_1999"
    ISKOOLA_POTA = "iskoola_pota"
    UNKNOWN = "unknown"

    __hash__ = object.__hash__  # Enum's own is written in Python, and is asked for on every line


LEGACY = (Encoding.FM_ABHAYA, Encoding.PRINTER_1999)

_CONSONANT = "[ක-ෆ]"
_CLUSTER = f"{_CONSONANT}(?:(?:්\u200d|\u200d්){_CONSONANT}){{0,5}}"
_SIGN = "[ංඃ්-ෘේ-ෟෲෳ]"  # all but ෙ, which is typed before its consonant

# No word begins with a sign, ඳ or ඟ, and none ends with a glyph that belongs to the next letter.
_GOES_BACK, _GOES_ON = re.compile(f"{_SIGN}|[ඳඟ]"), f"ෙෛ{_NASAL}"
_SPACE_IN_WORD = re.compile(f" (?<!  )(?: *(?={_GOES_BACK.pattern})|(?<=[{_GOES_ON}] ) *)")
_SIGN_BEFORE_CONJUNCT = re.compile("([ි-ූ්][ි-ූ්]{0,4})(්\u200d[රය])")
_DOUBLED_SIGN = re.compile("([ංඃ්-ූ])\\1+")
_LEADING_VOWEL = re.compile(f"([ෙෛ])({_CLUSTER})")
_LATE_REPAYA = re.compile(f"({_CLUSTER}{_SIGN}{{0,5}}ෙ?){_REPAYA}")

_BEFORE_REORDERING = {"ෙඑ": "ඓ", "ෙෙ": "ෛ", f"{_NASAL}ද": "ඳ", f"{_NASAL}ග": "ඟ", f"{_NASAL}ඩ": "ඬ"}
_AFTER_REORDERING = {
    # Escaped, because an editor that normalises text would fuse them.
    "\u0dd9\u0dcf\u0dca": "ෝ",
    "\u0dd9\u0dca\u0dcf": "ෝ",
    "\u0dd9\u0dcf": "ො",
    "\u0dd9\u0dca": "ේ",
    "\u0dd9\u0ddf": "ෞ",
    # Iskoola Pota has glyphs of their own for the right-hand halves of these four.
    **{f"ෙ{vowel}": vowel for vowel in "ේොෝෞ"},
    "අා": "ආ",
    "අැ": "ඇ",
    "අෑ": "ඈ",
    "එ්": "ඒ",
    "ඔ්": "ඕ",
    "උෟ": "ඌ",
    "ඔෟ": "ඖ",
    "ඍෘ": "ඎ",
    "ෘෘ": "ෲ",
    _TRUE_AE: "ැ",
    _TRUE_AEE: "ෑ",
    _NASAL: "",
    _REPAYA: "",
}


@cache
def glyphs(encoding: Encoding) -> dict[int, str]:
    """The encoding's table, by the font's own codes."""
    rows = (line.split("\t") for line in saransha_resources.lines(f"encodings/{encoding.value}.tsv"))
    return {int(code, 16): text for code, text in rows}


def _table(encoding: Encoding) -> dict[int, str]:
    if encoding is Encoding.ISKOOLA_POTA:
        return {FIRST_GLYPH + glyph: text for glyph, text in glyphs(encoding).items()}
    # A byte arrives as itself, as its Windows-1252 character or in the symbol range, as the PDF's maker chose.
    known = glyphs(encoding)
    table: dict[int, str] = {}
    for byte in range(0x21, 0x100):
        windows = ord(bytes([byte]).decode("cp1252", "ignore") or chr(byte))
        text = known.get(byte) or known.get(windows) or (chr(byte) if byte < 0x7F else ILLEGIBLE)
        table |= {byte: text, windows: text, 0xF000 + byte: text}
    return table | known | {0xF020: " "}


@cache
def _listed(encoding: Encoding) -> list[int | str]:
    """`translate` finds a code in a list in half the time that it takes in a dict."""
    table = _table(encoding)
    listed: list[int | str] = list(range(max(table) + 1))
    for code, text in table.items():
        listed[code] = text
    return listed


def to_visual(codes: str, encoding: Encoding) -> str:
    """Sinhala letters in the order that they are drawn."""
    return codes.translate(_listed(encoding))


def to_logical(visual: str, *, legacy: bool) -> str:
    """Put drawn letters in Unicode's order. In a `legacy` font ර with ැ or ෑ draws රු or රූ."""
    text = _SPACE_IN_WORD.sub("", visual)
    if legacy:
        text = text.replace("රැ", "රු").replace("රෑ", "රූ")
    text = _fuse(text, _BEFORE_REORDERING)
    if JOINER in text:
        text = _swapped(_SIGN_BEFORE_CONJUNCT, text)
    text = _DOUBLED_SIGN.sub(lambda found: found[1], text)
    text = _swapped(_LEADING_VOWEL, text)
    if _REPAYA in text:
        text = _LATE_REPAYA.sub("ර්\u200d\\1", text)
    return _fuse(text, _AFTER_REORDERING)


def is_whole_word(visual: str) -> bool:
    """Whether drawn letters read the same whatever stands on either side of their spaces."""
    return [visual] == visual.split() and not _GOES_BACK.match(visual) and visual[-1] not in _GOES_ON


def _swapped(pair: re.Pattern[str], text: str) -> str:
    """With the two groups of each match changed over."""
    parts = pair.split(text)
    parts[1::3], parts[2::3] = parts[2::3], parts[1::3]
    return "".join(parts)


def _fuse(text: str, pairs: dict[str, str]) -> str:
    for parts, whole in pairs.items():
        # One character is looked for far faster than two.
        text = text.replace(parts, whole) if parts[0] in text and parts[-1] in text else text
    return text
