"""Works out what a click on a tile would do, and how to say so."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import Literal

from game.model.commands import Attack, Command, Defend, EndTurn, GoHome, Operate, TakeStairs
from game.model.geometry import FEET_PER_TILE, Point, inside
from game.model.procedure import MINUTES_PER_TURN
from game.model.terrain import Tile
from game.model.words import percent
from game.session.automation import travel
from game.session.automation.travel import AutoAction
from game.session.queries import forecast, offers
from game.session.queries.offers import Cost, Offer
from game.session.queries.routes import Routes
from game.session.session import Session
from game.session.view.hits import Risk
from game.session.view.snapshots import MonsterView, ThingView, View
from game.ui.control import intent_words
from game.ui.control.foe_card import foe_card
from game.ui.control.tile_tips import describe_tile
from game.ui.hud.risks import brief_risk_tip, risk_line, risk_tip
from game.ui.kit import palette
from game.ui.kit.bindings import with_keys
from game.ui.kit.tooltips import TipLine, aside
from game.ui.world.foresight import Foresight

TOO_LATE = "move beside it, ready for the next round"
FALL_WORTH_ASKING = Fraction(1, 20)
"""The player is asked before a hero stays under a blow on marked ground with this chance of falling."""
SHARE_WORTH_ASKING = Fraction(1, 4)
"""The player is also asked if the hero can expect to lose this share of the health that is left."""


@dataclass
class ClickPlan:
    """Holds both the preview of a click and its deed, so that the two cannot differ."""

    about: list[TipLine] = field(default_factory=list)
    deed: str = ""
    """This says what the click does or, with no auto-action, why it does nothing."""
    auto_action: Callable[[], AutoAction] | None = None
    route: list[Point] = field(default_factory=list)
    affordable: int = 0
    """The hero can take this many of the route's steps now."""
    opens: Literal["pack", "jobs"] | None = None
    """This screen follows the auto-action."""
    peril: str = ""
    """This is the known harm in it, which the player is asked about."""

    @property
    def stop(self) -> Point | None:
        """Returns the tile that the click would take the hero to now, if it would move them."""
        return self.route[self.affordable - 1] if self.affordable else None

    def tip(self, press: str) -> list[TipLine]:
        """Describes the tile, and says what the key or button called `press` would do."""
        lines = self.about.copy()
        if self.auto_action:
            if self.peril:
                lines.append(TipLine(self.peril, palette.BAD))
            lines.append(TipLine(f"{press}: {self.deed}", palette.GOLD))
        elif self.deed:
            lines.append(aside(self.deed))
        return lines


