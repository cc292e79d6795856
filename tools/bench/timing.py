"""Times two ways of doing one job, in turn, so that a busy machine slows both alike."""

import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

ROUNDS = 7


class Timing(NamedTuple):
    ours_ms: float
    peer_ms: float


def race(*jobs: Callable[[], Callable[[], object]], times: int = 1, rounds: int = ROUNDS) -> list[float]:
    """Each job sets up, untimed, and returns the work, which does the thing so many times. Medians, in milliseconds."""
    taken: list[list[float]] = [[] for _ in jobs]
    for _ in range(rounds):
        for job, spans in zip(jobs, taken, strict=True):
            work = job()
            # The clocks of CPU time tick every 15.6 ms on Windows, which is longer than most of these jobs.
            start = time.perf_counter()
            work()
            spans.append((time.perf_counter() - start) * 1000 / times)
    return list(map(median, taken))
