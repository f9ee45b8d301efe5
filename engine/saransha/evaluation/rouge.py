"""ROUGE (Lin, 2004). For English it equals `rouge-score` with its stemmer; Sinhala and Tamil words count too."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache
from itertools import pairwise

from nltk.stem.porter import PorterStemmer
from rapidfuzz.distance import LCSseq

_INDIC = "\u0b80-\u0bff\u0d80-\u0dff"
_TOKEN = re.compile(f"[a-z0-9]+|[{_INDIC}][{_INDIC}\u200c\u200d]*")
_JOINERS = re.compile("[\u200c\u200d]")
_STEMMER = PorterStemmer()


def tokens_of(text: str) -> list[str]:
    return list(map(_stem, _TOKEN.findall(text.lower())))


@lru_cache(1 << 17)
def _stem(word: str) -> str:
    if not word.isascii():
        return unicodedata.normalize("NFC", _JOINERS.sub("", word))
    return str(_STEMMER.stem(word)) if len(word) > 3 else word


def rouge(summary: list[str], reference: list[str]) -> dict[str, float]:
    """F1 of words, of pairs of words, and of the longest common subsequence of the two whole texts."""
    ours, theirs = Counter(pairwise(summary)), Counter(pairwise(reference))
    words = len(summary) + len(reference)
    return {
        "rouge1": f1((Counter(summary) & Counter(reference)).total(), words),
        "rouge2": f1((ours & theirs).total(), ours.total() + theirs.total()),
        "rougeL": f1(LCSseq.similarity(summary, reference), words),
    }


def f1(shared: int, in_both_texts: int) -> float:
    return 2 * shared / max(1, in_both_texts)
