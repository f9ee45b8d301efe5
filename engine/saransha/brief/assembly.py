"""A ranking made into a brief."""

from saransha.brief.facts import facts_of
from saransha.brief.model import Brief, Item, ScoredCandidate
from saransha.brief.pinpoints import pinpoint, qualifying
from saransha.brief.quotation import quotation
from saransha.methods.common.model import Candidate, Ranking
from saransha.structure.model import Document, covers
from saransha.words import ILLEGIBLE

_MOST_SOURCES = 4


def assemble(document: Document, ranking: Ranking, *, file: str, method: str, encoder: str) -> Brief:
    chosen = sorted((c for c in ranking.candidates if c.selected), key=lambda candidate: candidate.spans[0])
    warnings = [*document.reading.warnings, *ranking.warnings]
    warnings += [] if chosen else ["The document has no sentence that can be quoted."]
    return Brief(
        file=file,
        kind=document.kind,
        language=document.language,
        pages=len(document.reading.pages),
        method=method,
        encoder=encoder,
        scorer=ranking.scorer,
        facts=facts_of(document),
        items=[item_of(document, candidate) for candidate in chosen],
        candidates=[_scored(document, candidate) for candidate in ranking.candidates],
        warnings=warnings,
    )


def item_of(document: Document, candidate: Candidate) -> Item:
    return (_composed if candidate.composed else _quoted)(document, candidate)


def _quoted(document: Document, candidate: Candidate) -> Item:
    start, end = candidate.spans[0][0], candidate.spans[-1][1]
    return Item(
        role=candidate.role,
        text=quotation(document, candidate.spans),
        verbatim=True,
        pinpoint=pinpoint(document, (start, end)),
        page=document.reading.page_at(start),
        score=_rounded(candidate.score),
        spans=candidate.spans,
        heading=_heading(document, candidate),
        qualified_by=qualifying(document, candidate.spans, candidate.qualifications),
        ocr=any(map(document.reading.recognised_in, candidate.spans)),
    )


def _heading(document: Document, candidate: Candidate) -> str | None:
    """The marginal note, or a dissent's judge. An amendment has its Part's too, since each may amend another Act."""
    if candidate.role == "dissent":
        return next((o.judge for o in document.outline.opinions if covers([o.span], candidate.spans[0][0])), None)
    levels = (0, 1) if candidate.role == "amendment" else (1,)
    holders = document.sections_at(candidate.spans[0][0])
    headings = (part.heading for part in holders if part.level in levels and part.heading)
    return " — ".join(heading for heading in headings if ILLEGIBLE not in heading) or None


def _composed(document: Document, candidate: Candidate) -> Item:
    spans = candidate.spans[: candidate.kept_words]
    sources = list(dict.fromkeys(pinpoint(document, span) for span in sorted(spans)))
    return Item(
        role=candidate.role,
        text=(candidate.generated and candidate.composed) or " ".join(map(document.quote, spans)),
        verbatim=False,
        pinpoint=", ".join(sources[:_MOST_SOURCES]) + (" and others" if len(sources) > _MOST_SOURCES else ""),
        page=document.reading.page_at(spans[0][0]),
        score=_rounded(candidate.score),
        spans=spans,
        heading=None,
        qualified_by=[],
        ocr=any(map(document.reading.recognised_in, spans)),
    )


def _scored(document: Document, candidate: Candidate) -> ScoredCandidate:
    return ScoredCandidate(
        text=candidate.composed or quotation(document, candidate.spans),
        score=_rounded(candidate.score),
        group=candidate.group,
        parts={name: _rounded(part) for name, part in candidate.parts.items()},
        selected=candidate.selected,
        spans=candidate.spans,
        verbatim=not candidate.composed,
        page=document.reading.page_at(candidate.spans[0][0]),
    )


def _rounded(score: float) -> float:
    return round(float(score) * 1e6) / 1e6  # quicker than rounding to places, and never a negative zero
