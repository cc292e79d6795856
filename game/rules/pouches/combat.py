"""A round allows one action, an attack is Damage Dice against Hit Dice, and wounds do not heal by themselves."""

from collections.abc import Sequence
from functools import cached_property

from game.model.dice import Dice, Handful, Roll, roll_d6
from game.model.geometry import FEET_PER_TILE
from game.model.ruleset import Allowance, Fighter, Harm, Initiative, Odds, Outcome, Weapon
from game.model.words import capital, counted
from game.rules.part import RulePart
from game.rules.pouches import skills
from game.rules.pouches.dice_pools import DicePools, PoolTerms
from game.rules.pouches.initiative import roll_initiative
from game.rules.pouches.pool_display import explanation, shown_damage_dice, shown_hit_dice

MOVE_FEET = 60
UNARMED_DICE = 1
STANCE_DICE = 1
"""The Defensive Stance costs this many Damage Dice."""
STANCE_ARMOR = 1
"""The Defensive Stance adds this much Armor Value."""


def own_dice(weapon: Weapon) -> int:
    """Returns a weapon's Damage Dice, before any bonus."""
    return weapon.numbers.get("damage_dice", UNARMED_DICE)


class PouchesCombat(RulePart):
    """Says who acts when, and how creatures are hurt and healed."""

    has_stance = True

    @cached_property
    def _pools(self) -> DicePools:
        return DicePools(self.house)

    def initiative(self, dice: Dice, heroes: Sequence[Fighter]) -> Initiative:
        """Rolls for the party, which is only as hungry as its best-fed hero."""
        return roll_initiative(dice, hunger=min(hero.hunger for hero in heroes))

    def allowance(self, fighter: Fighter) -> Allowance:
        return Allowance(MOVE_FEET // FEET_PER_TILE, moving_is_the_action=not fighter.total("haste"))

    def damage_dice(self, attacker: Fighter, weapon: Weapon) -> int:
        """Returns how many dice an attacker throws. No curse takes the last die; only a Defensive Stance does."""
        dice = max(1, own_dice(weapon) + attacker.total("extra_dice"))
        return dice - STANCE_DICE if attacker.defending else dice

    def armor_value(self, defender: Fighter) -> int:
        """Returns a defender's Armor Value, with any Defensive Stance."""
        armor = max(0, defender.total("armor"))
        return armor + STANCE_ARMOR if defender.defending else armor

    def can_strike(self, attacker: Fighter, weapon: Weapon) -> bool:
        return self.damage_dice(attacker.wielding(weapon), weapon) > 0

    def attack(self, dice: Dice, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Outcome:
        armed = attacker.wielding(weapon, defender)
        extras = (*armed.sources("extra_dice"), *defender.sources("exposed"))
        remarks = [f"{extra.amount:+d} DD: {extra.reason}." for extra in extras]
        terms = self._attack_terms(attacker, weapon, defender)
        return self._throw(dice, f"{attacker.name}’s {weapon.name}", terms, defender, "attack", remarks)

    def attack_odds(self, attacker: Fighter, weapon: Weapon, defender: Fighter) -> Odds:
        return self._pools.odds(self._attack_terms(attacker, weapon, defender))

    def harm(self, dice: Dice, source: str, harm: Harm, victim: Fighter) -> Outcome:
        return self._throw(dice, source, self._harm_terms(harm, victim), victim, "harm")

    def harm_odds(self, harm: Harm, victim: Fighter) -> Odds:
        return self._pools.odds(self._harm_terms(harm, victim))

    def describe_attack(self, attacker: Fighter, weapon: Weapon, defenders: Sequence[Fighter]) -> str:
        counts = [self._attack_terms(attacker, weapon, defender).damage_dice for defender in defenders]
        counts = counts or [self.damage_dice(attacker.wielding(weapon), weapon)]
        if min(counts) == max(counts):
            return f"{counts[0]} DD"
        return f"{min(counts)}–{max(counts)} DD"

    def describe_dice(self, harm: Harm) -> str:
        return f"{harm.power} DD"

    def describe_harm(self, harm: Harm) -> str:
        if harm.piercing:
            return f"{harm.power} DD (ignoring AV)"
        return f"{harm.power} DD"

    def _attack_terms(self, attacker: Fighter, weapon: Weapon, defender: Fighter) -> PoolTerms:
        armed = attacker.wielding(weapon, defender)
        dice = self.damage_dice(armed, weapon) + defender.total("exposed")
        return self._terms(dice, armed.hunger, defender, piercing=bool(armed.total("piercing")))

    def _harm_terms(self, harm: Harm, victim: Fighter) -> PoolTerms:
        return self._terms(harm.power, harm.hunger, victim, piercing=harm.piercing)

    def _terms(self, damage_dice: int, attacker_hunger: int, defender: Fighter, *, piercing: bool) -> PoolTerms:
        hit_dice = self.max_health(defender) - defender.wounds
        armor = 0 if piercing else self.armor_value(defender)
        return PoolTerms(damage_dice, hit_dice, armor, attacker_hunger, defender.hunger)

    def _throw(
        self, dice: Dice, label: str, terms: PoolTerms, defender: Fighter, topic: str, remarks: Sequence[str] = ()
    ) -> Outcome:
        attack_faces = roll_d6(dice, terms.damage_dice)
        defence_faces = roll_d6(dice, terms.hit_dice)
        score = self._pools.score(attack_faces, min(defence_faces), terms)

        attack = Handful(capital(label), shown_damage_dice(attack_faces, score, terms))
        defence = Handful(capital(f"{defender.name}’s Hit Dice"), shown_hit_dice(defence_faces, terms), "blood")
        sentences = [explanation(score, terms.armor)]
        if terms.armor < self.armor_value(defender):
            sentences.append("AV is ignored.")
        winners = [die for die in attack.dice if die.mark == "counts"]
        if len(winners) > score.damage:
            sentences.append("It had no more to lose.")
        sentences.extend(remarks)
        verdict = counted(score.damage, "wound") if score.damage else "No wound"
        return Outcome(score.damage, Roll((attack, defence), verdict, " ".join(sentences), topic))

    def max_health(self, fighter: Fighter) -> int:
        return fighter.total("hit_dice")

    def heal(self, dice: Dice, patient: Fighter, power: int) -> Outcome:
        return Outcome(min(patient.wounds, power), None)

    def describe_healing(self, power: int) -> str:
        return f"{power} HD"

    def aid_restores(self, healer: Fighter) -> int:
        return 2 if skills.score(healer, "First Aid") >= skills.DEFT_AID else 1

    def recover(self, dice: Dice, hero: Fighter, fresh_wounds: int) -> Outcome:
        """Gives nothing, since Hit Dice never come back by themselves."""
        return Outcome(0, None)

    def night(self, dice: Dice, hero: Fighter) -> Outcome:
        return Outcome(hero.wounds, None)
