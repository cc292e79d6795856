"""Times the game from the start of its process until a button on the title screen has worked."""

import subprocess
import sys
import time
from functools import partial

from game.session.saves import snapshot
from game.session.saves.slots import Slot
from game.session.session import Session
from tools.bench.timing import Timing, race

ROUNDS = 5
PATIENCE_SECONDS = 120

OURS = "from tools.bench.first_press import main; main()"
PEER = """
import os, pygame, tcod, numpy, esper
pygame.display.init()
pygame.display.set_mode((1024, 576))
pygame.display.flip()
os._exit(0)
"""
"""Opens a window of the size that the game picks on SDL's dummy desktop. Like ours, it leaves without tidying up."""


def _run(script: str) -> None:
    subprocess.run([sys.executable, "-c", script], check=True, stdout=subprocess.PIPE, timeout=PATIENCE_SECONDS)


def measure(saved_game: Session) -> Timing:
    """Times the start of a returning player, whose title screen opens the latest save in order to describe it."""
    Slot.fresh().write(snapshot.encode(saved_game))
    ours = partial(_run, OURS)
    peer = partial(_run, PEER)
    # The first run of each compiles its bytecode.
    ours()
    peer()
    ours_ms, peer_ms = race(lambda: ours, lambda: peer, rounds=ROUNDS, clock=time.perf_counter)
    return Timing(ours_ms, peer_ms)
