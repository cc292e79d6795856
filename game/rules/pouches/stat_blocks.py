"""The form that monsters and items take under Scrolls & Pouches."""

import msgspec
from msgspec import Struct

from game.model.entry import Count, Positive
from game.model.ruleset import Fighter, Numbers
from game.rules.pouches.heroes import STATS
from game.rules.pouches.skills import SKILLS


class MonsterForm(Struct, forbid_unknown_fields=True):
    hit_dice: Positive
    damage_dice: Positive
    armor: Count = 0


_SCORES = {name.lower().replace(" ", "_"): name for name in (*STATS, *SKILLS)}


class ItemForm(Struct, forbid_unknown_fields=True, omit_defaults=True):
    damage_dice: Count = 0
    extra_dice: int = 0
    armor: int = 0
    hit_dice: Count = 0
    exposed: Count = 0
    haste: bool = False
    piercing: bool = False
    two_handed: bool = False
    shield: bool = False
    dexterity: int = 0
    strength: int = 0
    spellcasting: int = 0
    constitution: Count = 0
    alchemy: Count = 0
    first_aid: Count = 0
    engineering: Count = 0
    map_making: Count = 0


_WORDING = {
    "damage_dice": "{} DD",
    "extra_dice": "{:+d} DD",
    "armor": "{:+d} AV",
    "hit_dice": "{:+d} HD",
    "exposed": "attackers roll {:+d} DD",
    "haste": "move and attack in one round",
    "piercing": "ignores AV",
    "two_handed": "no shield",
} | {name: "{:+d} " + name for name in _SCORES.values()}


def read_monster(table: object) -> Numbers:
    return msgspec.structs.asdict(msgspec.convert(table, MonsterForm))


def read_item(table: object) -> Numbers:
    form = msgspec.to_builtins(msgspec.convert(table, ItemForm))
    return {_SCORES.get(stat, stat): int(amount) for stat, amount in form.items()}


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
