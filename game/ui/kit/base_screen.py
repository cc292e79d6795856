"""Lists all that the app asks of a screen, or tells it."""

from pathlib import Path

import pygame

from game.session.session import Recording
from game.ui.kit import keymaps
from game.ui.kit.actions import Action, Press
from game.ui.kit.controls import Controls
from game.ui.kit.painter import XY, Painter


class BaseScreen:
    """This is a screen as the app sees it. Real screens derive from `Screen`, which also knows the app."""

    overlay = False
    """It is drawn over the screen beneath, which is dimmed."""
    brightness_beneath = 96
    """An overlay dims the screen beneath to this level, of 255."""
    has_focus = True
    """The directions move between its buttons, and `CONFIRM` presses one."""
    gives_orders = False
    """A press here may spend something for good, so the second of a double click never counts."""
    keymap = keymaps.MENU
    """Says which action each key stands for here."""
    idle_rate = 2
    """It gets this many frames a second while nothing is happening."""
    smallest_share = 0.0
    """Bounds the player's interface scale, as a share of the size at which the usual layout just fills the window."""
    largest_share = 1.0

    def __init__(self) -> None:
        self.controls = Controls(has_focus=self.has_focus)

    @property
    def busy(self) -> bool:
        """Says whether something on it is moving, so that frames must come at the full rate."""
        return False

    @property
    def warning(self) -> str:
        """Describes something that is wrong and stays wrong. It shows for as long as this screen is in the stack."""
        return ""

    @property
    def changes_made(self) -> int:
        """If the first of a double click alters this number, on any screen in the stack, the second does not count."""
        return 0

    @property
    def takes_text(self) -> bool:
        """Text input is on only while this is true of the top screen. It is true of any that has an `on_text`."""
        return type(self).on_text is not BaseScreen.on_text

    @property
    def ambience(self) -> tuple[str, ...] | None:
        """Returns the loops to play, or None for those of the screen beneath."""
        return None

    # Each frame

    def update(self, seconds: float) -> None:
        """Lets time pass, while this is the top screen."""

    def update_background(self, seconds: float) -> bool:
        """Lets time pass under an overlay, for motion that is only for show. Returns whether there is any."""
        return False

    def draw(self, paint: Painter) -> None:
        """Draws the screen, and declares its hotspots to `controls` as it goes."""
        raise NotImplementedError

    def after_frame(self) -> None:
        """Runs after every frame, even while another screen lies over this one."""

    # Input

    def on_action(self, press: Press) -> None:
        """Answers any action but those of the pointer and of typing, which have the handlers below."""

    def on_click(self, action: Action) -> None:
        """Answers a `CLICK` or a `RIGHT_CLICK`, wherever the pointer is."""

    def on_release(self) -> None:
        """Answers the end of a `CLICK`, which may have become a drag."""

    def on_pointer(self, at: XY | None) -> None:
        """Follows the pointer, which is at None once it has left the window."""
        self.controls.pointer = at

    def on_wheel(self, notches: int) -> None:
        """Answers a `SCROLL`. Upwards is positive."""

    def on_text(self, text: str) -> None:
        """Takes what has been typed."""

    def on_event(self, event: pygame.Event) -> bool:
        """Sees each raw event first, for what no action tells apart. Returns whether it has used the event up."""
        return False

    def on_drop(self, path: Path) -> None:
        """Takes a file that was dropped on the window while this screen, or only overlays above it, were on show."""

    # Leaving

    def may_close(self) -> bool:
        """Says whether the player may close the window. A screen that says no must ask them something."""
        return True

    def on_close(self) -> None:
        """Runs as the screen leaves the stack, or the window closes."""

    def abandon(self) -> None:
        """Runs in place of `on_close` when the screen leaves after an error."""
        self.on_close()

    def evidence(self) -> Recording | None:
        """Returns what the report of an error needs in order to reproduce it."""
        return None
