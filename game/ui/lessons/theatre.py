"""A small floor seen whole, on which a session's events are played out with nobody at the controls."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from game.dungeon.preparing import RIM
from game.model import events as e
from game.session.session import Session
from game.ui.animation.animator import EventAnimator
from game.ui.hud.layout import TRAY
from game.ui.hud.small_rolls import chip_width
from game.ui.hud.tray import Tray
from game.ui.kit import palette
from game.ui.kit.painter import Painter, divided
from game.ui.kit.settings import Settings
from game.ui.kit.sprites import TILE
from game.ui.town.street import BUILDINGS, Street
from game.ui.world.camera import Camera
from game.ui.world.marks import Marks
from game.ui.world.renderer import WorldRenderer


class Theatre:
    def __init__(self, session: Session, size: tuple[int, int], settings: Settings) -> None:
        self.animator, self.camera, self._renderer = EventAnimator(session, settings), Camera(), WorldRenderer()
        self.animator.tray = Tray(None)
        self._size, self._script = size, iter(list[list[e.Event]]())
        self._running, self._street = False, Street()
        self._breath = self._waiting = 0.0
        self.camera.centre = (Vector2(size) - (1, 1)) / 2 + RIM

    @property
    def playing(self) -> bool:
        return self._running or self.animator.playing or self.animator.tray.is_rolling(self.animator.stage.now)

    def perform(self, script: Iterator[list[e.Event]], breath: float = 0) -> None:
        """With `breath` seconds after each deed but a step, so that it can be followed."""
        self._script, self._running, self._breath, self._waiting = script, True, breath, 0

    def visit(self, shop: str) -> None:
        for building in BUILDINGS:
            if building.key == shop:
                self._street.walk_to(building)

    def update(self, seconds: float) -> None:
        self.animator.update(seconds)
        self._street.update(seconds)
        if self._running and not self.animator.playing:
            self._waiting -= seconds
            if self._waiting <= 0:
                self._advance()

    def _advance(self) -> None:
        if (events := next(self._script, None)) is None:
            self._running = False
        else:
            if any(getattr(event, "roll", None) for event in events):
                self.animator.tray.next_order()
            self._waiting = self._breath * any(not isinstance(event, e.Moved) for event in events)
            self.animator.play(events)

    def finish(self) -> None:
        while self._running:
            self._advance()
        self.animator.skip()
        self.animator.tray.land()

    def draw(self, paint: Painter, rect: FRect) -> None:
        camera, stage = self.camera, self.animator.stage
        camera.area = camera.clear_area = paint.to_pixels(rect).clip(paint.surface.get_rect())
        if stage.view.town:
            self._street.draw(Painter(paint.surface.subsurface(camera.area)), stage.view.heroes, None)
        else:
            self._draw_floor(paint)
        paint.box(rect.inflate(2, 2), None, palette.EDGE, 3)

    def _draw_floor(self, paint: Painter) -> None:
        camera, stage = self.camera, self.animator.stage
        # The outer walls may be cropped, for the sake of a larger picture.
        fit = min(camera.area.width / (self._size[0] - 1), camera.area.height / (self._size[1] - 0.5)) / TILE
        camera.zoom = max(1, min(int(fit), round(5 * paint.scale)))
        self._renderer.draw(paint.surface, camera, stage)
        paint.surface.set_clip(camera.area)
        marks = Marks(paint, camera)
        marks.finds(stage)
        marks.creatures(stage)
        marks.floaters(stage)
        paint.surface.set_clip(None)

    def draw_dice(self, paint: Painter, rect: FRect) -> None:
        """As large as the tray will go, under one row of the latest chips."""
        factor = rect.width / TRAY[0]
        tray = divided(rect, factor)
        large, chips = paint.magnified(factor), self.animator.tray.chips
        while sum(chip_width(large, chip.roll) + 4 for chip in chips) > tray.width:
            del chips[0]
        self.animator.tray.draw(large, tray, tray.left, self.animator.stage.now)
