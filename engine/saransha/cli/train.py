"""The `train` command."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from saransha.cli.destination import WrongCallError
from saransha.cli.jobs import say, show_progress
from saransha.errors import DocumentError
from saransha.evaluation.data import Fault, data_sets
from saransha.evaluation.trial import reading_of
from saransha.export.plain import printable
from saransha.files import write_atomically
from saransha.methods.ranker.model import to_bytes
from saransha.structure.analysis import analyse
from saransha.training.corpus import labelled_sentences_in, texts_in
from saransha.training.ranker import Example, example_of, train_reporter
from saransha.training.roles import train_roles
from saransha.training.scorer import train_scorer
from saransha.training.stages import train_stages
from saransha.training.vocabulary import vocabulary


def train(call: Namespace) -> int:
    try:
        contents, report = _TRAINERS[call.what](call)
    except ValueError as error:
        raise WrongCallError(error) from None
    write_atomically(call.output, contents)
    if report:
        print(report, file=sys.stderr)
    return 0


def _ranker(call: Namespace) -> tuple[bytes, str]:
    """Each file or folder is one series of reports."""
    return to_bytes([train_reporter(_examples(path), abs(call.seed)) for path in call.data]), ""


def _examples(path: Path) -> Iterator[Example | None]:
    for count, case in enumerate((case for _, cases in data_sets([path]) for case in cases), 1):
        show_progress(f"{count:,} read")
        if isinstance(case, Fault) or not case.reference:
            say(printable(f"{case.place}: {case.message if isinstance(case, Fault) else 'It has no summary.'}"))
            continue
        try:
            headnote = reading_of(case.reference).text if isinstance(case.reference, Path) else case.reference
            yield example_of(analyse(reading_of(case.document), "judgment"), headnote)
        except DocumentError as error:
            say(printable(f"{case.place}: {error.message}"))
    show_progress("")


def _stages(call: Namespace) -> tuple[bytes, str]:
    return train_stages(texts_in(call.data)), ""


def _roles(call: Namespace) -> tuple[bytes, str]:
    model, scores = train_roles(labelled_sentences_in(call.data), call.seed)
    each = "".join(f"\n  {role:<10}{f1:.3f}" for role, f1 in scores.f1.items())
    return model.to_bytes(), f"Macro-F1 on cases not trained on: {scores.macro_f1:.3f}{each}"


def _scorer(call: Namespace) -> tuple[bytes, str]:
    scorer, accuracy = train_scorer(texts_in(call.data), call.seed)
    return scorer.to_bytes(), f"Accuracy on documents not trained on: {accuracy:.1%}"


def _vocabulary(call: Namespace) -> tuple[bytes, str]:
    return "".join(f"{word}\n" for word in vocabulary(texts_in(call.data))).encode(), ""


_TRAINERS = {"ranker": _ranker, "roles": _roles, "stages": _stages, "scorer": _scorer, "vocabulary": _vocabulary}
