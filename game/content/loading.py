"""Reads the data files into a Catalogue, and says exactly where a mistake is."""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from importlib.resources.abc import Traversable
from typing import Any, TypeAlias, TypeVar

import msgspec
from msgspec.structs import replace

from game.content.effects import EFFECTS
from game.content.effects.wording import describe_condition, entry_for
from game.content.references import ContentError, check_names, require_known
from game.engine.ai.registry import BEHAVIOURS
from game.engine.core.effect import Wording
from game.model.catalogue import (
    Calling,
    Catalogue,
    ChestKind,
    ConditionKind,
    Look,
    MonsterKind,
    PropKind,
    Recipe,
    SmallParty,
    Theme,
    TrapKind,
)
from game.model.items import EffectKind, ItemKind, ItemKinds, can_take, with_magic
from game.model.rooms import RoomKind
from game.model.ruleset import Numbers, RuleSet
from game.model.wind_ups import WindUpKind
from game.rules import TABLE_NAMES

K = TypeVar("K")
Tables: TypeAlias = dict[str, dict[str, Any]]
_WORKED_OUT = "key", "numbers", "magic", "nature"


def load_catalogue(folder: Traversable, rules: RuleSet, extra_folders: Sequence[Traversable] = ()) -> Catalogue:
    def read(name: str, kind: type[K], form: Callable[[object], Numbers] | None = None) -> dict[str, K]:
        tables = _tables(folder, name)
        for extra in extra_folders:
            if extra.joinpath(*name.split("/")).is_file():
                tables |= _tables(extra, name)
        if kind is ItemKind:
            tables = _with_bases(tables)
        return {key: _entry(f"{name}, [{key}]", key, table, kind, rules, form) for key, table in tables.items()}

    conditions = {
        key: replace(kind, text=describe_condition(rules, kind))
        for key, kind in read("conditions.toml", ConditionKind, rules.stat_blocks.read_item).items()
    }
    effects = _effects(Wording(rules, conditions))
    items = {
        key: _with_effects(kind, effects)
        for key, kind in read("items.toml", ItemKind, rules.stat_blocks.read_item).items()
    }
    themes = read("themes.toml", Theme)
    catalogue = Catalogue(
        items=ItemKinds(items, effects),
        effects=effects,
        conditions=conditions,
        traps=read("traps.toml", TrapKind),
        recipes=read("recipes.toml", Recipe),
        looks=read("looks.toml", Look),
        monsters={
            key: _with_behaviour(kind)
            for key, kind in read("monsters.toml", MonsterKind, rules.stat_blocks.read_monster).items()
        },
        wind_ups=read("wind_ups.toml", WindUpKind, rules.stat_blocks.read_item),
        props=read("props.toml", PropKind),
        chests=read("chests.toml", ChestKind),
        themes=themes,
        rooms={key: read(f"rooms/{key}.toml", RoomKind) for key in themes},
        small_parties={
            kit.size: kit.extras for kit in read("small_parties.toml", SmallParty).values() if kit.rules == rules.key
        },
        callings=read("callings.toml", Calling),
    )
    check_names(catalogue)
    return catalogue


def _tables(folder: Traversable, name: str) -> Tables:
    try:
        tables = tomllib.loads(folder.joinpath(*name.split("/")).read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, OSError) as error:
        raise ContentError(f"{name}: {error}") from error
    except UnicodeError as error:
        raise ContentError(f"{name}: it is not saved as UTF-8") from error
    for key, table in tables.items():
        if not isinstance(table, dict):
            raise ContentError(f"{name}, [{key}]: expected a table")
        require_known(f"{name}, [{key}]", table, table.keys() - set(_WORKED_OUT), "field")
    return tables


def _with_bases(tables: Tables) -> Tables:
    def whole(key: str, table: dict[str, Any]) -> dict[str, Any]:
        base = table.get("base", "")
        require_known(f"items.toml, [{key}], base", [str(base)], [key for key in tables if "base" not in tables[key]])
        inherited = {
            field: value for field, value in tables.get(base, {}).items() if field not in ("title", "needs_magic")
        }
        return inherited | {"sprite": key} | table

    return {key: whole(key, table) for key, table in tables.items()}


def _effects(wording: Wording) -> dict[str, EffectKind]:
    try:
        return {key: entry_for(effect, wording) for key, effect in EFFECTS.items()}
    except KeyError as error:
        raise ContentError(f"conditions.toml: an effect needs the entry [{error.args[0]}]") from error


def _with_effects(kind: ItemKind, effects: Mapping[str, EffectKind]) -> ItemKind:
    place = f"items.toml, [{kind.key}], effects"
    require_known(place, kind.effects, effects)
    for effect in (effects[key] for key in kind.effects):
        if not can_take(kind, effect):
            raise ContentError(f"{place}: {effect.key!r} does not fit this item")
        kind = with_magic(kind, [effect])
    return kind


def _with_behaviour(kind: MonsterKind) -> MonsterKind:
    """Checks that the monster has all that its temper needs, and gives it that behaviour's nature."""
    place = f"monsters.toml, [{kind.key}]"
    require_known(f"{place}, temper", [kind.temper], BEHAVIOURS, "temper")
    behaviour = BEHAVIOURS[kind.temper]
    for field in behaviour.requires:
        if not getattr(kind, field):
            raise ContentError(f"{place}, {field}: a {kind.temper} needs one")
    return replace(kind, nature=behaviour.nature, wind_ups=kind.wind_ups or behaviour.wind_ups)


def _entry(
    place: str, key: str, table: dict[str, Any], kind: type[K], rules: RuleSet, form: Callable[[object], Numbers] | None
) -> K:
    forms = TABLE_NAMES if form else ()
    fields = {name: value for name, value in table.items() if name not in forms} | {"key": key}
    if kind in (MonsterKind, PropKind, ChestKind):
        fields.setdefault("sprite", key)
    if kind is TrapKind:
        fields.setdefault("sprite", f"trap_{key}")
    try:
        if form:
            fields["numbers"] = form(table.get(rules.key, {}))
    except msgspec.ValidationError as error:
        raise ContentError(f"{place}, {rules.key}: {error}") from error
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        raise ContentError(f"{place}: {error}") from error
