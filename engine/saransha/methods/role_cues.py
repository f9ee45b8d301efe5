"""Finds cues in a judgment's sentences, trying each only where one of its words is."""

import re
from functools import cache

import numpy as np

from saransha.cues import cue
from saransha.methods.ngrams import Indices, Ngrams, ngrams_of

_QUOTATION = re.compile('“[^”]*”?|"[^"]*"?')
_LONGEST = 1200  # characters of a sentence that are searched


class Cues:
    """Words within quotation marks are somebody else's, and are never a cue."""

    def __init__(self, texts: list[str], ngrams: Ngrams) -> None:
        self.texts = [_QUOTATION.sub("“”", text[:_LONGEST]) for text in texts]
        self._stems = ngrams.stems
        self._worth_trying: dict[str, set[int]] = {}

    def find(self, name: str, at: int) -> re.Match[str] | None:
        if name not in self._worth_trying:
            words, hashes = _words_of(name), self._stems.hashes
            found = words[np.searchsorted(words[:-1], hashes)] == hashes
            self._worth_trying[name] = set(self._stems.sentences[found].tolist())
        return cue(name).search(self.texts[at]) if at in self._worth_trying[name] else None


@cache
def _words_of(name: str) -> Indices:
    return np.sort(ngrams_of([cue(f"{name}_words").pattern]).stems.hashes)
