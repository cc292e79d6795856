"""A hero's numbers, each with where it comes from."""

from collections.abc import Iterator
from typing import get_args

from game.model.dice import modifiers, summed
from game.model.ruleset import Fighter, Language, SheetLine, Weapon
from game.model.traits import MEANINGS
from game.model.words import capital, joined, percent, sentence
from game.rules.d18 import checks, combat, languages, levels
from game.rules.d18.die import BigDie
from game.rules.d18.heroes import STATS, later_levels, max_health, modifier, score
from game.rules.d18.species import born_with, species_of
from game.rules.d18.stat_blocks import ARMORS
from game.rules.sheets import workings

_GOOD_FOR = {
    "STR": "Melee, doors, webs.",
    "DEX": "Missiles, AC, locks, traps.",
    "CON": "Hit points, slots, poison.",
    "INT": "Languages, scrolls, crafts.",
    "WIS": "Resisting magic, searching.",
    "CHA": "Parley, starting coins.",
}


def stats(fighter: Fighter) -> list[tuple[str, str]]:
    return [(stat, f"{score(fighter, stat)} ({modifier(fighter, stat):+d})") for stat in STATS]


def sheet(die: BigDie, fighter: Fighter, weapon: Weapon) -> list[SheetLine]:
    return [*_fighting(die, fighter.wielding(weapon), weapon), *_scores(die, fighter), *_person(die, fighter)]


def _fighting(die: BigDie, fighter: Fighter, weapon: Weapon) -> Iterator[SheetLine]:
    most, aim = max_health(fighter), combat.force(fighter, weapon)
    terms = (
        *modifiers((modifier(fighter, "CON"), "CON")),
        *later_levels(fighter),
        *fighter.sources("hit_points"),
        *modifiers((-fighter.wounds, "wounds")),
    )
    yield SheetLine(
        "Fighting",
        "Hit points",
        f"{most - fighter.wounds} of {most}",
        workings(f"{fighter.scores['hit_points']} at level 1", *terms),
    )
    yield SheetLine("Fighting", "To hit", f"{summed(aim):+d}", workings(f"the d{die.sides}", *aim))
    own = f"{combat.class_of(weapon).damage} {weapon.name}"
    yield SheetLine(
        "Fighting", "Damage", combat.damage_range(fighter, weapon), workings(own, *combat.force(fighter, weapon))
    )
    worn = modifiers((2 * fighter.total("armor"), f"{ARMORS[fighter.total('armor')]} armour"))
    yield SheetLine(
        "Fighting",
        "Armour class",
        str(combat.armor_class(die, fighter)),
        workings(f"{10 - die.easier_by} unarmoured", *worn, *combat.armor_terms(fighter)),
    )


def _scores(die: BigDie, fighter: Fighter) -> Iterator[SheetLine]:
    for stat, value in stats(fighter):
        rolled = fighter.scores[stat]
        born = modifiers((born_with(fighter.scores, stat) - rolled, species_of(fighter.scores).name))
        odds = checks.odds_to_reach(die, modifier(fighter, stat) - fighter.hunger, checks.needed(die, fighter))
        why = f"{workings(f'{rolled} rolled', *born, *fighter.sources(stat))}. {_GOOD_FOR[stat]}"
        yield SheetLine("Scores and saves", stat, f"{value} · {percent(odds)}", why)


def _person(die: BigDie, fighter: Fighter) -> Iterator[SheetLine]:
    species, level = species_of(fighter.scores), fighter.scores["level"]
    sight = sentence(joined([MEANINGS[trait] for trait in species.sight])) or "Needs light to see."
    yield SheetLine("Person", "Species", capital(species.name), sight)
    xp = (
        f"{fighter.scores['xp']:,} XP; the next level is at {levels.xp_for(level + 1):,}."
        if "xp" in fighter.scores
        else levels.METHODS["milestone"]
    )
    yield SheetLine("Person", "Level", str(level), xp)
    yield SheetLine(
        "Person",
        "Saves need",
        str(checks.needed(die, fighter)),
        f"{15 - die.easier_by} on the d{die.sides}, -{level} level",
    )
    spoken = [language for language in get_args(Language) if languages.speaks(fighter, language)]
    letters = "" if languages.reads(fighter, spoken[0]) else " Cannot read."
    born = modifiers((len(spoken) - languages.BASE, "INT"))
    yield SheetLine(
        "Person",
        "Languages",
        str(len(spoken)),
        f"{workings(f'{languages.BASE} for anyone', *born)}: {joined(spoken)}.{letters}",
    )
