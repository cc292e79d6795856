"""Lists a hero's numbers, each with where it comes from."""

from dataclasses import dataclass

from game.model.dice import modifiers, summed
from game.model.ruleset import Fighter, SheetLine, Weapon
from game.model.traits import MEANINGS
from game.model.words import capital, joined, percent, sentence
from game.rules.d18 import languages, levels
from game.rules.d18.checks import D18Checks
from game.rules.d18.combat import D18Combat, class_of
from game.rules.d18.heroes import STATS, modifier, score
from game.rules.d18.species import born_with, species_of
from game.rules.d18.stat_blocks import AC_PER_ARMOR, ARMORS
from game.rules.part import RulePart
from game.rules.sheets import workings

_GOOD_FOR = {
    "STR": "Melee, doors, webs.",
    "DEX": "Missiles, AC, locks, traps.",
    "CON": "Hit points, slots, poison.",
    "INT": "Languages, scrolls, crafts.",
    "WIS": "Resisting magic, searching.",
    "CHA": "Parley, starting coins.",
}


@dataclass(frozen=True)
class D18Sheet(RulePart):
    """Puts into words the numbers that the combat and checks parts work out."""

    combat: D18Combat
    checks: D18Checks

    glossary = "Hit points (HP) are health. An attack must reach the armour class (AC) to deal its damage (dmg)."
    health_unit = "HP"
    health_as_dice = False

    def summary(self, fighter: Fighter, weapon: Weapon) -> str:
        damage = self.combat.damage_range(fighter.wielding(weapon), weapon)
        return f"{damage} dmg · AC {self.combat.armor_class(fighter)}"

    def stats(self, fighter: Fighter) -> list[tuple[str, str]]:
        return [(stat, _score_with_modifier(fighter, stat)) for stat in STATS]

    def lines(self, fighter: Fighter, weapon: Weapon) -> list[SheetLine]:
        armed = fighter.wielding(weapon)
        return [
            self._hit_points_line(armed),
            self._to_hit_line(armed, weapon),
            self._damage_line(armed, weapon),
            self._armor_line(armed),
            *(self._score_line(fighter, stat) for stat in STATS),
            _species_line(fighter),
            _level_line(fighter),
            self._saves_line(fighter),
            self._languages_line(fighter),
        ]

    def _hit_points_line(self, fighter: Fighter) -> SheetLine:
        most = self.combat.max_health(fighter)
        why = workings(
            f"{fighter.scores['hit_points']} at level 1",
            *modifiers((modifier(fighter, "CON"), "CON")),
            *levels.later_levels(fighter),
            *fighter.sources("hit_points"),
            *modifiers((-fighter.wounds, "wounds")),
        )
        return SheetLine("Fighting", "Hit points", f"{most - fighter.wounds} of {most}", why)

    def _to_hit_line(self, armed: Fighter, weapon: Weapon) -> SheetLine:
        force = self.combat.force(armed, weapon)
        why = workings(f"the d{self.combat.die.sides}", *force)
        return SheetLine("Fighting", "To hit", f"{summed(force):+d}", why)

    def _damage_line(self, armed: Fighter, weapon: Weapon) -> SheetLine:
        why = workings(f"{class_of(weapon).damage} {weapon.name}", *self.combat.force(armed, weapon))
        return SheetLine("Fighting", "Damage", self.combat.damage_range(armed, weapon), why)

    def _armor_line(self, fighter: Fighter) -> SheetLine:
        armor = fighter.total("armor")
        worn = modifiers((AC_PER_ARMOR * armor, f"{ARMORS[armor]} armour"))
        why = workings(f"{self.combat.unarmored_class} unarmoured", *worn, *self.combat.armor_terms(fighter))
        return SheetLine("Fighting", "Armour class", str(self.combat.armor_class(fighter)), why)

    def _score_line(self, fighter: Fighter, stat: str) -> SheetLine:
        rolled = fighter.scores[stat]
        by_birth = born_with(fighter.scores, stat) - rolled
        for_species = modifiers((by_birth, species_of(fighter.scores).name))
        why = workings(f"{rolled} rolled", *for_species, *fighter.sources(stat))
        value = f"{_score_with_modifier(fighter, stat)} · {percent(self.checks.plain_odds(fighter, stat))}"
        return SheetLine("Scores and saves", stat, value, f"{why}. {_GOOD_FOR[stat]}")

    def _saves_line(self, fighter: Fighter) -> SheetLine:
        why = f"{self.checks.base_save} on the d{self.checks.die.sides}, -{fighter.scores['level']} level"
        return SheetLine("Person", "Saves need", str(self.checks.needed(fighter)), why)

    def _languages_line(self, fighter: Fighter) -> SheetLine:
        spoken = [languages.COMMON, *languages.chosen(fighter.scores)]
        for_intelligence = modifiers((len(spoken) - languages.BASE, "INT"))
        count = workings(f"{languages.BASE} for anyone", *for_intelligence)
        why = f"{count}: {joined(spoken)}."
        if not self.checks.reads(fighter, languages.COMMON):
            why += " Cannot read."
        return SheetLine("Person", "Languages", str(len(spoken)), why)


def _score_with_modifier(fighter: Fighter, stat: str) -> str:
    return f"{score(fighter, stat)} ({modifier(fighter, stat):+d})"


def _species_line(fighter: Fighter) -> SheetLine:
    species = species_of(fighter.scores)
    sight = joined([MEANINGS[trait] for trait in species.sight])
    return SheetLine("Person", "Species", capital(species.name), sentence(sight) or "Needs light to see.")


def _level_line(fighter: Fighter) -> SheetLine:
    level = fighter.scores["level"]
    if "xp" in fighter.scores:
        why = f"{fighter.scores['xp']:,} XP; the next level is at {levels.xp_for(level + 1):,}."
    else:
        why = levels.METHODS["milestone"]
    return SheetLine("Person", "Level", str(level), why)
