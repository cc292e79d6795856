"""Kinds of item. A magic one is a base item joined with effects, and its key says so: `spear+flame+hook`."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec import field
from msgspec.structs import replace

from game.model.aim import Aim
from game.model.entry import Count, Entry, Positive
from game.model.ruleset import Numbers, Purpose
from game.model.traits import Trait
from game.model.triggers import Circumstance
from game.model.words import titled

Place: TypeAlias = Literal["hand", "off hand", "head", "body", "neck", "finger", "waist", "feet", "hands", "back"]
Carrier: TypeAlias = Literal["wand", "scroll", "potion", "dressing"]
Socket: TypeAlias = Place | Carrier | Literal["melee", "missile"]
"""What an effect can be fitted to."""
Family: TypeAlias = Literal["passive", "on-hit", "activated"]

TORCH, RATION, POLE, ROPE, LADDER = "torch", "ration", "pole", "rope", "ladder"
PICKS, AID_KIT, TINKER_TOOLS, INGOT, SOUL_GEM = (
    "thieves_tools",
    "first_aid_kit",
    "tinker_tools",
    "iron_ingot",
    "soul_gem",
)
NEEDED_BY_THE_RULES = TORCH, RATION, POLE, ROPE, LADDER, PICKS, AID_KIT, TINKER_TOOLS, INGOT, SOUL_GEM
USES_PER_DAY = 3
POTION_COLOURS = (
    "red", "blue", "green", "amber", "violet", "white", "black", "pink", "teal", "silver", "brown", "yellow"
)  # fmt: skip


class EffectKind(Entry, frozen=True, kw_only=True):
    """The part of an effect that is plain data. game/content/effects declares each, with its behaviour."""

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
    language: str


class ItemKind(Entry, frozen=True, kw_only=True):
    title: str = ""
    """For headings and lists, where that is not simply its name in capitals."""
    text: str = ""
    sprite: str = ""
    tier: Count = 0
    """The least at which it is commonly rolled as loot. At 0 it never is."""
    found: Count = 0
    """For a potion or a tool, how often it is drawn as loot beside the others."""
    needs_magic: bool = False
    """It is nothing without an effect, and is never found plain."""
    numbers: Numbers = field(default_factory=dict)
    place: Place | None = None
    carrier: Carrier | None = None
    small: bool = False
    slots_added: Count = 0
    reach: Positive = 1
    missile: str = ""
    """The sprite of what it shoots. A weapon with one is ranged."""
    throw_range: Count = 0
    helps: tuple[Purpose, ...] = ()
    """The checks for which it is the right tool."""
    base: str = ""
    """A named item takes whatever it does not state from this one."""
    effects: tuple[str, ...] = ()
    price: Count = 0
    """Where it is not that of an ordinary tool or weapon."""
    precious: bool = False
    """Its price scales with the rule set's treasure, as that of magic does."""
    magic: tuple[EffectKind, ...] = ()
    """Its effects, looked up."""

    @property
    def heading(self) -> str:
        return self.title or titled(self.name)

    @property
    def socket(self) -> Socket | None:
        if self.place == "hand":
            return "missile" if self.missile else "melee"
        return self.place or self.carrier

    @property
    def power(self) -> EffectKind | None:
        """What using it does."""
        return next((effect for effect in self.magic if effect.aim), None)

    @property
    def is_artifact(self) -> bool:
        return bool(self.power) and self.carrier in (None, "wand")

    @property
    def emblem(self) -> str:
        """Its sprite outside any game, where a potion has no colour yet."""
        return f"potion_wrapped+mark_{self.effects[0]}" if self.carrier == "potion" and self.effects else self.sprite

    @property
    def held_sprite(self) -> str:
        return f"held_{self.key.partition('+')[0]}"


def can_take(kind: ItemKind, effect: EffectKind) -> bool:
    """An item has one power at most, and no effect twice."""
    needless = effect.numbers.keys() == {"piercing"} and "piercing" in kind.numbers
    return kind.socket in effect.fits and effect not in kind.magic and not needless and not (effect.aim and kind.power)


def with_magic(kind: ItemKind, effects: Sequence[EffectKind]) -> ItemKind:
    """A returning weapon can be thrown even if its base cannot."""
    return replace(
        kind,
        magic=(*kind.magic, *effects),
        reach=kind.reach + sum(effect.reach for effect in effects),
        throw_range=max(kind.throw_range, 4 * any(effect.returns for effect in effects)),
    )


def unknown_potion(colour: str) -> ItemKind:
    text = "Nobody knows what it does. Drink it, throw it at a foe, or identify it."
    return ItemKind(
        key=f"{colour}?",
        name=f"{colour} potion",
        text=text,
        sprite=f"potion_{colour}",
        carrier="potion",
        small=True,
        throw_range=4,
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
        try:
            return bool(self[key])
        except KeyError:
            return False

    def _join(self, key: str) -> ItemKind:
        base, *names = key.split("+")
        if not names or base not in self:
            raise KeyError(key)
        kind, effects = self[base], [self._effects[name] for name in names]
        for effect in effects:
            if not can_take(kind, effect):
                raise KeyError(key)
            kind = with_magic(kind, [effect])
        name = " ".join((*(effect.adjective for effect in effects[:-1]), kind.heading, "of", effects[-1].name))
        return replace(kind, key=key, name=name, title=name, sprite=f"{kind.sprite}+mark_{names[-1]}")
