"""Lists what the game holds."""

import json
from typing import NamedTuple

from rich.console import Console
from rich.table import Table

from game.content.library import Edition
from game.model.catalogue import Catalogue
from game.model.items import EffectKind, ItemKind
from game.model.ruleset import RuleSet
from game.model.words import capital, titled
from game.session.queries.advice import describe


class CatalogueRow(NamedTuple):
    """Holds one thing's display name, and what it does."""

    name: str
    text: str


def entries(edition: Edition) -> dict[str, list[CatalogueRow]]:
    """Returns the rows of each section, as they read under one rule set."""
    catalogue = edition.catalogue
    return {
        "items": [_item_row(edition.rules, kind) for kind in catalogue.items.values()],
        "effects": [_effect_row(kind) for kind in catalogue.effects.values() if kind.fits],
        "monsters": [CatalogueRow(titled(kind.name), kind.text) for kind in catalogue.monsters.values()],
        "traps": [CatalogueRow(titled(kind.name), kind.text) for kind in catalogue.traps.values()],
        "rooms": _room_rows(catalogue),
    }


def _item_row(rules: RuleSet, kind: ItemKind) -> CatalogueRow:
    if kind.needs_magic:
        return CatalogueRow(kind.heading, "Found only with an effect.")
    return CatalogueRow(kind.heading, describe(rules, kind))


def _effect_row(kind: EffectKind) -> CatalogueRow:
    name = titled(kind.name.removeprefix("the "))
    return CatalogueRow(name, f"{capital(kind.family)}. {kind.text}")


def _room_rows(catalogue: Catalogue) -> list[CatalogueRow]:
    rows = []
    for theme_key, rooms in catalogue.rooms.items():
        dungeon = catalogue.themes[theme_key].name
        for room in rooms.values():
            text = f"{dungeon}, a set piece" if room.picture else dungeon
            rows.append(CatalogueRow(titled(room.name), text))
    return rows


def report(edition: Edition, *, as_json: bool) -> None:
    """Prints a table for each section, or only the names as JSON."""
    sections = entries(edition)
    if as_json:
        names = {section: [row.name for row in rows] for section, rows in sections.items()}
        print(json.dumps(names, indent=2))
        return
    console = Console(markup=False, highlight=False)
    for section, rows in sections.items():
        title = f"{capital(section)} ({len(rows)})"
        table = Table(title=title, title_justify="left", title_style="bold", show_header=False, box=None)
        for row in rows:
            table.add_row(row.name, row.text)
        console.print(table, "")
