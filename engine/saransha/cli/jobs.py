"""What the commands that run many jobs share: a queue of bounded length, and messages on standard error."""

import sys
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")

_AHEAD = 16  # jobs for each worker that may be done before their turn, which bounds memory


def started_ahead(jobs: Iterator[T], workers: int) -> Iterator[T]:
    """The same jobs in order, from an iterator that starts each as it gives it."""
    pending = deque(islice(jobs, _AHEAD * workers))
    while pending:
        pending.extend(islice(jobs, 1))
        yield pending.popleft()


def say(message: str) -> None:
    show_progress("")
    print(message, file=sys.stderr)


def show_progress(message: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{message:24}\r", end="", file=sys.stderr, flush=True)
