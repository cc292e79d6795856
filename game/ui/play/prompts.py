"""Opens the screens and questions that lie over the play screen."""

from collections.abc import Callable
from functools import partial

from game.model.dice import Roll
from game.model.events import Recited
from game.model.geometry import Point
from game.model.traits import Trait
from game.model.words import capital
from game.ui.book.journal import open_journal
from game.ui.book.reader import log_reader
from game.ui.control.click_plans import ClickPlan
from game.ui.control.controller import PlayerController
from game.ui.heroes.sheet import SheetScreen
from game.ui.inventory.screen import PackScreen
from game.ui.inventory.swap import offer_swap
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.dialog import Choice, Dialog
from game.ui.lessons.roll_details import RollScreen
from game.ui.options.help import HelpScreen
from game.ui.play.board import Board
from game.ui.play.board_question import BoardQuestion
from game.ui.play.item_prompts import ItemPrompts
from game.ui.play.job_prompts import JobPrompts
from game.ui.play.map_screen import MapScreen
from game.ui.play.meeting_prompt import MeetingPrompt
from game.ui.play.move_aiming import MoveAiming
from game.ui.play.move_prompts import MovePrompts
from game.ui.play.party_orders import PartyOrders

MOST_RECITALS = 2
LINES_TO_A_PAGE = 8
"""A page of what a level recites has this many lines. Two texts of the longest still fit the window."""


class Prompts:
    """Opens a screen when the player asks for it, or when play has raised a question."""

    def __init__(self, app: App, controller: PlayerController, board: Board, campaign: str) -> None:
        """`campaign` names the folder that the game is saved in. It is empty for a game that is not saved."""
        self._app = app
        self._controller = controller
        self._session = controller.session
        self._board = board
        self._campaign = campaign
        self.jobs = JobPrompts(app, controller)
        self.party_orders = PartyOrders(app, controller)
        self.meeting = MeetingPrompt(app, controller, self.jobs)
        self.items = ItemPrompts(app, controller, board)
        self.moves = MovePrompts(app, controller, board)

    def ask_what_is_due(self) -> None:
        """Opens the most urgent question that the last order has left, if it has left any."""
        controller = self._controller
        if perilous := controller.perilous:
            controller.perilous = None
            self._app.push(BoardQuestion(self._app, perilous.warning, "Do it anyway", perilous.carry_out))
            return
        if recitals := controller.recitals:
            controller.recitals = []
            self._recite(recitals[-MOST_RECITALS:])
            return
        if self.meeting.open_if_new():
            return
        unfitted = controller.unfitted
        controller.unfitted = []
        stuck_at = controller.stuck_at
        controller.stuck_at = None
        if self.jobs.open_pressing_if_new():
            return
        if stuck_at:
            self.jobs.open_jobs_at(stuck_at)
        elif unfitted and not controller.view.fight:  # In a fight the log has said so, and that is enough.
            offer_swap(self._app, self._session, unfitted, controller.order, open_pack=self.open_pack)

    def _recite(self, recitals: list[Recited]) -> None:
        lines = []
        for recital in recitals:
            lines += [line for line in recital.text.splitlines() if line.strip()]
        self._open_pages(capital(recitals[0].title), lines)

    def _open_pages(self, title: str, lines: list[str]) -> None:
        page = lines[:LINES_TO_A_PAGE]
        rest = lines[LINES_TO_A_PAGE:]
        if rest:
            choice = Choice("More", partial(self._open_pages, title, rest), Action.CANCEL)
        else:
            choice = Choice("Go on", key=Action.CANCEL)
        self._app.push(Dialog(self._app, title, page, [choice]))

    @property
    def must_get_free(self) -> bool:
        """Says whether the party can go nowhere until it has freed a hero."""
        view = self._controller.view
        return Trait.HELD in view.means and not view.fight

    def act_at(self, at: Point) -> None:
        """Does what a click on a tile does, and then opens any screen that follows from it."""
        controller = self._controller
        hero_there = controller.view.hero_at(at)
        if controller.view.fight and hero_there and hero_there is not controller.hero:
            controller.choose_hero(hero_there.number)
        elif self.must_get_free:
            self.jobs.open_pressing()
        elif plan := self._board.plan_at(at):
            controller.act_on(plan, then=self._opener_after(plan, at))

    def let_fly(self, at: Point) -> None:
        """Uses the item, or makes the move, that is being aimed."""
        aiming = self._board.aiming
        if isinstance(aiming, MoveAiming):
            self.moves.make(aiming, at)
        elif aiming:
            self.items.let_fly(aiming.way, at)

    def _opener_after(self, plan: ClickPlan, at: Point) -> Callable[[], object] | None:
        arrives = plan.affordable == len(plan.route)
        if not plan.opens or not arrives:
            return None
        return self.open_pack if plan.opens == "pack" else partial(self.jobs.open_jobs_at, at)

    def open_skills(self) -> None:
        """Lists the jobs at hand or, while wanderers wait, the answers to them."""
        if self._controller.view.meeting:
            self.meeting.open()
        else:
            self.jobs.open_skills()

    def open_pack(self) -> None:
        """Opens the party's packs."""
        self._app.push(PackScreen(self._app, self._controller, self.items.use, self.open_sheet))

    def open_sheet(self, number: int = 0) -> None:
        """Opens the character sheet of the hero with that number, or else the acting hero's."""
        self._app.push(SheetScreen(self._app, self._controller.view, number or self._controller.hero.number))

    def open_journal(self) -> None:
        """Opens the journal and the records."""
        open_journal(self._app, (self._campaign, self._session) if self._campaign else None)

    def open_roll(self, roll: Roll | None = None) -> None:
        """Explains a roll: the one that is given, or else the latest in the log."""
        log = self._controller.animator.game_log.log
        if not roll:
            newest_first = (line.roll for line in reversed(log) if line.roll)
            roll = next(newest_first, self._session.game_log.last_roll)
        if roll:
            self._app.push(RollScreen(self._app, self._controller.view.rules, log, roll))
        else:
            self._controller.tell("No die has been rolled yet.")

    def open_log(self) -> None:
        """Opens the whole log."""
        self._app.push(log_reader(self._app, self._session.game_log.log))

    def open_map(self) -> None:
        """Opens the map of the whole floor."""
        self._app.push(MapScreen(self._app, self._controller, self._board.plan_at, self.act_at))

    def open_help(self) -> None:
        """Opens the list of keys."""
        self._app.push(HelpScreen(self._app))
