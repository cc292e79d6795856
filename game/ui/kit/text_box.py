"""Asks for text."""

import unicodedata
from collections.abc import Callable

import pygame
from pygame import FRect

from game.ui.kit import keymaps, palette
from game.ui.kit.actions import Action, Press
from game.ui.kit.app import App
from game.ui.kit.dialog import confirmation
from game.ui.kit.painter import Painter, font
from game.ui.kit.screen import Screen
from game.ui.kit.text_buffer import TextBuffer
from game.ui.kit.widgets import draw_scroll_bar, draw_window
from game.ui.kit.wrapping import line_spans

LINES = 14
LINE_HEIGHT = 26
SIZE = 19
LINES_A_NOTCH = 3
WIDE = 900
NARROW = 440
LONGEST_IN_A_NARROW_BOX = 30

_ROW_STEPS = {Action.NORTH: -1, Action.SOUTH: 1, Action.PAGE_UP: -LINES, Action.PAGE_DOWN: LINES}


class TypingScreen(Screen):
    """Takes one line of text. With `prose` it is a box of many lines, which may be left empty."""

    overlay = True
    has_focus = False
    keymap = keymaps.TYPING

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
        """`objection` says what is wrong with a text, if anything, and `keep` is given the one that is accepted."""
        super().__init__(app)
        self._title = title
        self._objection = objection
        self._keep = keep
        self._prose = prose
        self._note = note
        self._original = text
        self._buffer = TextBuffer(text, longest, is_selected=bool(text) and not prose)
        self._top_row = 0
        self._width = WIDE if prose or longest > LONGEST_IN_A_NARROW_BOX else NARROW
        self._field = FRect()
        self._keep_action = Action.SUBMIT if prose else Action.CONFIRM

    # Input

    def on_text(self, text: str) -> None:
        lines = [_printable(line) for line in text.splitlines()]
        line_end = "\n" if self._prose else " "
        self._buffer.insert(line_end.join(lines))

    def on_action(self, press: Press) -> None:
        buffer = self._buffer
        destination = self._caret_after(press.action)
        if destination is not None:
            buffer.move_caret(destination)
            return
        match press.action:
            case Action.DELETE_BACK:
                buffer.delete_back()
            case Action.DELETE:
                buffer.delete_forward()
            case Action.SELECT_ALL:
                buffer.is_selected = True
            case Action.UNDO:
                buffer.undo()
            case Action.REDO:
                buffer.redo()
            case Action.PASTE:
                self.on_text(pygame.scrap.get_text())
            case Action.CONFIRM if self._prose:
                if not press.repeat:
                    buffer.insert("\n")
            case Action.CONFIRM | Action.SUBMIT | Action.SAVE:
                super().on_action(Press(self._keep_action, press.repeat))
            case Action.CANCEL:
                super().on_action(press)

    def _caret_after(self, action: Action | None) -> int | None:
        """Returns where an action takes the caret, or None if it is not one that moves it."""
        caret = self._buffer.caret
        row = self._caret_row()
        if action in _ROW_STEPS:
            return self._place_nearest(row + _ROW_STEPS[action], self._caret_x(self.app.paint))
        match action:
            case Action.WEST:
                return caret - 1
            case Action.EAST:
                return caret + 1
            case Action.TO_START:
                return self._places_in(row)[0]
            case Action.TO_END:
                return self._places_in(row)[-1]
        return None

    def on_click(self, action: Action) -> None:
        pointer = self.controls.pointer
        if pointer and self._field.collidepoint(pointer):
            x, y = pointer
            row = self._top_row + int((y - self._field.top) // LINE_HEIGHT)
            self._buffer.move_caret(self._place_nearest(row, x - self._field.left))
        super().on_click(action)

    def on_wheel(self, notches: int) -> None:
        self._buffer.caret = self._place_nearest(self._caret_row() - LINES_A_NOTCH * notches, 0)

    # Lines, and places in them

    def _lines(self) -> list[tuple[int, int]]:
        """Returns where each line starts and ends in the text."""
        paint = self.app.paint
        return line_spans(self._buffer.text, font("text", paint.pixels(SIZE)), paint.pixels(self._width - 28))

    def _caret_row(self) -> int:
        starts_so_far = [start for start, _ in self._lines() if start <= self._buffer.caret]
        return len(starts_so_far) - 1

    def _caret_x(self, paint: Painter) -> float:
        start, _ = self._lines()[self._caret_row()]
        return paint.width(self._buffer.text[start : self._buffer.caret], SIZE)

    def _places_in(self, row: int) -> range:
        """Returns the places that the caret can take in a row. Only in the last can it follow the last character."""
        lines = self._lines()
        start, end = lines[row]
        if row == len(lines) - 1:
            return range(start, end + 1)
        return range(start, end)

    def _place_nearest(self, row: int, x: float) -> int:
        row = max(0, min(len(self._lines()) - 1, row))
        places = self._places_in(row)
        paint = self.app.paint
        return min(places, key=lambda place: abs(paint.width(self._buffer.text[places.start : place], SIZE) - x))

    # Leaving

    @property
    def _text(self) -> str:
        """Returns what would be kept, which is what is typed, without stray spaces."""
        typed = self._buffer.text
        text = typed.strip() if self._prose else " ".join(typed.split())
        return unicodedata.normalize("NFC", text)

    @property
    def _is_acceptable(self) -> bool:
        if not self._text:
            return self._prose
        return not self._objection(self._text)

    @property
    def _has_unkept_prose(self) -> bool:
        return self._prose and self._buffer.text != self._original

    def accept(self) -> bool:
        """Closes the box and hands the text over, if the text will do. It returns whether it did."""
        if not self._is_acceptable:
            return False
        self.app.pop()
        self._keep(self._text)
        return True

    def _cancel(self) -> None:
        if self._has_unkept_prose:
            self.app.push(confirmation(self.app, "What you typed would be lost.", "Discard it", self.app.pop))
        else:
            self.app.pop()

    def may_close(self) -> bool:
        """Hands over what was being written, so that whoever asked for it can ask about saving."""
        if self._has_unkept_prose:
            while self.app.screens[-1] is not self:
                self.app.pop()
            self.accept()
        return True

    # Drawing

    def draw(self, paint: Painter) -> None:
        rows_shown = LINES if self._prose else 1
        box = draw_window(paint, self._width + 80, 194 + rows_shown * LINE_HEIGHT, self._title)
        frame = FRect(box.left + 40, box.top + 66, self._width, rows_shown * LINE_HEIGHT + 22)
        paint.box(frame, palette.NIGHT, palette.GOLD)
        self._field = frame.inflate(-28, -22)
        self._scroll_to_caret(rows_shown)
        self._draw_text(paint, rows_shown)
        row_count = len(self._lines())
        if self._prose and row_count > rows_shown:
            track = FRect(frame.right + 8, frame.top, 10, frame.height)
            draw_scroll_bar(paint, track, self._top_row / row_count, rows_shown / row_count)
        complaint = self._complaint()
        note = complaint or self._usual_note()
        ink = palette.BAD if complaint else palette.DIM
        paint.text(note, (box.centerx, frame.bottom + 18), ink, 14, anchor="center", within=box.width - 40)
        button = FRect(box.centerx + 6, box.bottom - 58, 190, 40)
        self.controls.button(paint, button, "Keep it", self.accept if self._is_acceptable else None, self._keep_action)
        self.controls.button(paint, button.move(-202, 0), "Cancel", self._cancel, Action.CANCEL)

    def _scroll_to_caret(self, rows_shown: int) -> None:
        row = self._caret_row()
        highest_top = max(0, row - rows_shown + 1)
        lowest_top = min(row, len(self._lines()) - rows_shown)
        self._top_row = max(highest_top, min(self._top_row, lowest_top))

    def _draw_text(self, paint: Painter, rows_shown: int) -> None:
        left = self._field.left
        caret_row = self._caret_row()
        on_show = self._lines()[self._top_row : self._top_row + rows_shown]
        for index, (start, end) in enumerate(on_show):
            line = self._buffer.text[start:end].rstrip("\n")
            y = self._field.top + index * LINE_HEIGHT
            if self._buffer.is_selected:
                paint.fill(FRect(left, y, paint.width(line, SIZE), LINE_HEIGHT), palette.HOVER)
            paint.text(line, (left, y + LINE_HEIGHT / 2), size=SIZE)
            if self._top_row + index == caret_row:
                paint.fill(FRect(left + self._caret_x(paint), y, 2, LINE_HEIGHT), palette.GOLD)

    def _complaint(self) -> str | None:
        objection = self._objection(self._text) if self._text else None
        if objection:
            return objection
        if len(self._buffer.text) == self._buffer.longest:
            return f"That is the limit of {self._buffer.longest:,} characters."
        return None

    def _usual_note(self) -> str:
        longest = self._buffer.longest
        if self._prose:
            return f"{self._note} {len(self._buffer.text):,} of {longest:,} characters."
        return self._note or f"Up to {longest:,} characters."


def _printable(line: str) -> str:
    return "".join(filter(str.isprintable, line.replace("\t", " ")))
