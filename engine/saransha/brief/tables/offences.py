"""The table of offences, each with its penalty."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from saransha.brief.model import Offence
from saransha.brief.tables.entries import entry, has_sign, opening, within
from saransha.brief.tables.provisions import Provision, Provisions, Subsection
from saransha.cues import Script, cue
from saransha.structure.sentences import split_sentences
from saransha.words import Span

_LABEL = re.compile(r"\((\w+)\)")
_OWN_LABEL = re.compile(r"^\W?\(\d\S{0,2}\) ?(?!වන|වැනි|උප)")
_QUOTED_WORDS = re.compile(r"“[^“”\n]{0,600}”|\"[^\"\n]{0,600}\"")
_REACH = 600  # characters between a verb and the punishment that it imposes
_MOST_JOINED = 3  # subsections of conduct in one row
_NEIGHBOURS = 12  # subsections after an offence, among which its penalty is looked for


class _Penal(NamedTuple):
    """A subsection that creates an offence, or states a penalty, or both."""

    subsection: Subsection
    span: Span  # as far as the last of its sentences that does, less the provisos that close it
    creates: bool
    penalty: Span | None


def offences_of(provisions: Provisions) -> list[Offence]:
    return [row for provision in provisions.with_sign_of("offence") for row in _rows(provisions, provision)]


def _rows(provisions: Provisions, provision: Provision) -> Iterator[Offence]:
    document = provisions.document
    units = provision.subsections
    if provision.is_schedule:  # which has no subsections, and may be a whole treaty
        units = [Subsection("", span) for part in units for span in within(document.sentences, part.span)]
    penal = [found for part in units if (found := _penal(provisions, part))]
    by_label = {part.label: part for part in provision.subsections if part.label} if penal else {}
    joined: set[Subsection] = set()
    for at, offence in enumerate(penal):
        if offence.subsection in joined or _is_fragment(provisions, provision, offence):
            continue
        quoted = {offence.subsection: offence.span}
        punishing = offence if offence.penalty else _penalty_for(provisions, offence, penal[at + 1 :][:_NEIGHBOURS])
        if punishing:
            quoted[punishing.subsection] = punishing.span
            joined.add(punishing.subsection)
        for part in _conduct(provisions, offence, by_label):
            quoted.setdefault(part, _without_provisos(provisions, part.span))
        parts = sorted(quoted, key=lambda part: part.span)
        qualified_by = provisions.qualifying(provision, sorted(quoted.values()))
        row = entry(document, list(quoted.values()), provisions.cite(provision, parts), qualified_by)
        penalty = document.quote(punishing.penalty) if punishing and punishing.penalty else None
        yield Offence(**row, heading=provision.heading, penalty=penalty and penalty.strip(' .:;,”"—–-'))


def _is_fragment(provisions: Provisions, provision: Provision, offence: _Penal) -> bool:
    """New words for part of a sentence, or a cell of a table of penalties, which do not say what is punished."""
    if provision.is_schedule:
        return not offence.creates
    new = provision.new_text
    if not new or offence.subsection.label or new.opens > new.span[0]:
        return False
    above = provisions.text.rfind("\n", 0, new.span[0] - 1) + 1
    if cue("new_words").search(provisions.text, above, new.span[0]):
        return True
    return not offence.creates and not within(provisions.provisos, new.span)


def _penal(provisions: Provisions, subsection: Subsection) -> _Penal | None:
    text = provisions.text
    if not has_sign(provisions.document, "offence", subsection.span):
        return None
    start, limit = subsection.span
    opens = opening(provisions.document, start)
    if example := cue("illustration").search(text, start, limit):
        limit = example.start()
    creates, penalty, last = False, None, None
    for first, end in split_sentences(text, (start, limit), one_provision=True):
        # Words that an amendment substitutes are a fragment, and not the offence.
        words = text[first] + _QUOTED_WORDS.sub(lambda quoted: " " * len(quoted[0]), text[first + 1 : end])
        words = words.replace("\n", " ")
        if cue("immunity").match(words):
            continue
        script = provisions.document.script_in((first, end))
        creating, liable = list(cue("creates_offence", script).finditer(words)), _liable(words, script)
        if liable or (creating and not cue("mentions_offence").search(words, 0, creating[0].end())):
            last = first + max(found.end() for found in (*creating, *liable)), end
            creates = creates or bool(creating)
            if liable and penalty is None:
                penalty = first + _opens_penalty(words, liable[0], creating)
    if last is None:
        return None
    end = _without_provisos(provisions, last)[1]
    return _Penal(subsection, (start, end), creates, None if penalty is None else (max(opens, penalty), end))


def _liable(words: str, script: Script) -> list[re.Match[str]]:
    """The verbs that impose a criminal penalty, as against a tax, damages or a regulator's charge."""
    verbs = list(cue("liable", script).finditer(words))
    if not verbs or not cue("criminal").search(words) or cue("recovers_a_debt").search(words):
        return []
    return [verb for verb in verbs if cue("punishment").search(words, *_governed_by(verb))]


