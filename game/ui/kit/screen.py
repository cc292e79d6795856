"""Holds the class that every screen derives from. `base_screen.py` lists what a screen can override."""

from game.model.geometry import Point
from game.ui.kit.actions import Action, Press
from game.ui.kit.app import App
from game.ui.kit.base_screen import BaseScreen
from game.ui.kit.sound import speaker


class Screen(BaseScreen):
    """A screen belongs to an app, and works its own buttons and focus."""

    is_a_form = False
    """Left and right turn its dials, so up and down pass through every control in order."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app

    def on_action(self, press: Press) -> None:
        """Presses the button that is asked for, or else moves the focus or turns the dial that has it."""
        spot = self.controls.spot_for(press)
        if spot:
            if spot.press and not press.repeat:
                speaker.play("click")
                spot.press()
        elif press.direction:
            self._steer_focus(press.direction)
        elif press.action is Action.NEXT:
            self.controls.step_focus(1)

    def _steer_focus(self, direction: Point) -> None:
        focused = self.controls.focused
        if direction.x and focused and focused.adjust:
            focused.adjust(direction.x)
        elif direction.y and self.is_a_form:
            self.controls.step_focus(direction.y)
        else:
            self.controls.move_focus(direction)

    def on_click(self, action: Action) -> None:
        """Presses the button under the pointer, and gives it the focus."""
        spot = self.controls.hovered
        if spot and spot.press and action is Action.CLICK:
            if self.controls.focus is not None and spot.focusable:
                self.controls.focus = self.controls.pressable.index(spot)
            speaker.play("click")
            spot.press()
