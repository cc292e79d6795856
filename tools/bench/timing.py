"""Times two ways of doing one job, in turn, so that a busy machine slows both alike."""

import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

ROUNDS = 7


class Timing(NamedTuple):
    ours_ms: float
    peer_ms: float


def race(
    *jobs: Callable[[], Callable[[], object]],
    times: int = 1,
    rounds: int = ROUNDS,
    clock: Callable[[], float] = time.process_time,
) -> list[float]:
    """Each job sets up, untimed, and returns the work, which does the thing so many times. Medians, in milliseconds."""
    taken: list[list[float]] = [[] for _ in jobs]
    for _ in range(rounds):
        for job, spans in zip(jobs, taken, strict=True):
            work = job()
            start = clock()
            work()
            spans.append((clock() - start) * 1000 / times)
    return list(map(median, taken))
