"""Times our code and a peer's on the same work, in one run."""

import json
import os

from rich.console import Console
from rich.table import Table


def report(*, as_json: bool) -> None:
    # Drawing is timed, not showing, so no display is needed.
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    from tools.bench.world import measure

    ours, peer = measure()
    if as_json:
        print(json.dumps({"world": {"ours_ms": round(ours, 3), "peer_ms": round(peer, 3)}}))
        return
    table = Table("Name", "Ours", "Peer", "Ratio", "Target", "The peer")
    table.add_row(
        "world", f"{ours:.2f} ms", f"{peer:.2f} ms", f"{peer / ours:.1f}x", "3x", "pyscroll, full-screen light map"
    )
    Console().print(table)
