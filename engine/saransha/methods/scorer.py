"""SinBrief's built-in scorer: how much a string of words reads like a sound legal sentence, from 0 to 1.

The paper's head sits on a language model's vector. Here it sits on how usual the sentence's pairs of words,
and of word endings, are in a corpus. A bag of words would not do: it cannot tell a sentence from its shuffle.
"""

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Self
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

import saransha_resources
from saransha.methods.passages import legal_keywords
from saransha.words import JOINER, TOKEN

_CELLS = 1 << 19
_STEPS = 8  # counts are stored as logarithms, in eighths

Table = NDArray[np.uint8]
Matrix = NDArray[np.float32]


def tokens_of(text: str) -> list[str]:
    """Both classes, and every candidate, pass through this, so that spacing and punctuation give nothing away."""
    return ["0" if token[0].isdigit() else token for token in TOKEN.findall(text.lower().replace(JOINER, ""))]


def _cells(tokens: Sequence[str]) -> list[tuple[NDArray[np.intp], NDArray[np.intp]]]:
    """Where single units and pairs are counted, first for words and then for their endings."""
    found = []
    for units in (["^", *tokens, "$"], ["-^", *(f"-{token[-2:]}" for token in tokens), "-$"]):
        singles, pairs = (
            np.array([crc32(key.encode()) % _CELLS for key in keys]) for keys in (units, map(" ".join, pairwise(units)))
        )
        found.append((singles, pairs))
    return found


def count_table(sentences: Iterable[Sequence[str]]) -> Table:
    counts = np.zeros(_CELLS)
    for tokens in sentences:
        for singles, pairs in _cells(tokens):
            np.add.at(counts, np.concatenate([singles, pairs]), 1)
    table: Table = np.round(_STEPS * np.log1p(counts)).astype(np.uint8)
    return table


def features_of(tokens: Sequence[str], table: Table) -> list[float]:
    count = max(1, len(tokens))
    features = [np.log(count), len(set(tokens)) / count, len(legal_keywords().findall(" ".join(tokens))) / count]
    for singles, pairs in _cells(tokens):
        single, pair = table[singles] / _STEPS, table[pairs] / _STEPS
        association = pair - (single[:-1] + single[1:]) / 2
        features += [single.mean(), pair.mean(), np.mean(pair == 0), pair[0], pair[-1], single[1], single[-2]]
        features += [association.mean(), association[0], association[-1], *np.percentile(association, (0, 15, 50))]
    return features


@dataclass(frozen=True)
class Scorer:
    table: Table
    mean: Matrix
    spread: Matrix
    layers: list[tuple[Matrix, Matrix]]  # weights and biases

    def scores(self, sentences: Sequence[Sequence[str]]) -> list[float]:
        """Of sentences as `tokens_of` gives them."""
        if not sentences:
            return []
        values = (np.array([features_of(tokens, self.table) for tokens in sentences]) - self.mean) / self.spread
        for weights, biases in self.layers[:-1]:
            values = np.maximum(values @ weights + biases, 0)
        logits = (values @ self.layers[-1][0] + self.layers[-1][1]).ravel()
        scores: list[float] = (0.5 + 0.5 * np.tanh(logits / 2)).tolist()
        return scores

    def to_bytes(self) -> bytes:
        """Plain arrays, which run no code when they are loaded."""
        file = io.BytesIO()
        np.savez_compressed(file, self.table, self.mean, self.spread, *(a for layer in self.layers for a in layer))
        return file.getvalue()

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path, allow_pickle=False) as arrays:
            table, mean, spread, *rest = (arrays[f"arr_{number}"] for number in range(len(arrays.files)))
        return cls(table, mean, spread, list(zip(rest[::2], rest[1::2], strict=True)))


@cache
def builtin_scorer(language: str) -> Scorer:
    return Scorer.load(saransha_resources.FOLDER / "weights" / f"scorer_{'si' if language == 'si' else 'en'}.npz")
