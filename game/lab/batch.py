"""Runs many games in worker processes, while a window or a progress bar goes on drawing.

Each worker has a pipe of its own. The standard pools share locked queues, so they cannot both be stopped at once
and survive the death of a worker, and they outlive a parent that is killed.
"""

import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, Generic, TypeVar

R = TypeVar("R")
MOST_WORKERS = 8
"""A batch starts no more than this, unless it is told how many."""


class WorkerError(Exception):
    """A worker ended in the middle of a case, as when the system runs out of memory."""


class Batch(Generic[R]):
    """Calls `work(*case)` for each case. Its workers end with the work, with `stop`, or with this process.

    A worker keeps one copy of `work` for all its cases, so a callable object need load its data only once.
    """

    def __init__(
        self,
        work: Callable[..., R],
        cases: Sequence[tuple[Any, ...]],
        workers: int | None = None,
        *,
        low_priority: bool = True,
    ) -> None:
        self.errors: list[BaseException] = []
        self._work = work
        self._cases = cases
        self._results: dict[int, R] = {}
        self._stopped = False
        self._waiting: SimpleQueue[int] = SimpleQueue()
        for index in range(len(cases)):
            self._waiting.put(index)
        if workers is None:
            workers = min(MOST_WORKERS, os.cpu_count() or 1)
        self._workers = [self._start_worker(low_priority) for _ in range(min(workers, len(cases)))]

    @property
    def results(self) -> list[tuple[tuple[Any, ...], R]]:
        """These are the results so far, each with its case, in the order of the cases."""
        results = self._results.copy()
        return [(self._cases[index], results[index]) for index in sorted(results)]

    @property
    def progress(self) -> float:
        """This is the share of the cases that have ended, well or badly."""
        return (len(self._results) + len(self.errors)) / len(self._cases)

    def stop(self) -> None:
        """Ends every worker at once, even in the middle of a case."""
        self._stopped = True
        for worker in self._workers:
            worker.terminate()

    def _start_worker(self, low_priority: bool) -> BaseProcess:
        # It is spawned, since a forked copy of a window's process is not safe.
        context = multiprocessing.get_context("spawn")
        our_end, its_end = context.Pipe()
        worker = context.Process(target=_serve, args=(its_end, low_priority), daemon=True)
        worker.start()
        its_end.close()
        Thread(target=self._feed, args=(our_end,), daemon=True).start()
        return worker

    def _feed(self, pipe: Connection) -> None:
        """Hands one worker a case at a time, until none is left."""
        with pipe, suppress(Empty):
            while not self._stopped:
                self._run_case(pipe, self._waiting.get_nowait())

    def _run_case(self, pipe: Connection, index: int) -> None:
        try:
            pipe.send((self._work, self._cases[index]))
            outcome = pipe.recv()
        except (EOFError, OSError):
            outcome = WorkerError("a worker process ended unexpectedly")
        except Exception as error:  # The case or its outcome cannot be pickled.
            outcome = error
        if self._stopped:
            return
        if isinstance(outcome, Exception):
            self.errors.append(outcome)
        else:
            self._results[index] = outcome


def _serve(pipe: Connection, low_priority: bool) -> None:
    """Runs in a worker, and answers cases until the pipe closes."""
    # Ctrl-C reaches every process of the terminal, and is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()
    if low_priority and hasattr(os, "nice"):
        os.nice(10)
    with suppress(EOFError, OSError):
        work, case = pipe.recv()
        while True:
            pipe.send(_outcome_of(work, case))
            _, case = pipe.recv()  # The first copy of the work is kept, with whatever it has loaded.


def _outcome_of(work: Callable[..., R], case: tuple[Any, ...]) -> R | Exception:
    try:
        return work(*case)
    except Exception as error:
        # Pickling drops the traceback.
        error.add_note(traceback.format_exc())
        return error


def _exit_with_parent() -> None:
    """Ends this worker when its parent has gone, even in the middle of a case."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
