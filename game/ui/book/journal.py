"""The record of finished campaigns, and the journal of all that any campaign has met."""

from collections import Counter

from game.content.shipped import RULE_SETS, shipped_catalogue
from game.model.ruleset import Fighter, Weapon
from game.model.words import capital, counted, joined
from game.session.queries import advice
from game.session.saves import records
from game.session.saves.records import Record
from game.session.session import Session
from game.ui.kit.app import App
from game.ui.kit.picker import Picker, Row


def open_journal(app: App, current: tuple[str, Session] | None = None, tab: str = "Monsters") -> None:
    known, damaged = records.read_all()
    if current:
        known[current[0]] = records.record_of(current[1])
    rules_name = (
        current[1].rules_name if current else next((r.rules for r in known.values() if r.rules in RULE_SETS), "pouches")
    )
    rules, catalogue = RULE_SETS[rules_name], shipped_catalogue(rules_name)
    met, items = (
        Counter[str](),
        {key: None for record in known.values() for key in record.items if catalogue.items.knows(key)},
    )
    for record in known.values():
        met.update(record.monsters)
    rows = [_campaign(record) for record in known.values() if record.outcome != "under way"] or [
        _entry("trophy", "None yet", "A campaign is listed once it is won or lost.", "Campaigns")
    ]
    for key, kind in catalogue.monsters.items():
        if key in met:
            state = Fighter(kind.name, kind.numbers)
            arms = rules.sheet.summary(state, Weapon(kind.weapon, kind.numbers))
            numbers = f"{rules.combat.max_health(state)} {rules.sheet.health_unit} · {arms}"
            rows.append(
                _entry(
                    kind.sprite,
                    f"{capital(kind.name)} ({', '.join(kind.tags)})",
                    kind.text,
                    "Monsters",
                    numbers,
                    f"{met[key]} slain",
                )
            )
    for item in sorted((catalogue.items[key] for key in items), key=lambda item: item.heading):
        icon = f"potion_white+mark_{item.effects[0]}" if item.carrier == "potion" else item.sprite
        rows.append(_entry(icon, item.heading, advice.describe(rules, item), "Items"))
    note = f"{len(met)} of {len(catalogue.monsters)} monsters met. Numbers are for {rules.title}."
    app.push(
        Picker(
            app,
            "Journal",
            rows,
            f"{joined(damaged[:3])} will not open, and is left alone." if damaged else note,
            stays=True,
            tab=tab,
        )
    )


def _entry(icon: str, title: str, detail: str, tab: str, figure: str = "", aside: str = "") -> Row:
    return Row(icon, title, detail, None, figure, aside, tab=tab)


def _campaign(record: Record) -> Row:
    won, rules = record.outcome == "won", RULE_SETS[record.rules].title if record.rules in RULE_SETS else record.rules
    title = f"{'Victory' if won else f'Fell in {record.where}'}: {joined(record.heroes)}"
    detail = ", ".join(
        (
            f"{counted(record.cleared, 'dungeon')} finished",
            f"{record.kills} slain",
            f"{record.gold} gp found",
            f"{counted(record.deaths, 'hero')} lost.",
        )
    )
    return _entry(
        "trophy" if won else "skull", title, detail, "Campaigns", f"Seed {record.seed}", f"{rules} · {record.date}"
    )
