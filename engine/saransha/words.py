"""Words, spans and word lists, for every stage that counts or compares them."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import filterfalse

import saransha_resources

Span = tuple[int, int]

JOINER = "\u200d"
ILLEGIBLE = "\ufffd"
LOST = 3 * ILLEGIBLE  # a stretch of a scan that could not be read, where one mark is a letter or a figure

# `\w` stops at Sinhala and Tamil vowel signs, and the joiner is part of Sinhala spelling.
_LETTERS = "a-zà-öø-ɏ\u0b80-\u0bff\u0d80-\u0dff\u200d"
WORD = re.compile(f"[{_LETTERS}]+")
SINHALA_WORD = re.compile("[\u0d80-\u0dff\u200d][\u0d80-\u0dff\u200d]*")  # found several times as fast as with a +
# Keeps "5,000.00" and "court's" whole.
TOKEN = re.compile(f"[0-9]+(?:[.,/][0-9]+)*|[A-ZÀ-ÖØ-Þ{_LETTERS}]+(?:['’-][A-ZÀ-ÖØ-Þ{_LETTERS}]+)*")

_SINHALA = re.compile("[\u0d80-\u0dff]")
_BEYOND_ASCII = re.compile("[À-ɏ\u0b80-\u0dff\u200d]")
_SPACED = bytes(byte if bytes([byte]).isalpha() else ord(" ") for byte in range(256)).lower()
_SCRIPTS = {"si": ("\u0d80", "\u0e00"), "ta": ("\u0b80", "\u0c00")}
_LATIN_LANGUAGES = ("en", "fr")


def as_span(pair: list[int]) -> Span:
    """From JSON, which has no tuples."""
    return pair[0], pair[1]


def overlaps(spans: Iterable[Span], other: Span) -> bool:
    return any(start < other[1] and other[0] < end for start, end in spans)


def words(text: str) -> list[str]:
    """The words of a text in a form fit for comparing: lower case, without joiners."""
    if text.isascii() or not _BEYOND_ASCII.search(text):
        return text.encode("ascii", "replace").translate(_SPACED).decode().split()  # three times as fast
    return WORD.findall(text.lower().replace(JOINER, ""))


def has_sinhala(text: str) -> bool:
    """The high bytes show three times as quickly as a search that there is none."""
    if text.isascii() or 0x0D not in text.encode("utf-16-le", "replace")[1::2]:
        return False
    return _SINHALA.search(text) is not None


def count_words(text: str) -> int:
    return len(text.split())


@cache
def word_list(name: str) -> frozenset[str]:
    """A list from `words/`, such as `stop_en`; empty for a language that has none."""
    file = f"words/{name}.txt"
    if not (saransha_resources.FOLDER / file).exists():
        return frozenset()
    return frozenset(" ".join(saransha_resources.lines(file)).replace(JOINER, "").split())


def language_of(text: str) -> str:
    """The language of most of a text: `si`, `ta`, `fr` or `en`."""
    step = max(250, len(text) // 20)
    sample = " ".join(text[start : start + 250] for start in range(0, len(text), step))
    found = words(sample)
    foreign = list(filterfalse(str.isascii, found))
    for language, (first, after) in _SCRIPTS.items():
        if 2 * len([word for word in foreign if first <= word[-1] < after]) > len(found):
            return language
    return max(_LATIN_LANGUAGES, key=lambda language: sum(map(word_list(f"stop_{language}").__contains__, found)))
