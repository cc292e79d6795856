"""Offers the ways into and out of a fight: the formation, sneaking up, taking a move back, and fleeing."""

from functools import partial

from game.model.commands import Flee, Refusal, TakeBack
from game.model.procedure import MINUTES_PER_TURN
from game.model.words import capital, joined, percent
from game.session.automation import travel
from game.session.queries import ways
from game.session.view.hits import Risk
from game.session.view.snapshots import MonsterView
from game.ui.control import deeds
from game.ui.control.controller import PlayerController
from game.ui.control.foe_card import odds_text
from game.ui.hud.strips import Order
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.tooltips import TipLine, heading
from game.ui.play.formation_screen import FormationScreen


class WayPrompts:
    """Makes the buttons for these orders, and asks before each of them that has a price."""

    def __init__(self, app: App, controller: PlayerController) -> None:
        self._app = app
        self._controller = controller
        self._session = controller.session

    def orders(self) -> list[Order]:
        """Returns the buttons that suit the moment. Sneaking has one only while a sleeper is in sight."""
        if self._controller.view.fight:
            return [self._take_back_order(), self._flee_order()]
        tip = [heading("Formation"), TipLine("Sets where each hero steps up to as a fight begins.")]
        orders = [Order(Action.FORMATION, "Formation", self.open_formation, tip)]
        if self._sleeper():
            tip = [heading("Sneak up"), TipLine("Stakes the opening blow on a check, to catch the sleepers off guard.")]
            orders.append(Order(Action.SNEAK, "Sneak", self.offer_sneaking, tip, urgent=True))
        return orders

    def open_formation(self) -> None:
        if self._controller.view.fight:
            self._controller.tell("There is no time to change the formation during a fight.")
        else:
            self._app.push(FormationScreen(self._app, self._controller))

    # Taking back

    def _take_back_order(self) -> Order:
        mover = ways.mover_to_take_back(self._session)
        if isinstance(mover, Refusal):
            tip = [heading("Take back"), TipLine(mover.reason)]
            return Order(Action.TAKE_BACK, "Undo", self.take_back, tip, available=False)
        name = next(hero.who.name for hero in self._controller.view.heroes if hero.who.id == mover)
        tip = [heading("Take back"), TipLine(f"Undoes {name}’s move, which rolled nothing and showed nothing new.")]
        return Order(Action.TAKE_BACK, "Undo", self.take_back, tip)

    def take_back(self) -> None:
        """Takes the latest move back, and gives the go to the hero who made it."""
        controller = self._controller
        mover = ways.mover_to_take_back(self._session)
        controller.order(TakeBack())
        if not isinstance(mover, Refusal) and (hero := controller.view.hero(mover)):
            controller.choose_hero(hero.number)

    # Fleeing

    def _flee_order(self) -> Order:
        tip = [heading("Flee"), TipLine("Gets the party out of the fight. It shows the price, and asks first.")]
        return Order(Action.FLEE, "Flee", self.offer_flight, tip)

    def offer_flight(self) -> None:
        controller = self._controller
        flight = ways.flight_offer(self._session)
        if isinstance(flight, Refusal):
            controller.tell(flight.reason)
            return
        view = controller.view
        outlook = self._session.outlook
        risks = [f"{hero.who.name}: {_risk_words(outlook.risk(hero.who.id))}" for hero in view.roster]
        place = view.rooms.get(int(view.chart.room_map[flight.refuge]))
        where = f"to the {place}" if place else "down the passage"
        price = f"{MINUTES_PER_TURN} minutes"
        if flight.coins:
            price += f" and {flight.coins} gold, a quarter of the purse"
        text = [
            "First the foes take the go that they have shown.",
            *risks,
            f"Then the party gets away {where}. That costs {price}.",
            "The foes go back to their places, and all their wounds heal. The fallen, and their gear, are left behind.",
        ]
        choices = Choice("Fight on", key=Action.CANCEL), Choice("Flee", partial(controller.order, Flee()), "Y")
        self._app.push(Dialog(self._app, "Flee?", text, choices))

    # Sneaking

    def _sleeper(self) -> MonsterView | None:
        """Returns the marked foe if it sleeps, or else the nearest sleeper."""
        controller = self._controller
        if not any(monster.is_asleep for monster in controller.view.monsters):
            return None
        monsters = controller.target, *controller.view.monsters_by_nearness(controller.hero)
        return next(monster for monster in monsters if monster and monster.is_asleep)

    def offer_sneaking(self) -> None:
        controller = self._controller
        sleeper = self._sleeper()
        if not sleeper:
            controller.tell("No sleeper is in sight.")
            return
        offers = ways.sneak_offers(self._session, sleeper)
        if isinstance(offers, Refusal):
            controller.tell(offers.reason)
            return
        count = offers[0].sleepers
        stake = "it loses its first go" if count == 1 else f"all {count} sleepers lose their first go"
        text = [
            f"Unheard, the hero strikes first, and {stake}.",
            "Heard, the hero loses the blow, and the fight begins.",
        ]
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
        self._app.push(Dialog(self._app, f"Sneak up on {sleeper.who.name}", text, choices))


def _risk_words(risk: Risk) -> str:
    parts = []
    if risk.hurt:
        parts.append(f"{percent(risk.hurt)} to be hurt")
    if risk.fall:
        parts.append(f"{percent(risk.fall)} to fall")
    parts += [f"open to {name}" for name in risk.inflicted]
    return joined(parts) if parts else "safe"
