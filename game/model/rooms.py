"""Defines the kinds of room that assets/data/rooms describes."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from game.model.entry import Entry, Positive
from game.model.level import Fastening, Prize
from game.model.terrain import Tile

ShapeName: TypeAlias = Literal["box", "rotunda", "cross", "ell", "apse", "cavern"]
TERRAIN_MARKS = {
    ".": Tile.FLOOR,
    "#": Tile.WALL,
    "~": Tile.WATER,
    "=": Tile.CARPET,
    "%": Tile.DEEP_WATER,
    "_": Tile.CHASM,
    "^": Tile.LAVA,
}
LARGEST_PICTURE = 13, 10


class FurnishingStep(Struct, frozen=True, forbid_unknown_fields=True):
    """Holds one stroke of furnishing."""

    do: Literal["scatter", "hang", "middle", "head", "flank", "colonnade", "carpet", "flood", "pool", "chasm", "lava"]
    props: str = ""
    """These keys are separated by spaces. One is drawn for each place."""
    count: Positive = 1
    """A flood reads this as how far it spreads, in half tiles."""
    where: Literal["anywhere", "walls", "north"] = "anywhere"


class LegendEntry(Struct, frozen=True, forbid_unknown_fields=True):
    """Says what a letter of a set piece's picture stands for."""

    prop: str = ""
    monster: str = ""
    party: Annotated[int, Meta(ge=1, le=4)] = 1
    """This is the smallest party that meets the monster."""
    asleep: bool = False
    chest: str = ""
    prize: Prize | None = None
    trap: str = ""
    door: Fastening | Literal["plain", "secret"] | None = None
    on: Literal[".", "~", "=", "%", "_", "^"] = "."


class RoomKind(Entry, frozen=True, kw_only=True):
    """Holds an entry of a theme's rooms file: a room that is furnished by steps, or a set piece."""

    role: Literal["ordinary", "entrance", "exit", "vault"] = "ordinary"
    shapes: Annotated[tuple[ShapeName, ...], Meta(min_length=1)] = ("box",)
    symmetric: bool = False
    """It needs an odd width, so that it has a middle."""
    chest: str = "chest"
    furnish: tuple[FurnishingStep, ...] = ()
    picture: str = ""
    """This makes it a set piece, laid out tile for tile. The outer ring is bare floor, so doors can go anywhere."""
    legend: Mapping[str, LegendEntry] = field(default_factory=dict)

    @property
    def rows(self) -> list[str]:
        """Gives the rows of its picture."""
        return self.picture.split()
