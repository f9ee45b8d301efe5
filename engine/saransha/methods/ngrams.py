"""A document's sentences as hashed stems and pairs of stems, which the learned models share."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.int64]

_TOKEN = re.compile("[a-z]+|[0-9]+")
_ENDING = re.compile("(?<=...)(ing|ed|es|ly|(?<!s)s|e)$")
_MIXER = 1_000_003


@dataclass(frozen=True)
class Terms:
    """Every occurrence, in order: its hash, which is below 2**32, and the number of its sentence."""

    hashes: Indices
    sentences: Indices


@dataclass(frozen=True)
class Ngrams:
    count: int  # of sentences
    stems: Terms
    pairs: Terms


def ngrams_of(texts: Sequence[str]) -> Ngrams:
    tokens = [_TOKEN.findall(text.lower()) for text in texts]
    hashes = np.fromiter(map(_hash, chain.from_iterable(tokens)), np.int64)
    sentences = np.repeat(np.arange(len(texts)), list(map(len, tokens)))
    adjacent = sentences[:-1] == sentences[1:]
    pairs = (hashes[:-1] * _MIXER + hashes[1:] + 1) % 2**32
    return Ngrams(len(texts), Terms(hashes, sentences), Terms(pairs[adjacent], sentences[1:][adjacent]))


@lru_cache(1 << 16)
def _hash(token: str) -> int:
    return crc32(_ENDING.sub("", token).encode())
