"""The facts of a delve that belong to no entity."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from game.model.blueprint import Adventure
from game.model.geometry import Mask, Patch, Point
from game.model.level import NO_ROOM, RoomMap
from game.model.procedure import STEPS_PER_TURN
from game.model.terrain import Terrain, open_ground

PATIENCE = 8
"""Moves for which a monster hunts a party that it cannot see."""


@dataclass
class Fight:
    summary: str
    heroes_first: bool
    phase: Literal["heroes", "monsters", "monsters done"] = "heroes"
    round: int = 1
    quiet_rounds: int = 0
    last_contact: int = 1
    """The latest round in which an enemy was seen, or a blow struck."""
    bloodshed: bool = False
    disturbed: bool = True
    """An enemy was in sight, or hunting nearby, at some moment of this round."""


@dataclass
class Journey:
    last_room: int = NO_ROOM
    paid: bool = False
    """The current journey has had its turn."""
    new_ground: int = 0
    """Steps on untrodden tiles outside any room, since a room was last entered."""

    def step(self, rooms: tuple[int, int], *, unvisited: bool, untrodden: bool, charged: bool = True) -> int:
        """The turns that a step between two rooms (or NO_ROOM) costs. Old rooms are free unless `charged`."""
        left, entered = rooms
        if entered == NO_ROOM:
            turns, self.new_ground = divmod(self.new_ground + untrodden, STEPS_PER_TURN)
            return turns
        if entered in (left, self.last_room) and not unvisited:
            return 0
        self.last_room, self.new_ground = entered, 0
        if not (unvisited or charged):
            return 0
        turns, self.paid = int(not self.paid), not unvisited
        return turns


@dataclass
class Town:
    """A stay there."""

    nights: int = 0
    hired: list[str] = field(default_factory=list)
    """By name."""
    triumph: bool = False
    """The last dungeon is done, and the party has yet to choose whether to delve on."""


@dataclass
class Delve:
    seed: int
    party_size: int
    levelling: str = ""
    adventure: Adventure | None = None
    dungeon: int = 0
    """How many are finished. With a depth of 0, the next is yet to be entered."""
    town: Town | None = None
    sold_out: list[str] = field(default_factory=list)
    """What has been bought of the stock rolled for this dungeon."""
    hires: int = 0
    met: dict[str, int] = field(default_factory=dict)
    """Each kind of monster seen, with how many were slain."""
    found: list[str] = field(default_factory=list)
    """Each kind of item that the party has held and known."""
    coins: int = 0
    depth: int = 0
    turn: int = 0
    turns_owed: int = 0
    """Spent, but not yet run through the clock."""
    wants_light: bool = True
    doused: bool = False
    monster_moves: int = 0
    """Owed to monsters outside a fight: one for each step of the party."""
    blow_struck: bool = False
    """A hero attacked outside a fight, or a monster made to, which starts one."""
    journey: Journey = field(default_factory=Journey)
    fight: Fight | None = None
    room_names: list[str] = field(default_factory=list)
    room_texts: list[str] = field(default_factory=list)
    visited_rooms: list[int] = field(default_factory=list)
    searched_rooms: list[int] = field(default_factory=list)
    in_sight: list[int] = field(default_factory=list)
    """The monsters that the party can see."""
    torch_at: Point | None = None
    """Where the party's torch shines from, while one is lit."""
    trembling: bool = False
    """A hero senses monsters."""
    known_potions: list[str] = field(default_factory=list)
    kills: int = 0
    masters: int = 0
    coins_found: int = 0
    rooms_found: int = 0
    ending: Literal["retired", "perished"] | None = None


@dataclass
class Floor:
    terrain: Terrain
    room_map: RoomMap
    known: Terrain
    """The terrain as the party remembers it."""
    trodden: Mask
    visible: Mask
    in_line: Mask
    """Where a hero would see if there were light, and so where monsters see the party from."""
    lit: Mask
    """By torch, lamp or magic, near the party."""
    explored: Mask
    """Seen or felt, and not merely known from a map."""

    def __post_init__(self) -> None:
        # These follow from the entities; ground.refresh_tile keeps them.
        self.clear: Mask = open_ground(self.terrain)
        self.solid: Mask = np.zeros(self.terrain.shape, dtype=bool)
        self.bridged: Mask = np.zeros(self.terrain.shape, dtype=bool)
        self.barred: Mask = np.zeros(self.terrain.shape, dtype=bool)
        """Shut, and not to be opened just by walking."""
        self.shut: Mask = np.zeros(self.terrain.shape, dtype=bool)
        self.views: dict[object, Patch] = {}
        """What is in line from a tile, within a radius. Emptied when a door moves."""
        self.last_look: object = None
        """All that the party's sight last depended on."""
