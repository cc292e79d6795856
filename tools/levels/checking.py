"""Works out what `pouches-tools check` says of a file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.dungeon.files.reading import read_floors
from game.dungeon.files.screening import LevelError
from game.dungeon.problems import Problem, problems, published_gold
from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.model.level import DoorSpot
from game.model.terrain import open_ground
from game.model.words import counted


def checked(path: Path, catalogue: Catalogue) -> dict[str, Any]:
    """Returns the report that `check --json` prints.

    The floors below count too, since a level cannot be played without them. The figures are this floor's.
    """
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
            for warning in floor.warnings:
                report["warnings"].append(f"{floor.path}, {warning}")
            for problem in problems(floor.blueprint, catalogue):
                severity = "problems" if problem.fatal else "warnings"
                report[severity].append(_with_its_file(problem, floor.path))
    except LevelError as error:
        report["problems"].append(str(error))
    report["ok"] = not report["problems"]
    return report


def _with_its_file(problem: Problem, path: Path) -> str:
    if problem.at:
        return f"{path}, tile {problem}"
    return f"{path}: {problem}"


def figures(blueprint: Blueprint) -> dict[str, object]:
    """Counts what one floor holds."""
    secret_doors = [spot for spot in blueprint.spots if isinstance(spot, DoorSpot) and spot.secret]
    return {
        "floor_tiles": int(open_ground(blueprint.terrain).sum()),
        "rooms": len(blueprint.rooms),
        "secret_doors": len(secret_doors),
        "gold": blueprint.gold,
        "published_gold": published_gold(blueprint),
    }


def in_words(report: Mapping[str, Any]) -> list[str]:
    """Returns the lines that `check` prints for a report."""
    verdict = "playable" if report["ok"] else "not playable"
    first_line = f"{report['file']}: {verdict}."
    was_read = "published_gold" in report
    if was_read:
        first_line += f" {_figures_in_words(report)}"
    return [
        first_line,
        *(f"  problem: {text}" for text in report["problems"]),
        *(f"  warning: {text}" for text in report["warnings"]),
    ]


def _figures_in_words(report: Mapping[str, Any]) -> str:
    least, most = report["published_gold"]
    parts = (
        counted(report["floor_tiles"], "floor tile"),
        counted(report["rooms"], "room"),
        counted(report["secret_doors"], "secret door"),
        f"{report['gold']} gp (the published rate gives {least} to {most}).",
    )
    return ", ".join(parts)
