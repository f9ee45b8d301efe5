"""The `train` command."""

import sys
from argparse import Namespace

from saransha.cli.destination import WrongCallError
from saransha.files import write_atomically
from saransha.training.corpus import texts_in
from saransha.training.scorer import train_scorer
from saransha.training.vocabulary import vocabulary


def train(call: Namespace) -> int:
    try:
        if call.what == "vocabulary":
            write_atomically(call.output, "".join(f"{word}\n" for word in vocabulary(texts_in(call.data))).encode())
            return 0
        scorer, accuracy = train_scorer(texts_in(call.data), call.seed)
    except ValueError as error:
        raise WrongCallError(error) from None
    write_atomically(call.output, scorer.to_bytes())
    print(f"Accuracy on documents not trained on: {accuracy:.1%}", file=sys.stderr)
    return 0
