"""Shows the whole floor as the party knows it. Choosing a place travels there."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from pygame import FRect

from game.model.geometry import Point, points
from game.model.words import capital
from game.session.view.snapshots import View
from game.ui.control.click_plans import ClickPlan
from game.ui.control.controller import PlayerController
from game.ui.hud.minimap import Minimap
from game.ui.kit import keymaps, palette
from game.ui.kit.actions import Action, Press
from game.ui.kit.app import App
from game.ui.kit.controls import Hotspot
from game.ui.kit.painter import XY, Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import draw_window

_LEGEND = "Hover to see what is there. Click a place, or choose a room with the arrows and Enter, to travel."
LINE_HEIGHT = 14


class MapScreen(Screen):
    """Fills the window with the map, and labels each room that has been visited."""

    overlay = True
    keymap = keymaps.MENU.with_orders(Action.MAP)

    def __init__(
        self,
        app: App,
        controller: PlayerController,
        plan_at: Callable[[Point], ClickPlan | None],
        go_to: Callable[[Point], object],
    ) -> None:
        super().__init__(app)
        self._view = controller.view
        self._plan_at = plan_at
        self._go_to = go_to
        self._map = Minimap(largest_tile=32)
        self._middles = _room_middles(controller.view)

    def on_action(self, press: Press) -> None:
        """The key that opened the map also closes it."""
        if press.action is Action.MAP:
            press = Press(Action.CANCEL, press.repeat)
        super().on_action(press)

    def _travel(self, at: Point) -> None:
        self.app.pop()
        self._go_to(at)

    def _offer(self, rect: FRect, at: Point, *, focusable: bool) -> bool:
        """Adds a hotspot that stands for a tile, and says whether it has the focus."""
        plan = None if self._view.fight else self._plan_at(at)
        spot = Hotspot(rect, focusable=focusable)
        if plan and plan.route:
            spot.press = partial(self._travel, at)
            spot.tip = plan.tip("Click")
        elif plan:
            spot.tip = plan.about
        return self.controls.add(spot)

    def draw(self, paint: Painter) -> None:
        view = self._view
        title = f"{view.dungeon}, floor {view.depth}"
        box = draw_window(paint, paint.bounds.width - 24, paint.bounds.height - 20, title)
        area = FRect(box.left + 16, box.top + 56, box.width - 32, box.height - 112)
        self._map.draw(paint, area, view)
        close = FRect(box.right - 156, box.bottom - 48, 140, 36)
        self.controls.button(paint, close, "Close", self.app.pop, Action.CANCEL)
        paint.text(_LEGEND, (box.left + 20, box.bottom - 30), palette.DIM, 14)
        pointer = self.controls.pointer
        if pointer and area.collidepoint(pointer):
            pointed = self._map.tile_under(paint.to_pixel(pointer))
            self._offer(FRect(0, 0, 20, 20).move_to(center=pointer), pointed, focusable=False)
        for room in self._middles:
            self._draw_label(paint, area, room)

    def _draw_label(self, paint: Painter, area: FRect, room: int) -> None:
        lines = self._label_lines(room)
        width = max(paint.width(line, 12, "bold") for line in lines) + 10
        label = FRect(0, 0, width, LINE_HEIGHT * len(lines) + 6)
        label.midbottom = self._label_foot(paint, room)
        label = label.clamp(area.inflate(-6, -6))
        destination = self._open_tile_in(room)
        if destination and self._offer(label, destination, focusable=True):
            paint.box(label, palette.BACKDROP, palette.GOLD, 4)
        for row, line in enumerate(lines):
            ink = palette.TEXT if row == 0 else palette.SKY
            place = label.centerx, label.top + 10 + LINE_HEIGHT * row
            paint.text(line, place, ink, 12, "bold", anchor="center", shadow=True)

    def _label_lines(self, room: int) -> list[str]:
        view = self._view
        lines = [capital(view.rooms[room])]
        if size := view.room_sizes.get(room):
            lines.append(size)
        if room in view.searched_rooms:
            lines.append("searched")
        return lines

    def _label_foot(self, paint: Painter, room: int) -> XY:
        """Stands a label on the room's north wall, so that it covers nothing in the room."""
        middle_x, _ = self._middles[room]
        _, ys = np.nonzero(self._view.chart.room_map == room)
        wall = self._map.pixel_of(middle_x, int(ys.min()) - 1) / paint.scale
        return wall.x, wall.y + 10

    def _open_tile_in(self, room: int) -> Point | None:
        """Returns the tile nearest to a room's middle on which a hero can stand."""
        chart = self._view.chart
        open_tiles = points((chart.room_map == room) & chart.passable)
        return min(open_tiles, key=lambda at: math.dist(at, self._middles[room]), default=None)


def _room_middles(view: View) -> dict[int, XY]:
    middles = {}
    for room in view.rooms:
        tiles = np.argwhere(view.chart.room_map == room)
        if len(tiles):
            x, y = tiles.mean(axis=0).tolist()
            middles[room] = x, y
    return middles
