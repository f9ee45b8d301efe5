"""One worker process: the end that its parent holds, and what runs inside."""

import gc
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from enum import Enum, auto
from functools import partial
from importlib import import_module
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Self

from saransha.cores import share_cores_among
from saransha.errors import DocumentError
from saransha.model_worker import hand_over_with
from saransha.workers.memory import OUT_OF_MEMORY, Watch

STOPPED = "The reader stopped on this file. Try saving a new copy of it."
TICK = 0.1  # seconds between reports of progress, and between looks at the clock
_BETWEEN_COLLECTIONS = 2  # seconds, since the first goes through all that was imported


class Said(Enum):
    PROGRESS = auto()
    FOR_THE_MODEL = auto()
    DONE = auto()


class Worker:
    """It is sent a job as the work and the number of jobs that share the cores. None drops the job in hand."""

    def __init__(self, process: BaseProcess, pipe: Connection) -> None:
        self.process, self.pipe = process, pipe

    @classmethod
    def start(cls, *, for_models: bool = False, modules: Sequence[str] = ()) -> Self:
        """It imports the `modules` while it waits for its first job."""
        # Spawned on every platform: a fork would copy the window's threads and locks.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_work, args=(theirs, for_models, modules), daemon=True)
        with _uninterrupted():
            process.start()
        theirs.close()
        return cls(process, ours)

    def listen(self, seconds: float, cancelled: Callable[[], bool]) -> tuple[Said, Any] | None:
        """Its next message, or None if it is silent for so long."""
        waited = 0.0
        while waited < seconds:
            if cancelled():
                raise _cancellation()
            started = time.monotonic()
            if self.pipe.poll(TICK):
                message: tuple[Said, Any] = self.pipe.recv()
                return message
            # Time for which the laptop slept is not the file's fault.
            waited += min(time.monotonic() - started, 10 * TICK)
        return None

    def cause_of_death(self) -> DocumentError:
        self.process.join(1)
        if self.process.exitcode == OUT_OF_MEMORY:
            return DocumentError("too_large", "The file needs too much memory. Split it, or print it as a new PDF.")
        return DocumentError("crashed", STOPPED)

    def kill(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _cancellation() -> Exception:
    from concurrent.futures import CancelledError  # with `logging`, a tenth of the time that a worker takes to start

    return CancelledError()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C is the parent's to handle. A worker inherits this mask, which covers it while it starts."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    resource_tracker.ensure_running()  # which would lift the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(pipe: Connection, for_models: bool, modules: Sequence[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if for_models:
        with suppress(OSError):
            os.dup2(2, 1)  # what a model's library prints must not land among the results
    else:
        # One thread each: there is a worker for every core, and sums then come out the same on any number of them.
        os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")
        hand_over_with(partial(_hand_over, pipe))
    # Reading makes a great many small objects and hardly a cycle, so cycles are looked for between jobs.
    gc.set_threshold(2_000_000)
    threading.Thread(target=_keep_watch, daemon=True).start()
    for module in modules:
        import_module(module)
    reported, collected = 0.0, time.monotonic()

    def progress(done: int, total: int) -> None:
        nonlocal reported
        if for_models and pipe.poll():
            raise _cancellation()
        if time.monotonic() - reported > TICK:
            reported = time.monotonic()
            pipe.send((Said.PROGRESS, (done, total)))

    with suppress(EOFError, BrokenPipeError):
        while True:
            if job := pipe.recv():
                work, jobs = job
                share_cores_among(max(1, jobs))
                reported = -TICK
                pipe.send((Said.DONE, _outcome(partial(work, progress=progress))))
                if time.monotonic() - collected > _BETWEEN_COLLECTIONS:
                    gc.collect(1)
                    collected = time.monotonic()


def _outcome(work: Callable[[], object]) -> object:
    try:
        return work()
    except DocumentError as error:
        return error
    except MemoryError:
        return DocumentError("too_large", "There is not enough memory for this file.")
    except Exception as error:
        # Only the type is passed on, since the message could quote the document.
        return DocumentError("crashed", f"Saransha failed on this file ({type(error).__name__}).")


def _hand_over(pipe: Connection, work: Callable[..., object]) -> object:
    pipe.send((Said.FOR_THE_MODEL, work))
    if isinstance(outcome := pipe.recv(), DocumentError):
        raise outcome
    return outcome


def _keep_watch() -> None:
    """Ends this process with its parent, or when a file takes too much memory."""
    if parent := multiprocessing.parent_process():
        memory = Watch()
        while not wait([parent.sentinel], 2 * TICK):
            if memory.is_exceeded():
                os._exit(OUT_OF_MEMORY)
        os._exit(1)
