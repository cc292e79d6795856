"""Turns a seed into a floor. `_FloorBuilder.build` lists the steps.

Every step draws from one stream of dice, so a change to any of them changes the floor that a seed gives.
"""

from random import Random
from typing import get_args

from game.dungeon import rooms, stock
from game.dungeon.annexes import Challenge, dig_annexes
from game.dungeon.carving import carve_rooms
from game.dungeon.corridors import dig_corridor, hang_door
from game.dungeon.layout import Layout, Link, choose_layout
from game.dungeon.set_pieces import lay_out_set_piece, set_pieces_for
from game.dungeon.site import Overfull
from game.dungeon.solvable import can_be_finished
from game.dungeon.styles import STYLES, light_lava
from game.model.catalogue import Catalogue, Theme
from game.model.dice import stream
from game.model.geometry import Point
from game.model.level import Fastening, Level
from game.model.rooms import RoomKind

FIRST_WIDE_CORRIDORS = 4
WIDE_CORRIDOR_EVERY = 3
"""In any style the first few corridors may be wide, and after those one in every so many."""
WELL_HIDDEN_SHARE = 0.5
"""This share of the secret passages are well hidden. The vault's never is."""


def generate(seed: int, theme: Theme, depth: int, catalogue: Catalogue) -> Level:
    """Builds floors until one holds all that it must, and can be finished."""
    dungeon_name = f"{theme.key} {theme.tier}"
    dungeon_rng = stream(seed, dungeon_name)
    set_pieces = set_pieces_for(dungeon_rng, catalogue.rooms[theme.key].values(), depth)
    floor_rng = stream(seed, f"{dungeon_name} floor {depth}")
    while True:
        try:
            level = _FloorBuilder(floor_rng, theme, depth, catalogue, set_pieces).build()
        except Overfull:
            continue
        if can_be_finished(level, catalogue):
            return level


class _FloorBuilder:
    """Makes one attempt at a floor."""

    def __init__(self, rng: Random, theme: Theme, depth: int, catalogue: Catalogue, set_pieces: list[RoomKind]) -> None:
        """Chooses the layout and the kind of each room, and carves the bare rooms."""
        self._rng = rng
        self._theme = theme
        self._depth = depth
        self._catalogue = catalogue
        self._style = STYLES[theme.style]
        self._layout = choose_layout(rng)
        self._kinds = _choose_kinds(rng, self._layout, list(catalogue.rooms[theme.key].values()), set_pieces)
        self._level, self._sites = carve_rooms(rng, self._kinds, catalogue)
        self._ordinary_sites = [self._sites[cell] for cell in self._layout.ordinary_cells]

    def build(self) -> Level:
        self._lay_out_set_pieces()
        self._connect_rooms()
        self._place_stairs()
        challenges = dig_annexes(self._rng, self._ordinary_sites)
        self._furnish_rooms()
        self._stock_treasure(challenges)
        self._stock_dangers()
        self._style.weather(self._rng, self._level, self._catalogue)
        light_lava(self._level)
        return self._level

    def _lay_out_set_pieces(self) -> None:
        for cell in self._layout.ordinary_cells:
            lay_out_set_piece(self._sites[cell], self._kinds[cell], self._theme)

    def _connect_rooms(self) -> None:
        links = self._layout.links
        for index, link in enumerate(self._rng.sample(links, len(links))):
            is_wide = self._is_wide(link, index)
            first_mouth, second_mouth = dig_corridor(
                self._sites[link.first], self._sites[link.second], eastward=link.is_eastward, width=2 if is_wide else 1
            )
            if not is_wide:
                self._maybe_hang_door(link, link.first, first_mouth)
                self._maybe_hang_door(link, link.second, second_mouth)

    def _is_wide(self, link: Link, index: int) -> bool:
        """Says whether a corridor is two tiles wide. Such a one can have no door."""
        if link.secret or link.barred:
            return False
        # Doors all round the entry hall keep the first moments safe.
        if self._layout.entrance in link.ends:
            return False
        return self._style.all_wide or index < FIRST_WIDE_CORRIDORS or index % WIDE_CORRIDOR_EVERY == 0

    def _maybe_hang_door(self, link: Link, cell: Point, mouth: Point) -> None:
        """Decides what closes the end of a corridor that opens into the room in `cell`."""
        site = self._sites[cell]
        vault = self._layout.vault
        if link.secret:
            well_hidden = vault not in link.ends and self._rng.random() < WELL_HIDDEN_SHARE
            hang_door(site, mouth, secret=cell != vault, well_hidden=well_hidden)
        elif link.barred and cell == link.first:
            hang_door(site, mouth, fastening=self._rng.choice(get_args(Fastening)))
        elif cell == self._layout.entrance or self._rng.random() < self._style.door_share:
            hang_door(site, mouth)

    def _place_stairs(self) -> None:
        entry_hall = self._sites[self._layout.entrance]
        entrance = entry_hall.middle
        self._level.entrance = entrance
        entry_hall.taken.add(entrance)
        entry_hall.taken.update(entrance.neighbours())

        last_room = self._sites[self._layout.exit]
        self._level.exit = last_room.head()
        last_room.taken.add(self._level.exit)

    def _furnish_rooms(self) -> None:
        for cell, site in self._sites.items():
            rooms.furnish(site, self._kinds[cell])

    def _stock_treasure(self, challenges: list[Challenge]) -> None:
        # A set piece's ring is too narrow to hold a chest.
        roomy_cells = [cell for cell in self._layout.ordinary_cells if not self._kinds[cell].picture]
        sites = [self._sites[cell] for cell in roomy_cells]
        loot_rooms = [stock.LootRoom(self._sites[cell], self._kinds[cell].chest) for cell in roomy_cells]
        stock.stock_loot(self._rng, self._theme, loot_rooms, self._sites[self._layout.vault])
        stock.stock_challenges(self._rng, self._theme, sites, challenges)
        stock.stock_fixtures(self._rng, sites)

    def _stock_dangers(self) -> None:
        vault = self._sites[self._layout.vault]
        stock.stock_traps(self._rng, self._theme, [*self._ordinary_sites, vault])
        stock.stock_monsters(self._rng, self._theme, self._depth, self._ordinary_sites)
        if self._depth in self._theme.keeper.floors:
            stock.station(self._sites[self._layout.exit], self._theme.keeper)


def _choose_kinds(
    rng: Random, layout: Layout, known: list[RoomKind], set_pieces: list[RoomKind]
) -> dict[Point, RoomKind]:
    """Returns the kind of room for each cell of the layout."""
    kinds = {}
    roles = {layout.entrance: "entrance", layout.exit: "exit", layout.vault: "vault"}
    for cell, role in roles.items():
        kinds[cell] = rng.choice([kind for kind in known if kind.role == role])
    ordinary_cells = layout.ordinary_cells
    ordinary_kinds = rooms.choose_ordinary_kinds(rng, known, len(ordinary_cells), set_pieces)
    kinds.update(zip(ordinary_cells, ordinary_kinds, strict=True))
    return kinds
