"""Gives the exact odds of one attack or spell, from the rule set's own arithmetic."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.ai.registry import behaviour_of
from game.engine.combat import attacks, checks
from game.engine.combat.aiming import covered
from game.engine.combat.attacks import FISTS, Arms
from game.engine.core.creatures import fighter, granted, health_left
from game.engine.core.effect import Effect, effect_named
from game.engine.core.world import World
from game.model.components import Budget, Hero
from game.model.geometry import Point
from game.model.intent import Deed
from game.model.items import ItemKind
from game.model.ruleset import Fighter, Odds, Purpose, RuleSet
from game.model.traits import Trait
from game.session.session import Session
from game.session.view.hits import Risk, risk_from, risk_if_defending, would_rise
from game.session.view.outlook import ShownIntent
from game.session.view.snapshots import HeroView, MonsterView


class Chances(NamedTuple):
    """Holds the chance of doing any damage, and the chance of killing."""

    wound: Fraction
    kill: Fraction


class Threat(NamedTuple):
    """Describes one thing that a monster can do to a hero."""

    name: str
    chances: Chances
    when: str = ""
    """These words say what it waits for, if it cannot come in the monster's next go."""
    deals_damage: bool = True
    """If it deals none, `chances.wound` is the chance that it takes hold."""


NO_CHANCE = Chances(Fraction(0), Fraction(0))


def chances(rules: RuleSet, attacker: Fighter, arms: Arms, defender: Fighter) -> Chances:
    """Returns what the dice alone would do."""
    if not rules.combat.can_strike(attacker, arms.weapon):
        return NO_CHANCE
    odds = rules.combat.attack_odds(attacker, arms.weapon, defender)
    return chances_from(odds, rules.combat.max_health(defender) - defender.wounds)


def chances_from(odds: Odds, health: int) -> Chances:
    """Sums up the odds of each amount of damage, against a target with this much health left."""
    kill = sum((chance for dealt, chance in odds.items() if dealt >= health), Fraction(0))
    return Chances(1 - odds.get(0, Fraction(0)), kill)


def _unless_it_rises(world: World, creature: int, odds: Chances) -> Chances:
    return odds._replace(kill=Fraction(0)) if would_rise(world, creature) else odds


def is_spoilt(session: Session, hero: HeroView, arms: Arms, monster: MonsterView, origin: Point) -> bool:
    """Says whether cover would spoil a hero's shot from `origin`."""
    return attacks.is_spoilt(session.world, hero.who.id, origin, monster.who.id, arms)


def attack_odds(
    session: Session,
    hero: HeroView,
    arms: Arms,
    monster: MonsterView,
    *,
    origin: Point | None = None,
    defending: bool = False,
) -> Odds:
    """Returns the odds of each amount of damage from a hero's blow, struck from `origin` or from where they stand."""
    world = session.world
    origin = origin or hero.who.at
    attacker = replace(hero.fighter, defending=True) if defending else hero.fighter
    if not world.rules.combat.can_strike(attacker, arms.weapon):
        return {0: Fraction(1)}
    defender = monster.fighter_in_cover if is_spoilt(session, hero, arms, monster, origin) else monster.fighter
    odds = world.rules.combat.attack_odds(attacker, arms.weapon, defender)
    verbs = (verb for key in arms.effects for verb in effect_named(world, key).verbs)
    if any(verb.dooms(world, origin, monster.who.id) for verb in verbs):
        miss = odds.get(0, Fraction(0))
        return {0: miss, monster.who.health: 1 - miss}
    return odds


def attack_chances(
    session: Session,
    hero: HeroView,
    arms: Arms,
    monster: MonsterView,
    *,
    origin: Point | None = None,
    defending: bool = False,
) -> Chances:
    """Sums up `attack_odds`."""
    odds = attack_odds(session, hero, arms, monster, origin=origin, defending=defending)
    return _unless_it_rises(session.world, monster.who.id, chances_from(odds, monster.who.health))


def _damage_chances(world: World, effect: Effect, user: int, target: int, state: Fighter) -> Chances | None:
    """Returns None for an effect that deals no damage."""
    if any(verb.dooms(world, world.where(user), target) for verb in effect.verbs):
        return Chances(Fraction(1), Fraction(1))
    for verb in effect.verbs:
        if odds := verb.odds(world, user, target, state):
            return chances_from(odds, health_left(world, target))
    return None


