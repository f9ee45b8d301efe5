"""SinBrief: "A Hybrid Framework for Abstractive Text Summarisation of Sinhala Legal Documents".

Its walks join words from different provisions, so what it gives is machine-composed and never a quotation.
"""

from collections import Counter
from random import Random

import numpy as np
from sklearn.cluster import AgglomerativeClustering

from saransha.encoders import Encoder, Vectors, unit
from saransha.methods.model import Candidate, Ranking
from saransha.methods.passages import in_dissent, quotable
from saransha.methods.scorer import builtin_scorer, tokens_of
from saransha.methods.tagging import content_words
from saransha.methods.word_graph import walks, word_graph
from saransha.options import Options
from saransha.structure.model import Document

_SHORTEST_SENTENCE = 20  # characters
_MOST_CLUSTERS = 3
_PER_CLUSTER = 2
_SHORTEST_STUMP = 4  # words
_CHARACTERS = (300, 500)
# Average linkage compares every pair. Past this many sentences it runs on an even sample.
_MOST_CLUSTERED = 2000


def summarise(document: Document, options: Options, encoder: Encoder) -> Ranking:
    sentences = [
        (start, end)
        for start, end in quotable(document, document.outline.body)
        if end - start >= _SHORTEST_SENTENCE and not in_dissent(document, start)
    ]
    if not sentences:
        return Ranking([])
    labels = clusters_of(encoder.encode(list(map(document.quote, sentences)), document.language))
    tagged = content_words(document.text, sentences, document.language)
    random, scorer = Random(options.seed), builtin_scorer(document.language)
    candidates = []
    for cluster in sorted(set(labels)):
        found = walks(
            word_graph(words for words, label in zip(tagged, labels, strict=True) if label == cluster), random
        )
        texts = [" ".join(word.text for word in walk) for walk in found]
        for walk, text, score in zip(found, texts, scorer.scores(list(map(tokens_of, texts))), strict=True):
            candidates.append(Candidate([word.span for word in walk], score, cluster, {"scorer": score}, composed=text))
    control_length(candidates, options.words)
    return Ranking(candidates, "builtin")


def clusters_of(vectors: Vectors) -> list[int]:
    count = max(1, min(_MOST_CLUSTERS, len(vectors) // 5))
    if count == 1:
        return [0] * len(vectors)
    vectors = unit(vectors)
    sample = np.linspace(0, len(vectors) - 1, min(len(vectors), _MOST_CLUSTERED)).round().astype(int)
    distances = np.maximum(0, 1 - vectors[sample] @ vectors[sample].T)
    found = AgglomerativeClustering(count, metric="precomputed", linkage="average").fit_predict(distances)
    means = np.array([vectors[sample[found == cluster]].mean(axis=0) for cluster in range(count)])
    labels = (vectors @ means.T).argmax(axis=1)
    labels[sample] = found
    return [int(label) for label in labels]


def control_length(candidates: list[Candidate], words: int | None) -> None:
    """Select the best two of each cluster, more if they fall short, and cut the last at a word if they run over."""
    seen: Counter[int] = Counter()
    ranked = []
    for candidate in sorted(candidates, key=lambda candidate: -candidate.score):
        ranked.append((seen[candidate.group], candidate))
        seen[candidate.group] += 1
    least, most = (words, words) if words else _CHARACTERS
    used = 0 if words else -1  # no space comes before the first word
    for rank, candidate in sorted(ranked, key=lambda entry: entry[0]):
        if rank >= _PER_CLUSTER and used >= least:
            return
        sizes = [1 if words else 1 + len(word) for word in (candidate.composed or "").split()]
        fitting = int(np.searchsorted(np.cumsum(sizes), most - used, side="right"))
        # A stump of a word or two says nothing, unless it is needed to make up the length.
        candidate.selected = fitting >= (_SHORTEST_STUMP if used >= least else 1)
        used += sum(sizes[:fitting])
        if fitting < len(sizes):
            candidate.kept_words = fitting
            return
