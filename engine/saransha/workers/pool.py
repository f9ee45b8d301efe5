"""The queue of jobs, and a thread for each worker that takes from it."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, Self, TypeVar

from saransha.cores import core_count
from saransha.errors import DocumentError
from saransha.reading.model import Progress
from saransha.workers.models import MODEL_WORKER
from saransha.workers.process import STOPPED, Said, Worker

T = TypeVar("T")

SECONDS = 60.0
SECONDS_A_PAGE = 0.5


@dataclass
class _Job:
    work: Callable[..., Any]
    future: Future[Any]
    progress: Progress | None
    model_progress: Progress | None
    round: int


class Workers:
    """A pool in which a job that hangs, or takes its process down, fails alone."""

    def __init__(self, count: int | None = None, *, seconds: float = SECONDS, first: Worker | None = None) -> None:
        """A process starts with its first job, except a `first` that was started beforehand."""
        self.count, self._seconds = count or core_count(), seconds
        self._queue: SimpleQueue[_Job | None] = SimpleQueue()
        self._round = 0
        self._unsettled: set[Future[Any]] = set()
        started = [first, *[None] * (self.count - 1)]
        self._threads = [threading.Thread(target=self._serve, args=[worker], daemon=True) for worker in started]
        MODEL_WORKER.join(self)
        for thread in self._threads:
            thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def submit(
        self, work: Callable[..., T], progress: Progress | None = None, model_progress: Progress | None = None
    ) -> Future[T]:
        """Call `work(progress=...)` in a worker. It and its result must pickle. Callbacks run on a pool thread.

        The future fails with `DocumentError`, or with `CancelledError` after `cancel`. `model_progress` is told how
        far the model worker has got with what the job hands over to it.
        """
        future: Future[T] = Future()
        self._unsettled.add(future)
        future.add_done_callback(self._unsettled.discard)
        self._queue.put(_Job(work, future, progress, model_progress, self._round))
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
        MODEL_WORKER.leave(self)

    def _serve(self, worker: Worker | None) -> None:
        while job := self._queue.get():
            if job.round != self._round:
                job.future.cancel()
            if not job.future.set_running_or_notify_cancel():
                continue
            try:
                if worker is None or not worker.process.is_alive():
                    worker = Worker.start()
                outcome = self._await(worker, job)
            except (DocumentError, CancelledError) as error:
                outcome = error
            except (EOFError, OSError):
                outcome = worker.cause_of_death() if worker else DocumentError("crashed", STOPPED)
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

    def _await(self, worker: Worker, job: _Job) -> object:
        def cancelled() -> bool:
            return job.round != self._round

        # A scan that is read alone gets every core.
        worker.pipe.send((job.work, min(self.count, len(self._unsettled))))
        limit = self._seconds
        while message := worker.listen(limit, cancelled):
            said, contents = message
            if said is Said.DONE:
                return contents
            if said is Said.FOR_THE_MODEL:
                worker.pipe.send(MODEL_WORKER.run(contents, cancelled, job.model_progress))
                continue
            # Counted from the last page done, since a scan takes a thousand times as long as text.
            limit = self._seconds + SECONDS_A_PAGE * contents[1]
            if job.progress:
                job.progress(*contents)
        raise DocumentError("timeout", f"Gave up after {limit:.0f} seconds. Try saving a new copy of it.")


def _settle(future: Future[Any], outcome: object) -> None:
    if isinstance(outcome, BaseException):
        future.set_exception(outcome)
    else:
        future.set_result(outcome)
