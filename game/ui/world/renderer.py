"""Composes ground, things and creatures, lights them, and enlarges the result."""

import math
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple, TypeAlias

import pygame
from pygame import Vector2

from game.model.geometry import Point
from game.session.view.snapshots import ThingView, View
from game.ui.kit import sprites
from game.ui.kit.canvas import opaque_canvas
from game.ui.kit.enlarging import draw_enlarged
from game.ui.kit.settings import SettingsFile, may_move
from game.ui.kit.sprites import BEATS, FRAMES_PER_SECOND, TILE, sprite
from game.ui.world.actors import EFFECT_SECONDS, FLASH_SECONDS, Actor
from game.ui.world.camera import Camera
from game.ui.world.ground import WATERS, Ground, waters_within
from game.ui.world.lighting import Lighting
from game.ui.world.stage import Stage

Blit: TypeAlias = tuple[pygame.Surface, tuple[int, int]]

_DEPTHS = {"flat": 0, "wall": 0, "stairs": 1, "entrance": 1, "door": 1, "bridge": 1, "trap": 2.5, "item": 3, "coins": 3}
SET_ASIDE = (6, -7)
"""Loot is drawn this many pixels off the middle of its tile, where it would hide a trap, stairs or a chest."""


class Prop(NamedTuple):
    at: Point
    sprite: str
    casts_shadow: bool = False
    set_aside: bool = False


