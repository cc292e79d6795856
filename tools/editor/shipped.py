"""The levels that come with the game are never changed. Saving one copies its whole adventure."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.dungeon.files.reading import file_below, read_level
from game.dungeon.files.screening import LevelError
from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.session.adventures import shipped_folder
from tools.editor.paths import link_to, real, unused


def is_shipped(path: Path) -> bool:
    """Says whether the path leads into the installation's levels, by any spelling. The file need not exist."""
    for folder in real(path).parents:
        with suppress(OSError):
            if folder.samefile(shipped_folder()):
                return True
    return False


def copy_of(path: Path, folder: Path, taken: Collection[Path] = ()) -> Path:
    """Returns a free name in `folder` for the copy of a shipped floor."""
    return unused(folder / f"{path.stem}-copy.tmx", taken)


def with_next(blueprint: Blueprint, below: str) -> Blueprint:
    """Returns the blueprint with its exit leading to the file `below`."""
    return replace(blueprint, heading=replace(blueprint.heading, next=below))


def floor_below(path: Path, blueprint: Blueprint) -> Path | None:
    """Returns the file that the blueprint's exit leads to, when the blueprint is kept at `path`."""
    if not blueprint.heading.next:
        return None
    return real(file_below(path, blueprint.heading.next))


class ShippedCopies:
    """Holds the shipped floors above and below a level that is being saved, and where their copies go."""

    def __init__(self, source: Path, blueprint: Blueprint, target: Path, catalogue: Catalogue) -> None:
        """The level was at `source`, and is to be saved at `target`."""
        self._folder = target.parent
        self._floors = _floors_below(source, blueprint, catalogue)
        if is_shipped(source):
            self._floors |= _floors_above(source, catalogue)
        self.places = {source: target}
        """It holds the new path of each floor, by its old one."""
        for path in self._floors:
            self.places[path] = copy_of(path, self._folder, self.places.values())

    def files(self) -> Iterator[tuple[Path, Blueprint]]:
        """Yields each copy with its path. The copies lead to each other."""
        for path, blueprint in self._floors.items():
            below = floor_below(path, blueprint)
            if below:
                new_below = self.places.get(below, below)
                blueprint = with_next(blueprint, link_to(new_below, self._folder))
            yield self.places[path], blueprint


def _readable(path: Path, catalogue: Catalogue) -> Blueprint | None:
    """Returns None for a damaged floor, since that must not stop the user's own work from being saved."""
    try:
        return read_level(path, catalogue)
    except LevelError:
        return None


def _floors_below(source: Path, blueprint: Blueprint, catalogue: Catalogue) -> dict[Path, Blueprint]:
    floors: dict[Path, Blueprint] = {}
    path = floor_below(source, blueprint)
    while path and path != source and path not in floors and is_shipped(path):
        floor = _readable(path, catalogue)
        if not floor:
            break
        floors[path] = floor
        path = floor_below(path, floor)
    return floors


def _floors_above(source: Path, catalogue: Catalogue) -> dict[Path, Blueprint]:
    leading_to: dict[Path | None, tuple[Path, Blueprint]] = {}
    for path in sorted(source.parent.glob("*.tmx")):
        if path == source:
            continue
        floor = _readable(path, catalogue)
        if floor:
            leading_to[floor_below(path, floor)] = path, floor
    floors = {}
    path = source
    while path in leading_to:
        path, floor = leading_to.pop(path)
        floors[path] = floor
    return floors