def effect_chances(session: Session, item: ItemKind, user: int, targets: Sequence[int]) -> dict[int, Chances]:
    """Returns what a hero's item would do to each target, once it works. One that is only affected is left out."""
    world = session.world
    if not item.power:
        return {}
    effect = effect_named(world, item.power.key)
    found = {}
    for target in targets:
        if item.carrier != "potion" and Trait.WARDED in granted(world, target):
            found[target] = NO_CHANCE
        elif odds := _damage_chances(world, effect, user, target, fighter(world, target)):
            found[target] = odds
    for target, odds in found.items():
        if world.has(target, Hero):
            found[target] = _unless_it_rises(world, target, odds)
        else:
            # A deathless master dies only if the same blast breaks all that it could rise from.
            vessels = behaviour_of(world, target).vessels(world, target)
            all_break = prod(found.get(vessel, NO_CHANCE).kill for vessel in vessels)
            found[target] = odds._replace(kill=odds.kill * all_break)
    return found


def _effect_threat(world: World, monster: MonsterView, hero: HeroView, key: str, *, magic: bool) -> Threat:
    effect = effect_named(world, key)
    target = hero.who.id
    lands = Fraction(1)
    if magic and Trait.WARDED in hero.traits:
        lands = Fraction(0)
    elif magic:
        resistance = checks.prepare(world, target, Purpose.MAGIC)
        lands = 1 - checks.odds(world, target, resistance)
    odds = _damage_chances(world, effect, monster.who.id, target, hero.fighter)
    if odds is None:
        return Threat(effect.name, Chances(lands, Fraction(0)), deals_damage=False)
    overall = Chances(lands * odds.wound, lands * odds.kill)
    return Threat(effect.name, _unless_it_rises(world, target, overall))


def _blow_threat(world: World, monster: MonsterView, hero: HeroView, arms: Arms) -> Threat:
    odds = chances(world.rules, monster.fighter, arms, hero.fighter)
    return Threat(arms.weapon.name, _unless_it_rises(world, hero.who.id, odds))


def _blows(session: Session, monster: MonsterView, hero: HeroView) -> list[Threat]:
    """An archer with a hero at its elbow has only its fists, until it has backed off."""
    blow = _blow_threat(session.world, monster, hero, monster.wielded)
    is_pressed = any(other.who.at.distance(monster.who.at) <= 1 for other in session.view.heroes)
    if not (monster.wielded.missile and is_pressed):
        return [blow]
    return [_blow_threat(session.world, monster, hero, FISTS), blow._replace(when="once it gets clear")]


def burst_threat(session: Session, monster: MonsterView, hero: HeroView) -> Threat | None:
    """Returns what the monster's death would do to a hero who is caught in it, if anything."""
    if not monster.kind.on_death:
        return None
    burst = _effect_threat(session.world, monster, hero, monster.kind.on_death, magic=False)
    return burst._replace(when="if slain")


def burst_area(session: Session, monster: MonsterView) -> list[Point]:
    """Returns the tiles that the monster's death would blast."""
    if not monster.kind.on_death:
        return []
    aim = effect_named(session.world, monster.kind.on_death).aim
    return covered(aim, session.view.chart.airy, monster.who.at, monster.who.at) if aim else []


def threats(session: Session, monster: MonsterView, hero: HeroView, *, defending: bool = False) -> list[Threat]:
    """Lists all that a monster can do to a hero, with what it would do next first."""
    kind = monster.kind
    if kind.nature.inert:
        return []
    if defending:
        hero = replace(hero, fighter=replace(hero.fighter, defending=True))
    found = _blows(session, monster, hero)
    if burst := burst_threat(session, monster, hero):
        found.append(burst)
    return found


def risks_of(session: Session, shown: ShownIntent) -> dict[int, Risk]:
    """Returns what one intent would do by itself to each creature that it catches."""
    victims = dict.fromkeys(hit.target for hit in shown.hits)
    return {
        victim: risk_from(session.world, victim, [hit for hit in shown.hits if hit.target == victim])
        for victim in victims
    }


def risk_in_stance(session: Session, hero: int) -> Risk:
    """Returns a hero's risk in this round if they took the Defensive Stance where they stand."""
    return risk_if_defending(session.world, hero, session.outlook.hits.get(hero, []))


def pursuers(session: Session, hero: int, to: Point | None = None) -> list[int]:
    """Lists the foes in sight that would gain a blow if a hero retreated again: to this tile, or else anywhere.

    One that is too far off to catch up is left out, and so is one that will reel or is winding up.
    """
    budget = session.world.get(hero, Budget)
    began_at = budget.began_at or session.world.where(hero)
    found = []
    for monster in session.view.monsters:
        at = monster.who.at
        would_gain = monster.one_thing_only and not monster.wielded.missile and not monster.is_at_rest
        is_a_retreat = to is None or at.distance(to) > at.distance(began_at)
        gap = at.distance(to) if to else at.distance(began_at) + 1
        can_catch_up = gap <= monster.steps + monster.wielded.reach
        shown = session.outlook.of(monster.who.id)
        is_free = shown and not shown.wind_up and shown.intent.deed is not Deed.REEL
        if would_gain and is_free and is_a_retreat and can_catch_up and monster.who.id in budget.retreated_from:
            found.append(monster.who.id)
    return found
