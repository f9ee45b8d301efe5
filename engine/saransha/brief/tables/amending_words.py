"""What some amending words say: which provisions of which Acts they change, and how.

The words are first reduced to an outline, in which § stands for a reference to sections, ¶ for a Part, a schedule
or a title, @ for an Act and “” for anything quoted. "Section 5 of the Ferries Act is repealed" is "§ of the @ is
repealed", and the cues that tell one action from another are written for that.
"""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

from saransha.cues import Script, cue, pattern_of
from saransha.words import ILLEGIBLE

Action = Literal["amends", "replaces", "inserts", "repeals"]

_QUOTED = re.compile(r"(?:[“\"]|``|‘‘)[^“”\"]*?(?:[”\"]|''|’’)|“[^“”]*$")
_QUOTED_NUMBER = re.compile(r"[“\"](\d{1,4}[^\s“”\"]{0,4})[”\"](?= ?(?:වන )?(වගන්ති|වශයෙන්))")
_LABELS = re.compile(r"^[ `\[]*(?:\d{1,3}[A-Z]?(?:\. ?| (?=[A-Z(])))?(?:\([^()\s]{1,4}\) ?(?!වන|උප|ඡේද))*")
_SINHALA_ORDINALS = ("පළමු", "දෙ", "තුන්", "හතර", "පස්", "හය", "හත්", "අට", "නව", "දස")
_SPELT_NUMBER = re.compile(f"(?<!\\S)({'|'.join(_SINHALA_ORDINALS)}) ?(?:වන|වැනි)(?= වගන්ති)")
_MARKS = re.compile("[§¶@]")
_SINHALA_LETTERS = r" ?(?!වන|සහ)[අ-ෆ]{1,4}(?![\u0d80-\u0dff])"
_NUMBER = re.compile(
    rf"[\d{ILLEGIBLE}]{{1,4}}(?:\.\d{{1,3}})?(?:{_SINHALA_LETTERS}|[A-Za-z]{{1,4}}(?:-\d{{1,3}})?\b| [A-Z]\b)?"
)
_LETTERED = re.compile(r"(\d+)([A-Z]?)")
_WIDEST_RANGE = 100
_REMEMBERED = 100  # mentions of Acts
_LONGEST = 2000  # characters, at each end, that can say what is amended and how


class Target(NamedTuple):
    act: str | None
    section: str | None
    whole_act: bool = False


@dataclass
class Acts:
    """The Acts named so far, by which "the principal enactment" and "that Act" are understood."""

    in_long_title: str | None = None  # if that does no more than name it
    principal: str | None = None  # empty if its name could not be read
    named: list[str] = field(default_factory=list)

    @property
    def last(self) -> str | None:
        return self.named[-1] if self.named else None

    def the_principal(self) -> str | None:
        if self.principal is not None:
            return self.principal or None
        return self.last if len(set(self.named[-_REMEMBERED:])) == 1 else self.in_long_title

    def the_same(self) -> str | None:
        """Once another has been named after the principal one, "that Act" may be either."""
        return self.last if not self.principal or self.principal == self.last else None

    def of_the_year(self, year: str) -> str | None:
        names = {name for name in self.named[-_REMEMBERED:] if name.endswith(year)}
        return names.pop() if len(names) == 1 else None


@cache
def _section_reference(script: Script) -> re.Pattern[str]:
    number = rf"(?>{_NUMBER.pattern}(?: ?\([^()\s]{{1,5}}\)){{0,6}})"
    return re.compile(pattern_of("section_reference", script).replace("NUMBER", number), re.IGNORECASE)


@cache
def _any_act(script: Script) -> re.Pattern[str]:
    names = ("the_principal", "the_same_enactment", "enactment_of_the_year", "enactment")
    return re.compile("|".join(f"(?P<{name}>{pattern_of(name, script)})" for name in names), re.IGNORECASE)


