"""Trains the judgment ranker on judgments and their headnotes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.linalg import lsqr
from sklearn.decomposition import PCA

from saransha.encoders import Encoder
from saransha.encoders.lexical import LexicalEncoder
from saransha.methods.judgments.case_brief import setting_for
from saransha.methods.judgments.ngrams import Indices, Terms, ngrams_of
from saransha.methods.judgments.ranker.features import (
    HABIT_CELLS,
    WEIGHT_CELLS,
    Features,
    Lexicon,
    Matrix,
    Setting,
    terms_of,
)
from saransha.methods.judgments.ranker.files import to_bytes
from saransha.methods.judgments.ranker.model import (
    PROFILE_CELLS,
    JudgmentModel,
    Ranker,
    Reporter,
    profile_cells,
    tables_of,
)
from saransha.methods.judgments.ranker.network import Inputs, shapes_of
from saransha.methods.judgments.standalone import passages_of
from saransha.methods.walks.scorer import full_name
from saransha.reading.model import Progress
from saransha.structure.model import Document
from saransha.training.checkpoints import Checkpoints
from saransha.training.network import fitted, in_phrase
from saransha.training.progress import stage

LEAST_DOCUMENTS = 10

_READING = {False: 0.2, True: 0.9}  # of the progress, with the built-in encoder and with a neural one
_FOLDS = 5
_DAMPING = 2.7
_LEAST_SEEN = 3  # judgments, for a habit to count
_SMOOTHING = 8
_VOCABULARY, _LEAST_KNOWN = 4095, 20  # stems, and the judgments that each must be in
_DIRECTIONS, _SAMPLE = 32, 20_000  # of a neural encoder's vectors, and the sentences in which they are found


@dataclass(frozen=True)
class _Example:
    setting: Setting
    # For each occurrence in the judgment, how many the headnote has.
    stem_uses: Indices
    pair_uses: Indices


class Series(NamedTuple):
    """The judgments of one series of reports, each with its headnote."""

    size: int  # for the progress
    cases: Iterable[tuple[Document, str]]


def train_ranker(
    series: Sequence[Series], encoder: Encoder, seed: int, kept: Checkpoints, progress: Progress | None = None
) -> bytes:
    """The file. Raises ValueError if a series has too few judgments."""
    neural, reporters = encoder.name != LexicalEncoder.name, []
    edges = np.cumsum([0, *(max(1, size) for size, _ in series)])
    for number, (each, (start, end)) in enumerate(zip(series, pairwise(edges / edges[-1]), strict=True)):
        read = start + (end - start) * _READING[neural]
        examples = list(_examples(each, kept.encoder(encoder), stage(progress, start, read), neural=neural))
        reporters.append(_reporter(examples, (seed, number), kept, stage(progress, read, end)))
    return to_bytes(Ranker(reporters, full_name(encoder.name) if neural else None))


def _examples(series: Series, encoder: Encoder, progress: Progress, *, neural: bool) -> Iterator[_Example]:
    """Of those that are in English and have something in common with their headnotes."""
    for done, (document, headnote) in enumerate(series.cases):
        progress(done, series.size)
        if document.language != "en" or not (passages := passages_of(document, document.outline.body, [])):
            continue
        setting, reference = setting_for(document, passages, encoder), ngrams_of([headnote])
        # Thousands of judgments are held at once, and the built-in encoder's columns mean nothing outside one.
        vectors = cast("Matrix", setting.vectors[:, : None if neural else 0].astype(np.float16))
        setting = setting._replace(vectors=vectors, graph=setting.graph._replace(sections=np.zeros(0, np.float32)))
        if (pair_uses := _uses(setting.ngrams.pairs, reference.pairs)).any():
            yield _Example(setting, _uses(setting.ngrams.stems, reference.stems), pair_uses)


def _uses(terms: Terms, reference: Terms) -> Indices:
    known = np.sort(reference.hashes)
    return np.searchsorted(known, terms.hashes, side="right") - np.searchsorted(known, terms.hashes)


def _reporter(cases: list[_Example], seed: Sequence[int], kept: Checkpoints, progress: Progress) -> Reporter:
    """The networks see each judgment through a lexicon that was made without it, as they will see new ones."""
    if len(cases) < LEAST_DOCUMENTS:
        raise ValueError(f"training needs at least {LEAST_DOCUMENTS} English judgments with headnotes")
    folds = [_Tally(cases[fold::_FOLDS]) for fold in range(_FOLDS)]
    lexicons = [_lexicon(folds[:fold] + folds[fold + 1 :]) for fold in range(_FOLDS)]
    lexicon = _lexicon(folds)
    del folds

    def features(at: int) -> Features:
        return Features(cases[at].setting, lexicons[at % _FOLDS])

    sample = range(0, len(cases), max(1, sum(case.setting.ngrams.count for case in cases) // _SAMPLE))
    projection = _projection(np.concatenate([cases[at].setting.vectors for at in sample], dtype=np.float32))
    scales = [_scale(tables) for tables in zip(*(tables_of(features(at), projection) for at in sample), strict=True)]
    model = JudgmentModel(_vocabulary(cases), projection, scales, {})
    lessons: list[tuple[Inputs, Indices]] = []
    for at, case in enumerate(cases):
        own = features(at)
        lessons.append((model.inputs(own), case.pair_uses[own.pairs.first]))
    shapes = shapes_of(len(model.vocabulary), *(len(mean) for mean, _ in scales))
    model = replace(model, weights=fitted(lessons, shapes, seed, kept, progress))
    stems = np.concatenate([profile_cells(case.setting.ngrams) for case in cases])
    profile = np.log(0.9 * np.bincount(stems, minlength=PROFILE_CELLS) / len(stems) + 0.1 / PROFILE_CELLS)
    return Reporter(profile.astype(np.float16), lexicon, model)


def _projection(vectors: Matrix) -> Matrix:
    """Hundreds of columns would be learned by heart from a firm's few judgments."""
    if not vectors.size:
        return np.zeros((0, 0), dtype=np.float32)
    return np.asarray(PCA(min(_DIRECTIONS, *vectors.shape), random_state=0).fit(vectors).components_.T)


def _scale(tables: Sequence[Matrix]) -> Matrix:
    rows = np.concatenate(tables)
    spread = rows.std(axis=0, dtype=np.float64)
    # A column that never varied here must not be magnified in a judgment where it does.
    return np.array([rows.mean(axis=0, dtype=np.float64), np.where(spread > 1e-3, spread, 1)], dtype=np.float32)


def _vocabulary(cases: Sequence[_Example]) -> Indices:
    each = [np.unique(case.setting.ngrams.stems.hashes) for case in cases]
    hashes, counts = np.unique(np.concatenate(each), return_counts=True)
    commonest = np.argsort(-counts, kind="stable")[:_VOCABULARY]
    return np.sort(hashes[commonest[counts[commonest] >= _LEAST_KNOWN]])


class _Tally:
    """All that a lexicon needs to know of some judgments."""

    def __init__(self, cases: Sequence[_Example]) -> None:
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


def _targets(case: _Example) -> NDArray[np.float64]:
    """Of the two linear models, each against the judgment's other sentences."""
    sentences, count, used = case.setting.ngrams.pairs.sentences, case.setting.ngrams.count, case.pair_uses > 0
    sizes = np.bincount(sentences, minlength=count) + 2
    wording, copying = (np.bincount(sentences, found, count) / sizes for found in (used, in_phrase(used)))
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
