"""The lists of real words, by which the reader tells fonts apart, judges pages and mends what it recognises."""

from collections import Counter
from collections.abc import Iterable

from saransha.words import SINHALA_WORD, language_of, words

_SIZE = 16_000
_LEAST_DOCUMENTS = 2


def vocabulary(texts: Iterable[str]) -> list[str]:
    """The words that the most documents use, each in its own script, the commonest first."""
    documents: Counter[str] = Counter()
    for text in texts:
        in_script = SINHALA_WORD.fullmatch if language_of(text) == "si" else str.isascii
        documents.update(sorted(word for word in set(words(text)) if in_script(word)))
    return [word for word, count in documents.most_common(_SIZE) if count >= _LEAST_DOCUMENTS]
