"""How likely a headnote is to use each pair of words of a judgment, once, twice or more often."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from saransha.encoders import Encoder
from saransha.methods.judgments.ngrams import Indices, Ngrams
from saransha.methods.judgments.ranker.features import Features, Lexicon, Matrix
from saransha.methods.judgments.ranker.network import OPENING, Inputs, Network, Values, chance

PROFILE_CELLS = 1 << 15


class Model(Protocol):
    def chances(self, features: Features) -> Values:
        """A row for each occurrence of a pair, and a column for each of `USES`."""
        ...


@dataclass(frozen=True)
class JudgmentModel:
    vocabulary: Indices  # the hashes of the stems that have weights of their own, in order
    # From a neural encoder's vector to its chief directions. It has no rows if the built-in encoder was used.
    projection: Matrix
    scales: list[Matrix]  # the mean and the spread of each column: of sentences, of stems and of pairs
    weights: dict[str, Values]

    def chances(self, features: Features) -> Values:
        log_odds, _ = self._network.read(self.inputs(features))
        return chance(log_odds).astype(np.float32).take(features.pairs.kinds, axis=0)

    @cached_property
    def _network(self) -> Network:
        # In single precision, the last figure of a score would depend on the number of threads.
        return Network({name: array.astype(np.float64) for name, array in self.weights.items()})

    def inputs(self, features: Features) -> Inputs:
        stems, pairs = features.stems, features.pairs
        tables = zip(tables_of(features, self.projection), self.scales, strict=True)
        sentence_columns, stem_columns, pair_columns = ((table - mean) / spread for table, (mean, spread) in tables)
        places = np.searchsorted(self.vocabulary, stems.hashes)
        firsts = np.searchsorted(stems.sentences, np.arange(len(features.sentences)))
        return Inputs(
            sentence_columns,
            stem_columns,
            pair_columns,
            words=np.where(np.append(self.vocabulary, -1)[places] == stems.hashes, places + 1, 0),
            sides=features.sides,
            openings=stems.kinds.take(firsts + np.arange(OPENING)[:, None], mode="clip"),
            stem_uses=np.array([stems.kinds, stems.sentences]),
            pair_uses=np.array([pairs.kinds, pairs.sentences]),
        )


def tables_of(features: Features, projection: Matrix) -> list[Matrix]:
    """The columns of the sentences, the stems and the pairs."""
    meaning = [features.vectors @ projection.astype(np.float64)] if len(projection) else []
    return [np.hstack([features.sentences, *meaning], dtype=np.float32), features.stems.columns, features.pairs.columns]


class Reporter(NamedTuple):
    """The ranker for one series of reports. Each series has its own idea of a headnote, and a blend does worse."""

    profile: NDArray[np.floating]  # the logarithm of how usual each stem is in its judgments
    lexicon: Lexicon
    model: Model


class Ranker(NamedTuple):
    reporters: list[Reporter]
    encoder: str | None  # the neural encoder whose vectors it reads, if any

    def fits(self, encoder: Encoder) -> bool:
        if self.encoder is None:
            return True
        from saransha.methods.walks.scorer import full_name  # the default path need not wait for it

        return self.encoder == full_name(encoder.name)

    def reporter_for(self, ngrams: Ngrams) -> Reporter:
        """The series whose judgments are most like this one."""
        cells = profile_cells(ngrams)
        return max(self.reporters, key=lambda reporter: reporter.profile[cells].sum(dtype=np.float64))


def profile_cells(ngrams: Ngrams) -> Indices:
    return np.flatnonzero(np.bincount(ngrams.stems.hashes % PROFILE_CELLS))
