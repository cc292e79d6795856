"""Leads the player from choosing an item, through aiming it, to using it."""

from functools import partial

from game.model.commands import Command
from game.model.geometry import Point
from game.model.words import capital, joined, percent
from game.session.queries import advice, targeting
from game.session.queries.targeting import Usable
from game.ui.control.controller import PlayerController
from game.ui.control.foe_card import odds_text
from game.ui.kit.app import App
from game.ui.kit.picker import Picker
from game.ui.kit.picker_row import Row
from game.ui.play.aiming import Aiming
from game.ui.play.board import Board
from game.ui.play.board_question import BoardQuestion


class ItemPrompts:
    """Asks which item to use, where, and whether the player really means to."""

    def __init__(self, app: App, controller: PlayerController, board: Board) -> None:
        self._app = app
        self._controller = controller
        self._session = controller.session
        self._board = board

    def open_usables(self) -> None:
        """Lists what the acting hero can drink, read, activate or throw."""
        rows = [self._row(way) for way in targeting.usables(self._session, self._controller.hero)]
        note = "" if rows else "Nothing within reach can be drunk, read, activated or thrown."
        self._app.push(Picker(self._app, "Use an item", rows, note))

    def _row(self, way: Usable) -> Row:
        kind = way.item.kind
        title = f"{capital(way.verb)} the {kind.name}"
        if way.item.uses_left is not None:
            title += f" ({way.item.uses_left} left today)"
        detail = kind.power.text if kind.power else advice.describe(self._controller.view.rules, kind)
        odds = way.hero.who.name
        if way.chance is not None:
            odds += f": {percent(way.chance)}"
        return Row(
            kind.sprite,
            title,
            detail,
            partial(self.use, way),
            odds=odds,
            cost=self._cost(way),
            lacks=way.refusal,
            risky=not (way.thrown or kind.power),
        )

    def _cost(self, way: Usable) -> str:
        if self._controller.view.fight:
            return "an action"
        return "10 minutes" if way.item.kind.carrier in ("scroll", "dressing") else "no time"

    def use(self, way: Usable) -> None:
        """Uses an item. What is aimed is previewed on the map first, and so is what bursts around its user."""
        if way.refusal:
            self._controller.tell(way.refusal)
        elif way.aim.shape in ("self", "party"):
            self.let_fly(way, way.hero.who.at)
        else:
            aiming = Aiming(self._session, way)
            self._board.aiming = aiming
            self._board.cursor = aiming.spot_after(None) if way.aim.needs_target else way.hero.who.at

    def let_fly(self, way: Usable, at: Point) -> None:
        """Uses an item on a tile, but asks first if that would harm a hero."""
        shot = targeting.preview(self._session, way, at)
        if not shot.command:
            self._controller.tell(shot.refusal or "")
            return
        go = partial(self._go_ahead, shot.command)
        if not shot.self_harm:
            go()
            return
        self._board.cursor = at if self._board.aiming else None  # The shot stays on show under the question.
        caught = [f"{who.name} ({odds_text(odds)})" if odds else who.name for who, odds in shot.caught if who.hero]
        victims = joined(caught) or way.hero.who.name
        warning = f"The {way.item.kind.name} would harm {victims}."
        self._app.push(BoardQuestion(self._app, warning, f"{capital(way.verb)} it anyway", go))

    def _go_ahead(self, command: Command) -> None:
        self._board.stop_aiming()
        self._controller.order(command)
