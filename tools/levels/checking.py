"""What `pouches-tools check` says of a file."""

from collections.abc import Mapping
from itertools import starmap
from pathlib import Path
from typing import Any

from game.dungeon.files.reading import read_floors
from game.dungeon.files.screening import LevelError
from game.dungeon.problems import problems, published_gold
from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.model.level import DoorSpot
from game.model.terrain import open_ground
from game.model.words import counted


def checked(path: Path, catalogue: Catalogue) -> dict[str, Any]:
    """The floors below count too, since a level cannot be played without them. The figures are this floor's."""
    report: dict[str, Any] = {
        "file": str(path),
        "ok": False,
        "problems": [],
        "warnings": [],
        "floor_tiles": 0,
        "rooms": 0,
        "secret_doors": 0,
        "gold": 0,
    }
    try:
        for floor in read_floors(path, catalogue):
            if floor.path == path:
                report |= figures(floor.blueprint)
            report["warnings"] += [f"{floor.path}, {warning}" for warning in floor.warnings]
            for problem in problems(floor.blueprint, catalogue):
                report["problems" if problem.fatal else "warnings"].append(
                    f"{floor.path}{', tile' if problem.at else ':'} {problem}"
                )
    except LevelError as error:
        report["problems"].append(str(error))
    return report | {"ok": not report["problems"]}


def figures(blueprint: Blueprint) -> dict[str, object]:
    return {
        "floor_tiles": int(open_ground(blueprint.terrain).sum()),
        "rooms": len(blueprint.rooms),
        "secret_doors": sum(isinstance(spot, DoorSpot) and spot.secret for spot in blueprint.spots),
        "gold": blueprint.gold,
        "published_gold": published_gold(blueprint),
    }


def in_words(report: Mapping[str, Any]) -> list[str]:
    counts = ((report["floor_tiles"], "floor tile"), (report["rooms"], "room"), (report["secret_doors"], "secret door"))
    summary = ""
    if "published_gold" in report:
        rate = "the published rate gives {} to {}".format(*report["published_gold"])
        summary = f" {', '.join(starmap(counted, counts))}, {report['gold']} gp ({rate})."
    verdict = f"{report['file']}: {'playable' if report['ok'] else 'not playable'}.{summary}"
    return [
        verdict,
        *(f"  problem: {text}" for text in report["problems"]),
        *(f"  warning: {text}" for text in report["warnings"]),
    ]
