"""Runs the real game on an unfinished level."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.dungeon.files.reading import floors_below
from game.dungeon.files.screening import LevelError
from game.dungeon.problems import misplaced
from game.dungeon.spots import layer_of
from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.model.geometry import Point
from game.model.level import StairsSpot
from game.model.terrain import firm_ground
from game.session import adventures
from game.session.session import random_seed
from game.ui.kit.screen import Screen
from game.ui.kit.way_out import WayOut
from game.ui.play.screen import PlayScreen
from tools.editor import edits
from tools.editor.document import EditorDocument
from tools.editor.edits import InvalidEdit
from tools.editor.keys import EditorKey


class TestedRules(NamedTuple):
    """Names a rule set under which the user and the bot try a level."""

    name: str
    short_title: str
    title: str
    key: EditorKey


TESTED_RULES = (
    TestedRules("pouches", "S&P", "Scrolls & Pouches", EditorKey.PLAY_POUCHES),
    TestedRules("d18", "d18", "the d18 rules", EditorKey.PLAY_D18),
)


def play_test(editor: Screen, document: EditorDocument, rules_name: str, at: Point | None) -> None:
    """Plays the level, with the floors below as they are saved, where those can be played. Raises InvalidEdit."""
    floors = [starting_at(document.blueprint, at, document.catalogue)]
    notice = "A play-test. F5 or F6 goes back to the editor."
    try:
        floors += (floor for _, floor in floors_below(document.place, document.blueprint, document.catalogue))
    except LevelError as error:
        notice = f"The play-test ends with this floor. {error}"
    app = editor.app
    session = adventures.begin(app.library.edition(rules_name), random_seed(), floors)
    screen = PlayScreen(app, session, None, WayOut.back_to(editor, "Back to the editor"))
    screen.controller.tell(notice)
    app.push(screen)


def starting_at(blueprint: Blueprint, at: Point | None, catalogue: Catalogue) -> Blueprint:
    """Moves the entrance to the free floor that is nearest to a tile. With no tile, any entrance stays where it is.

    A thing that stands where it cannot is left out.
    """
    unsound = [spot for spot, problem in misplaced(blueprint, catalogue) if problem.fatal]
    sound = edits.without_spots(blueprint, unsound)
    if sound.start and at in (None, sound.start):
        return sound
    entrance = StairsSpot(_nearest_free_floor(sound, at or Point(0, 0), catalogue), "start")
    return replace(sound, spots=(entrance, *edits.without_an_entrance(sound.spots)))


def _nearest_free_floor(blueprint: Blueprint, at: Point, catalogue: Catalogue) -> Point:
    taken = edits.mask_of(blueprint, (spot.at for spot in blueprint.spots if layer_of(spot, catalogue)))
    free_tiles = np.argwhere(firm_ground(blueprint.terrain) & ~taken)
    if not len(free_tiles):
        raise InvalidEdit("There is no floor to stand on yet. Drag out a room first.")
    squared_distances = ((free_tiles - at) ** 2).sum(axis=1)
    return Point(*free_tiles[squared_distances.argmin()].tolist())
