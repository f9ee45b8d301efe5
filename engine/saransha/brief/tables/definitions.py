"""The table of defined terms."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Literal, NamedTuple

from saransha.brief.model import Definition
from saransha.brief.tables.entries import entry, has_sign, lines, opening
from saransha.brief.tables.provisions import Provision, Provisions, Subsection
from saransha.cues import cue
from saransha.structure.legislation.labels import Label, Series, label_at
from saransha.structure.legislation.punctuation import ends_sentence, introduces
from saransha.structure.model import Document
from saransha.words import Span

# Printers turn the marks the wrong way, double them and mix their kinds. In India's fonts they come out as ― and ‖.
_OPENS = r"(?:[“\"‘―]|``|\'\'|(?<![^\s(])[”'’])[“\"‘'’ ]{0,3}"
_CLOSES = r" ?(?:[”\"‖]|“(?=[ ,;]|යන)|[’'‘]{1,2}(?![a-z]))[”’]?"
_TERM = re.compile(rf"{_OPENS}(\w(?:[^“”\"‘’'‖:\n]|[’'](?=[a-z]|(?<=s.) \w)){{0,200}}?){_CLOSES}")
_AND = re.compile(r"[ ,]*(?:(?:and|or|සහ|හෝ|හා) )?(?:the (?:term|expression|word) )?")
_BEFORE_TERM = re.compile(
    r"[“\"‘`\[⁰¹²³⁴⁵⁶⁷⁸⁹ ]*(?:\(\w{1,5}\) ?)*(?:(?:an?|the)(?: terms?| expressions?| words?)? )?", re.I
)
_RUNS_ON = re.compile(r"(?:[;.]|; (?:and|සහ)|\)) $")
_CLOSED = re.compile(r"[;.][ ”\"’';.\]]*(?:and|or|සහ|හෝ)?,?$")
_LONGEST_QUALIFIER = 300
_LONGEST_LEAD = 400
_MOST_NESTED = 20
_MOST_TERMS = 30  # that share one quotation
_HEADING = 30  # characters of "Explanation 3" and the like


class _Head(NamedTuple):
    """The start of a definition."""

    start: int
    term_start: int
    terms: list[str]
    # How it is labelled, if at all. None if it has words of its own before the term, such as "In this section".
    style: Series | Literal["unlabelled"] | None


def definitions_of(provisions: Provisions) -> list[Definition]:
    return [
        row
        for provision in provisions.with_sign_of("definition")
        for subsection in provision.subsections
        for row in _rows(provisions, provision, subsection)
    ]


def _rows(provisions: Provisions, provision: Provision, subsection: Subsection) -> Iterator[Definition]:
    document, text = provisions.document, provisions.text
    if not has_sign(document, "definition", subsection.span):
        return
    opens, limit = opening(document, subsection.span[0]), subsection.span[1]
    heads = list(_heads(document, (opens, limit)))
    leads: dict[str | None, list[Span]] = {}  # by style, from the outermost list inwards
    reached = 0
    for at, head in enumerate(heads):
        lead = leads.setdefault(head.style, []) if head.style else []
        if head.style and (own := _lead(provisions, provision, opens, head.start)):
            # Words that lead into a definition within another do not govern those that follow it.
            nested = lead and cue("within_a_definition").search(text, *own[0])
            lead, leads[head.style] = own, lead if nested else own
        elif not head.style and head.start >= reached and "unlabelled" not in leads:
            leads["unlabelled"] = [(head.start, head.term_start)]
        styles = list(leads)[: list(leads).index(head.style) + 1] if head.style else list(leads)
        following = next((other.start for other in heads[at + 1 : at + _MOST_NESTED] if other.style in styles), limit)
        span = head.start, _end(provisions, head.start, following)
        reached = max(reached, span[1])
        # The outline takes the paragraphs of a definition for the section's own.
        labelled = len(leads) == 1 and any(part.span[0] == head.start for part in document.sections_at(head.start))
        row = entry(
            document,
            [*lead, span],
            provisions.cite(provision, [subsection], span if labelled or provision.is_schedule else None),
        )
        row["page"] = document.reading.page_at(head.start)
        yield from (Definition(**row, term=term) for term in head.terms)


def _heads(document: Document, span: Span) -> Iterator[_Head]:
    text = document.text
    unmarked = cue("has_unmarked_terms", document.script).search(text, *span) is not None
    for start, end in lines(text, span):
        found = list(_marked_terms(text, start, end))
        if not found and unmarked and has_sign(document, "definition", (start, end)):
            terms = cue("unmarked_term", captures=True).finditer(text, start, end)
            found = [(term.start(), [term[term.lastindex or 0]]) for term in terms]
        # Each of these rows quotes the whole paragraph.
        midway = count()
        for at, names in found:
            if _opens_line(text, start, at):
                label = label_at(text, start + (text[start] in "“["), [])
                yield _Head(start, at, names, _style(label[0]) if label else "unlabelled")
            elif _RUNS_ON.search(text, max(start, at - 8), at):
                yield _Head(at, at, names, "unlabelled")
            elif next(midway) < _MOST_TERMS:
                yield _Head(start, at, names, None)


def _style(label: Label) -> Series:
    """Out of its list, (i) or (v) may be a letter."""
    return "letter" if label.series == "roman" else label.series


def _opens_line(text: str, start: int, at: int) -> bool:
    return _BEFORE_TERM.fullmatch(text, start, at) is not None


def _marked_terms(text: str, start: int, end: int) -> Iterator[tuple[int, list[str]]]:
    """Each term, or run of terms, that a defining verb follows."""
    reached, verb = start, start
    while term := _TERM.search(text, reached, end):
        at, terms = term.start(), []
        while term:
            terms.append(term[1].strip(" ,"))
            reached = term.end()
            gap = _AND.match(text, reached, end)
            term = _TERM.match(text, gap.end(), end) if gap else None
        if at < verb and text.endswith((" a ", " an "), start, at):
            continue  # it only qualifies the term before it
        if _is_defined(text, reached, end, opens_line=_opens_line(text, start, at)):
            yield at, terms[:_MOST_TERMS]
            defining = cue("defines_later").search(text, reached, min(end, reached + _LONGEST_QUALIFIER))
            verb = defining.start() if defining else reached
        elif len(terms) == 1:
            reached = max(at + 1, reached - 2)  # its closing mark may be another's opening one


def _is_defined(text: str, at: int, end: int, *, opens_line: bool) -> bool:
    if cue("defines").match(text, at, end):
        return True
    leads_on = introduces(text[max(at, end - 8) : end])
    if not (opens_line or (leads_on and end - at < 4) or cue("qualifies_term").match(text, at, end)):
        return False
    # The verb may be in the paragraphs below.
    reach = at + _LONGEST_QUALIFIER if leads_on else min(end, at + _LONGEST_QUALIFIER)
    return cue("defines_later").search(text, at, reach) is not None


def _end(provisions: Provisions, start: int, limit: int) -> int:
    """It takes in its own paragraphs, the words that close them, and its provisos."""
    text = provisions.text
    own = [part.span[1] for part in provisions.document.sections_at(start) if part.span[0] == start and part.level > 2]
    end, listing = start, False
    for first, last in lines(text, (start, min([limit, *own[:1]]))):
        if end > start:
            above, label = text[max(start, end - 12) : end], label_at(text, first, [])
            listing = listing or bool(label and label[0].is_first)
            goes_on = listing and (label or cue("closes_definition").match(text, first, last))
            qualifies = cue("proviso").match(text, first) or (
                last - first > _HEADING and cue("explanation").match(text, first)
            )
            if _CLOSED.search(above) and not qualifies and not (goes_on and not (ends_sentence(above) and not label)):
                break
        end = last
    return end


def _lead(provisions: Provisions, provision: Provision, opens: int, start: int) -> list[Span]:
    """The words that lead into a list of definitions, and say where they apply."""
    text = provisions.text
    if start <= opens:
        # Each definition may be numbered as a subsection is.
        if (first := provision.subsections[0]).label:
            return []
        opens, start = opening(provisions.document, first.span[0]), first.span[1]
        if not opens < start <= opens + _LONGEST_LEAD:
            return []
    line = max(opens, text.rfind("\n", max(opens, start - _LONGEST_LEAD), start - 1) + 1)
    words = text[line:start].rstrip() if start - line <= _LONGEST_LEAD else ""
    leads = introduces(words) or (line == opens and not words.endswith(";"))
    return [(line, start)] if words and leads and not cue("defines_later").search(words) else []
