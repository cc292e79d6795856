"""Turns the actions and clicks that reach the play screen into orders."""

from collections.abc import Callable
from functools import partial

from game.model.commands import ToggleTorch
from game.model.geometry import Point
from game.ui.control import deeds
from game.ui.control.controller import PlayerController
from game.ui.hud.strips import Order
from game.ui.kit.actions import GEAR_MOVES, HERO_NUMBERS, Action, Press
from game.ui.kit.app import App
from game.ui.kit.settings import MOST_ZOOM_STEPS
from game.ui.kit.way_out import WayOut
from game.ui.play import orders
from game.ui.play.aiming import Aiming
from game.ui.play.board import Board
from game.ui.play.footer import Footer
from game.ui.play.move_aiming import MoveAiming
from game.ui.play.prompts import Prompts

LOG_STEP = 3
"""One press scrolls the log by this many lines."""
AIMING_ACTIONS = Action.CONFIRM, Action.NEXT_FOE, Action.CANCEL, *GEAR_MOVES
SAME_WHILE_AIMING = {Action.END_GO: Action.CONFIRM, Action.USE: Action.CONFIRM, Action.AUTO_FIGHT: Action.NEXT_FOE}


class PlayInput:
    """Knows what each action means as things stand, and which of them have a button."""

    def __init__(
        self,
        app: App,
        controller: PlayerController,
        board: Board,
        prompts: Prompts,
        footer: Footer,
        way_out: WayOut,
        open_menu: Callable[[], object],
    ) -> None:
        self._app = app
        self._controller = controller
        self._board = board
        self._prompts = prompts
        self._footer = footer
        self._way_out = way_out
        self._open_menu = open_menu
        self.at_the_keys = True
        """The player has pressed a key since the pointer last moved."""
        self._orders: list[Order] = []
        self._orders_key: object = None

    # The bar

    def bar(self) -> list[Order]:
        """Returns the buttons to show. They change only once what led to the change has been shown."""
        return self._current_orders() if self._controller.idle else self._orders

    def _current_orders(self) -> list[Order]:
        controller = self._controller
        if not controller.view.ending:
            key = controller.session.commands_taken, controller.hero.who.id, controller.target
            if key != self._orders_key:
                self._orders = self._usual_orders()
                self._orders_key = key
        if self._board.aiming and self._board.cursor:
            return self._aiming_orders(self._board.aiming, self._board.cursor)
        return self._orders

    def _aiming_orders(self, aiming: Aiming | MoveAiming, cursor: Point) -> list[Order]:
        let_fly = partial(self._prompts.let_fly, cursor)
        moves = []
        if isinstance(aiming, MoveAiming):
            moves = [order._replace(urgent=order.icon == aiming.offer.icon) for order in self._orders if order.icon]
        return [
            Order(Action.CONFIRM, aiming.verb, let_fly),
            Order(Action.NEXT_FOE, "Next target", self._aim_at_next, available=len(aiming.spots) > 1),
            Order(Action.CANCEL, "Cancel", self._board.stop_aiming),
            *moves,
        ]

    def _usual_orders(self) -> list[Order]:
        controller = self._controller
        prompts = self._prompts
        if controller.view.fight:
            own = orders.fighting(controller, self._board.toggle_cursor)
            own += prompts.moves.orders()
        else:
            own = orders.exploring(controller, self._board.toggle_cursor)
        # Foes bring orders that need the room. The key still works, and so does the menu.
        keys = [] if controller.view.fight or controller.target else [Order(Action.HELP, "Help", prompts.open_help)]
        return [
            *own,
            *prompts.party_orders.buttons(),
            orders.heal(controller),
            orders.use(prompts.items.open_usables),
            orders.skills(controller, prompts.open_skills),
            Order(Action.PACKS, "Packs", prompts.open_pack),
            *keys,
            Order(Action.CANCEL, "Menu", self._open_menu),
        ]

    # Actions

    def take_over(self, pointed: Point | None, press: Press) -> None:
        """Hands the lead to the keys, which go on from what is previewed: the pointer's tile, or else the cursor's."""
        self.at_the_keys = True
        board = self._board
        view = self._controller.view
        at = pointed or board.cursor
        if not at or view.ending:
            return
        if board.cursor:
            board.cursor = at
        foe = view.monster_at(at)
        is_only_passing = press.direction or press.action is Action.CANCEL
        if foe and not board.aiming and not is_only_passing:
            self._controller.choose_target(foe.who.id)

    def obey(self, press: Press) -> None:
        """Does what a press asks for, whether an item is being aimed, the cursor is out, or neither."""
        board = self._board
        action = press.action
        if board.cursor and press.direction:
            board.cursor = board.cursor.plus(press.direction)
        elif board.aiming and action in HERO_NUMBERS:
            board.stop_aiming()
            self._obey_plainly(press)
        elif board.aiming:
            if action:
                self._press_button(SAME_WHILE_AIMING.get(action, action))
        elif board.cursor:
            self._leave_cursor(press, board.cursor)
        else:
            self._obey_plainly(press)

    def _leave_cursor(self, press: Press, cursor: Point) -> None:
        """Puts the cursor away, as anything but a direction does."""
        self._board.cursor = None
        if press.action in (Action.CONFIRM, Action.END_GO):
            self._prompts.act_at(cursor)
        elif press.action not in (Action.CANCEL, Action.CURSOR):
            self._obey_plainly(press)

    def _obey_plainly(self, press: Press) -> None:
        would_walk = press.direction or press.action is Action.EXPLORE
        if would_walk and self._prompts.must_get_free:
            self._prompts.jobs.open_pressing()
        elif press.direction:
            deeds.step(self._controller, press.direction, held=press.repeat)
        elif press.action:
            self._perform(press.action)

    def _perform(self, action: Action) -> None:
        if not self._press_button(action):
            handler = self._handlers().get(action)
            if handler:
                handler()

    def _press_button(self, action: Action) -> bool:
        """Gives the bar's order for an action, and says whether it has one."""
        for order in self._current_orders():
            if order.shortcut is action:
                order.press()
                return True
        return False

    def _handlers(self) -> dict[Action, Callable[[], object]]:
        """Returns what each action does while it has no button in the bar."""
        controller = self._controller
        prompts = self._prompts
        handlers: dict[Action, Callable[[], object]] = {
            Action.CONFIRM: lambda: prompts.act_at(controller.hero.who.at),
            Action.ATTACK: partial(deeds.attack, controller),
            Action.DEFEND: partial(deeds.defend, controller),
            Action.NEXT_FOE: controller.next_target,
            Action.DOOR: partial(deeds.swing_door, controller),
            Action.STAIRS: partial(deeds.go_to_stairs, controller),
            Action.TOWN: partial(deeds.go_home, controller),
            Action.TORCH: partial(controller.order, ToggleTorch()),
            Action.TAKE_BACK: prompts.party_orders.take_back,
            Action.FLEE: prompts.party_orders.offer_flight,
            Action.SNEAK: prompts.party_orders.offer_sneaking,
            Action.FORMATION: prompts.party_orders.open_formation,
            Action.GROUND: prompts.open_pack,
            Action.HELP: prompts.open_help,
            Action.MAP: prompts.open_map,
            Action.JOURNAL: prompts.open_journal,
            Action.SHEET: prompts.open_sheet,
            Action.LAST_ROLL: prompts.open_roll,
            Action.LOG_BACK: partial(self._footer.scroll_log, LOG_STEP),
            Action.LOG_ON: partial(self._footer.scroll_log, -LOG_STEP),
            Action.ZOOM_IN: partial(self.zoom, 1),
            Action.ZOOM_OUT: partial(self.zoom, -1),
        }
        refusal = "Not during a fight." if controller.view.fight else "There is no fight."
        for action in Action.EXPLORE, Action.SEARCH, Action.WAIT, Action.AUTO_FIGHT:
            handlers[action] = partial(controller.tell, refusal)
        no_move = f"{controller.hero.who.name}’s gear gives no such move." if controller.view.fight else refusal
        for action in GEAR_MOVES:
            handlers[action] = partial(controller.tell, no_move)
        for action, number in HERO_NUMBERS.items():
            handlers[action] = partial(controller.choose_hero, number)
        if self._way_out.is_a_trial:
            handlers[Action.END_PLAY_TEST] = self._way_out.go
        return handlers

    def _aim_at_next(self) -> None:
        if self._board.aiming:
            self._board.cursor = self._board.aiming.spot_after(self._board.cursor)
            self.at_the_keys = True

    def zoom(self, steps: int) -> None:
        """Zooms the map in, or for a negative number out."""
        settings = self._app.settings.values
        settings.zoom_steps = max(-MOST_ZOOM_STEPS, min(MOST_ZOOM_STEPS, settings.zoom_steps + steps))
        self._app.save_settings_soon()

    # Clicks

    def click(self, click: Action, tile: Point | None, button: Action | None) -> bool:
        """Obeys a click on a tile of the map, or on the button for an action. Says whether it dealt with it."""
        aiming = self._board.aiming
        if aiming and button not in AIMING_ACTIONS:
            if click is Action.RIGHT_CLICK:
                self._board.stop_aiming()
            elif tile:
                self._prompts.let_fly(tile)
        elif button and click is Action.CLICK:
            # The bar may have changed as the animation ended, so go by the action and not the old button.
            self._perform(button)
        elif not tile:
            return False
        elif click is Action.RIGHT_CLICK:
            deeds.swing_door(self._controller, tile)
        else:
            self._board.cursor = None
            self._prompts.act_at(tile)
        return True
