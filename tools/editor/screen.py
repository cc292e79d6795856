"""The editor's window: its parts, and where each input goes."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

import pygame
from msgspec.structs import replace
from pygame import FRect, Vector2

from game.dungeon.files.stamps import stamps
from game.dungeon.problems import Problem
from game.dungeon.spots import name_of_spot
from game.model.blueprint import Blueprint
from game.model.geometry import DIRECTIONS, inside
from game.model.terrain import Tile
from game.model.words import counted, plain
from game.session.adventures import level_catalogue
from game.ui import palette
from game.ui.app import App, Screen
from game.ui.hud.strips import Order, draw_bar, draw_pill
from game.ui.keys import Key
from game.ui.painter import XY, Painter
from game.ui.screens.chooser import Chooser
from game.ui.screens.dialog import Dialog
from game.ui.screens.help import HelpScreen
from game.ui.sprites import TILE, enlarged
from game.ui.widgets import TipLine, heading
from tools.editor import edits, keys
from tools.editor.document import Document
from tools.editor.edits import Box, Unwise
from tools.editor.files import BLANK_SIZE, UNSAVED, Files
from tools.editor.findings import Findings
from tools.editor.inspector import Inspector
from tools.editor.resizing import ResizeScreen
from tools.editor.steering import Steering
from tools.editor.survey import Survey
from tools.editor.toolbox import TOOLS, Toolbox
from tools.editor.trying import Glimpse, play_test
from tools.editor.viewport import Viewport
from tools.editor.workbench import Workbench
from tools.levels.picture import ground_sprite, spot_sprite
from tools.levels.stocking import stocked

LEFT, RIGHT, TOP, BOTTOM = 232, 296, 48, 30
NOTICE_SECONDS = 6


def start_editor(app: App, path: Path | None, document: Document | None) -> None:
    """With a path but no document, the path is a map to import."""
    app.push(editor := EditorScreen(app, document or Document(Blueprint.blank(*BLANK_SIZE), saved=True)))
    editor.files.offer_recovery(
        (lambda: None) if document else partial(editor.files.take_in, path) if path else editor.files.new
    )


class EditorScreen(Screen):
    has_focus = False
    is_a_form = True

    def __init__(self, app: App, document: Document) -> None:
        super().__init__(app)
        self.survey, self._steering, self._toolbox = Survey(), Steering(), Toolbox(app, self.controls)
        self.files = Files(app, lambda: self.bench.document, self._replace, self.tell)
        self._inspector = Inspector(app, self.controls, partial(self.files.choose_next, self._lead_on))
        self._findings = Findings(self.controls, self.survey, self._attend_to)
        self._now, self._notice, self._caption = 0.0, ("", 0.0), ""
        self._torchlight, self._on_the_map = False, False
        self._glimpse: Glimpse | None = None
        self._work_on(document)

    def _work_on(self, document: Document) -> None:
        self.bench, self.viewport, self._torchlight = (
            Workbench(document, self.tell),
            Viewport(document.blueprint),
            False,
        )
        self._fit()

    def _replace(self, document: Document) -> None:
        clip = self.bench.clip
        self.bench.document.close(discarding=True)
        self._work_on(document)
        self.bench.clip = clip

    def tell(self, notice: str) -> None:
        self._notice = notice, self._now + NOTICE_SECONDS

    @property
    def busy(self) -> bool:
        return self.survey.busy

    def update(self, seconds: float) -> None:
        self._now += seconds
        self.survey.update(self.bench.document, 0 if self.bench.path else seconds)
        if self._glimpse:
            self._glimpse.stage.advance(seconds)

    def may_close(self) -> bool:
        if getattr(self.app.screens[-1], "title", "") != UNSAVED:
            self._quit()
        return False

    def _quit(self) -> None:
        def leave() -> None:
            self.bench.document.close(discarding=True)
            self.app.quit()

        self.files.once_safe(leave)

    def on_close(self) -> None:
        self.survey.call_off()
        self.bench.document.close(discarding=False)

    # Orders

    def _map_area(self, paint: Painter) -> FRect:
        return FRect(LEFT, TOP, paint.bounds.width - LEFT - RIGHT, paint.bounds.height - TOP - BOTTOM)

    def _fit(self) -> None:
        self.viewport.area = self.app.paint.to_pixels(self._map_area(self.app.paint))
        self.viewport.fit(edits.used_box(self.bench.blueprint))

    def _lead_on(self, below: str) -> None:
        old = self.bench.blueprint
        self.bench.edit("next floor", lambda: replace(old, heading=replace(old.heading, next=below)))

    def _attend_to(self, problem: Problem) -> None:
        self.tell(problem.text)
        if problem.wants:
            self._toolbox.take(self.bench, stamps(level_catalogue())[problem.wants])
            self.tell(f"{problem.text} It is on the brush: click where it goes.")
        elif problem.at and inside(self.bench.blueprint.size, problem.at):
            self.bench.take("select")
            self.bench.point_at(problem.at)
            self.bench.select(Box(problem.at, (1, 1)))
            self.viewport.centre, self.viewport.scale = (
                Vector2(problem.at) + Vector2(0.5),
                max(self.viewport.scale, 2 * TILE),
            )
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

    def _toggle_torchlight(self) -> None:
        self._torchlight = not self._torchlight
        if self._torchlight:
            self.viewport.scale = max(self.viewport.scale, 2 * TILE)
            self.viewport.follow(self.bench.cursor)

    def _play_test(self, rules_name: str) -> None:
        """From the cursor while it is on the floor. A click on the button has taken it off the map."""
        bench = self.bench
        at = bench.cursor if self._on_the_map else bench.chosen_tile
        bench.path = []
        try:
            play_test(self, bench.document, rules_name, at if at and bench.blueprint.terrain[at] != Tile.WALL else None)
        except Unwise as refusal:
            self.tell(str(refusal))

    def _step(self, *, back: bool) -> None:
        if self.bench.document.undoable if back else self.bench.document.redoable:
            self.bench.step(back=back)
        else:
            self.tell(f"There is nothing to {'undo' if back else 'redo'}.")

    def _orders(self) -> list[Order]:
        document, files = self.bench.document, self.files
        trial = "By its key, from the cursor. By this button, from the selected tile or else the entrance."
        return [
            Order("Ctrl+N", "New", files.new),
            Order("Ctrl+O", "Open", files.open),
            Order("Ctrl+S", "Save", files.save, urgent=not document.is_saved),
            Order("", "Save as", files.save_as),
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
            Order("Z", "Resize", lambda: self.app.push(ResizeScreen(self.app, self.bench, self._fit))),
            Order(
                "T",
                "Torchlight",
                self._toggle_torchlight,
                [TipLine("Shows what a hero at the cursor would see.")],
                urgent=self._torchlight,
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
            "Ctrl+Shift+S": self.files.save_as,
            "Ctrl+Shift+Z": partial(self._step, back=False),
            "Ctrl+Q": self._quit,
            "Ctrl+C": bench.copy,
            "Ctrl+X": bench.cut,
            "Ctrl+V": bench.paste,
            "Ctrl+A": lambda: (bench.take("select"), bench.select(edits.used_box(bench.blueprint))),
            **dict.fromkeys(("Del", "Backspace"), bench.delete),
            "[": partial(self._toolbox.turn, bench, -1),
            "]": partial(self._toolbox.turn, bench, 1),
            "I": lambda: bench.select(
                bench.selection, [*bench.subjects, *bench.subjects][bench.subjects.index(bench.subject) + 1]
            ),
            "Enter": lambda: (bench.path or bench.press(), bench.release()),
            "Space": bench.release if bench.path else bench.press,
            "Esc": partial(bench.take, "select" if bench.tool == "paste" else bench.tool)
            if bench.path or bench.tool == "paste"
            else partial(bench.select, None),
            **{spot.key: spot.press for spot in self.controls.spots if spot.key and spot.press},
        }

    def on_key(self, key: Key) -> None:
        name, controls = key.name, self.controls
        way = DIRECTIONS.get(name.removeprefix("Ctrl+")) if len(name.removeprefix("Ctrl+")) > 1 else None
        if name == "Tab" or (name == "Esc" and controls.focus is not None):
            controls.focus = 0 if controls.focus is None else None
        elif controls.focus is not None and (way or name in ("Enter", "Space")):
            super().on_key(key)
        elif way and name.startswith("Ctrl"):
            self.viewport.pan(Vector2(way) * self.viewport.area.height / 6)
        elif way:
            self._on_the_map = True
            self.bench.point_at(self.bench.cursor.plus(way))
            self.viewport.follow(self.bench.cursor)
        elif (not key.repeat or name in ("Ctrl+Z", "Ctrl+Y", "[", "]", "+", "-")) and (
            press := self._bindings().get(name)
        ):
            press()

    def _pixel_on_the_map(self) -> XY | None:
        pointer, scale = self.controls.pointer, self.app.paint.scale
        pixel = pointer and (pointer[0] * scale, pointer[1] * scale)
        return pixel if pixel and self.viewport.area.collidepoint(pixel) else None

    def on_event(self, event: pygame.Event) -> bool:
        return self._steering.handle(event, self.viewport, self._pixel_on_the_map(), hand_tool=self.bench.tool == "pan")

    def on_drop(self, path: Path) -> None:
        while isinstance(self.app.screens[-1], Dialog | Chooser | HelpScreen):
            self.app.pop()
        if self.app.screens[-1] is self:
            self.files.take_in(path)

    def on_pointer(self, at: XY | None) -> None:
        super().on_pointer(at)
        self._on_the_map = bool(self._pixel_on_the_map() or (at and self.bench.path))
        if at and self._on_the_map:
            self.bench.point_at(self.viewport.tile_under((at[0] * self.app.paint.scale, at[1] * self.app.paint.scale)))

    def on_click(self, button: int) -> None:
        self.controls.focus, pixel = None, self._pixel_on_the_map()
        if not pixel:
            super().on_click(button)
        elif inside(self.bench.blueprint.size, self.viewport.tile_under(pixel)):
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
        self.viewport.area = paint.to_pixels(area)
        paint.surface.set_clip(self.viewport.area)
        self._draw_map(paint)
        paint.surface.set_clip(None)
        side = FRect(area.right + 8, TOP, RIGHT - 16, bounds.height - TOP - 4)
        bottom = max(side.top + 376, self._inspector.draw(paint, side, bench) + 4)
        self._findings.draw(paint, FRect(side.left, bottom, side.width, side.bottom - bottom), bench.blueprint)
        self._toolbox.draw(paint, FRect(8, TOP, LEFT - 12, bounds.height - TOP - 6), bench)
        draw_bar(paint, self.controls, FRect(8, 7, bounds.width - 16, 34), self._orders())
        self._draw_status(paint, FRect(area.left, area.bottom + 3, area.width, BOTTOM - 6))
        if notice := (self._notice[0] if self._now < self._notice[1] else bench.document.draft.trouble):
            draw_pill(paint, notice, area, palette.GOLD, top=area.top + 6)
        if (
            caption := plain(
                f"{'*' * (not bench.document.is_saved)}{bench.document.path.name if bench.document.path else bench.blueprint.heading.title} - Level editor"
            )
        ) != self._caption:
            pygame.display.set_caption(caption)
            self._caption = caption

    def _draw_map(self, paint: Painter) -> None:
        bench, viewport = self.bench, self.viewport
        shown, lit = bench.shown, self._torchlight and viewport.scale >= TILE
        viewport.draw(paint, shown, named=not lit)
        if lit:
            self._draw_torchlight(paint, shown)
        elif bench.subject == "room" and bench.chosen_tile and not bench.path:
            viewport.tint(paint, shown.room_map == shown.room_map[bench.chosen_tile], (26, 22, 8))
        if box := bench.dragged_box or bench.selection:
            viewport.outline(paint, box, palette.GOLD)
        if self._on_the_map and bench.tool != "pan":
            place = viewport.rect_of(Box(bench.cursor, (1, 1)))
            if bench.tool == "brush" and not (bench.path or lit):
                name = (
                    ground_sprite(bench.stamp, shown.heading.theme)
                    if isinstance(bench.stamp, Tile)
                    else spot_sprite(bench.stamp, level_catalogue())
                )
                paint.surface.blit(enlarged((name,), viewport.scale), place)
            viewport.outline(paint, Box(bench.cursor, (1, 1)), palette.TEXT)

    def _draw_torchlight(self, paint: Painter, shown: Blueprint) -> None:
        at, glimpse = self.bench.cursor, self._glimpse
        if (not glimpse or glimpse.blueprint is not shown or glimpse.at != at) and shown.terrain[at] != Tile.WALL:
            with suppress(Unwise):
                self._glimpse = Glimpse(shown, at)
        paint.surface.fill((44, 44, 60), self.viewport.area, pygame.BLEND_RGB_MULT)
        if self._glimpse and self._glimpse.blueprint is shown:
            self._glimpse.draw(paint.surface, self.viewport.area, self.viewport.centre, self.viewport.scale // TILE)

    def _draw_status(self, paint: Painter, rect: FRect) -> None:
        bench, at = self.bench, self.bench.cursor
        for index, (label, key, press) in enumerate(
            (
                ("Out", "-", partial(self.viewport.zoom, -1)),
                ("In", "+", partial(self.viewport.zoom, 1)),
                ("All", "0", self._fit),
            )
        ):
            self.controls.button(
                paint,
                FRect(rect.right - 162 + index * 55, rect.top, 52, rect.height),
                label,
                press,
                key,
                size=13,
                focusable=False,
            )
        if box := bench.dragged_box:
            here = f"{box.width} by {box.height}"
        else:
            names = [
                name_of_spot(bench.blueprint.spots[index], level_catalogue()) for index in bench.blueprint.spots_at(at)
            ]
            here = f"({at.x}, {at.y}) {', '.join(names[:3])}"
        left = paint.text(here, rect.midleft, size=13, within=190).right + 12
        does = TOOLS[bench.tool][1] if bench.tool in TOOLS else "Click to paste. Esc gives up."
        paint.text(does, (left, rect.centery), palette.DIM, 13, within=rect.right - 168 - left)
