"""The lit, scrolling world view at 1920x1080: the party crosses an explored floor among 50 creatures."""

import time
from collections.abc import Callable
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Vector2

from game.model.commands import Walk
from game.model.components import Hidden, Monster, Position, Seen
from game.model.geometry import grown, points
from game.model.terrain import open_ground
from game.session.routes import Routes
from game.session.session import Session
from game.session.view import View
from game.ui.app import open_window
from game.ui.world.actors import Actor
from game.ui.world.camera import Camera
from game.ui.world.renderer import WorldRenderer
from game.ui.world.stage import Stage
from tools.bench.pyscroll_peer import Peer

SIZE, ZOOM = (1920, 1080), 4
CREATURES = 50
FRAMES_PER_STEP = 5
ROUNDS = 7


class Moment(NamedTuple):
    view: View
    centre: Vector2
    crowd: list[Actor]


def _walk_across(seed: int) -> list[View]:
    session = Session.begin("pouches", seed)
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


def measure(seed: int = 1) -> tuple[float, float]:
    """Our milliseconds a frame, and the peer's: the median of several alternating runs."""
    open_window(SIZE)
    screen = pygame.display.get_surface()
    assert screen
    frames = moments(seed)
    peer = Peer(screen, frames[0].view, ZOOM, CREATURES)
    drawers: list[Callable[[Moment], None]] = [ours(screen, frames[0].view), lambda moment: peer.draw(*moment)]
    timings: tuple[list[float], list[float]] = [], []
    for _ in range(ROUNDS):
        for draw, times in zip(drawers, timings, strict=True):
            start = time.perf_counter()
            for moment in frames:
                draw(moment)
            times.append((time.perf_counter() - start) * 1000 / len(frames))
    return median(timings[0]), median(timings[1])
