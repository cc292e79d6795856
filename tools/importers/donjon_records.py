"""Defines the parts of donjon's JSON that are read, under donjon's own names for their fields."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct, field

Mask32: TypeAlias = Annotated[int, Meta(ge=-(2**31), lt=2**32)]


class DonjonBits(Struct):
    """Says which bits of a cell mean what. A file may list its own."""

    room: Mask32 = 0x2
    corridor: Mask32 = 0x4
    room_id: Annotated[int, Meta(ge=1, lt=2**32)] = 0xFFC0
    arch: Mask32 = 0x10000
    door: Mask32 = 0x20000
    locked: Mask32 = 0x40000
    trapped: Mask32 = 0x80000
    secret: Mask32 = 0x100000
    portcullis: Mask32 = 0x200000
    stair_down: Mask32 = 0x400000
    stair_up: Mask32 = 0x800000


class DonjonCell(Struct):
    row: int
    col: int


class DonjonDoor(DonjonCell):
    desc: str | None = None
    trap: str | None = None
    secret: str | None = None


class DonjonEgress(DonjonCell):
    """Marks a passage that runs out of the dungeon."""

    dir: str | None = None


class DonjonStair(DonjonCell):
    key: str = "down"


class DonjonContents(Struct):
    summary: str | None = None
    detail: Any = None
    """This is prose, in a shape that depends on the game that the dungeon was made for."""


class DonjonRoom(Struct):
    id: int | None = None
    shape: str | None = None
    composite: Any = None
    contents: DonjonContents | None = None
    doors: dict[str, list[DonjonDoor]] | None = None
    """They are listed by the side of the room that they are on."""


class DonjonFeature(Struct):
    """Describes something that is found in the corridors, at each of its marks."""

    summary: str | None = None
    detail: Any = None
    marks: list[DonjonCell] = []


class DonjonSettings(Struct):
    name: str | None = None
    bleed: int | None = None
    """The grid has a border of this many cells, which the places of doors and stairs do not count."""


class DonjonExport(Struct):
    cells: list[list[Mask32]]
    cell_bit: DonjonBits = field(default_factory=DonjonBits)
    settings: DonjonSettings = field(default_factory=DonjonSettings)
    rooms: list[DonjonRoom | None] | None = None
    stairs: list[DonjonStair] | None = None
    egress: list[DonjonEgress] | None = None
    corridor_features: dict[str, DonjonFeature] | None = None
    details: Any = None
    wandering_monsters: Any = None
