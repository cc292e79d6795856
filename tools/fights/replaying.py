"""Plays one prepared fight again, from its start to its end, under one policy and with new dice."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from game.content.library import Library
from game.engine.core.world import World
from game.model.commands import EndTurn, ToggleTorch, Walk
from game.model.components import Mind
from game.model.dice import Dice
from game.session.automation.fight_plans import next_up
from game.session.automation.travel import AutoAction, Runner, once
from game.session.queries.routes import Routes
from game.session.saves import snapshot
from game.session.session import Session
from tools.fights.collecting import PreparedFight
from tools.fights.policies import Plain
from tools.fights.rearming import rearm
from tools.fights.scoring import Scorer
from tools.fights.watching import watched

Ending: TypeAlias = Literal["won", "lost", "out of reach", "cut off", "stalled"]
FINISHED: tuple[Ending, ...] = ("won", "lost")

MOST_ROUNDS = 40
"""A replay is cut off after this many rounds."""
MOST_STEPS_BACK = 80
"""The party walks this many steps in all to find the foes of a fight that has lapsed."""
MOST_GOES = 2000
"""A policy that is asked this often has stopped the rounds from passing."""


class Score(NamedTuple):
    """Says how one replay went. One that did not finish has what it had cost by then."""

    ending: Ending
    health_lost: int
    deaths: int
    rounds: int
    goes: int
    idle_goes: int


class _Rethrown:
    """Rolls the campaign's own dice until the fight has begun, so that it begins as it did, and new ones after."""

    def __init__(self, world: World, new_dice: Dice) -> None:
        self._world = world
        self._dice = world.dice
        self._new_dice = new_dice

    def choice(self, faces: Sequence[int], /) -> int:
        if self._world.fight:
            self._dice = self._new_dice
        return self._dice.choice(faces)


def replay(
    fight: PreparedFight,
    library: Library,
    policy: type[Plain],
    dice: Dice,
    *,
    weapon: str = "",
    counts_goes: bool = False,
) -> Score:
    """Plays until the fight's guards and masters are dead or have fled, or the party is dead."""
    session = snapshot.decode(fight.save, library)
    session.world.dice = _Rethrown(session.world, dice)
    referee = _Referee(session, fight.cast, counts_goes=counts_goes)
    # An opening blow is struck with the weapon that it was aimed with.
    rearms_first = isinstance(fight.opening, Walk)
    if weapon and rearms_first:
        referee.rearm(weapon)
    referee.run(once(fight.opening))
    if weapon and not rearms_first:
        referee.rearm(weapon)
    ending = referee.play_out(policy(session))
    scorer = referee.scorer
    return Score(ending, scorer.health_lost, scorer.deaths, scorer.rounds, scorer.goes, scorer.idle_goes)


class _Referee:
    """Runs a replay. Unlike the policy it sees the world, but only to tell whether the fight is over."""

    def __init__(self, session: Session, cast: frozenset[int], *, counts_goes: bool) -> None:
        self._session = session
        self._world = session.world
        self._cast = cast
        self._steps_back = 0
        self.scorer = Scorer(session, counts_goes=counts_goes)

    def rearm(self, weapon: str) -> None:
        if not self._world.campaign.ending:
            rearm(self._world, weapon)
            self._session.forget_view()

    def run(self, action: AutoAction) -> bool:
        """Runs an action, and says whether any command of it was taken."""
        commands_before = self._session.commands_taken
        Runner(self._session, watched(action, self.scorer)).finish()
        return self._session.commands_taken > commands_before

    def play_out(self, policy: Plain) -> Ending:
        for _ in range(MOST_GOES):
            if self._world.campaign.ending:
                return "lost"
            if self.scorer.rounds > MOST_ROUNDS:
                return "cut off"
            if self._world.fight:
                if not self._take_go(policy):
                    return "stalled"
            elif not self._foes_left():
                return "won"
            elif not self._step_back_in():
                return "out of reach"
        return "stalled"

    def _take_go(self, policy: Plain) -> bool:
        """Lights a doused torch for any policy. A go that is refused is played plainly, or else given up."""
        view = self._session.view
        if not view.torch_turns and view.spare_torches and self.run(once(ToggleTorch())):
            return True
        if self.run(policy.go()) or self.run(Plain(self._session).go()):
            return True
        return self.run(once(EndTurn(next_up(view).who.id)))

    def _foes_left(self) -> list[int]:
        minds = {monster: self._world.find(monster, Mind) for monster in sorted(self._cast)}
        return [monster for monster, mind in minds.items() if mind and mind.mood != "fleeing"]

    def _step_back_in(self) -> bool:
        """Leads the party a step towards the foes that are left, so that no policy gains by letting a fight lapse."""
        self._steps_back += 1
        if self._steps_back > MOST_STEPS_BACK:
            return False
        leader = self._session.view.leader
        routes = Routes(self._session.view, leader)
        at = min(map(self._world.where, self._foes_left()), key=routes.hopeful.__getitem__)
        way = routes.beside(at)
        if not way:
            # This leads on through the unknown, or into a foe that is hidden, which finds it.
            way = routes.hopeful.route_to(at, routes.start)
        return bool(way) and self.run(once(Walk(leader.who.id, (way[0],))))
