"""The window, the stack of screens, and the loop that feeds them."""

import os
import time
from pathlib import Path

import pygame

from game.ui import keys, sprites
from game.ui.keys import Key
from game.ui.painter import LAYOUT, XY, Painter
from game.ui.settings import SettingsFile
from game.ui.widgets import Controls, Hotspot, draw_tip

SMALLEST_WINDOW = (960, 540)
BUSY_RATE, IDLE_RATE, HIDDEN_RATE = 60, 24, 4
LINGER_SECONDS = 0.5
"""For this long after any input, frames come at the full rate."""


class NoDisplay(RuntimeError):  # noqa: N818
    pass


class Screen:
    overlay = False
    """Drawn over the screen beneath, dimmed."""
    has_focus = True
    """Arrows move between its buttons, and Enter presses one."""

    is_a_form = False
    """Left and Right turn its dials, so Up and Down pass through every control in order."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls = Controls(has_focus=self.has_focus)

    @property
    def busy(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        pass

    def keep_house(self) -> None:
        """Called every frame, even while another screen lies over this one."""

    def draw(self, paint: Painter) -> None:
        raise NotImplementedError

    def on_key(self, key: Key) -> None:
        controls = self.controls
        shortcut = next((spot for spot in controls.spots if spot.key == key.name), None)
        spot = controls.focused or shortcut if key.name in ("Enter", "Space") else shortcut
        if spot:
            if spot.press and not key.repeat:
                spot.press()
        elif key.direction and key.direction.x and controls.focused and controls.focused.adjust:
            controls.focused.adjust(key.direction.x)
        elif key.direction and key.direction.y and self.is_a_form and controls.focus is not None:
            controls.focus = (controls.focus + key.direction.y) % len(controls.pressable)
        elif key.direction:
            controls.move_focus(key.direction)
        elif key.name == "Tab" and controls.focus is not None and controls.pressable:
            controls.focus = (controls.focus + 1) % len(controls.pressable)

    def on_click(self, button: int) -> None:
        spot = self.controls.hovered
        if spot and spot.press and button == pygame.BUTTON_LEFT:
            if self.controls.focus is not None and spot.focusable:
                self.controls.focus = self.controls.pressable.index(spot)
            spot.press()

    def on_text(self, text: str) -> None:
        pass

    def on_release(self) -> None:
        pass

    def on_pointer(self, at: XY | None) -> None:
        self.controls.pointer = at

    def on_wheel(self, notches: int) -> None:
        pass

    def on_event(self, event: pygame.Event) -> bool:
        """For what the other handlers do not tell apart. True when nothing more is to be done with it."""
        return False

    def on_drop(self, path: Path) -> None:
        """A file was dropped on the window while this screen, or only overlays above it, were on show."""

    def may_close(self) -> bool:
        """The player is closing the window. A screen that says no must ask them something."""
        return True

    def on_close(self) -> None:
        """The screen is leaving the stack, or the window is closing."""


def open_window(size: tuple[int, int] | None = None) -> None:
    """Starts no mixer, so a missing sound card cannot matter."""
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"it could not open one ({error})") from error
    # Left to itself, SDL would run the game unseen.
    if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
        raise NoDisplay("no screen was found")
    pygame.font.init()
    pygame.display.set_caption("Scrolls & Pouches")
    if not size:
        width, height = pygame.display.get_desktop_sizes()[0]
        fit = max(0.8 * min(width / LAYOUT[0], height / LAYOUT[1]), min(1, width / LAYOUT[0], height / LAYOUT[1]))
        size = round(LAYOUT[0] * fit), round(LAYOUT[1] * fit)
    pygame.display.set_mode(size, pygame.RESIZABLE)
    pygame.display.set_icon(sprites.enlarged(("die",), 64))
    pygame.key.set_repeat(230, 85)


class App:
    def __init__(self) -> None:
        self.settings = SettingsFile()
        self.screens: list[Screen] = []
        self.parting_words: str | None = None
        """Something that the player must know, and that a closing window cannot show."""
        self._held: dict[int, Screen] = {}
        self._pointer: XY | None = None
        self._pressed_at: XY | None = None
        self._keyed: Screen | None = None
        self._stale = True
        self._last_input = 0.0

    @property
    def paint(self) -> Painter:
        surface = pygame.display.get_surface()
        assert surface
        return Painter(surface)

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.screens[-1].controls.pointer = None
        self.screens.append(screen)
        screen.controls.pointer, self._stale = self._pointer, True

    def pop(self) -> None:
        self.screens.pop().on_close()
        if self.screens:
            self.screens[-1].controls.pointer = self._pointer

    def quit(self) -> None:
        while self.screens:
            self.pop()

    def replace_all(self, screen: Screen) -> None:
        self.quit()
        self.push(screen)

    def run(self) -> None:
        clock, seconds = pygame.Clock(), 0.0
        try:
            while self.screens:
                for event in pygame.event.get():
                    self.handle(event)
                self.frame(seconds)
                pygame.display.flip()
                seconds = min(0.1, self._rest(clock) / 1000)
        except KeyboardInterrupt:
            self.quit()

    def _rest(self, clock: pygame.Clock) -> int:
        if not self.screens or self.screens[-1].busy or time.monotonic() - self._last_input < LINGER_SECONDS:
            return clock.tick(BUSY_RATE)
        # Sleeps in short naps, so that input is still answered at once.
        wake = time.monotonic() + 1 / (IDLE_RATE if pygame.display.get_active() else HIDDEN_RATE)
        while time.monotonic() < wake and not pygame.event.peek():
            pygame.time.wait(8)
        return clock.tick()

    def frame(self, seconds: float) -> None:
        for screen in self.screens:
            screen.keep_house()
        if self.screens:
            self.screens[-1].update(seconds)
            self.draw()

    def draw(self) -> None:
        paint, self._stale = self.paint, False
        base = max(index for index, screen in enumerate(self.screens) if not screen.overlay)
        for screen in self.screens[base:]:
            if screen.overlay:
                paint.dim(96)
            screen.controls.spots.clear()
            screen.draw(paint)
        if (spot := self.screens[-1].controls.hovered) and spot.tip and not self._tip_answered(spot):
            draw_tip(paint, spot.tip, spot.rect, paint.bounds)

    def _tip_answered(self, spot: Hotspot) -> bool:
        """Once a button is pressed, its tip would only hide what comes of it."""
        if self._pressed_at and not spot.rect.collidepoint(self._pressed_at):
            self._pressed_at = None
        return self._pressed_at is not None

    def handle(self, event: pygame.Event) -> None:
        if not self.screens:
            return
        self._last_input = time.monotonic()
        if pressed := event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            # Hotspots come from drawing, so quick input must not act on those of an older moment.
            if self._stale:
                self.draw()
            self._stale = True
        top = self.screens[-1]
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.WINDOWLEAVE):
            scale = self.paint.scale
            self._pointer = (event.pos[0] / scale, event.pos[1] / scale) if hasattr(event, "pos") else None
            top.on_pointer(self._pointer)
        if pressed:
            self._pressed_at = self._pointer
        if top.on_event(event):
            return
        match event.type:
            case pygame.QUIT if all(screen.may_close() for screen in self.screens.copy()):
                self.quit()
            case pygame.DROPFILE:
                next(screen for screen in reversed(self.screens) if not screen.overlay).on_drop(Path(event.file))
            case pygame.KEYDOWN:
                self._press(event, top)
            case pygame.TEXTINPUT if self._keyed is top:  # The key that opened a screen types nothing on it.
                top.on_text(event.text)
            case pygame.KEYUP:
                self._held.pop(event.scancode, None)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
            case pygame.MOUSEBUTTONDOWN if event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
                top.on_click(event.button)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                top.on_release()
            case pygame.MOUSEWHEEL:
                top.on_wheel(event.y)
            case pygame.VIDEORESIZE if event.w < SMALLEST_WINDOW[0] or event.h < SMALLEST_WINDOW[1]:
                size = max(event.w, SMALLEST_WINDOW[0]), max(event.h, SMALLEST_WINDOW[1])
                pygame.display.set_mode(size, pygame.RESIZABLE)

    def _press(self, event: pygame.Event, top: Screen) -> None:
        repeat, self._keyed = event.scancode in self._held, self._held.get(event.scancode, top)
        # A held key belongs to the screen on which it went down.
        if self._held.setdefault(event.scancode, top) is top and (name := keys.name_of(event)):
            top.on_key(
                Key(name, repeat, bool(event.unicode) and event.unicode.isprintable() and not name.startswith("Ctrl"))
            )
