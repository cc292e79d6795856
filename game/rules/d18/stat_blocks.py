"""The form that monsters and items take under the d18 rules."""

from typing import Literal, NamedTuple, get_args

import msgspec
from msgspec import Struct

from game.model.entry import Count, Positive
from game.model.ruleset import Fighter, Numbers
from game.rules.d18.heroes import STATS, score

ArmorName = Literal["none", "light", "medium", "heavy"]
WeaponName = Literal["unarmed", "light", "one-handed", "two-handed", "heavy"]
ARMORS: tuple[str, ...] = get_args(ArmorName)
WEAPONS: tuple[str, ...] = get_args(WeaponName)
HEAVY_WEAPON_STRENGTH = 13
ARMOR_PRICES = (0, 20, 60, 300)
SHIELD_PRICE = 10


class WeaponClass(NamedTuple):
    damage: str
    by_face: tuple[int, ...]
    """What each face of the d6 deals."""


WEAPON_CLASSES = (
    WeaponClass("1d6/2", (1, 1, 2, 2, 3, 3)),
    WeaponClass("1d6-1", (1, 1, 2, 3, 4, 5)),
    WeaponClass("1d6", (1, 2, 3, 4, 5, 6)),
    WeaponClass("1d6+1", (2, 3, 4, 5, 6, 7)),
    WeaponClass("1d6+2", (3, 4, 5, 6, 7, 8)),
)


class MonsterForm(Struct, forbid_unknown_fields=True):
    hit_points: Positive
    weapon: WeaponName
    armor: ArmorName = "none"
    shield: bool = False
    might: int = 0
    """Stands in for STR or DEX on its attacks."""
    dodge: int = 0
    """Stands in for DEX on its armour class."""


class ItemForm(Struct, forbid_unknown_fields=True):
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


def _numbers(form: MonsterForm | ItemForm) -> Numbers:
    values = msgspec.structs.asdict(form)
    values |= {"weapon": WEAPONS.index(form.weapon), "armor": ARMORS.index(form.armor)}
    return {stat: int(amount) for stat, amount in values.items() if amount}


def read_monster(table: object) -> Numbers:
    return _numbers(msgspec.convert(table, MonsterForm))


def read_item(table: object) -> Numbers:
    return _numbers(msgspec.convert(table, ItemForm))


def _takes_both_hands(item: Numbers) -> bool:
    return item.get("weapon", 0) >= WEAPONS.index("two-handed")


def _is_heavy(item: Numbers) -> bool:
    return item.get("weapon") == WEAPONS.index("heavy")


def describe_item(numbers: Numbers) -> str:
    weapon, armor = numbers.get("weapon", 0), numbers.get("armor", 0)
    harder = 2 * armor + numbers.get("shield", 0) + numbers.get("dodge", 0)
    phrases = (
        (weapon, f"{WEAPONS[weapon]}, {WEAPON_CLASSES[weapon].damage} damage"),
        (_takes_both_hands(numbers), "no shield"),
        (_is_heavy(numbers), f"needs STR {HEAVY_WEAPON_STRENGTH}"),
        (armor, f"{ARMORS[armor]} armour"),
        (harder, f"{harder:+d} AC"),
        (numbers.get("might"), f"{numbers.get('might', 0):+d} to hit and to damage"),
        (numbers.get("extra_dice"), f"+{numbers.get('extra_dice')}d6 damage"),
        (numbers.get("hit_points"), f"+{numbers.get('hit_points')} HP"),
        (numbers.get("piercing"), "ignores armour"),
        (numbers.get("first_aid"), "allows First Aid after a fight"),
        *((numbers.get(stat), f"{numbers.get(stat, 0):+d} {stat}") for stat in STATS),
        (numbers.get("haste"), "move twice as far"),
    )
    return ", ".join(words for applies, words in phrases if applies)


def price(numbers: Numbers) -> int | None:
    return SHIELD_PRICE if "shield" in numbers else ARMOR_PRICES[numbers.get("armor", 0)] or None


def equip_refusal(fighter: Fighter, item: Numbers) -> str | None:
    if _is_heavy(item) and score(fighter, "STR") < HEAVY_WEAPON_STRENGTH:
        return f"A heavy weapon needs STR {HEAVY_WEAPON_STRENGTH}; {fighter.name} has {score(fighter, 'STR')}."
    return None


def clashes(item: Numbers, other: Numbers) -> bool:
    return _takes_both_hands(item) and "shield" in other