class ClickPlanner:
    """Plans clicks for one hero, at one moment."""

    def __init__(self, session: Session, routes: Routes) -> None:
        self.session = session
        self.routes = routes
        self.view = routes.view
        self.hero = routes.hero
        self._hero_id = self.hero.who.id
        self._foresights: dict[Point | None, Foresight] = {}

    def foresight(self, stop: Point | None) -> Foresight:
        """Returns what the foes would do if the hero walked to a tile, or with None stayed. Each answer is kept."""
        if stop not in self._foresights:
            if stop and self.view.fight:
                moved = {self._hero_id: stop}
                self._foresights[stop] = Foresight(self.view, self.session.outlook_after(moved), moved)
            else:
                self._foresights[stop] = Foresight(self.view, self.session.outlook)
        return self._foresights[stop]

    def plan_at(self, at: Point) -> ClickPlan | None:
        """Returns the plan for a click on a tile, or None if the party knows nothing of it."""
        view = self.view
        if monster := view.monster_at(at):
            return self.against(monster)
        if not inside(view.chart.terrain.shape, at) or view.chart.terrain[at] == Tile.UNKNOWN:
            return None
        hero_there = view.hero_at(at)
        if hero_there is self.hero:
            plan = self._at_feet(view.things_at(at))
        elif hero_there and view.fight:
            plan = ClickPlan(deed="Has finished this round." if hero_there.done else "Click to act with this hero.")
        else:
            plan = self._towards(at, view.things_at(at))
        plan.about = describe_tile(self.session, view, at)
        if view.fight:
            plan.about += self._danger_at(at, plan.stop)
        return plan

    def _danger_at(self, at: Point, stop: Point | None) -> list[TipLine]:
        """Says what threatens a tile, and the hero who stands there or would walk towards it."""
        sight = self.foresight(stop)
        lines = intent_words.ground_lines(sight, at)
        if stop:
            lines += self._danger_of_walking(stop)
        elif hero := self.view.hero_at(at):
            lines += intent_words.cover_lines(sight, hero.who.id)
            lines += risk_tip(sight, hero.who.id)
        return lines

    def _danger_of_walking(self, stop: Point) -> list[TipLine]:
        sight = self.foresight(stop)
        return [
            *intent_words.cover_lines(sight, self._hero_id),
            *risk_tip(sight, self._hero_id),
            *intent_words.retreat_lines(self.session, sight, self._hero_id, stop),
        ]

    def against(self, monster: MonsterView, *, keep_moving: bool = False) -> ClickPlan:
        """Returns the plan for attacking a monster, after closing in if need be."""
        attack = Attack(self._hero_id, monster.who.id, keep_moving)
        route = self.routes.safely_into_reach(monster)
        if route == []:
            plan = self._attack_from_here(attack, keep_moving=keep_moving)
        else:
            plan = self._walk(route, self._approach_words(attack.target), attack)
        approach = []
        if self.view.fight and plan.stop:
            sight = self.foresight(plan.stop)
            approach = brief_risk_tip(sight, self._hero_id)
            approach += intent_words.retreat_lines(self.session, sight, self._hero_id, plan.stop)
        plan.about = foe_card(self.session, self.hero, monster, self._end_of(route), self.foresight(None), approach)
        return plan

    def ending_the_go(self) -> ClickPlan:
        """Returns the plan for ending the hero's go where they stand."""
        hero = self.hero
        peril = self._peril_at(hero.who.at) if hero.steps else ""
        return _once(EndTurn(self._hero_id), f"end {hero.who.name}’s go", peril)

    def defending(self, target: int | None) -> ClickPlan:
        """Returns the plan for taking the Defensive Stance where the hero stands, and striking a foe from it."""
        hero = self.hero
        plan = _once(Defend(self._hero_id, target), "defend")
        may_defend = self.view.rules.combat.has_stance and hero.has_action
        if may_defend and hero.steps and self._peril_at(hero.who.at):
            risk = forecast.risk_in_stance(self.session, self._hero_id)
            if self._is_much_at_stake(risk):
                odds = f"{percent(risk.hurt)} to be hurt, {percent(risk.fall)} to fall"
                plan.peril = f"{hero.who.name} would end on marked ground, even in the stance: {odds}."
        return plan

    def _attack_from_here(self, attack: Attack, *, keep_moving: bool) -> ClickPlan:
        hero = self.hero
        if attack.target not in hero.targets:
            advice = with_keys("{END_GO} ends the go.")
            return ClickPlan(deed=f"{hero.who.name} has no attack left this round. {advice}")
        plan = _once(attack, "attack")
        gives_up_steps = hero.steps and not keep_moving
        if gives_up_steps:
            plan.peril = self._peril_at(hero.who.at)
        return plan

    def _approach_words(self, target: int) -> str:
        hero = self.hero
        deed = "find a clear shot" if hero.wielded.missile else "close in"
        move_ends_the_go = self.view.fight and hero.one_thing_only and target not in hero.escapees
        foe = self.view.monster(target)
        meets_the_hero = foe and foe.is_at_rest and not foe.is_asleep and not self.view.fight
        if move_ends_the_go or meets_the_hero or target not in hero.may_strike:
            return deed
        return f"{deed} and attack"

    def _at_feet(self, things: list[ThingView]) -> ClickPlan:
        if self.view.fight:
            return self.ending_the_go()
        roles = {thing.role for thing in things}
        if "stairs" in roles:
            deed = "leave the dungeon" if self.view.last_floor else f"go down for good ({MINUTES_PER_TURN} minutes)"
            return _once(TakeStairs(), deed)
        if "entrance" in roles and "item" not in roles:
            return _once(GoHome(), "go back to town for the night", peril="A trip to town costs a night at the inn.")
        deed = "pick up" if "item" in roles else "open the packs"
        return ClickPlan(deed=deed, auto_action=travel.once, opens="pack")

    def _towards(self, at: Point, things: list[ThingView]) -> ClickPlan:
        view = self.view
        if needs_work(view, at):
            return self._work_in_a_fight(at) if view.fight else self._see_jobs(at)
        if chest := shut_chest_among(things):
            return self._open_chest(chest)
        if not view.chart.passable[at]:
            return ClickPlan()
        if any(thing.role in ("item", "coins") for thing in things):
            deed = "move here, and pick up" if view.fight else "pick up"
        else:
            deed = "move here" if view.fight else "walk here"
        plan = self._walk(self.routes.to(at) or None, deed)
        must_be_taken_by_hand = any(thing.role == "item" and not thing.wanted for thing in things)
        if must_be_taken_by_hand and not view.fight:
            plan.opens = "pack"
        return plan

    def _open_chest(self, chest: ThingView) -> ClickPlan:
        if self.view.fight and chest.heavy:
            return ClickPlan(deed=f"There is no time to {chest.verb} the {chest.name} until the fight is over.")
        turns = 1 if chest.heavy else 0
        return self._walk(self.routes.safely_beside(chest.at), chest.verb, Operate(self._hero_id, chest.id), turns)

    def _see_jobs(self, at: Point) -> ClickPlan:
        plan = self._walk(self.routes.beside(at), "see what can be done")
        plan.opens = "jobs"
        return plan

    def _work_in_a_fight(self, at: Point) -> ClickPlan:
        """A move costs a hero's go, so nobody is sent to a job that would then be refused."""
        route = self.routes.safely_beside(at)
        jobs = offers.at_tile(self.session, self._hero_id, at)
        possible = [job for job in jobs if not job.lacks]
        if not possible:
            may_step_on_it = route == [] and offers.peril(self.session, self._hero_id, at)
            if may_step_on_it:
                return self._see_jobs(at)
            reasons = " ".join(f"{job.plan.label}: {job.lacks}" for job in jobs)
            return ClickPlan(deed=reasons or "Nothing can be done about it during a fight.")
        if sure := next(filter(is_free_and_safe, possible), None):
            label = sure.plan.label
            return self._walk(route, label[0].lower() + label[1:], sure.command)
        needs_an_action = all(job.plan.cost is Cost.ACTION for job in possible)
        if route and not self._can_go_on_after(route, needs_an_action=needs_an_action):
            return self._walk(route, TOO_LATE)
        return self._see_jobs(at)

    def _can_go_on_after(self, route: list[Point], *, needs_an_action: bool) -> bool:
        """A deed that takes no action still needs a go that is not over."""
        keeps_the_action = self.hero.has_action and not self.hero.one_thing_only
        keeps_a_step = len(route) < self.hero.steps
        return keeps_the_action or (keeps_a_step and not needs_an_action)

    def _walk(self, route: list[Point] | None, deed: str, then: Command | None = None, turns: int = 0) -> ClickPlan:
        """Plans a walk, and a command at its end that takes so many turns of the clock."""
        if route is None:
            return ClickPlan(deed="No known way leads there.")
        if self.view.fight:
            return self._move_in_a_fight(route, deed, then)
        minutes = (self.routes.turns_for(route) + turns) * MINUTES_PER_TURN
        if minutes:
            deed += f" ({minutes} minutes)"
        elif route:
            deed += " (no time)"
        follow = partial(travel.follow, self.session, self._hero_id, route, then, for_player=True)
        return ClickPlan(deed=deed, auto_action=follow, route=route, affordable=len(route))

    def _move_in_a_fight(self, route: list[Point], deed: str, then: Command | None) -> ClickPlan:
        part = self.routes.affordable(route)
        if route and not part:
            return ClickPlan(deed=self._too_far_words(route), route=route)
        if isinstance(then, Attack):
            if part != route or not self._reaches_from(part, then.target):
                deed = "move as far as possible"
        elif part != route:
            deed = "move as far as possible"
            then = None
        elif part and then and not self._can_go_on_after(part, needs_an_action=False):
            deed = TOO_LATE
            then = None
        if part:
            deed += f" ({self._cost_words(part)})"
        move = partial(travel.move, self.session, self._hero_id, part, then)
        peril = self._peril_at(self._end_of(part))
        return ClickPlan(deed=deed, auto_action=move, route=route, affordable=len(part), peril=peril)

    def _too_far_words(self, route: list[Point]) -> str:
        advice = "{END_GO} ends the go."
        if self.view.rules.combat.has_stance and self.hero.has_action:
            advice = "{DEFEND} defends; " + advice
        name = self.hero.who.name
        in_front = self.view.hero_at(route[-1])
        if in_front and not in_front.done and in_front.steps and len(route) <= self.hero.steps:
            friend = in_front.who.name
            return f"{friend} is in the way. Walk {friend} back through the others first, and {name} can step up."
        return f"{name} cannot get there this round. {with_keys(advice)}"

    def _cost_words(self, steps: list[Point]) -> str:
        feet = f"{len(steps) * FEET_PER_TILE} ft"
        if self.hero.one_thing_only and self.hero.has_action:
            return f"{feet}, the whole action"
        return feet

    def _end_of(self, route: list[Point] | None) -> Point:
        return route[-1] if route else self.hero.who.at

    def _peril_at(self, end: Point) -> str:
        """Warns of a blow that lands on marked ground in this round, if the hero has much to lose by it."""
        if end not in self.view.marked:
            return ""
        sight = self.foresight(None if end == self.hero.who.at else end)
        outlook = sight.outlook
        marking = [
            shown for shown in outlook.big_attacks_on(self._hero_id) if shown.wind_up and shown.wind_up.marks_ground
        ]
        can_wound = any(hit.odds and hit.target == self._hero_id for shown in marking for hit in shown.hits)
        if can_wound and self._is_much_at_stake(outlook.risk(self._hero_id)):
            return f"{self.hero.who.name} would end on marked ground: {risk_line(sight, self._hero_id).text}."
        return ""

    def _is_much_at_stake(self, risk: Risk) -> bool:
        return risk.fall >= FALL_WORTH_ASKING or risk.mean_loss >= SHARE_WORTH_ASKING * self.hero.who.health

    def _reaches_from(self, route: list[Point], target: int) -> bool:
        foe = self.view.monster(target)
        return foe is not None and self.routes.can_strike_at(foe.who.at, self._end_of(route))


def _once(command: Command, deed: str, peril: str = "") -> ClickPlan:
    """Plans one command, with no walk."""
    return ClickPlan(deed=deed, auto_action=partial(travel.once, command), peril=peril)


def shut_chest_among(things: list[ThingView]) -> ThingView | None:
    """Returns the first of the things that is a chest, or the like, and has yet to be opened."""
    return next((thing for thing in things if thing.role == "chest" and not thing.open), None)


def needs_work(view: View, at: Point) -> bool:
    """Says whether a click or a bump there should offer jobs."""
    if any(thing.needs_work and thing.blocks for thing in view.things_at(at)):
        return True
    if not inside(view.chart.terrain.shape, at):
        return False
    is_a_gap = Tile(view.chart.terrain[at]) in (Tile.DEEP_WATER, Tile.CHASM, Tile.LAVA)
    return is_a_gap and not view.chart.passable[at]


def is_free_and_safe(offer: Offer) -> bool:
    """Says whether a job is done at a click or a bump, since there is nothing to ask."""
    plan = offer.plan
    is_free = plan.job == "use" and plan.cost is Cost.FREE and not offer.lacks
    is_safe = offer.chance is None and not plan.risky
    return is_free and is_safe
