"""Turns a seed into a floor."""

from contextlib import suppress
from itertools import accumulate
from random import Random
from typing import get_args

import numpy as np

from game.dungeon import annexes, rooms, stock
from game.dungeon.corridors import dig, hang_door
from game.dungeon.layout import GRID, Layout, Link, choose_layout
from game.dungeon.site import Overfull, Site
from game.dungeon.solvable import can_be_finished
from game.model.catalogue import Catalogue, Theme
from game.model.dice import stream
from game.model.geometry import Point, points
from game.model.level import NO_ROOM, Fastening, Level
from game.model.terrain import Tile

MARGIN = 2
"""Between a room and its cell's edge: two of them fit two doorways and a corridor two wide."""
BORDER = 3
"""Of rock around the whole, for closets and bays."""


def generate(seed: int, theme: Theme, depth: int, catalogue: Catalogue) -> Level:
    rng = stream(seed, f"{theme.key} floor {depth}")
    while True:
        with suppress(Overfull):
            if can_be_finished(level := _build(rng, theme, depth, catalogue), catalogue):
                return level


def _build(rng: Random, theme: Theme, depth: int, catalogue: Catalogue) -> Level:
    layout = choose_layout(rng)
    kinds = {layout.entrance: rooms.ENTRANCE, layout.exit: rooms.EXIT, layout.vault: rooms.VAULT}
    ordinary = [cell for cell in layout.cells if cell not in kinds]
    kinds |= zip(ordinary, rng.sample(rooms.OTHERS, len(ordinary)), strict=True)
    level, sites = _hollow_out(rng, kinds, catalogue)
    for index, link in enumerate(rng.sample(layout.links, len(layout.links))):
        _connect(layout, link, sites, may_be_wide=index % 3 == 0 or index < 4)
    level.entrance, level.exit = sites[layout.entrance].middle, sites[layout.exit].head()
    sites[layout.entrance].taken |= {level.entrance, *level.entrance.neighbours()}
    sites[layout.exit].taken.add(level.exit)
    rooms_at_large = [sites[cell] for cell in ordinary]
    challenges = annexes.dig_annexes(rng, rooms_at_large)
    for cell, site in sites.items():
        kinds[cell].furnish(site)
    stock.stock_loot(rng, theme, [(sites[cell], kinds[cell].chest) for cell in ordinary], sites[layout.vault])
    stock.stock_challenges(rng, theme, rooms_at_large, challenges)
    stock.stock_fixtures(rng, rooms_at_large)
    stock.stock_traps(rng, theme, [*rooms_at_large, sites[layout.vault]])
    stock.stock_monsters(rng, theme, depth, rooms_at_large)
    if depth in theme.keeper.floors:
        stock.station(sites[layout.exit], theme.keeper)
    return level


def _hollow_out(
    rng: Random, kinds: dict[Point, rooms.RoomKind], catalogue: Catalogue
) -> tuple[Level, dict[Point, Site]]:
    lefts = list(accumulate((rng.randint(12, 15) for _ in range(GRID[0])), initial=BORDER))
    tops = list(accumulate((rng.randint(10, 12) for _ in range(GRID[1])), initial=BORDER))
    terrain = np.full((lefts[-1] + BORDER, tops[-1] + BORDER), Tile.WALL, dtype=np.uint8)
    level = Level(terrain, np.full(terrain.shape, NO_ROOM, dtype=np.int16), [], Point(0, 0), Point(0, 0))
    sites = {}
    for cell, kind in kinds.items():
        widest = lefts[cell.x + 1] - lefts[cell.x] - 2 * MARGIN
        tallest = tops[cell.y + 1] - tops[cell.y] - 2 * MARGIN
        width = rng.choice(range(7, widest + 1, 2) if kind.symmetric else range(6, widest + 1))
        height = rng.randint(tallest - 1, tallest)
        x = lefts[cell.x] + MARGIN + rng.randint(0, widest - width)
        y = tops[cell.y] + MARGIN + rng.randint(0, tallest - height)
        mask = rng.choice(kind.shapes)(rng, width, height)
        terrain[x : x + width, y : y + height][mask] = Tile.FLOOR
        level.room_map[x : x + width, y : y + height][mask] = len(level.room_names)
        level.room_names.append(kind.name)
        far_corner = Point(x + width - 1, y + height - 1)
        sites[cell] = Site(rng, level, catalogue, points(mask, Point(x, y)), Point(x, y), far_corner)
    return level, sites


def _connect(layout: Layout, link: Link, sites: dict[Point, Site], *, may_be_wide: bool) -> None:
    ends = link.first, link.second
    # Doors all round the entry hall keep the first moments safe.
    wide = may_be_wide and not (link.secret or link.barred) and layout.entrance not in ends
    mouths = dig(sites[link.first], sites[link.second], eastward=link.first.y == link.second.y, width=1 + wide)
    for cell, mouth in zip(ends, mouths, strict=True):
        site = sites[cell]
        if link.secret:
            well_hidden = layout.vault not in ends and site.rng.random() < 0.5
            hang_door(site, mouth, secret=cell != layout.vault, well_hidden=well_hidden)
        elif link.barred and cell == link.first:
            hang_door(site, mouth, fastening=site.rng.choice(get_args(Fastening)))
        elif not wide and (cell == layout.entrance or site.rng.random() < 0.7):
            hang_door(site, mouth)
