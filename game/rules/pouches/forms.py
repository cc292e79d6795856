"""The form that monsters and items take under Scrolls & Pouches."""

import msgspec
from msgspec import Struct

from game.model.catalogue import Count, Positive
from game.model.ruleset import Fighter, Numbers


class MonsterForm(Struct, forbid_unknown_fields=True):
    hit_dice: Positive
    damage_dice: Positive
    armor: Count = 0
    healing: Count = 0


class ItemForm(Struct, forbid_unknown_fields=True, omit_defaults=True):
    damage_dice: Count = 0
    extra_dice: Count = 0
    armor: Count = 0
    healing: Count = 0
    haste: bool = False
    two_handed: bool = False
    shield: bool = False


_WORDING = {
    "damage_dice": "Damage Dice: {}",
    "extra_dice": "+{} DD",
    "armor": "+{} Armor Value",
    "healing": "restores {} HD",
    "haste": "move and attack in one round",
    "two_handed": "no shield",
}


def read_monster(table: object) -> Numbers:
    return msgspec.structs.asdict(msgspec.convert(table, MonsterForm))


def read_item(table: object) -> Numbers:
    form = msgspec.to_builtins(msgspec.convert(table, ItemForm))
    return {stat: int(amount) for stat, amount in form.items()}


def describe_item(numbers: Numbers) -> str:
    return ", ".join(words.format(numbers[stat]) for stat, words in _WORDING.items() if stat in numbers)


def price(numbers: Numbers) -> int | None:
    """Heroes start with a weapon and supplies, and no coins of their own."""
    return None


def equip_refusal(fighter: Fighter, item: Numbers) -> str | None:
    """There are no classes: anyone can use anything."""
    return None


def clashes(item: Numbers, other: Numbers) -> bool:
    return "two_handed" in item and "shield" in other
