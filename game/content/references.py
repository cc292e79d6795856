"""Checks that each name in the data files leads somewhere."""

from collections.abc import Collection, Mapping

from game.content.data_files import DataFiles
from game.content.errors import ContentError, require_known
from game.engine.map.surfaces import BURNING, FIRE
from game.engine.moves.attempt import VERY_WARY, WARY
from game.model.catalogue import Catalogue
from game.model.items import NEEDED_BY_THE_RULES, POTION_COLOURS
from game.model.moves import MoveKind
from game.model.rooms import LARGEST_PICTURE, TERRAIN_MARKS, RoomKind

_SMALLEST_PICTURE_SIDE = 5
_ROOM_ROLES = ("ordinary", "entrance", "exit", "vault")
_STEPS_WITHOUT_PROPS = ("carpet", "flood", "pool", "chasm", "lava")


def check_names(catalogue: Catalogue, files: DataFiles) -> None:
    """Raises ContentError for the first name that leads nowhere, or to the wrong sort of thing."""
    _check_fields(catalogue, files)
    _check_items(catalogue)
    for key, theme in catalogue.themes.items():
        for encounter in (*theme.encounters, theme.keeper):
            kinds = [kind for kind, _ in encounter.monsters]
            require_known(f"{files.place('themes.toml', key)}, monsters", kinds, catalogue.monsters)
    for theme_key, rooms in catalogue.rooms.items():
        file = f"rooms/{theme_key}.toml"
        _check_roles(file, rooms)
        for key, room in rooms.items():
            _check_room(files.place(file, key), room, catalogue)


def _check_fields(catalogue: Catalogue, files: DataFiles) -> None:
    """Checks the fields that simply hold a key, or several."""
    items = catalogue.items
    effects = catalogue.effects
    aims = {key: effect.aim for key, effect in effects.items() if effect.aim}
    on_hit_effects = [key for key, effect in effects.items() if effect.family == "on-hit"]
    spells = [key for key in aims if effects[key].harmful]
    bursts = [key for key, aim in aims.items() if aim.shape == "burst"]
    unaimed_effects = [key for key, aim in aims.items() if not aim.needs_target]

    def check(file: str, entries: Mapping[str, object], **known_by_field: Collection[str]) -> None:
        for key, entry in entries.items():
            for field, known in known_by_field.items():
                value = getattr(entry, field)
                names = [value] if isinstance(value, str) else value
                require_known(f"{files.place(file, key)}, {field}", names, known)

    check("conditions.toml", catalogue.conditions, then=catalogue.conditions)
    check("traps.toml", catalogue.traps, condition=catalogue.conditions, effect=effects)
    check("recipes.toml", catalogue.recipes, key=items, takes=items, tool=items)
    check("monsters.toml", catalogue.monsters, on_hit=on_hit_effects, spell=spells, on_death=bursts)
    check("monsters.toml", catalogue.monsters, minion=catalogue.monsters, wind_ups=catalogue.wind_ups)
    check("wind_ups.toml", catalogue.wind_ups, condition=catalogue.conditions)
    for key, monster in catalogue.monsters.items():
        if not monster.spell and any(catalogue.wind_ups[wind_up].casts for wind_up in monster.wind_ups):
            raise ContentError(f"{files.place('monsters.toml', key)}, spell: one of its wind-ups needs one")
    check("moves.toml", catalogue.moves, condition=catalogue.conditions, own_condition=catalogue.conditions)
    surfaces = [key for key, prop in catalogue.props.items() if prop.surface]
    check("moves.toml", catalogue.moves, surface=surfaces, trap=catalogue.traps)
    check("wind_ups.toml", catalogue.wind_ups, leaves=surfaces)
    check("props.toml", catalogue.props, tips_into=catalogue.props)
    require_known("props.toml", [FIRE], surfaces)
    require_known("conditions.toml", [BURNING, WARY, VERY_WARY], catalogue.conditions)
    for key, move in catalogue.moves.items():
        _check_move(files.place("moves.toml", key), move)
    check("chests.toml", catalogue.chests, tool=items, holds=items, effect=unaimed_effects)
    check("themes.toml", catalogue.themes, supplies=items, traps=catalogue.traps, hazard=catalogue.traps)
    check(
        "callings.toml",
        catalogue.callings,
        weapon=items,
        wants=items,
        extra=items,
        supplies=items,
        looks=catalogue.looks,
    )


def _check_move(place: str, move: MoveKind) -> None:
    if move.method in ("hamper", "net") and not move.condition:
        raise ContentError(f"{place}, condition: a {move.method!r} move needs one")
    if move.method in ("hamper", "scatter") and not move.verb:
        raise ContentError(f"{place}, verb: a {move.method!r} move needs one")
    if move.method == "scatter" and bool(move.surface) == bool(move.trap):
        raise ContentError(f"{place}, surface: a 'scatter' move needs either this or a trap")
    if move.method == "shove" and not (move.distance and move.harm):
        raise ContentError(f"{place}, distance: a 'shove' move needs this and a harm")


def _check_items(catalogue: Catalogue) -> None:
    items = catalogue.items
    for size, extras in catalogue.small_parties.items():
        # An extra may be a base item joined with effects, which `items` makes up but does not list.
        unknown = [key for key in extras if not items.knows(key)]
        require_known(f"small_parties.toml, size {size}, extras", unknown, items)
    require_known("items.toml", NEEDED_BY_THE_RULES, items)
    potions = [kind for kind in items.values() if kind.carrier == "potion"]
    if len(potions) > len(POTION_COLOURS):
        raise ContentError(f"items.toml, carrier: there are colours for only {len(POTION_COLOURS)} potions")


def _check_roles(file: str, rooms: Mapping[str, RoomKind]) -> None:
    furnished_roles = {room.role for room in rooms.values() if not room.picture}
    for role in _ROOM_ROLES:
        if role not in furnished_roles:
            raise ContentError(f"{file}, role: no furnished room is {role!r}")


def _check_room(place: str, room: RoomKind, catalogue: Catalogue) -> None:
    require_known(f"{place}, chest", [room.chest], catalogue.chests)
    for step in room.furnish:
        props = step.props.split()
        if not props and step.do not in _STEPS_WITHOUT_PROPS:
            raise ContentError(f"{place}, furnish: a {step.do!r} step needs props")
        require_known(f"{place}, furnish", props, catalogue.props)
    for mark, entry in room.legend.items():
        require_known(f"{place}, legend.{mark}.prop", [entry.prop], catalogue.props)
        require_known(f"{place}, legend.{mark}.monster", [entry.monster], catalogue.monsters)
        require_known(f"{place}, legend.{mark}.chest", [entry.chest], catalogue.chests)
        require_known(f"{place}, legend.{mark}.trap", [entry.trap], catalogue.traps)
    if room.rows:
        _check_picture(f"{place}, picture", room)


def _check_picture(place: str, room: RoomKind) -> None:
    rows = room.rows
    require_known(place, "".join(rows), [*TERRAIN_MARKS, *room.legend], "mark")
    width = len(rows[0])
    most_across, most_down = LARGEST_PICTURE
    is_rectangle = all(len(row) == width for row in rows)
    fits = _SMALLEST_PICTURE_SIDE <= width <= most_across and _SMALLEST_PICTURE_SIDE <= len(rows) <= most_down
    ring = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    if not (is_rectangle and fits and set(ring) == {"."}):
        least = f"{_SMALLEST_PICTURE_SIDE} by {_SMALLEST_PICTURE_SIDE}"
        most = f"{most_across} by {most_down}"
        raise ContentError(f"{place}: it must be a rectangle from {least} to {most}, ringed with floor")
