"""Holds the editor's window: its parts, and where each input goes."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect, Vector2

from game.dungeon.files.stamps import stamps
from game.dungeon.problems import Problem
from game.model.geometry import Point, inside
from game.model.words import plain
from game.ui.hud.strips import draw_pill
from game.ui.kit import keymaps, palette
from game.ui.kit.actions import PANS, Action, Press
from game.ui.kit.app import App
from game.ui.kit.chooser import Chooser
from game.ui.kit.dialog import Dialog
from game.ui.kit.painter import XY, Painter
from game.ui.kit.screen import Screen
from game.ui.options.help import HelpScreen
from tools.editor.checker import LevelChecker
from tools.editor.document import EditorDocument
from tools.editor.edits import tile_box
from tools.editor.files import FileCommands, blank_document
from tools.editor.findings import FindingsPanel
from tools.editor.inspector import Inspector
from tools.editor.pane import MapPane
from tools.editor.saving import UnsavedQuestion
from tools.editor.shipped import with_next
from tools.editor.steering import Steering
from tools.editor.toolbar import Toolbar
from tools.editor.toolbox import Toolbox
from tools.editor.workbench import Workbench

# The panels around the map take this much of each side of the window.
LEFT = 232
RIGHT = 296
TOP = 48
BOTTOM = 30

LEAST_INSPECTOR_HEIGHT = 376
NOTICE_SECONDS = 6
DISK_CHECK_SECONDS = 1.0
PANS_PER_SCREEN = 6
A_COPY = "This is a copy of a shipped level. Saving puts it among your own levels, with any other floors."
REPEATING = Action.UNDO, Action.REDO, Action.PREVIOUS_THING, Action.NEXT_THING, Action.ZOOM_IN, Action.ZOOM_OUT
"""These commands go on while their key is held."""


def start_editor(app: App, path: Path | None, document: EditorDocument | None) -> None:
    """Opens the editor, which first offers any unsaved work. With no document, the path is a map to import."""
    editor = EditorScreen(app, document or blank_document(app.library.level_catalogue))
    app.push(editor)

    def begin() -> None:
        if document:
            return
        if path:
            editor.files.take_in(path)
        else:
            editor.files.new()

    editor.files.offer_recovery(otherwise=begin)


class EditorScreen(Screen):
    """Shows the map, with the toolbar above, the toolbox on the left, and the inspector and findings on the right."""

    has_focus = False
    idle_rate = 10
    is_a_form = True
    keymap = keymaps.EDITOR

    def __init__(self, app: App, document: EditorDocument) -> None:
        super().__init__(app)
        self.checker = LevelChecker(app.library)
        self.files = FileCommands(app, lambda: self.bench.document, self._switch_to, self.tell)
        self._steering = Steering()
        self._toolbox = Toolbox(app, self.controls)
        self._findings = FindingsPanel(self.controls, self.checker, self._attend_to)
        self._notice = ""
        self._notice_seconds_left = 0.0
        self._caption = ""
        self._disk_checked_at = time.monotonic()
        self._work_on(document)

    def _work_on(self, document: EditorDocument) -> None:
        """Makes the parts that belong to one document."""
        paint = self.app.paint
        choose_next = partial(self.files.choose_next, self._set_next)
        self.bench = Workbench(document, self.tell)
        self.pane = MapPane(self.bench, paint.to_pixels(_map_area(paint)), self.app.library)
        self._toolbar = Toolbar(self, self.bench, self.pane, self.files)
        self._inspector = Inspector(self.app, self.controls, self.bench, choose_next, self.files.open_below)
        self.checker.reread_floors_below()
        self.tell(A_COPY if document.is_copy else "")

    def _switch_to(self, document: EditorDocument) -> None:
        """Drops the open document for another. What was copied can still be pasted."""
        clip = self.bench.clip
        self.bench.document.close(discarding=True)
        self._work_on(document)
        self.bench.clip = clip

    def tell(self, notice: str) -> None:
        """Shows a notice over the map for a few seconds."""
        self._notice = notice
        self._notice_seconds_left = NOTICE_SECONDS

    def _set_next(self, below: str) -> None:
        self.bench.edit("next floor", partial(with_next, self.bench.blueprint, below))

    def _attend_to(self, problem: Problem) -> None:
        """Puts what is missing on the brush, or else goes to where the problem is."""
        bench = self.bench
        self.tell(problem.text)
        if problem.wants:
            self._toolbox.take(bench, stamps(bench.catalogue)[problem.wants])
            self.tell(f"{problem.text} It is on the brush: click where it goes.")
        elif problem.at and inside(bench.blueprint.size, problem.at):
            bench.take("select")
            bench.point_at(problem.at)
            bench.select(tile_box(problem.at))
            self.pane.viewport.close_in_on(problem.at)
        else:
            bench.select(None)

    # Frames, and closing

    @property
    def busy(self) -> bool:
        return self.checker.busy

    @property
    def warning(self) -> str:
        document = self.bench.document
        return "" if document.is_saved else document.draft.trouble

    def update(self, seconds: float) -> None:
        # A notice outlasts the check of the level, whose findings are read with it.
        if not self.checker.busy:
            self._notice_seconds_left -= seconds
        quiet_seconds = 0 if self.bench.path else seconds
        self.checker.update(self.bench.document, quiet_seconds)
        self.pane.torchlight.update(seconds)

    def after_frame(self) -> None:
        if time.monotonic() - self._disk_checked_at >= DISK_CHECK_SECONDS:
            self._disk_checked_at = time.monotonic()
            self.bench.document.check_disk()
        if self.app.screens[-1] is not self:
            self.checker.update(self.bench.document, 0)
            # The button will be let go over another screen, so this one would never hear of it.
            self.bench.drop_stroke()
            self._steering.let_go()

    def may_close(self) -> bool:
        if not isinstance(self.app.screens[-1], UnsavedQuestion):
            self._quit()
        return False

    def _quit(self) -> None:
        def leave() -> None:
            self.bench.document.close(discarding=True)
            self.app.quit()

        self.files.saver.once_safe(leave)

    def on_close(self) -> None:
        self.checker.close()
        self.bench.document.close(discarding=False)
        if self.warning:
            self.app.parting_words = self.warning

    # Input

    def on_action(self, press: Press) -> None:
        """Works the inspector while it has the focus, and otherwise the map. Commands work in either case."""
        in_inspector = self.controls.focus is not None
        if press.action is Action.NEXT:
            self.controls.focus = None if in_inspector else 0
        elif in_inspector and press.action is Action.CANCEL:
            self.controls.focus = None
        elif in_inspector and press.action in (Action.CONFIRM, Action.DRAG):
            super().on_action(Press(Action.CONFIRM, press.repeat))
        elif in_inspector and (press.direction or press.action in PANS):
            super().on_action(press)
        elif press.action in PANS:
            viewport = self.pane.viewport
            viewport.pan(Vector2(PANS[press.action]) * viewport.area.height / PANS_PER_SCREEN)
        elif press.direction:
            self._move_cursor(press.direction)
        elif press.action in REPEATING or not press.repeat:
            self._carry_out(press)

    def _move_cursor(self, direction: Point) -> None:
        self.pane.has_cursor = True
        self.bench.point_at(self.bench.cursor.plus(direction))
        self.pane.viewport.follow(self.bench.cursor)

    def _carry_out(self, press: Press) -> None:
        """Runs the command for a named action, or else presses the button whose key it is."""
        bench = self.bench
        commands: dict[Action | None, Callable[[], object]] = {
            Action.SAVE: self._toolbar.save,
            Action.SAVE_AS: self._toolbar.save_as,
            Action.QUIT: self._quit,
            Action.UNDO: bench.undo,
            Action.REDO: bench.redo,
            Action.COPY: bench.copy,
            Action.CUT: bench.cut,
            Action.PASTE: bench.paste,
            Action.SELECT_ALL: bench.select_all,
            Action.DELETE: bench.delete,
            Action.CONFIRM: bench.click,
            Action.DRAG: bench.begin_or_end_drag,
            Action.CANCEL: bench.give_up,
            Action.INSPECT_NEXT: bench.next_subject,
            Action.PREVIOUS_THING: partial(self._toolbox.take_next, bench, -1),
            Action.NEXT_THING: partial(self._toolbox.take_next, bench, 1),
            Action.ZOOM_IN: partial(self.pane.viewport.zoom, 1),
            Action.ZOOM_OUT: partial(self.pane.viewport.zoom, -1),
        }
        if press.action in commands:
            commands[press.action]()
            return
        button = self.controls.spot_for(press)
        if button and button.press:
            button.press()

    def _pixel_on_the_map(self) -> XY | None:
        """Returns the pointer's pixel, while it is over the map."""
        if not self.controls.pointer:
            return None
        pixel = self.app.paint.to_pixel(self.controls.pointer)
        return pixel if self.pane.viewport.area.collidepoint(pixel) else None

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.WINDOWFOCUSGAINED:
            self.checker.reread_floors_below()
        pointer = self._pixel_on_the_map()
        return self._steering.handle(event, self.pane.viewport, pointer, pan_tool=self.bench.tool == "pan")

    def on_drop(self, path: Path) -> None:
        while isinstance(self.app.screens[-1], Dialog | Chooser | HelpScreen):
            self.app.pop()
        if self.app.screens[-1] is self:
            self.files.take_in(path)

    def on_pointer(self, at: XY | None) -> None:
        super().on_pointer(at)
        # A stroke goes on when the pointer strays over a panel.
        if at and (self._pixel_on_the_map() or self.bench.path):
            self.pane.has_cursor = True
            self.bench.point_at(self.pane.viewport.tile_under(self.app.paint.to_pixel(at)))
        else:
            self.pane.has_cursor = False

    def on_click(self, action: Action) -> None:
        self.controls.focus = None
        pixel = self._pixel_on_the_map()
        if not pixel:
            super().on_click(action)
        elif inside(self.bench.blueprint.size, self.pane.viewport.tile_under(pixel)):
            self.bench.press()
        else:
            self.tell("That is beyond the level’s edge. Resize makes it larger.")

    def on_release(self) -> None:
        self.bench.release()

    def on_wheel(self, notches: int) -> None:
        self._toolbox.scroll(-notches)

    # Drawing

    def draw(self, paint: Painter) -> None:
        bounds = paint.bounds
        area = _map_area(paint)
        paint.fill(bounds, palette.BACKDROP)
        self.pane.draw(paint, area)
        self._draw_right_side(paint, FRect(area.right + 8, TOP, RIGHT - 16, bounds.height - TOP - 4))
        self._toolbox.draw(paint, FRect(8, TOP, LEFT - 12, bounds.height - TOP - 6), self.bench)
        self._toolbar.draw(paint, FRect(8, 7, bounds.width - 16, 34))
        self.pane.draw_status(paint, self.controls, FRect(area.left, area.bottom + 3, area.width, BOTTOM - 6))
        if self._notice and self._notice_seconds_left > 0:
            draw_pill(paint, self._notice, area, palette.GOLD, top=area.top + 6)
        caption = _caption_for(self.bench.document)
        if caption != self._caption:
            pygame.display.set_caption(caption)
            self._caption = caption

    def _draw_right_side(self, paint: Painter, side: FRect) -> None:
        inspector_bottom = self._inspector.draw(paint, side)
        top = max(side.top + LEAST_INSPECTOR_HEIGHT, inspector_bottom + 4)
        self._findings.draw(paint, FRect(side.left, top, side.width, side.bottom - top), self.bench.blueprint)


def _map_area(paint: Painter) -> FRect:
    return FRect(LEFT, TOP, paint.bounds.width - LEFT - RIGHT, paint.bounds.height - TOP - BOTTOM)


def _caption_for(document: EditorDocument) -> str:
    name = plain(document.path.name if document.path else document.blueprint.heading.title)
    if document.is_copy:
        name = f"Copy of {name}"
    if not document.is_saved:
        name = f"*{name}"
    return f"{name} - Level editor"
