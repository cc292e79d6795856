"""The kinds of thing that the game holds. The data files in assets/data fill these in."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from game.model.ruleset import Numbers

Count: TypeAlias = Annotated[int, Meta(ge=0)]
Positive: TypeAlias = Annotated[int, Meta(ge=1)]
Colour: TypeAlias = tuple[Count, Count, Count]
Place: TypeAlias = Literal["hand", "off hand", "head", "body"]
Temper: TypeAlias = Literal[
    "hunter", "shooter", "coward", "lookout", "flitter", "ambusher", "stalker", "healer", "charger", "guard"
]

TORCH, RATION = "torch", "ration"


class Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    key: str
    """Also names its sprite."""
    name: str


class ItemKind(Entry, frozen=True, kw_only=True):
    text: str = ""
    numbers: Numbers = {}
    place: Place | None = None
    small: bool = False
    slots_added: Count = 0
    reach: Positive = 1
    missile: str = ""
    """The sprite of what it shoots. A weapon with one is ranged."""
    throw_range: Count = 0
    effect: str = ""


class MonsterKind(Entry, frozen=True, kw_only=True):
    text: str
    numbers: Numbers
    weapon: str
    temper: Temper
    herald: str = ""
    tags: tuple[str, ...] = ()
    reach: Positive = 1
    missile: str = ""
    pace: Annotated[int, Meta(ge=10, le=100)] = 100
    """Per cent of the rule set's move."""
    opens_doors: bool = True
    sleeps: Annotated[int, Meta(ge=0, le=100)] = 0
    """Per cent of its groups that are found asleep."""


class PropKind(Entry, frozen=True, kw_only=True):
    stands: Literal["solid", "loose", "flat", "wall"] = "solid"
    light_radius: Count = 0
    light_colour: Colour = (255, 255, 255)


class ChestKind(Entry, frozen=True, kw_only=True):
    heavy: bool = False
    """Opening it is a long job."""


class Encounter(Struct, frozen=True, forbid_unknown_fields=True):
    monsters: tuple[tuple[str, Annotated[int, Meta(ge=1, le=4)]], ...]
    """Each with the smallest party that meets it."""
    floors: tuple[Positive, ...]
    wanders: bool = False


class Theme(Entry, frozen=True, kw_only=True):
    floors: Positive
    tier: Positive
    encounters: tuple[Encounter, ...]
    keeper: Encounter
    """Waits at the last stairs."""
    supplies: Mapping[str, Positive]
    """Found on every floor."""
    potions: Mapping[str, Positive]
    gear: Mapping[str, Positive]
    """Potions and gear are drawn by these weights."""


class Calling(Entry, frozen=True, kw_only=True):
    """A place in a rolled party: its weapon, and the faces that may fill it."""

    weapon: str
    wants: tuple[str, ...] = ()
    """Bought in this order, with the hero's own coins, where the rule set gives any."""
    names_by_look: Mapping[str, tuple[str, ...]]
    supplies: Mapping[str, Positive]


class Catalogue(Struct, frozen=True):
    """All kinds, with their numbers under one rule set."""

    items: Mapping[str, ItemKind]
    monsters: Mapping[str, MonsterKind]
    props: Mapping[str, PropKind]
    chests: Mapping[str, ChestKind]
    themes: Mapping[str, Theme]
    callings: Mapping[str, Calling]
