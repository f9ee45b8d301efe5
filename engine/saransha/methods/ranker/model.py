"""How likely a headnote is to use each pair of words of a judgment, once, twice or more often."""

import io
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import saransha_resources
from saransha.methods.ngrams import Indices, Ngrams
from saransha.methods.ranker.features import HABIT_CELLS, WEIGHT_CELLS, Features, Lexicon, Matrix

USES = (1, 2, 3, 5, 8)  # the counts in the headnote whose chances are learned
PROFILE_CELLS = 1 << 15

_FORMAT = 1
_BATCH = 20_000
_LAYERS = 3


@dataclass(frozen=True)
class Reporter:
    """The ranker for one series of reports. Each series has its own idea of a headnote, and a blend does worse."""

    profile: NDArray[np.floating]  # the logarithm of how usual each stem is in its judgments
    lexicon: Lexicon
    layers: list[tuple[Matrix, Matrix]]  # weights and biases, of several networks at once

    def chances(self, features: Features) -> Matrix:
        """A row for each occurrence of a pair, and a column for each of `USES`."""
        chances = np.empty((len(features.kinds), len(USES)), dtype=np.float32)
        for start in range(0, len(chances), _BATCH):
            # In single precision, the last figure of a score would depend on the number of threads.
            values = features.rows(np.arange(start, min(len(chances), start + _BATCH))).astype(np.float64)
            for weights, biases in self.layers[:-1]:
                values = np.maximum(values @ weights + biases, 0)
            logits = (values @ self.layers[-1][0] + self.layers[-1][1]).mean(axis=0)
            chances[start : start + _BATCH] = 0.5 + 0.5 * np.tanh(logits / 2)
        return chances


def profile_cells(ngrams: Ngrams) -> Indices:
    return np.flatnonzero(np.bincount(ngrams.stems.hashes % PROFILE_CELLS))


def reporter_for(ngrams: Ngrams, path: Path | None) -> Reporter:
    """The series whose judgments are most like this one, in a firm's own ranker or else in the built-in one."""
    cells = profile_cells(ngrams)
    return max(ranker_in(path), key=lambda reporter: reporter.profile[cells].sum(dtype=np.float64))


def to_bytes(reporters: Sequence[Reporter]) -> bytes:
    """Plain arrays, which run no code when they are loaded. Not compressed, so that they load at once."""
    arrays: list[NDArray[np.generic]] = [np.array(_FORMAT)]
    for reporter in reporters:
        arrays += [reporter.profile, reporter.lexicon.weights, reporter.lexicon.habits]
        arrays += [array for layer in reporter.layers for array in layer]
    file = io.BytesIO()
    np.savez(file, *arrays)
    return file.getvalue()


@lru_cache(2)
def ranker_in(path: Path | None) -> list[Reporter]:
    """Raises ValueError for a file that is not a ranker."""
    reporters = []
    try:
        with np.load(path or saransha_resources.FOLDER / "weights" / "ranker.npz", allow_pickle=False) as file:
            form, *arrays = (file[f"arr_{number}"] for number in range(len(file.files)))
        for start in range(0, len(arrays) if form == _FORMAT else 0, 3 + 2 * _LAYERS):
            profile, weights, habits, *rest = arrays[start : start + 3 + 2 * _LAYERS]
            if (profile.shape, weights.shape, habits.shape) == ((PROFILE_CELLS,), (2, WEIGHT_CELLS), (2, HABIT_CELLS)):
                layers = list(zip(rest[::2], rest[1::2], strict=True))
                reporters.append(Reporter(profile, Lexicon(weights, habits), layers))
    except (OSError, EOFError, KeyError, TypeError, ValueError, zipfile.BadZipFile):
        reporters = []
    if not reporters:
        raise ValueError(f"{path} is not a ranker that `saransha train ranker` wrote")
    return reporters
