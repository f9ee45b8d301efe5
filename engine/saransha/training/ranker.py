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
from saransha.methods.ranker.features import HABIT_CELLS, WEIGHT_CELLS, Features, Lexicon, Matrix, Setting, terms_of
from saransha.methods.ranker.model import PROFILE_CELLS, USES, Reporter, profile_cells
from saransha.methods.standalone import passages_of
from saransha.structure.model import Document

LEAST_DOCUMENTS = 10

_FOLDS = 5
_SAMPLES = 1_500_000  # occurrences of pairs that the network learns from
_PASSES = 6
_LEAST_STEPS = 1500
_BATCH = 1024
_NETWORKS = 2
_DAMPING = 2.7
_LEAST_SEEN = 3  # judgments, for a habit to count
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


def train_reporter(examples: Iterable[Example | None], seed: int = 0) -> Reporter:
    """The network sees each judgment through a lexicon that was made without it, as it will see new ones."""
    cases = [example for example in examples if example and example.pair_uses.any()]
    if len(cases) < LEAST_DOCUMENTS:
        raise ValueError(f"training needs at least {LEAST_DOCUMENTS} English judgments with headnotes")
    random = np.random.default_rng(seed)
    folds = [_Tally(cases[fold::_FOLDS]) for fold in range(_FOLDS)]
    rows, labels = [], []
    for fold in range(_FOLDS):
        lexicon = _lexicon(folds[:fold] + folds[fold + 1 :])
        for case in cases[fold::_FOLDS]:
            # As many from a short judgment as from a long one.
            chosen = np.flatnonzero(random.random(len(case.pair_uses)) * len(case.pair_uses) < _SAMPLES / len(cases))
            rows.append(Features(case.setting, lexicon).rows(chosen))
            labels.append(case.pair_uses[chosen, None] >= USES)
    stems = np.concatenate([profile_cells(case.setting.ngrams) for case in cases])
    profile = np.log(0.9 * np.bincount(stems, minlength=PROFILE_CELLS) / len(stems) + 0.1 / PROFILE_CELLS)
    lexicon = _lexicon(folds)
    del folds
    return Reporter(profile.astype(np.float16), lexicon, _networks(np.concatenate(rows), np.concatenate(labels), seed))


class _Tally:
    """All that a lexicon needs to know of some judgments."""

    def __init__(self, cases: Sequence[Example]) -> None:
        self.seen, self.taken = np.zeros((2, HABIT_CELLS), dtype=np.float32)
        blocks = []
        for case in cases:
            ngrams = case.setting.ngrams
            for terms, uses in ((ngrams.stems, case.stem_uses), (ngrams.pairs, case.pair_uses)):
                self.seen[terms.hashes % HABIT_CELLS] += 1
                self.taken[terms.hashes[uses > 0] % HABIT_CELLS] += 1
            shape = ngrams.count, WEIGHT_CELLS
            blocks.append(
                [sparse.csr_array((v, np.array([s, c], np.int32)), shape, np.float32) for s, c, v in terms_of(ngrams)]
            )
        self.terms = [sparse.vstack(model) for model in zip(*blocks, strict=True)]
        self.targets = np.hstack([_targets(case) for case in cases], dtype=np.float32)


def _targets(case: Example) -> NDArray[np.float64]:
    """Of the two linear models, each against the judgment's other sentences."""
    sentences, count, used = case.setting.ngrams.pairs.sentences, case.setting.ngrams.count, case.pair_uses > 0
    in_phrase = used & np.roll(used, 1) & np.roll(used, -1)
    sizes = np.bincount(sentences, minlength=count) + 2
    wording, copying = (np.bincount(sentences, found, count) / sizes for found in (used, in_phrase))
    return np.array([wording - wording.mean(), 0.2 * (copying - copying.mean()) / (copying.std() + 0.05)])


def _lexicon(tallies: Sequence[_Tally]) -> Lexicon:
    terms = (sparse.vstack(parts) for parts in zip(*(tally.terms for tally in tallies), strict=True))
    targets = np.hstack([tally.targets for tally in tallies])
    weights = [lsqr(*model, damp=_DAMPING, iter_lim=24)[0] for model in zip(terms, targets, strict=True)]
    seen, taken = sum(tally.seen for tally in tallies), sum(tally.taken for tally in tallies)
    known, usual = seen >= _LEAST_SEEN, np.sum(taken) / np.sum(seen)
    rates = (taken * known + _SMOOTHING * usual) / (seen * known + _SMOOTHING)
    habits = np.array([known * np.log1p(seen) / np.log1p(np.max(seen)), rates])
    return Lexicon(np.array(weights, dtype=np.float16), np.round(255 * habits).astype(np.uint8))


def _networks(rows: Matrix, labels: NDArray[np.bool_], seed: int) -> list[tuple[Matrix, Matrix]]:
    mean, spread = rows.mean(axis=0, dtype=np.float64), rows.std(axis=0, dtype=np.float64) + 1e-3
    rows -= mean
    rows /= spread
    passes, batch = max(_PASSES, min(200, _LEAST_STEPS * _BATCH // len(rows))), min(_BATCH, len(rows))
    networks = []
    for own_seed in range(_NETWORKS * seed, _NETWORKS * (seed + 1)):
        network = MLPClassifier((64, 32), batch_size=batch, max_iter=passes, alpha=0.05, random_state=own_seed % 2**32)
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            network.fit(rows, labels)
        weights, biases = network.coefs_, network.intercepts_
        weights[0], biases[0] = weights[0] / spread[:, None], biases[0] - (mean / spread) @ weights[0]
        networks.append(list(zip(weights, biases, strict=True)))
    return [
        (np.array([weights for weights, _ in layer], np.float32), np.array([[b] for _, b in layer], np.float32))
        for layer in zip(*networks, strict=True)
    ]
