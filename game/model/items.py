"""Defines kinds of item. A magic one is a base item joined with effects, and its key says so: `spear+flame+hook`."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec import field
from msgspec.structs import replace

from game.model.aim import Aim
from game.model.entry import Count, Entry, Positive
from game.model.ruleset import Harm, Numbers, Purpose
from game.model.traits import Trait
from game.model.triggers import Circumstance
from game.model.words import titled

Place: TypeAlias = Literal["hand", "off hand", "head", "body", "neck", "finger", "waist", "feet", "hands", "back"]
Carrier: TypeAlias = Literal["wand", "scroll", "potion", "dressing"]
Socket: TypeAlias = Place | Carrier | Literal["melee", "missile"]
"""A socket is what an effect can be fitted to."""
Family: TypeAlias = Literal["passive", "on-hit", "activated"]

TORCH = "torch"
RATION = "ration"
POLE = "pole"
ROPE = "rope"
LADDER = "ladder"
PICKS = "thieves_tools"
AID_KIT = "first_aid_kit"
TINKER_TOOLS = "tinker_tools"
INGOT = "iron_ingot"
SOUL_GEM = "soul_gem"
NEEDED_BY_THE_RULES = TORCH, RATION, POLE, ROPE, LADDER, PICKS, AID_KIT, TINKER_TOOLS, INGOT, SOUL_GEM

USES_PER_DAY = 3
RETURNING_THROW_RANGE = 4
POTION_THROW_RANGE = 4
POTION_COLOURS = (
    "red", "blue", "green", "amber", "violet", "white", "black", "pink", "teal", "silver", "brown", "yellow"
)  # fmt: skip


class EffectKind(Entry, frozen=True, kw_only=True):
    """Holds the part of an effect that is plain data. game/content/effects declares each, with its behaviour."""

    family: Family
    adjective: str
    tier: int
    fits: tuple[Socket, ...]
    text: str
    numbers: Numbers
    traits: frozenset[Trait]
    against: str
    when: Circumstance | None
    aura: bool
    reach: int
    returns: bool
    aim: Aim | None
    harmful: bool
    heals: bool
    harm: Harm | None
    """It deals this damage to each of its targets."""
    language: str


class ItemKind(Entry, frozen=True, kw_only=True):
    """Holds an entry of items.toml, or a base item joined with effects."""

    title: str = ""
    """This is for headings and lists, where they do not simply show its name in capitals."""
    text: str = ""
    sprite: str = ""
    """This names a sprite in the atlas. Loading gives it the key unless the entry names another."""
    tier: Count = 0
    """It is commonly rolled as loot from this tier on. At 0 it never is."""
    found: Count = 0
    """This says how often a potion or a tool is drawn as loot, beside the others."""
    needs_magic: bool = False
    """It is nothing without an effect, and is never found plain."""
    numbers: Numbers = field(default_factory=dict)
    place: Place | None = None
    carrier: Carrier | None = None
    small: bool = False
    slots_added: Count = 0
    reach: Positive = 1
    missile: str = ""
    """This is the sprite of what it shoots. A weapon with one is ranged."""
    throw_range: Count = 0
    helps: tuple[Purpose, ...] = ()
    """It is the right tool for these checks."""
    move: str = ""
    """It gives this entry of moves.toml while it is in use, or, if it is not worn, while it is carried."""
    base: str = ""
    """A named item takes whatever it does not state from this one."""
    effects: tuple[str, ...] = ()
    price: Count = 0
    """This is given only where the price is not that of an ordinary tool or weapon."""
    precious: bool = False
    """Its price scales with the rule set's treasure, as that of magic does."""
    magic: tuple[EffectKind, ...] = ()
    """Loading looks these up from `effects`."""

    @property
    def heading(self) -> str:
        """Gives its name as headings and lists show it."""
        return self.title or titled(self.name)

    @property
    def socket(self) -> Socket | None:
        """Says which effects it can take: those that fit this socket."""
        if self.place == "hand":
            return "missile" if self.missile else "melee"
        return self.place or self.carrier

    @property
    def power(self) -> EffectKind | None:
        """Gives the effect that using it sets off, if it has one."""
        return next((effect for effect in self.magic if effect.aim), None)

    @property
    def is_artifact(self) -> bool:
        """Says whether it has a power, and is not used up by using it."""
        return bool(self.power) and self.carrier in (None, "wand")

    @property
    def emblem(self) -> str:
        """Gives its sprite outside any game, where a potion has no colour yet."""
        if self.carrier == "potion" and self.effects:
            return f"potion_wrapped+mark_{self.effects[0]}"
        return self.sprite

    @property
    def held_sprite(self) -> str:
        """Gives the sprite that shows it in a hero's hand, which has no effect's mark."""
        plain_sprite = self.sprite.partition("+")[0]
        return f"held_{plain_sprite}"


