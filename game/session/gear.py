"""Whether a piece of gear would help a hero, judged by exact odds against the toughest monster there is."""

from fractions import Fraction
from typing import Literal, NamedTuple

from game.engine import combat, packs
from game.engine.creatures import fighter, item_kind, worn
from game.engine.world import World
from game.model.ruleset import Fighter, Odds, Weapon
from game.session.session import Session


class Fitting(NamedTuple):
    verdict: Literal["better", "worse", "the same", "a trade-off", "unusable"]
    summary: str


def _mean(odds: Odds) -> Fraction:
    return sum((damage * chance for damage, chance in odds.items()), Fraction(0))


def _worth(world: World, hero: int, gear: list[int]) -> tuple[Fraction, ...]:
    """Damage dealt, damage avoided, and reach."""
    rules, arms, state = world.rules, combat.wielded(world, hero, gear), fighter(world, hero, gear)
    foe = max((Fighter("", kind.numbers) for kind in world.catalogue.monsters.values()), key=rules.max_health)
    state = Fighter(state.name, state.scores, state.bonuses)
    dealt, taken = rules.attack_odds(state, arms.weapon, foe), rules.attack_odds(foe, Weapon("", foe.scores), state)
    return _mean(dealt), -_mean(taken), Fraction(arms.reach)


def try_on(session: Session, hero: int, item: int) -> Fitting:
    world = session.world
    if reason := packs.equip_refusal(world, hero, item):
        return Fitting("unusable", reason)
    now = worn(world, hero)
    gear = [*sorted(set(now) - set(packs.displaced_by(world, hero, item))), item]
    changes = [new - old for new, old in zip(_worth(world, hero, gear), _worth(world, hero, now), strict=True)]
    summary = world.rules.summary(fighter(world, hero, gear), combat.wielded(world, hero, gear).weapon)
    if max(changes) > 0:
        return Fitting("a trade-off" if min(changes) < 0 else "better", summary)
    return Fitting("worse" if min(changes) < 0 else "the same", summary)


def upgrades(session: Session) -> dict[int, str]:
    """For each hero who would gain from spare gear in the party's packs, the name of one such piece."""
    heroes = session.view.heroes
    spare = {item.kind.key: item.id for hero in heroes for item in hero.items if item.kind.place and not item.worn}
    return {
        hero.who.id: item_kind(session.world, item).name
        for hero in heroes
        for item in spare.values()
        if try_on(session, hero.who.id, item).verdict == "better"
    }
