"""Works the real screens, and times each input with the frame that answers it."""

import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from random import Random

import pygame

from game.content.library import Library
from game.ui.kit.app import App
from game.ui.menus.navigation import show_title
from game.ui.play.screen import PlayScreen

GLANCE_FRAMES = 45
"""For which a player looks at a new scene before acting."""


_PLACES = {"Enter": "RETURN", "Esc": "ESCAPE", "?": "F1", "PgUp": "PAGEUP", "+": "EQUALS", "-": "MINUS"}


class Stopwatch:
    def __init__(self, seed: int) -> None:
        self.app, self.rng = App(Library()), Random(seed)
        self.taken: defaultdict[str, list[float]] = defaultdict(list)
        self.until_drawn: defaultdict[str, list[float]] = defaultdict(list)

    def time(self, name: str, *work: Callable[[], object]) -> None:
        began = time.perf_counter()
        for part in work:
            part()
        self.note(name, began)

    def note(self, name: str, began: float) -> None:
        self.taken[name].append((time.perf_counter() - began) * 1000)

    def frame(self, name: str, deed: Callable[[], object] = lambda: None) -> None:
        """An input, and the frame that answers it."""
        self.app.last_input = time.monotonic()
        self.time(name, deed, partial(self.app.frame, 1 / 60))

    def press(self, key: str) -> None:
        self.app.gestures.now += 1  # Or a quick repeat would be dropped as a tap too many.
        bare = key.removeprefix("Ctrl+")
        details = {
            "scancode": getattr(pygame, f"KSCAN_{_PLACES.get(bare, bare).upper()}"),
            "key": 0,
            "mod": pygame.KMOD_LCTRL * (bare != key),
            "unicode": bare.lower() * (len(key) == 1),
        }
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            self.app.handle(pygame.Event(kind, details))

    def key(self, name: str, key: str) -> None:
        """The longer of two frames counts, since the first may put some drawing off."""
        self._longest(name, partial(self.press, key), 2)

    def change_scene(self, name: str, deed: Callable[[], object]) -> None:
        """The new one is drawn by the second frame. A list of saves fills in over the next few."""
        self.until_drawn[name].append(sum(self._longest(name, deed, 6)[:2]))

    def _longest(self, name: str, deed: Callable[[], object], frames: int) -> list[float]:
        self.frame(name, deed)
        for _ in range(frames - 1):
            self.frame(name)
        each = self.taken[name][-frames:]
        self.taken[name][-frames:] = [max(each)]
        return each

    def mouse(self, name: str, kind: int, at: tuple[int, int]) -> None:
        self.frame(name, partial(self.app.handle, pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT)))

    def somewhere(self) -> tuple[int, int]:
        return self.rng.randrange(700, 1400), self.rng.randrange(200, 700)

    def settle(self) -> None:
        for _ in range(100):
            self.app.frame(0.1)
            if not self.app.screens[-1].busy:
                return

    def glance(self) -> None:
        """The game does some work ahead in such moments, and a key pressed then would wait for that frame."""
        clock, frames_left = pygame.Clock(), GLANCE_FRAMES
        while frames_left:
            self.time("a frame while the player looks", partial(self.app.frame, 1 / 60))
            frames_left -= not self.app.screens[-1].busy
            clock.tick(60)

    @property
    def playing(self) -> PlayScreen:
        screen = self.app.screens[0]
        assert isinstance(screen, PlayScreen)
        return screen

    def close_all_over(self, depth: int) -> None:
        while len(self.app.screens) > depth:
            self.app.pop()
        self.app.frame(1 / 60)

    def leave_and_continue(self) -> None:
        self.change_scene("leaving for the title", partial(show_title, self.app))
        self.glance()
        self.change_scene("loading a save", partial(self.press, "C"))
        self.glance()

    def command(self, name: str, *words: object) -> None:
        program = [sys.executable, "-c", "from tools.launch import main; main()", *map(str, words)]
        self.time(name, partial(subprocess.run, program, check=True, capture_output=True))
