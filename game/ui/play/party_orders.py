"""Offers the orders for the whole party: the formation, sneaking up, taking a move back, and fleeing."""

from game.model.commands import Refusal, TakeBack
from game.session.queries.sneaking import sneak_offers
from game.session.queries.take_back import mover_to_take_back
from game.ui.control.controller import PlayerController
from game.ui.hud.strips import Order
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.tooltips import TipLine, heading
from game.ui.play import flee_prompt, sneak_prompt
from game.ui.play.formation_screen import FormationScreen


class PartyOrders:
    """Makes the buttons for these orders, and asks before each of them that has a price."""

    def __init__(self, app: App, controller: PlayerController) -> None:
        self._app = app
        self._controller = controller
        self._session = controller.session

    def buttons(self) -> list[Order]:
        """Returns the buttons that suit the moment. Sneaking has one only while a sleeper is in sight."""
        if self._controller.view.fight:
            return [self._take_back_order(), self._flee_order()]
        tip = [heading("Formation"), TipLine("Sets where each hero steps up to as a fight begins.")]
        orders = [Order(Action.FORMATION, "Formation", self.open_formation, tip)]
        if sleeper := sneak_prompt.sleeper_to_sneak_on(self._controller):
            can_sneak = not isinstance(sneak_offers(self._session, sleeper), Refusal)
            tip = [heading("Sneak up"), TipLine("Stakes the opening blow on a check, to catch the sleepers off guard.")]
            orders.append(Order(Action.SNEAK, "Sneak", self.offer_sneaking, tip, urgent=can_sneak))
        return orders

    def open_formation(self) -> None:
        if self._controller.view.fight:
            self._controller.tell("There is no time to change the formation during a fight.")
        else:
            self._app.push(FormationScreen(self._app, self._controller))

    def _take_back_order(self) -> Order:
        mover = mover_to_take_back(self._session)
        if isinstance(mover, Refusal):
            tip = [heading("Take back"), TipLine(mover.reason)]
            return Order(Action.TAKE_BACK, "Undo", self.take_back, tip, available=False)
        name = next(hero.who.name for hero in self._controller.view.heroes if hero.who.id == mover)
        tip = [heading("Take back"), TipLine(f"Undoes {name}’s move, which rolled nothing and found nothing.")]
        return Order(Action.TAKE_BACK, "Undo", self.take_back, tip)

    def take_back(self) -> None:
        """Takes the latest move back, and gives the go to the hero who made it."""
        controller = self._controller
        mover = mover_to_take_back(self._session)
        controller.order(TakeBack())
        if not isinstance(mover, Refusal) and (hero := controller.view.hero(mover)):
            controller.choose_hero(hero.number)

    def _flee_order(self) -> Order:
        tip = [heading("Flee"), TipLine("Gets the party out of the fight. It shows the price, and asks first.")]
        return Order(Action.FLEE, "Flee", self.offer_flight, tip)

    def offer_flight(self) -> None:
        flee_prompt.offer_flight(self._app, self._controller)

    def offer_sneaking(self) -> None:
        sneak_prompt.offer_sneaking(self._app, self._controller)
