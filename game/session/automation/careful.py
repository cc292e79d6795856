"""Fights as a thoughtful player would: it reads the intents, and answers the worst. It spends nothing."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from game.engine.combat.attacks import FISTS, Arms, reaches
from game.model.commands import Attack, Command, Defend, EndTurn, Walk
from game.model.geometry import Point
from game.model.moves import MovePlan
from game.session.automation.appraisal import Appraisal
from game.session.queries import moves, offers
from game.session.queries.routes import Routes
from game.session.session import Session
from game.session.view.snapshots import HeroView, MonsterView

NEXT_ROUND = 0.5
"""A blow that has to wait for the next round is worth this much of one that is struck now."""
CAN_STEP_BACK = 0.4
"""Danger on a tile counts for this much if the hero will have steps left to leave it by."""
SLIGHT = 0.03
"""A move must gain this share of the hero's health, or it is not worth making."""
FOES_TRIED = 3
MOST_ROUNDS = 15
"""After this many it fights plainly, so that no fight is drawn out for ever."""


class Choice(NamedTuple):
    worth: float
    command: Command


def careful_command(session: Session) -> Command | None:
    """Returns the next command, or None where there is nothing to weigh and a plain go will do."""
    view = session.view
    foes = [monster for monster in view.monsters if not monster.is_at_rest and monster.in_line]
    if not view.fight or view.fight.round > MOST_ROUNDS or not foes:
        return None
    appraisal = Appraisal(session)
    hero = _next_hero(appraisal)
    thinker = _Thinker(appraisal, hero, foes)
    best = max(thinker.choices(), key=lambda choice: choice.worth, default=None)
    if best and best.worth > 0:
        return best.command
    if not hero.has_action:
        return EndTurn(hero.who.id)
    if pressing := offers.pressing(session, hero.who.id):
        return pressing[0].command
    return thinker.stand_still()


def _next_hero(appraisal: Appraisal) -> HeroView:
    """The threatened go last, since the others may yet remove the threat. One who has begun goes on."""

    def lateness(hero: HeroView) -> tuple[bool, bool, float, bool]:
        may_step_back = not hero.has_action and not hero.one_thing_only
        has_not_begun = hero.has_action and not hero.has_moved
        danger = appraisal.cost_to(hero, appraisal.outlook.risk(hero.who.id))
        has_no_target = not hero.targets
        return may_step_back, has_not_begun, danger, has_no_target

    return min((hero for hero in appraisal.view.heroes if not hero.done), key=lateness)


