"""Holds the tool in hand, the selection and the stroke under way: all of editing that needs no window."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

import tcod

from game.model.blueprint import Blueprint
from game.model.geometry import Point
from game.model.level import NO_ROOM
from game.model.terrain import Tile
from tools.editor import edits
from tools.editor.document import EditorDocument
from tools.editor.edits import Box, InvalidEdit
from tools.editor.strokes import Stamp, Stroke, Tool, things_from_the_top

Subject: TypeAlias = int | Literal["room", "floor", "area"]
"""A subject is what the inspector shows. A number is the index of a spot."""


class _StrokePreview(NamedTuple):
    """Holds a stroke's result, which stays good for as long as the stroke is at that moment."""

    moment: tuple[Tool, Point, int]
    blueprint: Blueprint


class Workbench:
    """Edits one document, and gives `tell` any notice for the user."""

    def __init__(self, document: EditorDocument, tell: Callable[[str], object]) -> None:
        blueprint = document.blueprint
        width, height = blueprint.size
        self.document = document
        self.catalogue = document.catalogue
        self.tell = tell
        self.tool: Tool = "select" if blueprint.rooms else "room"
        self.stamp: Stamp = Tile.FLOOR
        self.cursor = blueprint.start or Point(width // 2, height // 2)
        self.selection: Box | None = None
        self.subject: Subject = "floor"
        self.clip: Blueprint | None = None
        """This is the area that was last copied."""
        self.path: list[Point] = []
        """These are the tiles that the stroke under way has crossed."""
        self._preview: _StrokePreview | None = None

    @property
    def blueprint(self) -> Blueprint:
        return self.document.blueprint

    # Changing the level

    def edit(self, label: str, make: Callable[[], Blueprint]) -> bool:
        """Changes the level to what `make` returns, or tells why not. Says whether it could."""
        try:
            self.document.change(label, make())
        except InvalidEdit as refusal:
            self.tell(str(refusal))
            return False
        self.tell("")
        self._after_a_change()
        return True

    def undo(self) -> None:
        """Takes back the last edit. In the middle of a stroke, it gives up only that."""
        if self.drop_stroke():
            return
        if self.document.undoable:
            self.tell(f"Undid: {self.document.undo()}.")
            self._after_a_change()
        else:
            self.tell("There is nothing to undo.")

    def redo(self) -> None:
        """Makes the last undone edit again. In the middle of a stroke, it only gives that up."""
        if self.drop_stroke():
            return
        if self.document.redoable:
            self.tell(f"Redid: {self.document.redo()}.")
            self._after_a_change()
        else:
            self.tell("There is nothing to redo.")

    def _after_a_change(self) -> None:
        """Ends any stroke, and keeps the cursor, the selection and the subject on things that still exist."""
        self._set_path([])
        self.point_at(self.cursor)
        if self.selection:
            still_on_the_map = self.selection.clip(edits.whole_box(self.blueprint))
            self.selection = still_on_the_map or None
        if self.subject not in self.subjects:
            self.subject = self.subjects[0]

    # The selection

    @property
    def selected_tile(self) -> Point | None:
        """Returns the selection, if it is one tile."""
        if self.selection and self.selection.size == (1, 1):
            return Point(*self.selection.topleft)
        return None

    @property
    def selected_area(self) -> Box | None:
        """Returns the selection, if it is more than one tile."""
        return None if self.selected_tile else self.selection

    @property
    def selected_thing(self) -> int | None:
        """Returns the index of the thing that the inspector shows, if it shows one."""
        return self.subject if isinstance(self.subject, int) else None

    @property
    def subjects(self) -> list[Subject]:
        """Lists what the inspector can show of the selection, with the likeliest first."""
        if self.selected_area:
            return ["area", "floor"]
        at = self.selected_tile
        if not at:
            return ["floor"]
        subjects: list[Subject] = [*things_from_the_top(self.blueprint, at)]
        if self.blueprint.room_map[at] != NO_ROOM:
            subjects.append("room")
        subjects.append("floor")
        return subjects

    def select(self, box: Box | None, subject: Subject | None = None) -> None:
        """Selects a box, and inspects the subject if the box has it."""
        self.selection = box
        if subject is None or subject not in self.subjects:
            subject = self.subjects[0]
        self.subject = subject

    def select_all(self) -> None:
        self.take("select")
        self.select(edits.used_box(self.blueprint))

    def next_subject(self) -> None:
        subjects = self.subjects
        following = subjects.index(self.subject) + 1
        self.subject = subjects[following % len(subjects)]

    # Tools and strokes

    def take(self, tool: Tool) -> None:
        """Takes up a tool, which gives up any stroke."""
        self.tool = tool
        self._set_path([])

    def choose(self, stamp: Stamp) -> None:
        """Puts a stamp on the brush. The fill tool stays in hand if it can use the stamp."""
        self.stamp = stamp
        can_fill = self.tool == "fill" and isinstance(stamp, Tile)
        self.take("fill" if can_fill else "brush")

    def _set_path(self, path: list[Point]) -> None:
        self.path = path
        self._preview = None

    def point_at(self, at: Point) -> None:
        """Moves the cursor as near to a tile as the map allows, and draws any stroke after it."""
        width, height = self.blueprint.size
        self.cursor = Point(max(0, min(width - 1, at.x)), max(0, min(height - 1, at.y)))
        if self.path and self.path[-1] != self.cursor:
            line = tcod.los.bresenham(self.path[-1], self.cursor).tolist()
            self.path += (Point(x, y) for x, y in line[1:])

    def press(self) -> None:
        """Begins a stroke at the cursor."""
        self._set_path([self.cursor])

    def click(self) -> None:
        """Ends the stroke under way, or else makes a whole one at the cursor."""
        if not self.path:
            self.press()
        self.release()

    def begin_or_end_drag(self) -> None:
        """Lets one key stand for holding the button down."""
        if self.path:
            self.release()
        else:
            self.press()

    def release(self) -> None:
        """Ends the stroke under way, and makes its edit."""
        if not self.path:
            return
        stroke = self.stroke
        if self.edit(stroke.label, stroke.result):
            self._follow_up(stroke)
        else:
            self._set_path([])

    def _follow_up(self, stroke: Stroke) -> None:
        """Selects what a finished stroke has made, or takes up what it has picked."""
        match stroke.tool:
            case "pick":
                self._pick(self.cursor)
            case "select" | "paste":
                self.select(stroke.box)
                self.take("select")
            case "room":
                self.select(edits.tile_box(stroke.start), "room")
            case "brush" if not isinstance(stroke.stamp, Tile):
                newest = len(self.blueprint.spots) - 1
                self.select(edits.tile_box(self.blueprint.spots[newest].at), newest)

    def _pick(self, at: Point) -> None:
        things = things_from_the_top(self.blueprint, at)
        if things:
            self.choose(self.blueprint.spots[things[0]])
        else:
            self.choose(Tile(self.blueprint.terrain[at]))

    @property
    def _is_mid_stroke(self) -> bool:
        return bool(self.path) or self.tool == "paste"

    def drop_stroke(self) -> bool:
        """Gives up the drag or the paste that is under way, and returns whether there was one."""
        if not self._is_mid_stroke:
            return False
        self.take("select" if self.tool == "paste" else self.tool)
        return True

    def give_up(self) -> None:
        """Gives up the stroke or, with none, the selection."""
        if not self.drop_stroke():
            self.select(None)

    @property
    def stroke(self) -> Stroke:
        """Returns the stroke as it stands."""
        return Stroke(
            self.blueprint,
            self.catalogue,
            self.tool,
            self.stamp,
            self.clip,
            self.path,
            self.cursor,
            self.selected_area,
            self.selected_thing,
        )

    @property
    def shown(self) -> Blueprint:
        """Returns the level as it would be if the stroke ended now. A fill is not shown beforehand."""
        if not self._is_mid_stroke or self.tool == "fill":
            return self.blueprint
        moment = self.tool, self.cursor, len(self.path)
        if not self._preview or self._preview.moment != moment:
            try:
                result = self.stroke.result()
            except InvalidEdit:
                result = self.blueprint
            self._preview = _StrokePreview(moment, result)
        return self._preview.blueprint

    # The clipboard

    def copy(self) -> None:
        """Copies an area as the clip, or one thing, with all its settings, as the brush's stamp."""
        if self.selected_thing is not None:
            self.clip = None
            self.stamp = self.blueprint.spots[self.selected_thing]
        elif self.selected_area:
            self.clip = edits.cropped(self.blueprint, self.selected_area)
        else:
            self.tell("Select a thing, or drag out an area, first.")
            return
        self.tell("Copied. Ctrl+V pastes it.")

    def paste(self) -> None:
        self.take("paste" if self.clip else "brush")

    def cut(self) -> None:
        self.copy()
        self.delete()

    def delete(self) -> None:
        if self.selected_thing is not None:
            self.edit("delete", partial(edits.with_spot, self.blueprint, self.selected_thing, None))
        elif self.selected_area:
            mask = edits.mask_of(self.blueprint, self.selected_area)
            self.edit("delete", partial(edits.erased, self.blueprint, mask, self.catalogue))
