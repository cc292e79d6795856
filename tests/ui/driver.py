"""Works the real screens with made-up input events."""

from unittest.mock import patch

import pygame

from game.ui.hud.cached_panel import CachedPanel
from game.ui.kit.app import App
from game.ui.kit.painter import Painter
from game.ui.menus import navigation
from tests.library import LIBRARY

NAMED = {
    "Enter": "RETURN",
    "Esc": "ESCAPE",
    "?": "SLASH",
    ">": "PERIOD",
    "<": "COMMA",
    "+": "EQUALS",
    "-": "MINUS",
    "/": "SLASH",
    "Del": "DELETE",
}


def afresh():
    """Draws every panel, even those whose pixels are kept."""
    return patch.object(CachedPanel, "draw", lambda kept, paint, rect, shows, draw: draw())


class Driver:
    def __init__(self):
        self.app = App(LIBRARY)
        self.frame_seconds = 0.1
        """A test that looks only at screens at rest may lengthen this, to draw fewer frames on the way."""

    @property
    def screen(self):
        return self.app.screens[-1]

    @property
    def showing(self):
        return type(self.screen).__name__

    @property
    def view(self):
        return self.app.screens[0].controller.view

    def play(self, session):
        navigation.play(self.app, session)
        self.settle()
        return self

    def settle(self):
        for _ in range(5000):
            self.app.frame(self.frame_seconds)
            if not (self.app.screens and (self.screen.busy or self.app.is_fading)):
                return
        raise AssertionError("still busy")

    def send(self, kind, **details):
        self.app.handle(pygame.Event(kind, **details))

    def down(self, name, typed=None):
        *held, name = name.split("+") if len(name) > 1 else [name]
        mod, typed = sum(getattr(pygame, f"KMOD_L{key.upper()}") for key in held), "" if held else typed
        scancode = getattr(pygame, f"KSCAN_{NAMED.get(name, name).upper()}")
        self.send(
            pygame.KEYDOWN,
            scancode=scancode,
            mod=mod,
            key=ord(name.lower()) if len(name) == 1 else 0,
            unicode=name.lower() * (len(name) == 1) if typed is None else typed,
        )
        return scancode

    def tap(self, name, typed=None):
        self.send(pygame.KEYUP, scancode=self.down(name, typed))

    def pause(self):
        """Makes the next press a gesture of its own, and not the second of a double click or tap."""
        self.app.gestures.now += 1

    def press(self, *names):
        for name in names:
            self.pause()
            self.tap(name)
            self.settle()

    def type(self, text):
        self.tap("Q")
        self.send(pygame.TEXTINPUT, text=text)

    def hover(self, pixel):
        self.send(pygame.MOUSEMOTION, pos=pixel)
        self.app.frame(0)

    def drag(self, start, end, button=1):
        self.pause()
        self.hover(start)
        self.send(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        self.hover(end)
        self.send(pygame.MOUSEBUTTONUP, pos=end, button=button)

    def click(self, pixel, button=1):
        self.drag(pixel, pixel, button)
        self.settle()

    def tile(self, at):
        return self.screen.board.camera.tile_rect(at).center

    def button(self, key):
        return self.app.paint.to_pixels(next(s.rect for s in self.screen.controls.spots if s.key == key)).center

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.app.frame(0)

    def pixels(self):
        return pygame.image.tobytes(pygame.display.get_surface(), "RGB")

    def _texts(self):
        drawn, text, dim = [], Painter.text, Painter.dim
        with (
            patch.object(
                Painter,
                "text",
                lambda paint, words, *a, **k: drawn.append((words, rect := text(paint, words, *a, **k))) or rect,
            ),
            afresh(),
            patch.object(Painter, "dim", lambda paint, level: (drawn.clear(), dim(paint, level))),
        ):
            self.app.draw()
        return drawn

    def words(self):
        """Every line of text on the top screen."""
        return [words for words, _ in self._texts()]

    def labelled(self, label):
        return self.app.paint.to_pixels(next(rect for words, rect in self._texts() if words == label)).center

    def focus_on(self, label):
        for _ in range(40):
            middle = self.labelled(label)
            if self.app.paint.to_pixels(self.screen.controls.focused.rect).collidepoint(middle):
                return self
            self.press("Tab")
        raise AssertionError(f"the keyboard cannot reach {label}")
