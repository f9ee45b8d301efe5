"""The built-in encoder: TF-IDF of words or, for Sinhala and Tamil, of character 3- to 5-grams."""

from collections.abc import Sequence
from itertools import chain, filterfalse

import numpy as np
from numpy.typing import NDArray

from saransha.encoders import Vectors, unit
from saransha.words import word_list, words

# Terms are folded into this many columns, so that memory grows with the sentences alone.
_WIDTH = 1024
_INFLECTED = ("si", "ta")
_BATCH = 512

_Indices = NDArray[np.intp]


class LexicalEncoder:
    name = "builtin"

    def encode(self, sentences: Sequence[str], language: str) -> Vectors:
        stop = word_list(f"stop_{language}")
        tokens = [list(filterfalse(stop.__contains__, words(sentence))) for sentence in sentences]
        terms = _Terms(list(dict.fromkeys(chain.from_iterable(tokens))), language)
        batches = [terms.counted(tokens[start : start + _BATCH]) for start in range(0, len(tokens), _BATCH)]
        frequency = np.zeros(terms.count, dtype=np.intp)
        for _, found, _ in batches:
            frequency += np.bincount(found, minlength=terms.count)
        # The commonest terms get a column each. Rarer ones share, with opposite signs so that errors cancel.
        order, rank = np.arange(terms.count), np.empty(terms.count, np.intp)
        rank[np.sort(-frequency << 32 | order) & 0xFFFFFFFF] = order  # a stable `argsort`, but quicker
        weight = (1 + np.log((1 + len(tokens)) / (1 + frequency))) * np.where(rank // _WIDTH % 2, -1, 1)
        vectors, columns = np.zeros((len(tokens), _WIDTH), dtype=np.float32), rank % _WIDTH
        for start, (rows, found, counts) in zip(range(0, len(tokens), _BATCH), batches, strict=True):
            batch = vectors[start : start + _BATCH]
            values = ((1 + np.log(counts)) * weight[found]).astype(np.float32)
            np.add.at(batch.reshape(-1), rows * _WIDTH + columns[found], values)
            batch[:] = unit(batch)
        return vectors


def _ngrams(vocabulary: list[str]) -> tuple[_Indices, _Indices]:
    """The numbers of each word's runs of 3 to 5 characters, as they are first met, and how many each word has."""
    padded = "".join([f" {word} " for word in vocabulary]) + " " * 4
    codes = np.frombuffer(padded.encode("utf-16-le"), np.uint16).astype(np.int64) & 0xFFF  # a word's letters fit
    keys = [codes[:-4] << 24 | codes[1:-3] << 12 | codes[2:-2]]
    keys += [keys[0] << 12 | codes[3:-1], keys[0] << 24 | codes[3:-1] << 12 | codes[4:]]
    lengths = np.fromiter(map(len, vocabulary), np.intp, len(vocabulary)) + 2
    sizes = np.maximum(0, lengths[:, None] - [2, 3, 4])
    firsts = (np.cumsum(lengths) - lengths)[:, None] + len(keys[0]) * np.arange(3)
    runs = np.concatenate(keys)[_ranges(firsts.ravel(), sizes.ravel())]
    order = np.argsort(runs)
    starts = _changes(runs[order])
    met, is_first, terms = np.minimum.reduceat(order, starts), np.zeros(len(runs), bool), np.empty_like(order)
    is_first[met] = True
    terms[order] = np.repeat(np.cumsum(is_first)[met] - 1, np.diff(starts, append=len(runs)))
    return terms, sizes.sum(axis=1)


def _changes(ordered: NDArray[np.signedinteger]) -> _Indices:
    """Where each value begins. With one plain sort this is several times as quick as `unique`."""
    begins = np.ones(len(ordered), bool)
    np.not_equal(ordered[1:], ordered[:-1], out=begins[1:])
    return np.flatnonzero(begins)


def _ranges(starts: _Indices, sizes: _Indices) -> _Indices:
    """One after another."""
    ranges: _Indices = np.arange(sizes.sum()) + np.repeat(starts - (np.cumsum(sizes) - sizes), sizes)
    return ranges


class _Terms:
    """The terms of each distinct word, so that a word is taken apart only once."""

    def __init__(self, vocabulary: list[str], language: str) -> None:
        self._numbers = dict(zip(vocabulary, range(len(vocabulary)), strict=True))
        whole = np.arange(len(vocabulary)), np.ones(len(vocabulary), np.intp)
        self._terms, self._sizes = _ngrams(vocabulary) if language in _INFLECTED else whole
        self.count = int(self._terms.max(initial=-1)) + 1
        self._starts = np.cumsum(self._sizes) - self._sizes

    def counted(self, sentences: list[list[str]]) -> tuple[_Indices, _Indices, _Indices]:
        """Sentence, term and count, for each term that occurs in a sentence."""
        found = np.fromiter(map(self._numbers.__getitem__, chain.from_iterable(sentences)), np.intp)
        sizes = self._sizes[found]
        rows = np.repeat(np.repeat(np.arange(len(sentences)), list(map(len, sentences))), sizes)
        places = _ranges(self._starts[found], sizes)
        bits = self.count.bit_length()
        pairs: NDArray[np.signedinteger] = rows << bits | self._terms[places]
        pairs = np.sort(pairs.astype(np.int32) if len(sentences) << bits < 2**31 else pairs)  # twice as fast
        starts = _changes(pairs)
        distinct = pairs[starts].astype(np.intp)
        return distinct >> bits, distinct & (1 << bits) - 1, np.diff(starts, append=len(pairs))
