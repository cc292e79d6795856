"""Exact odds for what might happen next, from the rule set's own arithmetic."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.combat import FISTS, Arms
from game.model.ruleset import Fighter, Odds, RuleSet
from game.model.traits import Trait
from game.session.view import HeroView, MonsterView, View


class Chances(NamedTuple):
    wound: Fraction
    kill: Fraction


def chances(rules: RuleSet, attacker: Fighter, arms: Arms, defender: Fighter) -> Chances:
    if not rules.can_strike(attacker, arms.weapon):
        return Chances(Fraction(0), Fraction(0))
    return chances_from(
        rules.attack_odds(attacker, arms.weapon, defender), rules.max_health(defender) - defender.wounds
    )


def chances_from(odds: Odds, left: int) -> Chances:
    return Chances(1 - odds.get(0, Fraction(0)), sum((p for dealt, p in odds.items() if dealt >= left), Fraction(0)))


def arms_against(monster: MonsterView, view: View) -> Arms:
    pressed = any(hero.who.at.distance(monster.who.at) <= 1 for hero in view.heroes)
    return FISTS if monster.wielded.missile and pressed and monster.one_thing_only else monster.wielded


def threats_to(view: View, hero: HeroView) -> list[MonsterView]:
    """Those that could strike the hero next round, and have no nearer hero to strike."""

    def threatens(monster: MonsterView) -> bool:
        gap = monster.who.at.distance(hero.who.at)
        closes = not monster.one_thing_only or monster.kind.temper == "charger"
        nearest = gap == min(monster.who.at.distance(other.who.at) for other in view.heroes)
        in_range = gap <= monster.wielded.reach + monster.steps * closes
        harmless = any(kind.traits & {Trait.STUNNED, Trait.AFRAID, Trait.MADDENED} for kind in monster.conditions)
        return (
            monster.mood != "asleep"
            and monster.in_line
            and not harmless
            and in_range
            and (nearest or monster.kind.temper == "stalker")
        )

    return list(filter(threatens, view.monsters))


def chance_of_dying(view: View, hero: HeroView) -> Fraction:
    alive = {hero.fighter.wounds: Fraction(1)}
    for monster in threats_to(view, hero):
        weapon, after = arms_against(monster, view).weapon, defaultdict[int, Fraction](Fraction)
        for wounds, chance in alive.items():
            odds = view.rules.attack_odds(monster.fighter, weapon, replace(hero.fighter, wounds=wounds))
            for dealt, then in odds.items():
                if wounds + dealt < hero.who.max_health:
                    after[wounds + dealt] += chance * then
        alive = after
    return 1 - sum(alive.values(), Fraction(0))
