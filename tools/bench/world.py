"""Times the lit, scrolling map at 1920x1080, as the party crosses an explored floor among 50 creatures."""

from collections.abc import Callable
from functools import partial
from itertools import count, pairwise
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Vector2

from game.content.library import Library
from game.engine.core.creatures import party
from game.engine.core.world import World
from game.model.commands import Walk
from game.model.components import Hidden, Monster, Position, Seen
from game.model.geometry import Point, grown, points
from game.model.terrain import open_ground
from game.session.queries.routes import Routes
from game.session.session import Session
from game.session.view.snapshots import View
from game.ui.kit.window import Window, open_window
from game.ui.world.actors import Actor
from game.ui.world.camera import Camera
from game.ui.world.renderer import WorldRenderer
from game.ui.world.stage import Stage
from tools.bench.fight import fight_of
from tools.bench.harness import WINDOW_SIZE
from tools.bench.pyscroll_peer import PyscrollPeer, TunedPeer
from tools.bench.timing import Timing, Work, race

SEED = 1
ZOOM = 4
CREATURES = 50
FRAMES_PER_STEP = 5
ROUNDS = 5


class Moment(NamedTuple):
    """Holds what one frame shows."""

    view: View
    centre: Vector2
    crowd: list[Actor]


Draw = Callable[[View, Vector2, list[Actor]], None]


def _clear_and_reveal(world: World) -> None:
    """Removes the monsters, and makes the floor known, with all that is not hidden on it."""
    for monster, _ in world.each(Monster):
        world.delete(monster)
    mapped = grown(open_ground(world.floor.terrain))
    world.floor.known[mapped] = world.floor.terrain[mapped]
    heroes = party(world)
    for thing, _ in world.each(Position):
        if thing not in heroes and not world.has(thing, Hidden):
            world.add(thing, Seen())


def _walk_to_the_stairs(library: Library) -> list[View]:
    """Returns the view after each step, until the party arrives or wanderers find it."""
    session = Session.begin(library.edition("pouches"), SEED)
    _clear_and_reveal(session.world)
    leader = session.view.leader.who
    off_the_entrance = leader.at.plus(Point(0, 1))
    session.submit(Walk(leader.id, (off_the_entrance,)))
    first = session.view
    stairs = next(thing.at for thing in first.things if thing.role == "stairs")
    views = [first]
    for at in Routes(first, first.leader).to(stairs):
        session.submit(Walk(leader.id, (at,)))
        if session.view.fight:
            break
        views.append(session.view)
    return views


def _crowd_round_the_leader(view: View) -> list[Actor]:
    leader = view.leader.who
    nearest_first = sorted(points(view.chart.passable), key=leader.at.distance_squared)
    crowd = []
    for number, at in enumerate(nearest_first[:CREATURES]):
        skeleton = replace(leader, id=-number, sprite="skeleton")
        crowd.append(Actor(skeleton, Vector2(at)))
    return crowd


def _moments(library: Library) -> list[Moment]:
    """Returns every frame of the walk. The camera moves in each."""
    moments = []
    for before, view in pairwise(_walk_to_the_stairs(library)):
        crowd = _crowd_round_the_leader(view)
        start = Vector2(before.leader.who.at)
        for frame in range(FRAMES_PER_STEP):
            centre = start.lerp(view.leader.who.at, frame / FRAMES_PER_STEP)
            moments.append(Moment(view, centre, crowd))
    return moments


class _Ours:
    """Draws with the game's own renderer."""

    def __init__(self, screen: pygame.Surface, first: View) -> None:
        self._screen = screen
        self._stage = Stage(first)
        self._renderer = WorldRenderer()
        self._camera = Camera()
        self._camera.area = screen.get_rect()
        self._camera.clear_area = screen.get_rect()
        self._camera.zoom = ZOOM

    def draw(self, view: View, centre: Vector2, crowd: list[Actor]) -> None:
        # The leader, who carries the torch, takes the place of the nearest of the crowd.
        leader = view.leader.who
        actors = {actor.who.id: actor for actor in crowd[1:]}
        actors[leader.id] = Actor(leader, centre)
        self._stage.actors = actors
        self._stage.map_view = view
        self._camera.centre = centre
        self._stage.advance(1 / 60)
        self._renderer.draw(self._screen, self._camera, self._stage)


def _drawing_all(moments: list[Moment], draw: Draw) -> Work:
    def draw_all() -> None:
        for view, centre, crowd in moments:
            draw(view, centre, crowd)

    return draw_all


def measure(library: Library) -> dict[str, Timing]:
    """Returns the times of a mean frame: of the map alone, and of a whole fight."""
    open_window(WINDOW_SIZE)
    screen = Window().surface
    moments = _moments(library)
    first = moments[0].view
    totals = race(
        partial(_drawing_all, moments, _Ours(screen, first).draw),
        partial(_drawing_all, moments, PyscrollPeer(screen, first, ZOOM, CREATURES).draw),
        partial(_drawing_all, moments, TunedPeer(screen, first, ZOOM, CREATURES).draw),
        partial(fight_of, library, len(moments), count(SEED)),
        rounds=ROUNDS,
    )
    ours, usual_peer, tuned_peer, fight = (total / len(moments) for total in totals)
    return {
        "world": Timing(ours, usual_peer),
        "world_tuned": Timing(ours, tuned_peer),
        "frame": Timing(fight, usual_peer),
    }
