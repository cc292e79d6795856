"""Defines the format of levels. Their plain data is the document that game/dungeon/files/document.py describes."""

from game.formats import level_2
from game.formats.migration import Data, Format, Migration
from game.formats.renames import Renames, Sort

SORTS_OF_TILE: dict[str, Sort] = {
    "monster": "monster",
    "trap": "trap",
    "prop": "prop",
    "chest": "chest",
    "item": "item",
}
SORTS_OF_PROPERTY: dict[str, Sort] = {
    "items": "item",
    "key": "item",
    "chest": "chest",
    "wanderers": "monster",
    "theme": "theme",
}


def tidy(word: object) -> str:
    """Spells a name as the game does, whatever its letter case, spaces and hyphens."""
    return "_".join(str(word).lower().replace("-", " ").split())


def _tidy_key(key: str) -> str:
    """Tidies each part of a key that may join a base item and effects."""
    return "+".join(tidy(part) for part in key.split("+"))


def _renamed_tile(key: str, renames: Renames) -> str:
    first_word, _, kind = key.partition(" ")
    if first_word not in SORTS_OF_TILE or not kind:
        return key
    return f"{first_word} {renames.key(SORTS_OF_TILE[first_word], kind)}"


def _rename_in_properties(properties: list[Data], sorts: dict[str, Sort], renames: Renames) -> None:
    for entry in properties:
        sort = sorts.get(tidy(entry["name"]))
        if not sort:
            continue
        old = [_tidy_key(key) for key in entry["value"].split(",")]
        new = renames.keys(sort, old)
        if new != old:
            entry["value"] = ", ".join(new)


def _rename_keys(level: Data, renames: Renames) -> None:
    _rename_in_properties(level["properties"], SORTS_OF_PROPERTY, renames)
    for layer in level["layers"]:
        layer["keys"] = [_renamed_tile(key, renames) for key in layer["keys"]]
    for thing in level["objects"]:
        sorts = dict(SORTS_OF_PROPERTY)
        first_word = thing["key"].partition(" ")[0]
        if first_word in SORTS_OF_TILE:
            sorts["kind"] = SORTS_OF_TILE[first_word]
        _rename_in_properties(thing["properties"], sorts, renames)
        thing["key"] = _renamed_tile(thing["key"], renames)


LEVEL = Format("level", (Migration(level_2.reshape_level),), _rename_keys)