class AmendingWords:
    def __init__(self, words: str, acts: Acts, script: Script, *, sinhala: bool) -> None:
        if len(words) > 2 * _LONGEST:
            words = f"{words[:_LONGEST]} {words[-_LONGEST:]}"
        words = _LABELS.sub("", _MARKS.sub(" ", words).replace("\n", " "))
        words, names_principal = cue("naming_the_principal", script).subn(" ≡ ", words)
        words = _QUOTED_NUMBER.sub(lambda found: found[1] + " වගන්තිය" * (found[2] != "වගන්ති"), words)
        words = cue("aside", script).sub(" ", _QUOTED.sub("“”", words))
        words = _SPELT_NUMBER.sub(lambda found: str(_SINHALA_ORDINALS.index(found[1]) + 1), words)
        self._sinhala, self._acts, self._names_principal = sinhala, acts, names_principal > 0
        self._script = script
        acts.principal = "" if names_principal else acts.principal
        self._sections: list[list[str | None]] = []
        self._names: list[str | None] = []
        words = _section_reference(script).sub(self._note_sections, words)
        # A schedule's own paragraphs may speak of sections.
        self.in_schedule = cue("schedule_reference", script).search(words.partition("§")[0]) is not None
        self.divisions: list[str] = []
        words = " ".join(cue("division_reference", script).sub(self._note_division, words).split())
        words = cue("case_ending", script).sub("", _any_act(script).sub(self._note_act, words))
        self.outline = " ".join(words.replace("≡", "").split())

    @property
    def act(self) -> str | None:
        return next(filter(None, self._names), None)

    @property
    def names_act(self) -> bool:
        return bool(self._names)

    @property
    def names_provision(self) -> bool:
        return "§" in self.outline or "¶" in self.outline

    @property
    def names_sections(self) -> bool:
        return bool(self._sections) and not self.in_schedule

    def says(self, name: str) -> bool:
        return cue(name).search(self.outline) is not None

    def amends(self) -> bool:
        """As against amending an order, removing a member or applying another Act with changes."""
        names_another = self.names_act or (self.names_provision and not self.says("this_act"))
        return names_another and self.says("amending_subject") and not self.says("only_applies")

    def change(self, *, under_repeal: bool = False) -> tuple[Action, list[Target]]:
        """`under_repeal` is for an item of a list of what is repealed, which has no verb of its own."""
        outline, substitutes = self.outline, self.says("substitution")
        removal: Action = "replaces" if substitutes else "repeals"
        if under_repeal and self.says("named_whole"):
            return removal, self._named_in(outline)
        if removed := cue("removed_whole", self._script).search(outline):
            verb = cue("amending_verb", self._script).search(outline)
            if verb and removed.start() < verb.start() and not self.says("is_amended"):
                subject = outline[: verb.start()]
                return removal, self._named_in(subject if "@" in subject else outline.partition("“”")[0])
            # "The Act is amended by the repeal of section 5", but not "Section 5 is amended by the repeal of Part A".
            first = outline.find("§" if self.names_sections else "¶")
            if removed.start() <= first < removed.end():
                return removal, self._first_named()
        adds = self.says("new_sections") or self.says("new_schedule")
        if adds and not substitutes and not self.says("within_a_provision"):
            numbered = cue("numbered_as").search(outline)
            numbers = self._sections[outline.count("§", 0, numbered.end()) - 1] if numbered else [None]
            return "inserts", [Target(self.act, number) for number in numbers]
        return "amends", self._first_named()

    def _first_named(self) -> list[Target]:
        """Sections that are named later only say where in these, or what the new words are."""
        return [Target(self.act, section) for section in (self._sections[0] if self.names_sections else [None])]

    def _named_in(self, subject: str) -> list[Target]:
        """Each provision with the Act that follows it or, in Sinhala, precedes it. An Act named alone goes whole."""
        sections, names = iter(self._sections), iter(self._names)
        marks = [
            (mark, next(sections) if mark == "§" else [next(names) if mark == "@" else None])
            for mark in _MARKS.findall(subject)
        ]
        targets: list[Target] = []
        waiting: list[str | None] = []
        for mark, values in reversed(marks) if self._sinhala else marks:
            if mark != "@":
                waiting = values + waiting if self._sinhala else waiting + values
                continue
            found = [Target(values[0], section) for section in waiting] or [Target(values[0], None, whole_act=True)]
            targets, waiting = found + targets if self._sinhala else targets + found, []
        targets += [Target(self.act, section) for section in waiting]
        # "Sections 3 and 4 of Part II" leaves the rest of the Part, and of the Act, alone.
        numbered = {target.act for target in targets if target.section}
        partly = {target.act for target in targets if not target.whole_act}
        return [t for t in targets if t.section or t.act not in (partly if t.whole_act else numbered)]

    def _note_sections(self, found: re.Match[str]) -> str:
        listed = found[found.lastindex or 0]
        self._sections.append([None if ILLEGIBLE in number else number for number in _numbers(listed)])
        # "Section 5(2)" is only part of a section.
        return " §() " if "(" in listed else " § "

    def _note_division(self, found: re.Match[str]) -> str:
        self.divisions.append(found[0])
        return "¶"

    def _note_act(self, found: re.Match[str]) -> str:
        acts, name = self._acts, None
        if found["enactment"]:
            name = None if ILLEGIBLE in found[0] else found[0].strip()
            acts.named += [name] if name else []
            if self._names_principal:
                acts.principal, self._names_principal = name or "", False
        elif found["enactment_of_the_year"]:
            name = acts.of_the_year(re.sub(r"\D", "", found[0]))
        elif found["the_principal"]:
            name = acts.the_principal()
        else:
            name = self._names[-1] if self._names else acts.the_same()
        self._names.append(name)
        return "@"


def _numbers(listed: str) -> list[str]:
    """Of "3, 5A and 7 to 9". A range that cannot be counted out is kept as one."""
    listed = re.sub(r"\([^()]*\)", "", listed)
    numbers: list[str] = []
    reached = 0
    for found in _NUMBER.finditer(listed):
        number = found[0].replace(" ", "")
        if numbers and cue("through").search(listed, reached, found.start()):
            numbers += _range(numbers.pop(), number)
        else:
            numbers.append(number)
        reached = found.end()
    return numbers


def _range(first: str, last: str) -> list[str]:
    start, end = _LETTERED.fullmatch(first), _LETTERED.fullmatch(last)
    if start and end and not start[2] and not end[2] and 0 < int(last) - int(first) <= _WIDEST_RANGE:
        return [str(number) for number in range(int(first), int(last) + 1)]
    if start and end and start[1] == end[1] and "" < start[2] < end[2]:
        return [start[1] + chr(letter) for letter in range(ord(start[2]), ord(end[2]) + 1)]
    return [f"{first}–{last}"]
