"""The rankers that release 0.2 trained. They weigh each occurrence of a pair by itself."""

from typing import NamedTuple

import numpy as np

from saransha.methods.judgments.ngrams import Indices
from saransha.methods.judgments.ranker.features import Features, Matrix
from saransha.methods.judgments.ranker.network import USES, Values, chance

LAYERS = 3
_BATCH = 20_000  # a long judgment has millions of pairs


class OccurrenceModel(NamedTuple):
    layers: list[tuple[Matrix, Matrix]]  # weights and biases, of several networks at once

    def chances(self, features: Features) -> Values:
        chances = np.empty((len(features.pairs.kinds), len(USES)), dtype=np.float32)
        for start in range(0, len(chances), _BATCH):
            values = _rows(features, np.arange(start, min(len(chances), start + _BATCH))).astype(np.float64)
            for weights, biases in self.layers[:-1]:
                values = np.maximum(values @ weights + biases, 0)
            chances[start : start + _BATCH] = chance((values @ self.layers[-1][0] + self.layers[-1][1]).mean(axis=0))
        return chances


def _rows(features: Features, chosen: Indices) -> Matrix:
    pairs, stems, kinds = features.pairs, features.stems, features.pairs.kinds[chosen]
    left, right = stems.columns[features.sides[:, kinds], :4]
    before, after = (pairs.columns[pairs.kinds.take(chosen + side, mode="clip"), :1] for side in (-1, 1))
    own = features.sentences[pairs.sentences[chosen]], pairs.columns[kinds], pairs.is_first[chosen, None]
    return np.hstack([*own, np.minimum(left, right), np.maximum(left, right), before, after], dtype=np.float32)
