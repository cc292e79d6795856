"""Shows the panel that changes whatever is selected."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.dungeon.spots import name_of_spot
from game.model.blueprint import MOST_IN_A_PILE, Blueprint
from game.model.geometry import bounds_of
from game.model.words import capital
from game.ui.kit import palette
from game.ui.kit.app import App
from game.ui.kit.controls import Controls, Hotspot
from game.ui.kit.painter import Painter
from game.ui.kit.tooltips import TipLine, heading
from tools.editor import edits
from tools.editor.edits import Box
from tools.editor.fields import floor_fields, room_fields, spot_fields
from tools.editor.forms import Field, FormRow, InspectorForm, Token
from tools.editor.workbench import Subject, Workbench
from tools.levels.sprite_names import spot_sprite

ROW_HEIGHT = 33
LABEL_WIDTH = 86
LONGEST_VALUE = 26
"""A button's text is cut to this many characters."""
MOST_THING_TABS = 4
TAB_HEIGHT = 36
THING_TAB_WIDTH = 36
WORD_TAB_WIDTH = 58
TOKENS_ACROSS = 8
TOKEN_PITCH = 35


class _InspectorPage(NamedTuple):
    """Holds what the inspector shows of one subject."""

    title: str
    rows: Iterable[FormRow]


class Inspector:
    """Has a tab for each subject of the selection, and shows the settings of one of them."""

    def __init__(
        self,
        app: App,
        controls: Controls,
        bench: Workbench,
        choose_next: Callable[[], object],
        open_below: Callable[[], object],
    ) -> None:
        self._app = app
        self._controls = controls
        self._bench = bench
        self._choose_next = choose_next
        self._open_below = open_below

    # What is shown

    def _page(self) -> _InspectorPage:
        selection = self._bench.selection
        match self._bench.subject:
            case int(index):
                return self._thing_page(index)
            case "room" if selection:
                return self._room_page(int(self._bench.blueprint.room_map[selection.topleft]))
            case "area" if selection:
                return self._area_page(selection)
        return self._floor_page()

    def _form(self, value: object, put_back: Callable[[Any], Blueprint]) -> InspectorForm:
        """Makes a form for a part of the level. `put_back` returns the level with a new value for that part."""

        def keep(label: str, new_value: object) -> None:
            self._bench.edit(label, partial(put_back, new_value))

        return InspectorForm(self._app, value, keep)

    def _thing_page(self, index: int) -> _InspectorPage:
        bench = self._bench
        spot = bench.blueprint.spots[index]
        form = self._form(spot, partial(edits.with_spot, bench.blueprint, index))
        rows = [*spot_fields(form), Field("", "Delete it", bench.delete)]
        return _InspectorPage(capital(name_of_spot(spot, bench.catalogue)), rows)

    def _room_page(self, index: int) -> _InspectorPage:
        bench = self._bench
        blueprint = bench.blueprint

        def select_it() -> None:
            bench.take("select")
            bench.select(edits.box_of(bounds_of(blueprint.room_map == index)))

        form = self._form(blueprint.rooms[index], partial(edits.with_room_changed, blueprint, index))
        rows = [*room_fields(form), Field("", "Select it, to move or copy", select_it)]
        return _InspectorPage(f"Room {index + 1}", rows)

    def _area_page(self, box: Box) -> _InspectorPage:
        bench = self._bench

        def remove_things() -> Blueprint:
            return edits.without_things(bench.blueprint, edits.mask_of(bench.blueprint, box))

        def make_a_room() -> Blueprint:
            return edits.made_a_room(bench.blueprint, edits.mask_of(bench.blueprint, box))

        rows = (
            Field("Ctrl+C", "Copy", bench.copy),
            Field("Ctrl+X", "Cut", bench.cut),
            Field("Ctrl+V", "Paste", bench.paste),
            Field("Del", "Delete", bench.delete),
            Field("", "Remove its things", partial(bench.edit, "clear", remove_things)),
            Field("", "Make it one room", partial(bench.edit, "room", make_a_room)),
        )
        return _InspectorPage(f"{box.width} by {box.height} tiles", rows)

    def _floor_page(self) -> _InspectorPage:
        blueprint = self._bench.blueprint
        form = self._form(blueprint.heading, lambda new_heading: replace(blueprint, heading=new_heading))
        return _InspectorPage("This floor", floor_fields(form, self._choose_next, self._open_below))

    def _tabs(self) -> list[Subject]:
        """Lists the subjects that have a tab. Of many things, those are the chosen one and its neighbours."""
        bench = self._bench
        subjects = bench.subjects
        things = [subject for subject in subjects if isinstance(subject, int)]
        others = [subject for subject in subjects if not isinstance(subject, int)]
        first = 0
        if bench.selected_thing is not None:
            following = things.index(bench.selected_thing) + 1
            first = max(0, following + 1 - MOST_THING_TABS)
        return [*things[first : first + MOST_THING_TABS], *others]

    # Drawing

    def draw(self, paint: Painter, panel: FRect) -> float:
        """Draws as much of the panel as it needs, and returns the y at which that ends."""
        page = self._page()
        left = panel.left
        for subject in self._tabs():
            left = self._draw_tab(paint, left, panel.top, subject).right + 3
        paint.text(page.title, (panel.left + 2, panel.top + 56), palette.GOLD, 17, "bold", within=panel.width)
        y = panel.top + 72
        for row in page.rows:
            if isinstance(row, Field):
                self._draw_field(paint, FRect(panel.left, y, panel.width, ROW_HEIGHT), row)
                y += ROW_HEIGHT
            else:
                y += self._draw_tokens(paint, panel.left, y, row[:MOST_IN_A_PILE])
        return y

    def _draw_tab(self, paint: Painter, left: float, top: float, subject: Subject) -> FRect:
        bench = self._bench
        if isinstance(subject, int):
            tab = FRect(left, top, THING_TAB_WIDTH, TAB_HEIGHT)
            label = ""
        else:
            tab = FRect(left, top, WORD_TAB_WIDTH, TAB_HEIGHT)
            label = capital(subject)
        press = partial(bench.select, bench.selection, subject)
        self._controls.button(paint, tab, label, press, chosen=subject == bench.subject, focusable=False, size=14)
        if isinstance(subject, int):
            paint.icon(spot_sprite(bench.blueprint.spots[subject], bench.catalogue), tab.center, 32)
        return tab

    def _draw_field(self, paint: Painter, row: FRect, field: Field) -> None:
        tip = [TipLine(field.tip)] if field.tip else []
        paint.text(field.label, (row.left + 2, row.centery - 2), palette.DIM, 14, within=LABEL_WIDTH - 6)
        self._controls.add(Hotspot(FRect(row.left, row.top, LABEL_WIDTH, row.height), tip=tip))
        place = FRect(row.left + LABEL_WIDTH, row.top, row.width - LABEL_WIDTH, row.height - 4)
        if field.turn:
            self._controls.stepper(paint, place, field.value, field.turn)
            return
        value = field.value
        if len(value) > LONGEST_VALUE:
            value = value[: LONGEST_VALUE - 1] + "…"
        self._controls.button(paint, place, value or "Write one", field.press, tip=tip, muted=not value, size=14)

    def _draw_tokens(self, paint: Painter, left: float, top: float, tokens: list[Token]) -> float:
        """Returns the height that they take."""
        for index, token in enumerate(tokens):
            row, column = divmod(index, TOKENS_ACROSS)
            cell = FRect(left + column * TOKEN_PITCH, top + row * TOKEN_PITCH, 33, 33)
            tip = [heading(capital(token.name)), TipLine("Click: remove it", palette.GOLD)]
            self._controls.button(paint, cell, "", token.remove, tip=tip)
            paint.icon(token.icon, cell.center, 32)
        return math.ceil(len(tokens) / TOKENS_ACROSS) * TOKEN_PITCH
