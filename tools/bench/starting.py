"""From the start of a process to its first frame."""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

from tools.bench.timing import Timing, race

_LEAVE_AT_FIRST_FLIP = (
    "import os, pygame; flip = pygame.display.flip; pygame.display.flip = lambda: (flip(), os._exit(0))\n"
)
OURS = "from game.cli import main; main()"
PEER = "import tcod, numpy, esper; pygame.display.init(); pygame.display.set_mode((1024, 576)); pygame.display.flip()"
"""At the size that the game picks on SDL's dummy desktop."""


def measure() -> Timing:
    def process(script: str) -> Callable[[], Callable[[], object]]:
        return lambda: partial(
            subprocess.run, [sys.executable, "-c", _LEAVE_AT_FIRST_FLIP + script], check=True, stdout=subprocess.DEVNULL
        )

    return Timing(*race(process(OURS), process(PEER), clock=time.perf_counter))
