"""Whether a piece of gear would help a hero, judged by exact odds against the toughest monster there is."""

from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from game.engine import combat, packs
from game.engine.creatures import fighter, worn
from game.engine.world import World
from game.model.ruleset import Fighter, Odds, Weapon
from game.session.session import Session
from game.session.view import ItemView

Verdict: TypeAlias = Literal["better", "worse", "the same", "a trade-off", "unusable"]
_CHANGES = ("weaker", "stronger"), ("less safe", "safer"), ("less reach", "more reach")


class Fitting(NamedTuple):
    verdict: Verdict
    why: str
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
        return Fitting("unusable", "", reason)
    now = worn(world, hero)
    gear = [*sorted(set(now) - set(packs.displaced_by(world, hero, item))), item]
    changes = [new - old for new, old in zip(_worth(world, hero, gear), _worth(world, hero, now), strict=True)]
    summary = world.rules.summary(fighter(world, hero, gear), combat.wielded(world, hero, gear).weapon)
    effects = [words[change > 0] for change, words in zip(changes, _CHANGES, strict=True) if change]
    # A missile weapon's range is paid for at close quarters.
    new_style = combat.wielded(world, hero, gear).weapon.ranged != combat.wielded(world, hero).weapon.ranged
    if new_style or min(changes) < 0 < max(changes):
        return Fitting("a trade-off", ", ".join(effects), summary)
    verdict: Verdict = "better" if max(changes) > 0 else "worse" if effects else "the same"
    return Fitting(verdict, ", ".join(effects), summary)


def upgrades(session: Session) -> dict[int, ItemView]:
    """For each hero who would gain from spare gear in the party's packs, one such piece."""
    heroes = session.view.heroes
    spare = {item.kind.key: item for hero in heroes for item in hero.items if item.kind.place and not item.worn}
    return {
        hero.who.id: item
        for hero in heroes
        for item in spare.values()
        if try_on(session, hero.who.id, item.id).verdict == "better"
    }
