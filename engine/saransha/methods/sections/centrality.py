"""HipoRank's centralities (Dong, Mircea and Cheung, 2021), and the reweighted choice of Zhong and Litman (2022).

Similarity is linear in unit vectors, so a sum over pairs is a product with a running total: no large matrix of
sentence pairs is ever built.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from saransha.encoders import Vectors, unit
from saransha.words import Span

MU1 = 0.5  # the weight of centrality across sections
MU2 = 0.5  # the weight of the penalty, as in the authors' program
FIRST_PHASE = 0.5  # the share of the length that is chosen before reweighting begins
_FEW = 64  # rows, up to which a product is quicker than a running total
_LONG, _RING = 1000, 128  # sentences

Scores = NDArray[np.float64]


class Centrality(NamedTuple):
    within: Scores
    across: Scores
    section_of: NDArray[np.intp]
    sections: Vectors  # at length 1

    @property
    def total(self) -> Scores:
        return MU1 * self.across + self.within


def sizes_between(starts: Sequence[int], sentences: Sequence[Span]) -> list[int]:
    """How many sentences each section has, given where the sections start."""
    return [len(list(run)) for _, run in groupby(sentences, key=lambda sentence: bisect_right(starts, sentence[0]))]


def centrality(vectors: Vectors, section_sizes: Sequence[int]) -> Centrality:
    sizes = np.asarray(section_sizes)
    starts = np.cumsum(sizes) - sizes
    long = len(vectors) > 3 * _LONG
    # `reduceat` walks down each column in turn, which is slow.
    totals = [vectors[start:end].sum(axis=0) for start, end in pairwise([*starts.tolist(), len(vectors)])]
    sentences, sections = vectors if long else unit(vectors), unit(np.asarray(totals))
    within, across = np.zeros(len(vectors)), np.zeros(len(vectors))
    section_sums, section_counts = _no_nearer_to_a_boundary(sections)
    for number, (start, size) in enumerate(zip(starts.tolist(), section_sizes, strict=True)):
        own = sentences[start : start + size]
        own = unit(own) if long else own  # a section at a time, so as to stay in the processor's cache
        across[start : start + size] = (own @ section_sums[number] + section_counts[number]) / (2 * len(sizes))
        if size > 1:
            within[start : start + size] = (_received(own) if size <= _LONG else _in_rings(own)) / (2 * (size - 1))
    return Centrality(within, across, np.repeat(np.arange(len(sizes)), sizes), sections)


def _received(units: Vectors) -> Scores:
    """For each row, one plus its cosine, summed over the other rows that are no nearer to a boundary."""
    sums, counts = _no_nearer_to_a_boundary(units)
    received: Scores = np.einsum("ij,ij->i", units, sums - units) + counts - 1
    return received


def _in_rings(units: Vectors) -> Scores:
    """The same from the middle outwards, so that a long section is never copied whole."""
    count = len(units)
    rings = np.minimum(np.arange(count), np.arange(count)[::-1]) // _RING
    received, inside, done = np.empty(count), np.zeros_like(units[0]), 0
    for ring in range(rings.max(), -1, -1):
        own = units[rows := np.flatnonzero(rings == ring)]
        received[rows] = _received(own) + own @ inside + done
        inside, done = inside + own.sum(axis=0), done + len(own)
    return received


def _no_nearer_to_a_boundary(vectors: Vectors) -> tuple[Vectors, NDArray[np.intp]]:
    """For each row, the sum and the number of the rows, itself included, that are at least as far from both ends."""
    count = len(vectors)
    if count <= _FEW:
        further, counts = _further_in(count)
        return further @ vectors, counts
    distance = np.minimum(np.arange(count), np.arange(count)[::-1])
    totals = vectors.copy()
    for before, row in pairwise(totals):  # `cumsum` too goes by columns
        row += before
    sums = totals[count - 1 - distance]
    totals -= vectors
    sums -= totals[distance]
    return sums, count - 2 * distance


@cache
def _further_in(count: int) -> tuple[Vectors, NDArray[np.intp]]:
    distance = np.minimum(np.arange(count), np.arange(count)[::-1])
    return (distance >= distance[:, None]).astype(np.float32), count - 2 * distance


def choose(
    scores: Scores,
    lengths: Sequence[int],
    graph: Centrality,
    limit: int,
    *,
    first: Sequence[int] = (),
    penalty_weight: float = MU2,
    overrun: float = np.inf,
) -> tuple[list[int], Scores]:
    """Pick until `limit` words are reached. Gives the picks, and each sentence's penalty when last weighed.

    The `first` are taken whatever they score, and no later pick passes the limit by more than `overrun` words.
    """
    chosen, words = list(first), np.asarray(lengths)
    free = np.ones(len(scores), dtype=bool)
    free[chosen] = False
    penalty, used = np.zeros(len(scores)), int(words[chosen].sum())
    while used < limit and (fitting := free & ((used + words <= limit + overrun) | (not chosen))).any():
        if used > FIRST_PHASE * limit:
            alike = graph.sections @ graph.sections[graph.section_of[chosen[-1]]] / 2 + 0.5
            penalty[free] += penalty_weight * alike[graph.section_of[free]]
        best = int(np.argmax(np.where(fitting, scores - penalty, -np.inf)))
        chosen.append(best)
        free[best] = False
        used += lengths[best]
    return chosen, penalty
