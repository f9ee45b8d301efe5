"""The table of amendments: which section of which Act is amended, replaced, inserted or repealed."""

from bisect import bisect_left
from dataclasses import dataclass, field
from typing import NamedTuple

from saransha.brief.model import Amendment
from saransha.brief.pinpoints import pinpoint
from saransha.brief.tables import schedules
from saransha.brief.tables.amending_words import Action, Acts, AmendingWords, Target
from saransha.brief.tables.entries import NUMBERING, entry, has_sign, is_provision, lines, opening, within
from saransha.brief.tables.new_text import NewText, new_sections_in, subsections_in
from saransha.cues import cue
from saransha.structure.legislation.punctuation import ends_sentence
from saransha.structure.model import Document, Section
from saransha.words import ILLEGIBLE, Span, count_words

_LONG = 150  # words of a new section or schedule, after which its later parts are left out


@dataclass
class Amendments:
    rows: list[Amendment] = field(default_factory=list)
    principal_acts: list[str] = field(default_factory=list)  # those that remain in force
    new_text: list[NewText] = field(default_factory=list)


class _Clause(NamedTuple):
    """A provision that may amend, with the words of outer provisions that lead into it and close it."""

    span: Span
    cited: str
    around: tuple[Span, ...] = ()
    act: str | None = None  # that those words name
    verb: Action | None = None  # that they supply


def amendments_of(document: Document) -> Amendments:
    return _Reader(document).read()


