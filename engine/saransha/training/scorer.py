"""Trains SinBrief's scorer on weak labels, over any encoder."""

import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np

from saransha.encoders import Encoder, Vectors
from saransha.encoders.loading import load_encoder
from saransha.files import write_atomically
from saransha.methods.common.arrays import Arrays
from saransha.methods.walks.fluency import Lexicon, Usage, features_of, usage_in
from saransha.methods.walks.scorer import BUILTIN, Scorer, builtin_scorer, full_name, own_scorer_file
from saransha.reading.model import Progress
from saransha.training.checkpoints import Checkpoints
from saransha.training.corpus import Extract, Source, Trained, documents_in, extracts_of, too_little
from saransha.training.encoder import encoder_for, version_of
from saransha.training.head import train_head
from saransha.training.progress import stage
from saransha.training.weak_labels import DAMAGES, Pair, Tokens, pairs_of, positives_of
from saransha.training.word_classes import lexicon_of
from saransha.workers.pool import Workers

SAMPLES = 38_884  # as in the paper, of which a fifth are for validation

_LANGUAGES = {"si": "Sinhala", "en": "English"}
_LEAST_DOCUMENTS = 10
_FOLDS = 5
_TRIED = 50  # sentences, to tell whether a model can read a language
_CHUNK = 256  # sentences between a neural encoder's checkpoints
_BETTER_THAN_CHANCE = 0.6
_READING = 0.15  # of the progress


