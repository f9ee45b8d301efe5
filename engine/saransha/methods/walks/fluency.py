"""What the built-in scorer sees of a sentence: how usual its runs of words, endings and classes of word are.

A bag of words would not do, since it cannot tell a sentence from its shuffle. Stored scorers depend on every detail.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, count, islice, pairwise
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from saransha.encoders import Vectors

Sentences = Sequence[Sequence[str]]
# Words, from the commonest down, and then endings such as "-ing", each with the class of those that are used like it.
Lexicon = dict[str, int]
_Keys = NDArray[np.uint64]
_Cells = NDArray[np.uint16]

_RUNS = (3, 2, 3, 4)  # the longest that is counted at each grain
_COMMON = 160  # words
_EDGE = "."  # stands before and after each sentence, and is no token
_WAYS = 4  # cells in a bucket
_MOST_BUCKETS = 1 << 20
_PRINT = 10  # bits of a cell for a run's fingerprint; the rest are for the logarithm of its count
_STEPS = 3.5  # of the logarithm, to each factor of e
_COUNTS = np.expm1(np.arange(1 << (16 - _PRINT)) / _STEPS).astype(np.float32)
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_BATCH = 2000  # sentences

WIDTH = 7 * sum(2 * run - 1 for run in _RUNS) + 2  # each signal has 7 summaries


class Usage(NamedTuple):
    lexicon: Lexicon
    table: _Cells  # a row for each way


def ending_of(word: str) -> str:
    return f"-{word[-3:]}"


def numbered(sentences: Sentences) -> tuple[list[str], NDArray[np.int32]]:
    """The different words, and the number of each word in turn, with two edges before a sentence and one after."""
    numbers: dict[str, int] = defaultdict(count().__next__)
    tokens = chain.from_iterable((_EDGE, _EDGE, *sentence, _EDGE) for sentence in sentences)
    words = np.fromiter(map(numbers.__getitem__, tokens), np.int32)
    return list(numbers), words


def usage_in(sentences: Sentences, lexicon: Lexicon) -> Usage:
    """A bucket that overflows keeps its commonest runs."""
    vocabulary, words = numbered(sentences)
    found = []
    for grain, longest in zip(_grains(vocabulary, lexicon), _RUNS, strict=True):
        for length, keys in enumerate(_runs(grain[words], longest), 1):
            distinct, counts = np.unique(keys, return_counts=True)
            kept = counts >= (2 if length > 2 else 1)
            found.append((distinct[kept], counts[kept]))
    keys, counts = map(np.concatenate, zip(*found, strict=True))
    table = np.zeros((_WAYS, min(_MOST_BUCKETS, 1 + len(keys) // 2)), np.uint16)
    buckets, prints = _places(keys, table)
    cells = np.minimum(np.round(_STEPS * np.log1p(counts)), len(_COUNTS) - 1).astype(np.uint16) << _PRINT | prints
    for way in table:
        np.maximum.at(way, buckets, cells)
        left = way[buckets] != cells
        buckets, cells = buckets[left], cells[left]
    return Usage(lexicon, table)


def _grains(vocabulary: list[str], lexicon: Lexicon) -> _Keys:
    """A row for each: the word; its ending, and its class, unless it is a common word; and its class regardless."""
    common, rows = {_EDGE, *islice(lexicon, _COMMON)}, list[int]()
    for word in vocabulary:
        ending, whole = ending_of(word), word.encode()
        kind = whole if word == _EDGE else b"#%a" % lexicon.get(word, lexicon.get(ending))
        second, third = (whole, whole) if word in common else (ending.encode(), kind)
        rows += crc32(whole, 0), crc32(second, 1), crc32(third, 2), crc32(kind, 3)
    return np.array(rows, np.uint64).reshape(-1, 4).T


def _runs(units: _Keys, longest: int) -> Iterator[_Keys]:
    """The keys of the runs of one unit, of two and so on that end at each place."""
    keys = np.zeros_like(units)
    for _ in range(longest):
        keys = (_shifted(keys ^ (keys >> np.uint64(29))) + units) * _MIXER
        yield keys


def _shifted(values: NDArray[Any]) -> NDArray[Any]:
    """As `roll` by one, in a fifth of the time."""
    return np.concatenate((values[-1:], values[:-1]))


def _places(keys: _Keys, table: _Cells) -> tuple[NDArray[np.intp], _Cells]:
    """The bucket and the fingerprint."""
    buckets = ((keys >> np.uint64(32)) * np.uint64(table.shape[1])) >> np.uint64(32)
    return buckets.astype(np.intp), (keys >> np.uint64(22)).astype(np.uint16) & np.uint16((1 << _PRINT) - 1)


def _counts(keys: _Keys, table: _Cells) -> Vectors:
    buckets, prints = _places(keys, table)
    cells = table.take(buckets, axis=1)
    counts: Vectors = _COUNTS[(cells * (cells & ((1 << _PRINT) - 1) == prints)).max(axis=0) >> _PRINT]
    return counts


def features_of(sentences: Sentences, usage: Usage) -> Vectors:
    batches = [_features(sentences[at : at + _BATCH], usage) for at in range(0, len(sentences), _BATCH)]
    return np.concatenate([np.zeros((0, WIDTH), np.float32), *batches])


def _features(sentences: Sentences, usage: Usage) -> Vectors:
    """Each signal has a value at every step to a word or to the end, and a sentence gets summaries of its steps."""
    vocabulary, words = numbered(sentences)
    steps = np.array([len(sentence) + 1 for sentence in sentences])
    firsts = np.cumsum(steps) - steps
    lasts = firsts + steps - 1
    # No run reaches back past the three edges between two sentences, so a score does not depend on its batch.
    within = np.arange(steps.sum()) + 2 * np.repeat(np.arange(1, len(steps) + 1), steps)
    grains = zip(_grains(vocabulary, usage.lexicon), _RUNS, strict=True)
    signals = np.array([row[within] for grain, run in grains for row in _signals(grain[words], run, usage.table)])
    ends = (firsts, np.minimum(firsts + 1, lasts), np.maximum(lasts - 1, firsts), lasts)
    rows = [
        np.add.reduceat(signals, firsts, axis=1) / steps,
        np.add.reduceat(np.minimum(signals, 0), firsts, axis=1) / steps,
        np.minimum.reduceat(signals, firsts, axis=1),
        *(signals[:, at] for at in ends),
        np.log(steps),
        [len(set(sentence)) / max(1, len(sentence)) for sentence in sentences],
    ]
    features: Vectors = np.vstack(rows, dtype=np.float32).T
    return features


def _signals(units: _Keys, longest: int, table: _Cells) -> Iterator[Vectors]:
    """How rare each unit is, and how much more often than by chance it follows the one before it, the two and so on."""
    counts = [_counts(keys, table) for keys in _runs(units, longest)]
    total = 1 + 10 * counts[0][0]  # near enough: the first unit is an edge, and so is about a tenth of a corpus
    chance = (counts[0] + 0.5) / total
    yield np.log(chance * 1000)
    for shorter, longer in pairwise(counts):
        context = _shifted(shorter)
        yield np.log((longer + 0.3) / (context * chance + 0.3))
        prior = 1 + 3 * np.sqrt(context)
        likelier = (longer + prior * chance) / (context + prior)
        yield np.log(likelier / chance)
        chance = likelier
