"""The one prompt for loot that fits in no pack."""

from collections.abc import Callable
from functools import partial

from game.model.commands import Command
from game.model.words import tally
from game.session.queries import advice
from game.session.session import Session
from game.session.view.snapshots import HeroView
from game.ui.kit.app import App
from game.ui.kit.dialog import Choice, Dialog

MOST_OFFERS = 4


def offer_swap(
    app: App,
    session: Session,
    items: list[int],
    order: Callable[[Command], object],
    *,
    hero: HeroView | None = None,
    open_pack: Callable[[], object] | None = None,
) -> None:
    """To one hero, or to any."""
    kinds = [advice.kind_of(session, item) for item in items]
    names = {other.who.id: other.who.name for other in session.view.heroes}
    text = [f"{f'{hero.who.name} has no' if hero else 'No pack has'} room for {tally(kind.name for kind in kinds)}."]
    text[0] += " A hero can carry only one bag." * any(kind.slots_added for kind in kinds)
    text.append(f"The {kinds[0].name}: {advice.describe(session.view.rules, kinds[0])}")
    choices = [Choice("Leave it", key="Esc")]
    offers = advice.swaps(session, items[0], [hero.who.id] if hero else None)[:MOST_OFFERS]
    for number, (command, leaving) in enumerate(offers, 1):
        label = f"{names[command.hero]} swaps {tally(old.kind.name for old in leaving)} for the {kinds[0].name}"
        choices.append(Choice(label, partial(order, command), str(number), icon=leaving[0].kind.sprite))
    if open_pack:
        choices.append(Choice("Sort out the packs", open_pack, "I"))
    app.push(Dialog(app, "No room", text, choices))
