"""The `train` command."""

import sys
from argparse import Namespace

from saransha.cli.destination import WrongCallError
from saransha.files import write_atomically
from saransha.training.corpus import labelled_sentences_in, texts_in
from saransha.training.roles import train_roles
from saransha.training.scorer import train_scorer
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


def _roles(call: Namespace) -> tuple[bytes, str]:
    model, scores = train_roles(labelled_sentences_in(call.data), call.seed)
    each = "".join(f"\n  {role:<10}{f1:.3f}" for role, f1 in scores.f1.items())
    return model.to_bytes(), f"Macro-F1 on cases not trained on: {scores.macro_f1:.3f}{each}"


def _scorer(call: Namespace) -> tuple[bytes, str]:
    scorer, accuracy = train_scorer(texts_in(call.data), call.seed)
    return scorer.to_bytes(), f"Accuracy on documents not trained on: {accuracy:.1%}"


def _vocabulary(call: Namespace) -> tuple[bytes, str]:
    return "".join(f"{word}\n" for word in vocabulary(texts_in(call.data))).encode(), ""


_TRAINERS = {"roles": _roles, "scorer": _scorer, "vocabulary": _vocabulary}
