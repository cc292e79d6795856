"""The editor's window: its parts, and where each input goes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import pygame
from pygame import FRect, Vector2

from game.content.shipped import level_catalogue
from game.dungeon.files.stamps import stamps
from game.dungeon.problems import Problem
from game.model.blueprint import Blueprint
from game.model.geometry import inside
from game.model.terrain import Tile
from game.model.words import counted, plain
from game.ui.hud.strips import Order, draw_bar, draw_pill
from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.chooser import Chooser
from game.ui.kit.dialog import Dialog
from game.ui.kit.keys import Key
from game.ui.kit.painter import XY, Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import TipLine, heading
from game.ui.options.help import HelpScreen
from tools.editor import keys
from tools.editor.checker import LevelChecker
from tools.editor.document import EditorDocument
from tools.editor.edits import Box, InvalidEdit
from tools.editor.files import BLANK_SIZE, Files
from tools.editor.findings import Findings
from tools.editor.inspector import Inspector
from tools.editor.pane import MapPane
from tools.editor.playtest import play_test
from tools.editor.resizing import ResizeScreen
from tools.editor.saving import UnsavedQuestion
from tools.editor.shipped import with_next
from tools.editor.steering import Steering
from tools.editor.toolbox import Toolbox
from tools.editor.workbench import Workbench
from tools.levels.stocking import stocked

LEFT, RIGHT, TOP, BOTTOM = 232, 296, 48, 30
NOTICE_SECONDS = 6
A_COPY = "This is a copy of a shipped level. Saving puts it among your own levels, with any other floors."


def start_editor(app: App, path: Path | None, document: EditorDocument | None) -> None:
    """With a path but no document, the path is a map to import."""
    app.push(
        editor := EditorScreen(
            app, document or EditorDocument(Blueprint.blank(*BLANK_SIZE), level_catalogue(), saved=True)
        )
    )
    editor.files.offer_recovery(
        (lambda: None) if document else partial(editor.files.take_in, path) if path else editor.files.new
    )


class EditorScreen(Screen):
    has_focus = False
    idle_rate = 10
    is_a_form = True

    def __init__(self, app: App, document: EditorDocument) -> None:
        super().__init__(app)
        self.checker, self._steering, self._toolbox = LevelChecker(), Steering(), Toolbox(app, self.controls)
        self.files = Files(app, lambda: self.bench.document, self._replace, self.tell)
        self._inspector = Inspector(
            app, self.controls, partial(self.files.choose_next, self._lead_on), self.files.open_below
        )
        self._findings = Findings(self.controls, self.checker, self._attend_to)
        self._now, self._notice, self._caption = 0.0, ("", 0.0), ""
        self._work_on(document)

    def _work_on(self, document: EditorDocument) -> None:
        self.bench = Workbench(document, self.tell)
        self.pane = MapPane(self.bench, self.app.paint.to_pixels(self._map_area(self.app.paint)))
        self.checker.reread_floors_below()
        self.tell(A_COPY if document.is_copy else "")

    def _replace(self, document: EditorDocument) -> None:
        clip = self.bench.clip
        self.bench.document.close(discarding=True)
        self._work_on(document)
        self.bench.clip = clip

    def tell(self, notice: str) -> None:
        self._notice = notice, self._now + NOTICE_SECONDS

    @property
    def busy(self) -> bool:
        return self.checker.busy

    @property
    def warning(self) -> str:
        document = self.bench.document
        return "" if document.is_saved else document.draft.trouble

    def update(self, seconds: float) -> None:
        self._now += seconds
        self.checker.update(self.bench.document, 0 if self.bench.path else seconds)
        self.pane.update(seconds)

    def after_frame(self) -> None:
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

    # Orders

    def _map_area(self, paint: Painter) -> FRect:
        return FRect(LEFT, TOP, paint.bounds.width - LEFT - RIGHT, paint.bounds.height - TOP - BOTTOM)

    def _lead_on(self, below: str) -> None:
        self.bench.edit("next floor", partial(with_next, self.bench.blueprint, below))

    def _attend_to(self, problem: Problem) -> None:
        self.tell(problem.text)
        if problem.wants:
            self._toolbox.take(self.bench, stamps(level_catalogue())[problem.wants])
            self.tell(f"{problem.text} It is on the brush: click where it goes.")
        elif problem.at and inside(self.bench.blueprint.size, problem.at):
            self.bench.take("select")
            self.bench.point_at(problem.at)
            self.bench.select(Box(problem.at, (1, 1)))
            self.pane.close_in_on(problem.at)
        else:
            self.bench.select(None)

    def _stock(self) -> None:
        old = self.bench.blueprint
        self.bench.edit("stocking", partial(stocked, old, level_catalogue(), Random()))
        added = len(self.bench.blueprint.spots) - len(old.spots)
        self.tell(
            f"Added {counted(added, 'thing')} of tier {old.heading.tier}. Undo and stock again for another roll."
            if added
            else "No room is empty."
        )

    def _play_test(self, rules_name: str) -> None:
        """From the cursor while it is on the floor. A click on the button has taken it off the map."""
        bench = self.bench
        at = bench.cursor if self.pane.has_cursor else bench.chosen_tile
        bench.path = []
        try:
            play_test(self, bench.document, rules_name, at if at and bench.blueprint.terrain[at] != Tile.WALL else None)
        except InvalidEdit as refusal:
            self.tell(str(refusal))

    def _step(self, *, back: bool) -> None:
        if self.bench.drop_stroke():
            return
        if self.bench.document.undoable if back else self.bench.document.redoable:
            self.bench.step(back=back)
        else:
            self.tell(f"There is nothing to {'undo' if back else 'redo'}.")

    def _save(self, *, under_a_new_name: bool = False) -> None:
        self.bench.drop_stroke()
        if under_a_new_name:
            self.files.saver.save_as()
        else:
            self.files.saver.save()

    def _orders(self) -> list[Order]:
        document, files = self.bench.document, self.files
        trial = "By its key, from the cursor. By this button, from the selected tile or else the entrance."
        return [
            Order("Ctrl+N", "New", files.new),
            Order("Ctrl+O", "Open", files.open),
            Order("Ctrl+S", "Save", self._save, urgent=not document.is_saved),
            Order("", "Save as", partial(self._save, under_a_new_name=True)),
            Order(
                "Ctrl+Z",
                "Undo",
                partial(self._step, back=True),
                [TipLine(f"Undo: {step.label}") for step in document.undoable[-1:]],
                bool(document.undoable),
            ),
            Order(
                "Ctrl+Y",
                "Redo",
                partial(self._step, back=False),
                [TipLine(f"Redo: {step.label}") for step in document.redoable[-1:]],
                bool(document.redoable),
            ),
            Order(
                "K",
                "Stock",
                self._stock,
                [TipLine("Puts monsters, loot, traps and furniture in the empty rooms, by the floor’s tier.")],
            ),
            Order("Z", "Resize", lambda: self.app.push(ResizeScreen(self.app, self.bench, self.pane.fit))),
            Order(
                "T",
                "Torchlight",
                self.pane.toggle_torchlight,
                [TipLine("Shows what a hero at the cursor would see.")],
                urgent=self.pane.torchlight,
            ),
            Order(
                "F5",
                "Play S&P",
                partial(self._play_test, "pouches"),
                [heading("Play-test: Scrolls & Pouches"), TipLine(trial)],
            ),
            Order(
                "F6", "Play d18", partial(self._play_test, "d18"), [heading("Play-test: the d18 rules"), TipLine(trial)]
            ),
            Order("?", "Help", lambda: self.app.push(HelpScreen(self.app, keys.SECTIONS, keys.FOOTNOTE))),
        ]

    # Input

    def _bindings(self) -> dict[str, Callable[[], object]]:
        bench = self.bench
        return {
            "Ctrl+Shift+S": partial(self._save, under_a_new_name=True),
            "Ctrl+Shift+Z": partial(self._step, back=False),
            "Ctrl+Q": self._quit,
            "Ctrl+C": bench.copy,
            "Ctrl+X": bench.cut,
            "Ctrl+V": bench.paste,
            "Ctrl+A": bench.select_all,
            **dict.fromkeys(("Del", "Backspace"), bench.delete),
            "[": partial(self._toolbox.turn, bench, -1),
            "]": partial(self._toolbox.turn, bench, 1),
            "I": bench.next_subject,
            "Enter": bench.click,
            "Space": bench.release if bench.path else bench.press,
            "Esc": bench.give_up,
            **{spot.key: spot.press for spot in self.controls.spots if spot.key and spot.press},
        }

    def on_key(self, key: Key) -> None:
        name, controls = key.name, self.controls
        bare = Key(name.removeprefix("Ctrl+"))
        way = bare.direction if len(bare.name) > 1 else None  # Letters are tools here.
        if name == "Tab" or (name == "Esc" and controls.focus is not None):
            controls.focus = 0 if controls.focus is None else None
        elif controls.focus is not None and (way or name in ("Enter", "Space")):
            super().on_key(key)
        elif way and name.startswith("Ctrl"):
            self.pane.viewport.pan(Vector2(way) * self.pane.viewport.area.height / 6)
        elif way:
            self.pane.has_cursor = True
            self.bench.point_at(self.bench.cursor.plus(way))
            self.pane.viewport.follow(self.bench.cursor)
        elif (not key.repeat or name in ("Ctrl+Z", "Ctrl+Y", "[", "]", "+", "-")) and (
            press := self._bindings().get(name)
        ):
            press()

    def _pixel_on_the_map(self) -> XY | None:
        pointer = self.controls.pointer
        pixel = pointer and self.app.paint.to_pixel(pointer)
        return pixel if pixel and self.pane.viewport.area.collidepoint(pixel) else None

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.WINDOWFOCUSGAINED:
            self.checker.reread_floors_below()
        return self._steering.handle(
            event, self.pane.viewport, self._pixel_on_the_map(), hand_tool=self.bench.tool == "pan"
        )

    def on_drop(self, path: Path) -> None:
        while isinstance(self.app.screens[-1], Dialog | Chooser | HelpScreen):
            self.app.pop()
        if self.app.screens[-1] is self:
            self.files.take_in(path)

    def on_pointer(self, at: XY | None) -> None:
        super().on_pointer(at)
        self.pane.has_cursor = bool(self._pixel_on_the_map() or (at and self.bench.path))
        if at and self.pane.has_cursor:
            self.bench.point_at(self.pane.viewport.tile_under(self.app.paint.to_pixel(at)))

    def on_click(self, action: Action) -> None:
        self.controls.focus, pixel = None, self._pixel_on_the_map()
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
        bounds, bench, area = paint.bounds, self.bench, self._map_area(paint)
        paint.fill(bounds, palette.BACKDROP)
        self.pane.draw(paint, area)
        side = FRect(area.right + 8, TOP, RIGHT - 16, bounds.height - TOP - 4)
        bottom = max(side.top + 376, self._inspector.draw(paint, side, bench) + 4)
        self._findings.draw(paint, FRect(side.left, bottom, side.width, side.bottom - bottom), bench.blueprint)
        self._toolbox.draw(paint, FRect(8, TOP, LEFT - 12, bounds.height - TOP - 6), bench)
        draw_bar(paint, self.controls, FRect(8, 7, bounds.width - 16, 34), self._orders())
        self.pane.draw_status(paint, self.controls, FRect(area.left, area.bottom + 3, area.width, BOTTOM - 6))
        notice, shown_until = self._notice
        if notice and self._now < shown_until:
            draw_pill(paint, notice, area, palette.GOLD, top=area.top + 6)
        self._set_caption()

    def _set_caption(self) -> None:
        document = self.bench.document
        caption = plain(document.path.name if document.path else document.blueprint.heading.title)
        if document.is_copy:
            caption = f"Copy of {caption}"
        if not document.is_saved:
            caption = f"*{caption}"
        if caption != self._caption:
            pygame.display.set_caption(f"{caption} - Level editor")
            self._caption = caption