class WorldRenderer:
    def __init__(self) -> None:
        self._view: View | None = None
        self._canvas = opaque_canvas((0, 0))
        self._drawn_at = 0.0
        self._props: list[Prop] = []
        self._props_key: object = None
        self._posed: dict[int, list[Blit]] = {}

    def draw(self, surface: pygame.Surface, camera: Camera, stage: Stage) -> None:
        seconds = stage.now - self._drawn_at if self._view else 1
        self._drawn_at = stage.now
        self._take_in(stage.map_view)
        size = -(-camera.area.width // camera.zoom), -(-camera.area.height // camera.zoom)
        if self._canvas.size != size:
            self._canvas = opaque_canvas(size)
        canvas, origin = self._canvas, camera.origin
        self._ground.draw(canvas, origin)
        self._draw_things(stage, origin)
        self._lighting.apply(canvas, origin, (stage.torch_at.x, stage.torch_at.y), stage.now, seconds)
        self._draw_actors(stage, origin)
        self._draw_flying(stage, origin)
        draw_enlarged(surface, canvas, camera.area, camera.zoom)

    def _take_in(self, view: View) -> None:
        if view is self._view:
            return
        terrain = view.chart.terrain
        if not self._view or self._view.floor_key != view.floor_key:
            self._ground, self._lighting = Ground(view.theme, terrain.shape), Lighting()
        self._view, self._props_key = view, None
        self._ground.update(terrain, {thing.at for thing in view.things if thing.role == "wall"})
        self._lighting.update(view)

    def _draw_things(self, stage: Stage, origin: tuple[int, int]) -> None:
        left, top = origin
        shown = pygame.Rect(left // TILE, top // TILE, self._canvas.width // TILE + 2, self._canvas.height // TILE + 2)
        if (key := (tuple(shown), len(stage.withheld))) != self._props_key:
            self._props_key, self._props, self._posed = key, _props_within(stage, shown), {}
        beat = int(stage.now * FRAMES_PER_SECOND) * (not SettingsFile.in_force.steady_light)
        if beat not in self._posed:
            self._posed = {beat: list(_posed_props(self._props, beat))}
        self._canvas.fblits([(image, (x - left, y - top)) for image, (x, y) in self._posed[beat]])

    def _draw_actors(self, stage: Stage, origin: tuple[int, int]) -> None:
        (left, top), now, lively, shadow = origin, stage.now, may_move(), sprites.shadow()
        beat_time, blits = now * lively, list[Blit]()
        beat = int(beat_time * FRAMES_PER_SECOND)
        for actor in sorted(stage.actors.values(), key=attrgetter("at.y")):
            who, across, down = actor.who, actor.at.x, actor.at.y
            breathing = (beat_time * (0.7 if actor.asleep else 1.9) + who.id * 0.37) % 2 > 1
            own_beat = 0 if actor.asleep else (beat + who.id) % BEATS
            image = sprites.posed(
                (who.sprite, *actor.holding), own_beat, actor.mirrored, breathing, self._lighting.tint_at(across, down)
            )
            if actor.fallen or now < actor.flash_until:
                image = _altered(image, actor, now)
            x, y = int(across * TILE + 0.5) - left, int(down * TILE + 0.5) - top
            if not actor.fallen:
                if "in_pit" in who.conditions:
                    blits.append((image.subsurface((0, 0, TILE, 9)), (x, y + 3)))
                    continue
                blits.append((shadow, (x, y)))
            if lively and actor.offset:
                x, y = x + int(actor.offset.x * TILE), y + int(actor.offset.y * TILE)
            lift = round(5 + math.sin(beat_time * 3 + who.id)) if actor.aloft or "floating" in who.conditions else 2
            blits.append((image, (x, y - lift)))
        self._canvas.fblits(blits)

    def _draw_flying(self, stage: Stage, origin: tuple[int, int]) -> None:
        middle = Vector2(TILE / 2, TILE / 2) - origin
        for flash in stage.flashes:
            if (age := (stage.now - flash.born) / FLASH_SECONDS) >= 0:
                glow = [round(level * 0.45 * (1 - age)) for level in flash.ink]
                tile = pygame.Rect(flash.at * TILE - origin, (TILE, TILE)).clip(self._canvas.get_rect())
                self._canvas.fill(glow, tile, pygame.BLEND_RGB_ADD)
        for effect in stage.effects:
            if (age := (stage.now - effect.born) / EFFECT_SECONDS) >= 0:
                frames = sprites.frames(effect.sprite)
                self._canvas.blit(sprite(frames[int(age * len(frames))]), Vector2(effect.at) * TILE - origin)
        for missile in stage.missiles:
            image = pygame.transform.rotate(sprite(missile.sprite), missile.heading.angle_to((1, 0)))
            self._canvas.blit(image, image.get_rect(center=missile.at * TILE + middle))
        for spark in stage.sparks:
            age = stage.now - spark.born
            self._canvas.set_at((spark.at + spark.velocity * age + (0, 5 * age * age)) * TILE + middle, spark.ink)


def _posed_props(props: list[Prop], beat: int) -> Iterator[Blit]:
    """Placed in the map's pixels."""
    for (x, y), name, casts_shadow, set_aside in props:
        own_beat = beat // 3 if name in WATERS.values() else beat + x + 2 * y
        across, down = SET_ASIDE if set_aside else (0, 0)
        left = x * TILE + across
        top = y * TILE + down
        if casts_shadow:
            yield sprites.shadow(), (left, top + 1)
        yield sprites.posed((name,), own_beat % BEATS), (left, top)


def _altered(image: pygame.Surface, actor: Actor, now: float) -> pygame.Surface:
    image = image.copy()
    if now < actor.flash_until:
        image.fill((220, 220, 220), special_flags=pygame.BLEND_RGB_ADD)
    if actor.fallen:
        image = pygame.transform.rotate(image, min(1, actor.fallen * 2.5) * (-90 if actor.mirrored else 90))
        image.set_alpha(round(255 * min(1, 2 - 2 * actor.fallen)))
    return image


def _props_within(stage: Stage, shown: pygame.Rect) -> list[Prop]:
    """Water and things, back to front. Several pieces of loot on one tile are a pile."""
    props = [Prop(at, name) for at, name in waters_within(stage.map_view.chart.terrain, shown)]
    things = [t for t in stage.map_view.things if shown.collidepoint(t.at) and t.id not in stage.withheld]
    loot: dict[Point, str] = {}
    for thing in sorted(things, key=_depth):
        if thing.role in ("item", "coins"):
            loot[thing.at] = thing.sprite if loot.get(thing.at, thing.sprite) == thing.sprite else "pile"
        else:
            props.append(Prop(thing.at, thing.sprite, casts_shadow=thing.role in ("solid", "chest")))
    kept_in_view = {thing.at for thing in things if thing.role in ("trap", "stairs", "entrance", "chest")}
    return props + [Prop(at, name, casts_shadow=True, set_aside=at in kept_in_view) for at, name in loot.items()]


def _depth(thing: ThingView) -> float:
    return _DEPTHS.get(thing.role, 2)
