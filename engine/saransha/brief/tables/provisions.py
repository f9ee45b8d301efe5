"""An Act's sections, and those that it inserts into another, alike: each as subsections that can be cited."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from saransha.brief.pinpoints import pinpoint, qualifying
from saransha.brief.tables.entries import NUMBERING, has_sign, is_provision, within
from saransha.brief.tables.new_text import NewText, subsections_in
from saransha.cues import cue
from saransha.methods.common.qualifications import qualifications_of
from saransha.structure.model import Document, Section, covers
from saransha.words import ILLEGIBLE, Span

_UNITS = {"has_articles": "art.", "has_regulations": "reg."}


class Subsection(NamedTuple):
    label: str  # empty for a section that has none, and for the words before the first
    span: Span


class Provision(NamedTuple):
    """A section, a schedule, or a stretch of new text."""

    subsections: list[Subsection]
    heading: str | None
    new_text: NewText | None = None
    is_schedule: bool = False


class Provisions:
    def __init__(self, document: Document, new_text: list[NewText]) -> None:
        self.document, self.text = document, document.text
        self._new_text, self._new_spans = new_text, [new.span for new in new_text]
        self._subsections = [part for part in document.outline.sections if part.level == 2]
        self._sections = list(filter(is_provision, document.outline.sections))
        self._starts = [part.span[0] for part in self._subsections]
        self.provisos = document.outline.spans_of("proviso")
        self._notes = {note.at: note.text for note in document.reading.notes if note.kind == "marginal"}

    def with_sign_of(self, name: str) -> Iterator[Provision]:
        """In reading order. A subsection that amends is passed over for the text that it inserts."""
        for section in self._sections:
            if not has_sign(self.document, name, section.span):
                continue
            first, after = (bisect_left(self._new_spans, (edge, 0)) for edge in section.span)
            own = [part for part in self._subsections_of(section) if not within(self._new_spans, part.span)]
            heading = None if ILLEGIBLE in (section.heading or "") else section.heading
            yield Provision(own, heading, is_schedule=section.level == 0)
            for new in self._new_text[first:after]:
                if has_sign(self.document, name, new.span):
                    subsections = [Subsection(*part) for part in subsections_in(self.text, new)]
                    note = self._notes.get(new.span[0], "").strip('“"‘. ') if new.opens > new.span[0] else ""
                    yield Provision(_with_opening_words(new.opens, new.span[1], subsections), note or None, new)

    def cite(self, provision: Provision, subsections: list[Subsection], span: Span | None = None) -> str:
        """As "s. 5(1), (3)", or "s. 2 (new s. 18A(1))". A span narrows it to the paragraph that holds that."""
        labels = ", ".join(f"({part.label})" for part in subsections if part.label)
        whole = span or (subsections[0].span[0], subsections[-1].span[1])
        cited = pinpoint(self.document, whole)
        if not (new := provision.new_text):
            return cited + labels * (len(subsections) > 1)
        cited = new.in_schedule or cited
        if not new.section:
            return f"{cited} (new text)"
        is_numbered = labels or new.opens > new.span[0]
        return f"{cited} (new {'' if is_numbered else 'text of '}{_unit(new.act)} {new.section}{labels})"

    def qualifying(self, provision: Provision, spans: list[Span]) -> list[str]:
        """The pinpoints of the provisos, exceptions and defences that a quotation of it leaves out."""
        known = qualifications_of(self.document)
        left_out = {at for span in spans for at in known.left_out_of([span]) if not covers(spans, at)}
        if not provision.new_text:
            return qualifying(self.document, spans, sorted(left_out))
        # The outline knows neither where one new section ends, nor which of its subsections has a proviso.
        cited = []
        for part in provision.subsections:
            for at in (at for at in left_out if part.span[0] <= at < part.span[1]):
                if not covers(self.provisos, at):
                    cited.append(self.cite(provision, [part]))
                elif within(spans, part.span):
                    cited.append(f"{self.cite(provision, [part])}, proviso")
        return cited

    def _subsections_of(self, section: Section) -> list[Subsection]:
        start, end = section.span
        parts = self._subsections[bisect_left(self._starts, start) : bisect_left(self._starts, end)]
        return _with_opening_words(start, end, [Subsection(part.label, part.span) for part in parts])


def _with_opening_words(start: int, end: int, subsections: list[Subsection]) -> list[Subsection]:
    first = subsections[0].span[0] if subsections else end
    return [Subsection("", (start, first))] * (first - start > NUMBERING) + subsections


def _unit(act: str | None) -> str:
    return next((unit for name, unit in _UNITS.items() if act and cue(name).search(act)), "s.")
