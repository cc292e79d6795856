"""Finds, opens and begins drawn levels."""

import os
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from game.content.library import Edition
from game.dungeon.files.properties import OWN_TYPES
from game.dungeon.files.reading import floors_below, next_floor, read_level, require_playable, upgraded_document
from game.dungeon.files.screening import LevelError
from game.dungeon.files.tiled import is_part_of_a_map
from game.formats.levels import tidy
from game.model.blueprint import LONGEST_TEXT, LONGEST_TITLE, Blueprint
from game.model.catalogue import Catalogue
from game.model.words import plain
from game.session.session import Session, rolled_party
from game.session.storage import home

FIRST_DELVE = "first-delve.tmx"
SUFFIXES = (".tmx", ".tmj", ".json")


class Listing(NamedTuple):
    """Describes one adventure, for the list that the player chooses from."""

    path: Path
    title: str
    text: str
    shipped: bool
    trouble: str = ""
    """This says why it cannot be played, if that is plain without opening it."""


def shipped_folder() -> Path:
    return Path(str(files("game.levels")))


def user_folder() -> Path:
    return home() / "levels"


def listings() -> list[Listing]:
    """Lists the shipped adventures, and then the player's own."""
    return [*shipped_listings(), *_listed(user_folder(), shipped=False)]


@cache
def shipped_listings() -> list[Listing]:
    """Lists the adventures that come with the game, apart from its tutorial."""
    return [listing for listing in _listed(shipped_folder(), shipped=True) if listing.path.name != FIRST_DELVE]


class _Cover(NamedTuple):
    """Holds what a file says of itself, read without unpacking it."""

    title: str
    text: str = ""
    below: str = ""
    trouble: str = ""


def _cover(path: Path) -> _Cover:
    try:
        properties = upgraded_document(path, only_properties=True)["properties"]
    except LevelError as error:
        return _Cover(plain(path.name), trouble=str(error))
    values = {tidy(entry["name"]): plain(entry["value"]) for entry in properties if entry["type"] not in OWN_TYPES}
    title = values.get("title") or plain(path.stem)
    return _Cover(title[:LONGEST_TITLE], values.get("text", "")[:LONGEST_TEXT], values.get("next", ""))


def _level_files(folder: Path) -> list[Path]:
    """Lists the files that may be levels, in the folder and all below it that are not hidden."""
    found = []
    for parent, subfolders, names in os.walk(folder):
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        # macOS leaves a "._" file beside each file on some disks and in archives.
        paths = (Path(parent, name) for name in names if not name.startswith("._"))
        found += [path for path in paths if path.suffix.lower() in SUFFIXES]
    # Without its suffix, "crypt.tmx" comes before "crypt-2.tmx".
    return sorted(found, key=lambda path: (path.with_suffix(""), path.suffix))


def _chain_from(path: Path, cover_of: Callable[[Path], _Cover]) -> tuple[list[Path], str]:
    """Follows the floors down from a file as far as they go, and says what stopped them, if anything."""
    chain = [path]
    while below := cover_of(chain[-1]).below:
        try:
            chain.append(next_floor(chain, below))
        except LevelError as error:
            return chain, str(error)
    return chain, cover_of(chain[-1]).trouble


def _listed(folder: Path, *, shipped: bool) -> list[Listing]:
    """Lists the first floor of each adventure. A loop of floors has no first, so it goes by the first of its files."""
    cover_of = cache(_cover)
    chains = {path: _chain_from(path, cover_of) for path in _level_files(folder)}
    lower_floors = {os.path.realpath(floor) for chain, _ in chains.values() for floor in chain[1:]}
    tops_first = sorted(chains, key=lambda path: os.path.realpath(path) in lower_floors)
    reached: set[str] = set()
    found = []
    for path in tops_first:
        chain, trouble = chains[path]
        cover = cover_of(path)
        if os.path.realpath(path) in reached or (cover.trouble and is_part_of_a_map(path)):
            continue
        reached.update(os.path.realpath(floor) for floor in chain)
        found.append(Listing(path, cover.title, cover.text, shipped, trouble))
    return sorted(found)


def playable_floors(path: Path, catalogue: Catalogue) -> list[Blueprint]:
    """Reads a level and the floors below it, and raises LevelError unless they can all be played."""
    first = read_level(path, catalogue)
    require_playable(path, first, catalogue)
    return [first, *(blueprint for _, blueprint in floors_below(path, first, catalogue))]


def begin(edition: Edition, seed: int, floors: Sequence[Blueprint], size: int = 4) -> Session:
    """Begins an adventure with a ready-made party that suits its tier."""
    party = rolled_party(edition, seed, size, floors[0].heading.tier)
    return Session.begin(edition, seed, party, floors=floors)
