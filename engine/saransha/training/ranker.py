"""Trains the judgment ranker on judgments and their headnotes."""

import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.linalg import lsqr
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from saransha.encoders.lexical import LexicalEncoder
from saransha.methods.case_brief import setting_for
from saransha.methods.ngrams import Indices, Terms, ngrams_of
from saransha.methods.ranker.features import HABIT_CELLS, WEIGHT_CELLS, Features, Lexicon, Setting, terms_of
from saransha.methods.ranker.model import USES, Ranker
from saransha.methods.standalone import passages_of
from saransha.structure.model import Document

LEAST_DOCUMENTS = 10

_FOLDS = 5
_SAMPLES = 1_500_000  # occurrences of pairs that the network learns from
_PASSES = 6
_LEAST_STEPS = 1500
_BATCH = 1024
_DAMPING = 3.0
_LEAST_SEEN = 3  # judgments, so that no one case's wording is kept in the weights
_SMOOTHING = 8


@dataclass(frozen=True)
class Example:
    setting: Setting
    # For each occurrence in the judgment, how many the headnote has.
    stem_uses: Indices
    pair_uses: Indices


def example_of(document: Document, headnote: str) -> Example | None:
    """None for a judgment that is not in English, or has nothing to quote."""
    passages = passages_of(document, document.outline.body, [])
    if document.language != "en" or not passages:
        return None
    setting, reference = setting_for(document, passages, LexicalEncoder()), ngrams_of([headnote])
    # Thousands of judgments are held at once, and training needs none of their vectors.
    setting = replace(setting, graph=replace(setting.graph, sections=setting.graph.sections[:0].copy()))
    return Example(setting, _uses(setting.ngrams.stems, reference.stems), _uses(setting.ngrams.pairs, reference.pairs))


def _uses(terms: Terms, reference: Terms) -> Indices:
    known = np.sort(reference.hashes)
    return np.searchsorted(known, terms.hashes, side="right") - np.searchsorted(known, terms.hashes)


def train_ranker(examples: Iterable[Example | None], seed: int = 0) -> Ranker:
    """The network sees each judgment through a lexicon that was made without it, as it will see new ones."""
    cases = [example for example in examples if example and example.pair_uses.any()]
    if len(cases) < LEAST_DOCUMENTS:
        raise ValueError(f"training needs at least {LEAST_DOCUMENTS} English judgments with headnotes")
    random = np.random.default_rng(seed)
    share = min(1, _SAMPLES / sum(len(case.pair_uses) for case in cases))
    folds = [_Tally(cases[fold::_FOLDS]) for fold in range(_FOLDS)]
    rows, labels = [], []
    for fold in range(_FOLDS):
        lexicon = _lexicon(folds[:fold] + folds[fold + 1 :])
        for case in cases[fold::_FOLDS]:
            chosen = np.flatnonzero(random.random(len(case.pair_uses)) < share)
            rows.append(Features(case.setting, lexicon).rows(chosen))
            labels.append(case.pair_uses[chosen, None] >= USES)
    return Ranker(_lexicon(folds), _network(np.concatenate(rows), np.concatenate(labels), seed))


class _Tally:
    """All that a lexicon needs to know of some judgments."""

    def __init__(self, cases: Sequence[Example]) -> None:
        self.seen, self.taken = np.zeros((2, HABIT_CELLS), dtype=np.float32)
        blocks, targets = [], []
        for case in cases:
            ngrams = case.setting.ngrams
            for terms, uses in ((ngrams.stems, case.stem_uses), (ngrams.pairs, case.pair_uses)):
                self.seen[terms.hashes % HABIT_CELLS] += 1
                self.taken[terms.hashes[uses > 0] % HABIT_CELLS] += 1
            sentences, cells, values = terms_of(ngrams)
            blocks.append(sparse.csr_array((values, (sentences, cells)), (ngrams.count, WEIGHT_CELLS), np.float32))
            sizes = np.bincount(ngrams.pairs.sentences, minlength=ngrams.count)
            shares = np.bincount(ngrams.pairs.sentences, case.pair_uses > 0, ngrams.count) / (sizes + 2)
            targets.append(shares - shares.mean())
        self.terms, self.targets = sparse.vstack(blocks), np.concatenate(targets).astype(np.float32)


def _lexicon(tallies: Sequence[_Tally]) -> Lexicon:
    terms, targets = sparse.vstack([tally.terms for tally in tallies]), np.concatenate([t.targets for t in tallies])
    weights = lsqr(terms, targets, damp=_DAMPING, iter_lim=25)[0]
    seen, taken = (np.sum([getattr(tally, name) for tally in tallies], axis=0) for name in ("seen", "taken"))
    usual = taken.sum() / seen.sum()
    known = seen >= _LEAST_SEEN
    habits = [np.log1p(seen) / np.log1p(seen.max()), (taken * known + _SMOOTHING * usual) / (seen * known + _SMOOTHING)]
    habits[0] *= known
    return Lexicon(weights.astype(np.float16), np.round(255 * np.array(habits)).astype(np.uint8))


def _network(
    rows: NDArray[np.float32], labels: NDArray[np.bool_], seed: int
) -> list[tuple[NDArray[np.float32], NDArray[np.float32]]]:
    mean, spread = rows.mean(axis=0, dtype=np.float64), rows.std(axis=0, dtype=np.float64) + 1e-3
    rows -= mean
    rows /= spread
    passes = max(_PASSES, min(200, _LEAST_STEPS * _BATCH // len(rows)))
    network = MLPClassifier((64, 32), batch_size=min(_BATCH, len(rows)), max_iter=passes, alpha=0.03, random_state=seed)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        network.fit(rows, labels)
    layers = list(zip(network.coefs_, network.intercepts_, strict=True))
    layers[0] = layers[0][0] / spread[:, None], layers[0][1] - (mean / spread) @ layers[0][0]
    return [(weights.astype(np.float32), biases.astype(np.float32)) for weights, biases in layers]
