"""Offers the acting hero's gear moves, and leads the player from choosing one, through aiming it, to making it."""

from functools import partial

from game.model.geometry import Point
from game.session.queries import moves
from game.session.queries.moves import MoveOffer
from game.ui.control.controller import PlayerController
from game.ui.hud.strips import Order
from game.ui.kit import palette
from game.ui.kit.actions import GEAR_MOVES, Action
from game.ui.kit.app import App
from game.ui.kit.picker import Picker
from game.ui.kit.picker_row import Row
from game.ui.kit.tooltips import TipLine, aside, heading
from game.ui.play.board import Board
from game.ui.play.move_aiming import MoveAiming


def _cost(offer: MoveOffer) -> str:
    return "an action, and the item" if offer.spends else "an action"


class MovePrompts:
    """Asks which move to make, and where."""

    def __init__(self, app: App, controller: PlayerController, board: Board) -> None:
        self._app = app
        self._controller = controller
        self._board = board

    def orders(self) -> list[Order]:
        """Returns a button for each move. If there are more moves than keys, the last key lists the rest."""
        controller = self._controller
        offers = moves.moves_of(controller.session, controller.hero.who.id)
        if len(offers) <= len(GEAR_MOVES):
            return list(map(self._order, GEAR_MOVES, offers))
        *own_keys, last_key = GEAR_MOVES
        rest = offers[len(own_keys) :]
        more = Order(last_key, "More", partial(self._list, rest), icon=rest[0].icon)
        return [*map(self._order, own_keys, offers), more]

    def _order(self, action: Action, offer: MoveOffer) -> Order:
        tip = [heading(offer.name), TipLine(offer.text), aside(f"It takes {_cost(offer)}.")]
        if offer.refusal:
            tip.append(TipLine(offer.refusal, palette.BAD))
        return Order(action, offer.name, partial(self.aim, offer), tip, available=not offer.refusal, icon=offer.icon)

    def _list(self, offers: list[MoveOffer]) -> None:
        rows = [
            Row(offer.icon, offer.name, offer.text, partial(self.aim, offer), cost=_cost(offer), lacks=offer.refusal)
            for offer in offers
        ]
        self._app.push(Picker(self._app, "More moves", rows))

    def aim(self, offer: MoveOffer) -> None:
        """Begins to aim a move, or says why it cannot be made. The one that is being aimed is put away."""
        board = self._board
        is_in_hand = isinstance(board.aiming, MoveAiming) and board.aiming.offer == offer
        if is_in_hand:
            board.stop_aiming()
        elif offer.refusal:
            self._controller.tell(offer.refusal)
        else:
            self._controller.tell("")
            board.aiming = MoveAiming(self._controller.session, self._controller.hero, offer)
            chosen = self._controller.chosen_target
            board.cursor = board.aiming.first_spot(chosen.who.at if chosen else None)
            board.aiming.point_at(board.cursor)

    def make(self, aiming: MoveAiming, at: Point) -> None:
        """Makes the move that is being aimed, if it can be aimed at that tile."""
        plan = aiming.plan_at(at)
        if plan:
            self._board.stop_aiming()
            self._controller.order(plan.command)
        else:
            self._controller.tell(f"{aiming.offer.name} cannot be aimed there.")
