"""Works out what a click or a drag does with each tool."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, TypeAlias

from game.dungeon.spots import name_of_spot
from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.model.geometry import Point
from game.model.level import AnySpot
from game.model.terrain import Tile
from tools.editor import edits
from tools.editor.edits import Box, InvalidEdit
from tools.levels.sprite_names import drawing_order

Tool: TypeAlias = Literal["room", "corridor", "brush", "fill", "erase", "pick", "select", "pan", "paste"]
Stamp: TypeAlias = AnySpot | Tile
"""A stamp is what the brush puts down: a thing, or a kind of ground."""


def name_of_stamp(stamp: Stamp, catalogue: Catalogue) -> str:
    if isinstance(stamp, Tile):
        return stamp.name.lower().replace("_", " ")
    return name_of_spot(stamp, catalogue)


def things_from_the_top(blueprint: Blueprint, at: Point) -> list[int]:
    """Returns the index of each thing on a tile, beginning with the one that is drawn over the rest."""
    return sorted(blueprint.spots_at(at), key=lambda index: -drawing_order(blueprint.spots[index]))


@dataclass
class Stroke:
    """Holds a click or a drag as it stands at one moment."""

    blueprint: Blueprint
    catalogue: Catalogue
    tool: Tool
    stamp: Stamp
    clip: Blueprint | None
    path: Sequence[Point]
    """These are the tiles that it has crossed. There are none until the button goes down."""
    cursor: Point
    selected_area: Box | None
    selected_thing: int | None

    @property
    def start(self) -> Point:
        return self.path[0] if self.path else self.cursor

    @property
    def label(self) -> str:
        """Names the edit, for Undo and Redo."""
        match self.tool:
            case "brush":
                return name_of_stamp(self.stamp, self.catalogue)
            case "fill":
                return f"fill with {name_of_stamp(self.stamp, self.catalogue)}"
            case "select":
                return "move"
        return self.tool

    @property
    def box(self) -> Box | None:
        """Returns the box that is being dragged out, moved or pasted, if there is one."""
        if self.tool == "paste" and self.clip:
            centred = edits.whole_box(self.clip).move_to(center=self.cursor)
            return centred.clamp(edits.whole_box(self.blueprint))
        if not self.path or self.tool not in ("room", "select"):
            return None
        carried = self._carried
        if carried is None:
            return edits.box_between(self.start, self.cursor)
        has_moved = len(self.path) > 1
        if isinstance(carried, Box) and has_moved:
            return carried.move(self.cursor.minus(self.start)).clamp(edits.whole_box(self.blueprint))
        return edits.tile_box(self.cursor)

    @property
    def _carried(self) -> Box | int | None:
        """Returns what the select tool moves: the area that it began in, or else the thing that it began on."""
        if self.tool != "select":
            return None
        if self.selected_area and self.selected_area.collidepoint(self.start):
            return self.selected_area
        things = things_from_the_top(self.blueprint, self.start)
        if self.selected_thing in things:
            return self.selected_thing
        return things[0] if things else None

    def result(self) -> Blueprint:
        """Returns the level as it would be if the stroke ended here. Raises InvalidEdit."""
        box = self.box
        match self.tool:
            case "room" if box:
                return edits.with_room(self.blueprint, box, self.start, self.catalogue)
            case "corridor":
                return self._dig_corridor()
            case "brush":
                return self._brush()
            case "fill":
                return self._fill()
            case "erase":
                return self._erase()
            case "paste" if self.clip and box:
                return edits.pasted(self.blueprint, self.clip, Point(*box.topleft))
            case "select" if box:
                return self._move_to(box)
        return self.blueprint

    def _dig_corridor(self) -> Blueprint:
        """Digs a corridor that sets out the way that the pointer did."""
        clear_of_the_start = next((at for at in self.path if at.distance(self.start) > 1), self.cursor)
        way = clear_of_the_start.minus(self.start)
        across_first = abs(way.x) >= abs(way.y)
        return edits.with_corridor(self.blueprint, self.start, self.cursor, self.catalogue, across_first=across_first)

    def _brush(self) -> Blueprint:
        if not isinstance(self.stamp, Tile):
            return edits.stamped(self.blueprint, self.stamp, self.path, self.catalogue)
        # Without the corners, a slanting stroke could not be walked.
        corners = [Point(at.x, before.y) for before, at in pairwise(self.path)]
        mask = edits.mask_of(self.blueprint, (*self.path, *corners))
        return edits.painted(self.blueprint, mask, self.stamp, self.catalogue)

    def _fill(self) -> Blueprint:
        if not isinstance(self.stamp, Tile):
            raise InvalidEdit("Choose a kind of ground to fill with.")
        return edits.filled(self.blueprint, self.start, self.stamp, self.catalogue)

    def _erase(self) -> Blueprint:
        mask = edits.mask_of(self.blueprint, self.path)
        if self.blueprint.spots_at(self.start):
            return edits.without_things(self.blueprint, mask)
        return edits.erased(self.blueprint, mask, self.catalogue)

    def _move_to(self, box: Box) -> Blueprint:
        carried = self._carried
        if carried is None or self.start == self.cursor:
            return self.blueprint
        if isinstance(carried, Box):
            return edits.with_area_moved(self.blueprint, carried, Point(*box.topleft), self.catalogue)
        return edits.with_spot_moved(self.blueprint, carried, self.cursor, self.catalogue)
