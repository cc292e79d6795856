"""The tool in hand, the selection and the stroke under way: all of editing that needs no window."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Literal, TypeAlias

import tcod
from msgspec.structs import replace

from game.content.shipped import level_catalogue
from game.dungeon.spots import layer_of, name_of_spot
from game.model.blueprint import Blueprint
from game.model.geometry import Point
from game.model.level import NO_ROOM, AnySpot, LootSpot, TrapSpot
from game.model.terrain import Tile
from tools.editor import edits
from tools.editor.document import EditorDocument
from tools.editor.edits import Box, InvalidEdit
from tools.levels.sprite_names import drawing_order

Tool: TypeAlias = Literal["room", "corridor", "brush", "fill", "erase", "pick", "select", "pan", "paste"]
Stamp: TypeAlias = AnySpot | Tile
Subject: TypeAlias = int | Literal["room", "floor", "area"]
"""What the inspector shows. A number is the index of a spot."""


class Workbench:
    def __init__(self, document: EditorDocument, tell: Callable[[str], object]) -> None:
        self.document, self.tell = document, tell
        self.tool: Tool = "select" if document.blueprint.rooms else "room"
        self.stamp: Stamp = Tile.FLOOR
        self.cursor = document.blueprint.start or Point(
            document.blueprint.size[0] // 2, document.blueprint.size[1] // 2
        )
        self.selection: Box | None = None
        self.subject: Subject = "floor"
        self.clip: Blueprint | None = None
        self.path: list[Point] = []
        """Of the stroke under way."""
        self._preview: tuple[object, Blueprint] | None = None

    @property
    def blueprint(self) -> Blueprint:
        return self.document.blueprint

    @property
    def chosen_tile(self) -> Point | None:
        return Point(*self.selection.topleft) if self.selection and self.selection.size == (1, 1) else None

    def edit(self, label: str, make: Callable[[], Blueprint]) -> bool:
        try:
            self.document.change(label, make())
        except InvalidEdit as refusal:
            self.tell(str(refusal))
            return False
        self.tell("")
        self.recheck()
        return True

    def step(self, *, back: bool) -> None:
        self.tell(f"{'Undid' if back else 'Redid'}: {self.document.step(back=back)}.")
        self.recheck()

    def recheck(self) -> None:
        """Keeps the cursor, the selection and the subject on things that still exist, and ends any stroke."""
        self.path, self._preview = [], None
        self.point_at(self.cursor)
        self.selection = (self.selection and self.selection.clip((0, 0), self.blueprint.size)) or None
        if self.subject not in self.subjects:
            self.subject = self.subjects[0]

    @property
    def subjects(self) -> list[Subject]:
        if not (at := self.chosen_tile):
            return ["area", "floor"] if self.selection else ["floor"]
        spots: list[Subject] = [
            *sorted(self.blueprint.spots_at(at), key=lambda index: -drawing_order(self.blueprint.spots[index]))
        ]
        return [*spots, "room", "floor"] if self.blueprint.room_map[at] != NO_ROOM else [*spots, "floor"]

    def select(self, box: Box | None, subject: Subject | None = None) -> None:
        self.selection = box
        self.subject = subject if subject is not None and subject in self.subjects else self.subjects[0]

    def select_all(self) -> None:
        self.take("select")
        self.select(edits.used_box(self.blueprint))

    def next_subject(self) -> None:
        subjects = self.subjects
        self.subject = subjects[(subjects.index(self.subject) + 1) % len(subjects)]

    def drop_stroke(self) -> bool:
        """Gives up the drag or the paste that is under way, and returns whether there was one."""
        if not self.path and self.tool != "paste":
            return False
        self.take("select" if self.tool == "paste" else self.tool)
        return True

    def give_up(self) -> None:
        if not self.drop_stroke():
            self.select(None)

    def take(self, tool: Tool) -> None:
        self.tool, self.path, self._preview = tool, [], None

    def choose(self, stamp: Stamp) -> None:
        self.stamp = stamp
        self.take("fill" if self.tool == "fill" and isinstance(stamp, Tile) else "brush")

    def point_at(self, at: Point) -> None:
        width, height = self.blueprint.size
        self.cursor = Point(max(0, min(width - 1, at.x)), max(0, min(height - 1, at.y)))
        if self.path and self.path[-1] != self.cursor:
            self.path += (Point(x, y) for x, y in tcod.los.bresenham(self.path[-1], self.cursor)[1:].tolist())

    def press(self) -> None:
        self.path, self._preview = [self.cursor], None

    def click(self) -> None:
        self.path = self.path or [self.cursor]
        self.release()

    def release(self) -> None:
        if not self.path:
            return
        start, box, label, tool = self.path[0], self.dragged_box, self._label, self.tool
        done = self.edit(label, self._stroke)
        self.path = []
        if not done:
            return
        if tool == "pick":
            self._pick(self.cursor)
        elif tool in ("select", "paste"):
            self.select(box)
            self.take("select")
        elif tool == "room":
            self.select(Box(start, (1, 1)), "room")
        elif tool == "brush" and not isinstance(self.stamp, Tile):
            self.select(Box(self.blueprint.spots[-1].at, (1, 1)), len(self.blueprint.spots) - 1)

    @property
    def _label(self) -> str:
        name = (
            self.stamp.name.lower().replace("_", " ")
            if isinstance(self.stamp, Tile)
            else name_of_spot(self.stamp, level_catalogue())
        )
        return {"brush": name, "fill": f"fill with {name}", "select": "move"}.get(self.tool, self.tool)

    @property
    def _carried(self) -> Box | int | None:
        """What a drag with the select tool moves: the area that it began in, or else the thing that it began on."""
        if self.selection and not self.chosen_tile and self.selection.collidepoint(self.path[0]):
            return self.selection
        here = self.blueprint.spots_at(self.path[0])
        return (
            self.subject
            if isinstance(self.subject, int) and self.subject in here
            else max(here, key=lambda index: drawing_order(self.blueprint.spots[index]), default=None)
        )

    @property
    def dragged_box(self) -> Box | None:
        whole = Box((0, 0), self.blueprint.size)
        if self.tool == "paste" and self.clip:
            return Box((0, 0), self.clip.size).move_to(center=self.cursor).clamp(whole)
        if not self.path or self.tool not in ("room", "select"):
            return None
        carried = self._carried if self.tool == "select" else None
        if isinstance(carried, Box):
            return (
                Box(self.cursor, (1, 1))
                if len(self.path) == 1
                else carried.move(self.cursor.minus(self.path[0])).clamp(whole)
            )
        return edits.box_between(self.path[0] if carried is None else self.cursor, self.cursor)

    def _stroke(self) -> Blueprint:
        old, box, start = self.blueprint, self.dragged_box, self.path[0] if self.path else self.cursor
        match self.tool:
            case "room" if box:
                return edits.with_room(old, box, start)
            case "corridor":
                # It sets out the way that the pointer did.
                lead = next((at for at in self.path if at.distance(start) > 1), self.cursor).minus(start)
                return edits.with_corridor(old, start, self.cursor, across_first=abs(lead.x) >= abs(lead.y))
            case "brush" if isinstance(self.stamp, Tile):
                # Without the corners, a slanting stroke could not be walked.
                corners = (Point(at.x, before.y) for before, at in pairwise(self.path))
                return edits.painted(old, edits.mask_of(old, (*self.path, *corners)), self.stamp)
            case "brush" if not isinstance(self.stamp, Tile):
                return edits.stamped(old, self.stamp, self.path)
            case "fill":
                if not isinstance(self.stamp, Tile):
                    raise InvalidEdit("Choose a kind of ground to fill with.")
                return edits.filled(old, start, self.stamp)
            case "erase":
                return edits.cleared(old, edits.mask_of(old, self.path), ground_too=not old.spots_at(start))
            case "paste" if self.clip and box:
                return edits.pasted(old, self.clip, Point(*box.topleft))
            case "select" if box and start != self.cursor and (carried := self._carried) is not None:
                if isinstance(carried, Box):
                    return edits.moved(old, carried, Point(*box.topleft))
                return _carry(old, carried, self.cursor)
        return old

    @property
    def shown(self) -> Blueprint:
        """As it would be if the stroke ended now."""
        if not (self.path or self.tool == "paste") or self.tool == "fill":
            return self.blueprint
        moment = self.tool, self.cursor, len(self.path)
        if not self._preview or self._preview[0] != moment:
            try:
                self._preview = moment, self._stroke()
            except InvalidEdit:
                self._preview = moment, self.blueprint
        return self._preview[1]

    def _pick(self, at: Point) -> None:
        here = [self.blueprint.spots[index] for index in self.blueprint.spots_at(at)]
        self.choose(max(here, key=drawing_order) if here else Tile(self.blueprint.terrain[at]))

    def copy(self) -> None:
        """One thing is copied as the brush's stamp, with all its settings."""
        if isinstance(self.subject, int):
            self.clip, self.stamp = None, self.blueprint.spots[self.subject]
        elif self.selection and not self.chosen_tile:
            self.clip = edits.cropped(self.blueprint, self.selection)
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
        old, subject = self.blueprint, self.subject
        if isinstance(subject, int):
            self.edit("delete", partial(edits.with_spot, old, subject, None))
        elif self.selection and not self.chosen_tile:
            self.edit("delete", partial(edits.cleared, old, edits.mask_of(old, self.selection), ground_too=True))


def _carry(blueprint: Blueprint, index: int, goal: Point) -> Blueprint:
    """A chest takes its trap with it."""
    rest, catalogue = edits.with_spot(blueprint, index, None), level_catalogue()
    layer = layer_of(spot := blueprint.spots[index], catalogue)
    for other in (rest.spots[index] for index in rest.spots_at(goal)):
        if layer and layer_of(other, catalogue) == layer:
            raise InvalidEdit(f"The {name_of_spot(other, catalogue)} is in the way.")
    placed = edits.stamped(edits.with_spots(rest, ()), spot, [goal])
    guards = (
        [other for other in rest.spots_where(edits.mask_of(rest, [spot.at])) if isinstance(other, TrapSpot)]
        if isinstance(spot, LootSpot) and spot.chest
        else []
    )
    return edits.with_spots(
        placed, (*(replace(other, at=goal) if other in guards else other for other in rest.spots), *placed.spots)
    )
