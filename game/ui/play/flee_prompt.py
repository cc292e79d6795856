"""Shows the price of fleeing, and asks whether to pay it."""

from functools import partial

from game.model.commands import Flee, Refusal
from game.model.procedure import MINUTES_PER_TURN
from game.model.words import joined, percent
from game.session.queries.fleeing import flight_offer
from game.session.view.hits import Risk
from game.ui.control.controller import PlayerController
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.dialog import Choice, Dialog


def offer_flight(app: App, controller: PlayerController) -> None:
    flight = flight_offer(controller.session)
    if isinstance(flight, Refusal):
        controller.tell(flight.reason)
        return
    view = controller.view
    outlook = controller.session.outlook
    risks = [f"{hero.who.name}: {_risk_words(outlook.risk(hero.who.id))}" for hero in view.roster]
    place = view.rooms.get(int(view.chart.room_map[flight.refuge]))
    where = f"to the {place}" if place else "down the passage"
    price = f"{MINUTES_PER_TURN} minutes, and no gold"
    if flight.coins:
        price = f"{MINUTES_PER_TURN} minutes and {flight.coins} gold: with a foe that can move next to a hero, "
        price += "it drops a tenth of the purse"
    text = [
        "First the foes take the go that they have shown.",
        *risks,
        f"Then the party gets away {where}. That costs {price}.",
        "The foes go back to their places, and all their wounds heal. The fallen, and their gear, are left behind.",
    ]
    choices = Choice("Fight on", key=Action.CANCEL), Choice("Flee", partial(controller.order, Flee()), "Y")
    app.push(Dialog(app, "Flee?", text, choices))


def _risk_words(risk: Risk) -> str:
    parts = []
    if risk.hurt:
        parts.append(f"{percent(risk.hurt)} to be hurt")
    if risk.fall:
        parts.append(f"{percent(risk.fall)} to fall")
    parts += [f"open to {name}" for name in risk.inflicted]
    return joined(parts) if parts else "safe"
