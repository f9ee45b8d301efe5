"""How likely each role is for a sentence, from its words, its neighbours' words and its place."""

import io
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

import saransha_resources
from saransha.methods.judgments.ngrams import Indices, Ngrams, sums

Matrix = NDArray[np.float32]

# An authority is a statute or a precedent, quoted or described. No training set marks holdings well enough to learn.
LEARNED_ROLES = ("facts", "history", "issue", "argument", "authority", "reasoning", "order")
CELLS = 1 << 17
_REACHES = (1, 3, 10, 30)  # sentences on either side
_PLACES = np.linspace(0, 1, 6)
_EDGES = np.array([1, 4, 15])  # sentences from either end


def terms_of(ngrams: Ngrams) -> tuple[Indices, Indices, Matrix]:
    """The sentence, the cell and the weight of every stem and pair, and of each sentence's opening pair once more."""
    stems, pairs = ngrams.stems, ngrams.pairs
    opening = np.diff(pairs.sentences, prepend=-1) > 0
    sentences = np.concatenate([stems.sentences, pairs.sentences, pairs.sentences[opening]])
    cells = np.concatenate([stems.hashes, pairs.hashes, pairs.hashes[opening] + 1]) & (CELLS - 1)
    keys = np.sort(sentences * CELLS + cells)
    sentences, cells = np.divmod(keys[np.diff(keys, prepend=-1) != 0], CELLS)
    return sentences, cells, ((np.bincount(sentences)[sentences] + 10) ** -0.5).astype(np.float32)


def in_context(scores: Matrix) -> Matrix:
    """Each sentence's scores, their means over the sentences before it and after it, and its place."""
    count = len(scores)
    at = np.arange(count)
    sums = np.vstack([np.zeros(scores.shape[1]), np.cumsum(scores, axis=0, dtype=np.float64)])
    columns = [scores]
    for reach in _REACHES:
        columns.append((sums[at] - sums[np.maximum(at - reach, 0)]) / reach)
        columns.append((sums[np.minimum(at + 1 + reach, count)] - sums[at + 1]) / reach)
    place = at[:, None]
    columns.append(np.maximum(0, 1 - abs((place + 0.5) / max(count, 1) - _PLACES) / _PLACES[1]))
    columns += [_EDGES / (_EDGES + place), _EDGES / (_EDGES + place[::-1])]
    return np.hstack(columns).astype(np.float32)


class RoleModel(NamedTuple):
    words: NDArray[np.float16]  # a row for each cell, a column for each role
    context: Matrix  # a row for each column of `in_context`
    biases: Matrix

    def probabilities(self, ngrams: Ngrams) -> Matrix:
        sentences, cells, weights = terms_of(ngrams)
        scores = sums(self.words.take(cells, axis=0) * weights[:, None], sentences, ngrams.count)
        logits = in_context(scores) @ self.context + self.biases
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        probabilities: Matrix = odds / odds.sum(axis=1, keepdims=True)
        return probabilities

    def to_bytes(self) -> bytes:
        """Not compressed, which would take longer to load than a judgment takes to label."""
        file = io.BytesIO()
        np.savez(file, words=self.words, context=self.context, biases=self.biases)
        return file.getvalue()

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path, allow_pickle=False) as arrays:
            return cls(np.ascontiguousarray(arrays["words"]), arrays["context"], arrays["biases"])


@cache
def builtin_role_model() -> RoleModel:
    return RoleModel.load(saransha_resources.FOLDER / "weights" / "roles.npz")
