"""The window, the stack of screens, and the loop that feeds them."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import pygame

from game.content.library import Library
from game.ui.kit import keys, sprites
from game.ui.kit.actions import Action
from game.ui.kit.fade import Fade
from game.ui.kit.gestures import Gestures
from game.ui.kit.keys import Key
from game.ui.kit.painter import XY, Painter
from game.ui.kit.screen import Screen
from game.ui.kit.settings import SettingsFile
from game.ui.kit.sound import speaker
from game.ui.kit.stop_signals import stop_requests
from game.ui.kit.sweeping import put_off_sweeps, sweep_if_due
from game.ui.kit.warning_strip import draw_warnings, room_above
from game.ui.kit.widgets import Hotspot, draw_tip
from game.ui.kit.window_size import SMALLEST_WINDOW, opening_size

BUSY_RATE = 60
LONGEST_FRAME = 0.15
"""Seconds. After a longer wait, animation goes on as if only this had passed."""
LINGER_SECONDS = 0.5
"""For this long after any input, frames come at the full rate."""
LONGEST_WAIT_FOR_A_THREAD = 0.0003
"""Seconds. A frame lets go of the interpreter many times, and Python's usual 5 ms each would make it late."""
SETTINGS_DELAY = 1.0
WHEEL_BUTTONS = pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN


class NoDisplay(RuntimeError):  # noqa: N818
    pass


def open_window(size: tuple[int, int] | None = None, *, last: tuple[int, int] | None = None) -> None:
    """With no size given, it takes the `last` as far as that fits. The mixer starts later, and may fail."""
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"it could not open one ({error})") from error
    # Left to itself, SDL would run the game unseen.
    if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
        raise NoDisplay("no screen was found")
    pygame.font.init()
    pygame.display.set_caption("Scrolls & Pouches")
    size = size or opening_size(pygame.display.get_desktop_sizes()[0], last)
    pygame.display.set_mode(size, pygame.RESIZABLE)
    pygame.display.set_icon(pygame.transform.scale_by(sprites.picture("window_icon"), 2))
    pygame.key.set_repeat(230, 85)


def _doze() -> pygame.Event:
    """For up to a second. pygame's own wait wakes a thousand times in one."""
    for _ in range(10):
        if (event := pygame.event.poll()).type != pygame.NOEVENT:
            break
        pygame.time.wait(100)
    return event


