"""Turns the data files into a Catalogue, and says exactly where a mistake is."""

from collections.abc import Callable, Collection, Mapping, Sequence
from importlib.resources.abc import Traversable
from typing import TypeAlias, TypeVar

import msgspec
from msgspec.structs import replace

from game.content.data_files import DataFiles, Table
from game.content.effects import EFFECTS
from game.content.effects.wording import describe_condition, entry_for, gist_of_condition
from game.content.errors import ContentError, require_known
from game.content.fight_checks import check_fights
from game.content.references import check_names
from game.content.sprite_names import check_sprites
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
from game.model.fights import Battleground, FightRecipe, Post, Scenery
from game.model.items import EffectKind, ItemKind, ItemKinds, can_take, with_magic
from game.model.moves import MoveKind
from game.model.rooms import RoomKind
from game.model.ruleset import Numbers, RuleSet
from game.model.wind_ups import WindUpKind
from game.rules import TABLE_NAMES

Kind = TypeVar("Kind")
TableReader: TypeAlias = Callable[[object], Numbers]

_NOT_INHERITED = ("title", "needs_magic", "sprite", "move")
"""A named item takes every field of its base but these."""


def load_catalogue(folder: Traversable, rules: RuleSet, extra_folders: Sequence[Traversable] = ()) -> Catalogue:
    """Reads and checks every data file under one rule set. Raises ContentError at the first mistake."""
    files = DataFiles(folder, extra_folders)
    conditions = _conditions(files, rules)
    effects = _effects(Wording(rules, conditions))
    moves = _moves(files, rules)
    items = _items(files, rules, effects, moves)
    themes = _entries(files, "themes.toml", Theme)
    catalogue = Catalogue(
        items=ItemKinds(items, effects),
        effects=effects,
        conditions=conditions,
        traps=_entries(files, "traps.toml", TrapKind, sprite_prefix="trap_"),
        recipes=_entries(files, "recipes.toml", Recipe),
        looks=_entries(files, "looks.toml", Look),
        monsters=_monsters(files, rules),
        wind_ups=_wind_ups(files, rules),
        moves=moves,
        props=_entries(files, "props.toml", PropKind, sprite_prefix=""),
        chests=_entries(files, "chests.toml", ChestKind, sprite_prefix=""),
        themes=themes,
        rooms={key: _entries(files, f"rooms/{key}.toml", RoomKind) for key in themes},
        fights=_entries(files, "fights.toml", FightRecipe),
        posts=_entries(files, "posts.toml", Post),
        battlegrounds=_entries(files, "battlegrounds.toml", Battleground),
        scenery=_entries(files, "scenery.toml", Scenery),
        small_parties=_small_parties(files, rules),
        callings=_entries(files, "callings.toml", Calling),
    )
    check_names(catalogue, files)
    check_fights(catalogue, files)
    check_sprites(catalogue, files)
    return catalogue


def _entries(files: DataFiles, name: str, kind: type[Kind], sprite_prefix: str | None = None) -> dict[str, Kind]:
    """Reads a file whose entries are the same under every rule set.

    With a `sprite_prefix`, an entry that names no sprite is given that prefix and its key.
    """
    entries = {}
    for key, table in files.tables(name).items():
        if sprite_prefix is not None:
            table.setdefault("sprite", sprite_prefix + key)
        entries[key] = _convert(files.place(name, key), key, table, kind)
    return entries


def _conditions(files: DataFiles, rules: RuleSet) -> dict[str, ConditionKind]:
    conditions = {}
    for key, table in files.tables("conditions.toml").items():
        place = files.place("conditions.toml", key)
        _require_all_or_no_rule_tables(place, table)
        fields = _with_numbers(place, table, rules.key, rules.stat_blocks.read_item)
        kind = _convert(place, key, fields, ConditionKind)
        conditions[key] = replace(kind, text=describe_condition(rules, kind), gist=gist_of_condition(rules, kind))
    return conditions


def _wind_ups(files: DataFiles, rules: RuleSet) -> dict[str, WindUpKind]:
    wind_ups = {}
    for key, table in files.tables("wind_ups.toml").items():
        place = files.place("wind_ups.toml", key)
        _require_all_or_no_rule_tables(place, table)
        fields = _with_numbers(place, table, rules.key, rules.stat_blocks.read_item)
        wind_ups[key] = _convert(place, key, fields, WindUpKind)
    return wind_ups


def _moves(files: DataFiles, rules: RuleSet) -> dict[str, MoveKind]:
    moves = {}
    for key, table in files.tables("moves.toml").items():
        place = files.place("moves.toml", key)
        _require_all_or_no_rule_tables(place, table)
        table.setdefault("icon", f"move_{key}")
        fields = _with_numbers(place, table, rules.key, rules.stat_blocks.read_item)
        moves[key] = _convert(place, key, fields, MoveKind)
    return moves


def _effects(wording: Wording) -> dict[str, EffectKind]:
    effects = {}
    for key, effect in EFFECTS.items():
        place = f"game/content/effects, {key!r}, forms"
        require_known(place, effect.forms, TABLE_NAMES, "rule set")
        _require_all_or_no_rule_tables(place, effect.forms)
        numbers = _read_numbers(place, effect.forms, wording.rules.key, wording.rules.stat_blocks.read_item)
        try:
            effects[key] = entry_for(effect, numbers, wording)
        except KeyError as error:
            raise ContentError(f"conditions.toml: an effect needs the entry [{error.args[0]}]") from error
    return effects


