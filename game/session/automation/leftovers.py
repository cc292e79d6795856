"""Says why auto-explore can go no further, and what it has left behind."""

from collections import defaultdict
from functools import cached_property

import numpy as np

from game.dungeon.paths import FAR, Distances
from game.engine.exploration.things import is_sealed
from game.model.components import Discarded
from game.model.geometry import Mask, Point, grown
from game.model.terrain import Tile, firm_ground, open_ground
from game.model.words import capital, counted, indefinite, tally
from game.session.queries import offers
from game.session.queries.routes import Routes
from game.session.session import Session
from game.session.view.snapshots import ThingView, View

MOST_NAMES = 3
"""More kinds of thing than this are counted, so that the notice stays short."""
_GAPS = {Tile.CHASM: "a chasm", Tile.DEEP_WATER: "deep water", Tile.LAVA: "lava"}


class Obstacles:
    """Names what stands between the leader and a place that no route leads to."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._start = view.leader.who.at

    @cached_property
    def _kinds(self) -> list[dict[Point, str]]:
        """Gives the known obstacles by tile, a kind at a time. The easiest to get past come first."""
        view = self._view
        blocking = [thing for thing in view.things if thing.blocks]
        return [
            {monster.who.at: monster.who.name for monster in view.monsters},
            {thing.at: indefinite(thing.name) for thing in blocking if thing.role == "trap"},
            {thing.at: _door_name(thing) for thing in blocking if thing.role == "door"},
        ]

    @cached_property
    def _ways(self) -> list[Distances]:
        """Measures the map with ever more kinds of obstacle taken away, and at last with the gaps filled."""
        chart = self._view.chart
        passable = chart.passable.copy()
        ways = []
        for kind in self._kinds:
            for at in kind:
                passable[at] = True
            ways.append(Distances(chart.terrain, passable, [self._start]))
        gaps = open_ground(chart.terrain) & ~firm_ground(chart.terrain)
        return [*ways, Distances(chart.terrain, passable | gaps, [self._start])]

    def before(self, goals: Mask) -> str:
        """Names the first obstacle on the easiest way to any of these tiles. It is empty when no way is known."""
        for way in self._ways:
            if goal := way.nearest(goals):
                return self._first_on(way.route_to(goal, self._start))
        return ""

    def _first_on(self, route: list[Point]) -> str:
        for at in route:
            if name := self._name_at(at):
                return name
        return ""

    def _name_at(self, at: Point) -> str:
        for kind in self._kinds:
            if at in kind:
                return kind[at]
        chart = self._view.chart
        return "" if chart.passable[at] else _GAPS[Tile(chart.terrain[at])]


def _door_name(door: ThingView) -> str:
    is_portcullis = not door.opaque
    return indefinite(door.name if is_portcullis else f"{door.state} {door.name}")


def why_done(session: Session) -> str:
    """Returns the notice for a party that has nowhere left to explore."""
    view = session.view
    routes = Routes(view, view.leader)
    obstacles = Obstacles(view)
    stairs = [thing for thing in view.things if thing.role in ("entrance", "stairs")]
    if all(routes.distances[thing.at] == FAR for thing in stairs):
        return _why_cut_off(session, obstacles.before(_tiles_of(view, stairs)))
    loot = _loot_left(session, routes, obstacles)
    sentences = [_what_is_unexplored(view, obstacles, loot_is_left=bool(loot))]
    onward = [thing for thing in stairs if thing.role == "stairs"]
    if any(routes.distances[thing.at] < FAR for thing in onward):
        sentences.append("The stairs are sealed." if is_sealed(session.world) else "The stairs await.")
    elif barring := obstacles.before(_tiles_of(view, onward)):
        sentences.append(f"The stairs lie past {barring}.")
    if loot:
        sentences.append(f"Left: {loot}.")
    if untried := [thing.name for thing in view.things if _is_untried(thing)]:
        sentences.append(f"Untried: {tally(untried)}.")
    return " ".join(sentences)


def _why_cut_off(session: Session, barring: str) -> str:
    if offers.way_back(session):
        return "The party is cut off. Skills has a way back."
    if barring:
        return f"{capital(barring)} bars the way back. Click it to see what can be done."
    return "No known way leads back. A search may find one."


def _what_is_unexplored(view: View, obstacles: Obstacles, *, loot_is_left: bool) -> str:
    edge = grown(~view.chart.explored) & firm_ground(view.chart.terrain)
    if barring := obstacles.before(edge):
        return f"Unexplored ground lies past {barring}."
    if loot_is_left or (edge & view.chart.passable).any():
        return "Nowhere else to walk, unless a search finds more."
    return "All explored, unless a search finds more."


def _is_untried(thing: ThingView) -> bool:
    if thing.role == "chest":
        return not (thing.open or thing.wanted)
    return thing.role == "door" and thing.needs_work


def _loot_left(session: Session, routes: Routes, obstacles: Obstacles) -> str:
    by_reason: defaultdict[str, list[str]] = defaultdict(list)
    for thing in session.view.things:
        if thing.wanted or thing.role == "item":
            by_reason[_why_left(session, thing, routes, obstacles)].append(thing.name)
    return "; ".join(f"{_listed(names)} ({reason})" for reason, names in by_reason.items())


def _why_left(session: Session, loot: ThingView, routes: Routes, obstacles: Obstacles) -> str:
    view = session.view
    if discarded := session.world.find(loot.id, Discarded):
        return "dropped" if discarded.on_purpose else "there was no room"
    if loot.at == routes.start:
        return "underfoot"
    for trap in view.things_at(loot.at):
        if trap.role == "trap" and trap.blocks:
            return f"on {indefinite(trap.name)}"
    goals = _tiles_of(view, [loot])
    barring = obstacles.before(grown(goals) if loot.role == "chest" else goals)
    return f"past {barring}" if barring else "no known way"


def _listed(names: list[str]) -> str:
    return tally(names) if len(set(names)) <= MOST_NAMES else counted(len(names), "thing")


def _tiles_of(view: View, things: list[ThingView]) -> Mask:
    tiles = np.zeros_like(view.chart.passable)
    for thing in things:
        tiles[thing.at] = True
    return tiles
