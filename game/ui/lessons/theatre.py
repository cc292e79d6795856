"""A theatre shows a small floor whole, and plays out a session's events on it with nobody at the controls."""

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
from game.ui.world.foresight import Foresight
from game.ui.world.intents import IntentMarks
from game.ui.world.marks import Marks
from game.ui.world.renderer import WorldRenderer

LARGEST_ZOOM = 5


class Theatre:
    """Takes the events of one deed at a time from a script, as soon as the last have been shown."""

    def __init__(self, session: Session, size: tuple[int, int], settings: Settings) -> None:
        self.animator = EventAnimator(session, settings)
        self.animator.tray = Tray(None)
        self.camera = Camera()
        self.camera.centre = (Vector2(size) - (1, 1)) / 2 + RIM
        self._renderer = WorldRenderer()
        self._street = Street()
        self._size = size
        self._script: Iterator[list[e.Event]] = iter(())
        self._running = False
        self._breath = 0.0
        self._seconds_to_wait = 0.0
        self.supposed: Foresight | None = None
        """This is shown in place of the foes' standing intents, until the next script starts."""

    @property
    def foresight(self) -> Foresight:
        """Gives the intents and the risks that are on show."""
        return self.supposed or self.animator.stage.foresight

    @property
    def playing(self) -> bool:
        """Says whether there is more of the script to come, or something is still moving."""
        return self._running or self.animator.playing or self.animator.tray.is_rolling(self.animator.stage.now)

    def perform(self, script: Iterator[list[e.Event]], breath: float = 0) -> None:
        """Starts a script. It waits `breath` seconds after each deed but a step, so that it can be followed."""
        self._script = script
        self.supposed = None
        self._running = True
        self._breath = breath
        self._seconds_to_wait = 0

    def visit(self, shop: str) -> None:
        """Sends the party along the street to a shop, if there is one with this key."""
        for building in BUILDINGS:
            if building.key == shop:
                self._street.walk_to(building)

    def update(self, seconds: float) -> None:
        """Lets time pass."""
        self.animator.update(seconds)
        self._street.update(seconds)
        if self._running and not self.animator.playing:
            self._seconds_to_wait -= seconds
            if self._seconds_to_wait <= 0:
                self._advance()

    def _advance(self) -> None:
        events = next(self._script, None)
        if events is None:
            self._running = False
            return
        if any(getattr(event, "roll", None) for event in events):
            self.animator.tray.next_order()
        is_only_a_step = all(isinstance(event, e.Moved) for event in events)
        self._seconds_to_wait = 0 if is_only_a_step else self._breath
        self.animator.play(events)

    def finish(self) -> None:
        """Skips to the end of the script."""
        while self._running:
            self._advance()
        self.animator.skip()
        self.animator.tray.land()

    def draw(self, paint: Painter, rect: FRect) -> None:
        """Draws the floor, or the street while the party is in town."""
        area = paint.to_pixels(rect).clip(paint.surface.get_rect())
        self.camera.area = area
        self.camera.clear_area = area
        view = self.animator.stage.view
        if view.town:
            self._street.draw(Painter(paint.surface.subsurface(area)), view.heroes, None)
        else:
            self._draw_floor(paint)
        paint.box(rect.inflate(2, 2), None, palette.EDGE, 3)

    def _draw_floor(self, paint: Painter) -> None:
        camera = self.camera
        stage = self.animator.stage
        columns, rows = self._size
        # The outer walls may be cropped, for the sake of a larger picture.
        fit = min(camera.area.width / (columns - 1), camera.area.height / (rows - 0.5)) / TILE
        camera.zoom = max(1, min(int(fit), round(LARGEST_ZOOM * paint.scale)))
        intents = IntentMarks(paint, camera, stage, self.foresight, None)
        self._renderer.draw(paint.surface, camera, stage, intents.floor_marks())
        paint.surface.set_clip(camera.area)
        marks = Marks(paint, camera)
        if not stage.view.fight:  # Badges for loot would be taken for those of foes.
            marks.finds(stage)
        intents.draw_lines()
        marks.creatures(stage)
        intents.draw_badges()
        marks.floaters(stage)
        paint.surface.set_clip(None)

    def draw_dice(self, paint: Painter, rect: FRect) -> None:
        """Draws the tray as large as it will go, under one row of the latest chips."""
        factor = rect.width / TRAY[0]
        place = divided(rect, factor)
        large = paint.magnified(factor)
        tray = self.animator.tray
        while sum(chip_width(large, chip.roll) + 4 for chip in tray.chips) > place.width:
            del tray.chips[0]
        tray.draw(large, place, place.left, self.animator.stage.now)
