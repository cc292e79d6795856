"""Adds custom properties to the elements of a TMX map."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement

from game.dungeon.files.properties import NOTHING
from game.dungeon.own_properties import properties_among
from game.model.level import Extras, TiledProperty


def add_properties(parent: Element, values: Mapping[str, object], extras: Extras = ()) -> None:
    """Adds the game's `values` and the user's own `extras`, sorted by name as Tiled sorts them."""
    by_name = {entry.name: entry for entry in properties_among(extras)}
    by_name |= {name: _as_property(name, value) for name, value in values.items()}
    if not by_name:
        return
    properties = SubElement(parent, "properties")
    for name in sorted(by_name):
        _add_property(properties, by_name[name])


def _as_property(name: str, value: object) -> TiledProperty:
    match value:
        case bool():
            return TiledProperty(name, "bool", "true" if value else "false")
        case int():
            return TiledProperty(name, "int", str(value))
        case tuple():
            return TiledProperty(name, "string", ", ".join(value) or NOTHING)
        case None:
            return TiledProperty(name, "string", NOTHING)
    return TiledProperty(name, "string", str(value))


def _add_property(parent: Element, entry: TiledProperty) -> None:
    _fill_in(SubElement(parent, "property", name=entry.name), entry)


def _fill_in(element: Element, entry: TiledProperty) -> None:
    """Gives a property, or an item of a list, its type and its value."""
    if entry.type != "string":
        element.set("type", entry.type)
    if entry.propertytype:
        element.set("propertytype", entry.propertytype)
    if entry.type == "list":
        for member in entry.members:
            _fill_in(SubElement(element, "item"), member)
    elif entry.members:
        members = SubElement(element, "properties")
        for member in entry.members:
            _add_property(members, member)
    elif entry.type != "class":
        element.set("value", entry.value)
