"""What every screen has: its controls, and what it does with each kind of input."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.model.geometry import Point
from game.ui.kit import keymaps
from game.ui.kit.actions import Action, Press
from game.ui.kit.keys import Key
from game.ui.kit.painter import XY, Painter
from game.ui.kit.sound import speaker
from game.ui.kit.widgets import Controls

if TYPE_CHECKING:
    from game.session.session import Recording
    from game.ui.kit.app import App


class Screen:
    overlay = False
    """Drawn over the screen beneath, dimmed."""
    has_focus = True
    """Arrows move between its buttons, and Enter presses one."""

    is_a_form = False
    """Left and Right turn its dials, so Up and Down pass through every control in order."""

    gives_orders = False
    """A press here may spend something for good, so the second of a double click never counts."""

    keymap = keymaps.MENU
    """Says which action each key stands for here."""

    idle_rate = 2
    """Frames a second while nothing is happening."""
    smallest_share, largest_share = 0.0, 1.0
    """Of the size at which the usual layout just fills the window."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls = Controls(has_focus=self.has_focus)

    @property
    def busy(self) -> bool:
        return False

    @property
    def warning(self) -> str:
        """Something is wrong and stays wrong. It shows beneath every screen while this one is in the stack."""
        return ""

    @property
    def changes_made(self) -> int:
        """If the first of a double click alters this number, on any screen in the stack, the second does not count."""
        return 0

    @property
    def takes_text(self) -> bool:
        """Text input is on only while this is true of the top screen. It is true of any that has an `on_text`."""
        return type(self).on_text is not Screen.on_text

    @property
    def ambience(self) -> tuple[str, ...] | None:
        """The loops to play, or None for those of the screen beneath."""
        return None

    def update(self, seconds: float) -> None:
        pass

    def update_background(self, seconds: float) -> bool:
        """In place of `update` while under an overlay, for motion that is only for show. True while there is some."""
        return False

    def after_frame(self) -> None:
        """Called after every whole frame, even while another screen lies over this one."""

    def draw(self, paint: Painter) -> None:
        raise NotImplementedError

    def on_key(self, key: Key) -> None:  # TRANSITION: override on_action instead.
        if not (key.types and self.takes_text):
            self.on_action(Press(self.keymap.action_for(key.name), key.repeat, key.name))

    def on_action(self, press: Press) -> None:
        """Presses the button that is asked for, or else moves the focus or turns the dial that has it."""
        spot = self.controls.spot_for(press)
        if spot:
            if spot.press and not press.repeat:
                speaker.play("click")
                spot.press()
        elif press.direction:
            self._steer(press.direction)
        elif press.action is Action.NEXT:
            self.controls.step_focus(1)

    def _steer(self, direction: Point) -> None:
        focused = self.controls.focused
        if direction.x and focused and focused.adjust:
            focused.adjust(direction.x)
        elif direction.y and self.is_a_form:
            self.controls.step_focus(direction.y)
        else:
            self.controls.move_focus(direction)

    def on_click(self, action: Action) -> None:
        spot = self.controls.hovered
        if spot and spot.press and action is Action.CLICK:
            if self.controls.focus is not None and spot.focusable:
                self.controls.focus = self.controls.pressable.index(spot)
            speaker.play("click")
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

    def abandon(self) -> None:
        """It is leaving after an error."""
        self.on_close()

    def evidence(self) -> "Recording | None":
        """For the report of an error."""
        return None
