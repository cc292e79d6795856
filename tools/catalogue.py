"""Lists what the game holds."""

import json

from rich.console import Console
from rich.table import Table

from game.content.shipped import RULE_SETS, shipped_catalogue
from game.model.words import capital, titled
from game.session.queries.advice import describe


def entries(rules_name: str) -> dict[str, list[tuple[str, str]]]:
    """Each section's display names, with what each does under one rule set."""
    rules, catalogue = RULE_SETS[rules_name], shipped_catalogue(rules_name)
    return {
        "items": [
            (kind.heading, "Found only with an effect." if kind.needs_magic else describe(rules, kind))
            for kind in catalogue.items.values()
        ],
        "effects": [
            (titled(kind.name.removeprefix("the ")), f"{capital(kind.family)}. {kind.text}")
            for kind in catalogue.effects.values()
            if kind.fits
        ],
        "monsters": [(titled(kind.name), kind.text) for kind in catalogue.monsters.values()],
        "traps": [(titled(kind.name), kind.text) for kind in catalogue.traps.values()],
        "rooms": [
            (titled(kind.name), catalogue.themes[theme].name + ", a set piece" * bool(kind.picture))
            for theme, kinds in catalogue.rooms.items()
            for kind in kinds.values()
        ],
    }


def report(rules_name: str, *, as_json: bool) -> None:
    sections = entries(rules_name)
    if as_json:
        print(json.dumps({section: [name for name, _ in rows] for section, rows in sections.items()}, indent=2))
        return
    console = Console(markup=False, highlight=False)
    for section, rows in sections.items():
        table = Table(
            title=f"{capital(section)} ({len(rows)})",
            title_justify="left",
            title_style="bold",
            show_header=False,
            box=None,
        )
        for row in rows:
            table.add_row(*row)
        console.print(table, "")
