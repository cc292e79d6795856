"""Judges whether a piece of gear would help a hero, by exact odds against the dungeon's master."""

import dataclasses
from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from game.engine.combat import attacks
from game.engine.core.campaign import theme_of
from game.engine.core.creatures import fighter, item_kind, pack, worn
from game.engine.core.world import World, derived
from game.engine.exploration.spawning import spawn_item
from game.engine.items import inventory
from game.engine.items.identification import item_name
from game.model.components import KIT, Budget, Carried, Fitted, Health, Hero, Hunger, Item, Scores
from game.model.ruleset import Fighter, Weapon
from game.model.words import joined
from game.rules.odds import mean
from game.session.session import Session, empty_world
from game.session.view.snapshots import ItemView

Verdict: TypeAlias = Literal["better", "worse", "the same", "a trade-off", "unusable"]


class Measure(NamedTuple):
    """Names one way in which gear can help a hero, by the words for losing it and for gaining it."""

    loss: str
    gain: str


DAMAGE = Measure("weaker", "stronger")
SAFETY = Measure("less safe", "safer")
REACH = Measure("less reach", "more reach")
HEALTH = Measure("frailer", "tougher")

HEALTH_WHEN_MEASURED = 3
"""Safety is measured with this much health left, or more Hit Dice would seem to draw more wounds."""


class Fitting(NamedTuple):
    """Says how a piece of gear would suit one hero."""

    verdict: Verdict
    why: str
    summary: str
    gains: frozenset[Measure] = frozenset()
    losses: frozenset[Measure] = frozenset()


def try_on(session: Session, hero: int, item: int) -> Fitting:
    """Compares a hero as they are with the same hero wearing the item."""
    return _try_on(session.world, hero, item)


def try_on_wares(session: Session, kinds: Iterable[str]) -> dict[str, dict[int, Fitting]]:
    """Says how each kind would suit each hero. A ware is no entity until bought, so it is made in a world apart."""
    distinct_kinds = dict.fromkeys(kinds)
    if not distinct_kinds:
        return {}
    room, doubles = _fitting_room(session)
    wares = {kind: spawn_item(room, kind) for kind in distinct_kinds}
    fittings = {}
    for kind, item in wares.items():
        fittings[kind] = {hero: _try_on(room, double, item) for hero, double in doubles.items()}
    return fittings


def upgrades(session: Session) -> dict[int, ItemView]:
    """Picks one piece of spare gear from the party's packs for each hero who would gain from it."""
    heroes = session.view.heroes
    spare = {item.kind.key: item for hero in heroes for item in hero.items if item.kind.place and not item.worn}
    found = {}
    for hero in heroes:
        for item in spare.values():
            if try_on(session, hero.who.id, item.id).verdict == "better":
                found[hero.who.id] = item
    return found


def is_an_upgrade(session: Session, hero: int, item: int) -> bool:
    """Says whether an item is better, or is a trade-off that loses nothing in a fight and gains something there."""
    fitting = try_on(session, hero, item)
    if fitting.verdict != "a trade-off":
        return fitting.verdict == "better"
    gains_in_a_fight = fitting.gains & {DAMAGE, SAFETY, HEALTH}
    losses_in_a_fight = fitting.losses & {DAMAGE, SAFETY, HEALTH, REACH}
    return bool(gains_in_a_fight) and not losses_in_a_fight


def _fitting_room(session: Session) -> tuple[World, dict[int, int]]:
    """Returns a world that holds only a double of each hero, with their pack, and the id of each hero's double.

    What it shares with the game it only reads.
    """
    world = session.world
    room = empty_world(session.edition, world.campaign)
    room.clock = world.clock
    room.exploration = world.exploration
    room.fight = world.fight
    room.floor = world.floor
    doubles = {hero.who.id: _make_double(world, hero.who.id, room) for hero in session.view.roster}
    return room, doubles


def _make_double(world: World, hero: int, room: World) -> int:
    parts = [world.get(hero, kind) for kind in (Hero, Scores, Health, Hunger, Budget)]
    double = room.create(*parts, at=world.where(hero))
    for item in pack(world, hero):
        copy = room.create(world.get(item, Item), Carried(double, world.get(item, Carried).worn))
        if fitted := world.find(item, Fitted):
            room.add(copy, dataclasses.replace(fitted, hero=double if fitted.hero == hero else 0))
    return double


