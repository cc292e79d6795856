"""The game's monsters and items, as a Chooser lists them."""

from functools import cache

from game.content.shipped import RULE_SETS, shipped_catalogue
from game.model.items import ItemKind, can_take
from game.model.words import capital, plural
from game.session.queries import advice
from game.ui.kit.chooser import Option


@cache
def monster_options(rules_name: str) -> list[Option[str]]:
    rules, catalogue = RULE_SETS[rules_name], shipped_catalogue(rules_name)
    homes = {
        kind: theme.name.split()[-1]
        for theme in reversed(list(catalogue.themes.values()))
        for group in (*theme.encounters, theme.keeper)
        for kind, _ in group.monsters
    }
    return [
        Option(
            key,
            kind.sprite,
            capital(kind.name),
            homes.get(key, next(iter(homes.values()))),
            f"{advice.monster_numbers(rules, kind)} · {', '.join(kind.tags)}. {kind.text}",
        )
        for key, kind in catalogue.monsters.items()
    ]


@cache
def item_options(rules_name: str) -> list[Option[str]]:
    """Those of the data file, and every base item with each effect that fits it."""
    rules, catalogue = RULE_SETS[rules_name], shipped_catalogue(rules_name)
    listed = [kind for kind in catalogue.items.values() if kind.magic or not kind.needs_magic]
    named = {"+".join((kind.base, *kind.effects)) for kind in listed}
    joined_keys = (
        f"{kind.key}+{effect.key}"
        for kind in catalogue.items.values()
        if not kind.base and kind.carrier not in ("potion", "dressing")
        for effect in catalogue.effects.values()
        if can_take(kind, effect)
    )
    kinds = [*listed, *(catalogue.items[key] for key in joined_keys if key not in named)]
    return [Option(kind.key, kind.emblem, kind.heading, _shelf(kind), advice.describe(rules, kind)) for kind in kinds]


def _shelf(kind: ItemKind) -> str:
    if kind.carrier in ("scroll", "potion", "wand"):
        return capital(plural(kind.carrier))
    return "Enchanted" if "+" in kind.key else "Weapons" if kind.place == "hand" else "Worn" if kind.place else "Tools"
