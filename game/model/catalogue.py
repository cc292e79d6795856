"""The kinds of thing that the game holds. The data files in assets/data fill these in."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from game.model.entry import Colour, Count, Entry, Positive
from game.model.items import EffectKind, ItemKinds
from game.model.rooms import RoomKind
from game.model.ruleset import Language, Numbers, Purpose
from game.model.traits import Trait

Style: TypeAlias = Literal["halls", "caves", "flooded", "foundry", "causeways"]


class Nature(Struct, frozen=True):
    """A behaviour declares these flags, for the code that needs to know of them without running it."""

    lurks: bool = False
    """It lies hidden until it springs."""
    inert: bool = False
    """It never moves or strikes, and makes no fight."""
    keeps_post: bool = False
    """It will not be lured far from where it began."""
    marks_ground: bool = False
    """Its spell is a plain blow, which falls on ground that it marked the round before."""
    rises_from_minion: bool = False
    """It cannot die while any of its minions stands."""


class MonsterKind(Entry, frozen=True, kw_only=True):
    sprite: str = ""
    text: str
    numbers: Numbers
    weapon: str
    temper: Annotated[str, Meta(min_length=1)]
    """This names a module in game/engine/ai/behaviours."""
    nature: Nature = Nature()
    """Loading copies this from the behaviour."""
    herald: str = ""
    tags: tuple[str, ...] = ()
    reach: Positive = 1
    missile: str = ""
    pace: Annotated[int, Meta(ge=10, le=100)] = 100
    """Per cent of the rule set's move."""
    opens_doors: bool = True
    sleeps: Annotated[int, Meta(ge=0, le=100)] = 0
    """Per cent of its groups that are found asleep."""
    language: Language | None = None
    """A hero who shares it can parley."""
    master: bool = False
    """Defeating it is a milestone."""
    on_hit: str = ""
    spell: str = ""
    on_death: str = ""
    """Each names an effect."""
    regrows: bool = False
    """It mends a little in any round in which nothing hurt it."""
    minion: str = ""
    """The kind of monster that a master's trick depends on."""


class PropKind(Entry, frozen=True, kw_only=True):
    sprite: str = ""
    stands: Literal["solid", "loose", "flat", "wall"] = "solid"
    light_radius: Count = 0
    light_colour: Colour = (255, 255, 255)
    moonlight: bool = False
    opaque: bool = False
    text: str = ""


class ChestKind(Entry, frozen=True, kw_only=True):
    """Anything that is opened, emptied or used once: chests, but also shrines, ore and inscriptions."""

    sprite: str = ""
    text: str = ""
    verb: str = "open"
    heavy: bool = False
    """Opening it is a long job."""
    sturdy: bool = False
    """Its lock cannot be forced."""
    tool: str = ""
    check: Purpose | None = None
    language: Language | None = None
    effect: str = ""
    holds: tuple[str, ...] = ()
    """Found in every one."""

    @property
    def is_plain(self) -> bool:
        return not (self.tool or self.check or self.language or self.effect)


class TrapKind(Entry, frozen=True, kw_only=True):
    sprite: str = ""
    text: str
    avoid: Purpose = Purpose.DODGE
    unavoidable: bool = False
    harm: Count = 0
    condition: str = ""
    effect: str = ""
    radius: Count = 0
    simple: bool = False
    """It can be rearmed."""
    lasting: bool = False
    """Springing does not use it up."""
    on_chests: bool = False
    plain: bool = False
    """It is never hidden."""
    colour: Colour = (200, 200, 210)


class ConditionKind(Entry, frozen=True, kw_only=True):
    text: str = ""
    numbers: Numbers = field(default_factory=dict)
    traits: frozenset[Trait] = frozenset()
    harmful: bool = False
    rounds: Count = 0
    """Of its bearer's own goes. It ends with the fight in any case."""
    turns: Count = 0
    """Of the clock, after the current one."""
    harm: Count = 0
    """Dealt at the end of each of its bearer's goes."""
    resist: Purpose | None = None
    escape: Purpose | None = None
    """It holds a hero until they get free, however long that takes."""
    spares: tuple[str, ...] = ()
    """Creatures with these tags are immune."""
    ends_when_hurt: bool = False
    then: str = ""
    """Follows it, and while that lasts it cannot return."""


class Recipe(Entry, frozen=True, kw_only=True):
    """Its key is the item that it makes."""

    takes: Mapping[str, Positive]
    check: Purpose
    count: Positive = 1
    tool: str = ""
    """Without which it cannot be tried."""
    needs_forge: bool = False
    """It is made only in town."""
    certain_with: Trait | None = None


class Encounter(Struct, frozen=True, forbid_unknown_fields=True):
    monsters: tuple[tuple[str, Annotated[int, Meta(ge=1, le=4)]], ...]
    """Each with the smallest party that meets it."""
    floors: tuple[Positive, ...]
    wanders: bool = False


class Theme(Entry, frozen=True, kw_only=True):
    text: str
    floors: Positive
    tier: Positive
    style: Style
    traps: tuple[str, ...]
    hazard: str = ""
    """A trap that lies about in plain sight."""
    encounters: tuple[Encounter, ...]
    keeper: Encounter
    """Waits at the last stairs."""
    supplies: Mapping[str, Positive]
    """Found on every floor."""


class Calling(Entry, frozen=True, kw_only=True):
    """A starting kit, and the faces that suit it."""

    weapon: str
    wants: tuple[str, ...] = ()
    """Bought in this order, with the hero's own coins, where the rule set gives any."""
    looks: tuple[str, ...]
    supplies: Mapping[str, Positive]


class SmallParty(Entry, frozen=True, kw_only=True):
    rules: str
    size: Positive
    extras: tuple[str, ...]


class Look(Entry, frozen=True, kw_only=True):
    kin: str = "human"
    names: Annotated[tuple[str, ...], Meta(min_length=1)]


class Catalogue(Struct, frozen=True):
    """All kinds, with their numbers under one rule set."""

    items: ItemKinds
    effects: Mapping[str, EffectKind]
    conditions: Mapping[str, ConditionKind]
    traps: Mapping[str, TrapKind]
    recipes: Mapping[str, Recipe]
    looks: Mapping[str, Look]
    monsters: Mapping[str, MonsterKind]
    props: Mapping[str, PropKind]
    chests: Mapping[str, ChestKind]
    themes: Mapping[str, Theme]
    """In the order of the campaign."""
    rooms: Mapping[str, Mapping[str, RoomKind]]
    """By theme."""
    callings: Mapping[str, Calling]
    small_parties: Mapping[int, tuple[str, ...]]
    """What each hero gets besides, by the size of the party."""