def train_scorers(
    sources: Sequence[Source],
    encoder: str = BUILTIN,
    *,
    output: Path | None = None,
    samples: int = SAMPLES,
    seed: int = 0,
    workers: Workers | None = None,
    progress: Progress | None = None,
) -> Trained:
    """From texts, and from the paths of documents, folders and JSON Lines files. Raises `DocumentError`.

    Each language with enough documents gets a scorer, saved where `scorer_for` finds it. `output` gets the commonest's.
    """
    documents = documents_in(sources)
    with Checkpoints("scorer", version_of(load_encoder(encoder)), samples, seed, *documents.values()) as kept:
        extracts, faults = extracts_of(documents, positives_of, kept, stage(progress, 0, _READING), workers)
        groups, report = _by_language(extracts, 1 if output else len(_LANGUAGES))
        if not groups:
            kept.discard()
            raise too_little(f"at least {_LEAST_DOCUMENTS} documents in Sinhala, or as many in English", faults)
        edges = np.linspace(_READING, 1, len(groups) + 1)
        for (language, group), (start, end) in zip(groups.items(), pairwise(edges), strict=True):
            model, warnings = encoder_for(encoder, group[0].text.splitlines()[:_TRIED], language)
            run = _Run(kept.encoder(model), version_of(model), language, seed, kept, stage(progress, start, end))
            trained, held_out = split(group)
            scorer = run.fit(trained, max(1, samples * 2 // 5))
            report += [*warnings, f"{_LANGUAGES[language]}, over {model.name}, from {len(group):,} documents."]
            accuracy, lines = run.measure(scorer, pairs_of(held_out, max(1, samples // 10), Random(seed)))
            report += lines
            # A model that spells a script in bytes, as the paper's do, may learn it. One that has no letters cannot.
            if warnings and encoder != "auto" and accuracy < _BETTER_THAN_CHANCE:
                faults.append(f"{_LANGUAGES[language]} got no scorer: it did not clearly beat chance. {warnings[0]}")
                continue
            file = output or own_scorer_file(model.name, language)
            file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(file, scorer.to_bytes())
            report.append(f"Saved as {file}." + ("" if output else " It is used from now on, until you delete it."))
    return Trained(report, faults)


def _by_language(extracts: list[Extract], most: int) -> tuple[dict[str, list[Extract]], list[str]]:
    """The commonest languages that have enough documents, and a word on any that are left."""
    counts = Counter(extract.language for extract in extracts if extract.text and extract.language in _LANGUAGES)
    languages = [language for language, count in counts.most_common(most) if count >= _LEAST_DOCUMENTS]
    groups = {language: [one for one in extracts if one.text and one.language == language] for language in languages}
    left = len(extracts) - sum(map(len, groups.values()))
    return groups, [f"{left:,} document(s) in another language, or with no sentence, were not used."] * bool(left)


def split(extracts: Sequence[Extract]) -> tuple[list[list[Tokens]], list[Tokens]]:
    """The positives of each document to train on, and those of all the held-out ones.

    Acts repeat one another word for word, so a sentence counts once, and none that is trained on is measured.
    """
    seen: set[str] = set()
    sides: dict[bool, list[list[Tokens]]] = {False: [], True: []}
    for extract in sorted(extracts, key=lambda extract: extract.held_out):
        new = [line for line in dict.fromkeys(extract.text.splitlines()) if line not in seen]
        seen.update(new)
        sides[extract.held_out].append([tuple(map(sys.intern, line.split())) for line in new])
    return sides[False], _joined(sides[True])


def _joined(documents: Sequence[list[Tokens]]) -> list[Tokens]:
    return [sentence for document in documents for sentence in document]


def samples_of(pairs: Sequence[Pair]) -> list[Tokens]:
    """Sound and damaged in turn."""
    return [tokens for pair in pairs for tokens in (pair.sound, pair.damaged)]


def accuracies(scores: Sequence[float], pairs: Sequence[Pair]) -> dict[str, float]:
    """From the scores of `samples_of(pairs)`: over all the pairs, and over those of each damage."""
    right = ((np.reshape(scores, (-1, 2)) > 0.5) == [True, False]).mean(axis=1)
    damages = np.array([pair.damage for pair in pairs])
    each = {damage: float(right[damages == damage].mean()) for damage in DAMAGES if damage in damages}
    return {"all": float(right.mean())} | each


@dataclass(frozen=True)
class _Run:
    """For one language."""

    encoder: Encoder
    version: str
    language: str
    seed: int
    kept: Checkpoints
    progress: Progress

    def fit(self, documents: list[list[Tokens]], most: int) -> Scorer:
        """Of at most so many pairs."""
        if sum(map(bool, documents)) < _FOLDS:
            raise too_little(f"at least {_FOLDS} different documents besides those that are held out", [])
        documents = list(filter(None, documents))
        if self.encoder.name == BUILTIN:
            lexicon = lexicon_of(documents, self.seed)
            inputs, usage = self._fluency(documents, lexicon, most), usage_in(_joined(documents), lexicon)
        else:
            usage = Usage({}, np.zeros((0, 0), np.uint16))
            inputs = self._vectors(pairs_of(_joined(documents), most, Random(self.seed)), stage(self.progress, 0, 0.7))
        labels = np.arange(len(inputs)) % 2 == 0
        shown = stage(self.progress, 0.7, 0.85)
        layers = train_head(inputs, labels, self.seed, self.kept, f"head-{self.version}-{self.language}", shown)
        return Scorer(self.language, full_name(self.encoder.name), layers, usage)

    def _fluency(self, documents: list[list[Tokens]], lexicon: Lexicon, most: int) -> Vectors:
        """Each fold is seen through counts that leave it out, or every sound pair of words would be a known one."""

        def features(fold: int) -> Arrays:
            stage(self.progress, 0, 0.7)(fold, _FOLDS + 1)
            others = _joined([document for at, document in enumerate(documents) if at % _FOLDS != fold])
            pairs = pairs_of(_joined(documents[fold::_FOLDS]), -(-most // _FOLDS), Random(f"{self.seed} {fold}"))
            return {"rows": features_of(samples_of(pairs), usage_in(others, lexicon))}

        folds = (self.kept.keep(f"fold-{self.language}-{at}", partial(features, at)) for at in range(_FOLDS))
        return np.concatenate([fold["rows"] for fold in folds])

    def _vectors(self, pairs: list[Pair], progress: Progress) -> Vectors:
        texts, chunks = list(map(" ".join, samples_of(pairs))), []
        for start in range(0, len(texts), _CHUNK):
            progress(start, len(texts))
            chunks.append(self.encoder.encode(texts[start : start + _CHUNK], self.language))
        return np.concatenate(chunks)

    def measure(self, scorer: Scorer, pairs: list[Pair]) -> tuple[float, list[str]]:
        if not pairs:
            return 0, ["No document fell in the fifth that is held out, so the accuracy is not known."]
        if scorer.trained_over == BUILTIN:
            scores = scorer.scores(samples_of(pairs))
        else:
            scores = scorer.head(self._vectors(pairs, stage(self.progress, 0.85, 1)))
        found = accuracies(scores, pairs)
        builtin = accuracies(builtin_scorer(self.language).scores(samples_of(pairs)), pairs)["all"]
        return found["all"], [
            f"Accuracy on {2 * len(pairs):,} samples from documents not trained on: {found.pop('all'):.1%}.",
            f"By damage: {', '.join(f'{damage} {accuracy:.1%}' for damage, accuracy in found.items())}.",
            f"The built-in scorer gets {builtin:.1%} on them.",
        ]
