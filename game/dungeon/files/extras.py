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
_OBJECT_ID = re.compile("[1-9][0-9]{0,8}")
_TILED_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}


class Property(TypedDict):
    """Holds a property in a level's document. Its fields are those of TiledProperty."""

    name: str
    type: str
    value: str
    propertytype: str
    members: list["Property"]


def without_non_xml(text: str) -> str:
    """Leaves out the characters that JSON can hold and XML cannot."""
    return _NOT_IN_XML.sub("", text)


def is_blank(value: str) -> bool:
    """Says whether a property has no value. Tiled saves one so when it is added and never filled in."""
    return not value.strip()


def document_properties(place: str, records: Iterable[tiled.PropertyRecord]) -> list[Property]:
    """Puts properties into the one form that a document has, whether they came from XML or from JSON."""
    return [_document_property(f"{place}, property {entry.name[:60]!r}", entry, depth=0) for entry in records]


def _document_property(place: str, entry: tiled.PropertyRecord, depth: int) -> Property:
    if depth > DEEPEST_NESTING:
        raise LevelError(f"{place}: its members are nested more than {DEEPEST_NESTING} deep.")
    # JSON gives no types for the members of a class. Tiled knows them from the project.
    type_name = entry.type or _TILED_TYPES.get(type(entry.value), "string")
    value = _value_as_text(entry.value, type_name)
    if type_name in ("int", "float") and not is_blank(value) and not _NUMBER.fullmatch(value[:400]):
        raise LevelError(f"{place}: {value[:40]!r} is not a number.")
    return Property(
        name=without_non_xml(entry.name),
        type=without_non_xml(type_name),
        value=without_non_xml(value),
        propertytype=without_non_xml(entry.propertytype),
        members=[_document_property(place, member, depth + 1) for member in _members_of(entry)],
    )


def _value_as_text(value: object, type_name: str) -> str:
    """Spells a value as XML does. A class or a list has members and no value."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if value is None or isinstance(value, dict | list) or type_name in ("class", "list"):
        return ""
    return str(value)


def _members_of(entry: tiled.PropertyRecord) -> list[tiled.PropertyRecord]:
    """Returns the members of a class or the items of a list. JSON puts them in the value."""
    if isinstance(entry.value, dict):
        return [tiled.PropertyRecord(name, value=member) for name, member in entry.value.items()]
    if isinstance(entry.value, list):
        return [_list_item(item) for item in entry.value]
    return entry.members


def _list_item(item: Any) -> tiled.PropertyRecord:
    if not isinstance(item, dict):
        return tiled.PropertyRecord(value=item)
    return tiled.PropertyRecord(
        type=str(item.get("type", "")), propertytype=str(item.get("propertytype", "")), value=item.get("value")
    )


def as_tiled_property(entry: Property) -> TiledProperty:
    members = tuple(as_tiled_property(member) for member in entry["members"])
    return TiledProperty(entry["name"], entry["type"], entry["value"], entry["propertytype"], members)


def as_extra(entry: TiledProperty) -> Extra:
    """Returns the form in which a blueprint keeps a property. Plain text needs only its name and its value."""
    if entry.type == "string" and not entry.propertytype:
        return entry.name, entry.value
    return entry


def ids_referred_to(properties: Iterable[TiledProperty], *, in_a_class: bool = False) -> Iterator[int]:
    """Gives the ids of the objects that properties point to. In a class read from JSON, any whole number may be one."""
    for entry in properties:
        may_refer = entry.type == "object" or (in_a_class and entry.type == "int")
        if may_refer and _OBJECT_ID.fullmatch(entry.value):
            yield int(entry.value)
        yield from ids_referred_to(entry.members, in_a_class=entry.type == "class")
