"""Finds what an author wrote in a level that will not have the effect that they may expect."""

from collections.abc import Iterator
from typing import NamedTuple

from game.dungeon.own_properties import GUIDE_PROPERTY, properties_among
from game.dungeon.spots import name_of_spot
from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.model.geometry import Point, points
from game.model.level import Extras, TiledIdentity
from game.model.words import joined, plain, undrawable

MOST_QUOTED = 6
LONGEST_QUOTED = 40


class Oversight(NamedTuple):
    """Holds a warning, and the tile that it is about."""

    text: str
    at: Point | None


class _Written(NamedTuple):
    """Holds what was written on the floor, on a room or on a thing."""

    owner: str
    words: str
    extras: Extras
    at: Point | None = None
    room: int | None = None


def oversights(blueprint: Blueprint, catalogue: Catalogue) -> Iterator[Oversight]:
    """Gives one for each set of ignored properties, and one for all the text that cannot be shown."""
    all_written = list(_all_written(blueprint, catalogue))
    yield from _ignored_properties(blueprint, all_written)
    yield from _undrawable_text(blueprint, all_written)


def _all_written(blueprint: Blueprint, catalogue: Catalogue) -> Iterator[_Written]:
    heading = blueprint.heading
    yield _Written("the map", heading.title + heading.text + heading.note, heading.extras)
    for index, room in enumerate(blueprint.rooms):
        yield _Written("this room", room.name + room.text + room.note, room.extras, room=index)
    for spot in blueprint.spots:
        if spot.note or spot.extras:
            yield _Written(f"the {name_of_spot(spot, catalogue)}", spot.note, spot.extras, spot.at)


def _ignored_properties(blueprint: Blueprint, all_written: list[_Written]) -> Iterator[Oversight]:
    owners_by_names: dict[tuple[str, ...], list[_Written]] = {}
    for written in all_written:
        names = _ignored_names(written)
        if names:
            owners_by_names.setdefault(names, []).append(written)
    for names, owners in owners_by_names.items():
        quoted = [repr(plain(name)[:LONGEST_QUOTED]) for name in names[:MOST_QUOTED]]
        if len(names) > MOST_QUOTED:
            quoted.append(f"{len(names) - MOST_QUOTED} more")
        yield Oversight(f"The game ignores {joined(quoted)} on {_name_of(owners)}.", _place_of(blueprint, owners[0]))


def _undrawable_text(blueprint: Blueprint, all_written: list[_Written]) -> Iterator[Oversight]:
    owners = [written for written in all_written if undrawable(written.words)]
    if not owners:
        return
    character = undrawable(owners[0].words)[0]
    # The code is given because the editor cannot show the character either.
    example = f"{character} (U+{ord(character):04X})"
    text = (
        f"The game's fonts cannot show some text on {_name_of(owners)}, such as {example}. "
        "They have Latin, Greek and Cyrillic."
    )
    yield Oversight(text, _place_of(blueprint, owners[0]))


def _ignored_names(written: _Written) -> tuple[str, ...]:
    names = [entry.name for entry in properties_among(written.extras)]
    if written.room is not None:
        names = [name for name in names if name != GUIDE_PROPERTY]
    if any(isinstance(extra, TiledIdentity) and extra.name for extra in written.extras):
        names.append("name")
    return tuple(dict.fromkeys(names))


def _name_of(owners: list[_Written]) -> str:
    first, *others = owners
    if others:
        return f"{first.owner} (and {len(others):,} more)"
    return first.owner


def _place_of(blueprint: Blueprint, written: _Written) -> Point | None:
    if written.room is None:
        return written.at
    tiles = points(blueprint.room_map == written.room)
    return tiles[0] if tiles else None
