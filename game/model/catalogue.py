"""Defines the kinds of thing that the game holds. The data files in assets/data fill these in."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game.model.entry import Colour, Count, Entry, Positive
from game.model.fights import Battleground, FightRecipe, Post, Role, Scenery, Style
from game.model.items import EffectKind, ItemKinds
from game.model.moves import MoveKind
from game.model.rooms import RoomKind
from game.model.ruleset import Language, Numbers, Purpose
from game.model.traits import Trait
from game.model.wind_ups import WindUpKind


class Nature(Struct, frozen=True):
    """A behaviour declares these flags, for the code that needs to know of them without running it."""

    lurks: bool = False
    """It lies hidden until it springs."""
    inert: bool = False
    """It never moves or strikes, and makes no fight."""
    keeps_post: bool = False
    """It will not be lured far from where it began."""
    rises_from_minion: bool = False
    """It cannot die while any of its minions stands."""


class MonsterKind(Entry, frozen=True, kw_only=True):
    """Holds an entry of monsters.toml."""

    sprite: str = ""
    """This names a sprite in the atlas. Loading gives it the key unless the entry names another."""
    text: str
    numbers: Numbers
    weapon: str
    """This is what its blows are called."""
    temper: Annotated[str, Meta(min_length=1)]
    """This names a module in game/engine/ai/behaviours."""
    nature: Nature = Nature()
    """Loading copies this from the behaviour."""
    role: Role = "screen"
    """Prepared fights are put together from these."""
    wind_ups: tuple[str, ...] = ()
    """It makes these big attacks in turn. Loading gives it its temper's if it names none."""
    herald: str = ""
    """This is said when the party first meets it."""
    tags: tuple[str, ...] = ()
    reach: Positive = 1
    missile: str = ""
    """This is the sprite of what it shoots."""
    pace: Annotated[int, Meta(ge=10, le=100)] = 100
    """It moves this per cent of the rule set's move."""
    opens_doors: bool = True
    sleeps: Annotated[int, Meta(ge=0, le=100)] = 0
    """This per cent of its groups are found asleep."""
    language: Language | None = None
    """A hero who shares it can parley."""
    master: bool = False
    """Defeating it is a milestone."""
    on_hit: str = ""
    """This effect goes with its blows."""
    spell: str = ""
    """It casts this effect."""
    on_death: str = ""
    """This effect bursts from it as it dies."""
    regrows: bool = False
    """It mends a little in any round in which nothing hurt it."""
    grows: bool = False
    """It is met in every dungeon, and is hardened once for every two tiers."""
    minion: str = ""
    """A master's trick depends on this kind of monster."""


class PropKind(Entry, frozen=True, kw_only=True):
    """Holds an entry of props.toml: furniture, or a light."""

    sprite: str = ""
    """This names a sprite in the atlas. Loading gives it the key unless the entry names another."""
    stands: Literal["solid", "loose", "flat", "wall"] = "solid"
    light_radius: Count = 0
    light_colour: Colour = (255, 255, 255)
    moonlight: bool = False
    opaque: bool = False
    surface: Literal["", "oil", "fire", "smoke"] = ""
    """It is ground that takes part in a fight, in this way."""
    rounds: Count = 0
    """A surface that is made in a fight lasts this many rounds. At 0 it stays."""
    harm: Count = 0
    """A fire deals this to whoever ends a go in it."""
    tips_into: str = ""
    """A hero can tip it over, which spills fire and leaves this prop."""
    needs_work: bool = False
    """A click on it offers a job."""
    text: str = ""


class ChestKind(Entry, frozen=True, kw_only=True):
    """A chest is anything that is opened, emptied or used once, so shrines, ore and inscriptions count too."""

    sprite: str = ""
    """Loading gives this the key unless the entry names another. A used one is drawn with `_open` added."""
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
    """These items are found in every one."""

    @property
    def is_plain(self) -> bool:
        """Says whether it simply opens, with no tool, check, reading or magic."""
        return not (self.tool or self.check or self.language or self.effect)


