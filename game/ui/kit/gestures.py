"""Keeps one gesture to one order: a double click, or a few taps too many, do not act on what the first press led to."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.ui.kit.actions import Action, Press
from game.ui.kit.base_screen import BaseScreen

DOUBLE_CLICK_SECONDS = 0.5
"""This is the default of Windows, and no other desktop's is longer."""
DOUBLE_CLICK_PIXELS = 12
DOUBLE_TAP_SECONDS = 0.3
LONGEST_BURST_SECONDS = 1.0
"""A player who keeps pressing for longer than this means it, so the next press counts however soon it comes."""
REACTION_SECONDS = 0.3
"""A press that comes sooner than this after a prompt opens was meant for what was there before."""


class Burst:
    """Times a run of presses, each so soon after the last that they are all one gesture."""

    def __init__(self, began_at: float = -math.inf) -> None:
        self._began_at = began_at
        self._latest_at = began_at
        self.has_strays = False
        """One of its presses has been refused, so the rest are too."""

    def goes_on(self, now: float, gap: float, longest: float = LONGEST_BURST_SECONDS) -> bool:
        """Says whether a press at this time would belong to it."""
        return now - self._latest_at < gap and now - self._began_at < longest

    def add_stray(self, now: float) -> None:
        """Records a press that was refused. The next is timed from this one."""
        self._latest_at = now
        self.has_strays = True


class _Click(NamedTuple):
    """Holds a click, with how things stood before it."""

    press: Press
    screen: BaseScreen
    changes: list[int]

    def repeats(self, first: "_Click") -> bool:
        is_near = math.dist(first.press.pixel, self.press.pixel) <= DOUBLE_CLICK_PIXELS
        return is_near and self.press.action is first.press.action


class _Tap(NamedTuple):
    """Holds a press of a key or a button, with the screen that it was made on."""

    press: Press
    screen: BaseScreen

    def repeats(self, first: "_Tap") -> bool:
        # One key may stand for different actions on the two screens.
        if self.press.key:
            return self.press.key == first.press.key
        return self.press.action is first.press.action


class Gestures:
    """Decides which presses reach the top screen."""

    def __init__(self) -> None:
        self.now = 0.0
        """Counts the seconds of all frames so far. Presses that queue up behind a slow frame stay close by it."""
        self._first_click: _Click | None = None
        self._clicks = Burst()
        self._first_tap: _Tap | None = None
        self._taps = Burst()
        self._prompted_at = -math.inf

    def note_prompt(self) -> None:
        """Records that a screen has opened which the player did not ask for."""
        self._prompted_at = self.now

    @property
    def _just_prompted(self) -> bool:
        return self.now - self._prompted_at < REACTION_SECONDS

    def admits(self, press: Press, screens: Sequence[BaseScreen]) -> bool:
        """Says whether a press counts, and remembers it."""
        if press.action in (Action.CLICK, Action.RIGHT_CLICK):
            changes = [screen.changes_made for screen in screens]
            return self._admits_click(_Click(press, screens[-1], changes))
        if press.repeat or press.action in (Action.RELEASE, Action.SCROLL, Action.TYPE):
            return True
        return self._admits_tap(_Tap(press, screens[-1]))

    def _admits_click(self, click: _Click) -> bool:
        """Lets quick clicks all count where they only turn a dial, a page or the like."""
        first = self._first_click
        if first and click.repeats(first) and self._clicks.goes_on(self.now, DOUBLE_CLICK_SECONDS):
            has_moved_on = click.screen is not first.screen or click.changes != first.changes
            if has_moved_on or click.screen.gives_orders or self._clicks.has_strays:
                self._clicks.add_stray(self.now)
                return False
        self._first_click = click
        self._clicks = Burst(self.now)
        if self._just_prompted:
            self._clicks.add_stray(self.now)
            return False
        return True

    def _admits_tap(self, tap: _Tap) -> bool:
        """Keeps a key that is tapped again from carrying over into a prompt, or from one back into the game."""
        first = self._first_tap
        carries_over = first is not None and tap.repeats(first) and tap.screen is not first.screen
        if carries_over and tap.press.action is not Action.CANCEL:
            is_in_a_burst = self._taps.goes_on(self.now, DOUBLE_TAP_SECONDS)
            if is_in_a_burst and (tap.screen.gives_orders or self._taps.has_strays):
                self._taps.add_stray(self.now)
                return False
            if self._just_prompted:
                self._taps = Burst(self.now)
                self._taps.add_stray(self.now)
                return False
        self._first_tap = tap
        self._taps = Burst(self.now)
        return True
