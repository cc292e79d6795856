"""The panel that shows and changes whatever is selected."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import starmap
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.content.shipped import level_catalogue
from game.dungeon.spots import name_of_spot
from game.model.blueprint import MOST_IN_A_PILE, Blueprint
from game.model.geometry import bounds_of
from game.model.words import capital
from game.ui.kit import palette
from game.ui.kit.app import App
from game.ui.kit.painter import Painter
from game.ui.kit.widgets import Controls, Hotspot, TipLine, heading
from tools.editor import edits
from tools.editor.fields import Field, Form, Tokens, floor_fields, room_fields, spot_fields
from tools.editor.workbench import Workbench
from tools.levels.sprite_names import spot_sprite

ROW, LABEL = 33, 86
MOST_TABS = 4
"""For the things on one tile."""


class Inspector:
    def __init__(
        self, app: App, controls: Controls, choose_next: Callable[[], object], open_below: Callable[[], object]
    ) -> None:
        self._app = app
        self._controls = controls
        self._choose_next = choose_next
        self._open_below = open_below

    def _fields(self, bench: Workbench) -> tuple[str, Iterable[Field | Tokens]]:
        old, subject, box = bench.blueprint, bench.subject, bench.selection

        def form(value: object, put: Callable[[Any], Blueprint]) -> Form:
            return Form(self._app, value, lambda label, new: bench.edit(label, partial(put, new)))

        if isinstance(subject, int):
            fields = spot_fields(form(old.spots[subject], partial(edits.with_spot, old, subject)))
            return capital(name_of_spot(old.spots[subject], level_catalogue())), (
                *fields,
                Field("", "Delete it", bench.delete),
            )
        if subject == "room" and box:
            room = int(old.room_map[box.topleft])

            def select_all() -> None:
                bench.take("select")
                bench.select(edits.box_of(bounds_of(old.room_map == room)))

            return f"Room {room + 1}", (
                *room_fields(form(old.rooms[room], partial(edits.with_room_changed, old, room))),
                Field("", "Select it, to move or copy", select_all),
            )
        if subject == "area" and box:
            make_room = partial(bench.edit, "room", lambda: edits.made_a_room(old, edits.mask_of(old, box)))
            clear = partial(bench.edit, "clear", lambda: edits.cleared(old, edits.mask_of(old, box), ground_too=False))
            deeds = (
                ("Ctrl+C", "Copy", bench.copy),
                ("Ctrl+X", "Cut", bench.cut),
                ("Ctrl+V", "Paste", bench.paste),
                ("Del", "Delete", bench.delete),
                ("", "Remove its things", clear),
                ("", "Make it one room", make_room),
            )
            return f"{box.width} by {box.height} tiles", starmap(Field, deeds)
        return "This floor", floor_fields(
            form(old.heading, lambda heading: replace(old, heading=heading)), self._choose_next, self._open_below
        )

    def draw(self, paint: Painter, rect: FRect, bench: Workbench) -> float:
        """Returns its bottom."""
        title, fields = self._fields(bench)
        self._draw_tabs(paint, rect, bench)
        paint.text(title, (rect.left + 2, rect.top + 56), palette.GOLD, 17, "bold", within=rect.width)
        y = rect.top + 72
        for field in fields:
            if isinstance(field, Tokens):
                y = self._draw_tokens(paint, FRect(rect.left, y, rect.width, ROW), field)
                continue
            paint.text(field.label, (rect.left + 2, y + ROW / 2 - 2), palette.DIM, 14, within=LABEL - 6)
            self._controls.add(
                Hotspot(FRect(rect.left, y, LABEL, ROW), tip=(tip := [TipLine(field.tip)] * bool(field.tip)))
            )
            place = FRect(rect.left + LABEL, y, rect.width - LABEL, ROW - 4)
            if field.turn:
                self._controls.stepper(paint, place, field.value, field.turn)
            else:
                value = field.value if len(field.value) < 27 else field.value[:25] + "…"
                self._controls.button(
                    paint, place, value or "Write one", field.press, tip=tip, muted=not value, size=14
                )
            y += ROW
        return y

    def _draw_tabs(self, paint: Painter, rect: FRect, bench: Workbench) -> None:
        subjects, x = bench.subjects, rect.left
        first = max(0, subjects.index(bench.subject) - MOST_TABS + 2) * isinstance(bench.subject, int)
        spots = [subject for subject in subjects if isinstance(subject, int)][first : first + MOST_TABS]
        for subject in (*spots, *(subject for subject in subjects if isinstance(subject, str))):
            tab = FRect(x, rect.top, 36 if isinstance(subject, int) else 58, 36)
            self._controls.button(
                paint,
                tab,
                "" if isinstance(subject, int) else capital(subject),
                partial(bench.select, bench.selection, subject),
                chosen=subject == bench.subject,
                focusable=False,
                size=14,
            )
            if isinstance(subject, int):
                paint.icon(spot_sprite(bench.blueprint.spots[subject], level_catalogue()), tab.center, 32)
            x = tab.right + 3

    def _draw_tokens(self, paint: Painter, row: FRect, tokens: Tokens) -> float:
        for index, (icon, name, remove) in enumerate(tokens.options[:MOST_IN_A_PILE]):
            cell = FRect(row.left + index % 8 * 35, row.top + index // 8 * 35, 33, 33)
            self._controls.button(
                paint, cell, "", remove, tip=[heading(capital(name)), TipLine("Click: remove it", palette.GOLD)]
            )
            paint.icon(icon, cell.center, 32)
        return row.top + -(-min(MOST_IN_A_PILE, len(tokens.options)) // 8) * 35
