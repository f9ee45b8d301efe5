"""TextRank (Mihalcea and Tarau, 2004): a random walk over the words that sentences share. It uses no encoder."""

from collections import Counter
from itertools import chain

import numpy as np

from saransha.encoders import Encoder
from saransha.methods.extracts import Parts, baseline
from saransha.methods.model import Ranking
from saransha.methods.sentence_graph import Edges, in_hands, page_rank
from saransha.options import Options
from saransha.structure.model import Document
from saransha.words import word_list, words

_MOST_WORDS = 8192  # of those that recur in one graph, the commonest; it bounds memory whatever the text


def summarise(document: Document, options: Options, encoder: Encoder) -> Ranking:
    return baseline(document, options, lambda texts: _parts(texts, word_list(f"stop_{document.language}")))


def _parts(texts: list[str], stop: frozenset[str]) -> Parts:
    return {"centrality": in_hands(len(texts), lambda hand: page_rank(_overlaps(texts[hand], stop)))}


def _overlaps(texts: list[str], stop: frozenset[str]) -> Edges:
    """The words in common, over the sum of the logarithms of the two lengths."""
    sentences = [[word for word in dict.fromkeys(words(text)) if word not in stop] for text in texts]
    commonest = Counter(chain.from_iterable(sentences)).most_common(_MOST_WORDS)
    columns = {word: column for column, (word, count) in enumerate(commonest) if count > 1}
    has = np.zeros((len(texts), len(columns)), dtype=np.float32)
    for row, sentence in zip(has, sentences, strict=True):
        row[[columns[word] for word in sentence if word in columns]] = 1
    # The logarithm of one word would be nothing to divide by.
    lengths = np.log(np.array([max(2, len(sentence)) for sentence in sentences], dtype=np.float32))
    edges: Edges = has @ has.T / np.add.outer(lengths, lengths)
    return edges
