"""The default brief of a judgment: the question, the order, any dissent, and what a headnote would most likely say."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from saransha.cues import cue
from saransha.encoders import Encoder
from saransha.methods.common.model import Candidate, Ranking
from saransha.methods.common.scoring import DEFAULT_WORDS, OVERRUN
from saransha.methods.judgments.disposition import order_of
from saransha.methods.judgments.essentials import Essentials, Passage
from saransha.methods.judgments.ngrams import ngrams_of
from saransha.methods.judgments.ranker.features import Features, Setting, setting_of
from saransha.methods.judgments.ranker.files import ranker_in
from saransha.methods.judgments.ranker.model import Ranker
from saransha.methods.judgments.ranker.selection import Selection
from saransha.methods.judgments.role_cues import Cues
from saransha.methods.judgments.roles import concludes, role_probabilities, roles_of
from saransha.methods.judgments.standalone import announces_quotation, flaw_of, leaning_of, passages_of
from saransha.methods.judgments.terms import fit_to_quote, terms_of
from saransha.options import Options
from saransha.structure.model import Document, covers
from saransha.words import Span, count_words

Mask = NDArray[np.bool_]

# Shares of the learned score. Headnotes alone would give counsel as much room as the court.
_ROLE_WORTH = {"holding": 0.25, "reasoning": 0.05, "argument": -0.2}
_CONCLUSION_WORTH = 0.2
_DISSENT_WORTH = {"dissent": 1.0, "order": 1.0, "holding": 0.7, "court_opines": 0.4, "party_speaks": -0.7}
_MOST_FOR_THE_ORDER, _MOST_FOR_DISSENTS = 0.4, 0.14  # of the length
_LONGEST_DISSENTS, _LAST_OVERRUN = 70, 12  # words
_ESSENTIAL = ("issue", "holding", "order")
_CLOSING = 4  # passages


def summarise(document: Document, options: Options, encoder: Encoder) -> Ranking:
    limit = options.words or DEFAULT_WORDS
    order = order_of(document)
    terms = terms_of(document, order)
    passages = passages_of(document, document.outline.body, [*order, *fit_to_quote(document, terms)])
    # The ranker and the roles were learned from English.
    if document.language != "en" or not passages:
        from saransha.methods import hiporank

        return hiporank.summarise(document, Options(words=limit, keep_header=not passages), encoder)
    texts = [document.quote(passage) for passage in passages]
    lengths = list(map(count_words, texts))
    setting = setting_for(document, passages, encoder)
    ranker, scorer, warnings = _ranker_for(options.ranker, encoder)
    reporter = ranker.reporter_for(setting.ngrams)
    cues = Cues(texts, setting.ngrams)
    operative = [passage for passage in passages if passage in order or covers(terms, passage[0])]
    roles = roles_of(document, passages, texts, cues, setting.roles, operative)
    features = Features(setting, reporter.lexicon)
    punctuated = 2 * sum(text[-1] == "." for text in texts) > len(texts)
    worth = np.array([_worth(role, cues, at) for at, role in enumerate(roles)])
    flaws = np.array([flaw_of(*passage, punctuated=punctuated) for passage in zip(texts, lengths, strict=True)])
    leaning = np.array([leaning_of(*passage) for passage in zip(texts, lengths, strict=True)])
    selection = Selection(reporter.model.chances(features), features.pairs, lengths, worth - flaws, leaning)

    whole = np.array([_stands_alone(document, role, cues, at) for at, role in enumerate(roles)])
    own = _own_words(document, passages, roles, operative, whole)
    ours = np.flatnonzero(own).tolist()
    essentials = Essentials(document, {at: Passage(passages[at], texts[at], roles[at], lengths[at]) for at in ours})
    selection.take(at for at, passage in enumerate(passages) if passage in order)
    for_terms = _MOST_FOR_THE_ORDER * limit - selection.words
    questions, other_questions = essentials.questions(limit)
    selection.take(questions)
    dissents = _dissents(document, passages, whole, selection, min(_LONGEST_DISSENTS, _MOST_FOR_DISSENTS * limit))
    room = min(limit, selection.words + for_terms)
    for term in (at for at in ours if covers(terms, passages[at][0])):
        selection.take_best([term], room)
    selection.take_best(essentials.holdings(), limit + OVERRUN)
    selection.take_best(essentials.openings(limit), limit)
    selection.take_best(essentials.decision_below(limit), limit + _LAST_OVERRUN)
    for question in other_questions:  # a reader takes some of a numbered list for the whole of it
        selection.take_best([question], limit + _LAST_OVERRUN)
    selection.fill(own, limit, _LAST_OVERRUN)

    parts = {
        "within": setting.graph.within,
        "across": setting.graph.across,
        "learned": selection.learned,
        "role": selection.learned * worth,
        "form": selection.scores - selection.learned * (1 + worth),
        "penalty": selection.penalty,
    }
    columns, chosen = {name: part.tolist() for name, part in parts.items()}, set(selection.chosen)
    if not chosen.issuperset(other_questions):
        warnings.append("Not every question of law is quoted. A longer brief has room for more.")
    quoted = [passages[at] for at in sorted(chosen)]
    if not all(covers(quoted, start) for start, _ in terms):
        warnings.append("Not every term of the order is quoted. Read the order in full.")
    candidates = [
        Candidate(
            [passages[at]],
            selection.scores[at],
            int(setting.graph.section_of[at]),
            {name: column[at] for name, column in columns.items()},
            selected=at in chosen,
            role=roles[at],
        )
        for at in np.flatnonzero(own | dissents).tolist()
    ]
    return Ranking(candidates, scorer, warnings)


def _ranker_for(path: Path | None, encoder: Encoder) -> tuple[Ranker, str, list[str]]:
    """One encoder's vectors mean nothing to a ranker that learned another's."""
    if (ranker := ranker_in(path)).fits(encoder):
        return ranker, str(path or "builtin"), []
    warning = f"Your ranker needs the encoder {ranker.encoder}, not {encoder.name}, so the built-in ranker was used."
    return ranker_in(None), "builtin", [warning]


def _stands_alone(document: Document, role: str | None, cues: Cues, at: int) -> bool:
    """Out of its place, "The Court held" from the account of another case would read as this one's result."""
    if role is None and document.kind == "judgment" and (cues.find("was_held", at) or cues.find("below_speaks", at)):
        return False
    return role in _ESSENTIAL or not announces_quotation(cues.texts[at])


