"""Training texts, from JSON Lines files."""

import gzip
import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

Record = TypeVar("Record")


def texts_in(files: Iterable[Path]) -> Iterator[str]:
    """The `text` of each line of plain or gzipped files. Raises ValueError for a line that has none."""
    return records_in(files, lambda record: str(record["text"]), '"text"')


def labelled_sentences_in(files: Iterable[Path]) -> Iterator[list[tuple[str, str]]]:
    """For each line, the `text` and `label` of its `sentences`."""
    return records_in(
        files,
        lambda record: [(str(sentence["text"]), str(sentence["label"])) for sentence in record["sentences"]],
        '"sentences", each with "text" and "label"',
    )


def records_in(files: Iterable[Path], take: Callable[[Any], Record], expected: str) -> Iterator[Record]:
    for file in files:
        with (gzip.open if file.suffix == ".gz" else open)(file, "rt", encoding="utf-8-sig") as lines:
            for number, line in enumerate(lines, 1):
                if line.strip():
                    try:
                        yield take(json.loads(line))
                    except (ValueError, KeyError, TypeError):
                        raise ValueError(f"{file}, line {number}: expected a JSON object with {expected}") from None
