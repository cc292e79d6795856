"""Composes ground, things and creatures, lights them, and enlarges the result."""

import math
from collections.abc import Sequence
from operator import attrgetter

import pygame
from pygame import Vector2

from game.session.view.snapshots import View
from game.ui.kit import sprites
from game.ui.kit.canvas import opaque_canvas
from game.ui.kit.enlarging import draw_enlarged
from game.ui.kit.settings import SettingsFile, may_move
from game.ui.kit.sprites import BEATS, FRAMES_PER_SECOND, TILE, sprite
from game.ui.world.actors import EFFECT_SECONDS, FLASH_SECONDS, Actor
from game.ui.world.camera import Camera
from game.ui.world.ground import Ground
from game.ui.world.lighting import Lighting
from game.ui.world.props import Blit, PropSprite, posed_props, props_within
from game.ui.world.stage import Stage

BREATH_RATE_AWAKE = 1.9
BREATH_RATE_ASLEEP = 0.7
FLASH_STRENGTH = 0.45
SPARK_GRAVITY = 5

# These are in the art's pixels.
STANDING_LIFT = 2
FLOATING_LIFT = 5
SHOWN_ABOVE_A_PIT = 9
SUNK_IN_A_PIT = 3


class WorldRenderer:
    """Draws a stage through a camera, and keeps what it can from one frame to the next."""

    def __init__(self) -> None:
        self._view: View | None = None
        self._canvas = opaque_canvas((0, 0))
        self._drawn_at = 0.0
        self._props: list[PropSprite] = []
        self._props_key: object = None
        self._posed: list[Blit] = []
        self._posed_beat: int | None = None

    def draw(self, surface: pygame.Surface, camera: Camera, stage: Stage, underlay: Sequence[Blit] = ()) -> None:
        """Fills the camera's area of the surface. The underlay lies on the floor, and is not dimmed by the dark."""
        # A whole second lets the light of the first frame fade fully in.
        seconds = stage.now - self._drawn_at if self._view else 1
        self._drawn_at = stage.now
        self._take_in(stage.map_view)
        self._fit_canvas(camera)
        origin = camera.origin
        torch_at = stage.torch_at
        self._ground.draw(self._canvas, origin)
        self._draw_props(stage, origin)
        self._lighting.apply(self._canvas, origin, (torch_at.x, torch_at.y), stage.now, seconds)
        self._canvas.fblits([(image, (x - origin[0], y - origin[1])) for image, (x, y) in underlay])
        self._draw_actors(stage, origin)
        self._draw_flashes(stage, origin)
        self._draw_tile_animations(stage, origin)
        self._draw_flying(stage, origin)
        draw_enlarged(surface, self._canvas, camera.area, camera.zoom)

    def _fit_canvas(self, camera: Camera) -> None:
        size = math.ceil(camera.area.width / camera.zoom), math.ceil(camera.area.height / camera.zoom)
        if self._canvas.size != size:
            self._canvas = opaque_canvas(size)

    def _take_in(self, view: View) -> None:
        if view is self._view:
            return
        terrain = view.chart.terrain
        if not self._view or self._view.floor_key != view.floor_key:
            self._ground = Ground(view.theme, terrain.shape)
            self._lighting = Lighting()
        self._view = view
        self._props_key = None
        hung_walls = {thing.at for thing in view.things if thing.role == "wall"}
        self._ground.update(terrain, hung_walls)
        self._lighting.update(view)

    def _draw_props(self, stage: Stage, origin: tuple[int, int]) -> None:
        left, top = origin
        shown = pygame.Rect(left // TILE, top // TILE, self._canvas.width // TILE + 2, self._canvas.height // TILE + 2)
        key = tuple(shown), len(stage.withheld)
        if key != self._props_key:
            self._props_key = key
            self._props = props_within(stage, shown)
            self._posed_beat = None
        beat = 0 if SettingsFile.in_force.steady_light else int(stage.now * FRAMES_PER_SECOND)
        if beat != self._posed_beat:
            self._posed_beat = beat
            self._posed = list(posed_props(self._props, beat))
        self._canvas.fblits([(image, (x - left, y - top)) for image, (x, y) in self._posed])

    def _draw_actors(self, stage: Stage, origin: tuple[int, int]) -> None:
        left, top = origin
        lively = may_move()
        clock = stage.now if lively else 0
        shadow = sprites.shadow()
        blits: list[Blit] = []
        for actor in sorted(stage.actors.values(), key=attrgetter("at.y")):
            image = self._figure(actor, clock)
            if stage.now < actor.flash_until:
                image = _whitened(image)
            x = int(actor.at.x * TILE + 0.5) - left
            y = int(actor.at.y * TILE + 0.5) - top
            if actor.fallen:
                image = _toppled(image, actor)
            elif "in_pit" in actor.who.conditions:
                blits.append((image.subsurface((0, 0, TILE, SHOWN_ABOVE_A_PIT)), (x, y + SUNK_IN_A_PIT)))
                continue
            else:
                blits.append((shadow, (x, y)))
            if lively and actor.offset:
                x += int(actor.offset.x * TILE)
                y += int(actor.offset.y * TILE)
            blits.append((image, (x, y - _lift(actor, clock))))
        self._canvas.fblits(blits)

    def _figure(self, actor: Actor, clock: float) -> pygame.Surface:
        """Poses and tints a creature. Its id puts it out of step with the others."""
        who = actor.who
        if actor.asleep:
            breath_rate = BREATH_RATE_ASLEEP
            beat = 0
        else:
            breath_rate = BREATH_RATE_AWAKE
            beat = (int(clock * FRAMES_PER_SECOND) + who.id) % BEATS
        breathing = (clock * breath_rate + who.id * 0.37) % 2 > 1
        tint = self._lighting.tint_at(actor.at.x, actor.at.y)
        return sprites.posed((who.sprite, *actor.holding), beat, actor.mirrored, breathing, tint)

    def _draw_flashes(self, stage: Stage, origin: tuple[int, int]) -> None:
        for flash in stage.flashes:
            age = (stage.now - flash.born) / FLASH_SECONDS
            if age >= 0:
                glow = [round(level * FLASH_STRENGTH * (1 - age)) for level in flash.ink]
                tile = pygame.Rect(flash.at * TILE - origin, (TILE, TILE)).clip(self._canvas.get_rect())
                self._canvas.fill(glow, tile, pygame.BLEND_RGB_ADD)

    def _draw_tile_animations(self, stage: Stage, origin: tuple[int, int]) -> None:
        for effect in stage.effects:
            age = (stage.now - effect.born) / EFFECT_SECONDS
            if age >= 0:
                frames = sprites.frames(effect.sprite)
                frame = frames[int(age * len(frames))]
                self._canvas.blit(sprite(frame), Vector2(effect.at) * TILE - origin)

    def _draw_flying(self, stage: Stage, origin: tuple[int, int]) -> None:
        to_middle = Vector2(TILE / 2, TILE / 2) - origin
        for missile in stage.missiles:
            image = pygame.transform.rotate(sprite(missile.sprite), missile.heading.angle_to((1, 0)))
            self._canvas.blit(image, image.get_rect(center=missile.at * TILE + to_middle))
        for spark in stage.sparks:
            age = stage.now - spark.born
            drop = Vector2(0, SPARK_GRAVITY * age * age)
            at = spark.at + spark.velocity * age + drop
            self._canvas.set_at(at * TILE + to_middle, spark.ink)


def _lift(actor: Actor, clock: float) -> int:
    """Returns how many pixels above its shadow a figure is drawn."""
    if actor.aloft or "floating" in actor.who.conditions:
        return round(FLOATING_LIFT + math.sin(clock * 3 + actor.who.id))
    return STANDING_LIFT


def _whitened(image: pygame.Surface) -> pygame.Surface:
    image = image.copy()
    image.fill((220, 220, 220), special_flags=pygame.BLEND_RGB_ADD)
    return image


def _toppled(image: pygame.Surface, actor: Actor) -> pygame.Surface:
    """Turns a dying figure onto its back, and then fades it out."""
    tilt = min(1, actor.fallen * 2.5)
    opacity = min(1, 2 - 2 * actor.fallen)
    flat_angle = -90 if actor.mirrored else 90
    image = pygame.transform.rotate(image, tilt * flat_angle)
    image.set_alpha(round(255 * opacity))
    return image
