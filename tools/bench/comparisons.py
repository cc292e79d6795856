"""Runs `pouches-tools bench`, which times our code and a peer's on the same work."""

import json

from game.content.library import Library
from tools.bench.harness import print_table, require, scratch_home
from tools.bench.timing import Timing

PEERS = {
    "world": "pyscroll under a full-screen light map",
    "world_tuned": "pyscroll, lit before its zoom",
    "frame": "the peer of world, with no panels",
    "round": "one shared Dijkstra map",
    "round_tuned": "a tcod Pathfinder for each monster",
    "save": "pickle, with the same gzip",
    "start": "bare imports, and one flip",
}


def measure(library: Library) -> dict[str, Timing]:
    """Returns the timings under their names."""
    # These are imported late, since one of them needs pyscroll, which may be missing.
    from tools.bench import hunting, saving, starting, world

    with scratch_home():
        timings = world.measure(library)
        timings |= hunting.measure(library)
        late_game = saving.late_campaign(library)
        timings["save"] = saving.measure(late_game)
        timings["start"] = starting.measure(late_game)
    return timings


def report(library: Library, *, as_json: bool) -> None:
    """Runs every comparison, and prints the results."""
    require("pyscroll")
    timings = measure(library)
    if as_json:
        print(json.dumps({name: _as_data(timing) for name, timing in timings.items()}))
    else:
        rows = [_as_row(name, timing) for name, timing in timings.items()]
        print_table(("Name", "Ours", "Peer", "Ratio", "The peer"), rows)


def _as_data(timing: Timing) -> dict[str, float]:
    return {"ours_ms": round(timing.ours_ms, 3), "peer_ms": round(timing.peer_ms, 3)}


def _as_row(name: str, timing: Timing) -> list[str]:
    return [name, _duration(timing.ours_ms), _duration(timing.peer_ms), f"{timing.ratio:.2f}x", PEERS[name]]


def _duration(milliseconds: float) -> str:
    decimals = 2 if milliseconds < 100 else 0
    return f"{milliseconds:.{decimals}f} ms"
