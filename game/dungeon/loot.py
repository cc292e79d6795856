"""Rolls loot: a base item, joined with effects by tier. Each roll returns an item's key."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from game.model.catalogue import Catalogue, Theme
from game.model.items import EffectKind, ItemKind, can_take

RARER_BY = 0.3
"""Each tier beyond the dungeon's own multiplies a thing's chance by this."""
NAMED_SHARE = 0.2
"""This share of magic items are ones that the book names."""
WEAPON_SHARE = 0.4
"""This share of ordinary gear is weapons, however many kinds there are of weapons and of armour."""
SECOND_EFFECT_CHANCE_PER_TIER = 0.15
T = TypeVar("T", ItemKind, EffectKind)


def _choose_by_tier(rng: Random, kinds: Sequence[T], tier: int) -> T:
    weights = [RARER_BY ** max(0, kind.tier - tier) for kind in kinds]
    return rng.choices(kinds, weights)[0]


def bases(catalogue: Catalogue) -> list[ItemKind]:
    """Returns the kinds of item that are rolled by tier and are not made from another."""
    return [kind for kind in catalogue.items.values() if kind.tier and not kind.base]


def enchanted(rng: Random, catalogue: Catalogue, key: str, tier: int) -> str:
    """Gives an item one more effect, if it can take any. What the book names keeps its name."""
    kind = catalogue.items[key]
    fitting = [effect for effect in catalogue.effects.values() if can_take(kind, effect)]
    if not fitting:
        return key
    effect = _choose_by_tier(rng, fitting, tier)
    joined_key = f"{key}+{effect.key}"
    for named in catalogue.items.values():
        if "+".join((named.base, *named.effects)) == joined_key:
            return named.key
    return joined_key


def ordinary_gear(rng: Random, catalogue: Catalogue, tier: int) -> str:
    """Rolls a weapon or a piece of armour that has no magic."""
    wants_weapon = rng.random() < WEAPON_SHARE
    mundane = [kind for kind in bases(catalogue) if not kind.needs_magic]
    kinds = [kind for kind in mundane if (kind.place == "hand") == wants_weapon]
    return _choose_by_tier(rng, kinds, tier).key


def scroll(rng: Random, catalogue: Catalogue, tier: int) -> str:
    return enchanted(rng, catalogue, "scroll", tier)


def magic_item(rng: Random, catalogue: Catalogue, tier: int) -> str:
    """Rolls an item that the book names, or a base item with one or two effects."""
    if rng.random() < NAMED_SHARE:
        named = [kind for kind in catalogue.items.values() if kind.tier and kind.base]
        return _choose_by_tier(rng, named, tier).key
    base = _choose_by_tier(rng, bases(catalogue), tier)
    key = enchanted(rng, catalogue, base.key, tier)
    takes_another = not catalogue.items[key].base and rng.random() < SECOND_EFFECT_CHANCE_PER_TIER * tier
    if takes_another:
        return enchanted(rng, catalogue, key, tier)
    return key


def potion(rng: Random, catalogue: Catalogue) -> str:
    return _choose_by_how_often_found(rng, [kind for kind in catalogue.items.values() if kind.carrier == "potion"])


def tool(rng: Random, catalogue: Catalogue) -> str:
    return _choose_by_how_often_found(rng, [kind for kind in catalogue.items.values() if kind.carrier != "potion"])


def _choose_by_how_often_found(rng: Random, kinds: list[ItemKind]) -> str:
    findable = [kind for kind in kinds if kind.found]
    weights = [kind.found for kind in findable]
    return rng.choices(findable, weights)[0].key


def roll_prize(rng: Random, catalogue: Catalogue, theme: Theme, sort: str) -> str:
    """Rolls one item of a sort that `Prize` lists, at the theme's tier."""
    if sort == "potion":
        return potion(rng, catalogue)
    if sort == "tool":
        return tool(rng, catalogue)
    rolls = {"magic": magic_item, "scroll": scroll, "gear": ordinary_gear}
    return rolls[sort](rng, catalogue, theme.tier)