def _governed_by(verb: re.Match[str]) -> Span:
    """An English verb, which the cue marks as where the penalty begins, precedes it. A Sinhala one follows it."""
    return (verb.start(), verb.end() + _REACH) if verb.lastgroup else (max(0, verb.start() - _REACH), verb.end())


def _opens_penalty(words: str, verb: re.Match[str], creating: list[re.Match[str]]) -> int:
    """Where there is doubt, the earlier place: a penalty must not lose its amount or its term."""
    if verb.lastgroup:
        return verb.start(verb.lastgroup)
    after = creating[0].end() if creating and creating[0].end() < verb.start() else 0
    punishment = cue("punishment").search(words, after, verb.end())
    before = punishment.start() if punishment else verb.start()
    if convicted := cue("before_penalty").search(words, after, before):
        return convicted.end()
    amount = None if after else cue("opens_penalty").search(words, 0, before)
    return amount.start() if amount else after


def _without_provisos(provisions: Provisions, span: Span) -> Span:
    """Less those that close it. One in the middle of a list stays."""
    start, end = span
    for first, last in reversed(within(provisions.provisos, (start + 1, end))):
        if last + 2 >= end:
            end = first - 1
    return start, end


def _penalty_for(provisions: Provisions, offence: _Penal, following: list[_Penal]) -> _Penal | None:
    """The later subsection that punishes it. Where several do, each in some cases, each is a row of its own."""
    found = [
        other
        for other in following
        if other.subsection.label
        and not other.creates
        and _applies_to(provisions.document.quote(other.span), offence.subsection)
    ]
    # One for a repeated or continuing offence is not the offence's own.
    return found[0] if len(found) == 1 and not _is_further(provisions, found[0]) else None


def _is_further(provisions: Provisions, penal: _Penal) -> bool:
    before_penalty = penal.span[0], penal.penalty[0] if penal.penalty else penal.span[1]
    return cue("further_penalty").search(provisions.text, *before_penalty) is not None


def _conduct(provisions: Provisions, offence: _Penal, by_label: dict[str, Subsection]) -> list[Subsection]:
    """The subsections that it is an offence to contravene."""
    words = provisions.document.quote(offence.span)
    if not cue("contravention").search(words):
        return []
    named = [by_label[label] for label in _subsections_named(words) if label in by_label]
    if not named and cue("contravenes_section").search(words):
        above = (part for part in by_label.values() if part.span < offence.subsection.span)
        named = list(islice((part for part in above if cue("duty").search(provisions.text, *part.span)), _NEIGHBOURS))
    return named if len(named) <= _MOST_JOINED else []


def _applies_to(words: str, subsection: Subsection) -> bool:
    if named := _subsections_named(words):
        return subsection.label in named
    return cue("this_section").search(words) is not None


def _subsections_named(words: str) -> list[str]:
    """Of the same section."""
    words = cue("subsections_elsewhere").sub("", _OWN_LABEL.sub("", words))
    return [label for found in cue("own_subsections").finditer(words) for label in _LABEL.findall(found[0])]
