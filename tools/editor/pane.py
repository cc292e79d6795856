"""Shows the map in the middle of the editor, with the cursor, the selection and the line of status."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.content.library import Library
from game.dungeon.spots import name_of_spot
from game.ui.kit import palette
from game.ui.kit.controls import Controls
from game.ui.kit.painter import Painter
from game.ui.kit.sprites import TILE, enlarged
from tools.editor import edits
from tools.editor.keys import EditorKey
from tools.editor.map_drawing import MapDrawing
from tools.editor.shelves import stamp_sprite
from tools.editor.toolbox import TOOLS
from tools.editor.torchlight import Torchlight
from tools.editor.viewport import SCALES, Viewport
from tools.editor.workbench import Workbench

ROOM_TINT = 26, 22, 8
MOST_THINGS_NAMED = 3
ZOOM_BUTTONS_WIDTH = 162
PASTING_ADVICE = "Click to paste. Esc gives up."


class MapPane:
    """Shows the level of one workbench."""

    def __init__(self, bench: Workbench, area: pygame.Rect, library: Library) -> None:
        self.viewport = Viewport(area)
        self.torchlight = Torchlight(library)
        self.has_cursor = False
        """The pointer is over the map, or the arrows have moved the cursor since it was."""
        self._bench = bench
        self._drawing = MapDrawing(self.viewport, bench.blueprint, bench.catalogue)
        self.fit()

    def fit(self) -> None:
        """Shows all of the level that is in use."""
        self.viewport.fit(edits.used_box(self._bench.blueprint))

    def toggle_torchlight(self) -> None:
        viewport = self.viewport
        self.torchlight.is_on = not self.torchlight.is_on
        if self.torchlight.is_on:
            # The game enlarges its art only by whole numbers.
            viewport.scales = [scale for scale in SCALES if scale % TILE == 0]
        else:
            viewport.scales = SCALES
        if viewport.scale not in viewport.scales:
            viewport.close_in_on(self._bench.cursor)

    def draw(self, paint: Painter, area: FRect) -> None:
        self.viewport.resize(paint.to_pixels(area))
        paint.surface.set_clip(self.viewport.area)
        self._draw_map(paint)
        if self.has_cursor and self._bench.tool != "pan":
            self._draw_cursor(paint)
        paint.surface.set_clip(None)

    def _draw_map(self, paint: Painter) -> None:
        bench = self._bench
        shown = bench.shown
        self.viewport.keep_within(shown.size)
        self._drawing.draw(paint, shown, with_names=not self.torchlight.is_on)
        if self.torchlight.is_on:
            self.torchlight.draw(paint.surface, self.viewport, shown, bench.cursor)
        elif bench.subject == "room" and bench.selected_tile and not bench.path:
            room = shown.room_map[bench.selected_tile]
            self._drawing.tint(paint, shown.room_map == room, ROOM_TINT)
        box = bench.stroke.box or bench.selection
        if box:
            self._drawing.outline(paint, box, palette.GOLD)

    def _draw_cursor(self, paint: Painter) -> None:
        bench = self._bench
        box = edits.tile_box(bench.cursor)
        if bench.tool == "brush" and not bench.path and not self.torchlight.is_on:
            name = stamp_sprite(bench.stamp, bench.blueprint.heading.theme, bench.catalogue)
            paint.surface.blit(enlarged((name,), self.viewport.scale), self.viewport.rect_of(box))
        self._drawing.outline(paint, box, palette.TEXT)

    def draw_status(self, paint: Painter, controls: Controls, rect: FRect) -> None:
        """Draws what is at the cursor, what the tool does, and the buttons that zoom."""
        buttons_left = rect.right - ZOOM_BUTTONS_WIDTH
        buttons: list[tuple[str, Callable[[], object], EditorKey]] = [
            ("Out", partial(self.viewport.zoom, -1), EditorKey.ZOOM_OUT),
            ("In", partial(self.viewport.zoom, 1), EditorKey.ZOOM_IN),
            ("All", self.fit, EditorKey.SHOW_ALL),
        ]
        for index, (label, press, key) in enumerate(buttons):
            place = FRect(buttons_left + index * 55, rect.top, 52, rect.height)
            controls.button(paint, place, label, press, key, size=13, focusable=False)
        whereabouts = paint.text(self._whereabouts(), rect.midleft, size=13, within=190)
        left = whereabouts.right + 12
        tool = self._bench.tool
        advice = PASTING_ADVICE if tool == "paste" else TOOLS[tool].advice
        paint.text(advice, (left, rect.centery), palette.DIM, 13, within=buttons_left - 6 - left)

    def _whereabouts(self) -> str:
        """Gives the size of the box that is being dragged, or else the cursor's place and the things there."""
        bench = self._bench
        box = bench.stroke.box
        if box:
            return f"{box.width} by {box.height}"
        at = bench.cursor
        indices = bench.blueprint.spots_at(at)[:MOST_THINGS_NAMED]
        names = [name_of_spot(bench.blueprint.spots[index], bench.catalogue) for index in indices]
        return f"({at.x}, {at.y}) {', '.join(names)}"
