"""Shows each hero's chance of sneaking up on a sleeper, and asks who will try."""

from functools import partial

from game.model.commands import Refusal
from game.model.words import capital, percent
from game.session.automation import travel
from game.session.queries.sneaking import sneak_offers
from game.session.view.snapshots import MonsterView
from game.ui.control import deeds
from game.ui.control.controller import PlayerController
from game.ui.control.foe_card import odds_text
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.dialog import Choice, Dialog


def sleeper_to_sneak_on(controller: PlayerController) -> MonsterView | None:
    """Returns the marked foe if it sleeps, or else the nearest sleeper."""
    if not any(monster.is_asleep for monster in controller.view.monsters):
        return None
    monsters = controller.target, *controller.view.monsters_by_nearness(controller.hero)
    return next(monster for monster in monsters if monster and monster.is_asleep)


def offer_sneaking(app: App, controller: PlayerController) -> None:
    sleeper = sleeper_to_sneak_on(controller)
    if not sleeper:
        controller.tell("No sleeper is in sight.")
        return
    offers = sneak_offers(controller.session, sleeper)
    if isinstance(offers, Refusal):
        controller.tell(offers.reason)
        return
    count = offers[0].sleepers
    stake = "it loses its first go" if count == 1 else f"all {count} sleepers lose their first go"
    text = [f"Unheard, the hero strikes first, and {stake}.", "Heard, the hero loses the blow, and the fight begins."]
    choices = []
    for offer in offers:
        label = f"{offer.hero.who.name}: {percent(offer.chance)} unheard. {capital(offer.weapon)}: "
        label += odds_text(offer.blow)
        attempt = partial(controller.start, travel.once(*offer.commands))
        choices.append(Choice(label, attempt, str(offer.hero.number), offer.hero.who.sprite))
    if controller.target is sleeper:
        rush = partial(deeds.attack, controller)
        choices.append(Choice("Attack with no check: the foes keep their first go", rush, "A"))
    choices.append(Choice("Not now", key=Action.CANCEL))
    app.push(Dialog(app, f"Sneak up on {sleeper.who.name}", text, choices))
