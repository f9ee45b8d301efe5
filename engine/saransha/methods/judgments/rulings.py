"""What one sentence of a judgment orders, in the court's own voice."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from saransha.cues import cue, pattern_of, without_captures

_QUOTATION = re.compile('“[^”]*”?|"[^"]*"')
_JOINED = re.compile(r",? (and|but) (\w+ly |hereby )?|( in part)?, (and )?| in part and ")
_WILL_STAND = re.compile(r"\b(shall|will|would|to) (\w+ )?(stand|be) (\w+ )?$")
_LONGEST = 1500  # characters
_REACH = 90  # from a verb to its subject or object
_VERBS = {
    "allowing": "allowed",
    "dismissing": "dismissed",
    "reversing": "allowed",
    "affirming": "dismissed",
    "closing_case": "other",
    "directing": None,
}


class Ruling(NamedTuple):
    # Appeal, cross, application, claim, relief, withdrawal, interim, ancillary, decision, rest, or a direction's verb
    matter: str
    result: str | None  # an outcome. A direction has none.


class _Act(NamedTuple):
    verb: re.Match[str]
    active: bool  # "I dismiss", not "is dismissed"
    bare: bool  # the whole sentence is a formula such as "Appeal dismissed."


def rulings_in(sentence: str, *, last: bool) -> list[Ruling]:
    """Words such as "if I am wrong" make no order, unless the opinion ends with them."""
    text = _QUOTATION.sub(" ", sentence[-_LONGEST:])
    if text.rstrip().endswith("?"):
        return []
    if not text[:1].isascii() and text[:1].isalpha():
        return [Ruling("appeal", result) for result in ("allowed", "dismissed") if cue(f"case_{result}").search(text)]
    rulings = [ruling for act in _acts(text, last=last) if (ruling := _ruling(text, *act))]
    if cue("rest_dismissed").search(text):
        return [*rulings, Ruling("rest", "dismissed")]
    if any(ruling.result for ruling in rulings):
        return rulings
    return _findings(text) or ([] if rulings and cue("clerical_order").search(text) else rulings)


def _acts(text: str, *, last: bool) -> Iterator[_Act]:
    """The verbs by which the court does something, as against those that report, suppose or decline it."""
    verbs = list(_verbs().finditer(text))
    bare = bool(verbs) and cue("bare_order").match(text) is not None
    acted = spoke = declined = False
    passive_end = None
    for verb in verbs:
        before, word = text[: verb.start()], verb[0].lower()
        near = before[-_REACH:]
        past = word.endswith(("ed", "upheld", "withdrawn", "struck down", "sent")) and word != "succeed"
        own = active = False
        if word in ("succeed", "succeeds", "fail", "fails"):
            passive = word.endswith("s") or near.endswith(("s ", "must ", "also ", "should "))
            passive = passive and not text.startswith(" to ", verb.end())
        else:
            if not past:
                own = bool(cue("court_acts").search(near) or (spoke and cue("court_acts_again").search(near)))
                active = own or ((not declined or near.endswith(" to ")) and bool(cue("court_goes_on").search(before)))
                declined = declined or (not active and cue("not_done").search(near) is not None)
            joined = passive_end is not None and _JOINED.fullmatch(text, passive_end, verb.start())
            passive = (past or "aside" in word) and bool(bare or joined or cue("is_ordered").search(near))
        if not (active or passive) or (not (own or spoke) and _is_reported(before)):
            continue
        if cue("supposed_order").search(before) and not (acted or (last and "would" not in before)):
            continue
        if not (acted or last) and cue("own_view").search(before):
            continue
        if not active and _WILL_STAND.search(near) and cue("in_default").search(before):
            continue
        acted, spoke, passive_end = True, spoke or active, None if active else verb.end()
        yield _Act(verb, active, bare)


def _is_reported(before: str) -> bool:
    """What follows "submitted that" is somebody else's, until the judge takes up the sentence again."""
    resumed = max((found.end() for found in cue("own_voice").finditer(before)), default=0)
    return cue("reported_order").search(before, resumed) is not None


