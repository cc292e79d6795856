"""What a lesson shows beside its map. Every number in a table comes from the rules' own code."""

import shlex
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple, TypeAlias, cast

from game.engine.items.prices import price_terms
from game.engine.town.deal import Shop
from game.lab.dice import ScriptError
from game.lab.lesson_player import LessonPlayer
from game.model.dice import Roll
from game.model.ruleset import Fighter, Odds
from game.model.traits import MEANINGS
from game.model.words import capital, joined, percent
from game.rules.d18 import checks as saves
from game.rules.d18 import combat as blows
from game.rules.d18 import heroes, levels, species, stat_blocks
from game.rules.d18.die import D18, D20
from game.rules.pouches import skills
from game.rules.pouches.checks import EDGE, odds_under
from game.session.queries import advice, market
from game.session.view.snapshots import HeroView


class Table(NamedTuple):
    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[object]]


class Spread(NamedTuple):
    title: str
    odds: Odds


Exhibit: TypeAlias = Table | Spread | HeroView | Roll | None
"""A hero stands for their pack, a roll for a new hero's dice, and None for the party's cards and gauges."""


def exhibit(performance: LessonPlayer, show: str) -> Exhibit:
    """None too when real dice have taken away what it was to show."""
    view = performance.session.view
    with suppress(ScriptError):
        match shlex.split(show):
            case []:
                return None
            case ["scores"]:
                return performance.rolled_hero
            case ["pack", name]:
                return performance.hero(name)
            case ["sheet", name, *wanted]:
                hero = performance.hero(name)
                lines = [
                    line
                    for line in view.rules.sheet.lines(hero.fighter, hero.wielded.weapon)
                    if line.section in wanted or line.label in wanted
                ]
                return Table(name, (), [(line.label, line.value, line.why) for line in lines])
            case ["choices", name]:
                choices = view.rules.creation.choices(performance.hero(name).fighter.scores)
                return Table(choices.title, (), [(dial.label, dial.value) for dial in choices.dials])
            case ["odds", name, kind]:
                hero, foe = performance.hero(name), performance.monster(kind)
                return Spread(
                    f"{name}’s {hero.usable.weapon.name} against {foe.who.name}",
                    view.rules.combat.attack_odds(hero.fighter, hero.usable.weapon, foe.fighter),
                )
            case ["item", key]:
                item = performance.session.world.catalogue.items[key]
                facts = advice.describe(view.rules, item).removesuffix(".").split(". ")
                return Table(item.heading, (), [("·", f"{fact}.") for fact in facts])
            case ["items", *keys]:
                kinds = [performance.session.world.catalogue.items[key] for key in keys]
                return Table("Items", (), [(kind.heading, advice.describe(view.rules, kind)) for kind in kinds])
            case ["prices", *keys]:
                world = performance.session.world
                priced = (
                    (kind.heading, price_terms(world, kind)) for kind in map(world.catalogue.items.__getitem__, keys)
                )
                return Table(
                    "Prices",
                    (),
                    [
                        (name, f"{sum(gp for gp, _ in terms)} gp", " + ".join(why for _, why in terms))
                        for name, terms in priced
                    ],
                )
            case ["deals", shop, *labels]:
                deals = {
                    deal.label: deal
                    for deal in reversed(market.deals(performance.session, cast(Shop, shop)))
                    if any(label in deal.label for label in labels)
                }
                return Table(
                    f"The {shop}: you have {view.coins} gp",
                    (),
                    [(label, f"{abs(deal.price)} gp", deal.sum) for label, deal in list(deals.items())[::-1][:6]],
                )
            case ["skill", skill]:
                return Table(skill, ("Score", "The hero"), skills.benefits(skill))
            case ["table", name]:
                return TABLES[name]()
            case _:
                raise LookupError(show)
    return None


def _checks() -> Table:
    return Table(
        "The chance of a check",
        ("Score", "Disadvantage", "Plain", "Advantage"),
        [(score, *(percent(odds_under(score, edge)) for edge in (EDGE, 0, -EDGE))) for score in range(4, 15, 2)],
    )


def _cubes() -> Table:
    (_, pips), (_, cube) = D18.parts
    return Table(
        "Two cubes, eighteen results",
        ("", *map(str, pips)),
        [(f"+{added}", *(face + added for face in pips)) for added in sorted(set(cube))],
    )


def _modifiers() -> Table:
    bands = [(modifier, list(scores)) for modifier, scores in groupby(range(3, 19), heroes.modifier_for)]
    return Table(
        "Modifiers",
        ("Score", "Modifier"),
        [("–".join(map(str, sorted({scores[0], scores[-1]}))), f"{modifier:+d}") for modifier, scores in bands],
    )


def _hits() -> Table:
    targets = {
        f"{armor}{', shield' * shield}": Fighter("", stat_blocks.read_item({"armor": armor, "shield": shield}))
        for armor in stat_blocks.ARMORS
        for shield in (False, True)
    }
    return Table(
        "The number to reach",
        ("Armour", "d18", "d20"),
        [(name, blows.armor_class(D18, target), blows.armor_class(D20, target)) for name, target in targets.items()],
    )


def _weapons() -> Table:
    return Table(
        "Weapon damage",
        ("Weapon", "Roll", "For 1 to 6"),
        [
            (name, kind.damage, " ".join(map(str, kind.by_face)))
            for name, kind in zip(stat_blocks.WEAPONS, stat_blocks.WEAPON_CLASSES, strict=True)
        ],
    )


def _levels() -> Table:
    return Table(
        "Levels and saves",
        ("Level", "XP", "d18 save", "d20 save"),
        [
            (
                level,
                f"{levels.xp_for(level):,}",
                *(saves.needed(die, Fighter("", {"level": level})) for die in (D18, D20)),
            )
            for level in range(1, 7)
        ],
    )


def _species() -> Table:
    rows = [
        (
            capital(kind.name),
            ", ".join(f"{stat} {by:+d}" for stat, by in kind.changes.items()) or "as rolled",
            joined([MEANINGS[trait] for trait in kind.sight]),
        )
        for kind in species.SPECIES
    ]
    return Table("Species", ("", "Scores", "Sight"), rows)


def _compared() -> Table:
    rows = (
        ("Task", "3d6 under a score", "d18 + modifier, high"),
        ("Health", "Hit Dice", "Hit points"),
        ("Armour", "Lowers attack dice", "Harder to hit"),
        ("First", "Higher on 1d6", "Heroes"),
        ("Round", "Move or act", "Move and act"),
    )
    return Table("The two rule sets", ("", "Scrolls & Pouches", "d18"), rows)


TABLES = {
    "compared": _compared,
    "checks": _checks,
    "cubes": _cubes,
    "modifiers": _modifiers,
    "hits": _hits,
    "weapons": _weapons,
    "levels": _levels,
    "species": _species,
}
