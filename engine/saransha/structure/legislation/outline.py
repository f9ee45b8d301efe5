"""The outline of an Act or Bill: long title, Parts, sections and schedules."""

from saransha.cues import cue
from saransha.reading.model import Reading
from saransha.structure.legislation.divisions import MOST_HEADINGS, Division, Divisions
from saransha.structure.legislation.front_matter import FrontMatter
from saransha.structure.legislation.provisos import provisos_of
from saransha.structure.legislation.punctuation import could_be_heading, ends_sentence, is_heading
from saransha.structure.legislation.section_numbers import SectionNumbers, Start
from saransha.structure.legislation.subdivisions import AMERICAN, COMMONWEALTH, RUN_IN_HEADING, subdivisions_of
from saransha.structure.model import Outline, Passage, Section, covers
from saransha.structure.paragraphs import ParagraphParser
from saransha.words import Span

_LONGEST_NOTE = 120


def outline_of_legislation(reading: Reading, contents: list[Span]) -> Outline:
    return _Parser(reading, contents).outline() if reading.paragraphs else Outline((0, 0))


def _is_note(text: str) -> bool:
    """Short words with no verb."""
    opens = text[:1].isalpha() and len(text) < _LONGEST_NOTE
    return opens and could_be_heading(text) and not cue("verb").search(text)


