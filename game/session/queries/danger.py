"""Works out each hero's chance of dying before the party's next go, if nobody did anything more this round.

The engine itself plays the round out, on a copy of what the party knows, so every mind, spell and condition counts.
A creature's wounds are carried along as exact chances, and the round is played again for each outcome that changes
what comes after it: a death, a check, or a hit with an effect. That is exact for a small fight. A crowd has too many
such branches, so the likeliest are played and the rest are sampled. The game's own dice are never thrown.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from math import ceil
from random import Random
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from game.engine import systems
from game.engine.combat import budgets
from game.engine.core.creatures import party
from game.engine.core.rolling import Blow, Roller
from game.model.components import Hero
from game.model.dice import Dice, Roll
from game.model.geometry import Point
from game.model.ruleset import Check, Fighter, Harm, Odds, Outcome, RuleSet, Verdict
from game.session.queries.known_world import known_world
from game.session.session import Session

MOST_EXACT_PLAYS = 24
"""A round that can go no more than this many ways is worked out exactly."""
MOST_SAMPLE_WEIGHT = Fraction(1, 100)
"""Past that, each sampled round stands for at most this much of the whole chance."""
SAMPLING_SEED = 0
"""The seed is fixed, so that one position always shows the same chances."""
NO_ROLL = Roll((), "", "")

Risks: TypeAlias = dict[int, Fraction]
"""This holds each hero's chance of dying."""
Moves: TypeAlias = Mapping[int, Point]
"""This holds the tiles that heroes would move to first."""
Script: TypeAlias = tuple[str, ...]
"""A script gives the outcomes of a round's first forks."""


class Fork(NamedTuple):
    """Records a roll that could have gone more than one way."""

    chances: Mapping[str, Fraction]
    taken: str


class ScriptedRoller(Roller):
    """Follows its script at the first forks. After those it takes the likeliest outcome, or draws one by `sampler`."""

    def __init__(self, script: Script, sampler: Random | None = None) -> None:
        self._script = script
        self._sampler = sampler
        self.forks: list[Fork] = []
        self._wounds: dict[int, dict[int, Fraction]] = {}
        """Each creature has the chance of each total of wounds here. The world is told the least of them."""

    def attack(self, rules: RuleSet, dice: Dice, blow: Blow, victim: int, state: Fighter) -> Outcome:
        def odds(defender: Fighter) -> Odds:
            return rules.combat.attack_odds(blow.attacker, blow.weapon, defender)

        return self._suffer(victim, state, rules.combat.max_health(state), odds, tells_misses=blow.has_effects)

    def harm(self, rules: RuleSet, dice: Dice, source: str, harm: Harm, victim: int, state: Fighter) -> Outcome:
        def odds(defender: Fighter) -> Odds:
            return rules.combat.harm_odds(harm, defender)

        return self._suffer(victim, state, rules.combat.max_health(state), odds, tells_misses=False)

    def check(self, rules: RuleSet, dice: Dice, state: Fighter, check: Check) -> Verdict:
        chance = rules.checks.odds(state, check)
        outcome = self._choose({"passes": chance, "fails": 1 - chance})
        return Verdict(outcome == "passes", NO_ROLL)

    def _choose(self, chances: Mapping[str, Fraction]) -> str:
        possible = {outcome: chance for outcome, chance in chances.items() if chance}
        if len(possible) == 1:
            return next(iter(possible))
        if len(self.forks) < len(self._script):
            taken = self._script[len(self.forks)]
        elif self._sampler:
            weights = [float(chance) for chance in possible.values()]
            (taken,) = self._sampler.choices(list(possible), weights)
        else:
            taken = max(possible, key=possible.__getitem__)
        self.forks.append(Fork(possible, taken))
        return taken

    def _suffer(
        self, victim: int, state: Fighter, health: int, odds: Callable[[Fighter], Odds], *, tells_misses: bool
    ) -> Outcome:
        before = self._wounds.get(victim)
        if not before or min(before) != state.wounds:  # It is unhurt so far, or has been healed since.
            before = {state.wounds: Fraction(1)}
        after: dict[str, dict[int, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
        for wounds, chance in before.items():
            for dealt, then in odds(replace(state, wounds=wounds)).items():
                if wounds + dealt >= health:
                    outcome = "dies"
                elif tells_misses and not dealt:
                    outcome = "is missed"
                else:
                    outcome = "lives"
                after[outcome][wounds + dealt] += chance * then
        chances = {outcome: sum(totals.values(), Fraction(0)) for outcome, totals in after.items()}
        taken = self._choose(chances)
        self._wounds[victim] = {wounds: chance / chances[taken] for wounds, chance in after[taken].items()}
        return Outcome(min(after[taken]) - state.wounds, NO_ROLL)


def _deaths(session: Session, moves: Moves, roller: ScriptedRoller) -> list[int]:
    """Plays the round once, and lists the heroes who die in it."""
    world, new_ids = known_world(session)
    world.roller = roller
    for hero, at in moves.items():
        budgets.move(world, new_ids[hero], at)
    for hero in party(world):
        budgets.finish(world, hero)
    systems.settle(world)
    return [hero for hero in party(session.world) if not world.has(new_ids[hero], Hero)]


def _play_likeliest(session: Session, moves: Moves, unplayed: dict[Script, Fraction], risks: Risks) -> None:
    """Plays the likeliest branch that is left, and puts the turnings that it did not take in its place."""
    script = max(unplayed, key=unplayed.__getitem__)
    likelihood = unplayed.pop(script)
    roller = ScriptedRoller(script)
    dead = _deaths(session, moves, roller)
    for fork in roller.forks[len(script) :]:
        for outcome, chance in fork.chances.items():
            if outcome != fork.taken:
                unplayed[(*script, outcome)] = likelihood * chance
        script = (*script, fork.taken)
        likelihood *= fork.chances[fork.taken]
    for hero in dead:
        risks[hero] += likelihood


def _evenly_drawn(unplayed: Mapping[Script, Fraction], weight: Fraction, sampler: Random) -> Iterator[Script]:
    """Yields a branch for each `weight` of chance. Even spacing errs much less than separate draws would."""
    next_draw = weight * Fraction(sampler.random())
    passed = Fraction(0)
    for script, likelihood in sorted(unplayed.items()):
        passed += likelihood
        while next_draw < passed:
            yield script
            next_draw += weight


def _sample_the_rest(session: Session, moves: Moves, unplayed: Mapping[Script, Fraction], risks: Risks) -> None:
    sampler = Random(SAMPLING_SEED)
    chance_left = sum(unplayed.values(), Fraction(0))
    weight = chance_left / ceil(chance_left / MOST_SAMPLE_WEIGHT)
    for script in _evenly_drawn(unplayed, weight, sampler):
        for hero in _deaths(session, moves, ScriptedRoller(script, sampler)):
            risks[hero] += weight


def chances_of_dying(session: Session, moves: Moves | None = None) -> Risks:
    """Returns each hero's chance, after any moves that are being considered. Outside a fight every one is 0."""
    risks = {hero.who.id: Fraction(0) for hero in session.view.heroes}
    if not session.view.fight or session.view.ending:
        return risks
    moves = moves or {}
    unplayed: dict[Script, Fraction] = {(): Fraction(1)}
    for _ in range(MOST_EXACT_PLAYS):
        _play_likeliest(session, moves, unplayed, risks)
        if not unplayed:
            return risks
    _sample_the_rest(session, moves, unplayed, risks)
    return risks
