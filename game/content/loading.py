"""Reads the data files into a Catalogue, and says exactly where a mistake is."""

import tomllib
from collections.abc import Callable, Container, Iterable
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, TypeVar

import msgspec

from game.content.effects import EFFECTS
from game.model.catalogue import Calling, Catalogue, ChestKind, ItemKind, MonsterKind, PropKind, Theme
from game.model.ruleset import Numbers, RuleSet
from game.rules import RULE_SETS

K = TypeVar("K")


class ContentError(ValueError):
    """A mistake in a data file."""


@cache
def shipped_catalogue(rules_name: str) -> Catalogue:
    return load_catalogue(files("game.assets") / "data", RULE_SETS[rules_name])


def load_catalogue(folder: Traversable, rules: RuleSet) -> Catalogue:
    def read(name: str, kind: type[K], form: Callable[[object], Numbers] | None = None) -> dict[str, K]:
        try:
            tables = tomllib.loads((folder / name).read_text(encoding="utf-8-sig"))
        except tomllib.TOMLDecodeError as error:
            raise ContentError(f"{name}: {error}") from error
        return {key: _entry(f"{name}, [{key}]", key, table, kind, rules, form) for key, table in tables.items()}

    catalogue = Catalogue(
        items=read("items.toml", ItemKind, rules.read_item),
        monsters=read("monsters.toml", MonsterKind, rules.read_monster),
        props=read("props.toml", PropKind),
        chests=read("chests.toml", ChestKind),
        themes=read("themes.toml", Theme),
        callings=read("callings.toml", Calling),
    )
    _check_names(catalogue)
    return catalogue


def _entry(
    place: str, key: str, table: Any, kind: type[K], rules: RuleSet, form: Callable[[object], Numbers] | None
) -> K:
    if not isinstance(table, dict):
        raise ContentError(f"{place}: expected a table")
    forms = {rule_set.key for rule_set in RULE_SETS.values()} if form else set()
    fields = {name: value for name, value in table.items() if name not in forms} | {"key": key}
    try:
        if form:
            fields["numbers"] = form(table.get(rules.key, {}))
    except msgspec.ValidationError as error:
        raise ContentError(f"{place}, {rules.key}: {error}") from error
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        raise ContentError(f"{place}: {error}") from error


def _check_names(catalogue: Catalogue) -> None:
    def check(place: str, names: Iterable[str], known: Container[str]) -> None:
        for name in names:
            if name and name not in known:
                raise ContentError(f"{place}: nothing is named {name!r}")

    for key, item in catalogue.items.items():
        check(f"items.toml, [{key}], effect", [item.effect], EFFECTS)
    for key, theme in catalogue.themes.items():
        for field in "supplies", "potions", "gear":
            check(f"themes.toml, [{key}], {field}", getattr(theme, field), catalogue.items)
        for encounter in (*theme.encounters, theme.keeper):
            check(f"themes.toml, [{key}], monsters", (kind for kind, _ in encounter.monsters), catalogue.monsters)
    for key, calling in catalogue.callings.items():
        check(f"callings.toml, [{key}]", (calling.weapon, *calling.wants, *calling.supplies), catalogue.items)
