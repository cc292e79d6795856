"""Lists the finished campaigns, and all the monsters and items that any campaign has met."""

from collections import Counter
from collections.abc import Sequence

from game.content.library import Edition, Library
from game.model.ruleset import Fighter, Weapon
from game.model.words import capital, counted, joined
from game.session.queries import advice
from game.session.saves import records
from game.session.saves.records import Record
from game.session.session import Session
from game.ui.kit.app import App
from game.ui.kit.picker import Picker
from game.ui.kit.picker_row import Row

CAMPAIGNS_TAB = "Campaigns"
MONSTERS_TAB = "Monsters"
ITEMS_TAB = "Items"
MOST_DAMAGED_NAMED = 3


def open_journal(app: App, current: tuple[str, Session] | None = None, tab: str = MONSTERS_TAB) -> None:
    """Opens the journal. The `current` game, given with its record's name, is newer than what is on disk."""
    by_name, damaged = records.read_all()
    if current:
        name, session = current
        by_name[name] = records.record_of(session)
        edition = app.library.edition(session.rules_name)
    else:
        edition = _edition_of(app.library, list(by_name.values()))
    known = list(by_name.values())
    slain: Counter[str] = Counter()
    for record in known:
        slain.update(record.monsters)
    rows = _campaign_rows(app.library, known) + _monster_rows(edition, slain) + _item_rows(edition, known)
    if damaged:
        note = f"{joined(damaged[:MOST_DAMAGED_NAMED])} will not open, and is left alone."
    else:
        note = f"{len(slain)} of {len(edition.catalogue.monsters)} monsters met. Numbers are for {edition.rules.title}."
    app.push(Picker(app, "Journal", rows, note, stays=True, tab=tab))


def _edition_of(library: Library, known: Sequence[Record]) -> Edition:
    """Returns the edition of the first record whose rules the library has, or else the default one."""
    for record in known:
        if record.rules in library.rule_sets:
            return library.edition(record.rules)
    return library.default


def _campaign_rows(library: Library, known: Sequence[Record]) -> list[Row]:
    finished = [record for record in known if record.outcome != "under way"]
    if not finished:
        return [Row("trophy", "None yet", "A campaign is listed once it is won or lost.", None, tab=CAMPAIGNS_TAB)]
    return [_campaign_row(library, record) for record in finished]


def _campaign_row(library: Library, record: Record) -> Row:
    won = record.outcome == "won"
    icon = "trophy" if won else "skull"
    fate = "Victory" if won else f"Fell in {record.where}"
    title = f"{fate}: {joined(record.heroes)}"
    figures = (
        f"{counted(record.cleared, 'dungeon')} finished",
        f"{record.kills} slain",
        f"{record.gold} gp found",
        f"{counted(record.deaths, 'hero')} lost.",
    )
    rules = library.rule_sets.get(record.rules)
    played = f"{rules.title if rules else record.rules} · {record.date}"
    return Row(icon, title, ", ".join(figures), None, f"Seed {record.seed}", played, tab=CAMPAIGNS_TAB)


def _monster_rows(edition: Edition, slain: Counter[str]) -> list[Row]:
    """Lists the monsters that have been met, even those of which none has been slain."""
    rules = edition.rules
    rows = []
    for key, kind in edition.catalogue.monsters.items():
        if key not in slain:
            continue
        fighter = Fighter(kind.name, kind.numbers)
        arms = rules.sheet.summary(fighter, Weapon(kind.weapon, kind.numbers))
        numbers = f"{rules.combat.max_health(fighter)} {rules.sheet.health_unit} · {arms}"
        title = f"{capital(kind.name)} ({', '.join(kind.tags)})"
        rows.append(Row(kind.sprite, title, kind.text, None, numbers, f"{slain[key]} slain", tab=MONSTERS_TAB))
    return rows


def _item_rows(edition: Edition, known: Sequence[Record]) -> list[Row]:
    """Lists the items that have been met. A potion's colour differs between campaigns, so here each is white."""
    items = edition.catalogue.items
    keys = dict.fromkeys(key for record in known for key in record.items)
    kinds = [items[key] for key in keys if items.knows(key)]
    rows = []
    for kind in sorted(kinds, key=lambda kind: kind.heading):
        icon = f"potion_white+mark_{kind.effects[0]}" if kind.carrier == "potion" else kind.sprite
        rows.append(Row(icon, kind.heading, advice.describe(edition.rules, kind), None, tab=ITEMS_TAB))
    return rows