@derived(*KIT)
def _try_on(world: World, hero: int, item: int) -> Fitting:
    if reason := inventory.equip_refusal(world, hero, item):
        return Fitting("unusable", "", reason)
    gear = inventory.gear_with(world, hero, item)
    changes = _changes(world, hero, gear)
    gains = frozenset(measure for measure, change in changes.items() if change > 0)
    losses = frozenset(changes) - gains
    reasons = [measure.gain if measure in gains else measure.loss for measure in changes]

    would_shoot = attacks.wielded(world, hero, gear).weapon.ranged
    changes_range = would_shoot != attacks.wielded(world, hero).weapon.ranged
    if changes_range:
        reasons.append("best at a distance" if would_shoot else "best up close")
    if put_away := _names_put_away(world, hero, item, gear):
        reasons.append(f"puts away the {joined(put_away)}")

    verdict = "a trade-off" if changes_range else _verdict(gains, losses)
    return Fitting(verdict, ", ".join(reasons), _summary(world, hero, gear), gains, losses)


def _verdict(gains: frozenset[Measure], losses: frozenset[Measure]) -> Verdict:
    if gains and losses:
        return "a trade-off"
    if gains:
        return "better"
    return "worse" if losses else "the same"


def _summary(world: World, hero: int, gear: tuple[int, ...]) -> str:
    """Gives the hero's numbers before and after. Their health is among them only if it would change."""
    sheet = world.rules.sheet
    now = fighter(world, hero)
    then = fighter(world, hero, gear)
    before = sheet.summary(now, attacks.wielded(world, hero).weapon)
    after = sheet.summary(then, attacks.wielded(world, hero, gear).weapon)
    max_health = world.rules.combat.max_health
    if max_health(now) != max_health(then):
        before = f"{max_health(now)} {sheet.health_unit} · {before}"
        after = f"{max_health(then)} {sheet.health_unit} · {after}"
    return after if after == before else f"{before} becomes {after}"


def _names_put_away(world: World, hero: int, item: int, gear: tuple[int, ...]) -> list[str]:
    """Names what the item would push out of other places than its own, as a bow does a shield."""
    place = item_kind(world, item).place
    taken_off = [old for old in worn(world, hero) if old not in gear]
    return [item_name(world, old) for old in taken_off if item_kind(world, old).place != place]


def _changes(world: World, hero: int, gear: tuple[int, ...]) -> dict[Measure, Fraction | int]:
    """Says by how much each measure would change, if it would, were the hero to wear this gear."""
    after = _measures(world, hero, gear)
    before = _measures(world, hero, worn(world, hero))
    changes = {}
    for measure in after | before:
        change = after.get(measure, 0) - before.get(measure, 0)
        if change:
            changes[measure] = change
    return changes


@derived(*KIT)
def _measures(world: World, hero: int, gear: tuple[int, ...]) -> dict[Measure, Fraction | int]:
    """Measures a hero in this gear. More of each is better."""
    combat = world.rules.combat
    arms = attacks.wielded(world, hero, gear)
    as_they_are = fighter(world, hero, gear)
    rested = Fighter(as_they_are.name, as_they_are.scores, as_they_are.bonuses)
    max_health = combat.max_health(rested)
    wounded = replace(rested, wounds=max(0, max_health - HEALTH_WHEN_MEASURED))
    master_key, _ = theme_of(world).keeper.monsters[0]
    master = Fighter("", world.catalogue.monsters[master_key].numbers)

    measures: dict[Measure, Fraction | int] = {
        DAMAGE: mean(combat.attack_odds(rested, arms.weapon, master)),
        SAFETY: -mean(combat.attack_odds(master, Weapon("", master.scores), wounded)),
        REACH: arms.reach,
        HEALTH: max_health,
    }
    for stat, _ in world.rules.sheet.stats(rested):
        measures[Measure(f"less {stat}", f"more {stat}")] = rested.total(stat)
    for item in gear:
        if key := item_kind(world, item).move:
            move = world.catalogue.moves[key]
            measures[Measure(f"loses {move.name}", f"gains {move.name}")] = 1
        for effect in item_kind(world, item).magic:
            shows_in_the_numbers = effect.numbers and not (effect.against or effect.when or effect.aura)
            if not shows_in_the_numbers:
                power = _power_of(effect.name)
                measures[Measure(f"loses {power}", f"gains {power}")] = 1
    return measures


def _power_of(name: str) -> str:
    """Makes an effect's name, which is written to follow "of", into something that a hero can gain."""
    return f"the power of {name}" if name.startswith("the ") else name
