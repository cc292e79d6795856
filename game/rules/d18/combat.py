"""The hit table and weapon damage."""

from collections.abc import Sequence
from functools import cache

import icepool

from game.model.dice import D6, Dice, Die, Handful, Modifier, Roll, modifiers, pips, roll_d6, summed
from game.model.geometry import FEET_PER_TILE
from game.model.ruleset import Allowance, Fighter, Initiative, Odds, Outcome, Weapon
from game.model.words import capital
from game.rules.d18.die import BigDie, reaches
from game.rules.d18.heroes import modifier
from game.rules.d18.stat_blocks import ARMORS, WEAPON_CLASSES, WEAPONS, WeaponClass
from game.rules.odds import distribution

MOVE_FEET = 30


def _own(fighter: Fighter, stat: str, lacking: str, having: str) -> tuple[Modifier, ...]:
    natural = fighter.scores.get(stat, 0)
    return (*modifiers((natural, having if natural > 0 else lacking)), *fighter.sources(stat))


def armor_terms(defender: Fighter) -> tuple[Modifier, ...]:
    worn = modifiers((defender.total("shield"), "shield"), (modifier(defender, "DEX"), "DEX"))
    return (*worn, *_own(defender, "dodge", "slow", "quick"))


def armor_class(die: BigDie, defender: Fighter) -> int:
    return 10 - die.easier_by + 2 * defender.total("armor") + summed(armor_terms(defender))


def force(attacker: Fighter, weapon: Weapon) -> tuple[Modifier, ...]:
    """Returns all that is added to an attack, and again to its damage."""
    stat = "DEX" if weapon.ranged else "STR"
    ability = modifiers((modifier(attacker, stat), stat))
    hunger = modifiers((-attacker.hunger, "hunger"))
    return (*ability, *_own(attacker, "might", "weak", "strong"), *hunger)


def class_of(weapon: Weapon) -> WeaponClass:
    return WEAPON_CLASSES[weapon.numbers.get("weapon", 0)]


def damage(weapon: WeaponClass, face: int, added: int) -> int:
    return max(1, weapon.by_face[face - 1] + added)


def _needed(die: BigDie, attacker: Fighter, defender: Fighter) -> tuple[int, str]:
    """The number to reach, and why."""
    terms = list(map(str, armor_terms(defender)))
    if attacker.total("piercing") and defender.total("armor"):
        return armor_class(die, defender) - 2 * defender.total("armor"), ", ".join(["armour ignored", *terms])
    return armor_class(die, defender), ", ".join(
        [f"{ARMORS[defender.total('armor')].replace('none', 'no')} armour", *terms]
    )


def attack(die: BigDie, dice: Dice, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Outcome:
    attacker = attacker.wielding(weapon, defender)
    total, to_hit = die.throw(dice, capital(f"{attacker.name}’s {weapon.name}"), force(attacker, weapon))
    needed, why = _needed(die, attacker, defender)
    defence = f"{defender.name}’s AC {needed} ({why})"
    if not reaches(total, needed):
        return Outcome(0, Roll((to_hit,), "Miss", f"{total} is short of {defence}.", "attack"))
    kind, face, added = class_of(weapon), dice.choice(D6), force(attacker, weapon)
    extra = roll_d6(dice, attacker.total("extra_dice"))
    dealt = damage(kind, face, summed(added) + sum(extra))
    base, name = kind.by_face[face - 1], WEAPONS[WEAPON_CLASSES.index(kind)]
    halved = name == "unarmed"
    shown = Die(face, note=f"halved: {base}" * halved), *pips(extra)
    terms = (*modifiers(((base - face) * (not halved), name)), *added)
    label = f"Damage, {kind.damage}" + f" + {len(extra)}d6" * bool(extra)
    wound = Handful(label, shown, "blood", terms, dealt if terms or extra else None, follows=True)
    least = " A hit deals at least 1." if base + summed(added) + sum(extra) < dealt else ""
    return Outcome(dealt, Roll((to_hit, wound), f"{dealt} damage", f"{total} reaches {defence}.{least}", "attack hit"))


def attack_odds(die: BigDie, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Odds:
    attacker = attacker.wielding(weapon, defender)
    needed = _needed(die, attacker, defender)[0] - summed(force(attacker, weapon))
    return _odds(die, needed, class_of(weapon), summed(force(attacker, weapon)), attacker.total("extra_dice"))


@cache
def _odds(die: BigDie, needed: int, weapon: WeaponClass, added: int, extra_dice: int) -> Odds:
    def dealt(rolled: int, face: int, extra: int) -> int:
        return damage(weapon, face, added + extra) if reaches(rolled, needed) else 0

    return distribution(dealt, die.outcomes(), icepool.d6, extra_dice @ icepool.d6)


def initiative(dice: Dice, heroes: Sequence[Fighter]) -> Initiative:
    return Initiative(heroes_first=True, summary="heroes act first", roll=None)


def allowance(fighter: Fighter) -> Allowance:
    steps = MOVE_FEET // FEET_PER_TILE
    return Allowance(steps * 2 if fighter.total("haste") else steps, moving_is_the_action=False)


def can_strike(attacker: Fighter, weapon: Weapon) -> bool:
    return True


def damage_range(fighter: Fighter, weapon: Weapon) -> str:
    added, extra = summed(force(fighter, weapon)), fighter.total("extra_dice")
    least, most = (damage(class_of(weapon), face, added + extra * face) for face in (1, 6))
    return str(least) if least == most else f"{least}–{most}"


def summary(die: BigDie, fighter: Fighter, weapon: Weapon) -> str:
    return f"{damage_range(fighter.wielding(weapon), weapon)} dmg · AC {armor_class(die, fighter)}"
