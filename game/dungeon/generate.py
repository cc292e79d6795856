"""Turns a seed into a floor."""

from contextlib import suppress
from itertools import accumulate
from random import Random
from typing import get_args

import numpy as np

from game.dungeon import annexes, rooms, stock
from game.dungeon.corridors import dig, hang_door
from game.dungeon.layout import GRID, Layout, Link, choose_layout
from game.dungeon.shapes import SHAPES
from game.dungeon.site import Overfull, Site
from game.dungeon.solvable import can_be_finished
from game.dungeon.styles import STYLES, light_lava
from game.model.catalogue import Catalogue, Theme
from game.model.dice import stream
from game.model.geometry import Point, points
from game.model.level import NO_ROOM, Fastening, Level
from game.model.rooms import RoomKind
from game.model.terrain import Tile

MARGIN = 2
"""Between a room and its cell's edge: two of them fit two doorways and a corridor two wide."""
BORDER = 3
"""Of rock around the whole, for closets and bays."""


def generate(seed: int, theme: Theme, depth: int, catalogue: Catalogue) -> Level:
    label = f"{theme.key} {theme.tier}"
    rng, set_pieces = (
        stream(seed, f"{label} floor {depth}"),
        rooms.set_pieces_for(stream(seed, label), catalogue.rooms[theme.key].values(), depth),
    )
    while True:
        with suppress(Overfull):
            if can_be_finished(level := _build(rng, theme, depth, catalogue, set_pieces), catalogue):
                return level


def _build(rng: Random, theme: Theme, depth: int, catalogue: Catalogue, set_pieces: list[RoomKind]) -> Level:
    layout, manner, known = choose_layout(rng), STYLES[theme.style], catalogue.rooms[theme.key].values()
    roles = {layout.entrance: "entrance", layout.exit: "exit", layout.vault: "vault"}
    kinds = {cell: rng.choice([kind for kind in known if kind.role == role]) for cell, role in roles.items()}
    ordinary = [cell for cell in layout.cells if cell not in kinds]
    kinds |= zip(ordinary, rooms.choose(rng, known, len(ordinary), set_pieces), strict=True)
    level, sites = _hollow_out(rng, kinds, catalogue)
    for cell in ordinary:
        rooms.stamp(sites[cell], kinds[cell], theme)
    for index, link in enumerate(rng.sample(layout.links, len(layout.links))):
        _connect(layout, link, sites, manner.door_share, may_be_wide=manner.all_wide or index % 3 == 0 or index < 4)
    level.entrance, level.exit = sites[layout.entrance].middle, sites[layout.exit].head()
    sites[layout.entrance].taken |= {level.entrance, *level.entrance.neighbours()}
    sites[layout.exit].taken.add(level.exit)
    rooms_at_large = [sites[cell] for cell in ordinary]
    challenges = annexes.dig_annexes(rng, rooms_at_large)
    for cell, site in sites.items():
        rooms.furnish(site, kinds[cell])
    # A set piece's ring is too narrow to hold a chest.
    roomy = [cell for cell in ordinary if not kinds[cell].picture]
    stock.stock_loot(rng, theme, [(sites[cell], kinds[cell].chest) for cell in roomy], sites[layout.vault])
    stock.stock_challenges(rng, theme, [sites[cell] for cell in roomy], challenges)
    stock.stock_fixtures(rng, [sites[cell] for cell in roomy])
    stock.stock_traps(rng, theme, [*rooms_at_large, sites[layout.vault]])
    stock.stock_monsters(rng, theme, depth, rooms_at_large)
    if depth in theme.keeper.floors:
        stock.station(sites[layout.exit], theme.keeper)
    manner.weather(rng, level, catalogue)
    light_lava(level)
    return level


def _hollow_out(rng: Random, kinds: dict[Point, RoomKind], catalogue: Catalogue) -> tuple[Level, dict[Point, Site]]:
    widths, heights = [rng.randint(12, 15) for _ in range(GRID[0])], [rng.randint(10, 12) for _ in range(GRID[1])]
    for cell, kind in kinds.items():
        if kind.picture:
            widths[cell.x] = max(widths[cell.x], len(kind.rows[0]) + 2 * MARGIN)
            heights[cell.y] = max(heights[cell.y], len(kind.rows) + 2 * MARGIN)
    lefts, tops = (list(accumulate(sizes, initial=BORDER)) for sizes in (widths, heights))
    terrain = np.full((lefts[-1] + BORDER, tops[-1] + BORDER), Tile.WALL, dtype=np.uint8)
    level = Level(terrain, np.full(terrain.shape, NO_ROOM, dtype=np.int16), [], Point(0, 0), Point(0, 0))
    sites = {}
    for cell, kind in kinds.items():
        widest = lefts[cell.x + 1] - lefts[cell.x] - 2 * MARGIN
        tallest = tops[cell.y + 1] - tops[cell.y] - 2 * MARGIN
        width = rng.choice(range(7, min(11, widest) + 1, 2) if kind.symmetric else range(6, min(11, widest) + 1))
        height = rng.randint(min(7, tallest - 1), min(8, tallest))
        if kind.picture:
            width, height = len(kind.rows[0]), len(kind.rows)
        x = lefts[cell.x] + MARGIN + rng.randint(0, widest - width)
        y = tops[cell.y] + MARGIN + rng.randint(0, tallest - height)
        mask = SHAPES[rng.choice(kind.shapes)](rng, width, height)
        terrain[x : x + width, y : y + height][mask] = Tile.FLOOR
        level.room_map[x : x + width, y : y + height][mask] = len(level.room_names)
        level.room_names.append(kind.name)
        far_corner = Point(x + width - 1, y + height - 1)
        sites[cell] = Site(rng, level, catalogue, points(mask, Point(x, y)), Point(x, y), far_corner)
    return level, sites


def _connect(layout: Layout, link: Link, sites: dict[Point, Site], door_share: float, *, may_be_wide: bool) -> None:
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
        elif not wide and (cell == layout.entrance or site.rng.random() < door_share):
            hang_door(site, mouth)
