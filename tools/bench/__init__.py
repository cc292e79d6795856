"""Times our code and a peer's on the same work, in one run."""

import json
import os
import tempfile

from rich.console import Console
from rich.table import Table

from tools.bench.extra import require

PEERS = {
    "world": ("3x", "pyscroll under a full-screen light map"),
    "world_tuned": ("1x; aim 2x", "pyscroll, lit before its zoom"),
    "frame": ("2x", "the first, which has no panels"),
    "round": ("10x", "a tcod Pathfinder for each monster"),
    "round_tuned": ("2x", "the same, sharing one array of costs"),
    "save": ("2x", "pickle and lzma"),
    "start": ("0.67x", "importing the libraries, and one flip"),
}


def report(*, as_json: bool) -> None:
    require("pyscroll")
    # Drawing is timed, not showing, so no display is needed.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", POUCHES_HOME=home)
        from tools.bench import hunting, saving, starting, world

        timings = {**world.measure(), **hunting.measure(), "save": saving.measure(), "start": starting.measure()}
    if as_json:
        print(
            json.dumps(
                {
                    name: {side: round(ms, 3) for side, ms in timing._asdict().items()}
                    for name, timing in timings.items()
                }
            )
        )
        return
    table = Table("Name", "Ours", "Peer", "Ratio", "Target", "The peer")
    for name, (ours, peer) in timings.items():
        table.add_row(name, f"{ours:.2f} ms", f"{peer:.2f} ms", f"{peer / ours:.2f}x", *PEERS[name])
    Console().print(table)
