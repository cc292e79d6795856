"""Names everything that this version may store, a line each, as released.txt does."""

from msgspec import inspect

from game.dungeon.files.stamps import GROUNDS, stamps
from game.model import commands
from game.model.terrain import Tile
from game.session.saves import snapshot
from game.session.saves.records import Record
from game.session.saves.reports import Report
from game.session.session import rolled_party
from game.ui.kit.bindings import ORDERS
from game.ui.kit.settings import Settings
from tests.levels import CATALOGUE
from tests.library import LIBRARY, RULE_SETS
from tools.editor.drafts import Unsaved

CONTENT = {
    "item": CATALOGUE.items,
    "effect": CATALOGUE.effects,
    "monster": CATALOGUE.monsters,
    "wind_up": CATALOGUE.wind_ups,
    "condition": CATALOGUE.conditions,
    "trap": CATALOGUE.traps,
    "prop": CATALOGUE.props,
    "chest": CATALOGUE.chests,
    "theme": CATALOGUE.themes,
    "look": CATALOGUE.looks,
}


def fields_of(kind, path=""):
    """Goes by each field's place in the JSON, so that classes can be renamed freely."""
    return set(_walk(inspect.type_info(kind), path, ()))


def _walk(info, path, within):
    match info:
        case inspect.Metadata():
            yield from _walk(info.type, path, within)
        case inspect.UnionType():
            for member in info.types:
                yield from _walk(member, path, within)
        case inspect.StructType() | inspect.DataclassType() if info.cls not in within:
            if getattr(info, "tag", None):
                path = f"{path}<{info.tag}>"
            if not info.fields:
                yield f"{path}: object"
            for field in info.fields:
                yield from _walk(field.type, f"{path}.{field.encode_name}".lstrip("."), (*within, info.cls))
        case inspect.CollectionType():
            yield from _walk(info.item_type, f"{path}[]", within)
        case inspect.DictType():
            yield from _walk(info.value_type, f"{path}{{}}", within)
        case inspect.LiteralType() if path != "format":
            yield from (f"{path} = {value}" for value in info.values)
        case _ if path != "format":
            yield f"{path}: {type(info).__name__.removesuffix('Type').lower()}"


def _content():
    for sort, kinds in CONTENT.items():
        yield from (f"{sort} {key}" for key in kinds)
    # A magic item's key is good only while its effect still fits its base.
    yield from (f"item {key} is {kind.socket}" for key, kind in CATALOGUE.items.items() if kind.socket)
    yield from (f"effect {key} fits {socket}" for key, kind in CATALOGUE.effects.items() for socket in kind.fits)


def _save():
    yield from _content()
    # Components have lines of their own, and play strips a blueprint of its extras.
    whole = fields_of(snapshot._Snapshot)
    yield from (line for line in whole if not line.startswith("components") and ".extras" not in line)
    for kind in snapshot.STORED_COMPONENTS:
        yield from fields_of(kind, f"components.{kind.__name__}")
    yield from (f"layers.{name}: {dtype}" for name, dtype in snapshot.LAYERS.items())
    yield from (f"tile {tile.value} = {tile.name.lower()}" for tile in Tile)
    for name, rules in RULE_SETS.items():
        yield f"rules = {name}"
        yield from (
            f"score {rules.key} {score}" for hero in rolled_party(LIBRARY.edition(name), 1) for score in hero.scores
        )
        yield from (f"upgrade {rules.key} {upgrade.stat}" for upgrade in rules.economy.upgrades)


def inventory():
    """Returns the lines of each format. A level's properties are the fields of the blueprint that a draft holds."""
    # Extras have the same shape wherever they are, so the heading's stand for all.
    draft = {line for line in fields_of(Unsaved) if ".extras" not in line or "heading.extras" in line}
    plain_stamps = {key for key in stamps(CATALOGUE) if key.split()[0] not in CONTENT}
    return {
        "save": set(_save()),
        "level": {f"key {key}" for key in (*GROUNDS, *plain_stamps)}
        | {line.partition(":")[0] for line in draft if line.startswith("blueprint.") and "extras" not in line},
        "draft": draft,
        "settings": fields_of(Settings) | {f"order {order.value}" for order in ORDERS},
        "record": fields_of(Record),
        "report": fields_of(Report).union(
            *(fields_of(kind, "commands[]") for kind in commands.Command.__subclasses__())
        ),
    }
