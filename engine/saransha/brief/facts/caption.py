"""The text in which a judgment names itself, and the spelling of what is taken from it."""

import re

from saransha.structure.model import Document

_LONGEST = 40_000  # characters
_WORD = re.compile(r"[^\W\d_]+(?:[’'][^\W\d_]+)?")
_SMALL = frozenset(["of", "the", "and", "for", "at", "de", "in", "on", "van"])
_INITIALS = frozenset(["AG", "SA", "UK", "US", "USA", "II", "III"])
_CONTRACTIONS = frozenset(["LTD", "PVT", "MRS", "MR", "DR", "ST"])


def caption_of(document: Document) -> str:
    """All that stands before the court's own words, less a reporter's headnote."""
    end = document.outline.body[0]
    start, stop = next(iter(document.outline.spans_of("headnote")), (end, end))
    text = document.text[:start] + document.text[stop:end]
    return text if len(text) < _LONGEST else f"{text[: _LONGEST // 2]}\n{text[-_LONGEST // 2 :]}"


def in_ordinary_case(name: str) -> str:
    """A name that is printed in capitals. Initials stay as they are."""
    capitals = name.replace(" and ", " ").replace(" de ", " ").isupper()
    return _WORD.sub(_recased, name) if capitals else name


def _recased(found: re.Match[str]) -> str:
    word = found[0]
    if (
        word.islower()
        or word in _INITIALS
        or len(word) == 1
        or not (word in _CONTRACTIONS or re.search("[AEIOUY]", word))
    ):
        return word
    if found.start() and word.lower() in _SMALL:
        return word.lower()
    return re.sub(r"(?:(?<=^Mc)|(?<=^[OD][’']))\w", lambda letter: letter[0].upper(), word.capitalize())
