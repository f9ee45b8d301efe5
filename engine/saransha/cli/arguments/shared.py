"""The options that several commands have."""

import argparse
from collections.abc import Callable
from pathlib import Path

from saransha.options import KINDS, Options, split_encoder


def add_reading_options(command: argparse.ArgumentParser) -> None:
    command.add_argument("--kind", choices=KINDS, default="auto", help="auto tells it from the content")
    command.add_argument("--jobs", type=positive, metavar="N", help="documents at once (default: one for each core)")


def add_method_options(command: argparse.ArgumentParser, *, seeded: str) -> None:
    command.add_argument("--keep-header", action="store_true", help="HipoRank and the baselines rank the header too")
    command.add_argument("--ranker", type=_ranker, metavar="FILE", help="your own, as `train ranker` wrote it")
    command.add_argument("--scorer", type=_scorer, metavar="FILE", help="SinBrief's, as `train scorer` wrote it")
    add_encoder_option(command, default="auto")
    command.add_argument("--model", metavar="NAME", help="of seq2seq: a downloaded model's name, or a folder")
    command.add_argument("--seed", type=int, default=0, metavar="N", help=f"for {seeded} (default: 0)")


def add_encoder_option(command: argparse.ArgumentParser, *, default: str) -> None:
    kinds = "auto (the model in the settings, if any), builtin, or such as st:MODEL, hf:MODEL, gguf:FILE, laser:FOLDER"
    command.add_argument("--encoder", type=_encoder, default=default, help=f"{kinds} (default: {default})")


def _encoder(text: str) -> str:
    try:
        split_encoder(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return text


def some_path(text: str) -> Path:
    """An unset shell variable must not stand for the current folder."""
    if not text:
        raise argparse.ArgumentTypeError("a path is empty")
    return Path(text)


def _ranker(text: str) -> Path:
    from saransha.methods.judgments.ranker.files import ranker_in

    return _checked_by(ranker_in, text)


def _scorer(text: str) -> Path:
    from saransha.methods.walks.scorer import scorer_in

    return _checked_by(scorer_in, text)


def _checked_by(load: Callable[[Path], object], text: str) -> Path:
    try:
        load(path := some_path(text))
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return path


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def options_of(call: argparse.Namespace, *, method: str, view: str, reweight: bool) -> Options:
    """`evaluate` may be given several of those three."""
    shared = ("kind", "words", "keep_header", "encoder", "seed", "ranker", "scorer", "model")
    return Options(method=method, view=view, reweight=reweight, **{name: getattr(call, name) for name in shared})
