"""Finds what an author wrote in a level that will not have the effect that they may expect."""

from collections.abc import Iterator
from typing import NamedTuple

from game.dungeon.files.extras import properties_among
from game.dungeon.spots import name_of_spot
from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.model.geometry import Point, points
from game.model.level import Extras, TiledIdentity
from game.model.words import joined, plain, undrawable

MOST_QUOTED = 6


class Oversight(NamedTuple):
    text: str
    at: Point | None


class _Written(NamedTuple):
    """What was written on the floor, on a room or on a thing."""

    owner: str
    words: str
    extras: Extras
    at: Point | None = None
    room: int | None = None


def oversights(blueprint: Blueprint, catalogue: Catalogue) -> Iterator[Oversight]:
    """Gives one for each set of ignored properties, and one for all the text that cannot be shown."""
    by_ignored_names: dict[tuple[str, ...], list[_Written]] = {}
    unreadable = []
    for written in _all_written(blueprint, catalogue):
        if names := _ignored_names(written.extras):
            by_ignored_names.setdefault(names, []).append(written)
        if undrawable(written.words):
            unreadable.append(written)
    for names, owners in by_ignored_names.items():
        quoted = [repr(plain(name)[:40]) for name in names[:MOST_QUOTED]]
        if len(names) > MOST_QUOTED:
            quoted.append(f"{len(names) - MOST_QUOTED} more")
        yield Oversight(f"The game ignores {joined(quoted)} on {_named(owners)}.", _place(blueprint, owners[0]))
    if unreadable:
        # A code, because the editor cannot show the character either.
        first = undrawable(unreadable[0].words)[0]
        yield Oversight(
            f"The game's fonts cannot show some text on {_named(unreadable)}, such as {first} (U+{ord(first):04X}). "
            "They have Latin, Greek and Cyrillic.",
            _place(blueprint, unreadable[0]),
        )


def _all_written(blueprint: Blueprint, catalogue: Catalogue) -> Iterator[_Written]:
    heading = blueprint.heading
    yield _Written("the map", heading.title + heading.text + heading.note, heading.extras)
    for index, room in enumerate(blueprint.rooms):
        yield _Written("this room", room.name + room.text + room.note, room.extras, room=index)
    for spot in blueprint.spots:
        if spot.note or spot.extras:
            yield _Written(f"the {name_of_spot(spot, catalogue)}", spot.note, spot.extras, spot.at)


def _ignored_names(extras: Extras) -> tuple[str, ...]:
    names = [entry.name for entry in properties_among(extras)]
    if any(isinstance(extra, TiledIdentity) and extra.name for extra in extras):
        names.append("name")
    return tuple(dict.fromkeys(names))


def _named(owners: list[_Written]) -> str:
    return owners[0].owner + (f" (and {len(owners) - 1:,} more)" if len(owners) > 1 else "")


def _place(blueprint: Blueprint, written: _Written) -> Point | None:
    if written.room is None:
        return written.at
    return next(iter(points(blueprint.room_map == written.room)), None)
