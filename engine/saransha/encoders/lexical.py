"""The built-in encoder: TF-IDF of words or, for Sinhala and Tamil, of character 3- to 5-grams."""

from collections.abc import Sequence
from itertools import chain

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
        tokens = [[word for word in words(sentence) if word not in stop] for sentence in sentences]
        vocabulary = {word: number for number, word in enumerate(dict.fromkeys(chain.from_iterable(tokens)))}
        terms = _Terms([_ngrams(word) if language in _INFLECTED else [word] for word in vocabulary])
        batches = [
            terms.counted([[vocabulary[word] for word in sentence] for sentence in tokens[start : start + _BATCH]])
            for start in range(0, len(tokens), _BATCH)
        ]
        frequency = np.zeros(terms.count, dtype=np.intp)
        for _, found, _ in batches:
            frequency += np.bincount(found, minlength=terms.count)
        # The commonest terms get a column each. Rarer ones share, with opposite signs so that errors cancel.
        rank = np.argsort(np.argsort(-frequency, kind="stable"), kind="stable")
        weight = (1 + np.log((1 + len(tokens)) / (1 + frequency))) * np.where(rank // _WIDTH % 2, -1, 1)
        vectors = np.zeros((len(tokens), _WIDTH), dtype=np.float32)
        for start, (rows, found, counts) in zip(range(0, len(tokens), _BATCH), batches, strict=True):
            batch = vectors[start : start + _BATCH]
            np.add.at(batch, (rows, rank[found] % _WIDTH), ((1 + np.log(counts)) * weight[found]).astype(np.float32))
            batch[:] = unit(batch)
        return vectors


def _ngrams(word: str) -> list[str]:
    padded = f" {word} "
    return [padded[at : at + size] for size in (3, 4, 5) for at in range(len(padded) - size + 1)]


class _Terms:
    """The terms of each distinct word, so that a word is taken apart only once."""

    def __init__(self, of_words: list[list[str]]) -> None:
        flat = list(chain.from_iterable(of_words))
        numbers = {term: number for number, term in enumerate(dict.fromkeys(flat))}
        self.count = len(numbers)
        self._terms = np.fromiter(map(numbers.__getitem__, flat), np.intp, len(flat))
        self._sizes = np.fromiter(map(len, of_words), np.intp, len(of_words))
        self._starts = np.cumsum(self._sizes) - self._sizes

    def counted(self, sentences: list[list[int]]) -> tuple[_Indices, _Indices, _Indices]:
        """Sentence, term and count, for each term that occurs in a sentence."""
        found = np.fromiter(chain.from_iterable(sentences), np.intp)
        sizes = self._sizes[found]
        rows = np.repeat(np.repeat(np.arange(len(sentences)), list(map(len, sentences))), sizes)
        places = np.arange(sizes.sum()) + np.repeat(self._starts[found] - (np.cumsum(sizes) - sizes), sizes)
        pairs, counts = np.unique(rows * self.count + self._terms[places], return_counts=True)
        return *np.divmod(pairs, max(1, self.count)), counts