class _Parser(ParagraphParser):
    def __init__(self, reading: Reading, contents: list[Span]) -> None:
        super().__init__(reading)
        self._text, self._contents = reading.text, contents
        self._notes: dict[int, str] = {}
        for note in reading.notes:
            index = self._paragraph_at(note.at)
            if note.kind == "marginal" and self._paragraphs[index].span[0] == note.at:
                self._notes[index] = f"{self._notes.get(index, '')} {note.text}".strip()
        self._matter, self._divisions = FrontMatter(reading, contents), Divisions(reading)
        self._first = 0 if self._matter.enacting is None else self._matter.enacting + 1
        self._statement = self._matter.closing_statement(self._first) if self._first else None
        within = range(self._first, self._statement or len(self._texts))
        self._numbers = SectionNumbers(reading, self._notes, within, contents)
        starts = self._numbers.starts
        self._has_notes = 4 * sum(start.paragraph in self._notes for start in starts) > len(starts)
        self._notes_above = set() if self._has_notes else self._notes_over({start.paragraph for start in starts})
        self._sections: list[Section] = []
        self._headings: list[Span] = []
        self._quotations: list[Span] = []
        self._provisos: list[Passage] = []

    def _notes_over(self, sections: set[int]) -> set[int]:
        """A web page or plain text has no margin, and may set each marginal note over its section."""
        texts = self._texts
        notes = {
            at
            for at in {section - 1 for section in sections if section > max(1, self._first)} - sections
            if _is_note(texts[at]) and (at == self._first or ends_sentence(texts[at - 1]) or texts[at - 1].isupper())
        }
        return notes if 2 * len(notes) > len(sections) > 2 else set()

    def outline(self) -> Outline:
        starts = self._numbers.starts
        long_title, front = self._matter.before(starts[0].paragraph if starts else None)
        last = starts[-1].paragraph if starts else self._first
        end, back = self._matter.after(last, self._statement)
        limits = [*(start.paragraph for start in starts), end]
        opening = max([0, *(span[1] for span in (long_title or (0, 0), *(passage.span for passage in front)))])
        above = self._paragraph_at(opening - 1) if opening else -1
        divisions = self._headed(max(above + 1, limits[0] - MOST_HEADINGS), limits[0]) if starts else []
        for at, start in enumerate(starts):
            first, limit = start.paragraph, limits[at + 1]
            schedules = self._divisions.schedules(first, limit, last=limit == end)
            closes = schedules[0].paragraph if schedules else limit
            noted = closes - 1 in self._notes_above
            after = self._divisions.first_heading(first, closes - noted) if closes < end else end
            if start.label:
                self._add_section(start, start.label, self._numbers.sure_end(at, after))
            divisions += self._headed(after, closes)
            if schedules:
                divisions += [*schedules, Division(limit)]
                self._headings += [self._paragraphs[schedule.paragraph].span for schedule in schedules]
        sections = [*self._divisions.sections([*divisions, Division(end)]), *self._sections]
        return Outline(
            self._body(long_title, front, end),
            sorted(sections, key=lambda section: (section.span[0], section.level)),
            headings=sorted(self._headings),
            quotations=self._quotations,
            long_title=long_title,
            short_title=self._short_title(),
            passages=[*front, *self._provisos, *back],
        )

    def _body(self, long_title: Span | None, front: list[Passage], end: int) -> Span:
        enacted = [passage.span[0] for passage in front if passage.feature in ("preamble", "enacting words")]
        first = self._numbers.starts[0].paragraph if self._numbers.starts else 0
        start = long_title[0] if long_title else min(enacted, default=self._paragraphs[first].span[0])
        return start, self._paragraphs[end - 1].span[1]

    def _headed(self, first: int, after: int) -> list[Division]:
        """Notes the headings that stand between two sections, and gives the Parts among them."""
        while first < after and covers(self._contents, self._paragraphs[first].span[0]):
            first += 1
        parts = list(self._divisions.parts(first, after))
        headed = parts[0].paragraph if parts else after
        self._headings += [
            self._paragraphs[at].span
            for at in range(first, after)
            if at >= headed or at in self._notes_above or is_heading(self._texts[at])
        ]
        return parts

    def _add_section(self, start: Start, label: str, end: int) -> None:
        first, after = start.paragraph, self._paragraph_at(end - 1) + 1
        paragraphs = self._paragraphs[first:after]
        paragraphs[-1] = paragraphs[-1]._replace(span=(paragraphs[-1].span[0], end))
        texts = [self._text[slice(*paragraph.span)] for paragraph in paragraphs]
        span = paragraphs[0].span[0], end
        heading, after_heading = self._heading(start, *texts[:2])
        if after_heading > start.after_number:
            self._headings.append((span[0], span[0] + len(texts[0][:after_heading].rstrip())))
        hierarchy = AMERICAN if self._numbers.is_american else COMMONWEALTH
        parts, quotations, headings = subdivisions_of(paragraphs, texts, after_heading, hierarchy)
        self._sections += [Section(label, heading, 1, span), *parts]
        self._headings += headings
        self._quotations += quotations
        holders = [*quotations, *(part.span for part in parts if part.level == 2)]
        self._provisos += [Passage("proviso", proviso) for proviso in provisos_of(self._text, span, holders)]

    def _heading(self, start: Start, text: str, below: str = "") -> tuple[str | None, int]:
        """And where in the section's first paragraph its words begin."""
        index, at = start.paragraph, start.after_number
        note = self._notes.get(index)
        if note and (self._has_notes or not self._paragraphs[index].emphasised):
            return note.rstrip(". "), at
        # A British or American section's number stands beside its heading, on a line of their own.
        laid_out = bool(below) and not self._has_notes and (below.startswith("(1)") or text[:at].strip().isdigit())
        alone = (self._paragraphs[index].emphasised or (laid_out and _is_note(text[at:]))) and is_heading(text)
        if alone or (self._numbers.is_american and text.isupper()):
            return text[at:].rstrip(". ") or None, len(text)
        if self._has_notes:
            return None, at
        if text[at : at + 1] != "(" and (run_in := RUN_IN_HEADING.match(text, at)):
            return run_in[1] if "]" in run_in[1] else run_in[1].lstrip("["), run_in.end()
        above = self._texts[index - 1] if index > self._first else ""
        if index - 1 in self._notes_above and not cue("part").match(above):
            return above.rstrip(". "), at
        headed = above and self._paragraphs[index - 1].emphasised and len(above) < _LONGEST_NOTE
        return (above if headed and not cue("part").match(above) else None), at

    def _short_title(self) -> Span | None:
        """It is given in the first section or, in Britain, the last."""
        sections = [section for section in self._sections if section.level == 1]
        for section in (*sections[:1], *sections[-1:]):
            start, end = section.span
            words = self._text[start:end].replace("\n", " ")
            for name in ("short_title", "undated_short_title"):
                if (found := cue(name, captures=True).search(words)) and found.lastindex:
                    return start + found.start(found.lastindex), start + found.end(found.lastindex)
        return None
