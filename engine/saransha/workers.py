"""Jobs in processes that can be killed, so that no file can hang or crash its caller."""

import gc
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any, Self, TypeVar

from saransha.cores import core_count, share_cores_among
from saransha.errors import DocumentError
from saransha.reading.model import Progress

T = TypeVar("T")

SECONDS = 60.0
SECONDS_A_PAGE = 0.5
_TICK = 0.1  # seconds between reports of progress, and between looks at the clock


@dataclass
class _Job:
    work: Callable[..., Any]
    future: Future[Any]
    progress: Progress | None
    round: int


class Workers:
    """A pool in which a job that hangs, or takes its process down, fails alone."""

    def __init__(self, count: int | None = None, *, seconds: float = SECONDS) -> None:
        self._seconds = seconds
        self._queue: SimpleQueue[_Job | None] = SimpleQueue()
        self._round = 0
        self._unsettled: set[Future[Any]] = set()
        self._threads = [threading.Thread(target=self._serve, daemon=True) for _ in range(count or core_count())]
        for thread in self._threads:
            thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def submit(self, work: Callable[..., T], progress: Progress | None = None) -> Future[T]:
        """Call `work(progress=...)` in a worker. It and its result must pickle. Callbacks run on a pool thread.

        The future fails with `DocumentError`, or with `CancelledError` after `cancel`.
        """
        future: Future[T] = Future()
        self._unsettled.add(future)
        future.add_done_callback(self._unsettled.discard)
        self._queue.put(_Job(work, future, progress, self._round))
        return future

    def cancel(self) -> None:
        """Stop everything submitted so far, running or not. The pool takes new jobs as before."""
        self._round += 1

    def close(self) -> None:
        self.cancel()
        for _ in self._threads:
            self._queue.put(None)
        for thread in self._threads:
            thread.join()

    def _serve(self) -> None:
        worker: _Worker | None = None
        while job := self._queue.get():
            if job.round != self._round:
                job.future.cancel()
            if not job.future.set_running_or_notify_cancel():
                continue
            try:
                if worker is None or not worker.process.is_alive():
                    worker = _start_worker()
                outcome = self._await(worker, job)
            except (DocumentError, CancelledError) as error:
                outcome = error
            except (EOFError, OSError):
                outcome = DocumentError("crashed", "The reader stopped on this file. Try saving a new copy of it.")
            except Exception as error:  # work that does not pickle
                outcome = error
            else:
                _settle(job.future, outcome)
                continue
            if worker:
                worker.kill()
            worker = None
            _settle(job.future, outcome)
        if worker:
            worker.kill()

    def _await(self, worker: "_Worker", job: _Job) -> object:
        # A scan that is read alone gets every core.
        worker.pipe.send((job.work, min(len(self._threads), len(self._unsettled))))
        waited, limit = 0.0, self._seconds
        while waited < limit:
            if job.round != self._round:
                raise CancelledError
            started = time.monotonic()
            if worker.pipe.poll(_TICK):
                finished, message = worker.pipe.recv()
                if finished:
                    return message
                # Counted from the last page done, since a scan takes a thousand times as long as text.
                waited, limit = 0.0, self._seconds + SECONDS_A_PAGE * message[1]
                if job.progress:
                    job.progress(*message)
            # Time for which the laptop slept is not the file's fault.
            waited += min(time.monotonic() - started, 10 * _TICK)
        raise DocumentError("timeout", f"Gave up after {limit:.0f} seconds. Try saving a new copy of it.")


def _settle(future: Future[Any], outcome: object) -> None:
    if isinstance(outcome, BaseException):
        future.set_exception(outcome)
    else:
        future.set_result(outcome)


@dataclass
class _Worker:
    process: BaseProcess
    pipe: Connection

    def kill(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _start_worker() -> _Worker:
    # Spawned on every platform: a fork would copy the window's threads and locks.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_work, args=(theirs,), daemon=True)
    if hasattr(signal, "pthread_sigmask"):
        # Ctrl-C is the parent's to handle. A worker inherits this mask, which covers it while it starts.
        resource_tracker.ensure_running()
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    process.start()
    theirs.close()
    return _Worker(process, ours)


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # One thread each: there is a worker for every core, and sums then come out the same on any number of them.
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")
    # Reading makes a great many small objects and hardly a cycle.
    gc.set_threshold(100_000)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    reported = 0.0

    def progress(done: int, total: int) -> None:
        nonlocal reported
        if time.monotonic() - reported > _TICK:
            reported = time.monotonic()
            pipe.send((False, (done, total)))

    with suppress(EOFError, BrokenPipeError):
        while True:
            work, jobs = pipe.recv()
            share_cores_among(max(1, jobs))
            reported = -_TICK
            try:
                outcome = work(progress=progress)
            except DocumentError as error:
                outcome = error
            except MemoryError:
                outcome = DocumentError("too_large", "There is not enough memory for this file.")
            except Exception as error:
                # Only the type is passed on, since the message could quote the document.
                outcome = DocumentError("crashed", f"Saransha failed on this file ({type(error).__name__}).")
            pipe.send((True, outcome))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(1)
