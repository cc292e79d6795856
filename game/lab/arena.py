"""Describes an encounter in the arena: who stands where, and on what ground."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from game.content.library import Library
from game.dungeon.preparing import RIM
from game.lab.grounds import FIRST_GROUND, arena_floor
from game.lab.roster import Champion, ready_made_champions
from game.model.geometry import Point, points
from game.model.terrain import firm_ground

MOST_HEROES = 4
MOST_PIECES = 24
MOST_GEAR = 8
MOST_LEVEL = 10
FIRST_MONSTERS = "skeleton", "ghoul", "zombie", "skeleton_archer", "hound"

PieceSort: TypeAlias = Literal["hero", "monster", "item"]

SIDES: dict[PieceSort, Point] = {
    "hero": Point(5, 4).plus(RIM),
    "monster": Point(13, 4).plus(RIM),
    "item": Point(3, 4).plus(RIM),
}
"""A new piece of each sort is put as near to this tile as it can be."""


class ArenaPiece(Struct, frozen=True):
    """Stands for one hero, monster or item. A hero has a `hero`, and the others have a `kind`."""

    at: Point
    sort: PieceSort
    kind: str = ""
    hero: Champion | None = None


class ArenaEncounter(Struct, frozen=True):
    """Holds a fight that can be staged under any rule set."""

    pieces: tuple[ArenaPiece, ...]
    ground: str = FIRST_GROUND
    level: int = 1
    """The heroes have this level, where the rules have levels."""
    careful: bool = True
    """Unattended heroes read the intents and use gear moves. Otherwise they fight as auto-fight does."""

    @property
    def manner(self) -> str:
        """Says how unattended heroes fight."""
        if self.careful:
            return "Careful heroes read the intents, use gear moves, and spend potions and magic when that pays."
        return "Plain heroes fight as auto-fight does, with no gear moves, potions or magic."

    def of(self, sort: PieceSort) -> list[ArenaPiece]:
        """Returns the pieces of one sort."""
        return [piece for piece in self.pieces if piece.sort == sort]

    @property
    def lacks(self) -> str:
        """Says why it cannot be fought yet, or is empty when it can."""
        if not self.of("hero"):
            return "Add a hero first."
        if not self.of("monster"):
            return "Add a monster first."
        return ""

    def free_tiles(self) -> list[Point]:
        """Returns the tiles on which a piece could be put."""
        floor = arena_floor(self.ground)
        taken = {piece.at for piece in self.pieces}
        taken |= {spot.at.plus(RIM) for spot in floor.spots}
        return [at for at in points(firm_ground(floor.terrain), RIM) if at not in taken]

    def adding(self, *pieces: ArenaPiece) -> "ArenaEncounter":
        """Returns the encounter with more pieces, each on the free tile that is nearest to its own."""
        encounter = self
        for piece in pieces:
            placed = replace(piece, at=encounter._free_tile_near(piece.at))
            encounter = replace(encounter, pieces=(*encounter.pieces, placed))
        return encounter

    def on(self, ground: str) -> "ArenaEncounter":
        """Returns the same encounter on another ground."""
        return replace(self, ground=ground, pieces=()).adding(*self.pieces)

    def _free_tile_near(self, wanted: Point) -> Point:
        """Counts a step across as two, so that a side lines up facing the other."""

        def distance(at: Point) -> int:
            return 2 * abs(at.x - wanted.x) + abs(at.y - wanted.y)

        return min(self.free_tiles(), key=lambda at: (distance(at), at))


def hero_piece(champion: Champion) -> ArenaPiece:
    """Returns a piece for a hero, on the heroes' side."""
    return ArenaPiece(SIDES["hero"], "hero", hero=champion)


def first_encounter(library: Library) -> ArenaEncounter:
    """Returns the encounter that the arena opens with."""
    heroes = [hero_piece(champion) for champion in ready_made_champions(library)[:MOST_HEROES]]
    monsters = [ArenaPiece(SIDES["monster"], "monster", kind) for kind in FIRST_MONSTERS]
    return ArenaEncounter(()).adding(*heroes, *monsters)
