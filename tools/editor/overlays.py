"""Holds the boxes that the editor opens over itself, in all of which its keys for saving still work."""

from typing import TypeVar

from game.ui.kit.actions import Action, Press
from game.ui.kit.chooser import Chooser
from game.ui.kit.screen import Screen
from game.ui.kit.text_box import TypingScreen

T = TypeVar("T")


class OverEditor(Screen):
    """It hands Save and Save as down to the editor, which is at the bottom of the stack."""

    def ready_to_save(self) -> bool:
        """Finishes whatever the box has begun, and says whether the level may then be saved."""
        return True

    def on_action(self, press: Press) -> None:
        if press.action not in (Action.SAVE, Action.SAVE_AS):
            super().on_action(press)
        elif not press.repeat and self.ready_to_save():
            self.app.screens[0].on_action(press)


class FieldBox(OverEditor, TypingScreen):
    """It takes text that is part of the level, so the text is kept before the level is saved."""

    def ready_to_save(self) -> bool:
        return self.accept()


def accept_anything(typed: str) -> None:
    """Serves as the objection of a box that has none."""


class PathBox(OverEditor, TypingScreen):
    """It takes the path of a file to open."""


class EditorChooser(OverEditor, Chooser[T]):
    """It chooses a thing, a monster or a file."""
