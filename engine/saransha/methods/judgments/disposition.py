"""The court's final order, and the outcome that it amounts to."""

from bisect import bisect_left
from collections import Counter
from typing import NamedTuple

from saransha.cues import cue
from saransha.methods.common.once import once_for_each_document
from saransha.methods.judgments.lists import is_reported
from saransha.methods.judgments.rulings import Ruling, rulings_in
from saransha.reading.legibility import is_sound
from saransha.structure.model import Document, Opinion, covers
from saransha.words import Span

_CLOSING = 14  # sentences among which an order stands
_FARTHEST = 80  # sentences of consequential matters, notes or an appendix may follow it
_LEAD_UP = 5  # sentences before the chief one that may be part of the order
_MOST_SENTENCES = 3
_BARE = 4  # words of "The appeal is dismissed."
_GOVERNING = ("withdrawal", "appeal", "application", "decision", "claim", "relief", "cross", "rest", "interim")


class _Disposition(NamedTuple):
    order: list[Span]
    outcome: str | None


class _Sentence(NamedTuple):
    span: Span
    text: str
    rulings: list[Ruling]


def order_of(document: Document) -> list[Span]:
    """One to three whole sentences, in reading order, or none."""
    return _disposition(document).order


def outcome_of(document: Document) -> str | None:
    """`allowed`, `dismissed`, `partly_allowed` or `other`."""
    return _disposition(document).outcome


@once_for_each_document
def _disposition(document: Document) -> _Disposition:
    opinions = document.outline.opinions if document.kind == "judgment" else []
    if len(opinions) > 1 and (divided := _of_divided_court(document, opinions[-1])).order:
        return divided
    found = [_of(document, _closing(document, opinion)) for opinion in opinions if not opinion.dissenting]
    found = [disposition for disposition in found if disposition.order]
    votes = Counter(disposition.outcome for disposition in found if disposition.outcome).most_common(2)
    if len(votes) == 2 and votes[0][1] - votes[1][1] < 2:
        # One of them may be a dissent that does not say so.
        opposed = "dismissed" in (votes[0][0], votes[1][0])
        return _Disposition([] if opposed else found[0].order, None)
    return next((each for each in found if not votes or each.outcome == votes[0][0]), _Disposition([], None))


def _of_divided_court(document: Document, last: Opinion) -> _Disposition:
    """The order by the majority follows all the opinions, and so may follow a dissent."""
    closing = _closing(document, last)[-_CLOSING:]
    first = next((at for at, span in enumerate(closing) if cue("by_majority").search(document.quote(span))), None)
    return _of(document, [] if first is None else closing[first:])


def _closing(document: Document, opinion: Opinion) -> list[Span]:
    """The last of its own sentences, with those among and after the signatures."""
    outline, sentences = document.outline, document.sentences
    end = next((other.span[0] for other in outline.opinions if other.span[0] > opinion.span[0]), len(document.text))
    first, stop, after = (bisect_left(sentences, (offset, offset)) for offset in (*opinion.span, end))
    appended = [span for span in sentences[stop:after] if cue("bare_order").match(document.quote(span))]
    if (formula := document.text.rfind("It is so ordered.", *opinion.span)) >= 0:
        stop = bisect_left(sentences, (formula + 1, formula))  # only an appendix can follow
    own = sentences[max(first, stop - _FARTHEST) : stop]
    apart = (outline.quotations, outline.headings, outline.spans_of("signature"))
    return [span for span in own if span[1] - span[0] > 5 and not any(covers(s, span[0]) for s in apart)] + appended


def _of(document: Document, spans: list[Span]) -> _Disposition:
    """Reads back from the end to the last decisive sentence, and on through those that lead up to it."""
    read: list[_Sentence] = []
    reach, decided = len(spans), False
    for back, span in enumerate(reversed(spans)):
        if back >= reach:
            break
        text = document.quote(span)
        rulings = rulings_in(text, last=back == 0)
        if not decided and back >= _CLOSING:
            rulings = [ruling for ruling in rulings if ruling.matter in ("appeal", "application", "claim")]
        if rulings and is_reported(document, span):
            rulings = []
        if rulings and not is_sound(document.reading, span):
            # What could not be read may be "not", and an earlier ruling is then not the last word.
            if not decided and any(ruling.result for ruling in rulings):
                return _Disposition([], None)
            rulings = []
        if decided and rulings and cue("only_a_finding").search(text) and _outcome(_rulings_of(read)) == "dismissed":
            rulings = []
        if not decided and any(ruling.result for ruling in rulings):
            reach, decided = back + _LEAD_UP + 3, True
        read.append(_Sentence(span, text, rulings))
    read.reverse()
    outcome = _outcome(_rulings_of(read))
    return _Disposition(_order(read), None if _would_mislead(document, read, outcome) else outcome)


