"""Turns Tiled's flat properties into typed fields, and checks the names in them."""

import re
from collections.abc import Collection, Mapping
from typing import TypeVar

import msgspec
from msgspec import Struct, structs

from game.dungeon.files.extras import as_extra
from game.dungeon.files.screening import LevelError
from game.dungeon.files.stamps import UNPLACED, is_placeable
from game.dungeon.spots import key_items
from game.formats.levels import tidy
from game.model.blueprint import LONGEST_NOTE, MOST_IN_A_PILE, Heading
from game.model.catalogue import Catalogue
from game.model.level import AnySpot, DoorSpot, LootSpot, MonsterSpot, PropSpot, TiledProperty, TrapSpot
from game.model.words import did_you_mean, plain

T = TypeVar("T", bound=Struct)
PROSE = "title", "name", "text", "note", "next"
LISTS = "items", "wanderers"
NOTHING, USUAL = "none", "usual"
_PLAINER = {
    "`int`": "a whole number",
    "`bool`": "true or false",
    "`str`": "text",
    "`float`": "a fraction",
    "enum ": "",
    "`": "",
}
OWN_TYPES = "class", "list", "color", "object"
_YES_NO = {"yes": True, "no": False}


def with_properties(place: str, start: T, properties: Mapping[str, object]) -> T:
    """Letter case and spaces matter only in prose. A property that is nearly a field is taken for a slip."""
    fields = structs.asdict(start)
    known = [field for field in fields if field not in ("at", "extras")]
    extras = []
    for name, given in properties.items():
        entry = given if isinstance(given, TiledProperty) else TiledProperty(name, "string", str(given))
        field = tidy(name)
        # No field of ours could be of these types, so such a property is the user's own, whatever its name.
        if entry.type in OWN_TYPES:
            extras.append(entry)
        elif field in known:
            value = given.value if isinstance(given, TiledProperty) else given
            fields[field] = _value(field, value, fields[field])
        elif field == "locked" and "fastening" in known:
            raise LevelError(f"{place}: a door has no property {name!r}. Set 'fastening' to 'locked'.")
        elif hint := did_you_mean(field, known, 0.85):
            raise LevelError(f"{place}: there is no property {name!r}.{hint}")
        else:
            extras.append(entry)
    extras.sort(key=lambda entry: entry.name)
    try:
        return msgspec.convert(fields | {"extras": [as_extra(entry) for entry in extras]}, type(start), strict=False)
    except msgspec.ValidationError as error:
        cause, _, field = str(error).rpartition(" - at `$.")
        field = field.rstrip("`")
        choices = ", ".join(
            re.findall(r"'(\w+)'", str(next((f.type for f in structs.fields(start) if f.name == field), "")))
        )
        listed = f" It may be one of: {choices}." * cause.startswith("Invalid enum")
        for jargon, words in _PLAINER.items():
            cause = cause.replace(jargon, words)
        raise LevelError(f"{place}, property {field!r}: {cause[:120]}.{listed}") from error


def _value(field: str, value: object, usual: object) -> object:
    if field in PROSE:
        return plain(str(value))
    if field in LISTS:
        names = [re.sub("_?[+]_?", "+", tidy(name)) for name in re.split("[,;\n]", str(value)) if name.strip()]
        return None if names == [USUAL] else [name for name in names if name != NOTHING]
    if not isinstance(value, str):
        return value
    word = tidy(value)
    if isinstance(usual, bool):
        return _YES_NO.get(word, word)
    if isinstance(usual, int):
        return value.strip().removeprefix("+")
    return word if word not in ("", NOTHING) else "" if isinstance(usual, str) and field != "fastening" else None


def require_known(place: str, what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise LevelError(f"{place}: there is no {what} {name[:60]!r}.{hint_for(name, known)}")


def check_heading(place: str, heading: Heading, catalogue: Catalogue) -> None:
    require_known(place, "theme", heading.theme, catalogue.themes)
    for kind in heading.wanderers or ():
        require_known(f"{place}, wanderers", "monster", kind, catalogue.monsters)


def hint_for(name: str, known: Collection[str]) -> str:
    """People type the names that the game shows, such as "giant rat" or "mace of flame"."""
    shown = (
        {tidy(kind.name): key for key, kind in known.items() if hasattr(kind, "name")}
        if isinstance(known, Mapping)
        else {}
    )
    base, of, effect = name.partition("_of_")
    meant = shown.get(name) or (f"{shown.get(base, base)}+{effect}" if of and shown.get(base, base) in known else None)
    return f" Did you mean {meant!r}?" if meant else did_you_mean(name, known)


def check_spot(place: str, spot: AnySpot, catalogue: Catalogue) -> None:
    if len(spot.note) > LONGEST_NOTE:
        raise LevelError(f"{place}: its note is over the limit of {LONGEST_NOTE:,} characters.")
    if isinstance(spot, MonsterSpot):
        require_known(place, "monster", spot.kind, catalogue.monsters)
    elif isinstance(spot, TrapSpot):
        require_known(place, "trap", spot.kind, catalogue.traps)
    elif isinstance(spot, PropSpot):
        require_known(place, "prop", spot.kind, catalogue.props.keys() - UNPLACED)
    elif isinstance(spot, LootSpot):
        if len(spot.items) > MOST_IN_A_PILE:
            raise LevelError(f"{place}: it holds {len(spot.items)} items, and the limit is {MOST_IN_A_PILE}.")
        if spot.chest:
            require_known(place, "chest", spot.chest, catalogue.chests)
        for item in spot.items:
            _check_item(place, item, catalogue)
    if isinstance(spot, LootSpot | DoorSpot) and spot.key:
        require_known(place, "key", spot.key, key_items(catalogue))


def _check_item(place: str, item: str, catalogue: Catalogue) -> None:
    if is_placeable(catalogue, item):
        return
    base, *effects = item.split("+")
    require_known(place, "item", base, catalogue.items)
    for effect in effects:
        require_known(place, "effect", effect, catalogue.effects)
    cause = "those effects do not fit together on it" if effects else f"it needs an effect, as in '{base}+explosion'"
    raise LevelError(f"{place}: there is no item {item!r}: {cause}.")
