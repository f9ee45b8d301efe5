"""Training texts, from JSON Lines files, documents and folders of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np

from saransha.errors import DocumentError
from saransha.files import find_documents
from saransha.methods.common.arrays import Arrays
from saransha.pipeline import read
from saransha.reading.model import Progress
from saransha.reading.unpaged.plain import read_plain_text
from saransha.records import JSON_LINES, Fault, is_held_out, records_of
from saransha.structure.analysis import analyse
from saransha.structure.model import Document
from saransha.training.checkpoints import Checkpoints, digest
from saransha.workers.pool import Workers

T = TypeVar("T")

Source = str | Path  # a text, or a file


class Extract(NamedTuple):
    """What training takes from one document."""

    language: str
    held_out: bool
    text: str


class Trained(NamedTuple):
    report: list[str]  # for the user
    faults: list[str]  # a message for each document that could not be read


def texts_in(files: Iterable[Path]) -> Iterator[str]:
    """The `text` of each line of plain or gzipped files. Raises ValueError for a line that has none."""
    return (text for _, text in _taken(files, _text, '"text"'))


def labelled_sentences_in(files: Iterable[Path]) -> Iterator[list[tuple[str, str]]]:
    """For each line, the `text` and `label` of its `sentences`."""
    found = _taken(
        files,
        lambda record: [(_text(sentence), str(sentence["label"])) for sentence in record["sentences"]],
        '"sentences", each with "text" and "label"',
    )
    return (sentences for _, sentences in found)


def _text(record: Any) -> str:
    if not isinstance(text := record["text"], str):
        raise TypeError
    return text


def _taken(files: Iterable[Path], take: Callable[[Any], T], expected: str) -> Iterator[tuple[str, T]]:
    for record in (record for file in files for record in records_of(file)):
        if isinstance(record, Fault):
            raise ValueError(f"{record.place}: {record.message}")
        try:
            yield record.place, take(record.fields)
        except (KeyError, TypeError):
            raise ValueError(f"{record.place}: Expected a JSON object with {expected}.") from None


def documents_in(sources: Sequence[Source]) -> dict[str, Source]:
    """Each document by its place, with folders and JSON Lines files opened out. Raises `DocumentError`."""
    paths = [source for source in sources if isinstance(source, Path)]
    within = (file for path in paths for file in sorted(path.rglob("[!.]*")))
    lists = [file for file in dict.fromkeys([*paths, *within]) if file.name.lower().endswith(JSON_LINES)]
    found: dict[str, Source] = {f"Text {at}": text for at, text in enumerate(sources, 1) if isinstance(text, str)}
    try:
        found |= dict(_taken(lists, _text, '"text"'))
    except ValueError as error:
        raise DocumentError("damaged", str(error)) from None
    return found | {str(file): file for file in find_documents(set(paths) - set(lists)).documents}


def extracts_of(
    documents: dict[str, Source],
    take: Callable[[Document], str],
    kept: Checkpoints,
    progress: Progress,
    workers: Workers | None,
) -> tuple[list[Extract], list[str]]:
    """Also a message for each document that could not be read. Files are read in `workers` if there are any."""
    files = {source: f"read-{digest([source])}" for source in documents.values() if isinstance(source, Path)}
    jobs = {
        file: workers.submit(partial(_extract, file, take))
        for file, name in files.items()
        if workers and kept.load(name) is None
    }
    extracts, faults = [], []
    for done, (place, source) in enumerate(documents.items()):
        # A long scan would otherwise look like a hang.
        alive = partial(_regardless, partial(progress, done, len(documents)))
        work = partial(_extract, source, take, progress=alive)
        alive()
        try:
            if isinstance(source, str):
                arrays = work()
            else:
                arrays = kept.keep(files[source], jobs.pop(source).result if source in jobs else work)
        except DocumentError as error:
            faults.append(f"{place}: {error}")
        else:
            text = arrays["text"].tobytes().decode()
            extracts.append(Extract(str(arrays["language"]), bool(arrays["held_out"]), text))
    return extracts, faults


def _regardless(call: Callable[[], None], *_: int) -> None:
    call()


def _extract(source: Source, take: Callable[[Document], str], *, progress: Progress) -> Arrays:
    document = analyse(read_plain_text(source)) if isinstance(source, str) else read(source, progress=progress)
    return {
        "language": np.array(document.language),
        "held_out": np.array(is_held_out(source if isinstance(source, str) else document.text)),
        "text": np.frombuffer(take(document).encode(errors="replace"), np.uint8),
    }


def too_little(need: str, faults: Sequence[str]) -> DocumentError:
    """Documents that could not be read may be the reason."""
    unread = f" {len(faults)} could not be read. {faults[0]}" if faults else ""
    return DocumentError("empty", f"Training needs {need}.{unread}")