def is_magical(kind: ItemKind) -> bool:
    """Tells magic from a plain item that has an effect of its own, as a club and a bandage do."""
    is_named = bool(kind.base)
    is_enchanted = "+" in kind.key
    return bool(kind.magic) and (is_named or is_enchanted or kind.carrier in ("potion", "scroll", "wand"))


def can_take(kind: ItemKind, effect: EffectKind) -> bool:
    """Says whether an effect can be fitted to an item. An item has one power at most, and no effect twice."""
    if kind.socket not in effect.fits or effect in kind.magic:
        return False
    if effect.aim and kind.power:
        return False
    only_pierces = effect.numbers.keys() == {"piercing"}
    return not (only_pierces and "piercing" in kind.numbers)


def with_magic(kind: ItemKind, effects: Sequence[EffectKind]) -> ItemKind:
    """Returns the item with these effects added. A returning weapon can be thrown even if its base cannot."""
    reach = kind.reach + sum(effect.reach for effect in effects)
    throw_range = kind.throw_range
    if any(effect.returns for effect in effects):
        throw_range = max(throw_range, RETURNING_THROW_RANGE)
    return replace(kind, magic=(*kind.magic, *effects), reach=reach, throw_range=throw_range)


def unknown_potion(colour: str) -> ItemKind:
    """Returns what the party takes a potion for until it is identified."""
    text = "Nobody knows what it does. Drink it, throw it at a foe, or identify it."
    return ItemKind(
        key=f"{colour}?",
        name=f"{colour} potion",
        text=text,
        sprite=f"potion_{colour}",
        carrier="potion",
        small=True,
        throw_range=POTION_THROW_RANGE,
    )


class ItemKinds(dict[str, ItemKind]):
    """Lists the items of the data file, and makes up any other from its key."""

    def __init__(self, listed: Mapping[str, ItemKind], effects: Mapping[str, EffectKind]) -> None:
        super().__init__(listed)
        self._effects = effects
        self._joined: dict[str, ItemKind] = {}

    def __missing__(self, key: str) -> ItemKind:
        if key not in self._joined:
            self._joined[key] = self._join(key)
        return self._joined[key]

    def knows(self, key: str) -> bool:
        """Says whether a key names an item. `in` finds only those of the data file."""
        try:
            return bool(self[key])
        except KeyError:
            return False

    def _join(self, key: str) -> ItemKind:
        base, *effect_keys = key.split("+")
        if not effect_keys or base not in self:
            raise KeyError(key)
        kind = self[base]
        effects = [self._effects[effect_key] for effect_key in effect_keys]
        for effect in effects:
            if not can_take(kind, effect):
                raise KeyError(key)
            kind = with_magic(kind, [effect])
        *earlier, last = effects
        adjectives = [effect.adjective for effect in earlier]
        name = " ".join([*adjectives, kind.heading, "of", last.name])
        return replace(kind, key=key, name=name, title=name, sprite=f"{kind.sprite}+mark_{last.key}")
