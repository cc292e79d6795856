"""Holds a text that is being typed, with its caret and its history."""

from typing import NamedTuple


class _Version(NamedTuple):
    text: str
    caret: int


class TextBuffer:
    """Edits a text of limited length. Either all of it is selected, or none."""

    def __init__(self, text: str, longest: int, *, is_selected: bool) -> None:
        self.text = text
        self.longest = longest
        self.caret = len(text)
        self.is_selected = is_selected
        """The next thing typed replaces the whole text."""
        self._undoable: list[_Version] = []
        self._redoable: list[_Version] = []
        self._typed_to: int | None = None
        """Says where the last typing ended, so that a word is undone at one press."""

    def move_caret(self, to: int) -> None:
        """Moves the caret as far as the text allows, and drops the selection."""
        self.caret = max(0, min(len(self.text), to))
        self.is_selected = False

    def insert(self, text: str) -> None:
        """Types as much of a text at the caret as there is room for."""
        self._replace(self.caret, self.caret, text)

    def delete_back(self) -> None:
        self._replace(max(0, self.caret - 1), self.caret, "")

    def delete_forward(self) -> None:
        self._replace(self.caret, self.caret + 1, "")

    def undo(self) -> None:
        self._restore(self._undoable, self._redoable)

    def redo(self) -> None:
        self._restore(self._redoable, self._undoable)

    def _replace(self, start: int, end: int, new: str) -> None:
        if self.is_selected:
            start = 0
            end = len(self.text)
        room = self.longest - len(self.text) + end - start
        new = new[:room]
        if new or self.text[start:end]:
            goes_on_a_word = start == end == self._typed_to and len(new) == 1 and new.isalnum()
            if not goes_on_a_word:
                self._undoable.append(_Version(self.text, self.caret))
            self._redoable.clear()
            self._typed_to = start + len(new) if new else None
        self.text = self.text[:start] + new + self.text[end:]
        self.move_caret(start + len(new))

    def _restore(self, source: list[_Version], other: list[_Version]) -> None:
        """Takes the last version from one history, and leaves the present one in the other."""
        if source:
            other.append(_Version(self.text, self.caret))
            version = source.pop()
            self.text = version.text
            self.move_caret(version.caret)
            self._typed_to = None
