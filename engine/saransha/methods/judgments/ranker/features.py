"""What the ranker knows of each sentence, and of each pair of neighbouring words in it."""

import re
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from saransha.encoders import Vectors, unit
from saransha.methods.common.scoring import typicality
from saransha.methods.judgments.ngrams import Indices, Ngrams, Terms
from saransha.methods.sections.centrality import Centrality, Scores, centrality, sizes_between
from saransha.structure.model import Document, covers
from saransha.words import Span

Matrix = NDArray[np.float32]

WEIGHT_CELLS, HABIT_CELLS = 1 << 18, 1 << 20
_CAPITAL, _FIGURE = re.compile(" [A-Z]"), re.compile(" [0-9]")
_SECTION = 6  # sentences at most
_REACHES = np.array([[1], [4], [15]])  # sentences


class Lexicon(NamedTuple):
    """What training taught about words, by their hashes."""

    # Of two linear models: how much of a sentence's wording a headnote has, and how much of it is copied in phrases.
    weights: NDArray[np.floating]
    # In how many judgments a stem or a pair was seen and how often the headnote then had it, both from 0 to 255.
    habits: NDArray[np.uint8]


class Setting(NamedTuple):
    """The sentences of one judgment, with all that is known of them before any learning."""

    ngrams: Ngrams
    vectors: Vectors  # at length 1
    graph: Centrality
    roles: Matrix  # how likely each is, for each sentence
    columns: Matrix  # a row for each sentence


def setting_of(document: Document, sentences: list[Span], ngrams: Ngrams, vectors: Vectors, roles: Matrix) -> Setting:
    starts, count = np.array([start for start, _ in sentences]), len(sentences)
    headings = [start for start, _ in document.outline.headings]
    # Not paragraphs, which the training texts have lost.
    parts = sizes_between(headings, sentences)
    graph = centrality(vectors, [min(_SECTION, size - at) for size in parts for at in range(0, size, _SECTION)])
    opinions = np.array([opinion.span for opinion in document.outline.opinions] or [document.outline.body])
    opinion = opinions[np.maximum(0, np.searchsorted(opinions[:, 0], starts, side="right") - 1)]
    sizes = opinion[:, 1] - opinion[:, 0]
    order, lengths = np.arange(count), np.bincount(ngrams.stems.sentences, minlength=count)
    since_heading = np.concatenate([np.arange(size) for size in parts])
    columns = [
        order / count,
        *np.log1p([order, order[::-1], np.full(count, count), lengths, since_heading, np.repeat(parts, parts)]),
        np.clip((starts - opinion[:, 0]) / sizes, 0, 1),
        sizes / (opinions[:, 1] - opinions[:, 0]).sum(),
        opinion[:, 0] == opinions[0, 0],
        np.log1p(np.maximum(0, opinion[:, 1] - starts) / 200),
        *map(_standard, (graph.within, graph.across, typicality(vectors))),
    ]
    looks = np.array([_looks(document, sentence) for sentence in sentences])
    before = np.roll(looks[:, :2], 1, axis=0)
    table = np.column_stack([*columns, roles, looks, before]).astype(np.float32)
    return Setting(ngrams, unit(vectors), graph, roles, table)


def _looks(document: Document, sentence: Span) -> list[float]:
    """What stems do not show, and what tells a statute's words, a citation or a fragment from the court's prose."""
    text = document.quote(sentence)
    count = text.count(" ") + 1
    signs = [len(_CAPITAL.findall(text)), len(_FIGURE.findall(text)), text.count(","), text.count("("), len(text) / 6]
    marks = [text[0].islower(), '"' in text or "“" in text, ";" in text]
    return [text[-1] == ".", covers(document.outline.quotations, sentence[0]), *marks, *(n / count for n in signs)]


def terms_of(ngrams: Ngrams) -> list[tuple[Indices, Indices, NDArray[np.float64]]]:
    """For each linear model, the sentence, cell and value of each term.

    The second knows which words open the sentence, and the words of the sentences on either side.
    """
    stems, pairs = ngrams.stems, ngrams.pairs
    spread = 1 / np.sqrt(np.maximum(1, np.bincount(stems.sentences, minlength=ngrams.count)))
    own = [(terms.sentences, terms.hashes, 0.7 * spread[terms.sentences]) for terms in (stems, pairs)]
    others = []
    for salt, terms in enumerate((stems, pairs), 1):
        opening = np.append(np.full(2 + salt, -1), terms.sentences)[: len(terms.sentences)] != terms.sentences
        others.append((terms.sentences[opening], 7 * terms.hashes[opening] + salt, np.full(opening.sum(), 0.2)))
    for side in (-1, 1):
        there = (stems.sentences + side >= 0) & (stems.sentences + side < ngrams.count)
        sentences = stems.sentences[there]
        others.append((sentences + side, 11 * stems.hashes[there] + 4 + side, 0.3 * spread[sentences]))
    joined = (map(np.concatenate, zip(*parts, strict=True)) for parts in (own, own + others))
    return [(sentences, hashes & (WEIGHT_CELLS - 1), values) for sentences, hashes, values in joined]


