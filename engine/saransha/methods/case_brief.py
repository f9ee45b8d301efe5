"""The default brief of a judgment: the question, the order, any dissent, and what a headnote would most likely say."""

import numpy as np
from numpy.typing import NDArray

from saransha.encoders import Encoder
from saransha.methods import hiporank
from saransha.methods.disposition import order_of
from saransha.methods.model import Candidate, Ranking
from saransha.methods.ngrams import ngrams_of
from saransha.methods.ranker.features import Features, Setting, setting_of
from saransha.methods.ranker.model import ranker_in
from saransha.methods.ranker.selection import Selection
from saransha.methods.roles import issues_of, role_probabilities, roles_of
from saransha.methods.scoring import DEFAULT_WORDS, OVERRUN
from saransha.methods.standalone import flaw_of, passages_of
from saransha.options import Options
from saransha.structure.model import Document, covers
from saransha.words import Span, count_words

Mask = NDArray[np.bool_]

# Shares of the learned score. Headnotes alone would give counsel as much room as the court.
_ROLE_WORTH = {"holding": 0.25, "reasoning": 0.05, "argument": -0.2}
# Shares of the length.
_MOST_FOR_ISSUES, _MOST_FOR_DISSENTS = 0.4, 0.14
_LONGEST_ISSUES, _LONGEST_DISSENTS = 130, 70  # words


def summarise(document: Document, options: Options, encoder: Encoder) -> Ranking:
    limit = options.words or DEFAULT_WORDS
    order = order_of(document) if document.kind == "judgment" else []
    passages = passages_of(document, document.outline.body, order)
    # The ranker and the roles were learned from English.
    if document.language != "en" or not passages:
        return hiporank.summarise(document, Options(words=limit, keep_header=not passages), encoder)
    texts = [document.quote(passage) for passage in passages]
    lengths = list(map(count_words, texts))
    setting, ranker = setting_for(document, passages, encoder), ranker_in(options.ranker)
    roles = roles_of(document, passages, texts, setting.ngrams)
    features = Features(setting, ranker.lexicon)
    punctuated = 2 * sum(text[-1] == "." for text in texts) > len(texts)
    worth = np.array([_ROLE_WORTH.get(role or "", 0) for role in roles])
    flaws = np.array([flaw_of(*passage, punctuated=punctuated) for passage in zip(texts, lengths, strict=True)])
    selection = Selection(ranker.chances(features), features.kinds, features.sentences, lengths, worth - flaws)

    own = _own_words(document, passages, roles, order)
    selection.take(at for at, passage in enumerate(passages) if passage in order)
    selection.take(_issues(document, passages, roles, own, lengths, min(_LONGEST_ISSUES, _MOST_FOR_ISSUES * limit)))
    dissents = _dissents(document, passages, selection, min(_LONGEST_DISSENTS, _MOST_FOR_DISSENTS * limit))
    selection.take(_holding(selection, roles, own, lengths, limit))
    selection.fill(own, limit, OVERRUN)

    parts = {
        "within": setting.graph.within,
        "across": setting.graph.across,
        "learned": selection.learned,
        "role": selection.learned * worth,
        "form": -selection.learned * flaws,
        "penalty": selection.penalty,
    }
    columns, chosen = {name: part.tolist() for name, part in parts.items()}, set(selection.chosen)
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
    return Ranking(candidates, str(options.ranker or "builtin"))


def setting_for(document: Document, passages: list[Span], encoder: Encoder) -> Setting:
    texts = [document.quote(passage) for passage in passages]
    ngrams = ngrams_of(texts)
    return setting_of(document, passages, ngrams, encoder.encode(texts, "en"), role_probabilities(ngrams))


def _own_words(document: Document, passages: list[Span], roles: list[str | None], order: list[Span]) -> Mask:
    """The leading opinion, without what it quotes from others: out of context that would read as the court's."""
    opinions = [opinion.span for opinion in document.outline.opinions if not opinion.dissenting]
    longest = max((end - start for start, end in opinions), default=0)
    first, last = next((span for span in opinions if span[1] - span[0] >= longest / 3), document.outline.body)
    quotations = document.outline.quotations
    own = np.array(
        [
            passage in order or (first <= passage[0] < last and (role == "issue" or not covers(quotations, passage[0])))
            for passage, role in zip(passages, roles, strict=True)
        ]
    )
    return own if own.any() else np.array([role != "dissent" for role in roles])


def _issues(
    document: Document, passages: list[Span], roles: list[str | None], own: Mask, lengths: list[int], room: float
) -> list[int]:
    """The first is taken however long it is."""
    taken: list[int] = []
    for at in issues_of(document, passages, [role if ours else None for role, ours in zip(roles, own, strict=True)]):
        if not taken or lengths[at] <= room:
            taken.append(at)
            room -= lengths[at]
    return taken


def _holding(selection: Selection, roles: list[str | None], own: Mask, lengths: list[int], limit: int) -> list[int]:
    """The best one that there is room for."""
    room = limit - selection.words + OVERRUN
    held = [at for at, role in enumerate(roles) if role == "holding" and own[at] and (lengths[at] <= room or not selection.chosen)]
    return sorted(held, key=lambda at: -selection.scores[at])[:1]


def _dissents(document: Document, passages: list[Span], selection: Selection, room: float) -> Mask:
    """Take at least a passage from each dissent, and give all that could have been taken."""
    starts = np.array([start for start, _ in passages])
    unquoted = np.array([not covers(document.outline.quotations, start) for start in starts.tolist()])
    opinions = [opinion.span for opinion in document.outline.opinions if opinion.dissenting]
    everything = np.zeros(len(passages), dtype=bool)
    for first, last in opinions:
        among = unquoted & (first <= starts) & (starts < last)
        before = selection.words
        selection.fill(among, before + room / len(opinions), OVERRUN / 2)
        if selection.words == before:
            selection.fill(among, before + 1, np.inf)
        everything |= among
    return everything