@cache
def _verbs() -> re.Pattern[str]:
    kinds = "|".join(f"(?P<{name}>{pattern_of(name)})" for name in _VERBS)
    return re.compile(rf"(?<![\w-])(?=[acdfgimopqrstuvw])(?:{without_captures(kinds)})\b", re.IGNORECASE)


def _ruling(text: str, verb: re.Match[str], active: bool, bare: bool) -> Ruling | None:
    kind = verb.lastgroup or ""
    result = _VERBS[kind]
    if result is None:
        return _direction(text, verb[0].lower()[:4])
    after = text[verb.end() : verb.end() + _REACH]
    matter = _object(after) if active else _subject(text[: verb.start()])
    if matter is None and verb[0].lower().startswith("terminat") and "proceedings" in text.lower():
        matter = "application"
    if matter == "withdrawal":
        return Ruling(matter, "other") if result == "allowed" else None
    if matter == "ancillary" or (matter == "interim" and verb[0].lower().startswith("vacat")):
        return Ruling("ancillary", None)
    if kind in ("reversing", "affirming"):
        named = cue("decision_below").search(after if active else text[: verb.start()])
        if kind == "affirming" and not (named or bare or (active and len(after.removeprefix(" as modified")) < 12)):
            return None
        if kind == "reversing" and not (active or bare or named or "quash" in verb[0].lower()):
            return Ruling(verb[0].lower()[:4], None)
        matter = "decision"
    if matter in (None, "aside"):
        if not (bare or (active and after.startswith((" it", " the same", " them")))):
            return None
        matter = _subject(text[: verb.start()]) or "appeal"
    if verb[0].lower().startswith("issu") and matter not in ("relief", "interim"):
        return None
    if matter == "relief" and result == "allowed" and re.search(r"\b(notices?|leave)\b", text, re.IGNORECASE):
        result = "other"  # the case has only been let through to a hearing
    around = text[max(0, verb.start() - 25) : verb.end() + 40]
    if result == "allowed" and (cue("in_part").search(around) or cue("to_that_extent").match(text)):
        result = "partly_allowed"
    if result == "dismissed" and matter != "claim" and cue("the_rest").search(_near(text, verb)):
        matter = "rest"
    return Ruling(matter or "", result)


def _direction(text: str, stem: str) -> Ruling | None:
    if stem == "over":
        return Ruling("ancillary", None) if "preliminary objection" in text.lower() else None
    if stem in ("redu", "vary", "vari") and "sentence" in text.lower():
        return Ruling("decision", "partly_allowed")
    if stem == "modi" and not cue("decision_below").search(text):
        return None
    return None if stem == "orde" and cue("as_to_costs").search(text) else Ruling(stem, None)


def _near(text: str, verb: re.Match[str]) -> str:
    return text[max(0, verb.start() - _REACH) : verb.end() + _REACH // 2]


def _object(after: str) -> str | None:
    return _matter(found) if (found := cue("matter_decided").search(after)) else None


def _subject(before: str) -> str | None:
    """In "the application for leave to appeal" it is the first noun, since a preposition governs the others."""
    nouns = list(cue("matter_decided").finditer(before, max(0, len(before) - 3 * _REACH)))[::-1]
    free = (noun for noun in nouns if not cue("governed").search(before[max(0, noun.start() - 30) : noun.start()]))
    subject = next(free, nouns[0] if nouns and cue("the_same").search(before[-_REACH:]) else None)
    return _matter(subject) if subject else None


def _matter(noun: re.Match[str]) -> str | None:
    return "appeal" if noun[0].lower().startswith("civil") else noun.lastgroup


def _findings(text: str) -> list[Ruling]:
    """Orders that use no verb of ordering."""
    lower = text.lower()
    for hints, name, ruling in (
        (("infringed", "violated"), "rights_infringed", Ruling("relief", "allowed")),
        (("infringed", "violated"), "rights_not_infringed", Ruling("relief", "dismissed")),
        (("judgment for",), "judgment_for", Ruling("claim", "other")),
        (("not entitled", " no ", "not inclined", "decline"), "no_relief", Ruling("relief", "dismissed")),
    ):
        if any(hint in lower for hint in hints) and (found := cue(name).search(text)):
            before = text[: found.start()]
            if not (_is_reported(before) or cue("supposed_order").search(before)):
                return [ruling]
    return []