class _Thinker:
    """Lists what one hero might do next, each with what it is worth."""

    def __init__(self, appraisal: Appraisal, hero: HeroView, foes: list[MonsterView]) -> None:
        self._appraisal = appraisal
        self._session = appraisal.session
        self._view = appraisal.view
        self._hero = hero
        self._me = hero.who.id
        self._foes = foes
        self._routes = Routes(self._view, hero)
        self._tiles = [at for at in self._routes.distances.between(1, hero.steps) if at not in self._routes.allies]
        self._is_shunning = False

    def choices(self) -> Iterator[Choice]:
        yield from self._blows()
        if self._hero.has_action:
            yield from self._gear_moves()
            for offer in offers.foiling(self._session, self._me):
                yield Choice(self._appraisal.worth_of_foiling(offer.command.subject), offer.command)
        if self._hero.steps and not (self._hero.one_thing_only and self._hero.has_moved):
            yield from self._walks()

    def stand_still(self) -> Command | None:
        """A hero who has no better place holds their ground. With no foe near, a plain go looks for one."""
        if not self._is_shunning:
            return None
        return Defend(self._me) if self._view.rules.combat.has_stance else EndTurn(self._me)

    def _blows(self) -> Iterator[Choice]:
        hero = self._hero
        can_defend = self._view.rules.combat.has_stance and hero.has_action
        stance = self._appraisal.worth_of_defending(hero) if can_defend else 0.0
        targets = [foe for foe in self._view.monsters if foe.who.id in hero.targets and not foe.is_at_rest]
        for foe in targets:
            worth = self._appraisal.worth_of_blow(hero, foe, hero.who.at, hero.usable)
            yield Choice(worth, Attack(self._me, foe.who.id, keep_moving=True))
            if stance:
                worth = self._appraisal.worth_of_blow(hero, foe, hero.who.at, hero.usable, defending=True)
                yield Choice(worth + stance, Defend(self._me, foe.who.id))
        if stance and not targets:
            yield Choice(stance, Defend(self._me))

    def _gear_moves(self) -> Iterator[Choice]:
        for offer in moves.moves_of(self._session, self._me):
            if offer.spends or offer.refusal:
                continue
            plans = moves.plans_for(self._session, self._me, offer.key).values()
            # Many aims of one move come to the same thing, and each is dear to weigh.
            distinct: dict[object, MovePlan] = {}
            for way in chain.from_iterable(plan.ways for plan in plans):
                distinct.setdefault(self._gist(way), way)
            for plan in distinct.values():
                worth = self._appraisal.worth_of_move(plan)
                yield Choice(worth - SLIGHT * self._hero.who.max_health, plan.command)

    def _gist(self, plan: MovePlan) -> object:
        """Returns what tells one aim of a move from another that is worth weighing too."""
        is_unsafe = plan.displacements.get(self._me, self._hero.who.at) in self._view.unsafe
        return plan.targets, plan.falls, plan.springs, plan.conditions, len(plan.harms), is_unsafe

    def _walks(self) -> Iterator[Choice]:
        hero = self._hero
        can_strike_after = hero.has_action and not hero.one_thing_only
        prospect_here = self._prospect(hero.who.at)
        for at in dict.fromkeys([*self._places_to_strike_from(), *self._refuges()]):
            route = self._routes.to(at)
            safety = self._appraisal.cost - self._appraisal.cost_of(self._session.outlook_after({self._me: at}))
            if not can_strike_after:
                worth = safety + NEXT_ROUND * (self._prospect(at) - prospect_here)
            elif hero.steps - len(route) >= 2:
                worth = self._prospect(at) + CAN_STEP_BACK * safety
            else:
                worth = self._prospect(at) + safety
            self._is_shunning = self._is_shunning or safety < 0
            yield Choice(worth - SLIGHT * hero.who.max_health, Walk(self._me, tuple(route)))

    def _arms_at(self, at: Point) -> Arms:
        is_pressed = any(foe.who.at.distance(at) <= 1 for foe in self._view.monsters)
        if at == self._hero.who.at:
            return self._hero.usable
        return FISTS if self._hero.wielded.missile and is_pressed else self._hero.wielded

    def _worth_from(self, at: Point, foe: MonsterView) -> float:
        arms = self._arms_at(at)
        if not reaches(self._view.chart.clear, arms.reach, at, foe.who.at):
            return 0.0
        return self._appraisal.worth_of_blow(self._hero, foe, at, arms)

    def _prospect(self, at: Point) -> float:
        """Returns the worth of the best blow from a tile."""
        return max(self._worth_from(at, foe) for foe in self._foes)

    def _places_to_strike_from(self) -> Iterator[Point]:
        """Yields a good tile from which to strike each of the foes that are most worth killing."""
        if not self._hero.has_action:
            return
        reach = self._hero.wielded.reach
        by_worth = sorted(self._foes, key=lambda foe: self._appraisal.worth_of_killing(foe.who.id) / foe.who.health)
        for foe in by_worth[-FOES_TRIED:]:
            in_range = [at for at in self._tiles if at.distance(foe.who.at) <= reach]
            in_range.sort(key=lambda at: (self._danger(at), self._routes.distances[at]))
            worths = {at: self._worth_from(at, foe) for at in in_range[: 2 * reach + 2]}
            if any(worths.values()):
                yield max(worths, key=lambda at: (not self._danger(at), worths[at]))

    def _refuges(self) -> list[Point]:
        """Lists tiles that look safer: the nearest that is still in reach of a foe, and others farther out."""
        cost = self._appraisal.cost_to(self._hero, self._appraisal.outlook.risk(self._me))
        is_caught_up = any(
            self._me in shown.intent.targets for shown in self._appraisal.outlook.intents if shown.wind_up
        )
        if not (cost or is_caught_up):
            return []

        def nearest_foe(at: Point) -> int:
            return min(at.distance(foe.who.at) for foe in self._foes)

        def crowding(at: Point) -> int:
            return sum(at.distance(ally) <= 1 for ally in self._routes.allies)

        danger = {at: self._danger(at) for at in self._tiles}
        least = min(danger.values(), default=0)
        safest = sorted((at for at in self._tiles if danger[at] == least), key=self._routes.distances.__getitem__)
        if not safest:
            return []
        return [
            min(safest, key=lambda at: (abs(nearest_foe(at) - self._hero.wielded.reach), crowding(at))),
            min(safest, key=lambda at: (nearest_foe(at) <= 1, crowding(at))),
            max(safest, key=nearest_foe),
        ]

    def _danger(self, at: Point) -> int:
        """Counts, roughly and quickly, the wind-ups that would land on the hero there."""
        count = int(at in self._view.unsafe)
        for shown in self._appraisal.outlook.intents:
            kind = shown.wind_up
            if not kind or kind.marks_ground:
                continue
            if shown.follows == self._me:
                count += shown.reaches(self._view.chart.clear, at)
            elif at in shown.intent.tiles:
                count += 1
        return count
