"""Asks who should wear gear that has just been bought."""

from collections.abc import Callable
from functools import partial

from game.model.commands import Command
from game.session.queries import advice, gear
from game.session.session import Session
from game.session.view.snapshots import ItemView
from game.ui.inventory.verdicts import verdict_on
from game.ui.kit.app import App
from game.ui.kit.picker import Picker
from game.ui.kit.picker_row import Row


def offer_to_wear(app: App, session: Session, item: ItemView, wear: Callable[[list[Command]], object]) -> None:
    """Lists the heroes who might gain by an item. If there are none, it asks nothing."""
    rows = []
    for hero in session.view.roster:
        fitting = gear.try_on(session, hero.who.id, item.id)
        if fitting.verdict not in ("better", "a trade-off"):
            continue
        orders, stashes_the_old = advice.putting_on(session, hero.who.id, item.id)
        row = Row(
            hero.who.sprite,
            hero.who.name,
            fitting.summary,
            partial(wear, orders),
            cost="the old goes to the stash" if stashes_the_old else "",
            lacks=None if orders else "No room in the pack.",
            remarks=[verdict_on(fitting)],
            key=str(hero.number),
        )
        rows.append(row)
    if rows:
        app.push(Picker(app, f"Who takes the {item.kind.name}?", rows, leave="Nobody yet"))