def _worth(role: str | None, cues: Cues, at: int) -> float:
    """From a dissent, what is wanted is that the judge disagrees, why, and what the order should have been."""
    if role != "dissent":
        return (
            _CONCLUSION_WORTH if role == "reasoning" and concludes(cues.texts[at]) else _ROLE_WORTH.get(role or "", 0)
        )
    return sum(worth for name, worth in _DISSENT_WORTH.items() if cues.find(name, at))


def setting_for(document: Document, passages: list[Span], encoder: Encoder) -> Setting:
    texts = [document.quote(passage) for passage in passages]
    ngrams = ngrams_of(texts)
    return setting_of(document, passages, ngrams, encoder.encode(texts, "en"), role_probabilities(ngrams))


def _own_words(
    document: Document, passages: list[Span], roles: list[str | None], order: list[Span], whole: Mask
) -> Mask:
    """The leading opinion, without what it quotes from others: out of context that would read as the court's."""
    opinions = [opinion.span for opinion in document.outline.opinions if not opinion.dissenting]
    longest = max((end - start for start, end in opinions), default=0)
    first, last = next((span for span in opinions if span[1] - span[0] >= longest / 3), document.outline.body)
    quotations = document.outline.quotations
    own = whole & np.array(
        [
            passage in order or (first <= passage[0] < last and (role == "issue" or not covers(quotations, passage[0])))
            for passage, role in zip(passages, roles, strict=True)
        ]
    )
    return own if own.any() else np.array([role != "dissent" for role in roles])


def _dissents(document: Document, passages: list[Span], whole: Mask, selection: Selection, room: float) -> Mask:
    """Take the order that each dissent would make, and its best passages. Gives all that could have been taken."""
    starts = np.array([start for start, _ in passages])
    unquoted = whole & np.array([not covers(document.outline.quotations, start) for start in starts.tolist()])
    opinions = [opinion.span for opinion in document.outline.opinions if opinion.dissenting]
    everything = np.zeros(len(passages), dtype=bool)
    for first, last in opinions:
        among = unquoted & (first <= starts) & (starts < last)
        before = selection.words
        closing = np.flatnonzero(among)[-_CLOSING:].tolist()
        selection.take([at for at in closing if cue("order").search(document.quote(passages[at]))][-1:])
        selection.fill(among, before + room / len(opinions), OVERRUN / 2)
        if selection.words == before and among.any():
            selection.take([int(np.argmax(np.where(among, selection.scores, -np.inf)))])
        everything |= among
    return everything
