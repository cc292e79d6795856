"""What a click on a tile would do, and how to say so."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from game.model.commands import Attack, Command, EndTurn, GoHome, Operate, TakeStairs
from game.model.geometry import FEET_PER_TILE, Point, inside
from game.model.procedure import MINUTES_PER_TURN
from game.model.terrain import Tile
from game.model.words import capital, tally
from game.session.automation import travel
from game.session.automation.travel import AutoAction
from game.session.queries import advice, offers
from game.session.queries.offers import Offer
from game.session.queries.routes import Routes
from game.session.session import Session
from game.session.view.snapshots import MonsterView, ThingView, View
from game.ui.control.foe_card import foe_card
from game.ui.hud.cards import hero_tip
from game.ui.kit import palette
from game.ui.kit.bindings import key_for, with_keys
from game.ui.kit.widgets import TipLine, aside, heading

GROUND_NAMES = {
    Tile.WALL: "Wall",
    Tile.CORRIDOR: "Passage",
    Tile.WATER: "Shallow water",
    Tile.DEEP_WATER: "Deep water",
    Tile.CHASM: "Chasm",
    Tile.LAVA: "Lava",
}
TOO_LATE = "move beside it, ready for the next round"


@dataclass
class ClickPlan:
    about: list[TipLine] = field(default_factory=list)
    deed: str = ""
    """What the click does or, with no errand, why it does nothing."""
    errand: Callable[[], AutoAction] | None = None
    route: list[Point] = field(default_factory=list)
    affordable: int = 0
    opens: Literal["pack", "jobs"] | None = None
    """The screen that follows the errand."""
    peril: str = ""
    """The known harm in it, which the player is asked about."""

    def tip(self, press: str) -> list[TipLine]:
        if self.errand:
            return [
                *self.about,
                *[TipLine(self.peril, palette.BAD)] * bool(self.peril),
                TipLine(f"{press}: {self.deed}", palette.GOLD),
            ]
        return self.about + [aside(self.deed)] * bool(self.deed)


class TileReader:
    """Reads tiles for one hero, at one moment."""

    def __init__(self, session: Session, routes: Routes) -> None:
        self.session, self.routes, self.view, self.hero = session, routes, routes.view, routes.hero
        self.me = self.hero.who.id

    def intent(self, at: Point) -> ClickPlan | None:
        view = self.view
        if monster := view.monster_at(at):
            return self.against(monster)
        if not inside(view.chart.terrain.shape, at) or view.chart.terrain[at] == Tile.UNKNOWN:
            return None
        things = view.things_at(at)
        other = view.hero_at(at)
        about = (hero_tip(view, other) if other else []) + self._describe(at, things, with_ground=not other)
        if other and other is not self.hero and view.fight:
            return ClickPlan(about, "Has finished this round." if other.done else "Click to act with this hero.")
        intent = self._at_feet(things) if other is self.hero else self._towards(at, things)
        intent.about = about
        return intent

    def _describe(self, at: Point, things: list[ThingView], *, with_ground: bool) -> list[TipLine]:
        lines = []
        loot = [thing for thing in things if thing.role in ("item", "coins")]
        if len({thing.name for thing in loot}) > 1 or (loot and not with_ground):
            lines += [heading("A pile" if with_ground else "Underfoot"), TipLine(capital(tally(t.name for t in loot)))]
        elif loot:
            lines.append(heading(capital(loot[0].name if len(loot) == 1 else tally(t.name for t in loot))))
            if loot[0].role == "item":
                lines.append(TipLine(advice.describe(self.view.rules, advice.kind_of(self.session, loot[0].id))))
        for thing in things:
            if thing not in loot and (thing.role != "flat" or thing.text):
                lines += [heading(self._title(thing)), *[TipLine(thing.text)] * bool(thing.text)]
        if with_ground and not lines:
            view = self.view
            room = int(view.chart.room_map[at])
            place = GROUND_NAMES.get(Tile(view.chart.terrain[at])) or capital(view.rooms.get(room, "a new room"))
            lines.append(TipLine(place + " (searched)" * (room in view.searched_rooms), face="bold"))
            lines += [aside(f"The room is {view.room_sizes[room]}.")] if room in view.room_sizes else []
        return lines

    def _title(self, thing: ThingView) -> str:
        if thing.role == "stairs":
            return "The way out" if self.view.last_floor else "Stairs down"
        return capital(thing.name) + f" ({thing.state})" * bool(thing.state)

    def _at_feet(self, things: list[ThingView]) -> ClickPlan:
        roles = {thing.role for thing in things}
        if self.view.fight:
            return ClickPlan(deed=f"end {self.hero.who.name}’s go", errand=partial(travel.once, EndTurn(self.me)))
        if "stairs" in roles:
            deed = "leave the dungeon" if self.view.last_floor else f"go down for good ({MINUTES_PER_TURN} minutes)"
            return ClickPlan(deed=deed, errand=partial(travel.once, TakeStairs()))
        if "entrance" in roles and "item" not in roles:
            return ClickPlan(
                deed="go back to town for the night",
                errand=partial(travel.once, GoHome()),
                peril="A trip to town costs a night at the inn.",
            )
        return ClickPlan(deed="pick up" if "item" in roles else "open the packs", errand=travel.once, opens="pack")

    def _towards(self, at: Point, things: list[ThingView]) -> ClickPlan:
        if needs_work(self.view, at):
            return self._work_in_a_fight(at) if self.view.fight else self._see_jobs(at)
        for thing in things:
            if thing.role == "chest" and not thing.open:
                if self.view.fight and thing.heavy:
                    return ClickPlan(deed=f"There is no time to {thing.verb} the {thing.name} until the fight is over.")
                return self._walk(self.routes.beside(at), thing.verb, Operate(self.me, thing.id), turns=thing.heavy)
        if not self.view.chart.passable[at]:
            return ClickPlan()
        roles = {thing.role for thing in things}
        deed = "pick up" if roles & {"item", "coins"} else "move here" if self.view.fight else "walk here"
        intent = self._walk(self.routes.to(at) or None, deed)
        intent.opens = (
            "pack" if not self.view.fight and any(t.role == "item" and not t.wanted for t in things) else None
        )
        return intent

    def _see_jobs(self, at: Point) -> ClickPlan:
        intent = self._walk(self.routes.beside(at), "see what can be done")
        intent.opens = "jobs"
        return intent

    def _work_in_a_fight(self, at: Point) -> ClickPlan:
        """A move costs a hero's go, so nobody is sent to a job that would then be refused."""
        route = self.routes.beside(at)
        jobs = offers.at_tile(self.session, self.me, at)
        possible = [job for job in jobs if not job.lacks]
        if not possible:
            may_step_on_it = route == [] and offers.peril(self.session, self.me, at)
            if may_step_on_it:
                return self._see_jobs(at)
            reasons = " ".join(f"{job.plan.label}: {job.lacks}" for job in jobs)
            return ClickPlan(deed=reasons or "Nothing can be done about it during a fight.")
        if sure := next(filter(is_free_and_safe, possible), None):
            label = sure.plan.label
            return self._walk(route, label[0].lower() + label[1:], sure.command)
        needs_an_action = all(job.plan.cost == "an action" for job in possible)
        if route and not self._can_go_on_after(route, needs_an_action=needs_an_action):
            return self._walk(route, TOO_LATE)
        return self._see_jobs(at)

    def _can_go_on_after(self, route: list[Point], *, needs_an_action: bool) -> bool:
        """A deed that takes no action still needs a go that is not over."""
        keeps_the_action = self.hero.has_action and not self.hero.one_thing_only
        keeps_a_step = len(route) < self.hero.steps
        return keeps_the_action or (keeps_a_step and not needs_an_action)

    def _walk(self, route: list[Point] | None, deed: str, then: Command | None = None, turns: int = 0) -> ClickPlan:
        if route is None:
            return ClickPlan(deed="No known way leads there.")
        if not self.view.fight:
            minutes = (self.routes.turns_for(route) + turns) * MINUTES_PER_TURN
            errand = partial(travel.follow, self.session, self.me, route, then)
            return ClickPlan(
                [],
                f"{deed} ({minutes} minutes)" if minutes else deed if not route else f"{deed} (no time)",
                errand,
                route,
                len(route),
            )
        part = self.routes.affordable(route)
        if route and not part:
            others = with_keys(
                "{D} defends; {Space}" if self.view.rules.combat.has_stance and self.hero.has_action else "{Space}"
            )
            return ClickPlan(
                deed=f"{self.hero.who.name} cannot get there this round. {others} ends the go.", route=route
            )
        if part != route or (isinstance(then, Attack) and not self._reaches_from(part, then.target)):
            deed, then = "move as far as possible", then if isinstance(then, Attack) else None
        elif part and then and not isinstance(then, Attack) and not self._can_go_on_after(part, needs_an_action=False):
            deed = TOO_LATE
            then = None
        if part:
            whole_action = self.hero.one_thing_only and self.hero.has_action
            deed += f" ({len(part) * FEET_PER_TILE} ft{', the whole action' * whole_action})"
        return ClickPlan(
            [],
            deed,
            partial(travel.move, self.session, self.me, part, then),
            route,
            len(part),
            peril=self._peril_at(part[-1] if part else self.hero.who.at),
        )

    def _peril_at(self, end: Point) -> str:
        return f"{self.hero.who.name} would be left on the marked ground." * (end in self.view.marked)

    def _reaches_from(self, route: list[Point], target: int) -> bool:
        foe, end = self.view.monster(target), route[-1] if route else self.hero.who.at
        return bool(foe and end.distance(foe.who.at) <= self.hero.wielded.reach)

    def against(self, monster: MonsterView, *, keep_moving: bool = False) -> ClickPlan:
        hero, target = self.hero, monster.who.id
        route, attack = self.routes.into_reach(monster), Attack(self.me, target, keep_moving)
        if route == [] and target not in hero.targets:
            intent = ClickPlan(deed=f"{hero.who.name} has no attack left this round. {key_for('Space')} ends the go.")
        elif route == []:
            intent = ClickPlan(
                deed="attack",
                errand=partial(travel.once, attack),
                peril="" if keep_moving or not hero.steps else self._peril_at(hero.who.at),
            )
        else:
            too_late = self.view.fight and hero.one_thing_only and target not in hero.escapees
            deed = "find a clear shot" if hero.wielded.missile else "close in"
            intent = self._walk(
                route, deed if too_late or target not in hero.may_strike else f"{deed} and attack", attack
            )
        origin = route[-1] if route else hero.who.at
        intent.about = foe_card(self.session, hero, monster, origin)
        return intent


def needs_work(view: View, at: Point) -> bool:
    """Whether a click or a bump there should offer jobs."""
    things = view.things_at(at)
    gap = (
        inside(view.chart.terrain.shape, at)
        and view.chart.terrain[at] >= Tile.DEEP_WATER
        and not view.chart.passable[at]
    )
    return any(thing.needs_work and thing.blocks for thing in things) or bool(gap)


def is_free_and_safe(offer: Offer) -> bool:
    """Such a job is done at a click or a bump, since there is nothing to ask."""
    plan = offer.plan
    return plan.job == "use" and plan.cost == "no time" and offer.chance is None and not (offer.lacks or plan.risky)
