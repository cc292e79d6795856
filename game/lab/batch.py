"""Runs many games on all cores while a window goes on drawing."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Sequence
from functools import partial
from threading import Thread
from typing import Any, Generic, TypeVar

R = TypeVar("R")
MOST_WORKERS = 8


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)


class Batch(Generic[R]):
    def __init__(self, work: Callable[..., R], cases: Sequence[tuple[Any, ...]]) -> None:
        self._cases, self._results = cases, dict[int, R]()
        self.errors: list[BaseException] = []
        # Spawned, since a forked copy of a window's process is not safe.
        self._pool = multiprocessing.get_context("spawn").Pool(min(MOST_WORKERS, os.cpu_count() or 1), _start_worker)
        for index, case in enumerate(cases):
            self._pool.apply_async(
                work, case, callback=partial(self._results.__setitem__, index), error_callback=self.errors.append
            )
        self._pool.close()

    @property
    def results(self) -> list[tuple[tuple[Any, ...], R]]:
        """So far, each with its case."""
        return [(self._cases[index], result) for index, result in self._results.copy().items()]

    @property
    def progress(self) -> float:
        return (len(self._results) + len(self.errors)) / len(self._cases)

    def stop(self) -> None:
        Thread(target=self._pool.terminate).start()
