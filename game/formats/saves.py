"""Defines the format of saved games."""

from game.formats.blueprints import rename_in_blueprint
from game.formats.migration import Data, Format
from game.formats.renames import Renames, Sort
from game.formats.save_2 import TO_FORMAT_2
from game.formats.save_3 import TO_FORMAT_3
from game.formats.save_4 import TO_FORMAT_4

KEYS_IN_COMPONENTS: tuple[tuple[str, str, Sort], ...] = (
    ("Item", "kind", "item"),
    ("Lock", "key", "item"),
    ("Monster", "kind", "monster"),
    ("Condition", "kind", "condition"),
    ("WindingUp", "kind", "wind_up"),
    ("Trap", "kind", "trap"),
    ("Prop", "kind", "prop"),
    ("Chest", "kind", "chest"),
    ("Hero", "look", "look"),
    ("Fallen", "look", "look"),
)
"""Each of these is a component, a field of it that holds a content key, and the sort of that key."""
SPRITE_PREFIXES: tuple[tuple[str, Sort], ...] = (
    ("", "monster"),
    ("trap_", "trap"),
    ("cond_", "condition"),
    ("mark_", "effect"),
)
"""The sprite of what killed a hero may be one of these prefixes, and then a key of that sort."""


def _rename_keys(save: Data, renames: Renames) -> None:
    for component, name, sort in KEYS_IN_COMPONENTS:
        for fields in save["components"].get(component, {}).values():
            renames.rewrite(fields, name, sort)
    campaign = save["campaign"]
    statistics = save["statistics"]
    statistics["met"] = renames.counts("monster", statistics["met"])
    renames.rewrite(statistics, "found", "item")
    renames.rewrite(campaign, "known_potions", "item")
    # A deal's key is several words, of which one may be an item's key.
    for index, deal in enumerate(campaign["sold_out"]):
        words = renames.keys("item", deal.split(" "))
        campaign["sold_out"][index] = " ".join(words)
    adventure = campaign["adventure"]
    if adventure:
        _rename_in_theme(adventure["theme"], renames)
        for blueprint in adventure["ahead"]:
            rename_in_blueprint(blueprint, renames)
    for fate in save["game_log"]["fates"]:
        _rename_in_fate(fate, renames)


def _rename_in_theme(theme: Data, renames: Renames) -> None:
    renames.rewrite(theme, "key", "theme")
    renames.rewrite(theme, "traps", "trap")
    renames.rewrite(theme, "hazard", "trap")
    theme["supplies"] = renames.counts("item", theme["supplies"])
    for encounter in [*theme["encounters"], theme["keeper"]]:
        encounter["monsters"] = [[renames.key("monster", kind), party] for kind, party in encounter["monsters"]]


def _rename_in_fate(fate: Data, renames: Renames) -> None:
    renames.rewrite(fate["hero"], "sprite", "look")
    renames.rewrite(fate["hero"], "conditions", "condition")
    for prefix, sort in SPRITE_PREFIXES:
        if fate["sprite"].startswith(prefix):
            old_key = fate["sprite"].removeprefix(prefix)
            fate["sprite"] = prefix + renames.key(sort, old_key)


SAVE = Format("save", (TO_FORMAT_2, TO_FORMAT_3, TO_FORMAT_4), _rename_keys)
