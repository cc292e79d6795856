"""Asks for text."""

import unicodedata
from collections.abc import Callable

import pygame
from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.dialog import confirmation
from game.ui.kit.keys import Key
from game.ui.kit.painter import Painter, font
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import draw_scroll_bar, draw_window
from game.ui.kit.wrapping import line_spans

LINES, LINE_HEIGHT, SIZE = 14, 26, 19


class TypingScreen(Screen):
    """With `prose` it is a box of many lines, which may be left empty."""

    overlay = True
    has_focus = False

    def __init__(
        self,
        app: App,
        title: str,
        longest: int,
        objection: Callable[[str], str | None],
        keep: Callable[[str], object],
        text: str = "",
        *,
        prose: bool = False,
        note: str = "",
    ) -> None:
        super().__init__(app)
        self._title, self._longest, self._objection, self._keep, self._prose = title, longest, objection, keep, prose
        self._note = note or f"Up to {longest:,} characters." * (not prose)
        self._typed, self._caret, self._at_first, self._top = text, len(text), text, 0
        self._all_chosen = bool(text) and not prose
        """The next thing typed replaces it."""
        self._undoable, self._redoable = list[tuple[str, int]](), list[tuple[str, int]]()
        self._typed_to: int | None = None
        """Where the last typing ended, so that a word is undone at one press."""
        self._width = 900 if prose or longest > 30 else 440
        self._field, self._keep_key = FRect(), "Ctrl+Enter" if prose else "Enter"

    def _splice(self, start: int, end: int, text: str = "") -> None:
        start, end = (0, len(self._typed)) if self._all_chosen else (max(0, start), end)
        text = text[: self._longest - len(self._typed) + end - start]
        if text or self._typed[start:end]:
            goes_on_a_word = start == end == self._typed_to and len(text) == 1 and text.isalnum()
            self._undoable += [(self._typed, self._caret)] * (not goes_on_a_word)
            self._redoable, self._typed_to = [], start + len(text) if text else None
        self._typed, self._caret, self._all_chosen = (
            self._typed[:start] + text + self._typed[end:],
            start + len(text),
            False,
        )

    def _step(self, *, back: bool) -> None:
        source, other = (self._undoable, self._redoable) if back else (self._redoable, self._undoable)
        if source:
            other.append((self._typed, self._caret))
            (self._typed, self._caret), self._all_chosen, self._typed_to = source.pop(), False, None

    def on_text(self, text: str) -> None:
        lines = ["".join(filter(str.isprintable, line.replace("\t", " "))) for line in text.splitlines()]
        self._splice(self._caret, self._caret, ("\n" if self._prose else " ").join(lines))

    def on_key(self, key: Key) -> None:
        if key.types:
            return
        lines, row = self._lines(), self._row()
        start, end = lines[row]
        places = {"Left": self._caret - 1, "Right": self._caret + 1, "Home": start, "End": end - (row + 1 < len(lines))}
        for name, by in ("Up", -1), ("Down", 1), ("PgUp", -LINES), ("PgDn", LINES):
            places[name] = self._place(row + by, self.app.paint.width(self._typed[start : self._caret], SIZE))
        if key.name in places:
            self._caret, self._all_chosen = max(0, min(len(self._typed), places[key.name])), False
        elif key.name in ("Backspace", "Del"):
            self._splice(first := self._caret - (key.name == "Backspace"), first + 1)
        elif key.name == "Ctrl+A":
            self._all_chosen = True
        elif key.name in ("Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z"):
            self._step(back=key.name == "Ctrl+Z")
        elif key.name == "Ctrl+V":
            self.on_text(pygame.scrap.get_text())
        elif key.name == "Enter" and self._prose:
            self._splice(self._caret, self._caret, "\n" * (not key.repeat))
        elif key.name in ("Enter", "Ctrl+Enter", "Ctrl+S", "Esc"):
            super().on_key(key if key.name == "Esc" else key._replace(name=self._keep_key))

    def on_click(self, action: Action) -> None:
        if (pointer := self.controls.pointer) and self._field.collidepoint(pointer):
            self._caret, self._all_chosen = (
                self._place(
                    self._top + int((pointer[1] - self._field.top) // LINE_HEIGHT), pointer[0] - self._field.left
                ),
                False,
            )
        super().on_click(action)

    def on_wheel(self, notches: int) -> None:
        self._caret = self._place(self._row() - 3 * notches, 0)

    def _lines(self) -> list[tuple[int, int]]:
        return line_spans(
            self._typed, font("text", self.app.paint.pixels(SIZE)), self.app.paint.pixels(self._width - 28)
        )

    def _row(self) -> int:
        return sum(start <= self._caret for start, _ in self._lines()) - 1

    def _place(self, row: int, x: float) -> int:
        lines, paint = self._lines(), self.app.paint
        start, end = lines[row := max(0, min(len(lines) - 1, row))]
        return min(
            range(start, end + (row + 1 == len(lines))),
            key=lambda at: abs(paint.width(self._typed[start:at], SIZE) - x),
        )

    @property
    def _text(self) -> str:
        """This is what would be kept: what is typed, without stray spaces."""
        text = self._typed.strip() if self._prose else " ".join(self._typed.split())
        return unicodedata.normalize("NFC", text)

    @property
    def _is_acceptable(self) -> bool:
        return not self._objection(self._text) if self._text else self._prose

    def accept(self) -> bool:
        """Closes the box and hands the text over, if the text will do. It returns whether it did."""
        if not self._is_acceptable:
            return False
        self.app.pop()
        self._keep(self._text)
        return True

    def _cancel(self) -> None:
        if self._prose and self._typed != self._at_first:
            self.app.push(confirmation(self.app, "What you typed would be lost.", "Discard it", self.app.pop))
        else:
            self.app.pop()

    def may_close(self) -> bool:
        """What was being written is handed over, so that whoever asked for it can ask about saving."""
        if self._prose and self._typed != self._at_first:
            while self.app.screens[-1] is not self:
                self.app.pop()
            self.accept()
        return True

    def draw(self, paint: Painter) -> None:
        shown = LINES if self._prose else 1
        box = draw_window(paint, self._width + 80, 194 + shown * LINE_HEIGHT, self._title)
        frame = FRect(box.left + 40, box.top + 66, self._width, shown * LINE_HEIGHT + 22)
        paint.box(frame, palette.NIGHT, palette.GOLD)
        self._field, lines, row = frame.inflate(-28, -22), self._lines(), self._row()
        self._top = max(0, row - shown + 1, min(self._top, row, len(lines) - shown))
        for index, (start, end) in list(enumerate(lines))[self._top : self._top + shown]:
            line, y = self._typed[start:end].rstrip("\n"), self._field.top + (index - self._top) * LINE_HEIGHT
            if self._all_chosen:
                paint.fill(FRect(self._field.left, y, paint.width(line, SIZE), LINE_HEIGHT), palette.HOVER)
            paint.text(line, (self._field.left, y + LINE_HEIGHT / 2), size=SIZE)
            if index == row:
                paint.fill(
                    FRect(self._field.left + paint.width(self._typed[start : self._caret], SIZE), y, 2, LINE_HEIGHT),
                    palette.GOLD,
                )
        if len(lines) > shown and self._prose:
            track = FRect(frame.right + 8, frame.top, 10, frame.height)
            draw_scroll_bar(paint, track, self._top / len(lines), shown / len(lines))
        objection = self._text and self._objection(self._text)
        full = len(self._typed) == self._longest
        note = objection or (
            f"That is the limit of {self._longest:,} characters."
            if full
            else self._note + f" {len(self._typed):,} of {self._longest:,} characters." * self._prose
        )
        paint.text(
            note,
            (box.centerx, frame.bottom + 18),
            palette.BAD if objection or full else palette.DIM,
            14,
            anchor="center",
            within=box.width - 40,
        )
        button = FRect(box.centerx + 6, box.bottom - 58, 190, 40)
        self.controls.button(paint, button, "Keep it", self.accept if self._is_acceptable else None, self._keep_key)
        self.controls.button(paint, button.move(-202, 0), "Cancel", self._cancel, "Esc")
