"""Finds cover from foes that can hurt the party but cannot be reached, or the winch that would open a way to them."""

from collections.abc import Callable

import numpy as np

from game.dungeon.paths import FAR, Distances
from game.dungeon.sight import field_of_view
from game.dungeon.ways import WINCH
from game.engine.map.vision import SIGHT_RADIUS
from game.model.commands import Work
from game.model.geometry import Mask, Point, grown
from game.model.traits import Trait
from game.session.automation.cautions import noted_shooters
from game.session.queries import offers
from game.session.queries.routes import Routes, hopeful_distances, hopeful_sight
from game.session.session import Session
from game.session.view.snapshots import HeroView, MonsterView, ThingView, View

ROOM_TO_REGROUP = 2
"""The party gathers within this many tiles of its leader when a fight ends."""


def strikes_from_afar(monster: MonsterView) -> bool:
    """Says whether a monster can do harm without standing next to its victim."""
    return monster.wielded.reach > 1 or bool(monster.kind.spell)


def shooters_out_of_reach(session: Session) -> list[MonsterView]:
    """Lists the foes that the party has been held off by, and still knows no way to walk to."""
    noted = [sighting.monster for sighting in noted_shooters(session)]
    if not noted:
        return []
    routes = Routes(session.view, session.view.leader)
    return [monster for monster in noted if routes.steps_beside(monster.who.at) == FAR]


def field_of_fire(view: View, shooters: list[MonsterView]) -> Mask:
    """Marks the tiles on which a hero would keep a fight with these foes going."""
    return _in_view_of(view, shooters, _fighting_range)


def _fighting_range(monster: MonsterView) -> int:
    if monster.wielded.missile or monster.kind.spell:
        return SIGHT_RADIUS
    return monster.wielded.reach


def _striking_range(monster: MonsterView) -> int:
    return SIGHT_RADIUS if monster.kind.spell else monster.wielded.reach


def _in_view_of(view: View, shooters: list[MonsterView], range_of: Callable[[MonsterView], int]) -> Mask:
    """Marks the tiles that any of these foes can see, within the range that `range_of` gives it."""
    clear = hopeful_sight(view)
    exposed = np.zeros_like(clear)
    for shooter in shooters:
        at = shooter.who.at
        seen = field_of_view(clear, at, SIGHT_RADIUS)
        xs, ys = np.ogrid[seen.window]
        in_range = np.maximum(abs(xs - at.x), abs(ys - at.y)) <= range_of(shooter)
        exposed[seen.window] |= seen.mask & in_range
    return exposed


def way_to_cover(routes: Routes, shooters: list[MonsterView], near: Point | None = None) -> list[Point] | None:
    """Leads out of their sight or, failing that, out of their range. It is None when there is no such place.

    The place is the nearest to the hero, unless `near` is given.
    """
    view = routes.view
    distances = Distances(view.chart.terrain, view.chart.passable, [near]) if near else routes.distances
    for range_of in (_fighting_range, _striking_range):
        exposed = _in_view_of(view, shooters, range_of)
        safe = routes.distances.reached & ~exposed
        for at in (*routes.allies, *view.unsafe):
            safe[at] = False
        if goal := distances.nearest(safe):
            is_leader = routes.hero is view.leader and len(view.heroes) > 1
            if is_leader:
                goal = _deeper(view, goal, exposed, safe)
            return routes.to(goal)
    return None


def _deeper(view: View, cover: Point, exposed: Mask, safe: Mask) -> Point:
    """Finds a place farther into the same cover, so that the others are not exposed when they gather round it."""
    passable = view.chart.passable
    sheltered = Distances(view.chart.terrain, passable & ~exposed, [cover])
    too_near = exposed & passable
    for _ in range(ROOM_TO_REGROUP):
        too_near = grown(too_near) & passable
        cover = sheltered.nearest(safe & ~too_near) or cover
    return cover


def winches(view: View) -> list[ThingView]:
    """Lists the known winches that have yet to be turned, while a known portcullis is down."""
    if not _portcullises(view):
        return []
    return [thing for thing in view.things if thing.chest_kind == WINCH and not (thing.open or thing.fastened)]


def _portcullises(view: View) -> list[Point]:
    """Finds the lowered portcullises, which are the one kind of door that stops feet and not eyes."""
    return [thing.at for thing in view.things if thing.role == "door" and thing.blocks and not thing.opaque]


def winch_to_turn(session: Session, routes: Routes, shooters: list[MonsterView]) -> tuple[Point, Work] | None:
    """Finds the nearest winch that is safe to turn, if raising the portcullises would open a way to these foes."""
    view = routes.view
    within_walk = [winch.at for winch in winches(view) if routes.steps_beside(winch.at) < FAR]
    if not within_walk:
        return None
    # The whole party is measured from, so that the answer holds while one hero walks off to the winch.
    party = [hero.who.at for hero in view.heroes]
    now = hopeful_distances(view, party, within=FAR)
    once_raised = hopeful_distances(view, party, opened=_portcullises(view), within=FAR)
    if not any(once_raised[shooter.who.at] < now[shooter.who.at] for shooter in shooters):
        return None
    for at in sorted(within_walk, key=routes.steps_beside):
        for offer in offers.at_tile(session, routes.hero.who.id, at):
            if offer.plan.job == "use" and not (offer.lacks or offer.plan.risky):
                return at, offer.command
    return None


def winch_hand(view: View, winch: Point) -> HeroView:
    """Picks the nearest hero who is free to go. An archer is better left to shoot."""
    from_winch = Distances(view.chart.terrain, view.chart.passable, [winch])

    def unfitness(hero: HeroView) -> tuple[bool, bool, int]:
        return Trait.HELD in hero.traits, bool(hero.wielded.missile), from_winch[hero.who.at]

    return min(view.heroes, key=unfitness)
