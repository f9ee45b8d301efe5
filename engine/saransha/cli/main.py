"""Runs a command and gives its exit status: 0 all done, 1 something failed, 2 a wrong call."""

import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from saransha.errors import WrongCallError
from saransha.workers.process import Worker

# Shows the window on some paths and gives its exit status. The engine itself knows of no window.
OpenWindow = Callable[[list[Path]], int]

# What a command's worker needs, whatever the documents are.
_READING = ("saransha.cli.work", "saransha.structure.analysis")
_SUMMARISING = (*_READING, "saransha.encoders.ladder")
_MODULES = {"read": _READING, "summarize": _SUMMARISING, "summarise": _SUMMARISING}


def run_command(arguments: Sequence[str], open_window: OpenWindow) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # The same bytes on Windows too, or spans would not fit the text that `read` prints.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        with _head_start(arguments[0] if arguments else "") as worker:
            from saransha.cli.arguments import parser
            from saransha.cli.commands import run

            return run(parser().parse_args(arguments), open_window, worker)
    except WrongCallError as error:
        print(f"saransha: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        print(f"saransha: {error}", file=sys.stderr)
        return 1


@contextmanager
def _head_start(command: str) -> Iterator[Worker | None]:
    """A worker that gets ready while this process loads the rest, reads its arguments and finds the documents."""
    worker = Worker.start(modules=_MODULES[command]) if command in _MODULES else None
    try:
        yield worker
    finally:
        if worker:
            worker.kill()
