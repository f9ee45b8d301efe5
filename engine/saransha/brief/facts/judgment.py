"""The facts of a judgment put together."""

from saransha.brief.authorities import authorities_of
from saransha.brief.facts.bench import dissenters_of, judges_of
from saransha.brief.facts.caption import caption_of
from saransha.brief.facts.courts import court_of, neutral_citation_of
from saransha.brief.facts.dates import date_of
from saransha.brief.facts.numbers import case_number_of
from saransha.brief.facts.parties import title_of
from saransha.brief.model import Facts
from saransha.cues import cue
from saransha.methods.judgments.disposition import outcome_of
from saransha.structure.model import Document

_CLOSING = 400  # characters


def facts_of_judgment(document: Document) -> Facts:
    caption = caption_of(document)
    citation = neutral_citation_of(caption)
    court = court_of(caption, citation)
    judges, outcome = judges_of(document, caption), outcome_of(document)
    dissenters = dissenters_of(document, judges)
    divided = bool(dissenters) or any(opinion.dissenting for opinion in document.outline.opinions)
    divided = divided or cue("dissent_noted").search(document.text[-_CLOSING:]) is not None
    # A copy that stops short of the order may have lost a dissent too.
    whole = outcome is not None or len(judges) == 1 or bool(document.outline.spans_of("signature"))
    return {
        "title": title_of(document, court),
        "court": court.name if court else None,
        "case_number": case_number_of(document, caption, court),
        "citation": citation,
        "date": date_of(document, caption, court),
        "judges": judges or None,
        "outcome": outcome,
        "has_dissent": divided if divided or whole else None,
        "dissenting": dissenters or None,
        "authorities": authorities_of(document) or None,
    }
