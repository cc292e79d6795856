"""The boxes that the editor opens over itself, in all of which its keys for saving still work."""

from typing import TypeVar

from game.ui.kit.chooser import Chooser
from game.ui.kit.keys import Key
from game.ui.kit.screen import Screen
from game.ui.kit.text_box import TypingScreen

T = TypeVar("T")
SAVING_KEYS = "Ctrl+S", "Ctrl+Shift+S"


class OverEditor(Screen):
    """It hands the keys for saving down to the editor, which is at the bottom of the stack."""

    def ready_to_save(self) -> bool:
        return True

    def on_key(self, key: Key) -> None:
        if key.name not in SAVING_KEYS:
            super().on_key(key)
        elif not key.repeat and self.ready_to_save():
            self.app.screens[0].on_key(key)


class FieldBox(OverEditor, TypingScreen):
    """It takes text that is part of the level, so the text is kept before the level is saved."""

    def ready_to_save(self) -> bool:
        return self.accept()


class PathBox(OverEditor, TypingScreen):
    """It takes the path of a file to open."""


class EditorChooser(OverEditor, Chooser[T]):
    """It chooses a thing, a monster or a file."""
