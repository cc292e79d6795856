"""Works the real screens, and times each input together with the whole frame that answers it."""

import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

import pygame

from game.content.library import Library
from game.ui.kit.app import App
from game.ui.menus.navigation import show_title
from game.ui.play.screen import PlayScreen
from tools.bench.key_events import tap

FRAME_SECONDS = 1 / 60
GLANCE_FRAMES = 45
"""A player looks at a new scene for this many frames before acting."""
OTHER_FRAMES = "any other frame"
"""Names the frames that follow an answer. Work that an input put off would show among these."""


class Stopwatch:
    """Holds an app, and the times that have been taken of it."""

    def __init__(self, library: Library, seed: int) -> None:
        self.app = App(library)
        self.rng = Random(seed)
        self.taken: defaultdict[str, list[float]] = defaultdict(list)
        """Holds the milliseconds of each wait, under the name of its kind."""

    # Timing

    def record(self, name: str, began: float) -> None:
        """Records a wait that began at this reading of `time.perf_counter`, and has just ended."""
        self.taken[name].append((time.perf_counter() - began) * 1000)

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        """Times the body of a `with`."""
        began = time.perf_counter()
        yield
        self.record(name, began)

    @contextmanager
    def until_drawn(self, name: str) -> Iterator[None]:
        """Times the body of a `with`, and the frame that shows what came of it."""
        with self.timing(name):
            yield
            self.app.frame(FRAME_SECONDS)

    def frame(self, name: str = OTHER_FRAMES) -> None:
        """Times one frame that has no input."""
        with self.timing(name):
            self.app.frame(FRAME_SECONDS)

    def key(self, name: str, key: str) -> None:
        """Times a key with its frame, and then the next frame apart."""
        with self.until_drawn(name):
            self.press(key)
        self.frame()

    def key_to_new_screen(self, name: str, key: str) -> None:
        """Times a key that must change the screen, since one that did nothing would make a fine figure."""
        before = self.app.screens[-1]
        with self.until_drawn(name):
            self.press(key)
        assert self.app.screens[-1] is not before, f"{key} opened nothing, in {name}"
        self.frame()

    def mouse(self, name: str, event_type: int, pixel: tuple[int, int]) -> None:
        """Times a movement of the mouse, or its left button, with its frame."""
        with self.until_drawn(name):
            self.app.handle(pygame.Event(event_type, pos=pixel, button=pygame.BUTTON_LEFT))

    def command(self, name: str, *arguments: object) -> None:
        """Times a whole run of `pouches-tools`."""
        words = [str(argument) for argument in arguments]
        program = [sys.executable, "-c", "from tools.launch import main; main()", *words]
        with self.timing(name):
            subprocess.run(program, check=True, capture_output=True)

    def glance(self) -> None:
        """Times the frames of a pause, at the real rate, so that other threads get on as they would for a player."""
        clock = pygame.Clock()
        still_frames = 0
        while still_frames < GLANCE_FRAMES:
            self.frame()
            if not self.app.screens[-1].busy:
                still_frames += 1
            clock.tick(1 / FRAME_SECONDS)

    def leave_and_continue(self) -> None:
        """Times going from a game to the title screen, and back."""
        with self.until_drawn("leaving for the title"):
            show_title(self.app)
        self.glance()
        self.key_to_new_screen("loading a save", "C")
        self.glance()

    # Working the app

    @property
    def playing(self) -> PlayScreen:
        """Gives the play screen, whatever lies over it."""
        screen = self.app.screens[0]
        assert isinstance(screen, PlayScreen)
        return screen

    def press(self, key: str) -> None:
        """Taps a key, and draws nothing."""
        self.app.gestures.now += 1  # Otherwise a quick repeat would be dropped as a tap too many.
        for event in tap(key):
            self.app.handle(event)

    def close_all_over(self, depth: int) -> None:
        """Closes screens until only so many are left."""
        while len(self.app.screens) > depth:
            self.app.pop()
        self.frame()
