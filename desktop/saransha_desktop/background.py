"""The engine's workers, with their results delivered on the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from saransha import DocumentError, Progress, Workers

T = TypeVar("T")


class Background(QObject):
    _called = Signal(int, object)

    def __init__(self, parent: QObject, workers: Workers) -> None:
        super().__init__(parent)
        self._workers = workers
        self._round = 0
        self._called.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        work: Callable[..., T],
        done: Callable[[T], None],
        failed: Callable[[DocumentError], None],
        progress: Progress | None = None,
    ) -> None:
        """Only `work` runs in the worker, so it must not touch a widget. After `cancel`, nothing is called back."""
        deliver = partial(self._called.emit, self._round)

        def settle(future: Future[T]) -> None:
            error = future.exception()
            if isinstance(error, DocumentError):
                failed(error)
            else:
                done(future.result())

        report = (lambda pages, total: deliver(partial(progress, pages, total))) if progress else None
        self._workers.submit(work, report).add_done_callback(lambda future: deliver(partial(settle, future)))

    def cancel(self) -> None:
        self._round += 1
        self._workers.cancel()

    def close(self) -> None:
        self._round += 1
        self._workers.close()

    def _call(self, round_: int, callback: Callable[[], None]) -> None:
        if round_ == self._round:
            callback()
