"""Finds cues in a judgment's sentences. A phrase is compiled and tried only where its words are."""

import re
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from saransha.cues import phrases_of, without_captures
from saransha.methods.judgments.ngrams import Ngrams, ngrams_of

_QUOTATION = re.compile('“[^”]*”?|"[^"]*"?')
_WORDS = re.compile(r"\(\?#([^)]*)\)")
_CAPITAL = re.compile(r"[A-Z](?<!\\.)")
_CELLS = 1 << 15  # another word that shares a cell costs only a search
_LONGEST = 1200  # characters of a sentence that are searched


class Cues:
    """Words within quotation marks are somebody else's, and are never a cue."""

    def __init__(self, texts: list[str], ngrams: Ngrams) -> None:
        self.texts = [
            _QUOTATION.sub("“”", text[:_LONGEST]) if "“" in text or '"' in text else text[:_LONGEST] for text in texts
        ]
        self._lower = list(map(str.lower, self.texts))
        self._sentences, self._cells = ngrams.stems.sentences, ngrams.stems.hashes & (_CELLS - 1)
        self._words_in: dict[str, list[int]] = {}
        self._found: dict[tuple[str, int], re.Match[str] | None] = {}

    def find(self, name: str, at: int) -> re.Match[str] | None:
        """The first match of any of the phrases."""
        if name not in self._words_in:
            bits = np.zeros(len(self.texts), dtype=np.uint64)
            each = _sieve(name)[0].take(self._cells)
            where = np.flatnonzero(each)
            np.bitwise_or.at(bits, self._sentences[where], each[where])
            self._words_in[name] = bits.tolist()
        if not (phrases := _worth_trying(name, self._words_in[name][at])):
            return None
        if (name, at) not in self._found:
            text, lower = self.texts[at], self._lower[at]
            matches = [found for phrase, cased in phrases if (found := phrase.search(text if cased else lower))]
            self._found[name, at] = min(matches, key=re.Match.start, default=None)
        return self._found[name, at]


def has_cue(name: str, text: str) -> bool:
    return Cues([text], ngrams_of([text])).find(name, 0) is not None


@cache
def _sieve(name: str) -> tuple[NDArray[np.uint64], dict[str, int]]:
    """A bit for each list of words: those of each stem, by its hash, and those that each phrase needs."""
    lists = {phrase: _WORDS.findall(phrase) for phrase in phrases_of(name)}
    numbers = {words: at for at, words in enumerate(dict.fromkeys(words for own in lists.values() for words in own))}
    stems, cells = ngrams_of(list(numbers)).stems, np.zeros(_CELLS, dtype=np.uint64)
    np.bitwise_or.at(cells, stems.hashes & (_CELLS - 1), np.uint64(1) << (stems.sentences % 64).astype(np.uint64))
    return cells, {phrase: sum({1 << numbers[words] % 64 for words in own}) for phrase, own in lists.items()}


@lru_cache(1 << 14)
def _worth_trying(name: str, bits: int) -> list[tuple[re.Pattern[str], bool]]:
    return [_compiled(phrase) for phrase, needed in _sieve(name)[1].items() if bits & needed == needed]


@cache
def _compiled(phrase: str) -> tuple[re.Pattern[str], bool]:
    """And whether it minds capitals. If not, it is for the text in lower case, which is searched far faster."""
    phrase = without_captures(_WORDS.sub("", phrase))
    if "(?-i:" in phrase:
        return re.compile(phrase, re.IGNORECASE), True
    return re.compile(_CAPITAL.sub(lambda letter: letter[0].lower(), phrase)), False
