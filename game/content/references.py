"""Checks that each name in the data files leads somewhere."""

from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from itertools import product

from game.model.catalogue import Catalogue
from game.model.items import NEEDED_BY_THE_RULES, POTION_COLOURS
from game.model.rooms import LARGEST_PICTURE, TERRAIN_MARKS, RoomKind


class ContentError(ValueError):
    """A mistake in a data file."""


def require_known(place: str, names: Iterable[str], known: Collection[str], noun: str = "entry") -> None:
    for name in names:
        if name and name not in known:
            guess = "".join(
                f" (did you mean {match!r}?)" for match in get_close_matches(name.strip().casefold(), known, 1)
            )
            raise ContentError(f"{place}: no {noun} is named {name!r}{guess}")


def check_names(catalogue: Catalogue) -> None:
    items, effects, conditions = catalogue.items, catalogue.effects, catalogue.conditions
    references: tuple[tuple[str, Mapping[str, object], str, Collection[str]], ...] = (
        ("conditions", conditions, "then", conditions),
        ("traps", catalogue.traps, "condition", conditions),
        ("traps", catalogue.traps, "effect", effects),
        ("recipes", catalogue.recipes, "key takes tool", items),
        (
            "monsters",
            catalogue.monsters,
            "on_hit",
            [key for key, effect in effects.items() if effect.family == "on-hit"],
        ),
        (
            "monsters",
            catalogue.monsters,
            "spell",
            [key for key, effect in effects.items() if effect.aim and effect.harmful],
        ),
        ("chests", catalogue.chests, "tool holds", items),
        (
            "chests",
            catalogue.chests,
            "effect",
            [key for key, effect in effects.items() if effect.aim and not effect.aim.needs_target],
        ),
        ("themes", catalogue.themes, "supplies", items),
        ("themes", catalogue.themes, "traps hazard", catalogue.traps),
        ("monsters", catalogue.monsters, "minion", catalogue.monsters),
        (
            "monsters",
            catalogue.monsters,
            "on_death",
            [key for key, effect in effects.items() if effect.aim and effect.aim.shape == "burst"],
        ),
        ("callings", catalogue.callings, "weapon wants supplies", items),
        ("callings", catalogue.callings, "looks", catalogue.looks),
    )
    for file, entries, fields, known in references:
        for (key, entry), field in product(entries.items(), fields.split()):
            names = getattr(entry, field)
            require_known(f"{file}.toml, [{key}], {field}", [names] if isinstance(names, str) else names, known)
    for size, extras in catalogue.small_parties.items():
        require_known(
            f"small_parties.toml, size {size}, extras", [key for key in extras if not items.knows(key)], items
        )
    require_known("items.toml", NEEDED_BY_THE_RULES, items)
    for key, theme in catalogue.themes.items():
        for encounter in (*theme.encounters, theme.keeper):
            require_known(
                f"themes.toml, [{key}], monsters", (kind for kind, _ in encounter.monsters), catalogue.monsters
            )
    for theme_key, rooms in catalogue.rooms.items():
        _check_rooms(f"rooms/{theme_key}.toml", rooms, catalogue)
    if sum(kind.carrier == "potion" for kind in items.values()) > len(POTION_COLOURS):
        raise ContentError(f"items.toml, carrier: there are colours for only {len(POTION_COLOURS)} potions")


def _check_rooms(file: str, rooms: Mapping[str, RoomKind], catalogue: Catalogue) -> None:
    for role in {"ordinary", "entrance", "exit", "vault"} - {room.role for room in rooms.values() if not room.picture}:
        raise ContentError(f"{file}, role: no furnished room is {role!r}")
    for key, room in rooms.items():
        place = f"{file}, [{key}]"
        require_known(f"{place}, chest", [room.chest], catalogue.chests)
        for step in room.furnish:
            needs_props = step.do not in ("carpet", "flood", "pool", "chasm", "lava")
            require_known(f"{place}, furnish", step.props.split() or ["(none)"] * needs_props, catalogue.props)
        for mark, piece in room.legend.items():
            for field, known in (
                ("prop", catalogue.props),
                ("monster", catalogue.monsters),
                ("chest", catalogue.chests),
                ("trap", catalogue.traps),
            ):
                require_known(f"{place}, legend.{mark}.{field}", [getattr(piece, field)], known)
        if rows := room.rows:
            require_known(f"{place}, picture", "".join(rows), [*TERRAIN_MARKS, *room.legend], "mark")
            ring = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
            fits = 5 <= len(rows[0]) <= LARGEST_PICTURE[0] and 5 <= len(rows) <= LARGEST_PICTURE[1]
            if set(ring) != {"."} or len(set(map(len, rows))) > 1 or not fits:
                most = "{} by {}".format(*LARGEST_PICTURE)
                raise ContentError(f"{place}, picture: it must be a rectangle from 5 by 5 to {most}, ringed with floor")
