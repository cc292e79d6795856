"""The one prompt for loot that fits in no pack."""

from collections.abc import Callable
from functools import partial

from game.model.words import tally
from game.session import advice
from game.ui.app import App
from game.ui.play.pilot import Pilot
from game.ui.screens.dialog import Choice, Dialog

MOST_OFFERS = 5


def offer_swap(app: App, pilot: Pilot, items: list[int], open_pack: Callable[[], object]) -> None:
    session = pilot.session
    kinds = [advice.kind_of(session, item) for item in items]
    names = {hero.who.id: hero.who.name for hero in pilot.view.heroes}
    text = [f"No pack has room for {tally(kind.name for kind in kinds)}."]
    text.append(f"The {kinds[0].name}: {advice.describe(session, kinds[0])}")
    choices = [Choice("Leave it", key="Esc")]
    for command, leaving in advice.swaps(session, items[0])[:MOST_OFFERS]:
        label = f"{names[command.hero]} swaps {tally(old.kind.name for old in leaving)} for it"
        choices.append(Choice(label, partial(pilot.order, command), icon=leaving[0].kind.key))
    app.push(Dialog(app, "No room", text, [*choices, Choice("Sort out the packs", open_pack, "I")]))
