"""These are the tables of rules that a lesson can show. Every number in them comes from the rules' own code."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple, TypeAlias, cast

from game.content.library import Library
from game.engine.objectives.progress import KINDS as AIMS
from game.engine.wanderers import wants
from game.lab.families import families_of
from game.lab.questions import ADVANTAGE, DISADVANTAGE, PLAIN, roll_under
from game.model.formation import PRESETS
from game.model.ruleset import Fighter, RuleSet
from game.model.traits import MEANINGS
from game.model.words import capital, joined, percent
from game.rules.d18 import heroes, levels, species, stat_blocks
from game.rules.d18.checks import D18Checks
from game.rules.d18.combat import D18Combat
from game.rules.pouches import skills

Family: TypeAlias = Mapping[str, RuleSet]
"""This holds the lesson's rule set and those that share its key, by name. Some tables have a column for each."""


class Table(NamedTuple):
    """Holds rows of cells, under a head that may be empty."""

    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[object]]


def skill_table(skill: str) -> Table:
    """Lists what each score in a skill lets a hero do."""
    return Table(skill, ("Score", "The hero"), skills.benefits(skill))


def rules_table(name: str, library: Library, rules: RuleSet) -> Table:
    """Returns the table that a lesson asks for by name, as it is under the lesson's rules."""
    return _TABLES[name](rules, families_of(library)[rules.key])


def _checks(rules: RuleSet, family: Family) -> Table:
    rows = []
    for score in range(4, 15, 2):
        chances = [roll_under(rules, score, edge).chance for edge in (DISADVANTAGE, PLAIN, ADVANTAGE)]
        rows.append((score, *map(percent, chances)))
    return Table("The chance of a check", ("Score", "Disadvantage", "Plain", "Advantage"), rows)


def _cubes(rules: RuleSet, family: Family) -> Table:
    (_, pips), (_, cube) = cast(D18Combat, rules.combat).die.parts
    rows = []
    for added in sorted(set(cube)):
        totals = [face + added for face in pips]
        rows.append((f"+{added}", *totals))
    return Table("Two cubes, eighteen results", ("", *map(str, pips)), rows)


def _modifiers(rules: RuleSet, family: Family) -> Table:
    rows = []
    for modifier, band in groupby(range(3, 19), heroes.modifier_for):
        scores = list(band)
        span = f"{scores[0]}–{scores[-1]}" if len(scores) > 1 else str(scores[0])
        rows.append((span, f"{modifier:+d}"))
    return Table("Modifiers", ("Score", "Modifier"), rows)


def _hits(rules: RuleSet, family: Family) -> Table:
    rows = []
    for armor in stat_blocks.ARMORS:
        for shield in False, True:
            target = Fighter("", rules.stat_blocks.read_item({"armor": armor, "shield": shield}))
            needed = [cast(D18Combat, variant.combat).armor_class(target) for variant in family.values()]
            rows.append((f"{armor}, shield" if shield else armor, *needed))
    return Table("The number to reach", ("Armour", *family), rows)


def _weapons(rules: RuleSet, family: Family) -> Table:
    rows = []
    for name, kind in zip(stat_blocks.WEAPONS, stat_blocks.WEAPON_CLASSES, strict=True):
        rows.append((name, kind.damage, " ".join(map(str, kind.by_face))))
    return Table("Weapon damage", ("Weapon", "Roll", "For 1 to 6"), rows)


def _levels(rules: RuleSet, family: Family) -> Table:
    rows = []
    for level in range(1, 7):
        hero = Fighter("", {"level": level})
        needed = [cast(D18Checks, variant.checks).needed(hero) for variant in family.values()]
        rows.append((level, f"{levels.xp_for(level):,}", *needed))
    saves = [f"{name} save" for name in family]
    return Table("Levels and saves", ("Level", "XP", *saves), rows)


def _species(rules: RuleSet, family: Family) -> Table:
    rows = []
    for kind in species.SPECIES:
        changes = ", ".join(f"{stat} {by:+d}" for stat, by in kind.changes.items())
        sight = joined([MEANINGS[trait] for trait in kind.sight])
        rows.append((capital(kind.name), changes or "as rolled", sight))
    return Table("Species", ("", "Scores", "Sight"), rows)


def _formations(rules: RuleSet, family: Family) -> Table:
    return Table("Formations", (), [(preset.name, preset.text) for preset in PRESETS.values()])


def _aims(rules: RuleSet, family: Family) -> Table:
    return Table("Aims", (), [(kind.title, f"Or {kind.threat}.") for kind in AIMS.values()])


def _wants(rules: RuleSet, family: Family) -> Table:
    tables = {"Talkers": wants.TALKERS, "Beasts": wants.BEASTS, "The mindless": wants.MINDLESS}
    return Table("What wanderers want", (), [(who, wants.describe(table)) for who, table in tables.items()])


def _compared(rules: RuleSet, family: Family) -> Table:
    rows = (
        ("Task", "3d6 under a score", "d18 + modifier, high"),
        ("Health", "Hit Dice", "Hit points"),
        ("Armour", "Lowers attack dice", "Harder to hit"),
        ("First", "Higher on 1d6", "Heroes"),
        ("Round", "Move or act", "Move and act"),
    )
    return Table("The two rule sets", ("", "Scrolls & Pouches", "d18"), rows)


_TABLES: dict[str, Callable[[RuleSet, Family], Table]] = {
    "compared": _compared,
    "formations": _formations,
    "aims": _aims,
    "wants": _wants,
    "checks": _checks,
    "cubes": _cubes,
    "modifiers": _modifiers,
    "hits": _hits,
    "weapons": _weapons,
    "levels": _levels,
    "species": _species,
}
