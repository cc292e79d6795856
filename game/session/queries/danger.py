"""Each hero's chance of dying before the party's next go, if nobody did anything more this round.

The engine itself plays the round out, on a copy of what the party knows, so every mind, spell and condition counts.
No dice are thrown. A creature's wounds are carried along as exact chances, and the round is played again for each
outcome that changes what comes after it: a death, a check, or a hit with an effect.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction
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

RAREST_REPLAYED = Fraction(1, 100)
"""A rarer turn of events counts its own death, but is taken to go on as the likeliest one does."""
NO_ROLL = Roll((), "", "")

Risks: TypeAlias = dict[int, Fraction]
"""The chance of dying, by hero."""
Moves: TypeAlias = Mapping[int, Point]
"""Where heroes would move to first."""


class Fork(NamedTuple):
    """A roll that can go more than one way."""

    chances: Mapping[str, Fraction]
    taken: str
    victim: int | None


class ScriptedRoller(Roller):
    """Takes the outcomes of its script at the first forks, and the likeliest at each one after those."""

    def __init__(self, script: tuple[str, ...]) -> None:
        self._script = script
        self.forks: list[Fork] = []
        self._wounds: dict[int, dict[int, Fraction]] = {}
        """The chance of each total of wounds, by creature. The world is told the least of them."""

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
        outcome = self._choose({"passes": chance, "fails": 1 - chance}, None)
        return Verdict(outcome == "passes", NO_ROLL)

    def _choose(self, chances: Mapping[str, Fraction], victim: int | None) -> str:
        possible = {outcome: chance for outcome, chance in chances.items() if chance}
        if len(possible) == 1:
            return next(iter(possible))
        if len(self.forks) < len(self._script):
            taken = self._script[len(self.forks)]
        else:
            taken = max(possible, key=possible.__getitem__)
        self.forks.append(Fork(possible, taken, victim))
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
        taken = self._choose(chances, victim)
        self._wounds[victim] = {wounds: chance / chances[taken] for wounds, chance in after[taken].items()}
        return Outcome(min(after[taken]) - state.wounds, NO_ROLL)


def _play_out(session: Session, moves: Moves, script: tuple[str, ...]) -> tuple[Risks, list[Fork]]:
    """Returns who dies if the rolls go by the script, and the forks that were met, by the real game's ids."""
    world, new_ids = known_world(session)
    world.roller = roller = ScriptedRoller(script)
    for hero, at in moves.items():
        budgets.move(world, new_ids[hero], at)
    for hero in party(world):
        budgets.finish(world, hero)
    systems.settle(world)
    deaths = {hero: Fraction(not world.has(new_ids[hero], Hero)) for hero in party(session.world)}
    real_ids = {new: real for real, new in new_ids.items()}
    return deaths, [fork._replace(victim=real_ids.get(fork.victim or 0)) for fork in roller.forks]


def _risks_after(session: Session, moves: Moves, script: tuple[str, ...], likelihood: Fraction) -> Risks:
    """Returns the risks, given that the first rolls go by the script. `likelihood` is the chance that they do."""
    risks, forks = _play_out(session, moves, script)
    reached = []
    for index in range(len(script), len(forks)):
        reached.append((index, likelihood))
        likelihood *= forks[index].chances[forks[index].taken]
    # From the last fork to the first, each other outcome is mixed in by its chance.
    for index, likelihood in reversed(reached):
        fork = forks[index]
        so_far = tuple(earlier.taken for earlier in forks[:index])
        mixed = dict.fromkeys(risks, Fraction(0))
        for outcome, chance in fork.chances.items():
            then = risks
            if outcome != fork.taken and likelihood * chance >= RAREST_REPLAYED:
                then = _risks_after(session, moves, (*so_far, outcome), likelihood * chance)
            elif outcome != fork.taken and outcome == "dies" and fork.victim in risks:
                then = risks | {fork.victim: Fraction(1)}
            for hero, risk in then.items():
                mixed[hero] += chance * risk
        risks = mixed
    return risks


def chances_of_dying(session: Session, moves: Moves | None = None) -> Risks:
    """Returns each hero's chance, after any moves that are being considered. Outside a fight every one is 0."""
    if not session.view.fight or session.view.ending:
        return {hero.who.id: Fraction(0) for hero in session.view.heroes}
    return _risks_after(session, moves or {}, (), Fraction(1))
