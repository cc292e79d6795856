"""The map in the middle of the editor, with the cursor, the selection and the torchlight."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.content.shipped import level_catalogue
from game.dungeon.spots import name_of_spot
from game.model.blueprint import Blueprint
from game.model.geometry import Point
from game.model.terrain import Tile
from game.ui.kit import palette
from game.ui.kit.painter import Painter
from game.ui.kit.sprites import TILE, enlarged
from game.ui.kit.widgets import Controls
from tools.editor import edits
from tools.editor.edits import Box, InvalidEdit
from tools.editor.playtest import Glimpse
from tools.editor.toolbox import TOOLS
from tools.editor.viewport import SCALES, Viewport
from tools.editor.workbench import Workbench
from tools.levels.sprite_names import ground_sprite, spot_sprite


class MapPane:
    def __init__(self, bench: Workbench, area: pygame.Rect) -> None:
        self._bench, self.viewport = bench, Viewport(bench.blueprint)
        self.torchlight, self.has_cursor = False, False
        self._glimpse: Glimpse | None = None
        self.viewport.area = area
        self.fit()

    def fit(self) -> None:
        self.viewport.fit(edits.used_box(self._bench.blueprint))

    def close_in_on(self, at: Point) -> None:
        self.viewport.centre, self.viewport.scale = Vector2(at) + Vector2(0.5), max(self.viewport.scale, 2 * TILE)

    def toggle_torchlight(self) -> None:
        self.torchlight = not self.torchlight
        self.viewport.scales = [scale for scale in SCALES if not (self.torchlight and scale % TILE)]
        if self.viewport.scale not in self.viewport.scales:
            self.close_in_on(self._bench.cursor)

    def update(self, seconds: float) -> None:
        if self._glimpse:
            self._glimpse.stage.advance(seconds)

    def draw(self, paint: Painter, area: FRect) -> None:
        self.viewport.resize(paint.to_pixels(area))
        paint.surface.set_clip(self.viewport.area)
        self._draw_map(paint)
        paint.surface.set_clip(None)

    def _draw_map(self, paint: Painter) -> None:
        bench, viewport = self._bench, self.viewport
        shown, lit = bench.shown, self.torchlight
        viewport.draw(paint, shown, named=not lit)
        if lit:
            self._draw_torchlight(paint, shown)
        elif bench.subject == "room" and bench.chosen_tile and not bench.path:
            viewport.tint(paint, shown.room_map == shown.room_map[bench.chosen_tile], (26, 22, 8))
        if box := bench.dragged_box or bench.selection:
            viewport.outline(paint, box, palette.GOLD)
        if self.has_cursor and bench.tool != "pan":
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
        at, glimpse = self._bench.cursor, self._glimpse
        if not glimpse or glimpse.blueprint is not shown or glimpse.at != at:
            with suppress(InvalidEdit):
                self._glimpse = Glimpse(shown, at)
        paint.surface.fill((56, 56, 76), self.viewport.area, pygame.BLEND_RGB_MULT)
        if self._glimpse and self._glimpse.blueprint is shown:
            self._glimpse.draw(paint.surface, self.viewport.area, self.viewport.centre, self.viewport.scale // TILE)

    def draw_status(self, paint: Painter, controls: Controls, rect: FRect) -> None:
        bench, at = self._bench, self._bench.cursor
        zooms: list[tuple[str, str, Callable[[], object]]] = [
            ("Out", "-", partial(self.viewport.zoom, -1)),
            ("In", "+", partial(self.viewport.zoom, 1)),
            ("All", "0", self.fit),
        ]
        for index, (label, key, press) in enumerate(zooms):
            controls.button(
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