def _items(
    files: DataFiles, rules: RuleSet, effects: Mapping[str, EffectKind], moves: Mapping[str, MoveKind]
) -> dict[str, ItemKind]:
    tables = files.tables("items.toml")
    bases = {key: table for key, table in tables.items() if "base" not in table}
    items = {}
    for key, own_table in tables.items():
        place = files.place("items.toml", key)
        table = _with_base(place, own_table, bases)
        table.setdefault("sprite", key)
        # What is only carried may matter to one rule set alone, as a first aid kit does.
        if "place" in table:
            _require_all_or_no_rule_tables(place, table)
        fields = _with_numbers(place, table, rules.key, rules.stat_blocks.read_item)
        kind = _with_effects(place, _convert(place, key, fields, ItemKind), effects)
        items[key] = _with_move(place, kind, moves)
    return items


def _with_move(place: str, kind: ItemKind, moves: Mapping[str, MoveKind]) -> ItemKind:
    """Adds the move that an item gives to its description."""
    require_known(f"{place}, move", [kind.move], moves)
    if not kind.move:
        return kind
    move = moves[kind.move]
    label = "Move, used once" if move.spends else "Move"
    return replace(kind, text=f"{kind.text} {label}: {move.name}. {move.text}".strip())


def _with_base(place: str, table: Table, bases: Mapping[str, Table]) -> Table:
    base_key = str(table.get("base", ""))
    require_known(f"{place}, base", [base_key], bases)
    base = bases.get(base_key, {})
    inherited = {field: value for field, value in base.items() if field not in _NOT_INHERITED}
    return inherited | table


def _with_effects(place: str, kind: ItemKind, effects: Mapping[str, EffectKind]) -> ItemKind:
    require_known(f"{place}, effects", kind.effects, effects)
    for key in kind.effects:
        if not can_take(kind, effects[key]):
            raise ContentError(f"{place}, effects: {key!r} does not fit this item")
        kind = with_magic(kind, [effects[key]])
    return kind


def _monsters(files: DataFiles, rules: RuleSet) -> dict[str, MonsterKind]:
    monsters = {}
    for key, table in files.tables("monsters.toml").items():
        place = files.place("monsters.toml", key)
        for table_name in TABLE_NAMES:
            if table_name not in table:
                raise ContentError(f"{place}, {table_name}: a monster needs this table")
        table.setdefault("sprite", key)
        fields = _with_numbers(place, table, rules.key, rules.stat_blocks.read_monster)
        monsters[key] = _with_behaviour(place, _convert(place, key, fields, MonsterKind))
    return monsters


def _with_behaviour(place: str, kind: MonsterKind) -> MonsterKind:
    """Checks that the monster has all that its temper needs, and gives it that behaviour's nature."""
    require_known(f"{place}, temper", [kind.temper], BEHAVIOURS, "temper")
    behaviour = BEHAVIOURS[kind.temper]
    for field in behaviour.requires:
        if not getattr(kind, field):
            raise ContentError(f"{place}, {field}: a {kind.temper} needs one")
    return replace(kind, nature=behaviour.nature, wind_ups=kind.wind_ups or behaviour.wind_ups)


def _small_parties(files: DataFiles, rules: RuleSet) -> dict[int, tuple[str, ...]]:
    kits = _entries(files, "small_parties.toml", SmallParty)
    for key, kit in kits.items():
        require_known(f"{files.place('small_parties.toml', key)}, rules", [kit.rules], TABLE_NAMES, "rule set")
    return {kit.size: kit.extras for kit in kits.values() if kit.rules == rules.key}


def _require_all_or_no_rule_tables(place: str, fields: Collection[str]) -> None:
    """Refuses numbers for only some rule sets, since under the others the thing would quietly do nothing."""
    given = [name for name in TABLE_NAMES if name in fields]
    missing = [name for name in TABLE_NAMES if name not in fields]
    if given and missing:
        raise ContentError(
            f"{place}, {missing[0]}: this table is missing, though there is one for {given[0]} "
            "(an empty one says that there are no numbers under these rules)"
        )


def _with_numbers(place: str, table: Table, rules_key: str, read: TableReader) -> Table:
    """Returns an entry's fields, with one rule set's `numbers` in place of all the rule sets' tables."""
    fields = {name: value for name, value in table.items() if name not in TABLE_NAMES}
    fields["numbers"] = _read_numbers(place, table, rules_key, read)
    return fields


def _read_numbers(place: str, tables: Mapping[str, object], rules_key: str, read: TableReader) -> Numbers:
    try:
        return read(tables.get(rules_key, {}))
    except msgspec.ValidationError as error:
        raise ContentError(f"{place}, {rules_key}: {error}") from error


def _convert(place: str, key: str, fields: Table, kind: type[Kind]) -> Kind:
    try:
        return msgspec.convert({**fields, "key": key}, kind)
    except msgspec.ValidationError as error:
        raise ContentError(f"{place}: {error}") from error