class Features:
    """A row for each sentence, and one for each distinct stem and pair."""

    def __init__(self, setting: Setting, lexicon: Lexicon) -> None:
        ngrams, count = setting.ngrams, setting.ngrams.count
        wording, copying = (
            np.bincount(sentences, weights.take(cells) * values, count).astype(np.float64)
            for weights, (sentences, cells, values) in zip(lexicon.weights, terms_of(ngrams), strict=True)
        )
        pairs, stems = (Counted(terms, lexicon, wording, copying) for terms in (ngrams.pairs, ngrams.stems))
        self.pairs, self.stems, self.vectors = pairs, stems, setting.vectors
        lefts = np.flatnonzero(stems.sentences[:-1] == stems.sentences[1:])[pairs.first]
        self.sides = stems.kinds[[lefts, lefts + 1]]  # each pair's left stem, and its right
        means = [
            np.bincount(terms.sentences, column, count) / sizes
            for terms in (pairs, stems)
            for sizes in [np.maximum(1, np.bincount(terms.sentences, minlength=count))]
            for column in (terms.is_first, *terms.columns[:, :5].T.take(terms.kinds, axis=1))
        ]
        around = _around(np.array([wording, copying, *means[:2]]))
        models = [wording, copying, _standard(wording), _standard(copying), np.argsort(np.argsort(-copying)) / count]
        own = np.array([*models, np.full(count, wording.mean()), *means, *around], dtype=np.float32)
        self.sentences = np.hstack([setting.columns, own.T])


class Counted:
    """The distinct terms of a judgment: how often and where each is used, and how headnotes treat it."""

    def __init__(self, terms: Terms, lexicon: Lexicon, wording: Scores, copying: Scores) -> None:
        # One plain sort, with each occurrence's number below its hash, is several times quicker than `unique`.
        keys = np.sort(terms.hashes << 31 | np.arange(len(terms.hashes)))
        self.by_kind = keys & (2**31 - 1)  # the occurrences of one term after those of another
        starts = np.flatnonzero(np.diff(keys >> 31, prepend=-1))
        self.bounds = np.append(starts, len(keys))  # of each term's, in `by_kind`
        hashes, first, counts = keys[starts] >> 31, self.by_kind[starts], np.diff(self.bounds)
        self.kinds = np.empty(len(keys), dtype=np.int64)
        self.kinds[self.by_kind] = np.repeat(np.arange(len(starts)), counts)
        self.hashes, self.first, self.sentences = hashes, first, terms.sentences
        self.is_first = np.zeros(len(terms.hashes), dtype=np.float32)
        self.is_first[first] = 1
        seen, taken = lexicon.habits.take(hashes & (HABIT_CELLS - 1), axis=1) / np.float32(255)
        places = terms.sentences / len(wording)
        last, best = np.zeros(len(hashes)), np.full((2, len(hashes)), -np.inf)
        last[self.kinds] = places
        for highest, model in zip(best, (wording, copying), strict=True):
            np.maximum.at(highest, self.kinds, model[terms.sentences])
        copied = np.log(np.bincount(self.kinds, np.exp(6 * copying.clip(-2, 2))[terms.sentences], len(hashes)))
        mean = np.bincount(self.kinds, wording[terms.sentences], len(hashes)) / counts
        columns = [np.log(counts), seen, taken, mean, counts > 1, *best, copied, places[first], last]
        self.columns = np.array(columns, dtype=np.float32).T


def _standard(values: NDArray[np.floating]) -> NDArray[np.floating]:
    return np.asarray((values - values.mean()) / max(float(values.std()), 1e-6))


def _around(rows: NDArray[np.floating]) -> NDArray[np.floating]:
    """For each row and each reach, the mean over each sentence's neighbours."""
    count = rows.shape[1]
    totals, order = np.hstack([np.zeros((len(rows), 1)), np.cumsum(rows, axis=1)]), np.arange(count)
    first, after = np.maximum(0, order - _REACHES), np.minimum(count, order + _REACHES + 1)
    means = (totals[:, after] - totals[:, first] - rows[:, None]) / np.maximum(1, after - first - 1)
    return np.asarray(means).reshape(-1, count)
