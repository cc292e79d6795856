"""Times two ways of doing one job, in turn, so that a busy machine slows both alike."""

import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

ROUNDS = 7


class Timing(NamedTuple):
    ours_ms: float
    peer_ms: float


def fairest_clock() -> Callable[[], float]:
    """Gives CPU time, which other programs do not disturb, unless it is too coarse: on Windows it ticks at 15.6 ms."""
    readings = {time.process_time() for _ in range(1000)}
    return time.process_time if len(readings) > 10 else time.perf_counter


def race(
    *jobs: Callable[[], Callable[[], object]],
    times: int = 1,
    rounds: int = ROUNDS,
    clock: Callable[[], float] | None = None,
) -> list[float]:
    """Each job sets up, untimed, and returns the work, which does the thing so many times. Medians, in milliseconds."""
    clock = clock or fairest_clock()
    taken: list[list[float]] = [[] for _ in jobs]
    for _ in range(rounds):
        for job, spans in zip(jobs, taken, strict=True):
            work = job()
            start = clock()
            work()
            spans.append((clock() - start) * 1000 / times)
    return list(map(median, taken))
