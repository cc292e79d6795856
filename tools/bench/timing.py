"""Times several ways of doing one job, in turn, so that a busy machine slows them all alike."""

import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

ROUNDS = 7

Clock = Callable[[], float]
Work = Callable[[], object]
Contender = Callable[[], Work]
"""Such a function sets a scene, which is not timed, and returns the work to time in it."""


class Timing(NamedTuple):
    """Holds how long we and a peer took over the same work."""

    ours_ms: float
    peer_ms: float

    @property
    def ratio(self) -> float:
        """Gives a ratio that is above 1 where ours is the faster."""
        return self.peer_ms / self.ours_ms


def fairest_clock() -> Clock:
    """Gives CPU time, which other programs do not disturb, unless it is too coarse: on Windows it ticks at 15.6 ms."""
    readings = {time.process_time() for _ in range(1000)}
    if len(readings) > 10:
        return time.process_time
    return time.perf_counter


def race(*contenders: Contender, rounds: int = ROUNDS, clock: Clock | None = None) -> list[float]:
    """Returns each contender's median time, in milliseconds."""
    clock = clock or fairest_clock()
    times_of_each: list[list[float]] = [[] for _ in contenders]
    for _ in range(rounds):
        for set_up, times in zip(contenders, times_of_each, strict=True):
            work = set_up()
            began = clock()
            work()
            times.append((clock() - began) * 1000)
    return [median(times) for times in times_of_each]
