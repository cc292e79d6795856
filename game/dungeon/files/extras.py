"""Keeps the properties that users add in Tiled, whatever their type."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, TypedDict

from game.dungeon.files import tiled
from game.dungeon.files.screening import LevelError
from game.model.level import Extra, TiledProperty

DEEPEST_NESTING = 20
_NUMBER = re.compile(r"\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}


class Property(TypedDict):
    """A property in a level's document. Its fields are those of TiledProperty."""

    name: str
    type: str
    value: str
    propertytype: str
    members: list["Property"]


def writable(text: str) -> str:
    """Leaves out the characters that JSON can hold and XML cannot."""
    return _NOT_IN_XML.sub("", text)


def plain_properties(place: str, properties: Iterable[tiled.Property]) -> list[Property]:
    return [_plain(f"{place}, property {entry.name[:60]!r}", entry, 0) for entry in properties]


def _plain(place: str, entry: tiled.Property, depth: int) -> Property:
    if depth > DEEPEST_NESTING:
        raise LevelError(f"{place}: its members are nested more than {DEEPEST_NESTING} deep.")
    # JSON gives no types for the members of a class. Tiled knows them from the project.
    type_name = entry.type or _TYPES.get(type(entry.value), "string")
    members = entry.members
    value = ""
    if isinstance(entry.value, dict):
        members = [tiled.Property(name, value=member) for name, member in entry.value.items()]
    elif isinstance(entry.value, list):
        members = [_list_item(item) for item in entry.value]
    elif isinstance(entry.value, bool):
        value = str(entry.value).lower()
    elif entry.value is not None and type_name not in ("class", "list"):
        value = str(entry.value)
    if type_name in ("int", "float") and not _NUMBER.fullmatch(value[:400]):
        raise LevelError(f"{place}: {value[:40]!r} is not a number.")
    return Property(
        name=writable(entry.name),
        type=writable(type_name),
        value=writable(value),
        propertytype=writable(entry.propertytype),
        members=[_plain(place, member, depth + 1) for member in members],
    )


def _list_item(item: Any) -> tiled.Property:
    if not isinstance(item, dict):
        return tiled.Property(value=item)
    return tiled.Property("", str(item.get("type", "")), str(item.get("propertytype", "")), item.get("value"))


def frozen(entry: Property) -> TiledProperty:
    members = tuple(frozen(member) for member in entry["members"])
    return TiledProperty(entry["name"], entry["type"], entry["value"], entry["propertytype"], members)


def as_extra(entry: TiledProperty) -> Extra:
    if entry.type == "string" and not entry.propertytype:
        return entry.name, entry.value
    return entry


def ids_referred_to(properties: Iterable[TiledProperty], *, in_a_class: bool = False) -> Iterator[int]:
    """Gives the ids of the objects that properties point to. In a class read from JSON, any whole number may be one."""
    for entry in properties:
        may_refer = entry.type == "object" or (in_a_class and entry.type == "int")
        if may_refer and re.fullmatch("[1-9][0-9]{0,8}", entry.value):
            yield int(entry.value)
        yield from ids_referred_to(entry.members, in_a_class=entry.type == "class")
