"""An attack is the big die against armour class, and then a d6 for damage. Heroes act first, and mend a little."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import icepool

from game.model.dice import D6, Dice, Die, Handful, Modifier, Roll, modifiers, pips, roll_d6, summed
from game.model.geometry import FEET_PER_TILE
from game.model.ruleset import Allowance, Fighter, Harm, Initiative, Odds, Outcome, Weapon
from game.model.words import capital
from game.rules.d18.die import BigDie
from game.rules.d18.harm import HarmDice
from game.rules.d18.heroes import modifier
from game.rules.d18.levels import later_levels
from game.rules.d18.stat_blocks import AC_PER_ARMOR, ARMORS, WEAPON_CLASSES, WEAPONS, WeaponClass
from game.rules.odds import distribution
from game.rules.part import RulePart

MOVE_FEET = 30
UNARMORED_ON_A_D20 = 10
AID_HIT_POINTS = 2


def class_of(weapon: Weapon) -> WeaponClass:
    """Returns the row of the damage table that a weapon rolls on."""
    return WEAPON_CLASSES[weapon.numbers.get("weapon", 0)]


@dataclass(frozen=True)
class D18Combat(RulePart):
    """Says who acts when, and how creatures are hurt and healed."""

    die: BigDie

    has_stance = False

    def initiative(self, dice: Dice, heroes: Sequence[Fighter]) -> Initiative:
        return Initiative(heroes_first=True, summary="heroes act first", roll=None)

    def allowance(self, fighter: Fighter) -> Allowance:
        steps = MOVE_FEET // FEET_PER_TILE
        if fighter.total("haste"):
            steps *= 2
        return Allowance(steps, moving_is_the_action=False)

    def can_strike(self, attacker: Fighter, weapon: Weapon) -> bool:
        return True

    def hits(self, rolled: int, added: int, needed: int) -> bool:
        """Says whether an attack hits. No roll hits or misses automatically. Both the roll and the odds ask this."""
        return rolled + added >= needed

    def damage(self, weapon_class: WeaponClass, face: int, added: int) -> int:
        """Returns what a hit deals for a face of its d6. Both the roll and the odds ask this."""
        return max(1, weapon_class.by_face[face - 1] + added)

    def force(self, attacker: Fighter, weapon: Weapon) -> tuple[Modifier, ...]:
        """Returns all that is added to an attack, and again to its damage."""
        stat = "DEX" if weapon.ranged else "STR"
        ability = modifiers((modifier(attacker, stat), stat))
        might = _natural_and_bonuses(attacker, "might", lacking="weak", having="strong")
        hunger = modifiers((-attacker.hunger, "hunger"))
        return (*ability, *might, *hunger)

    @property
    def unarmored_class(self) -> int:
        """Gives the armour class of a creature with no armour and no modifiers."""
        return UNARMORED_ON_A_D20 - self.die.easier_by

    def armor_terms(self, defender: Fighter) -> tuple[Modifier, ...]:
        """Returns all that is added to armour class, apart from the armour itself."""
        shield_and_dexterity = modifiers((defender.total("shield"), "shield"), (modifier(defender, "DEX"), "DEX"))
        dodge = _natural_and_bonuses(defender, "dodge", lacking="slow", having="quick")
        return (*shield_and_dexterity, *dodge)

    def armor_class(self, defender: Fighter) -> int:
        """Returns the number that an attack on this creature must reach."""
        return self.unarmored_class + AC_PER_ARMOR * defender.total("armor") + summed(self.armor_terms(defender))

    def _needed(self, armed: Fighter, defender: Fighter) -> int:
        if armed.total("piercing"):
            return self.armor_class(defender) - AC_PER_ARMOR * defender.total("armor")
        return self.armor_class(defender)

    def _describe_defence(self, armed: Fighter, defender: Fighter) -> str:
        armor = defender.total("armor")
        if not armor:
            worn = "no armour"
        elif armed.total("piercing"):
            worn = "armour ignored"
        else:
            worn = f"{ARMORS[armor]} armour"
        why = ", ".join([worn, *map(str, self.armor_terms(defender))])
        return f"{defender.name}’s AC {self._needed(armed, defender)} ({why})"

    def attack(self, dice: Dice, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Outcome:
        armed = attacker.wielding(weapon, defender)
        force = self.force(armed, weapon)
        rolled, to_hit = self.die.throw(dice, capital(f"{armed.name}’s {weapon.name}"), force)
        defence = self._describe_defence(armed, defender)
        if not self.hits(rolled, summed(force), self._needed(armed, defender)):
            return Outcome(0, Roll((to_hit,), "Miss", f"{to_hit.total} is short of {defence}.", "attack"))

        weapon_class = class_of(weapon)
        face = dice.choice(D6)
        extra_faces = roll_d6(dice, armed.total("extra_dice"))
        added = summed(force) + sum(extra_faces)
        dealt = self.damage(weapon_class, face, added)
        wound = _shown_damage(weapon_class, face, extra_faces, force, dealt)
        sentence = f"{to_hit.total} reaches {defence}."
        if weapon_class.by_face[face - 1] + added < dealt:
            sentence += " A hit deals at least 1."
        return Outcome(dealt, Roll((to_hit, wound), f"{dealt} damage", sentence, "attack hit"))

    def attack_odds(self, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Odds:
        armed = attacker.wielding(weapon, defender)
        added = summed(self.force(armed, weapon))
        return self._odds(self._needed(armed, defender), class_of(weapon), added, armed.total("extra_dice"))

    @cache
    def _odds(self, needed: int, weapon_class: WeaponClass, added: int, extra_dice: int) -> Odds:
        def dealt(rolled: int, face: int, extra: int) -> int:
            if not self.hits(rolled, added, needed):
                return 0
            return self.damage(weapon_class, face, added + extra)

        return distribution(dealt, self.die.outcomes(), icepool.d6, extra_dice @ icepool.d6)

    def harm(self, dice: Dice, source: str, harm: Harm, victim: Fighter) -> Outcome:
        return HarmDice(self.house).roll(dice, source, harm, victim)

    def harm_odds(self, harm: Harm, victim: Fighter) -> Odds:
        return HarmDice(self.house).odds(harm)

    def damage_range(self, armed: Fighter, weapon: Weapon) -> str:
        """Gives the least and the most that a hit can deal."""
        least = self._damage_if_all_show(min(D6), armed, weapon)
        most = self._damage_if_all_show(max(D6), armed, weapon)
        return str(least) if least == most else f"{least}–{most}"

    def _damage_if_all_show(self, face: int, armed: Fighter, weapon: Weapon) -> int:
        added = summed(self.force(armed, weapon)) + face * armed.total("extra_dice")
        return self.damage(class_of(weapon), face, added)

    def describe_attack(self, attacker: Fighter, weapon: Weapon, defenders: Sequence[Fighter]) -> str:
        armed = [attacker.wielding(weapon, defender) for defender in defenders] or [attacker.wielding(weapon)]
        hardest = max(armed, key=lambda state: self._damage_if_all_show(max(D6), state, weapon))
        return self.damage_range(hardest, weapon)

    def describe_dice(self, harm: Harm) -> str:
        amounts = HarmDice(self.house).odds(harm)
        return f"{min(amounts)}–{max(amounts)}"

    def describe_harm(self, harm: Harm) -> str:
        return HarmDice(self.house).describe(harm)

    def max_health(self, fighter: Fighter) -> int:
        return fighter.total("hit_points") + modifier(fighter, "CON") + summed(later_levels(fighter))

    def heal(self, dice: Dice, patient: Fighter, power: int) -> Outcome:
        faces = roll_d6(dice, power)
        amount = min(patient.wounds, sum(faces))
        handful = Handful(f"Healing for {patient.name}", pips(faces), total=sum(faces))
        return Outcome(amount, Roll((handful,), f"+{amount} HP", "Healing cannot pass full health.", "healing"))

    def describe_healing(self, power: int) -> str:
        return f"{power}d6 HP"

    def aid_restores(self, healer: Fighter) -> int:
        return AID_HIT_POINTS

    def recover(self, dice: Dice, hero: Fighter, fresh_wounds: int) -> Outcome:
        if not fresh_wounds:
            return Outcome(0, None)
        face = dice.choice(D6)
        halved = (face + 1) // 2
        amount = min(fresh_wounds, halved)
        handful = Handful(f"{hero.name} rests (1d3)", (Die(face, note=f"halved = {halved}"),))
        sentence = f"After a fight a hero regains 1d3, up to the {fresh_wounds} lost in it."
        return Outcome(amount, Roll((handful,), f"+{amount} HP", sentence, "healing"))

    def night(self, dice: Dice, hero: Fighter) -> Outcome:
        return self.heal(dice, hero, power=1)


def _natural_and_bonuses(fighter: Fighter, stat: str, *, lacking: str, having: str) -> tuple[Modifier, ...]:
    """Returns a monster's own gift or lack in a stat, under one of the two words, and then each bonus to it."""
    natural = fighter.scores.get(stat, 0)
    reason = having if natural > 0 else lacking
    return (*modifiers((natural, reason)), *fighter.sources(stat))


def _shown_damage(
    weapon_class: WeaponClass, face: int, extra_faces: Sequence[int], force: tuple[Modifier, ...], dealt: int
) -> Handful:
    class_name = WEAPONS[WEAPON_CLASSES.index(weapon_class)]
    die = weapon_class.shown(face)
    terms = (*modifiers((weapon_class.term(face), class_name)), *force)
    label = f"Damage, {weapon_class.damage}"
    if extra_faces:
        label += f" + {len(extra_faces)}d6"
    total = dealt if terms or extra_faces else None
    return Handful(label, (die, *pips(extra_faces)), "blood", terms, total, follows=True)
