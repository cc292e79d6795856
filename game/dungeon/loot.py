"""Rolls loot: a base item, joined with effects by tier."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from game.model.catalogue import Catalogue, Theme
from game.model.items import EffectKind, ItemKind, can_take

RARER_BY = 0.3
"""What each tier beyond the dungeon's own does to a thing's chance."""
NAMED_SHARE = 0.2
T = TypeVar("T", ItemKind, EffectKind)


def _by_tier(rng: Random, kinds: Sequence[T], tier: int) -> T:
    return rng.choices(kinds, [RARER_BY ** max(0, kind.tier - tier) for kind in kinds])[0]


def bases(catalogue: Catalogue) -> list[ItemKind]:
    return [kind for kind in catalogue.items.values() if kind.tier and not kind.base]


def enchanted(rng: Random, catalogue: Catalogue, key: str, tier: int) -> str:
    """With one more effect, if it can take any. What the book names keeps its name."""
    kind = catalogue.items[key]
    fitting = [effect for effect in catalogue.effects.values() if can_take(kind, effect)]
    if not fitting:
        return key
    joined = f"{key}+{_by_tier(rng, fitting, tier).key}"
    return next(
        (named.key for named in catalogue.items.values() if "+".join((named.base, *named.effects)) == joined), joined
    )


def ordinary_gear(rng: Random, catalogue: Catalogue, tier: int) -> str:
    """Weapons and armour alike, however many kinds there are of each."""
    weapon = rng.random() < 0.4
    return _by_tier(
        rng, [kind for kind in bases(catalogue) if not kind.needs_magic and (kind.place == "hand") == weapon], tier
    ).key


def scroll(rng: Random, catalogue: Catalogue, tier: int) -> str:
    return enchanted(rng, catalogue, "scroll", tier)


def magic_item(rng: Random, catalogue: Catalogue, tier: int) -> str:
    if rng.random() < NAMED_SHARE:
        return _by_tier(rng, [kind for kind in catalogue.items.values() if kind.tier and kind.base], tier).key
    key = enchanted(rng, catalogue, _by_tier(rng, bases(catalogue), tier).key, tier)
    takes_another = not catalogue.items[key].base and rng.random() < 0.15 * tier
    return enchanted(rng, catalogue, key, tier) if takes_another else key


def _sundry(rng: Random, catalogue: Catalogue, *, potion: bool) -> str:
    kinds = [kind for kind in catalogue.items.values() if kind.found and (kind.carrier == "potion") == potion]
    return rng.choices(kinds, [kind.found for kind in kinds])[0].key


def potion(rng: Random, catalogue: Catalogue) -> str:
    return _sundry(rng, catalogue, potion=True)


def tool(rng: Random, catalogue: Catalogue) -> str:
    return _sundry(rng, catalogue, potion=False)


def roll_prize(rng: Random, catalogue: Catalogue, theme: Theme, sort: str) -> str:
    if sort in ("potion", "tool"):
        return _sundry(rng, catalogue, potion=sort == "potion")
    return {"magic": magic_item, "scroll": scroll, "gear": ordinary_gear}[sort](rng, catalogue, theme.tier)
