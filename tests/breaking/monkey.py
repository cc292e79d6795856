"""Sends random input through the real App, as SDL would deliver it."""

from collections import Counter, deque
from random import Random

import pygame

from game.ui.kit.text_box import TypingScreen
from game.ui.kit.window_size import SMALLEST_WINDOW
from tests.ui.driver import NAMED

PLACES = NAMED | {"PgUp": "PAGEUP", "PgDn": "PAGEDOWN", "<": "COMMA", "[": "LEFTBRACKET", "]": "RIGHTBRACKET"}
STEERING = "Up", "Down", "Left", "Right", "Enter", "Space", "Tab"
KEYS = (
    *"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789<>?/+-[]",
    *STEERING * 4,
    *("Esc", "Home", "End", "PgUp", "PgDn", "Backspace", "Del", "F1", "F2", "F5", "F6", "F11"),
)
CHORDS = (*"AACCVVXZZZYYSSNOQK", "Shift+S", "Shift+Z", "Enter", "Left", "Down")
TEXTS = (
    *("Ann", "goblin", "7", "-1", "0", "512", "9" * 30, "²", " ", "Zoë", "щит", "地下", "🐉", "e\u0301", "\u202e"),
    *("{x} %s", '<b>&"', "a\tb\nc", "w" * 300, "lots of words " * 30, "level.tmx", "a/b", "..", ".", "~", "~nobody0"),
)
PATIENCE, SHARE = 40, 0.07
"""Esc grows likely after so many inputs on one menu, or once its class has had this part of them all."""
BASES = "TitleScreen", "EditorScreen"
ROOMY = "PlayScreen", "FirstDelve", "FightScreen", "EditorScreen"


