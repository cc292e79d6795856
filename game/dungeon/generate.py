"""Turns a seed into a floor. `_FloorBuilder.build` lists the steps.

Every step draws from one stream of dice, so a change to any of them changes the floor that a seed gives.
"""

from itertools import cycle
from random import Random
from typing import get_args

from game.dungeon import battlegrounds, rooms, stock
from game.dungeon.annexes import Challenge, dig_annexes
from game.dungeon.carving import carve_rooms
from game.dungeon.casting import Cast, cast_dungeon
from game.dungeon.corridors import dig_corridor, hang_door
from game.dungeon.fight_cells import MOST_FIGHTS, choose_fight_cells
from game.dungeon.lamps import light_up
from game.dungeon.layout import Link, choose_layout
from game.dungeon.posts import keep_clear_for_the_party, post_guards
from game.dungeon.set_pieces import lay_out_set_piece, set_pieces_for
from game.dungeon.site import Overfull
from game.dungeon.solvable import can_be_finished
from game.dungeon.styles import STYLES, light_lava
from game.model.catalogue import Catalogue, Theme
from game.model.dice import stream
from game.model.fights import Battleground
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
    set_pieces = set_pieces_for(dungeon_rng, catalogue.rooms[theme.key].values(), depth, theme.floors)
    grounds = _battlegrounds_for(dungeon_rng, catalogue, theme, depth)
    casting_rng = stream(seed, f"{dungeon_name} casts")
    casts = cast_dungeon(casting_rng, catalogue, theme, max(theme.floors, depth))[depth]
    floor_rng = stream(seed, f"{dungeon_name} floor {depth}")
    while True:
        try:
            level = _FloorBuilder(floor_rng, theme, depth, catalogue, set_pieces, grounds).build(casts)
        except Overfull:
            continue
        if can_be_finished(level, catalogue):
            return level


def _battlegrounds_for(rng: Random, catalogue: Catalogue, theme: Theme, depth: int) -> list[Battleground]:
    """Orders a floor's battlegrounds. Given the same stream, each floor begins with those that the last left over."""
    grounds = battlegrounds.shuffled_battlegrounds(rng, catalogue, theme.style, lairs=False)
    used_above = (depth - 1) * MOST_FIGHTS % len(grounds)
    return grounds[used_above:] + grounds[:used_above]