class TrapKind(Entry, frozen=True, kw_only=True):
    """Holds an entry of traps.toml."""

    sprite: str = ""
    """Loading gives this `trap_KEY` unless the entry names another. A sprung one is drawn with `_spent` added."""
    text: str
    avoid: Purpose = Purpose.DODGE
    """This check avoids it."""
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
    """Holds an entry of conditions.toml: a passing state of a creature."""

    text: str = ""
    gist: str = ""
    """Loading derives this. It says what the condition does, and not how long it lasts or whom it spares."""
    numbers: Numbers = field(default_factory=dict)
    traits: frozenset[Trait] = frozenset()
    harmful: bool = False
    rounds: Count = 0
    """It lasts this many of its bearer's own goes. It ends with the fight in any case."""
    turns: Count = 0
    """It lasts this many turns of the clock, after the current one."""
    harm: Count = 0
    """This is dealt at the end of each of its bearer's goes."""
    resist: Purpose | None = None
    escape: Purpose | None = None
    """It holds a hero until they get free, however long that takes."""
    spares: tuple[str, ...] = ()
    """Creatures with these tags are immune."""
    ends_when_hurt: bool = False
    quenched: bool = False
    """Nobody in water can get it, and ending a go there ends it unharmed."""
    then: str = ""
    """This condition follows it, and while that lasts it cannot return."""


class Recipe(Entry, frozen=True, kw_only=True):
    """Holds an entry of recipes.toml. Its key is the item that it makes."""

    takes: Mapping[str, Positive]
    check: Purpose
    count: Positive = 1
    tool: str = ""
    """It cannot be tried without this item."""
    needs_forge: bool = False
    """It is made only in town."""
    certain_with: Trait | None = None


class Encounter(Struct, frozen=True, forbid_unknown_fields=True):
    """An encounter is a group of monsters that a dungeon may hold."""

    monsters: tuple[tuple[str, Annotated[int, Meta(ge=1, le=4)]], ...]
    """Each kind comes with the size of the smallest party that meets it."""
    floors: tuple[Positive, ...]
    wanders: bool = False


class Theme(Entry, frozen=True, kw_only=True):
    """Holds an entry of themes.toml: one dungeon of the campaign."""

    text: str
    floors: Positive
    tier: Positive
    style: Style
    traps: tuple[str, ...]
    hazard: str = ""
    """This trap lies about in plain sight."""
    encounters: tuple[Encounter, ...]
    """These groups wander, or move into rooms that have been cleared."""
    residents: tuple[tuple[str, ...], ...] = ()
    """Prepared fights are cast from these kinds of monster, which are listed floor by floor."""
    keeper: Encounter
    """This group waits at the last stairs."""
    supplies: Mapping[str, Positive]
    """These items are found on every floor."""

    def residents_of(self, depth: int) -> list[str]:
        """Returns the kinds that a floor's fights are cast from. If it lists none, they are those of its encounters."""
        if depth <= len(self.residents):
            return list(self.residents[depth - 1])
        groups = [group for group in self.encounters if depth in group.floors]
        return sorted({kind for group in groups for kind, _ in group.monsters})


class Calling(Entry, frozen=True, kw_only=True):
    """A calling is a starting kit, with the faces that suit it."""

    weapon: str
    wants: tuple[str, ...] = ()
    """These are bought in order, with the hero's own coins, where the rule set gives any."""
    extra: str = ""
    """This is given for its move, to a hero who has bought nothing for its place."""
    looks: tuple[str, ...]
    supplies: Mapping[str, Positive]


class SmallParty(Entry, frozen=True, kw_only=True):
    """Holds the extra kit of each hero in a party of one size, under one rule set."""

    rules: str
    size: Positive
    extras: tuple[str, ...]


class Look(Entry, frozen=True, kw_only=True):
    """A look is a hero's face, with the names that suit it. Its key names its sprite."""

    kin: str = "human"
    names: Annotated[tuple[str, ...], Meta(min_length=1)]


class Catalogue(Struct, frozen=True):
    """Holds all kinds of thing, with their numbers under one rule set."""

    items: ItemKinds
    effects: Mapping[str, EffectKind]
    conditions: Mapping[str, ConditionKind]
    traps: Mapping[str, TrapKind]
    recipes: Mapping[str, Recipe]
    looks: Mapping[str, Look]
    monsters: Mapping[str, MonsterKind]
    wind_ups: Mapping[str, WindUpKind]
    moves: Mapping[str, MoveKind]
    props: Mapping[str, PropKind]
    chests: Mapping[str, ChestKind]
    themes: Mapping[str, Theme]
    """These are in the order of the campaign."""
    rooms: Mapping[str, Mapping[str, RoomKind]]
    """Each theme's key maps to its kinds of room."""
    fights: Mapping[str, FightRecipe]
    posts: Mapping[str, Post]
    battlegrounds: Mapping[str, Battleground]
    scenery: Mapping[str, Scenery]
    """Each style of dungeon has an entry."""
    callings: Mapping[str, Calling]
    small_parties: Mapping[int, tuple[str, ...]]
    """Each size of party maps to the extra items that each of its heroes gets."""