class Monkey:
    def __init__(self, game, seed, files=()):
        self.game, self.app, self.rng, self._files = game, game.app, Random(seed), files
        self.reached, self.last = Counter(), deque(maxlen=12)
        """Inputs by the class of screen that took them, and the latest few."""
        self._top, self._stay = None, 0
        self._weights = {
            self._key: 34,
            self._shortcut: 16,
            self._press_a_button: 14,
            self._click: 10,
            self._drag: 8,
            self._chord: 6,
            self._type: 3,
            self._wheel: 3,
            self._hold: 2,
            self._half_a_click: 1.5,
            self._look_away: 0.7,
            self._resize: 0.5,
            self._drop: 0.3,
            self._close: 0.1,
        }

    def act(self):
        game, rng = self.game, self.rng
        self._top, self._stay = game.screen, self._stay + 1 if game.screen is self._top else 0
        self.reached[game.showing] += 1
        had_its_share = self._stay > PATIENCE or self.reached[game.showing] > 10 + self.reached.total() * SHARE
        if game.showing not in ROOMY and had_its_share and rng.random() < 0.25:
            self.tap("Esc")
        elif game.showing == "PlayScreen" and self._is_play_testing and rng.random() < 0.15:
            self.tap("F5")
        elif game.showing in ROOMY[:3] and rng.random() < 0.2:
            self.tap("Tab" if game.screen.controller.view.fight else rng.choice("XXX>"))
        elif isinstance(game.screen, TypingScreen) and rng.random() < 0.4:
            rng.choice([self._type, self._type, lambda: self.tap("Enter")])()
        else:
            rng.choices(list(self._weights), self._weights.values())[0]()
        for _ in range(rng.choice([0, 0, 1, 1, 3])):
            self._pass_time()
        if rng.random() < 0.2:
            self.app.frame(rng.choice([0.016, 0.15]))

    @property
    def _is_play_testing(self):
        return type(self.app.screens[0]).__name__ == "EditorScreen"

    def _pass_time(self):
        """A frame with no drawing."""
        self.app.gestures.now += 0.4
        for screen in self.app.screens:
            screen.after_frame()
        if self.app.screens:
            self.game.screen.update(0.1)

    def find_the_way_out(self):
        """By Esc, by the menu's way out, and where Esc does nothing by the screen's own buttons."""
        game, tries, trail = self.game, Counter(), []
        while self.app.screens and not (len(self.app.screens) == 1 and game.showing in BASES):
            trail.append(game.showing)
            assert len(trail) < 200, f"no way out: {trail[-12:]}"
            tries[game.showing] += 1
            if game.showing == "MenuScreen":
                self.tap("T")
            elif tries[game.showing] <= 4 or self.rng.random() < 0.5:
                self.tap("Esc")
            else:
                self._press_a_button()
            self.app.frame(0.1)

    def send(self, kind, **details):
        if self.app.screens:
            self.last.append(f"{self.game.showing}: {pygame.event.event_name(kind)} {details}"[:150])
            self.game.send(kind, **details)

    def tap(self, name, times=1):
        *held, name = name.split("+") if len(name) > 1 else [name]
        scancode = getattr(pygame, f"KSCAN_{PLACES.get(name, name).upper()}")
        typed = "" if held else " " if name == "Space" else name.lower() * (len(name) == 1)
        mod = sum(getattr(pygame, f"KMOD_L{key.upper()}") for key in held)
        for _ in range(times):
            self.send(
                pygame.KEYDOWN,
                scancode=scancode,
                mod=mod,
                key=ord(name.lower()) if len(name) == 1 else 0,
                unicode=typed,
            )
            if typed:
                self.send(pygame.TEXTINPUT, text=typed)
        self.send(pygame.KEYUP, scancode=scancode)

    def _key(self):
        self.tap(self.rng.choice(KEYS))

    def _hold(self):
        self.tap(self.rng.choice(KEYS), self.rng.randint(2, 5))

    def _chord(self):
        self.tap(f"Ctrl+{self.rng.choice(CHORDS)}")

    def _shortcut(self):
        keys = [spot.key for spot in self.game.screen.controls.spots if spot.key in KEYS]
        self.tap(self.rng.choice(keys or KEYS))

    def _type(self):
        self.send(pygame.TEXTINPUT, text=self.rng.choice(TEXTS))

    def _pixel(self):
        """Half of them near the middle, where the party and the dialogs are."""
        size = pygame.display.get_surface().size
        if self.rng.random() < 0.5:
            return tuple(self.rng.randrange(side) for side in size)
        return tuple(round(side * self.rng.uniform(0.3, 0.6)) for side in size)

    def _spot(self):
        spots = [spot for spot in self.game.screen.controls.spots if spot.press]
        return self.app.paint.to_pixels(self.rng.choice(spots).rect).center if spots else self._pixel()

    def _move(self, pixel, start=(0, 0)):
        self.send(pygame.MOUSEMOTION, pos=pixel, rel=(pixel[0] - start[0], pixel[1] - start[1]))

    def _stroke(self, start, end, button):
        self._move(start)
        self.send(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        self._move(end, start)
        self.send(pygame.MOUSEBUTTONUP, pos=end, button=button)

    def _press_a_button(self):
        self._stroke(pixel := self._spot(), pixel, 1)

    def _click(self):
        self._stroke(pixel := self._pixel(), pixel, self.rng.choice([1, 1, 1, 2, 3]))

    def _drag(self):
        ends = self._pixel(), self._pixel(), self._spot(), (self.rng.randint(-500, 2000), self.rng.randint(-500, 2000))
        self._stroke(self.rng.choice([self._pixel, self._spot])(), self.rng.choice(ends), self.rng.choice([1, 1, 1, 3]))

    def _half_a_click(self):
        """So that keys come in the middle of a drag."""
        kind = self.rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
        self.send(kind, pos=self._pixel(), button=self.rng.choice([1, 1, 3]))

    def _wheel(self):
        x, y = self.rng.choice([(0.0, 1.0), (0.0, -1.0), (0.0, 9.0), (0.0, -9.0), (0.4, -0.3)])
        self._move(self._pixel())
        self.send(pygame.MOUSEWHEEL, x=int(x), y=int(y), precise_x=x, precise_y=y)

    def _look_away(self):
        self.send(self.rng.choice([pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST]))

    def _resize(self):
        odd = self.rng.randint(1, 1500), self.rng.randint(1, 1000)
        width, height = self.rng.choice([SMALLEST_WINDOW, odd])
        pygame.display.set_mode((width, height), pygame.RESIZABLE)
        self.send(pygame.VIDEORESIZE, w=width, h=height, size=(width, height))

    def _drop(self):
        self.send(pygame.DROPFILE, file=str(self.rng.choice(self._files)))

    def _close(self):
        self.send(pygame.QUIT)
