"""This is the one prompt for loot that fits in no pack."""

from collections.abc import Callable
from functools import partial

from game.model.commands import Command
from game.model.items import ItemKind
from game.model.words import tally
from game.session.queries import advice
from game.session.session import Session
from game.session.view.snapshots import HeroView
from game.ui.kit.actions import Action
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
    """Offers to make room for the first of the items, in one hero's pack or in any."""
    kinds = [advice.kind_of(session, item) for item in items]
    wanted = kinds[0]
    text = [_no_room_for(kinds, hero), f"The {wanted.name}: {advice.describe(session.view.rules, wanted)}"]
    names = {other.who.id: other.who.name for other in session.view.heroes}
    takers = [hero.who.id] if hero else None
    offers = advice.swaps(session, items[0], takers)[:MOST_OFFERS]
    choices = [Choice("Leave it", key=Action.CANCEL)]
    for number, (command, leaving) in enumerate(offers, 1):
        given_up = tally(item.kind.name for item in leaving)
        label = f"{names[command.hero]} swaps {given_up} for the {wanted.name}"
        choices.append(Choice(label, partial(order, command), str(number), icon=leaving[0].kind.sprite))
    if open_pack:
        choices.append(Choice("Sort out the packs", open_pack, "I"))
    app.push(Dialog(app, "No room", text, choices))


def _no_room_for(kinds: list[ItemKind], hero: HeroView | None) -> str:
    things = tally(kind.name for kind in kinds)
    text = f"{hero.who.name} has no room for {things}." if hero else f"No pack has room for {things}."
    if any(kind.slots_added for kind in kinds):
        text += " A hero can carry only one bag."
    return text
