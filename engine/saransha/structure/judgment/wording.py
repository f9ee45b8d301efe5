"""What the wording of one paragraph of a judgment says about it."""

import re

from saransha.cues import cue

LINE = 160  # characters: the most that a heading, a name or a label takes
_SAMPLE = 600
_INTRODUCES = re.compile(r"([:;,—–-]|\bthat\.?|\bfollows\.?|\bthus\.?)[\s⁰¹²³⁴⁵⁶⁷⁸⁹]*$")
_RUNNING = re.compile(r" [a-z]+ [a-z]+ [a-z]+ [a-z]")
_LEADER = re.compile(r"([.…_] ?){3}\s*\d{1,4}$")
_PUNCTUATED = re.compile(r"[.?:;,-][”’\"')\]⁰¹²³⁴⁵⁶⁷⁸⁹ ]*$")


def is_prose(text: str, least_words: int = 12, least_share: float = 0.55) -> bool:
    """Names and addresses are mostly capitalised. In a script without capitals they are full of commas."""
    sample = text[:_SAMPLE]
    tokens = sample.split()
    if len(tokens) < least_words or points_to_page(text):
        return False
    if sample.lower() == sample.upper() and len(text) < LINE:
        return is_punctuated(text) and sample.count(",") < 0.25 * len(tokens)
    return sum(token[0].isalpha() and not token[0].isupper() for token in tokens) > least_share * len(tokens)


def runs_on(text: str) -> bool:
    """Four words together in lower case, early on: a quick sign that a line is no name, office or date."""
    return _RUNNING.search(text, 0, 80) is not None


def is_sentence(text: str) -> bool:
    """A laxer test, for where the court's words are expected."""
    return is_prose(text, 6, 0.35)


def is_punctuated(text: str) -> bool:
    return _PUNCTUATED.search(text[-8:]) is not None


def points_to_page(text: str) -> bool:
    return text[-1].isdigit() and _LEADER.search(text[-16:]) is not None


def introduces(text: str) -> bool:
    return _INTRODUCES.search(text[-14:]) is not None


def disposes(text: str) -> bool:
    """Whether it reads as an order, if only of one word."""
    ending = text[-_SAMPLE:]
    return bool(cue("disposal").match(ending) or cue("order").search(ending))


def says(name: str, text: str) -> bool:
    """Whether it opens with a cue."""
    return cue(name).match(text, 0, 2 * LINE) is not None
