"""The format of saved games."""

from game.formats.blueprints import rename_in_blueprint
from game.formats.migration import Data, Format, Migration
from game.formats.renames import Renames, Sort

KEYS_IN_COMPONENTS: tuple[tuple[str, str, Sort], ...] = (
    ("Item", "kind", "item"),
    ("Lock", "key", "item"),
    ("Monster", "kind", "monster"),
    ("Condition", "kind", "condition"),
    ("Trap", "kind", "trap"),
    ("Prop", "kind", "prop"),
    ("Chest", "kind", "chest"),
    ("Hero", "look", "look"),
    ("Fallen", "look", "look"),
)
SPRITE_PREFIXES: tuple[tuple[str, Sort], ...] = (
    ("", "monster"),
    ("trap_", "trap"),
    ("cond_", "condition"),
    ("mark_", "effect"),
)


def _rename_keys(save: Data, renames: Renames) -> None:
    for component, name, sort in KEYS_IN_COMPONENTS:
        for fields in save["components"].get(component, {}).values():
            renames.rewrite(fields, name, sort)
    delve = save["delve"]
    delve["met"] = renames.counts("monster", delve["met"])
    renames.rewrite(delve, "found", "item")
    renames.rewrite(delve, "known_potions", "item")
    # A deal's key is several words, of which one may be an item's key.
    delve["sold_out"] = [" ".join(renames.keys("item", deal.split(" "))) for deal in delve["sold_out"]]
    if adventure := delve["adventure"]:
        _rename_in_theme(adventure["theme"], renames)
        for blueprint in adventure["ahead"]:
            rename_in_blueprint(blueprint, renames)
    for fate in save["chronicle"]["fates"]:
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
            fate["sprite"] = prefix + renames.key(sort, fate["sprite"].removeprefix(prefix))


def _to_format_2(save: Data) -> None:
    """One retreat no longer earns the pursuer a blow, and a helmet's ward lasts only while it is worn."""
    components = save["components"]
    for budget in components["Budget"].values():
        budget["escapees"] = []
    warding_items = {}
    for item, carried in components["Carried"].items():
        is_warding = "magic_immunity" in components["Item"][item]["kind"]
        if is_warding and carried["worn"]:
            warding_items[carried["by"]] = int(item)
    for condition in components["Condition"].values():
        if condition["kind"] == "warded":
            condition["while_worn"] = warding_items.get(condition["on"])


SAVE = Format("save", (Migration(_to_format_2),), _rename_keys)