class _Reader:
    def __init__(self, document: Document) -> None:
        self._document, self._text = document, document.text
        self._parts = [part for part in document.outline.sections if part.level > 1]
        self._starts = [part.span[0] for part in self._parts]
        self._acts, self._found = Acts(_act_in_long_title(document)), Amendments()
        placed = document.reading.placements if document.reading.is_recognised else []
        self._doubtful = {word.text for line in placed for word in line.words if word.doubtful}
        self._announced: str | None = None  # by "The Ferries Act is amended as follows."
        self._tabulated: dict[str, str | None] = {}  # by "The sections in Column I of the Schedule are amended"

    def read(self) -> Amendments:
        for section in self._document.outline.sections:
            if section.level == 0 and (name := schedules.name_of(section.label)) in self._tabulated:
                for row in schedules.rows_of(self._text, section):
                    self._add(Target(self._tabulated[name], row.section), "amends", row.spans, row.cited)
            elif is_provision(section) and has_sign(self._document, "amendment", section.span):
                self._announced = None
                for clause in self._clauses(section):
                    self._read(clause)
        self._found.principal_acts = list(dict.fromkeys(self._found.principal_acts))
        self._found.new_text.sort(key=lambda new: new.span)
        return self._found

    def _clauses(self, section: Section) -> list[_Clause]:
        """Its subsections, unless they are a list that its opening words lead into."""
        if section.level == 0:
            return [_Clause(*paragraph) for paragraph in schedules.amending_paragraphs(self._text, section)]
        start, end = section.span
        inner, opens = self._inner(section.span), opening(self._document, start)
        listed = not inner or inner[0].level > 2 or inner[0].span[0] > opens + NUMBERING
        spans = [(opens, end)] if listed else [part.span for part in inner]
        return [_Clause(span, pinpoint(self._document, span)) for span in spans]

    def _read(self, clause: _Clause) -> None:
        if not clause.around and not has_sign(self._document, "amendment", clause.span):
            return
        start, end = clause.span
        start, inner = opening(self._document, start), self._inner(clause.span)
        whole = self._without_new_text((start, end))
        if not clause.verb and not cue("amending_verb", self._document.script).search(whole):
            if cue("naming_the_principal", self._document.script).search(whole):
                self._words(whole)
            return
        around = [(start, inner[0].span[0]), (inner[-1].span[1], end)] if inner else [(start, end)]
        words = self._words(" ".join(map(self._without_new_text, around)))
        has_verb = bool(clause.verb) or words.says("amending_verb")
        if inner and not (has_verb and (words.names_provision or words.names_act or clause.verb)):
            words, inner = self._words(whole), []
        act = words.act if words.names_act else clause.act or self._announced
        if not clause.verb and not words.amends():
            return
        if words.says("announces_amendments") and not inner and not words.names_sections:
            self._announced = act
        elif inner and not words.names_sections and self._items_name_provisions(words, inner):
            verb: Action = "repeals" if words.says("following_are_repealed") else clause.verb or "amends"
            for part in inner:
                cited = pinpoint(self._document, part.span)
                self._read(_Clause(part.span, cited, (*clause.around, *around), act, verb))
        else:
            if words.says("listed_in_a_schedule") and words.divisions:
                self._tabulated[schedules.name_of(words.divisions[0])] = act
            self._add_rows(clause._replace(span=(start, end), act=act), words)

    def _items_name_provisions(self, words: AmendingWords, inner: list[Section]) -> bool:
        """Whether each item of a list has a subject of its own, as against being one more change to the same."""
        if words.says("following_are_repealed"):
            return True
        if words.in_schedule or words.change()[0] != "amends":
            return False
        items = (self._words(self._without_new_text(part.span), Acts()) for part in inner)
        return any(item.names_sections or item.change()[0] == "inserts" for item in items)

    def _add_rows(self, clause: _Clause, words: AmendingWords) -> None:
        action, targets = words.change(under_repeal=clause.verb == "repeals")
        # Small capitals are read as small letters, which only American sections have in their numbers.
        if not clause.cited.startswith("sec."):
            targets = [target._replace(section=target.section and target.section.upper()) for target in targets]
        quotations = self._quotations(clause.span)
        sections: dict[str | None, NewText] = {}
        if action in ("inserts", "replaces") and quotations and not words.in_schedule:
            expected = [target.section.upper() for target in targets if target.section]
            sections = {new.section: new for new in new_sections_in(self._text, quotations[0], expected)}
        for target, change in _changes(action, targets, sections, words.act).items():
            spans = [clause.span]
            if own := sections.get(target.section and target.section.upper()):
                spans = [(clause.span[0], quotations[0][0]), self._shortened(own)]
            elif sections:
                spans = [(clause.span[0], quotations[0][0]), self._shortened(next(iter(sections.values())))]
            elif quotations and words.in_schedule and action != "amends":
                spans = [(clause.span[0], self._end_of_opening(quotations[0]))]
            self._add(target._replace(act=target.act or clause.act), change, [*clause.around, *spans], clause.cited)
        amended = targets[0].section if len(targets) == 1 else None
        in_schedule = None if self._is_in_section(clause.span) else clause.cited
        for new in sections.values() or [NewText(span, amended, span[0]) for span in quotations]:
            self._found.new_text.append(new._replace(act=clause.act, in_schedule=in_schedule))

    def _add(self, target: Target, action: Action, spans: list[Span], cited: str) -> None:
        act = None if self._doubtful.intersection((target.act or "").split()) else target.act
        row = entry(self._document, spans, cited)
        self._found.rows.append(Amendment(**row, act=act, section=target.section, action=action))
        if act and not target.whole_act:
            self._found.principal_acts.append(act)

    def _words(self, words: str, acts: Acts | None = None) -> AmendingWords:
        return AmendingWords(words, acts or self._acts, self._document.script, sinhala=self._document.language == "si")

    def _inner(self, span: Span) -> list[Section]:
        """The outermost parts within a span, less any that is the span itself."""
        found: list[Section] = []
        for part in self._parts[bisect_left(self._starts, span[0]) : bisect_left(self._starts, span[1])]:
            if part.span != span and (not found or part.span[0] >= found[-1].span[1]):
                found.append(part)
        return found

    def _without_new_text(self, span: Span) -> str:
        quotations = self._quotations(span)
        edges = [span[0], *(edge for quotation in quotations for edge in quotation), span[1]]
        return " “” ".join(self._text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))

    def _is_in_section(self, span: Span) -> bool:
        return any(part.level == 1 for part in self._document.sections_at(span[0]))

    def _quotations(self, span: Span) -> list[Span]:
        if self._is_in_section(span):
            return within(self._document.outline.quotations, span)
        return schedules.quotations_in(self._text, span)

    def _end_of_opening(self, schedule: Span) -> int:
        """Of a new schedule, which may run to many pages: some whole sentences, or rows of figures."""
        words = 0
        for start, end in lines(self._text, schedule):
            line = self._text[start:end]
            words += count_words(line)
            if words >= _LONG and (ends_sentence(line) or line[-1].isdigit()):
                return end
        return schedule[1]

    def _shortened(self, section: NewText) -> Span:
        """To whole subsections, each of which holds its own provisos."""
        start, end = section.span
        ends = [span[1] for _, span in subsections_in(self._text, section)]
        return start, next((at for at in ends if count_words(self._text[start:at]) >= _LONG), end)


def _changes(
    action: Action, targets: list[Target], sections: dict[str | None, NewText], act: str | None
) -> dict[Target, Action]:
    """Those that the amending words name, and the further sections that their new text brings with it."""
    if action == "inserts" and sections:
        targets = [target for target in targets if "–" not in (target.section or "–")]
    changes = dict.fromkeys(targets, action)
    named = {target.section.upper() for target in targets if target.section}
    if action == "inserts" or len(sections) > len(named):
        further: Action = "inserts" if named else action
        changes |= {Target(act, number): further for number in sections if number not in named}
    return changes


def _act_in_long_title(document: Document) -> str | None:
    title = document.outline.long_title
    found = cue("amends_only", document.script, captures=True).match(document.quote(title)) if title else None
    return found[found.lastindex or 0] if found and ILLEGIBLE not in found[0] else None
