"""The default brief of a judgment, or of any prose: whole sentences, by centrality and by what they do."""

import re
from bisect import bisect_right

import numpy as np

from saransha.cues import cue
from saransha.encoders import Encoder
from saransha.methods.centrality import centrality, choose, sizes_between
from saransha.methods.model import Candidate, Ranking
from saransha.methods.passages import quotable
from saransha.methods.roles import roles_of
from saransha.methods.scoring import DEFAULT_WORDS, OVERRUN, PENALTY_WEIGHT, scaled, typicality
from saransha.options import Options
from saransha.structure.model import Document, covers
from saransha.words import Span, count_words

_WORTH = {"order": 0.6, "issue": 0.5, "holding": 0.45, "reasoning": 0.25, "history": 0.15, "argument": -0.25}
_COMPLETE = re.compile(r"([.?!][”’\"')\]⁰¹²³⁴⁵⁶⁷⁸⁹]*|Yes|No)$")
_PLAIN_WORD = re.compile(r" [^\W\dA-Z]")
_SHORT, _LONG = 10, 70
_ESSENTIAL = ("order", "holding", "issue")
_LONGEST_ISSUES = 0.4  # of the brief


def summarise(document: Document, options: Options, encoder: Encoder) -> Ranking:
    sentences = _own_words(document) or quotable(document, (0, len(document.text)))
    if not sentences:
        return Ranking([])
    texts = [document.quote(sentence) for sentence in sentences]
    lengths = list(map(count_words, texts))
    roles = roles_of(document, sentences, texts)
    vectors = encoder.encode(texts, document.language)
    graph = centrality(
        vectors, sizes_between([paragraph.span[0] for paragraph in document.reading.paragraphs], sentences)
    )
    parts = {
        "centrality": 0.3 * scaled(graph.total),
        "typicality": 0.7 * typicality(vectors),
        "role": np.array([_WORTH.get(role or "", 0) for role in roles]),
        "form": np.array([_form(*sentence) for sentence in zip(texts, lengths, roles, strict=True)]),
    }
    # A judgment opens by saying what the case is.
    parts["role"][0] += 0.5
    scores = np.sum(list(parts.values()), axis=0)
    limit = options.words or DEFAULT_WORDS
    first = _essentials(roles, lengths, limit)
    chosen, penalty = choose(scores, lengths, graph, limit, first=first, penalty_weight=PENALTY_WEIGHT, overrun=OVERRUN)
    columns, picked = {name: part.tolist() for name, part in (parts | {"penalty": penalty}).items()}, set(chosen)
    candidates = [
        Candidate(
            [sentence],
            scores[at],
            int(graph.section_of[at]),
            {name: column[at] for name, column in columns.items()},
            selected=at in picked,
            role=roles[at],
        )
        for at, sentence in enumerate(sentences)
    ]
    return Ranking(candidates, "builtin")


def _own_words(document: Document) -> list[Span]:
    """The leading opinion, without what it quotes from others: out of context that would read as the court's."""
    opinions = [opinion.span for opinion in document.outline.opinions if not opinion.dissenting]
    longest = max((end - start for start, end in opinions), default=0)
    leading = next((span for span in opinions if span[1] - span[0] >= longest / 3), document.outline.body)
    sentences = [
        (start, end)
        for start, end in quotable(document, leading)
        if not covers(document.outline.quotations, start) or document.text[end - 1] == "?"
    ]
    return [_with_answer(document, span) if document.text[span[1] - 1] == "?" else span for span in sentences]


def _with_answer(document: Document, question: Span) -> Span:
    """A bare "Yes" or "No" goes with the question that it answers."""
    at = bisect_right(document.sentences, question)
    if at < len(document.sentences) and cue("answer").match(document.quote(answer := document.sentences[at])):
        return question[0], answer[1]
    return question


def _form(text: str, length: int, role: str | None) -> float:
    """What a sentence loses for not standing well alone."""
    loss = 0.04 * max(0, _SHORT - length) + 0.006 * max(0, length - _LONG)
    if text.endswith("?") and not role:  # somebody's question, but not known to be the court's
        loss += 1
    if not _COMPLETE.search(text[-6:]) or text[0].islower() or text.count("“") != text.count("”"):
        loss += 0.8
    if len(_PLAIN_WORD.findall(text)) < 0.35 * length:  # little more than a citation
        loss += 0.6
    if cue("dependent").match(text):
        loss += 0.3
    return -loss


def _essentials(roles: list[str | None], lengths: list[int], limit: int) -> list[int]:
    """The order, or failing that the last holding, and the questions, which no brief should be without."""
    orders, holdings, issues = ([at for at, own in enumerate(roles) if own == role] for role in _ESSENTIAL)
    essentials: list[int] = []
    room = _LONGEST_ISSUES * limit
    for at in [*(orders[-3:] or holdings[-1:]), *issues]:
        if lengths[at] <= room or not essentials:
            essentials.append(at)
            room -= lengths[at] * (roles[at] == "issue" or len(essentials) > 1)
    return essentials
