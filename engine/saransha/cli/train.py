"""The `train` command."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from saransha.cli.jobs import say, show_progress
from saransha.encoders.extras import require
from saransha.encoders.scripts import translations
from saransha.errors import DocumentError, WrongCallError
from saransha.evaluation.data import Case, data_sets
from saransha.evaluation.trial import reading_of
from saransha.export.plain import printable
from saransha.files import write_atomically
from saransha.records import Fault
from saransha.structure.analysis import analyse
from saransha.structure.model import Document
from saransha.training.checkpoints import Checkpoints
from saransha.training.corpus import Trained, labelled_sentences_in, texts_in
from saransha.training.encoder import encoder_for, version_of
from saransha.training.ranker import Series, train_ranker
from saransha.training.roles import train_roles
from saransha.training.scorer import SAMPLES, train_scorers
from saransha.training.stages import train_stages
from saransha.training.vocabulary import vocabulary
from saransha.workers.pool import Workers


def train(call: Namespace) -> int:
    try:
        report, faults = _train(call)
    except ValueError as error:
        raise WrongCallError(printable(str(error))) from None
    except DocumentError as error:
        if error.code not in ("too_large", "crashed"):
            raise WrongCallError(printable(error.message)) from None
        report, faults = [], [error.message]
    finally:
        show_progress("")
    for line in (*faults, *report):
        say(printable(line))
    return int(bool(faults))


def _train(call: Namespace) -> Trained:
    if call.what in _FROM_DOCUMENTS:
        with Workers() as workers:
            return _FROM_DOCUMENTS[call.what](call, workers)
    contents, report = _TRAINERS[call.what](call)
    write_atomically(call.output, contents)
    return Trained(report.splitlines(), [])


def _show(done: int, total: int) -> None:
    show_progress(f"{done / total:.1%} done")


def _scorer(call: Namespace, workers: Workers) -> Trained:
    options = {"output": call.output, "samples": call.samples or SAMPLES, "seed": call.seed}
    return train_scorers(call.data, call.encoder, **options, workers=workers, progress=_show)


def _adapt(call: Namespace, workers: Workers) -> Trained:
    require("hf")
    from saransha.training.adapt import adapt

    options = {name: getattr(call, name) for name in ("context", "batch", "steps", "seed")}
    return adapt(call.data, call.model, call.output, **options, workers=workers, progress=_show)


def _ranker(call: Namespace) -> tuple[bytes, str]:
    """Each file or folder is one series of reports."""
    encoder, warnings = encoder_for(call.encoder, translations()["en"], "en")
    listed = [[case for _, cases in data_sets([path]) for case in cases] for path in call.data]
    series = [Series(len(cases), _with_headnotes(cases)) for cases in listed]
    with Checkpoints("ranker", version_of(encoder), call.seed, *call.data) as kept:
        try:
            return train_ranker(series, encoder, abs(call.seed), kept, _show), "\n".join(warnings)
        except ValueError:
            kept.discard()  # with other data it will be another run
            raise


def _with_headnotes(cases: list[Case | Fault]) -> Iterator[tuple[Document, str]]:
    for case in cases:
        if isinstance(case, Fault) or not case.reference:
            say(printable(f"{case.place}: {case.message if isinstance(case, Fault) else 'It has no summary.'}"))
            continue
        try:
            headnote = reading_of(case.reference).text if isinstance(case.reference, Path) else case.reference
            yield analyse(reading_of(case.document), "judgment"), headnote
        except DocumentError as error:
            say(printable(f"{case.place}: {error.message}"))


def _stages(call: Namespace) -> tuple[bytes, str]:
    return train_stages(texts_in(call.data)), ""


def _roles(call: Namespace) -> tuple[bytes, str]:
    model, scores = train_roles(labelled_sentences_in(call.data), call.seed)
    each = "".join(f"\n  {role:<10}{f1:.3f}" for role, f1 in scores.f1.items())
    return model.to_bytes(), f"Macro-F1 on cases not trained on: {scores.macro_f1:.3f}{each}"


def _vocabulary(call: Namespace) -> tuple[bytes, str]:
    return "".join(f"{word}\n" for word in vocabulary(texts_in(call.data))).encode(), ""


_TRAINERS = {"ranker": _ranker, "roles": _roles, "stages": _stages, "vocabulary": _vocabulary}
_FROM_DOCUMENTS = {"scorer": _scorer, "adapt": _adapt}
