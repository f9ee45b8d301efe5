"""How likely a headnote is to use each pair of words of a judgment, once, twice or more often."""

import io
import zipfile
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Self

import numpy as np

import saransha_resources
from saransha.methods.ranker.features import HABIT_CELLS, WEIGHT_CELLS, Features, Lexicon, Matrix

USES = (1, 2, 3, 5, 8)  # the counts in the headnote whose chances are learned

_FORMAT = 1
_BATCH = 20_000


@dataclass(frozen=True)
class Ranker:
    lexicon: Lexicon
    layers: list[tuple[Matrix, Matrix]]  # weights and biases

    def chances(self, features: Features) -> Matrix:
        """A row for each occurrence of a pair, and a column for each of `USES`."""
        chances = np.empty((len(features.kinds), len(USES)), dtype=np.float32)
        for start in range(0, len(chances), _BATCH):
            values = features.rows(np.arange(start, min(len(chances), start + _BATCH)))
            for weights, biases in self.layers[:-1]:
                values = np.maximum(values @ weights + biases, 0)
            chances[start : start + _BATCH] = 0.5 + 0.5 * np.tanh(
                (values @ self.layers[-1][0] + self.layers[-1][1]) / 2
            )
        return chances

    def to_bytes(self) -> bytes:
        """Plain arrays, which run no code when they are loaded. Not compressed, so that they load at once."""
        file, layers = io.BytesIO(), (array for layer in self.layers for array in layer)
        np.savez(file, np.array(_FORMAT), self.lexicon.weights.astype(np.float16), self.lexicon.habits, *layers)
        return file.getvalue()

    @classmethod
    def load(cls, path: Path) -> Self:
        """Raises ValueError for a file that is not a ranker."""
        try:
            with np.load(path, allow_pickle=False) as arrays:
                form, weights, habits, *rest = (arrays[f"arr_{number}"] for number in range(len(arrays.files)))
            if form == _FORMAT and weights.shape == (WEIGHT_CELLS,) and habits.shape == (2, HABIT_CELLS):
                return cls(Lexicon(weights, habits), list(zip(rest[::2], rest[1::2], strict=True)))
        except (OSError, EOFError, KeyError, TypeError, ValueError, zipfile.BadZipFile):
            pass
        raise ValueError(f"{path} is not a ranker that `saransha train ranker` wrote")


@lru_cache(2)
def ranker_in(path: Path | None) -> Ranker:
    """A firm's own, or else the built-in one."""
    return Ranker.load(path or saransha_resources.FOLDER / "weights" / "ranker.npz")
