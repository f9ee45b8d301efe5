"""Trains SinBrief's scorer on weak labels: sound sentences against damaged copies of them."""

from collections.abc import Iterable, Sequence
from random import Random

import numpy as np
from sklearn.neural_network import MLPClassifier

from saransha.methods.passages import legal_keywords
from saransha.methods.scorer import Scorer, count_table, features_of, tokens_of
from saransha.structure.sentences import split_sentences

Tokens = list[str]

_LEAST_DOCUMENTS = 10
_LEAST_TOKENS = 6  # fewer cannot be damaged in all four ways
_MOST_PER_DOCUMENT = 150
_MOST_SAMPLES = 20_000  # of each class
_DAMAGED_SHARE = 0.3


def train_scorer(texts: Iterable[str], seed: int = 0) -> tuple[Scorer, float]:
    """The scorer, and its accuracy on a fifth of the documents that it has not seen.

    The head learns from documents that the counts leave out, or every sound pair of words would be a known one.
    """
    random = Random(seed)
    documents = [sentences for text in texts if (sentences := _positives(text, random))]
    if len(documents) < _LEAST_DOCUMENTS:
        raise ValueError(f"training needs at least {_LEAST_DOCUMENTS} documents")
    random.shuffle(documents)
    fifth = len(documents) // 5
    table = count_table(sentence for document in documents[2 * fifth :] for sentence in document)
    samples, labels = _labelled(documents[fifth : 2 * fifth], random)
    features = np.array([features_of(tokens, table) for tokens in samples], dtype=np.float32)
    mean, spread = features.mean(axis=0), features.std(axis=0) + 1e-6
    head = MLPClassifier((256, 128), alpha=0.01, early_stopping=True, random_state=seed)
    head.fit((features - mean) / spread, labels)
    scorer = Scorer(table, mean, spread, list(zip(head.coefs_, head.intercepts_, strict=True)))
    samples, labels = _labelled(documents[:fifth], random)
    return scorer, float(np.mean((np.array(scorer.scores(samples)) > 0.5) == labels))


def _positives(text: str, random: Random) -> list[Tokens]:
    text = " ".join(text.split())
    sentences = [text[start:end] for start, end in split_sentences(text)]
    positives = [
        tokens
        for at, sentence in enumerate(sentences)
        if len(tokens := tokens_of(sentence)) >= _LEAST_TOKENS
        if at in (0, len(sentences) - 1) or len(sentence) > 50 or legal_keywords().search(" ".join(tokens))
    ]
    return random.sample(positives, min(len(positives), _MOST_PER_DOCUMENT))


def _labelled(documents: Sequence[list[Tokens]], random: Random) -> tuple[list[Tokens], list[bool]]:
    positives = [sentence for document in documents for sentence in document]
    positives = random.sample(positives, min(len(positives), _MOST_SAMPLES))
    corpus = [token for sentence in positives for token in sentence]
    negatives = [damaged(sentence, corpus, random) for sentence in positives]
    return positives + negatives, [True] * len(positives) + [False] * len(negatives)


def damaged(tokens: Tokens, corpus: Sequence[str], random: Random) -> Tokens:
    """Shuffled, or with three words in ten replaced or deleted, or cut to half."""
    hit = set(random.sample(range(len(tokens)), round(_DAMAGED_SHARE * len(tokens))))
    match random.randrange(4):
        case 0:
            return random.sample(tokens, len(tokens))
        case 1:
            return [random.choice(corpus) if at in hit else token for at, token in enumerate(tokens)]
        case 2:
            return [token for at, token in enumerate(tokens) if at not in hit]
    return tokens[: len(tokens) // 2]