def _rulings_of(read: list[_Sentence]) -> list[Ruling]:
    return [ruling for sentence in read for ruling in sentence.rulings]


def _would_mislead(document: Document, read: list[_Sentence], outcome: str | None) -> bool:
    """On appeal the fate of the action does not say who appealed, and "dismissed" may hide a lifted death sentence."""
    results = {ruling for ruling in _rulings_of(read) if ruling.result}
    if {ruling.matter for ruling in results} == {"claim"}:
        return "appellant" in document.text[: document.outline.body[0]].lower()
    varied = any(ruling.matter == "decision" and ruling.result != "dismissed" for ruling in results)
    return outcome == "dismissed" and varied and any(cue("subject_to_variation").search(each.text) for each in read)


def _order(read: list[_Sentence]) -> list[Span]:
    """What becomes of the case, then what follows from that, then costs."""
    ruling = [at for at, sentence in enumerate(read) if sentence.rulings]
    if not ruling:
        return []
    chief = min(reversed(ruling), key=lambda at: _weight(read[at]))
    chosen, said = [read[chief]], set(read[chief].rulings)
    results = {each.result for each in said}
    near = (at for at in ruling if at >= chief - _LEAD_UP)
    for at in sorted(near, key=lambda at: (not any(each.result for each in read[at].rulings), abs(at - chief))):
        rulings = read[at].rulings
        repeated = (
            len(read[at].text.split()) <= _BARE and rulings[0].result in results and rulings[0].matter != "decision"
        )
        ancillary = all(each.matter == "ancillary" for each in rulings)
        new = not said.issuperset(rulings) or _issues_another_writ(read[at], chosen)
        if len(chosen) < _MOST_SENTENCES and new and not (repeated or ancillary):
            chosen.append(read[at])
            said.update(rulings)
    if len(chosen) < _MOST_SENTENCES and not any(cue("as_to_costs").search(each.text) for each in chosen):
        after = (sentence for sentence in read if sentence.span > min(chosen).span)
        chosen += [s for s in after if cue("as_to_costs").search(s.text) and cue("costs_order").search(s.text)][:1]
    return sorted(sentence.span for sentence in chosen)


def _issues_another_writ(sentence: _Sentence, chosen: list[_Sentence]) -> bool:
    quoted = " ".join(each.text for each in chosen).lower()
    writs = cue("writ").findall(sentence.text.lower()) if Ruling("relief", "allowed") in sentence.rulings else []
    return any(writ not in quoted for writ in writs)


def _weight(sentence: _Sentence) -> tuple[int, bool]:
    """Least for a sentence that decides the case itself, and says more than the bare formula."""
    return min(map(_rank, sentence.rulings)), len(sentence.text.split()) <= _BARE


def _rank(ruling: Ruling) -> int:
    if not ruling.result:
        return 4 if ruling.matter == "ancillary" else 3
    return {"appeal": 0, "application": 0, "rest": 2, "interim": 2}.get(ruling.matter, 1)


def _outcome(rulings: list[Ruling]) -> str | None:
    outcome = _of_chief_matter(rulings)
    return "partly_allowed" if outcome == "allowed" and Ruling("rest", "dismissed") in rulings else outcome


def _of_chief_matter(rulings: list[Ruling]) -> str | None:
    """What becomes of the appeal governs: one that is allowed may end with the action dismissed."""
    results: dict[str, list[str]] = {}
    for ruling in rulings:
        if ruling.result:
            results.setdefault(ruling.matter, []).append(ruling.result)
    below = results.get("decision", [])
    if "appeal" not in results and "allowed" in below:
        if "partly_allowed" in below or below[0] == "dismissed":
            return "partly_allowed"  # as where a conviction stands and the sentence is set aside
        own = set(results.get("application", ["allowed"]))
        return "partly_allowed" if "partly_allowed" in own else "allowed" if own == {"allowed"} else None
    matter = next((m for m in _GOVERNING if m in results), None)
    found = set(results.get(matter or "", []))
    if "partly_allowed" in found or (matter == "relief" and found >= {"allowed", "dismissed"}):
        return "partly_allowed"
    found = found - {"other"} or found
    return found.pop() if len(found) == 1 else None
