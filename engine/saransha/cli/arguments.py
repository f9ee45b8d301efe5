"""The commands and their options."""

import argparse
from pathlib import Path

from saransha.options import ENCODERS, KINDS, METHODS, VIEWS


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(
        prog="saransha",
        description="Briefs of judgments, Acts and Bills in Sinhala and English. With no command, opens the window.",
    )
    root.add_argument("--version", action="store_true", help="print the version")
    root.set_defaults(paths=[], samples=False)
    commands = root.add_subparsers(dest="command", metavar="COMMAND")

    window = commands.add_parser("open", help="open the window, importing any paths")
    window.add_argument("paths", nargs="*", type=_path, metavar="PATH")
    window.add_argument("--samples", action="store_true", help="import the fictional samples too")

    summarize = commands.add_parser("summarize", aliases=["summarise"], help="summarise documents and folders of them")
    _add_batch_options(summarize, ("text", "json", "markdown", "docx"))
    summarize.add_argument("--method", choices=METHODS, default="auto", help="auto only ever quotes (default: auto)")
    summarize.add_argument("--words", type=_positive, metavar="N", help="length (default: 300, or the paper's own)")
    summarize.add_argument("--view", choices=VIEWS, default="topics", help="HipoRank's sections (default: topics)")
    summarize.add_argument("--no-reweight", action="store_true", help="HipoRank without reweighting")
    _add_method_options(summarize, seeded="SinBrief's walks")

    _add_batch_options(commands.add_parser("read", help="print the clean text, or its structure"), ("text", "json"))
    _add_evaluate_options(commands.add_parser("evaluate", help="score methods against reference summaries or roles"))

    train = commands.add_parser("train", help="train the judgment ranker, or rebuild another shipped model")
    train.add_argument("what", choices=("ranker", "roles", "stages", "scorer", "vocabulary"))
    data = "JSON Lines, plain or gzipped; for the ranker, also a folder with NAME.summary.txt by each judgment"
    train.add_argument("data", nargs="+", type=Path, metavar="DATA", help=data)
    train.add_argument("--output", type=Path, required=True, metavar="FILE")
    train.add_argument("--seed", type=int, default=0, metavar="N")
    return root


def _add_batch_options(command: argparse.ArgumentParser, formats: tuple[str, ...]) -> None:
    command.add_argument(
        "paths", nargs="+", type=_path, metavar="PATH", help="a PDF, DOCX, HTML or text file, or a folder"
    )
    _add_reading_options(command)
    command.add_argument("--format", choices=formats, help="default: by the ending of --output, or else text")
    command.add_argument("--output", metavar="PATH", help="one file for all, or a folder for one file each")
    command.add_argument("--ask-password", action="store_true", help="prompt for the passwords of locked files")


def _add_evaluate_options(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    data = 'JSON Lines with "text" and "summary", plain or gzipped, or a folder with NAME.summary.txt by each document'
    add("data", nargs="+", type=_path, metavar="DATA", help=data)
    add("--method", choices=METHODS, action="append", help="may be repeated (default: auto)")
    add("--view", choices=VIEWS, action="append", help="HipoRank's sections; may be repeated (default: topics)")
    add("--words", type=_positive, default=300, metavar="N", help="every summary is cut here (default: 300)")
    add("--no-reweight", action="append_const", const=False, dest="reweight", help="HipoRank without reweighting")
    add("--reweight", action="append_const", const=True, help="with --no-reweight, gives a row for each")
    _add_method_options(command, seeded="the intervals and SinBrief's walks")
    _add_reading_options(command)
    add("--limit", type=_positive, metavar="N", help="only the first N documents of each set")
    add("--format", choices=("text", "markdown", "json"), default="text")


def _add_reading_options(command: argparse.ArgumentParser) -> None:
    command.add_argument("--kind", choices=KINDS, default="auto", help="auto tells it from the content")
    command.add_argument("--jobs", type=_positive, metavar="N", help="documents at once (default: one for each core)")


def _add_method_options(command: argparse.ArgumentParser, *, seeded: str) -> None:
    command.add_argument("--keep-header", action="store_true", help="HipoRank and the baselines rank the header too")
    command.add_argument("--ranker", type=_ranker, metavar="FILE", help="your own, as `train ranker` wrote it")
    command.add_argument("--encoder", choices=ENCODERS, default="auto")
    command.add_argument("--seed", type=int, default=0, metavar="N", help=f"for {seeded} (default: 0)")


def _path(text: str) -> Path:
    """An unset shell variable must not stand for the current folder."""
    if not text:
        raise argparse.ArgumentTypeError("a path is empty")
    return Path(text)


def _ranker(text: str) -> Path:
    from saransha.methods.ranker.model import ranker_in

    try:
        ranker_in(path := _path(text))
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return path


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)
