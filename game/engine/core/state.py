"""Holds the facts of a delve that belong to no entity."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from game.dungeon.paths import Distances
from game.model.blueprint import Adventure
from game.model.components import Budget, Mind
from game.model.formation import Formation
from game.model.geometry import Mask, Patch, Point
from game.model.level import NO_ROOM, RoomMap
from game.model.procedure import STEPS_PER_TURN
from game.model.terrain import Terrain, open_ground

PATIENCE = 8
"""A monster hunts a party that it cannot see for this many moves."""


@dataclass
class Fight:
    """Holds how far the current fight has got."""

    summary: str
    """This tells the player how initiative was settled."""
    heroes_first: bool
    phase: Literal["forming", "telegraph", "heroes", "monsters", "monsters done"] = "heroes"
    """The engine stops for the player only in the heroes' phase."""
    round: int = 1
    quiet_rounds: int = 0
    last_contact: int = 1
    """This is the latest round in which an enemy was seen, or a blow struck."""
    bloodshed: bool = False
    """A monster has been wounded."""
    foes_slain: int = 0
    disturbed: bool = True
    """An enemy was in sight, or hunting nearby, at some moment of this round."""


@dataclass
class Journey:
    """Counts the turns that walking costs: one from room to room, and more for long new corridors."""

    last_room: int = NO_ROOM
    paid: bool = False
    """The current journey has had its turn."""
    new_ground: int = 0
    """This counts the steps on untrodden tiles outside any room, since a room was last entered."""

    def step(self, rooms: tuple[int, int], *, unvisited: bool, untrodden: bool, charged: bool = True) -> int:
        """Returns the turns that a step between two rooms (or NO_ROOM) costs. Old rooms are free unless `charged`."""
        left, entered = rooms
        if entered == NO_ROOM:
            if untrodden:
                self.new_ground += 1
            turns, self.new_ground = divmod(self.new_ground, STEPS_PER_TURN)
            return turns
        if entered in (left, self.last_room) and not unvisited:
            return 0
        self.last_room = entered
        self.new_ground = 0
        if not (unvisited or charged):
            return 0
        turns = 0 if self.paid else 1
        # A new room ends the journey. Through old rooms it goes on, already paid for.
        self.paid = not unvisited
        return turns


@dataclass
class Town:
    """Holds what has happened during one stay in town."""

    nights: int = 0
    hired: list[str] = field(default_factory=list)
    """These are the names of the recruits who have been hired."""
    triumph: bool = False
    """The last dungeon is done, and the party has yet to choose whether to delve on."""


@dataclass
class Campaign:
    """Holds where the party has got to, and what it owns in common. An adventure is a campaign of one dungeon."""

    seed: int
    party_size: int
    levelling: str = ""
    adventure: Adventure | None = None
    dungeon: int = 0
    """This many are finished. With a depth of 0, the next is yet to be entered."""
    depth: int = 0
    town: Town | None = None
    sold_out: list[str] = field(default_factory=list)
    """These deals have been bought, of the stock rolled for this dungeon."""
    hires: int = 0
    coins: int = 0
    known_potions: list[str] = field(default_factory=list)
    formation: Formation = field(default_factory=Formation)
    ending: Literal["retired", "perished"] | None = None


@dataclass
class Clock:
    """Holds the ten-minute turn, and the time that is owed to the dungeon."""

    turn: int = 0
    turns_owed: int = 0
    """These turns are spent, but have not yet been run through the processors."""
    monster_moves: int = 0
    """Outside a fight, monsters are owed one move for each step of the party."""
    blow_struck: bool = False
    """A hero attacked outside a fight, or a monster made to, which starts one."""
    journey: Journey = field(default_factory=Journey)


@dataclass
class Footprint:
    """Holds one move in a fight, with how things stood before it."""

    hero: int
    path: list[Point]
    """This begins with the tile that the hero left."""
    budget: Budget
    clock: Clock
    trodden: Mask
    in_sight: list[int]
    minds: dict[int, Mind]
    fight: Fight


@dataclass
class Trail:
    """Holds the moves that can still be taken back, the latest last. It is not saved."""

    footprints: list[Footprint] = field(default_factory=list)
    why_empty: str = "There is no move to take back. An action makes the moves before it final."
    final_mover: int | None = None
    """This hero's step, in this round, is what made the moves final."""


@dataclass(frozen=True)
class Flight:
    """Holds where a fleeing party gathers, and the gold that it loses."""

    refuge: Point
    coins: int


@dataclass
class Exploration:
    """Holds what the party knows of the current floor, and the light that it has there."""

    room_names: list[str] = field(default_factory=list)
    room_texts: list[str] = field(default_factory=list)
    visited_rooms: list[int] = field(default_factory=list)
    searched_rooms: list[int] = field(default_factory=list)
    in_sight: list[int] = field(default_factory=list)
    """The party can see these monsters."""
    trembling: bool = False
    """A hero senses monsters."""
    torch_at: Point | None = None
    """The party's torch shines from here, while one is lit."""
    wants_light: bool = True
    doused: bool = False
    """The torch was put out in this fight, and the next waits for the player's word."""


@dataclass
class Statistics:
    """Holds the tallies that the journal and the ending show."""

    met: dict[str, int] = field(default_factory=dict)
    """Each kind of monster that was seen maps to how many were slain."""
    found: list[str] = field(default_factory=list)
    """The party has held and known these kinds of item."""
    kills: int = 0
    masters: int = 0
    coins_found: int = 0
    rooms_found: int = 0


@dataclass
class Floor:
    """Holds the current floor's arrays, which have one cell for each tile."""

    terrain: Terrain
    room_map: RoomMap
    known: Terrain
    """This is the terrain as the party remembers it."""
    trodden: Mask
    visible: Mask
    in_line: Mask
    """A hero would see these tiles if there were light, and so monsters see the party from them."""
    lit: Mask
    """A torch, a lamp or magic lights these tiles near the party."""
    explored: Mask
    """The party has seen or felt these tiles, and does not merely know them from a map."""

    def __post_init__(self) -> None:
        # These follow from the entities; `refresh_tile` in map/terrain.py keeps them up to date.
        self.clear: Mask = open_ground(self.terrain)
        """Sight passes through these tiles."""
        self.airy: Mask = open_ground(self.terrain)
        """A blast passes through these tiles, which are the clear ones and those that only smoke fills."""
        self.solid: Mask = np.zeros(self.terrain.shape, dtype=bool)
        self.bridged: Mask = np.zeros(self.terrain.shape, dtype=bool)
        self.barred: Mask = np.zeros(self.terrain.shape, dtype=bool)
        """These doors are shut, and do not open just by walking."""
        self.shut: Mask = np.zeros(self.terrain.shape, dtype=bool)
        self.views: dict[object, Patch] = {}
        """This remembers what is in line from a tile, within a radius. It is emptied when a door moves."""
        self.scents: dict[object, Distances] = {}
        """This remembers walking distances to heroes. It is emptied with the views."""
        self.last_look: object = None
        """This is all that the party's sight last depended on."""

    def detach(self) -> None:
        """Gives a shallow copy its own masks and memories, so that changing it leaves the original alone."""
        self.clear = self.clear.copy()
        self.airy = self.airy.copy()
        self.solid = self.solid.copy()
        self.views = self.views.copy()
        self.scents = self.scents.copy()
