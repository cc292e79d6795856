"""Defines the numbers that monsters and items have under Scrolls & Pouches."""

import msgspec
from msgspec import Struct

from game.model.entry import Count, Positive
from game.model.ruleset import Numbers
from game.rules.part import RulePart
from game.rules.pouches.skills import SKILLS, STATS


class PouchesMonsterTable(Struct, forbid_unknown_fields=True):
    """Lists the fields of a monster's `pouches` table."""

    hit_dice: Positive
    damage_dice: Positive
    armor: Count = 0


_SCORES = {name.lower().replace(" ", "_"): name for name in (*STATS, *SKILLS)}
"""Each field for a stat or a skill maps to the name that a hero's scores give it."""


class PouchesItemTable(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Lists the fields of the `pouches` table of an item, a condition or an effect."""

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


class PouchesStatBlocks(RulePart):
    """Reads the `pouches` tables of the data files, and puts an item's numbers into words."""

    def read_monster(self, table: object) -> Numbers:
        return msgspec.structs.asdict(msgspec.convert(table, PouchesMonsterTable))

    def read_item(self, table: object) -> Numbers:
        stated = msgspec.to_builtins(msgspec.convert(table, PouchesItemTable))
        return {_SCORES.get(field, field): int(amount) for field, amount in stated.items()}

    def describe_item(self, numbers: Numbers) -> str:
        phrases = [words.format(numbers[stat]) for stat, words in _WORDING.items() if stat in numbers]
        return ", ".join(phrases)
