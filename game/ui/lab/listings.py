"""Lists the game's monsters and items for a Chooser."""

from game.content.library import Edition
from game.model.catalogue import Catalogue
from game.model.items import ItemKind, can_take
from game.model.words import capital, plural
from game.session.queries import advice
from game.ui.kit.chooser import Option


def monster_options(edition: Edition) -> list[Option[str]]:
    """Returns every monster, under a tab for the first dungeon that it lives in."""
    homes = _homes(edition.catalogue)
    home_of_strays = next(iter(homes.values()))
    options = []
    for key, kind in edition.catalogue.monsters.items():
        text = f"{advice.monster_numbers(edition.rules, kind)} · {', '.join(kind.tags)}. {kind.text}"
        options.append(Option(key, kind.sprite, capital(kind.name), homes.get(key, home_of_strays), text))
    return options


def _homes(catalogue: Catalogue) -> dict[str, str]:
    """Maps each monster to a short name for its first dungeon. The last dungeon's monsters come first."""
    homes = {}
    for theme in reversed(list(catalogue.themes.values())):
        short_name = theme.name.split()[-1]
        for group in (*theme.encounters, theme.keeper):
            for kind, _ in group.monsters:
                homes[kind] = short_name
        for residents in theme.residents:
            homes.update(dict.fromkeys(residents, short_name))
    return homes


def item_options(edition: Edition) -> list[Option[str]]:
    """Returns the items of the data file, and every base item with each effect that fits it."""
    catalogue = edition.catalogue
    kinds = [kind for kind in catalogue.items.values() if kind.magic or not kind.needs_magic]
    have_own_names = {"+".join((kind.base, *kind.effects)) for kind in kinds}
    kinds += [catalogue.items[key] for key in _enchanted_keys(catalogue) if key not in have_own_names]
    return [
        Option(kind.key, kind.emblem, kind.heading, _tab_of(kind), advice.describe(edition.rules, kind))
        for kind in kinds
    ]


def _enchanted_keys(catalogue: Catalogue) -> list[str]:
    keys = []
    for kind in catalogue.items.values():
        if not kind.base and kind.carrier not in ("potion", "dressing"):
            keys += [f"{kind.key}+{effect.key}" for effect in catalogue.effects.values() if can_take(kind, effect)]
    return keys


def _tab_of(kind: ItemKind) -> str:
    if kind.carrier in ("scroll", "potion", "wand"):
        return capital(plural(kind.carrier))
    if "+" in kind.key:
        return "Enchanted"
    if kind.place == "hand":
        return "Weapons"
    return "Worn" if kind.place else "Tools"