class App:
    def __init__(self, library: Library) -> None:
        self.library = library
        sys.setswitchinterval(LONGEST_WAIT_FOR_A_THREAD)
        put_off_sweeps()
        self.settings = SettingsFile()
        self.screens: list[Screen] = []
        self.parting_words: str | None = None
        """Something that the player must know, and that a closing window cannot show."""
        self.has_failed = False
        """There has been an unexpected error."""
        self._held: dict[int, Screen] = {}
        self._pixel: XY | None = None
        self._windowed_size: tuple[int, int] | None = None
        self._pressed_at: XY | None = None
        self._keyed: Screen | None = None
        self._stale, self._astir, self._fade = True, False, Fade()
        self._in_window: tuple[list[Screen], tuple[int, int]] | None = None
        """The screens that the last frame drew, if it drew them all and plainly, and at what size."""
        self.last_input = 0.0
        self.gestures = Gestures()
        self._text_input_is_on: bool | None = None
        self._settings_due: float | None = None

    @property
    def window(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface
        return surface

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys(screen.warning for screen in self.screens if screen.warning))

    @property
    def paint(self) -> Painter:
        return self.painter_for(self.screens[-1] if self.screens else None)

    def painter_for(self, screen: Screen | None) -> Painter:
        surface = room_above(self.window, self.warnings)
        kind = screen or Screen
        return Painter(surface, max(kind.smallest_share, min(self.settings.values.scale / 100, kind.largest_share)))

    def fit_window(self) -> None:
        """Goes to or from full screen, as the settings have it."""
        if self.settings.values.full_screen and not self._windowed_size:
            self._windowed_size = self.window.size
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        elif self._windowed_size and not self.settings.values.full_screen:
            # In two steps: a window manager ignores a size that is asked for as full screen ends.
            pygame.display.set_mode((0, 0), pygame.RESIZABLE)
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
            self._windowed_size = None

    def _point(self) -> XY | None:
        """The pointer, in the top screen's units."""
        scale = self.paint.scale
        return self._pixel and (self._pixel[0] / scale, self._pixel[1] / scale)

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.screens[-1].controls.pointer = None
        self.screens.append(screen)
        screen.controls.pointer, self._stale = self._point(), True
        self._switch_text_input()

    def pop(self) -> None:
        self.screens[-1].on_close()
        self.screens.pop()
        if self.screens:
            self.screens[-1].controls.pointer = self._point()
            self._switch_text_input()

    def _switch_text_input(self) -> None:
        """While text input is on, an input method swallows the letters that give orders."""
        wanted = self.screens[-1].takes_text
        if wanted == self._text_input_is_on:
            return
        self._text_input_is_on = wanted
        if wanted:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def quit(self) -> None:
        while self.screens:
            self.pop()
        self._save_settings_if_due(at_once=True)

    def replace_all(self, screen: Screen) -> None:
        self.quit()
        self.push(screen)

    def abandon(self) -> None:
        """Drops every screen without saving, since the game may be halfway through a command."""
        screens = self.screens
        self.screens = []
        for screen in screens:
            with suppress(Exception):
                screen.abandon()

    def run(self) -> None:
        """Runs until no screen is left. An ordinary error is left to the caller, who reports it."""
        self.fit_window()
        try:
            self._loop()
        except KeyboardInterrupt:
            self.abandon()
        except BaseException as error:
            if not isinstance(error, Exception):
                self.abandon()
            raise
        self.settings.values.window = self._windowed_size or self.window.size
        self.settings.save()

    def _loop(self) -> None:
        clock = pygame.Clock()
        seconds = 0.0
        with stop_requests() as request:
            while self.screens and not request.signals_received:
                for event in pygame.event.get():
                    self.handle(event)
                self.present(seconds)
                seconds = min(LONGEST_FRAME, self._rest(clock) / 1000)
            self.quit()

    def save_settings_soon(self) -> None:
        """Writes them once the changes stop coming, since each write waits for the disk."""
        self._settings_due = self.gestures.now + SETTINGS_DELAY

    def _save_settings_if_due(self, *, at_once: bool = False) -> None:
        if self._settings_due is not None and (at_once or self.gestures.now >= self._settings_due):
            self._settings_due = None
            self.settings.save()

    def present(self, seconds: float) -> None:
        """A frame, with all that goes with putting it before the player."""
        self.gestures.now += seconds
        if self.screens:
            self.screens[-1].update(seconds)
            self._astir = sum(screen.update_background(seconds) for screen in self._on_show()[:-1]) > 0
            self._show(seconds)
        pygame.display.flip()
        self._listen()
        if self.screens and self.is_resting:
            sweep_if_due()

    def _listen(self) -> None:
        speaker.switch_on()
        loops = (screen.ambience for screen in reversed(self.screens))
        speaker.loop(next((names for names in loops if names is not None), ()) if pygame.display.get_active() else ())

    @property
    def is_resting(self) -> bool:
        moving = self.screens[-1].busy or self._astir or self._fade.busy
        return not (moving or time.monotonic() - self.last_input < LINGER_SECONDS)

    def _rest(self, clock: pygame.Clock) -> int:
        on_show = pygame.display.get_active()
        if not self.screens or (on_show and not self.is_resting):
            return clock.tick(BUSY_RATE)
        event = pygame.event.wait(1000 // self.screens[-1].idle_rate) if on_show else _doze()
        if event.type != pygame.NOEVENT:
            self.gestures.now += clock.tick() / 1000
            self.handle(event)
            clock.tick()  # What the input sets going starts now.
        return clock.tick()

    def frame(self, seconds: float) -> None:
        """For tests and tools: with no fades or sound, and nothing put off."""
        self.gestures.now += seconds
        if self.screens:
            self.screens[-1].update(seconds)
            self.draw()
        self._after_frame()

    def _after_frame(self) -> None:
        """After drawing, so that a game that cannot be drawn is not saved."""
        for screen in self.screens:
            screen.after_frame()
        self._save_settings_if_due()

    def _on_show(self) -> list[Screen]:
        return self.screens[max(index for index, screen in enumerate(self.screens) if not screen.overlay) :]

    def _show(self, seconds: float) -> None:
        """A press that opens a screen or works an overlay has much to do, so the rest of the picture waits a frame."""
        shown, size = self._on_show(), self.paint.surface.size
        last, self._in_window = self._in_window, None
        if self._fade.update(shown, seconds) and last:
            self._fade.dim_all(self.paint)
            self._stale = True
        elif self._stale and shown[1:] and last in ((shown, size), (shown[:-1], size)) and not self.is_resting:
            self._draw(shown[-1:])
        else:
            self.draw()
            self._in_window = None if self._fade.dim_all(self.paint) else (shown, size)
            self._after_frame()

    def draw(self) -> None:
        self._draw(self._on_show())

    def _draw(self, screens: list[Screen]) -> None:
        paint, self._stale = self.paint, False
        paint.surface.set_clip(None)
        for screen in screens:
            if screen is not screens[0]:
                self._fade.dim_under(paint, screen)
            screen.controls.spots.clear()
            screen.draw(self.painter_for(screen))
        if (spot := self.screens[-1].controls.hovered) and spot.tip and not self._tip_answered(spot):
            draw_tip(paint, spot.tip, spot.rect, paint.bounds)
        draw_warnings(self.window, self.warnings)
        self._switch_text_input()

    def _tip_answered(self, spot: Hotspot) -> bool:
        """Once a button is pressed, its tip would only hide what comes of it."""
        if self._pressed_at and not spot.rect.collidepoint(self._pressed_at):
            self._pressed_at = None
        return self._pressed_at is not None

    def handle(self, event: pygame.Event) -> None:
        if not self.screens:
            return
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button in WHEEL_BUTTONS:
            return  # pygame reports each notch as a click too.
        self.last_input = time.monotonic()
        if event.type == pygame.MOUSEBUTTONDOWN and not self.gestures.admits_click(event, self.screens):
            return
        if pressed := event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            # Hotspots come from drawing, so quick input must not act on those of an older moment.
            if self._stale:
                self.draw()
            self._stale = True
        top = self.screens[-1]
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.WINDOWLEAVE):
            self._pixel = getattr(event, "pos", None)
            top.on_pointer(self._point())
        if pressed:
            self._pressed_at = self._point()
        if top.on_event(event):
            return
        match event.type:
            case pygame.QUIT if all(screen.may_close() for screen in self.screens[::-1]):
                self.quit()
            case pygame.DROPFILE:
                next(screen for screen in reversed(self.screens) if not screen.overlay).on_drop(Path(event.file))
            case pygame.KEYDOWN:
                self._press(event, top)
            case pygame.TEXTINPUT if self._keyed in (top, None):  # The key that opened a screen types nothing on it.
                top.on_text(event.text)
            case pygame.KEYUP:
                self._held.pop(event.scancode, None)
                self._keyed = None
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
            case pygame.MOUSEBUTTONDOWN if event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
                top.on_click(Action.CLICK if event.button == pygame.BUTTON_LEFT else Action.RIGHT_CLICK)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                top.on_release()
            case pygame.MOUSEWHEEL if event.y:  # SDL adds a touchpad's fractions up into these whole notches.
                self._stale = True
                top.on_wheel(event.y)
            case pygame.VIDEORESIZE if event.w < SMALLEST_WINDOW[0] or event.h < SMALLEST_WINDOW[1]:
                size = max(event.w, SMALLEST_WINDOW[0]), max(event.h, SMALLEST_WINDOW[1])
                pygame.display.set_mode(size, pygame.RESIZABLE)

    def _press(self, event: pygame.Event, top: Screen) -> None:
        repeat, self._keyed = event.scancode in self._held, self._held.get(event.scancode, top)
        # A held key belongs to the screen on which it went down.
        if self._held.setdefault(event.scancode, top) is top and (name := keys.name_of(event)):
            if not repeat and not self.gestures.admits_key(name, top):
                return
            if name == "F11" and not repeat:
                self.settings.values.full_screen ^= True
                self.settings.save()
                self.fit_window()
            top.on_key(
                Key(name, repeat, bool(event.unicode) and event.unicode.isprintable() and not name.startswith("Ctrl"))
            )
