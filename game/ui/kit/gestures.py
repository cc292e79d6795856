"""Keeps one gesture to one order: a double click, or a tap too many, does not act on what the first press led to."""

import math
from typing import NamedTuple

import pygame

from game.ui.kit.screen import Screen

DOUBLE_CLICK_SECONDS = 0.4
DOUBLE_CLICK_PIXELS = 12
DOUBLE_TAP_SECONDS = 0.3
REACTION_SECONDS = 0.3
"""A press that comes sooner than this after a prompt opens was meant for what was there before."""


class _Click(NamedTuple):
    time: float
    button: int
    pixel: tuple[int, int]
    screen: Screen
    changes: list[int]


class _Tap(NamedTuple):
    time: float
    key_name: str
    screen: Screen


class Gestures:
    def __init__(self) -> None:
        self.now = 0.0
        """The seconds that frames have counted. Presses that queue up behind a slow frame stay close by it."""
        self._click: _Click | None = None
        self._tap: _Tap | None = None
        self._prompted_at = -math.inf

    def note_prompt(self) -> None:
        """A screen has opened that the player did not ask for."""
        self._prompted_at = self.now

    @property
    def _just_prompted(self) -> bool:
        return self.now - self._prompted_at < REACTION_SECONDS

    def admits_click(self, event: pygame.Event, screens: list[Screen]) -> bool:
        """Quick clicks all count where they only turn a dial, a page or the like."""
        click = _Click(self.now, event.button, event.pos, screens[-1], [screen.changes_made for screen in screens])
        if self._just_prompted:
            return False
        first = self._click
        if first and _is_double(first, click):
            has_moved_on = click.screen is not first.screen or click.changes != first.changes
            if has_moved_on or click.screen.gives_orders:
                return False
        self._click = click
        return True

    def admits_key(self, key_name: str, top: Screen) -> bool:
        """A key that is tapped twice does not carry over into a prompt, or from one back into the game."""
        first = self._tap
        if first and first.key_name == key_name and first.screen is not top and key_name != "Esc":
            is_double = self.now - first.time < DOUBLE_TAP_SECONDS
            if self._just_prompted or (is_double and top.gives_orders):
                return False
        self._tap = _Tap(self.now, key_name, top)
        return True


def _is_double(first: _Click, second: _Click) -> bool:
    return (
        second.button == first.button
        and second.time - first.time < DOUBLE_CLICK_SECONDS
        and math.dist(first.pixel, second.pixel) <= DOUBLE_CLICK_PIXELS
    )
