"""Reads a level's file, and the floors below it. document.py describes the stages."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import cast

from game.dungeon.files.building import LevelFile, build
from game.dungeon.files.document import Document
from game.dungeon.files.flattening import read_document
from game.dungeon.files.screening import LevelError
from game.dungeon.problems import problems
from game.formats.levels import LEVEL
from game.formats.migration import FormatError
from game.model.blueprint import MOST_FLOORS, Blueprint
from game.model.catalogue import Catalogue
from game.model.words import did_you_mean


def upgraded_document(path: Path, *, only_properties: bool = False) -> Document:
    """Reads a level's document, and brings it to today's format."""
    document = read_document(path, only_properties=only_properties)
    try:
        upgraded = LEVEL.upgrade(dict(document), document["format"])
    except FormatError as error:
        raise LevelError(f"{path}: the file {error}.") from error
    return cast(Document, upgraded | {"format": LEVEL.current})


def open_level(path: Path, catalogue: Catalogue) -> LevelFile:
    """Reads a level, with what is ignored in its file and what saving over that file would lose."""
    return build(path, upgraded_document(path), catalogue)


def read_level(path: Path, catalogue: Catalogue) -> Blueprint:
    return open_level(path, catalogue).blueprint


def read_floors(path: Path, catalogue: Catalogue) -> Iterator[LevelFile]:
    """Reads a level and each floor below it, whether or not they can be played."""
    chain = [path]
    while True:
        floor = open_level(chain[-1], catalogue)
        yield floor
        if not floor.blueprint.heading.next:
            return
        chain.append(next_floor(chain, floor.blueprint.heading.next))


def floors_below(path: Path, blueprint: Blueprint, catalogue: Catalogue) -> list[tuple[Path, Blueprint]]:
    """Reads the floors under a blueprint, and raises LevelError unless they can all be played.

    The blueprint stands for the file at `path`, which need not exist yet.
    """
    floors = []
    chain = [path]
    while blueprint.heading.next:
        file = next_floor(chain, blueprint.heading.next)
        blueprint = read_level(file, catalogue)
        require_playable(file, blueprint, catalogue)
        chain.append(file)
        floors.append((file, blueprint))
    return floors


def require_playable(path: Path, blueprint: Blueprint, catalogue: Catalogue) -> None:
    fatal = [str(problem) for problem in problems(blueprint, catalogue) if problem.fatal]
    if fatal:
        raise LevelError(f"{path} cannot be played. {' '.join(fatal[:3])}")


def next_floor(chain: Sequence[Path], below: str) -> Path:
    """Finds the file that the last of a chain of floors names as `below`, if the chain may go on to it."""
    above = chain[-1]
    path = file_below(above, below)
    place = f"{above}, property 'next'"
    if any(_is_same_file(path, floor) for floor in chain):
        raise LevelError(f"{place}: {below!r} leads back to a floor above.")
    if not os.path.isfile(path):  # noqa: PTH113 - Path's raises on an overlong name
        neighbours = [file.name for file in above.parent.glob("*.tmx") if file != above]
        hint = did_you_mean(below, neighbours)
        raise LevelError(f"{place}: there is no file {below[:80]!r} beside it.{hint}")
    if len(chain) == MOST_FLOORS:
        raise LevelError(f"{place}: an adventure may have {MOST_FLOORS} floors at most.")
    return path


def _is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:  # The editor's floor may not be saved yet.
        return os.path.realpath(one) == os.path.realpath(other)


def file_below(path: Path, below: str) -> Path:
    """Returns the path that a floor's `next` names. A level that was made on Windows may use backslashes."""
    return path.parent / below.replace("\\", "/")
