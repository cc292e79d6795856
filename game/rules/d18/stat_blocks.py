"""Defines the numbers that monsters and items have under the d18 rules."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

import msgspec
from msgspec import Struct

from game.model.dice import Die
from game.model.entry import Count, Positive
from game.model.ruleset import Numbers
from game.rules.d18.heroes import STATS
from game.rules.part import RulePart

ArmorName = Literal["none", "light", "medium", "heavy"]
WeaponName = Literal["unarmed", "light", "one-handed", "two-handed", "heavy"]
ARMORS: tuple[str, ...] = get_args(ArmorName)
WEAPONS: tuple[str, ...] = get_args(WeaponName)
HEAVY_WEAPON_STRENGTH = 13
AC_PER_ARMOR = 2
"""Each step along ARMORS adds this to armour class."""


class WeaponClass(NamedTuple):
    """Holds one row of the damage table."""

    damage: str
    by_face: tuple[int, ...]
    """These are what each face of the d6 deals."""
    added: int = 0
    """The table adds this to the face, but never gives less than 1."""
    is_halved: bool = False

    def shown(self, face: int) -> Die:
        """Returns the die as the tray shows it, with a note wherever the table does more than add."""
        from_table = self.by_face[face - 1]
        if self.is_halved:
            return Die(face, note=f"halved = {from_table}")
        if face + self.added < from_table:
            return Die(face, note=f"at least {from_table}")
        return Die(face)

    def term(self, face: int) -> int:
        """Returns what is written beside the die. It is 0 where the die's note says all."""
        return 0 if self.shown(face).note else self.added


WEAPON_CLASSES = (
    WeaponClass("1d6/2", (1, 1, 2, 2, 3, 3), is_halved=True),
    WeaponClass("1d6-1", (1, 1, 2, 3, 4, 5), added=-1),
    WeaponClass("1d6", (1, 2, 3, 4, 5, 6)),
    WeaponClass("1d6+1", (2, 3, 4, 5, 6, 7), added=1),
    WeaponClass("1d6+2", (3, 4, 5, 6, 7, 8), added=2),
)
"""These are in the order of WEAPONS."""


class D18MonsterTable(Struct, forbid_unknown_fields=True):
    """Lists the fields of a monster's `d18` table."""

    hit_points: Positive
    weapon: WeaponName
    armor: ArmorName = "none"
    shield: bool = False
    might: int = 0
    """This stands in for STR or DEX on its attacks."""
    dodge: int = 0
    """This stands in for DEX on its armour class."""


class D18ItemTable(Struct, forbid_unknown_fields=True):
    """Lists the fields of the `d18` table of an item, a condition or an effect."""

    weapon: WeaponName = "unarmed"
    armor: ArmorName = "none"
    shield: bool = False
    might: int = 0
    dodge: int = 0
    extra_dice: Count = 0
    hit_points: Count = 0
    haste: bool = False
    piercing: bool = False
    first_aid: bool = False
    STR: Count = 0
    DEX: int = 0
    CON: Count = 0
    INT: Count = 0
    WIS: Count = 0
    CHA: Count = 0


_BONUS_WORDING = {
    "might": "{:+d} to hit and to damage",
    "extra_dice": "+{}d6 damage",
    "hit_points": "+{} HP",
    "piercing": "ignores armour",
    "first_aid": "allows First Aid after a fight",
    **{stat: "{:+d} " + stat for stat in STATS},
    "haste": "move twice as far",
}


class D18StatBlocks(RulePart):
    """Reads the `d18` tables of the data files, and puts an item's numbers into words."""

    def read_monster(self, table: object) -> Numbers:
        return _numbers(msgspec.convert(table, D18MonsterTable))

    def read_item(self, table: object) -> Numbers:
        return _numbers(msgspec.convert(table, D18ItemTable))

    def describe_item(self, numbers: Numbers) -> str:
        return ", ".join([*_weapon_phrases(numbers), *_armor_phrases(numbers), *_bonus_phrases(numbers)])


def takes_both_hands(item: Numbers) -> bool:
    return item.get("weapon", 0) >= WEAPONS.index("two-handed")


def is_heavy(item: Numbers) -> bool:
    return item.get("weapon") == WEAPONS.index("heavy")


def _numbers(table: D18MonsterTable | D18ItemTable) -> Numbers:
    """Returns the fields that are not zero, with the weapon and the armour as indices into WEAPONS and ARMORS."""
    values = msgspec.structs.asdict(table)
    values["weapon"] = WEAPONS.index(table.weapon)
    values["armor"] = ARMORS.index(table.armor)
    return {stat: int(amount) for stat, amount in values.items() if amount}


def _weapon_phrases(numbers: Numbers) -> Iterator[str]:
    weapon = numbers.get("weapon", 0)
    if weapon:
        yield f"{WEAPONS[weapon]}, {WEAPON_CLASSES[weapon].damage} damage"
    if takes_both_hands(numbers):
        yield "no shield"
    if is_heavy(numbers):
        yield f"needs STR {HEAVY_WEAPON_STRENGTH}"


def _armor_phrases(numbers: Numbers) -> Iterator[str]:
    armor = numbers.get("armor", 0)
    if armor:
        yield f"{ARMORS[armor]} armour"
    added_to_class = AC_PER_ARMOR * armor + numbers.get("shield", 0) + numbers.get("dodge", 0)
    if added_to_class:
        yield f"{added_to_class:+d} AC"


def _bonus_phrases(numbers: Numbers) -> Iterator[str]:
    for stat, words in _BONUS_WORDING.items():
        if numbers.get(stat):
            yield words.format(numbers[stat])
