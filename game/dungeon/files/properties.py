"""Turns Tiled's flat properties into typed fields, and checks the names in them."""

import re
from collections.abc import Collection, Mapping
from typing import TypeVar

import msgspec
from msgspec import Struct, structs

from game.dungeon.files.extras import as_extra, is_blank
from game.dungeon.files.screening import LevelError
from game.dungeon.files.stamps import UNPLACED, is_placeable
from game.dungeon.spots import key_items
from game.formats.levels import tidy
from game.model.blueprint import LONGEST_NOTE, MOST_IN_A_PILE, Heading
from game.model.catalogue import Catalogue
from game.model.level import AnySpot, DoorSpot, LootSpot, MonsterSpot, PropSpot, TiledProperty, TrapSpot
from game.model.words import did_you_mean, plain

T = TypeVar("T", bound=Struct)
PROSE_FIELDS = ("title", "name", "text", "note", "next")
"""Letter case and spaces matter only in these fields."""
LIST_FIELDS = ("items", "wanderers")
NOTHING = "none"
USUAL = "usual"
OWN_TYPES = ("class", "list", "color", "object")
"""No field of ours could be of these types, so such a property is the user's own, whatever its name."""
_LIKENESS_OF_A_SLIP = 0.85
_PLAIN_WORDS = {
    "`int`": "a whole number",
    "`bool`": "true or false",
    "`str`": "text",
    "`float`": "a fraction",
    "enum ": "",
    "`": "",
}
_YES_NO = {"yes": True, "no": False}


def with_properties(place: str, start: T, properties: Mapping[str, object]) -> T:
    """Returns a copy of `start` with each field that a property gives. Other properties become its extras."""
    fields = structs.asdict(start)
    known = [field for field in fields if field not in ("at", "extras")]
    own_properties = []
    for name, given in properties.items():
        if isinstance(given, TiledProperty):
            entry = given
            value: object = given.value
        else:
            entry = TiledProperty(name, "string", str(given))
            value = given
        field = tidy(name)
        if entry.type in OWN_TYPES:
            own_properties.append(entry)
        elif field not in known:
            if not is_blank(entry.value):
                _require_no_slip(place, name, known)
            own_properties.append(entry)
        elif _is_given(field, entry.value):
            fields[field] = _field_value(field, value, fields[field])

    own_properties.sort(key=lambda entry: entry.name)
    fields["extras"] = [as_extra(entry) for entry in own_properties]
    try:
        return msgspec.convert(fields, type(start), strict=False)
    except msgspec.ValidationError as error:
        raise _wrong_value(place, start, error) from error


def _is_given(field: str, text: str) -> bool:
    """Says whether a property has a value. An empty one leaves its field as it would be without it."""
    if field == "wanderers":  # An empty list of them is none, and not the usual ones.
        return True
    if field in PROSE_FIELDS:
        return text != ""
    return not is_blank(text)


def _require_no_slip(place: str, name: str, known: Collection[str]) -> None:
    """Raises LevelError if a property that is no field seems meant to be one."""
    field = tidy(name)
    if field == "locked" and "fastening" in known:
        raise LevelError(f"{place}: a door has no property {name!r}. Set 'fastening' to 'locked'.")
    hint = did_you_mean(field, known, _LIKENESS_OF_A_SLIP)
    if hint:
        raise LevelError(f"{place}: there is no property {name!r}.{hint}")


def _field_value(field: str, value: object, default: object) -> object:
    """Puts what the user typed into a form that msgspec can convert. The default shows the field's type."""
    if field in PROSE_FIELDS:
        return plain(str(value))
    if field in LIST_FIELDS:
        return _list_of_names(str(value))
    if not isinstance(value, str):
        return value
    word = tidy(value)
    if isinstance(default, bool):
        return _YES_NO.get(word, word)
    if isinstance(default, int):
        return value.strip().removeprefix("+")
    if word not in ("", NOTHING):
        return word
    # A locked door's fastening is text, but a door with no fastening has None.
    if isinstance(default, str) and field != "fastening":
        return ""
    return None


def _list_of_names(text: str) -> list[str] | None:
    """Reads "Rope, spear + flame" as ["rope", "spear+flame"]. Returns None for "usual"."""
    names = []
    for typed in re.split("[,;\n]", text):
        if typed.strip():
            names.append(re.sub("_?[+]_?", "+", tidy(typed)))
    if names == [USUAL]:
        return None
    return [name for name in names if name != NOTHING]


def _wrong_value(place: str, record: Struct, error: msgspec.ValidationError) -> LevelError:
    """Rewords msgspec's account of a value that does not fit its field."""
    cause, _, field = str(error).rpartition(" - at `$.")
    field = field.rstrip("`")
    advice = ""
    if cause.startswith("Invalid enum"):
        advice = f" It may be one of: {', '.join(_choices(record, field))}."
    for jargon, words in _PLAIN_WORDS.items():
        cause = cause.replace(jargon, words)
    return LevelError(f"{place}, property {field!r}: {cause[:120]}.{advice}")


def _choices(record: Struct, field_name: str) -> list[str]:
    """Returns the words that are quoted in a field's type, which is made of Literals."""
    for field in structs.fields(record):
        if field.name == field_name:
            return re.findall(r"'(\w+)'", str(field.type))
    return []


def require_known(place: str, what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise LevelError(f"{place}: there is no {what} {name[:60]!r}.{hint_for(name, known)}")


def check_heading(place: str, heading: Heading, catalogue: Catalogue) -> None:
    require_known(place, "theme", heading.theme, catalogue.themes)
    for kind in heading.wanderers or ():
        require_known(f"{place}, wanderers", "monster", kind, catalogue.monsters)


def hint_for(name: str, known: Collection[str]) -> str:
    """Returns a question that suggests a key. People often type the names that the game shows, such as "giant rat"."""
    keys_by_shown_name = _keys_by_shown_name(known)
    if name in keys_by_shown_name:
        return f" Did you mean {keys_by_shown_name[name]!r}?"
    # The game shows "mace+flame" as "mace of flame".
    base, separator, effect = name.partition("_of_")
    base = keys_by_shown_name.get(base, base)
    if separator and base in known:
        meant = f"{base}+{effect}"
        return f" Did you mean {meant!r}?"
    return did_you_mean(name, known)


def _keys_by_shown_name(known: Collection[str]) -> dict[str, str]:
    if not isinstance(known, Mapping):
        return {}
    return {tidy(kind.name): key for key, kind in known.items() if hasattr(kind, "name")}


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
        _check_loot(place, spot, catalogue)
    if isinstance(spot, LootSpot | DoorSpot) and spot.key:
        require_known(place, "key", spot.key, key_items(catalogue))


def _check_loot(place: str, loot: LootSpot, catalogue: Catalogue) -> None:
    if len(loot.items) > MOST_IN_A_PILE:
        raise LevelError(f"{place}: it holds {len(loot.items)} items, and the limit is {MOST_IN_A_PILE}.")
    if loot.chest:
        require_known(place, "chest", loot.chest, catalogue.chests)
    for item in loot.items:
        _check_item(place, item, catalogue)


def _check_item(place: str, item: str, catalogue: Catalogue) -> None:
    if is_placeable(catalogue, item):
        return
    base, *effects = item.split("+")
    require_known(place, "item", base, catalogue.items)
    for effect in effects:
        require_known(place, "effect", effect, catalogue.effects)
    if effects:
        raise LevelError(f"{place}: there is no item {item!r}: those effects do not fit together on it.")
    raise LevelError(f"{place}: there is no item {item!r}: it needs an effect, as in '{base}+explosion'.")
