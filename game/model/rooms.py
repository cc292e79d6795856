"""Kinds of room, as assets/data/rooms describes them."""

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
    """One stroke of furnishing."""

    do: Literal["scatter", "hang", "middle", "head", "flank", "colonnade", "carpet", "flood", "pool", "chasm", "lava"]
    props: str = ""
    """Separated by spaces. One is drawn for each place."""
    count: Positive = 1
    """For a flood, how far it spreads in half tiles."""
    where: Literal["anywhere", "walls", "north"] = "anywhere"


class LegendEntry(Struct, frozen=True, forbid_unknown_fields=True):
    """What a letter of a set piece's picture stands for."""

    prop: str = ""
    monster: str = ""
    party: Annotated[int, Meta(ge=1, le=4)] = 1
    """The smallest party that meets the monster."""
    asleep: bool = False
    chest: str = ""
    prize: Prize | None = None
    trap: str = ""
    door: Fastening | Literal["plain", "secret"] | None = None
    on: Literal[".", "~", "=", "%", "_", "^"] = "."


class RoomKind(Entry, frozen=True, kw_only=True):
    role: Literal["ordinary", "entrance", "exit", "vault"] = "ordinary"
    shapes: Annotated[tuple[ShapeName, ...], Meta(min_length=1)] = ("box",)
    symmetric: bool = False
    """Needs an odd width, so that it has a middle."""
    chest: str = "chest"
    furnish: tuple[FurnishingStep, ...] = ()
    picture: str = ""
    """Makes it a set piece, laid out tile for tile. Its outer ring is bare floor, so that doors can go anywhere."""
    legend: Mapping[str, LegendEntry] = field(default_factory=dict)

    @property
    def rows(self) -> list[str]:
        return self.picture.split()
