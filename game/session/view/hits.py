"""A Hit is one roll that may hurt a creature. Several in a row add up to an exact Risk."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from game.engine.ai.registry import behaviour_of
from game.engine.combat import attacks, checks, cover
from game.engine.combat.aiming import covered
from game.engine.core.creatures import fighter, fighter_if_wounded, granted, monster_kind, passives, worn
from game.engine.core.effect import effect_named
from game.engine.core.world import World
from game.engine.exploration import traps
from game.model.components import Budget, Health, Hero
from game.model.geometry import Point
from game.model.intent import Intent
from game.model.ruleset import Fighter, Harm, Odds, Purpose
from game.model.traits import Trait
from game.model.wind_ups import WindUpKind

CERTAIN = Fraction(1)


class Hit(NamedTuple):
    by: int | None
    """This creature makes the roll. The ground, or a condition, is nobody."""
    target: int
    odds: Callable[[Fighter], Odds] | None
    """This gives the odds of damage to the target in any state. One that only inflicts something has none."""
    chance: Fraction = CERTAIN
    """It is rolled at all with this chance, which is less than 1 if it can be resisted."""
    is_magic: bool = False
    """A ward absorbs the first of these."""
    inflicts: str = ""
    """This names what it brings besides damage."""


class Risk(NamedTuple):
    hurt: Fraction
    fall: Fraction
    mean_loss: Fraction
    inflicted: tuple[str, ...] = ()


NO_RISK = Risk(Fraction(0), Fraction(0), Fraction(0))


def blow_hit(world: World, attacker: int, target: int, arms: attacks.Arms, *, in_cover: bool = False) -> Hit:
    state = fighter(world, attacker)

    def odds(defender: Fighter) -> Odds:
        if in_cover:
            defender = cover.behind_cover(world.catalogue, defender)
        return world.rules.combat.attack_odds(state, arms.weapon, defender)

    return Hit(attacker, target, odds)


def harm_hit(world: World, by: int | None, target: int, harm: Harm | None) -> Hit:
    return Hit(by, target, partial(world.rules.combat.harm_odds, harm) if harm else None)


def hits_of(world: World, intent: Intent, arms: attacks.Arms, kind: WindUpKind | None) -> Iterator[Hit]:
    """Yields the rolls of one monster's intent."""
    monster = intent.monster
    inflicts = world.catalogue.conditions[kind.condition].name if kind and kind.condition else ""
    for planned in intent.blows:
        yield blow_hit(world, monster, planned.target, arms, in_cover=planned.in_cover)._replace(inflicts=inflicts)
    if not kind or kind.numbers:
        return
    for target in intent.targets:
        if kind.casts:
            yield _spell(world, monster, target, magic=kind.resistible)
        elif inflicts:
            yield Hit(monster, target, None, inflicts=inflicts)


def _spell(world: World, caster: int, target: int, *, magic: bool) -> Hit:
    spell = world.catalogue.effects[monster_kind(world, caster).spell]
    chance = CERTAIN
    if magic and world.has(target, Hero):
        chance -= checks.odds(world, target, checks.prepare(world, target, Purpose.MAGIC))
    inflicts = "" if spell.harm else spell.name
    return harm_hit(world, caster, target, spell.harm)._replace(chance=chance, is_magic=magic, inflicts=inflicts)


def brace_hits(world: World, intent: Intent) -> Iterator[Hit]:
    """Yields what the braced hero or the trap that stops a monster does to it."""
    stopper = intent.stopped_by
    if stopper and world.has(stopper, Hero):
        yield blow_hit(world, stopper, intent.monster, attacks.wielded(world, stopper))
    elif stopper and (power := traps.trap_kind(world, stopper).harm):
        yield harm_hit(world, None, intent.monster, Harm(power))


def tolls_on(world: World, creature: int, at: Point) -> list[Hit]:
    return [harm_hit(world, None, creature, toll.harm) for toll in attacks.tolls(world, creature, at)]


def bursts_of(world: World, monster: int, places: Mapping[int, Point], chance: Fraction) -> Iterator[Hit]:
    """Yields what a monster's death, which has this chance, would do to the heroes near it."""
    burst = world.catalogue.effects[monster_kind(world, monster).on_death]
    assert burst.aim
    tiles = covered(burst.aim, world.floor.airy, places[monster], places[monster])
    for creature, at in places.items():
        if at in tiles and world.has(creature, Hero):
            yield harm_hit(world, monster, creature, burst.harm)._replace(chance=chance)


def would_rise(world: World, creature: int) -> bool:
    """Says whether a creature that is slain now would come back."""
    if not world.has(creature, Hero):
        return bool(behaviour_of(world, creature).vessels(world, creature))
    effects = (effect_named(world, effect.key) for effect, _ in passives(world, creature, worn(world, creature)))
    return any(verb.prevents_death(world) for effect in effects for verb in effect.verbs)


def risk_from(world: World, creature: int, hits: Sequence[Hit]) -> Risk:
    """Adds up the rolls in order. Each is made against the wounds that those before it may have left."""
    if not hits:
        return NO_RISK
    start = world.get(creature, Health).wounds
    health = world.rules.combat.max_health(fighter(world, creature))
    is_warded = Trait.WARDED in granted(world, creature)
    wounds = {start: CERTAIN}
    inflicted = []
    for hit in hits:
        if hit.is_magic and is_warded:
            is_warded = False
            continue
        if hit.inflicts:
            inflicted.append(hit.inflicts)
        if hit.odds:
            wounds = _after(world, hit, wounds, health)
    fall = Fraction(0) if would_rise(world, creature) else wounds.get(health, Fraction(0))
    mean_loss = sum(((total - start) * chance for total, chance in wounds.items()), Fraction(0))
    return Risk(1 - wounds.get(start, Fraction(0)), fall, mean_loss, tuple(inflicted))


def risk_if_defending(world: World, hero: int, hits: Sequence[Hit]) -> Risk:
    """Returns the risk to a hero from these rolls, were they in a Defensive Stance."""
    budget = world.get(hero, Budget)
    was_defending = budget.defending
    budget.defending = True
    try:
        return risk_from(world, hero, hits)
    finally:
        budget.defending = was_defending


def _after(world: World, hit: Hit, before: Mapping[int, Fraction], health: int) -> dict[int, Fraction]:
    """Returns the chance of each total of wounds after one more roll. The dead have `health` wounds."""
    assert hit.odds
    after: dict[int, Fraction] = defaultdict(Fraction)
    for wounds, chance in before.items():
        if wounds >= health:
            after[health] += chance
            continue
        if hit.chance != CERTAIN:
            after[wounds] += chance * (1 - hit.chance)
            chance *= hit.chance
        for dealt, then in hit.odds(fighter_if_wounded(world, hit.target, wounds)).items():
            after[min(health, wounds + dealt)] += chance * then
    return after
