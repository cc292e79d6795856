"""Lists a hero's numbers, each with where it comes from."""

from dataclasses import dataclass

from game.model.dice import Modifier, modifiers
from game.model.ruleset import Fighter, SheetLine, Weapon
from game.model.words import percent, sentence
from game.rules.part import RulePart
from game.rules.pouches import skills
from game.rules.pouches.checks import PouchesChecks
from game.rules.pouches.combat import STANCE_ARMOR, STANCE_DICE, PouchesCombat, own_dice
from game.rules.pouches.skills import SKILLS, STATS
from game.rules.sheets import workings

_GOOD_FOR = {
    "Dexterity": "Locks, dodging, climbing, searching.",
    "Strength": "Doors, webs, ore.",
    "Spellcasting": "Scrolls, resisting magic.",
    "Constitution": "Pack slots, resisting poison.",
}


@dataclass(frozen=True)
class PouchesSheet(RulePart):
    """Puts into words the numbers that the combat and checks parts work out."""

    combat: PouchesCombat
    checks: PouchesChecks

    glossary = "HD (Hit Dice) are health and defence. DD (Damage Dice) attack. AV (Armor Value) weakens foes’ dice."
    health_unit = "HD"
    health_as_dice = True

    def summary(self, fighter: Fighter, weapon: Weapon) -> str:
        dice = self.combat.damage_dice(fighter.wielding(weapon), weapon)
        return f"{dice} DD · {self.combat.armor_value(fighter)} AV"

    def stats(self, fighter: Fighter) -> list[tuple[str, str]]:
        return [(stat, str(fighter.total(stat))) for stat in STATS]

    def lines(self, fighter: Fighter, weapon: Weapon) -> list[SheetLine]:
        return [
            self._hit_dice_line(fighter),
            self._damage_dice_line(fighter.wielding(weapon), weapon),
            self._armor_line(fighter),
            *(self._stat_line(fighter, stat) for stat in STATS),
            *(self._skill_line(fighter, skill) for skill in SKILLS),
        ]

    def _hit_dice_line(self, fighter: Fighter) -> SheetLine:
        most = self.combat.max_health(fighter)
        wounds = modifiers((-fighter.wounds, "wounds"))
        why = workings(_sources(fighter, "hit_dice", "for any hero"), *wounds)
        return SheetLine("Fighting", "Hit Dice", f"{most - fighter.wounds} of {most}", why)

    def _damage_dice_line(self, armed: Fighter, weapon: Weapon) -> SheetLine:
        why = workings(f"{own_dice(weapon)} {weapon.name}", *armed.sources("extra_dice"))
        if armed.defending:
            why = workings(why, Modifier(-STANCE_DICE, "stance"))
        if own_dice(weapon) + armed.total("extra_dice") < 1:
            why += ", at least 1"
        return SheetLine("Fighting", "Damage Dice", str(self.combat.damage_dice(armed, weapon)), why)

    def _armor_line(self, fighter: Fighter) -> SheetLine:
        why = _sources(fighter, "armor", "for any hero")
        if fighter.defending:
            why = workings(why, Modifier(STANCE_ARMOR, "stance"))
        if fighter.total("armor") < 0:
            why += ", at least 0"
        return SheetLine("Fighting", "Armor Value", str(self.combat.armor_value(fighter)), why)

    def _stat_line(self, fighter: Fighter, stat: str) -> SheetLine:
        why = _sources(fighter, stat, "rolled")
        return SheetLine("Stats", stat, self._score_with_odds(fighter, stat), f"{why}. {_GOOD_FOR[stat]}")

    def _skill_line(self, fighter: Fighter, skill: str) -> SheetLine:
        score = skills.score(fighter, skill)
        value = str(score) if skill == skills.UNROLLED_SKILL else self._score_with_odds(fighter, skill)
        why = _sources(fighter, skill, "points")
        if score < fighter.total(skill):
            why += f", limited to {skills.LIMIT}"
        earned = [words for least, words in skills.benefits(skill) if score >= least]
        return SheetLine("Skills", skill, value, f"{why}. {sentence('; '.join(earned))}")

    def _score_with_odds(self, fighter: Fighter, stat: str) -> str:
        return f"{skills.score(fighter, stat)} · {percent(self.checks.plain_odds(fighter, stat))}"


def _sources(fighter: Fighter, stat: str, origin: str) -> str:
    """Lists a hero's own score, with `origin` to say where that is from, and then each bonus to it."""
    return workings(f"{fighter.scores.get(stat, 0)} {origin}", *fighter.sources(stat))
