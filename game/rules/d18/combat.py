"""The hit table and weapon damage."""

from collections.abc import Sequence
from functools import cache

import icepool

from game.model.dice import D6, Dice, Die, Handful, Modifier, Roll, modifiers, summed
from game.model.geometry import FEET_PER_TILE
from game.model.ruleset import Allowance, Fighter, Initiative, Odds, Outcome, Weapon
from game.model.words import capital
from game.rules.d18.die import BigDie, reaches
from game.rules.d18.forms import ARMORS, WEAPON_CLASSES, WEAPONS, WeaponClass
from game.rules.d18.heroes import modifier
from game.rules.odds import distribution

MOVE_FEET = 30


def _own(fighter: Fighter, stat: str, lacking: str, having: str) -> tuple[Modifier, ...]:
    natural = fighter.scores.get(stat, 0)
    return (*modifiers((natural, having if natural > 0 else lacking)), *fighter.sources(stat))


def _armor_terms(defender: Fighter) -> tuple[Modifier, ...]:
    worn = modifiers((defender.total("shield"), "shield"), (modifier(defender, "DEX"), "DEX"))
    return (*worn, *_own(defender, "dodge", "slow", "quick"))


def armor_class(die: BigDie, defender: Fighter) -> int:
    return 10 - die.easier_by + 2 * defender.total("armor") + summed(_armor_terms(defender))


def _force(attacker: Fighter, weapon: Weapon) -> tuple[Modifier, ...]:
    """Added to the attack and to its damage."""
    stat = "DEX" if weapon.ranged else "STR"
    return (*modifiers((modifier(attacker, stat), stat)), *_own(attacker, "might", "weak", "strong"))


def _aim(attacker: Fighter, weapon: Weapon) -> tuple[Modifier, ...]:
    return (*_force(attacker, weapon), *modifiers((-attacker.hunger, "hunger")))


def _class_of(weapon: Weapon) -> WeaponClass:
    return WEAPON_CLASSES[weapon.numbers.get("weapon", 0)]


def damage(weapon: WeaponClass, face: int, force: int) -> int:
    return max(1, weapon.by_face[face - 1] + force)


def attack(die: BigDie, dice: Dice, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Outcome:
    total, to_hit = die.throw(dice, capital(f"{attacker.name}’s {weapon.name}"), _aim(attacker, weapon))
    needed = armor_class(die, defender)
    armor = ARMORS[defender.total("armor")].replace("none", "no")
    why = ", ".join([f"{armor} armour", *map(str, _armor_terms(defender))])
    defence = f"{defender.name}’s AC {needed} ({why})"
    if not reaches(total, needed):
        return Outcome(0, Roll((to_hit,), "Miss", f"{total} is short of {defence}."))
    kind, face, force = _class_of(weapon), dice.choice(D6), _force(attacker, weapon)
    dealt = damage(kind, face, summed(force))
    base, name = kind.by_face[face - 1], WEAPONS[WEAPON_CLASSES.index(kind)]
    halved = name == "unarmed"
    shown, terms = (
        Die(face, note=f"halved: {base}" * halved),
        (*modifiers(((base - face) * (not halved), name)), *force),
    )
    wound = Handful(f"Damage, {kind.damage}", (shown,), "blood", terms, dealt if terms else None, follows=True)
    least = " A hit deals at least 1." if base + summed(force) < dealt else ""
    return Outcome(dealt, Roll((to_hit, wound), f"{dealt} damage", f"{total} reaches {defence}.{least}"))


def attack_odds(die: BigDie, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Odds:
    aim, force = summed(_aim(attacker, weapon)), summed(_force(attacker, weapon))
    return _odds(die, aim, armor_class(die, defender), _class_of(weapon), force)


@cache
def _odds(die: BigDie, aim: int, needed: int, weapon: WeaponClass, force: int) -> Odds:
    def dealt(rolled: int, face: int) -> int:
        return damage(weapon, face, force) if reaches(rolled + aim, needed) else 0

    return distribution(dealt, die.outcomes(), icepool.d6)


def initiative(dice: Dice, heroes: Sequence[Fighter]) -> Initiative:
    return Initiative(heroes_first=True, summary="heroes act first", roll=None)


def allowance(fighter: Fighter) -> Allowance:
    steps = MOVE_FEET // FEET_PER_TILE
    return Allowance(steps * 2 if fighter.total("haste") else steps, moving_is_the_action=False)


def can_strike(attacker: Fighter, weapon: Weapon) -> bool:
    return True


def summary(die: BigDie, fighter: Fighter, weapon: Weapon) -> str:
    force = summed(_force(fighter, weapon))
    least, most = (damage(_class_of(weapon), face, force) for face in (1, 6))
    dealt = str(least) if least == most else f"{least}–{most}"
    return f"{dealt} dmg · AC {armor_class(die, fighter)}"
