"""What follows an opinion and is not part of it: names and offices, "I agree", dates and a publisher's trailer."""

import re
from collections.abc import Iterator
from itertools import groupby

from saransha.structure.judgment.authors import names_author
from saransha.structure.judgment.wording import LINE, disposes, introduces, is_prose, runs_on, says

_RULE = re.compile(r"[\W_]+")
_INITIAL = re.compile(r"\b[A-Z]\.")


def signatures(texts: list[str], stretch: range) -> Iterator[range]:
    """Those among the paragraphs from one opinion's beginning to the next's."""
    trailer = _trailer(texts, stretch)
    for formal, group in groupby(stretch, key=lambda at: at >= trailer or _is_formal(texts[at])):
        if not formal:
            continue
        run = list(group)
        first = next((at for at in run if at >= trailer or _opens_signature(texts, at)), None)
        if first is None or first == stretch.start:
            continue
        lines = texts[first : run[-1] + 1]
        agreed = len(lines) > 1 and any(says("concurrence", text) for text in lines)
        signed = (agreed or any(says("office", text) for text in lines)) and not introduces(texts[first - 1])
        if signed or run[-1] == stretch[-1]:
            yield range(first, run[-1] + 1)


def _trailer(texts: list[str], stretch: range) -> int:
    """Where the list of counsel and solicitors begins that some courts and reporters print last."""
    first = stretch.stop
    for at in reversed(stretch):
        if says("trailer", texts[at]):
            first = at
        elif is_prose(texts[at]):
            break
    return first


def _is_formal(text: str) -> bool:
    if len(text) > LINE:
        return False
    if runs_on(text):
        return says("concurrence", text)
    if _RULE.fullmatch(text) or says("concurrence", text) or says("office", text) or names_author(text):
        return True
    return any(says(name, text) for name in ("name", "date", "initials")) and not (
        disposes(text) or says("answer", text)
    )


def _opens_signature(texts: list[str], at: int) -> bool:
    """A line in capitals may be the last of the opinion, so a bare name needs initials or "I agree" after it."""
    text = texts[at]
    if any(says(name, text) for name in ("office", "concurrence", "date", "initials")) or names_author(text):
        return True
    agrees = at + 1 < len(texts) and says("concurrence", texts[at + 1])
    return says("name", text) and (agrees or _INITIAL.search(text) is not None)
