"""The network that reads a whole judgment, and gives the odds that a headnote uses each of its pairs of words.

Words make pairs, pairs make sentences, and each sentence is read with those around it. A headnote may take a pair from
any sentence that has it, so each pair then gathers what was made of all those sentences.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from saransha.methods.judgments.ngrams import Indices, sums

Values = NDArray[np.floating]

USES = (1, 2, 3, 5, 8)  # the counts in the headnote whose chances are learned
OPENING = 3  # words of a sentence that are read in their order
FLOOR = 0.01  # added before a logarithm is taken

_WORD, _SENTENCE, _EVIDENCE, _HIDDEN = 24, 64, 8, 32  # widths
_REACHES = (1, 2, 4)  # sentences
_MANY = 20_000  # occurrences


class Inputs(NamedTuple):
    """One judgment. A stem or a pair has one row, however often it occurs."""

    sentences: Values
    stems: Values
    pairs: Values
    words: Indices  # each stem's place in the vocabulary, or 0
    sides: Indices  # each pair's left stem, and its right
    openings: Indices  # each sentence's first stem, its second and its third
    stem_uses: Indices  # each occurrence's stem, and its sentence
    pair_uses: Indices


def shapes_of(vocabulary: int, sentences: int, stems: int, pairs: int) -> dict[str, tuple[int, int]]:
    """The weights, for inputs with so many columns. A layer's last row is its bias."""
    layers = {
        "stem": (stems, _WORD),
        "left": (_WORD, _WORD),
        "right": (_WORD, _WORD),
        "pair": (pairs, _WORD),
        "sentence": (sentences + (1 + OPENING) * _WORD, _SENTENCE),
        **{f"around{reach}": (3 * _SENTENCE, _SENTENCE) for reach in _REACHES},
        **{f"whole{reach}": (_SENTENCE, _SENTENCE) for reach in _REACHES},
        "copied": (_SENTENCE, 1),
        "evidence": (_SENTENCE, _EVIDENCE),
        "beside": (_WORD, _EVIDENCE),
        "whole": (_SENTENCE, _HIDDEN),
        "hidden": (_WORD + 3 * _EVIDENCE, _HIDDEN),
        "uses": (_HIDDEN, len(USES)),
    }
    return {"words": (vocabulary + 1, _WORD)} | {name: (rows + 1, width) for name, (rows, width) in layers.items()}


class Network:
    """Training follows the steps backwards, so `read` does no arithmetic on what is learned except through them."""

    def __init__(self, weights: Mapping[str, Values]) -> None:
        self.weights = weights

    def read(self, case: Inputs) -> tuple[Values, Values]:
        """The log odds of each of `USES` for each pair, and of a phrase's being copied for each sentence."""
        (stem_of, stem_in), (pair_of, pair_in), (left, right) = case.stem_uses, case.pair_uses, case.sides
        stems = self.add(self.layer("stem", case.stems), self.rows(self.weights["words"], case.words))
        pairs = self.add(self.layer("pair", case.pairs), self.rows(self.layer("left", stems), left))
        pairs = self.rectified(self.add(pairs, self.rows(self.layer("right", stems), right)))

        count = len(case.sentences)
        shares = 2 / (np.bincount(pair_in, minlength=count)[:, None] + 2)
        wording = self.scaled(self.gathered(pairs, pair_of, pair_in, count), shares)
        parts = map(self.thinned, (wording, *(self.rows(stems, opening) for opening in case.openings)))
        sentences = self.rectified(self.layer("sentence", case.sentences, *parts))
        for reach in _REACHES:
            own = self.thinned(sentences)
            around = self.layer(f"around{reach}", own, self._shifted(own, -reach), self._shifted(own, reach))
            sentences = self.add(sentences, self.rectified(self.add(around, self._whole(f"whole{reach}", own, count))))
        sentences = self.thinned(sentences)

        evidence, beside = self.layer("evidence", sentences), self.layer("beside", pairs)
        each = self.rows(evidence, pair_in)
        for side in (-1, 1):
            each = self.add(each, self.rows(beside, np.roll(pair_of, side)))
        each = self.squashed(each)
        of_pairs = self.logarithm(self.totals(each, pair_of, len(pairs)))
        del each, beside  # the largest by far
        of_stems = self.logarithm(self.gathered(self.squashed(evidence), stem_in, stem_of, len(stems)))
        hidden = self.layer("hidden", pairs, of_pairs, self.rows(of_stems, left), self.rows(of_stems, right))
        hidden = self.rectified(self.add(hidden, self._whole("whole", sentences, len(pairs))))
        return self.layer("uses", hidden), self.layer("copied", sentences)

    def _shifted(self, sentences: Values, by: int) -> Values:
        return self.rows(sentences, (np.arange(len(sentences)) + by).clip(0, len(sentences) - 1))

    def _whole(self, name: str, sentences: Values, count: int) -> Values:
        """What a layer makes of the mean sentence, `count` times."""
        total = self.totals(sentences, np.zeros(len(sentences), dtype=np.int64), 1)
        return self.rows(self.layer(name, self.scaled(total, 1 / len(sentences))), np.zeros(count, dtype=np.int64))

    def layer(self, name: str, *parts: Values) -> Values:
        weights = self.weights[name]
        values: Values = np.hstack(parts, dtype=weights.dtype) @ weights[:-1]
        values += weights[-1]
        return values

    def add(self, first: Values, *others: Values) -> Values:
        return sum(others, first)

    def scaled(self, values: Values, factors: Values | float) -> Values:
        return np.asarray(values * factors, dtype=values.dtype)

    def rows(self, values: Values, chosen: Indices) -> Values:
        return values.take(chosen, axis=0)

    def totals(self, values: Values, groups: Indices, count: int) -> Values:
        return sums(values, groups, count)

    def gathered(self, values: Values, chosen: Indices, groups: Indices, count: int) -> Values:
        """The totals of the chosen rows. A long judgment has millions, so it goes by a few columns at a time."""
        parts = np.array_split(values, min(values.shape[1], 1 + len(chosen) // _MANY), axis=1)
        return np.hstack([sums(part.take(chosen, axis=0), groups, count) for part in parts])

    def rectified(self, values: Values) -> Values:
        return np.maximum(values, 0)

    def squashed(self, values: Values) -> Values:
        return chance(values)

    def logarithm(self, values: Values) -> Values:
        return np.asarray(np.log(values + FLOOR))

    def thinned(self, values: Values) -> Values:
        """Where training drops some at random."""
        return values


def chance(log_odds: Values) -> Values:
    return np.asarray(1 / (1 + np.exp(-np.maximum(log_odds, -80))))
