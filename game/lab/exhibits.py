"""An exhibit is what a lesson shows beside its map."""

import shlex
from typing import NamedTuple, TypeAlias, cast

from game.engine.items.prices import price_terms
from game.engine.town.deal import Deal, Shop
from game.lab import fight_tables
from game.lab.dice import ScriptError
from game.lab.lesson_player import LessonPlayer
from game.lab.lesson_scene import LessonScene
from game.lab.tables import Table, rules_table, skill_table
from game.model.dice import Roll
from game.model.ruleset import Odds
from game.session.queries import advice, market
from game.session.session import Session
from game.session.view.snapshots import HeroView

MOST_DEALS = 6


class Spread(NamedTuple):
    """Holds the exact chance of each amount of damage."""

    title: str
    odds: Odds


Exhibit: TypeAlias = Table | Spread | HeroView | Roll | None
"""A hero stands for their pack, a roll for a new hero's dice, and None for the party's cards and gauges."""


def exhibit(player: LessonPlayer, show: str) -> Exhibit:
    """Returns what a step's `show` asks for, or None when real dice have taken away what it was to show."""
    try:
        return _exhibit(player, show)
    except ScriptError:
        return None


def _exhibit(player: LessonPlayer, show: str) -> Exhibit:
    scene = player.scene
    match shlex.split(show):
        case []:
            return None
        case ["scores"]:
            return scene.rolled_hero
        case ["pack", name]:
            return scene.hero(name)
        case ["sheet", name, *wanted]:
            return _sheet(scene, name, wanted)
        case ["choices", name]:
            return _choices(scene, name)
        case ["odds", name, kind]:
            return _odds(scene, name, kind)
        case ["item", key]:
            return _item(scene.session, key)
        case ["items", *keys]:
            return _items(scene.session, keys)
        case ["prices", *keys]:
            return _prices(scene.session, keys)
        case ["deals", shop, *labels]:
            return _deals(scene.session, cast(Shop, shop), labels)
        case ["moves", *keys]:
            return fight_tables.moves_table(scene.session, keys)
        case ["wind-up", kind]:
            return fight_tables.wind_up_table(scene.session, scene.monster(kind))
        case ["aim"]:
            return fight_tables.aim_table(scene.session)
        case ["answers"]:
            return fight_tables.answers_table(scene.session)
        case ["skill", skill]:
            return skill_table(skill)
        case ["table", name]:
            return rules_table(name, player.library, scene.session.view.rules)
    raise LookupError(show)


def _sheet(scene: LessonScene, name: str, wanted: list[str]) -> Table:
    """Lists the lines of a hero's sheet that the lesson names, by their section or their label."""
    hero = scene.hero(name)
    rows = []
    for line in scene.session.view.rules.sheet.lines(hero.fighter, hero.wielded.weapon):
        if line.section in wanted or line.label in wanted:
            rows.append((line.label, line.value, line.why))
    return Table(name, (), rows)


def _choices(scene: LessonScene, name: str) -> Table:
    choices = scene.session.view.rules.creation.choices(scene.hero(name).fighter.scores)
    return Table(choices.title, (), [(dial.label, dial.value) for dial in choices.dials])


def _odds(scene: LessonScene, name: str, kind: str) -> Spread:
    hero = scene.hero(name)
    foe = scene.monster(kind)
    weapon = hero.usable.weapon
    odds = scene.session.view.rules.combat.attack_odds(hero.fighter, weapon, foe.fighter)
    return Spread(f"{name}’s {weapon.name} against {foe.who.name}", odds)


def _item(session: Session, key: str) -> Table:
    """Gives each sentence about one item a row of its own."""
    kind = session.world.catalogue.items[key]
    description = advice.describe(session.view.rules, kind)
    facts = description.removesuffix(".").split(". ")
    return Table(kind.heading, (), [("·", f"{fact}.") for fact in facts])


def _items(session: Session, keys: list[str]) -> Table:
    kinds = [session.world.catalogue.items[key] for key in keys]
    return Table("Items", (), [(kind.heading, advice.describe(session.view.rules, kind)) for kind in kinds])


def _prices(session: Session, keys: list[str]) -> Table:
    rows = []
    for key in keys:
        kind = session.world.catalogue.items[key]
        terms = price_terms(session.world, kind)
        total = sum(gold for gold, _ in terms)
        working = " + ".join(why for _, why in terms)
        rows.append((kind.heading, f"{total} gp", working))
    return Table("Prices", (), rows)


def _deals(session: Session, shop: Shop, labels: list[str]) -> Table:
    """Lists a shop's deals that show any of these words. Of those with one label, the first stands for all."""
    by_label: dict[str, Deal] = {}
    for deal in reversed(market.deals(session, shop)):
        if any(label in deal.label for label in labels):
            by_label[deal.label] = deal
    deals = list(reversed(by_label.values()))[:MOST_DEALS]
    rows = [(deal.label, f"{abs(deal.price)} gp", deal.sum) for deal in deals]
    return Table(f"The {shop}: you have {session.view.coins} gp", (), rows)
