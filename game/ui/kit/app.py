"""Runs the frame loop, and hands input to the top screen."""

import gc
import time
from pathlib import Path

import pygame

from game.content.library import Library
from game.ui.kit import mouse
from game.ui.kit.actions import Action, Press
from game.ui.kit.base_screen import BaseScreen
from game.ui.kit.devices import DEVICES
from game.ui.kit.gestures import Gestures
from game.ui.kit.screen_stack import ScreenStack
from game.ui.kit.sound import speaker
from game.ui.kit.stop_signals import stop_requests

BUSY_RATE = 60
LONGEST_FRAME_SECONDS = 0.15
"""After a longer wait, animation goes on as if only this had passed."""
LINGER_SECONDS = 0.5
"""For this long after any input, frames come at the full rate."""
DOZE_MS = 100
DOZES_A_FRAME = 10

_NEED_NO_HOTSPOTS = Action.RELEASE, Action.SCROLL, Action.TYPE


class App(ScreenStack):
    """The app is all that a screen has of the program. Players, tests and tools drive it by `handle` and `frame`."""

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        self.gestures = Gestures()
        self.parting_words: str | None = None
        """Holds something that the player must know, and that a closing window cannot show."""
        self.has_failed = False
        """There has been an unexpected error."""
        self.last_input = 0.0
        self._devices = [make_device() for make_device in DEVICES]
        self._background_is_moving = False

    def fit_window(self) -> None:
        """Goes to or from full screen, as the settings have it."""
        self.window.set_full_screen(self.settings.values.full_screen)

    def save_settings_soon(self) -> None:
        """Writes the settings once the changes stop coming, since each write waits for the disk."""
        self.settings.save_after_a_pause(self.gestures.now)

    # The loop

    def run(self) -> None:
        """Runs until no screen is left. An ordinary error is left to the caller, who reports it."""
        self.fit_window()
        speaker.switch_on()
        # What is loaded by now lasts to the end. Going through it all at each full collection would drop frames.
        gc.freeze()
        try:
            self._loop()
        except KeyboardInterrupt:
            self.abandon()
        except BaseException as error:
            if not isinstance(error, Exception):
                self.abandon()
            raise
        self.settings.values.window = self.window.windowed_size
        self.settings.save()

    def _loop(self) -> None:
        clock = pygame.Clock()
        seconds = 0.0
        with stop_requests() as request:
            while self.screens and not request.signals_received:
                for event in pygame.event.get():
                    self.handle(event)
                self.frame(seconds)
                waited_ms = self._wait_for_next_frame(clock)
                seconds = min(LONGEST_FRAME_SECONDS, waited_ms / 1000)
            self.quit()

    def frame(self, seconds: float) -> None:
        """Lets this much time pass, and puts the result before the player."""
        self.gestures.now += seconds
        if self.screens:
            self.screens[-1].update(seconds)
        if self.screens:  # The last screen may have closed itself.
            self._show(seconds)
        speaker.loop(self._ambience())
        # This comes after drawing, so that a game that cannot be drawn is not saved.
        for screen in self.screens:
            screen.after_frame()
        self.settings.save_if_due(self.gestures.now)

    def _show(self, seconds: float) -> None:
        shown = self._on_show()
        movements = [screen.update_background(seconds) for screen in shown[:-1]]
        self._background_is_moving = any(movements)
        self._fade.update(shown, seconds)
        self.draw()
        self._fade.dim_all(self.paint)
        pygame.display.flip()

    def _ambience(self) -> tuple[str, ...]:
        """Returns the loops of the topmost screen that has a say. A minimised window is silent."""
        if pygame.display.get_active():
            for screen in reversed(self.screens):
                if screen.ambience is not None:
                    return screen.ambience
        return ()

    @property
    def is_fading(self) -> bool:
        return self._fade.busy

    @property
    def _is_resting(self) -> bool:
        is_moving = self.screens[-1].busy or self._background_is_moving or self.is_fading
        had_input_lately = time.monotonic() - self.last_input < LINGER_SECONDS
        return not (is_moving or had_input_lately)

    def _wait_for_next_frame(self, clock: pygame.Clock) -> int:
        """Returns the milliseconds that the frame should stand for. At rest it waits longer, but input wakes it."""
        is_visible = pygame.display.get_active()
        if not self.screens or (is_visible and not self._is_resting):
            return clock.tick(BUSY_RATE)
        event = pygame.event.wait(1000 // self.screens[-1].idle_rate) if is_visible else _doze()
        if event.type != pygame.NOEVENT:
            self.gestures.now += clock.tick() / 1000
            self.handle(event)
            clock.tick()  # What the input sets going starts at this moment.
        return clock.tick()

    # Input

    def handle(self, event: pygame.Event) -> None:
        """Answers one event, whether from an input device or from the desktop."""
        if not self.screens or mouse.is_an_echo_of_the_wheel(event):
            return
        self.last_input = time.monotonic()
        top = self.screens[-1]
        press = self._translate(event, top)
        if press and not self.gestures.admits(press, self.screens):
            return
        if event.type in mouse.POINTER_EVENTS:
            self._pointer_pixel = getattr(event, "pos", None)
        if press and press.action not in _NEED_NO_HOTSPOTS:
            self._prepare_for_a_press()
        if event.type in mouse.POINTER_EVENTS:
            top.on_pointer(self._pointer())
        if top.on_event(event):
            return
        if press:
            self._deliver(press, top)
        else:
            self._answer_the_desktop(event)

    def _translate(self, event: pygame.Event, top: BaseScreen) -> Press | None:
        for device in self._devices:
            if press := device.translate(event, top):
                return press
        return None

    def _prepare_for_a_press(self) -> None:
        # Hotspots come from drawing, so quick input must not act on those of an older moment.
        if self._hotspots_are_stale:
            self.draw()
        self._pressed_at = self._pointer()

    def _deliver(self, press: Press, top: BaseScreen) -> None:
        self._hotspots_are_stale = True
        if press.action is Action.FULL_SCREEN and not press.repeat:
            self._toggle_full_screen()
        match press.action:
            case Action.CLICK | Action.RIGHT_CLICK:
                top.on_click(press.action)
            case Action.RELEASE:
                top.on_release()
            case Action.SCROLL:
                top.on_wheel(press.notches)
            case Action.POINT_AT_NEXT:
                self._point_at_next_button(top)
            case Action.TYPE:
                top.on_text(press.text)
            case _:
                top.on_action(press)

    def _point_at_next_button(self, top: BaseScreen) -> None:
        spot = top.controls.after_hovered
        if spot:
            self._pointer_pixel = self.paint.to_pixel(spot.rect.center)
            top.on_pointer(self._pointer())

    def _toggle_full_screen(self) -> None:
        self.settings.values.full_screen = not self.settings.values.full_screen
        self.settings.save()
        self.fit_window()

    def _answer_the_desktop(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                if all(screen.may_close() for screen in self.screens[::-1]):
                    self.quit()
            case pygame.DROPFILE:
                self._on_show()[0].on_drop(Path(event.file))
            case pygame.VIDEORESIZE:
                self.window.grow_if_too_small(event.w, event.h)


def _doze() -> pygame.Event:
    """Waits up to a second for an event. pygame's own wait would wake a thousand times in that."""
    for _ in range(DOZES_A_FRAME):
        event = pygame.event.poll()
        if event.type != pygame.NOEVENT:
            break
        pygame.time.wait(DOZE_MS)
    return event
