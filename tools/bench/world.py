"""The lit, scrolling world view at 1920x1080: the party crosses an explored floor among 50 creatures."""

from collections.abc import Callable
from functools import partial
from itertools import count, pairwise
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Vector2

from game.content.shipped import LIBRARY
from game.model.commands import Walk
from game.model.components import Hidden, Monster, Position, Seen
from game.model.geometry import grown, points
from game.model.terrain import open_ground
from game.session.queries.routes import Routes
from game.session.session import Session
from game.session.view.snapshots import View
from game.ui.kit.window import open_window
from game.ui.world.actors import Actor
from game.ui.world.camera import Camera
from game.ui.world.renderer import WorldRenderer
from game.ui.world.stage import Stage
from tools.bench.fight import fight_of
from tools.bench.pyscroll_peer import Peer, TunedPeer
from tools.bench.timing import Timing, race

SIZE, ZOOM = (1920, 1080), 4
CREATURES = 50
FRAMES_PER_STEP = 5


class Moment(NamedTuple):
    view: View
    centre: Vector2
    crowd: list[Actor]


def _walk_across(seed: int) -> list[View]:
    session = Session.begin(LIBRARY.edition("pouches"), seed)
    world = session.world
    for monster, _ in world.each(Monster):
        world.delete(monster)
    mapped = grown(open_ground(world.floor.terrain))
    world.floor.known[mapped] = world.floor.terrain[mapped]
    for thing, _ in world.each(Position):
        if not world.has(thing, Hidden) and thing not in [hero.who.id for hero in session.view.heroes]:
            world.add(thing, Seen())
    session.submit(
        Walk(session.view.leader.who.id, (session.view.leader.who.at._replace(y=session.view.leader.who.at.y + 1),))
    )
    view = session.view
    views = [view]
    for at in Routes(view, view.leader).to(next(thing.at for thing in view.things if thing.role == "stairs")):
        session.submit(Walk(view.leader.who.id, (at,)))
        if session.view.fight:
            break
        views.append(session.view)
    return views


def moments(seed: int) -> list[Moment]:
    frames = []
    for before, view in pairwise(_walk_across(seed)):
        leader = view.leader.who
        tiles = sorted(points(view.chart.passable), key=leader.at.distance_squared)[:CREATURES]
        crowd = [Actor(replace(leader, id=-n, sprite="skeleton"), Vector2(at)) for n, at in enumerate(tiles)]
        for frame in range(FRAMES_PER_STEP):
            frames.append(Moment(view, Vector2(before.leader.who.at).lerp(leader.at, frame / FRAMES_PER_STEP), crowd))
    return frames


def ours(screen: pygame.Surface, first: View) -> Callable[[Moment], None]:
    stage, camera, renderer = Stage(first), Camera(), WorldRenderer()
    camera.area = camera.clear_area = screen.get_rect()
    camera.zoom = ZOOM

    def draw(moment: Moment) -> None:
        leader = moment.view.leader.who
        stage.map_view, camera.centre = moment.view, moment.centre
        stage.actors = {actor.who.id: actor for actor in moment.crowd[1:]} | {leader.id: Actor(leader, moment.centre)}
        stage.advance(1 / 60)
        renderer.draw(screen, camera, stage)

    return draw


def measure(seed: int = 1) -> dict[str, Timing]:
    """In milliseconds a frame."""
    open_window(SIZE)
    screen = pygame.display.get_surface()
    assert screen
    frames = moments(seed)
    usual, tuned = (kind(screen, frames[0].view, ZOOM, CREATURES) for kind in (Peer, TunedPeer))

    def every_frame(draw: Callable[[Moment], None]) -> Callable[[], Callable[[], object]]:
        return lambda: lambda: list(map(draw, frames))

    drawers: list[Callable[[Moment], None]] = [
        ours(screen, frames[0].view),
        lambda moment: usual.draw(*moment),
        lambda moment: tuned.draw(*moment),
    ]
    world, usual_ms, tuned_ms, frame = race(
        *map(every_frame, drawers), partial(fight_of, len(frames), count(seed)), times=len(frames), rounds=5
    )
    return {"world": Timing(world, usual_ms), "world_tuned": Timing(world, tuned_ms), "frame": Timing(frame, usual_ms)}
