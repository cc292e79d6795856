"""Explores a floor for the player, loot first. It knows only what the view holds."""

from typing import NamedTuple

from game.model import events as e
from game.model.commands import Command, Lead, Operate, Walk
from game.model.geometry import Mask, Point, grown
from game.model.items import is_magical
from game.model.words import joined
from game.session.automation.cautions import cautions_of
from game.session.automation.leftovers import why_done
from game.session.automation.sightings import without_idle_sightings
from game.session.automation.standoff import field_of_fire, shooters_out_of_reach
from game.session.automation.thresholds import warning_before
from game.session.automation.travel import AutoAction, Halt, news_at_threshold, news_in
from game.session.queries import offers
from game.session.queries.routes import Routes
from game.session.session import Session
from game.session.view.snapshots import HeroView, ThingView, View


class ExploreGoal(NamedTuple):
    """Holds the next place that exploring heads for."""

    route: list[Point]
    then: Command | None = None
    """This command is given on arrival."""
    edge: Point | None = None
    """If the aim is to see what lies around this tile, the walk ends as soon as that is known."""

    def is_met(self, view: View) -> bool:
        """Says whether the rest of the walk has become needless."""
        if self.edge is None:
            return False
        x, y = self.edge
        return bool(view.chart.explored[x - 1 : x + 2, y - 1 : y + 2].all())


def explore(session: Session) -> AutoAction:
    """Explores for the player. It stops once before each known danger, and a further press goes on."""
    cautions = cautions_of(session)
    if refusal := offers.refusal(session):  # It stopped as they came, so this press turns them down.
        yield refusal.command
        if session.view.fight:
            return Halt()
    while not session.view.fight:
        view = session.view
        shooters = shooters_out_of_reach(session)
        under_fire = field_of_fire(view, shooters) if shooters else None
        goal = next_goal(view, view.leader, avoid=under_fire)
        if shooters and not goal:
            goal = next_goal(view, view.leader)
            if goal and not cautions.warned_of_fire:
                cautions.warned_of_fire = True
                names = joined(sorted({shooter.who.name for shooter in shooters}))
                return Halt(f"Stopped: the rest is in sight of where you saw {names}. Explore again to risk it.")
        if not goal:
            return Halt(why_done(session))
        if halt := (yield from _spare_the_leader(session)):
            return halt
        if halt := (yield from _visit(session, goal, is_wary=True)):
            return halt
    return Halt("There is a fight to finish first.")


def explore_unwarned(session: Session, avoid: Mask | None = None) -> AutoAction:
    """Explores for a bot, which weighs dangers for itself."""
    if refusal := offers.refusal(session):
        yield refusal.command
    while not session.view.fight:
        goal = next_goal(session.view, session.view.leader, avoid)
        if not goal:
            break
        if halt := (yield from _visit(session, goal)):
            return halt
    return None


def next_goal(view: View, leader: HeroView, avoid: Mask | None = None) -> ExploreGoal | None:
    """Chooses where to go: loot and chests come first, and then unexplored ground."""
    routes = Routes(view, leader, avoid)
    return _next_loot(routes) or next_edge(routes)


def _next_loot(routes: Routes) -> ExploreGoal | None:
    def steps_to(thing: ThingView) -> int:
        """Counts the true steps, or two goals could take turns at being the nearest."""
        return routes.steps_beside(thing.at) if thing.role == "chest" else routes.distances[thing.at]

    wanted = [thing for thing in routes.view.things if thing.wanted]
    for thing in sorted(wanted, key=steps_to):
        if thing.role == "chest":
            way = routes.beside(thing.at)
            if way is not None:
                return ExploreGoal(way, then=Operate(routes.hero.who.id, thing.id))
        elif route := routes.to(thing.at):
            return ExploreGoal(route)
    return None


def next_edge(routes: Routes) -> ExploreGoal | None:
    """Heads for the rest of this room first, and then for the nearest edge of the known map."""
    view = routes.view
    chart = view.chart
    edge = grown(~chart.explored) & chart.passable
    goal = None
    if view.room in view.rooms:
        goal = routes.distances.nearest(edge & (chart.room_map == view.room))
    # A part of the room that is reached only from outside must wait, or the party could shuttle to and fro.
    if not goal or any(chart.room_map[at] != view.room for at in routes.to(goal)):
        goal = routes.distances.nearest(edge)
    if not goal:
        return None
    return ExploreGoal(routes.to(goal), edge=goal)


def _is_badly_hurt(hero: HeroView) -> bool:
    """Says whether a hero is down to a third of their health, or to the last point of it."""
    health = hero.who.health
    max_health = hero.who.max_health
    return health < max_health and (health == 1 or 3 * health <= max_health)


def _spare_the_leader(session: Session) -> AutoAction:
    """Puts a fitter hero in front of a badly hurt leader, or warns that there is none. It does so once a wound."""
    view = session.view
    leader = view.leader.who
    warned = cautions_of(session).warned_of_wounds
    warned.intersection_update((hero.who.id, hero.who.health) for hero in view.heroes)
    if not _is_badly_hurt(view.leader) or (leader.id, leader.health) in warned:
        return None
    fitter = [hero for hero in view.heroes if hero.who.health > leader.health and not _is_badly_hurt(hero)]
    if not fitter:
        warned.add((leader.id, leader.health))
        return Halt(f"Stopped: {leader.name} is badly hurt. Explore again to go on anyway.")
    # An archer cannot shoot a foe that they walk into.
    relief = max(fitter, key=lambda hero: (not hero.wielded.missile, hero.who.health)).who
    yield Lead(relief.id)
    warned.add((leader.id, leader.health))
    return Halt(f"Stopped: {leader.name} is badly hurt, so {relief.name} takes the lead.")


def _visit(session: Session, goal: ExploreGoal, *, is_wary: bool = False) -> AutoAction:
    leader = session.view.leader.who.id
    for at in goal.route:
        if is_wary and (warning := warning_before(session, at, from_memory=True)):
            return Halt(warning)
        before = session.view
        events = yield Walk(leader, (at,))
        if is_wary:
            events = without_idle_sightings(session, before, events, ahead=[])
        if news := news_in([event for event in events if not _shows_only_loot(session.view, event)]):
            return news_at_threshold(session, news)
        if goal.is_met(session.view):
            return None
    if not goal.then:
        return None
    before = session.view
    events = yield goal.then
    if news := news_in(events):
        return news
    return Halt() if _found_treasure(before, session.view, events) else None


def _shows_only_loot(view: View, event: e.Event) -> bool:
    """Exploring goes for loot by itself, so it stops only for things that leave the player a choice."""
    if not isinstance(event, e.ThingsSighted):
        return False
    return all(thing.wanted for thing in view.things if thing.id in event.things)


def _found_treasure(before: View, after: View, events: list[e.Event]) -> bool:
    """Says whether the party has just come by coins or magic. Herbs and timber are not worth a stop."""
    if any(isinstance(event, e.CoinsFound) for event in events):
        return True
    had = {item.id for hero in before.heroes for item in hero.items}
    found = [item for hero in after.heroes for item in hero.items if item.id not in had]
    return any(is_magical(item.kind) for item in found)
