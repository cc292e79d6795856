"""Checks that each name in the data files leads somewhere."""

from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from itertools import product

from game.model.catalogue import Catalogue
from game.model.items import NEEDED_BY_THE_RULES, POTION_COLOURS


class ContentError(ValueError):
    """A mistake in a data file."""


def require_known(place: str, names: Iterable[str], known: Collection[str], noun: str = "entry") -> None:
    for name in names:
        if name and name not in known:
            guess = "".join(f" (did you mean {match!r}?)" for match in get_close_matches(name, known, 1))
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
        ("themes", catalogue.themes, "supplies potions tools", items),
        ("callings", catalogue.callings, "weapon wants supplies", items),
        ("callings", catalogue.callings, "looks", catalogue.looks),
    )
    for file, entries, fields, known in references:
        for (key, entry), field in product(entries.items(), fields.split()):
            names = getattr(entry, field)
            require_known(f"{file}.toml, [{key}], {field}", [names] if isinstance(names, str) else names, known)
    require_known("items.toml", NEEDED_BY_THE_RULES, items)
    for key, theme in catalogue.themes.items():
        for encounter in (*theme.encounters, theme.keeper):
            require_known(
                f"themes.toml, [{key}], monsters", (kind for kind, _ in encounter.monsters), catalogue.monsters
            )
    for key, monster in catalogue.monsters.items():
        if monster.temper == "caster" and not monster.spell:
            raise ContentError(f"monsters.toml, [{key}], spell: a caster needs one")
    if sum(kind.carrier == "potion" for kind in items.values()) > len(POTION_COLOURS):
        raise ContentError(f"items.toml, carrier: there are colours for only {len(POTION_COLOURS)} potions")
