"""Checks the data files that prepared fights are made from."""

from typing import get_args

from game.content.data_files import DataFiles
from game.content.errors import ContentError, require_known
from game.model.catalogue import Catalogue
from game.model.fights import (
    BATTLEGROUND_MARKS,
    BATTLEGROUND_SIDES,
    GATE_MARK,
    MASTERS_POST,
    Battleground,
    FightRecipe,
    Role,
    Scenery,
)

_FIELDS_OF_PROPS = (
    "cover",
    "columns",
    "centrepiece",
    "litter",
    "hangings",
    "fire",
    "spill",
    "wall_lamp",
    "floor_lamp",
    "small_lamp",
)
_IMPASSABLE_MARKS = "#_oIA*x"


def check_fights(catalogue: Catalogue, files: DataFiles) -> None:
    """Raises ContentError for the first mistake that would spoil a fight, or stop a floor from being built."""
    for key, theme in catalogue.themes.items():
        for residents in theme.residents:
            require_known(f"{files.place('themes.toml', key)}, residents", residents, catalogue.monsters)
    for key, recipe in catalogue.fights.items():
        _check_recipe(files.place("fights.toml", key), recipe, catalogue)
    for key, post in catalogue.posts.items():
        place = files.place("posts.toml", key)
        require_known(place, [key], [*get_args(Role), MASTERS_POST, *catalogue.monsters], "role or monster")
        require_known(f"{place}, brings", [post.brings], catalogue.props)
    for key, scenery in catalogue.scenery.items():
        _check_scenery(files.place("scenery.toml", key), scenery, catalogue)
    for key, ground in catalogue.battlegrounds.items():
        _check_battleground(f"{files.place('battlegrounds.toml', key)}, picture", ground)


def _check_recipe(place: str, recipe: FightRecipe, catalogue: Catalogue) -> None:
    names = [name for part, _ in recipe.cast for name in part.split()]
    require_known(f"{place}, cast", names, [*get_args(Role), *catalogue.monsters], "role or monster")
    require_known(f"{place}, aim", [recipe.aim], catalogue.monsters)
    if recipe.aim and recipe.aim not in names:
        raise ContentError(f"{place}, aim: no part of the cast names {recipe.aim!r}")


def _check_scenery(place: str, scenery: Scenery, catalogue: Catalogue) -> None:
    require_known(f"{place}, hazard", [scenery.hazard], catalogue.traps)
    for field in _FIELDS_OF_PROPS:
        value = getattr(scenery, field)
        require_known(f"{place}, {field}", [value] if isinstance(value, str) else value, catalogue.props)


def _check_battleground(place: str, ground: Battleground) -> None:
    rows = ground.rows
    require_known(place, "".join(rows), list(BATTLEGROUND_MARKS), "mark")
    widths = {len(row) for row in rows}
    if len(rows) not in BATTLEGROUND_SIDES or len(widths) != 1 or len(rows[0]) not in BATTLEGROUND_SIDES:
        sides = f"{BATTLEGROUND_SIDES[0]} to {BATTLEGROUND_SIDES[-1]}"
        raise ContentError(f"{place}: it must be a rectangle with sides of {sides}")
    edges = rows[0], rows[-1], "".join(row[0] for row in rows), "".join(row[-1] for row in rows)
    if not all(2 * GATE_MARK in edge for edge in edges):
        raise ContentError(f"{place}: each side needs two {GATE_MARK} in a row")
    if not _is_in_one_piece(rows):
        raise ContentError(f"{place}: some of its floor cannot be walked to")


def _is_in_one_piece(rows: list[str]) -> bool:
    unreached = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark not in _IMPASSABLE_MARKS}
    frontier = [unreached.pop()]
    while frontier:
        x, y = frontier.pop()
        beside = unreached & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        unreached -= beside
        frontier += beside
    return not unreached
