"""Finds, opens and begins drawn levels."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from game.content.loading import shipped_catalogue
from game.dungeon.files.properties import tidy
from game.dungeon.files.reading import file_below, floors_below, read_level, require_playable
from game.dungeon.files.screening import LevelError, document
from game.model.blueprint import LONGEST_TEXT, LONGEST_TITLE, Blueprint
from game.model.catalogue import Catalogue
from game.model.words import plain
from game.rules import RULE_SETS
from game.session.session import Session, rolled_party
from game.session.storage import home

FIRST_DELVE = "first-delve.tmx"
SUFFIXES = ".tmx", ".tmj", ".json"


class Listing(NamedTuple):
    path: Path
    title: str
    text: str
    shipped: bool
    trouble: str = ""


def level_catalogue() -> Catalogue:
    """Levels belong to no rule set: each has the same kinds."""
    return shipped_catalogue(next(iter(RULE_SETS)))


def shipped_folder() -> Path:
    return Path(str(files("game.levels")))


def user_folder() -> Path:
    return home() / "levels"


def listings() -> list[Listing]:
    return [*shipped_listings(), *_listed(user_folder(), shipped=False)]


@cache
def shipped_listings() -> list[Listing]:
    return [listing for listing in _listed(shipped_folder(), shipped=True) if listing.path.name != FIRST_DELVE]


def _listed(folder: Path, *, shipped: bool) -> list[Listing]:
    """The first floor of each adventure, found without unpacking any."""
    found, lower = [], set()
    for path in sorted(path for path in folder.glob("*") if path.suffix.lower() in SUFFIXES):
        try:
            said = {
                tidy(entry["name"]): plain(str(entry["value"] or "")) for entry in document(path).get("properties", ())
            }
        except (LevelError, LookupError, TypeError) as error:
            found.append(Listing(path, plain(path.name), "", shipped, plain(str(error))))
            continue
        lower |= {file_below(path, said.get("next", ""))} - {path}
        found.append(
            Listing(
                path,
                (said.get("title") or plain(path.stem))[:LONGEST_TITLE],
                said.get("text", "")[:LONGEST_TEXT],
                shipped,
            )
        )
    return [listing for listing in found if listing.path not in lower]


def playable_floors(path: Path) -> list[Blueprint]:
    """Reads a level and the floors below it, and raises LevelError unless they can all be played."""
    catalogue = level_catalogue()
    first = read_level(path, catalogue)
    require_playable(path, first, catalogue)
    return [first, *(blueprint for _, blueprint in floors_below(path, first, catalogue))]


def begin(rules_name: str, seed: int, floors: Sequence[Blueprint], size: int = 4) -> Session:
    """With a ready-made party that suits the tier."""
    return Session.begin(rules_name, seed, rolled_party(rules_name, seed, size, floors[0].heading.tier), floors=floors)
