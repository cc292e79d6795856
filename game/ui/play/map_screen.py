"""The whole floor as the party knows it. Choosing a place travels there."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from pygame import FRect

from game.model.geometry import Point, points
from game.model.words import capital
from game.ui.control.click_plans import ClickPlan
from game.ui.control.controller import PlayerController
from game.ui.hud.minimap import Minimap
from game.ui.kit import palette
from game.ui.kit.app import App
from game.ui.kit.bindings import key_for
from game.ui.kit.keys import Key
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import Hotspot, draw_window

_LEGEND = "Hover to see what is there. Click a place, or choose a room with the arrows and Enter, to travel."


class MapScreen(Screen):
    overlay = True

    def __init__(
        self,
        app: App,
        controller: PlayerController,
        intent_at: Callable[[Point], ClickPlan | None],
        go_to: Callable[[Point], object],
    ) -> None:
        super().__init__(app)
        self._view, self._intent_at, self._go_to = controller.view, intent_at, go_to
        self._map = Minimap(largest_tile=32)
        chart = controller.view.chart
        self._middles = {
            room: np.argwhere(chart.room_map == room).mean(axis=0).tolist()
            for room in controller.view.rooms
            if (chart.room_map == room).any()
        }

    def on_key(self, key: Key) -> None:
        super().on_key(key._replace(name="Esc") if key.name == key_for("M") else key)

    def _travel(self, at: Point) -> None:
        self.app.pop()
        self._go_to(at)

    def _offer(self, rect: FRect, at: Point, *, focusable: bool) -> bool:
        intent = None if self._view.fight else self._intent_at(at)
        go = partial(self._travel, at) if intent and intent.route else None
        return self.controls.add(
            Hotspot(rect, go, tip=(intent.tip("Click") if go else intent.about) if intent else (), focusable=focusable)
        )

    def draw(self, paint: Painter) -> None:
        view = self._view
        box = draw_window(
            paint, paint.bounds.width - 24, paint.bounds.height - 20, f"{view.dungeon}, floor {view.depth}"
        )
        area = FRect(box.left + 16, box.top + 56, box.width - 32, box.height - 112)
        self._map.draw(paint, area, view)
        self.controls.button(paint, FRect(box.right - 156, box.bottom - 48, 140, 36), "Close", self.app.pop, "Esc")
        paint.text(_LEGEND, (box.left + 20, box.bottom - 30), palette.DIM, 14)
        if (pointer := self.controls.pointer) and area.collidepoint(pointer):
            self._offer(
                FRect(0, 0, 20, 20).move_to(center=pointer),
                self._map.tile_under(paint.to_pixel(pointer)),
                focusable=False,
            )
        for room, middle in self._middles.items():
            self._draw_label(paint, area, room, *middle)

    def _draw_label(self, paint: Painter, area: FRect, room: int, x: float, y: float) -> None:
        view = self._view
        # On the north wall, so that it covers nothing in the room.
        north = int(np.nonzero(view.chart.room_map == room)[1].min())
        centre = self._map.pixel_of(x, north - 1) / paint.scale
        open_tiles = points((view.chart.room_map == room) & view.chart.passable)
        lines = [
            capital(view.rooms[room]),
            *filter(None, (view.room_sizes.get(room), "searched" * (room in view.searched_rooms))),
        ]
        label = (
            FRect(0, 0, max(paint.width(line, 12, "bold") for line in lines) + 10, 14 * len(lines) + 6)
            .move_to(midbottom=(centre.x, centre.y + 10))
            .clamp(area.inflate(-6, -6))
        )
        if open_tiles and self._offer(label, min(open_tiles, key=lambda at: math.dist(at, (x, y))), focusable=True):
            paint.box(label, palette.BACKDROP, palette.GOLD, 4)
        for row, line in enumerate(lines):
            paint.text(
                line,
                (label.centerx, label.top + 10 + 14 * row),
                palette.SKY if row else palette.TEXT,
                12,
                "bold",
                anchor="center",
                shadow=True,
            )
