"""Hands a call to its command, whose modules are imported only then."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

import saransha_resources
from saransha.cores import core_count
from saransha.files import find_documents
from saransha.workers.pool import Workers
from saransha.workers.process import Worker


def run(call: Namespace, open_window: Callable[[list[Path]], int], worker: Worker | None) -> int:
    if call.version:
        from importlib.metadata import version

        print(version("saransha"))
        return 0
    if call.command in (None, "open"):
        return open_window([*call.paths, *([saransha_resources.FOLDER / "samples"] if call.samples else [])])
    if call.command == "train":
        from saransha.cli.train import train

        return train(call)
    if call.command == "evaluate":
        from saransha.cli.evaluate import evaluate

        return evaluate(call)
    if call.command == "download":
        from saransha.cli.download import download

        return download(call)
    if call.command == "doctor":
        from saransha.cli.doctor import doctor

        return doctor()
    from saransha.cli.batch import run_batch

    found = find_documents(call.paths)
    with Workers(min(call.jobs or core_count(), len(found.documents)), first=worker) as workers:
        return run_batch(call, *found, workers)
