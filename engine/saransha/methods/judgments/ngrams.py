"""A document's sentences as hashed stems and pairs of stems, which the learned models share."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeVar
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.int64]
Number = TypeVar("Number", bound=np.floating)

# A token is a run of letters or a run of figures.
_CLASSES = bytes(bytes([byte]).islower() + 2 * bytes([byte]).isdigit() for byte in range(256))
_SPACED = bytes(byte if kind else ord(" ") for byte, kind in enumerate(_CLASSES))
_ENDING = re.compile(b"(?<=...)(ing|ed|es|ly|(?<!s)s|e)$")
_MIXER = 1_000_003


class Terms(NamedTuple):
    """Every occurrence, in order: its hash, which is below 2**32, and the number of its sentence."""

    hashes: Indices
    sentences: Indices


@dataclass(frozen=True)
class Ngrams:
    count: int  # of sentences
    stems: Terms
    pairs: Terms


def ngrams_of(texts: Sequence[str]) -> Ngrams:
    lower = [text.lower() for text in texts]
    whole = " ".join(["", *lower]).encode("ascii", "replace")
    classes = np.frombuffer(whole.translate(_CLASSES), np.uint8)
    starts = np.flatnonzero((classes[1:] != classes[:-1]) & (classes[1:] > 0)) + 1
    joined = [0, *starts[classes[starts - 1] > 0].tolist(), len(whole)]  # as in "1st"
    tokens = b" ".join([whole[start:end] for start, end in pairwise(joined)]).translate(_SPACED).split()
    hashes = np.fromiter(map(_hash, tokens), np.int64, len(tokens))
    ends = np.searchsorted(starts, np.cumsum([0, *(len(text) + 1 for text in lower)]))
    sentences = np.repeat(np.arange(len(texts)), np.diff(ends))
    adjacent = sentences[:-1] == sentences[1:]
    pairs = (hashes[:-1] * _MIXER + hashes[1:] + 1) % 2**32
    return Ngrams(len(texts), Terms(hashes, sentences), Terms(pairs[adjacent], sentences[1:][adjacent]))


def sums(values: NDArray[Number], groups: Indices, count: int) -> NDArray[Number]:
    """Of the rows in each of `count` groups."""
    width = values.shape[1]
    if count == 1:
        return np.asarray(values.sum(axis=0, keepdims=True))
    cells = np.arange(count * width).reshape(count, width).take(groups, axis=0)
    return np.bincount(cells.ravel(), values.ravel(), count * width).reshape(count, width).astype(values.dtype)


@lru_cache(1 << 16)
def _hash(token: bytes) -> int:
    return crc32(_ENDING.sub(b"", token))
