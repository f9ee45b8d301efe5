"""A Bill's official Statement of Legal Effect, clause by clause."""

from saransha.brief.model import Entry
from saransha.brief.pinpoints import pinpoint
from saransha.brief.tables.entries import entry, lines
from saransha.cues import cue
from saransha.structure.legislation.punctuation import ends_sentence
from saransha.structure.model import Document
from saransha.words import Span


def legal_effect_of(document: Document) -> list[Entry]:
    text = document.text
    paragraphs: list[tuple[Span, str]] = []
    for statement in document.outline.spans_of("statement of legal effect"):
        for start, end in lines(text, statement):
            if heading := cue("statement_of_legal_effect").match(text, start, end):
                if not (first := cue("explained_clause", captures=True).search(text, heading.start(), end)):
                    continue
                start = first.start()
            clause = cue("explained_clause", captures=True).match(text, start, end)
            if clause or not paragraphs or (not paragraphs[-1][1] and ends_sentence(text[slice(*paragraphs[-1][0])])):
                paragraphs.append(((start, end), f", cl. {clause[clause.lastindex or 0]}" if clause else ""))
            else:
                (opening, _), label = paragraphs.pop()
                paragraphs.append(((opening, end), label))
    return [entry(document, [span], pinpoint(document, span) + label) for span, label in paragraphs]