class _FloorBuilder:
    """Makes one attempt at a floor."""

    def __init__(
        self,
        rng: Random,
        theme: Theme,
        depth: int,
        catalogue: Catalogue,
        set_pieces: list[RoomKind],
        grounds: list[Battleground],
    ) -> None:
        """Chooses the layout and the kind of each room, and carves the bare rooms."""
        self._rng = rng
        self._theme = theme
        self._catalogue = catalogue
        self._style = STYLES[theme.style]
        self._scenery = catalogue.scenery[theme.style]
        self._layout = choose_layout(rng)
        self._approaches = choose_fight_cells(rng, self._layout, has_master=depth in theme.keeper.floors)
        """This maps the cell of each fight to the cell from which the party is likeliest to come."""
        self._front_doors: dict[Point, list[Point]] = {}
        self._quiet_cells = [cell for cell in self._layout.ordinary_cells if cell not in self._approaches]
        self._kinds = self._choose_kinds(set_pieces, grounds)
        self._level, self._sites = carve_rooms(rng, self._kinds, catalogue)
        self._quiet_sites = [self._sites[cell] for cell in self._quiet_cells]

    def build(self, casts: list[Cast]) -> Level:
        self._paint_pictures()
        self._connect_rooms()
        self._place_stairs()
        challenges = dig_annexes(self._rng, self._quiet_sites)
        self._prepare_fights(casts)
        self._furnish_rooms()
        self._stock_treasure(challenges)
        stock.stock_traps(self._rng, self._theme, [*self._quiet_sites, self._sites[self._layout.vault]])
        for cell in self._approaches:
            battlegrounds.dress(self._sites[cell], self._scenery)
        self._style.weather(self._rng, self._level, self._catalogue)
        light_lava(self._level)
        return self._level

    def _choose_kinds(self, set_pieces: list[RoomKind], grounds: list[Battleground]) -> dict[Point, RoomKind]:
        """Returns the kind of room for each cell of the layout."""
        rng = self._rng
        layout = self._layout
        known = list(self._catalogue.rooms[self._theme.key].values())
        kinds = {}
        roles = {layout.entrance: "entrance", layout.exit: "exit", layout.vault: "vault"}
        for cell, role in roles.items():
            kinds[cell] = rng.choice([kind for kind in known if kind.role == role])
        quiet_kinds = rooms.choose_ordinary_kinds(rng, known, len(self._quiet_cells), set_pieces)
        kinds.update(zip(self._quiet_cells, quiet_kinds, strict=True))

        lairs = battlegrounds.shuffled_battlegrounds(rng, self._catalogue, self._theme.style, lairs=True)
        in_turn = cycle(grounds)
        for cell, approach in self._approaches.items():
            ground = lairs[0] if cell == layout.exit else next(in_turn)
            kinds[cell] = battlegrounds.turned(rng, ground, front=approach.minus(cell))
        return kinds

    def _paint_pictures(self) -> None:
        for cell in self._quiet_cells:
            lay_out_set_piece(self._sites[cell], self._kinds[cell], self._theme)
        for cell in self._approaches:
            battlegrounds.paint(self._sites[cell], self._kinds[cell], self._scenery)

    def _connect_rooms(self) -> None:
        links = self._layout.links
        for index, link in enumerate(self._rng.sample(links, len(links))):
            is_wide = self._is_wide(link, index)
            mouths = dig_corridor(
                self._sites[link.first], self._sites[link.second], eastward=link.is_eastward, width=2 if is_wide else 1
            )
            for cell, mouth in zip(link.ends, mouths, strict=True):
                if self._approaches.get(cell) in link.ends:
                    self._front_doors[cell] = mouth
                if not is_wide:
                    self._maybe_hang_door(link, cell, mouth[0])

    def _is_wide(self, link: Link, index: int) -> bool:
        """Says whether a corridor is two tiles wide. Such a one can have no door."""
        if link.secret or link.barred:
            return False
        # Doors all round the entry hall keep the first moments safe.
        if self._layout.entrance in link.ends:
            return False
        if any(cell in self._approaches for cell in link.ends):
            return True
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

        # A master's room has its stairs already.
        if self._level.exit:
            return
        last_room = self._sites[self._layout.exit]
        self._level.exit = last_room.head()
        last_room.taken.add(self._level.exit)

    def _prepare_fights(self, planned: list[Cast]) -> None:
        cells = [cell for cell in self._approaches if cell != self._layout.exit]
        casts = dict(zip(cells, planned[: len(cells)], strict=True))
        casts[self._layout.exit] = self._theme.keeper.monsters
        for cell, front_door in self._front_doors.items():
            site = self._sites[cell]
            posts = post_guards(site, casts[cell], front_door)
            keep_clear_for_the_party(site, front_door)
            light_up(site, self._scenery, site.tiles)
            # The lamps that light the most ground may still have left a guard in the dark.
            light_up(site, self._scenery, posts)

    def _furnish_rooms(self) -> None:
        for cell, site in self._sites.items():
            rooms.furnish(site, self._kinds[cell])

    def _stock_treasure(self, challenges: list[Challenge]) -> None:
        # A set piece's ring is too narrow to hold a chest.
        roomy_cells = [cell for cell in self._quiet_cells if not self._kinds[cell].picture]
        fought_for = [cell for cell in self._approaches if cell != self._layout.exit]
        self._rng.shuffle(roomy_cells)
        self._rng.shuffle(fought_for)
        loot_rooms = [stock.LootRoom(self._sites[cell], self._kinds[cell].chest) for cell in fought_for + roomy_cells]
        sites = [self._sites[cell] for cell in roomy_cells]
        stock.stock_loot(self._rng, self._theme, loot_rooms, sites, self._sites[self._layout.vault])
        stock.stock_challenges(self._rng, self._theme, sites, challenges)
        stock.stock_fixtures(self._rng, sites)
