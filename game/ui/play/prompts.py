"""The screens and questions that the play screen opens, and what their answers lead to."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from game.model.commands import Command, Walk
from game.model.dice import Roll
from game.model.geometry import Point
from game.model.terrain import Tile
from game.model.traits import Trait
from game.model.words import capital, joined, percent, said
from game.session.queries import advice, offers, targeting
from game.session.queries.offers import Group, Offer
from game.session.queries.targeting import Usable
from game.ui.book.journal import open_journal
from game.ui.book.reader import log_reader
from game.ui.control.click_plans import GROUND_NAMES, is_free_and_safe
from game.ui.control.controller import PlayerController
from game.ui.heroes.sheet import SheetScreen
from game.ui.inventory.screen import PackScreen
from game.ui.inventory.swap import offer_swap
from game.ui.kit.app import App
from game.ui.kit.dialog import Choice, Dialog, confirmation
from game.ui.kit.picker import Picker, Row
from game.ui.lessons.roll_details import RollScreen
from game.ui.play.aiming import Aiming
from game.ui.play.board import Board
from game.ui.play.map_screen import MapScreen

LINES_TO_A_PAGE = 8
"""Of what a level recites. Two texts of the longest still fit the window."""


class Prompts:
    def __init__(
        self, app: App, controller: PlayerController, board: Board, go_to: Callable[[Point], object], campaign: str
    ) -> None:
        self._campaign = campaign
        self._app, self._controller, self._session, self._board, self._go_to = (
            app,
            controller,
            controller.session,
            board,
            go_to,
        )
        self._pressed_about: set[str] = set()
        self._checked_at = -1

    @property
    def _me(self) -> int:
        return self._controller.hero.who.id

    def ask_what_is_due(self) -> None:
        controller = self._controller
        if controller.perilous:
            (warning, go), controller.perilous = controller.perilous, None
            self._confirm(warning, "Do it anyway", go)
            return
        if told := controller.recitals:
            controller.recitals = []
            lines = [line for recital in told[-2:] for line in recital.text.splitlines() if line.strip()]
            self._recite(capital(told[-2:][0].title), lines)
            return
        items, at, controller.unfitted, controller.stuck_at = controller.unfitted, controller.stuck_at, [], None
        if self._checked_at != self._session.commands_taken:
            self._checked_at = self._session.commands_taken
            pressing = (
                set()
                if controller.view.fight
                else {offer.plan.label for offer in offers.pressing(self._session, self._me)}
            )
            news, self._pressed_about = pressing - self._pressed_about, pressing
            if news:
                self.open_pressing()
                return
        if at:
            self.open_jobs_at(at)
        elif items and not controller.view.fight:  # In a fight the log has said so, and that is enough.
            offer_swap(self._app, self._session, items, controller.order, open_pack=self.open_pack)

    def open_pack(self) -> None:
        self._app.push(PackScreen(self._app, self._controller, self.use, self.open_sheet))

    def open_sheet(self, number: int = 0) -> None:
        self._app.push(SheetScreen(self._app, self._controller.view, number or self._controller.hero.number))

    def open_journal(self) -> None:
        open_journal(self._app, (self._campaign, self._session) if self._campaign else None)

    def open_roll(self, roll: Roll | None = None) -> None:
        """The latest in the log, unless one is given."""
        log = self._controller.animator.game_log.log
        if roll := roll or next((line.roll for line in reversed(log) if line.roll), self._session.game_log.last_roll):
            self._app.push(RollScreen(self._app, self._controller.view.rules, log, roll))
        else:
            self._controller.tell("No die has been rolled yet.")

    def open_log(self) -> None:
        self._app.push(log_reader(self._app, self._session.game_log.log))

    def open_map(self) -> None:
        self._app.push(MapScreen(self._app, self._controller, self._board.intent_at, self._go_to))

    # Jobs

    def _row(self, offer: Offer) -> Row:
        plan, worker = offer.plan, self._controller.view.hero(offer.command.hero)
        assert worker
        odds = "no roll" if offer.chance is None else percent(offer.chance)
        check = plan.check
        helped, hindered = (check.helped_by, check.hindered_by) if check else ("", "")
        edge = " ".join(
            said(
                helped and f" Advantage: {helped}.",
                hindered and f" Disadvantage: {hindered}.",
                helped and hindered and "They cancel.",
            )
        )
        return Row(
            plan.icon,
            plan.label,
            (plan.note + edge).strip(),
            partial(self._work, offer),
            f"{worker.who.name}: {odds}",
            plan.cost,
            offer.lacks,
            plan.group,
            risky=plan.final or plan.risky,
        )

    def _work(self, offer: Offer) -> None:
        go = partial(self._controller.order, offer.command)
        if offer.plan.final:
            self._confirm(offer.plan.note, offer.plan.label, go)
        else:
            go()

    def _recite(self, title: str, lines: list[str]) -> None:
        page, rest = lines[:LINES_TO_A_PAGE], lines[LINES_TO_A_PAGE:]
        choice = Choice("More", partial(self._recite, title, rest), "Esc") if rest else Choice("Go on", key="Esc")
        self._app.push(Dialog(self._app, title, page, [choice]))

    def _confirm(self, warning: str, deed: str, go: Callable[[], object]) -> None:
        self._app.push(confirmation(self._app, warning, deed, go))

    def open_skills(self) -> None:
        """What cannot wait comes first, so that the list opens on it and 1 chooses it."""
        view = self._controller.view
        pressing = offers.pressing(self._session, self._me)
        pressing_labels = {offer.plan.label for offer in pressing}
        others = [offer for offer in offers.at_hand(self._session, self._me) if offer.plan.label not in pressing_labels]
        others.sort(key=lambda offer: get_args(Group).index(offer.plan.group))
        tab = None
        if pressing:
            tab = pressing[0].plan.group
        elif not view.fight and offers.first_aid(self._session):
            tab = "First Aid"
        title = f"{self._controller.hero.who.name}’s skills" if view.fight else "Skills"
        self._app.push(Picker(self._app, title, [self._row(offer) for offer in pressing + others], tab=tab))

    def open_pressing(self) -> None:
        rows = [self._row(offer)._replace(tab="") for offer in offers.pressing(self._session, self._me)]
        self._app.push(
            Picker(
                self._app,
                "Trapped!" if Trait.HELD in self._controller.view.means else "It is not too late",
                rows,
                leave="Not now",
            )
        )

    def open_jobs_at(self, at: Point) -> None:
        controller, view = self._controller, self._controller.view
        found = offers.at_tile(self._session, self._me, at)
        if sure := next(filter(is_free_and_safe, found), None):
            controller.order(sure.command)
            return
        rows = [self._row(offer)._replace(tab="") for offer in found]
        things = [thing for thing in view.things_at(at) if thing.needs_work]
        if (peril := offers.peril(self._session, self._me, at)) and controller.hero.who.at.distance(at) == 1:
            rows.append(
                Row(
                    "boots",
                    "Step on it",
                    peril,
                    partial(controller.order, Walk(self._me, (at,))),
                    cost="no time",
                    risky=True,
                )
            )
        if things:
            title = capital(joined([f"{thing.state} {thing.name}".strip().removeprefix("down ") for thing in things]))
            note = " ".join(thing.text for thing in things if thing.role == "trap")
        else:
            tile = Tile(view.chart.terrain[at])
            title, note = (
                GROUND_NAMES[tile],
                f"{'Water-walking or levitation' if tile == Tile.DEEP_WATER else 'Levitation'} would cross it.",
            )
        self._app.push(Picker(self._app, title, rows, note, leave="Leave it"))

    # Items

    def open_usables(self) -> None:
        ways, view = targeting.usables(self._session, self._controller.hero), self._controller.view

        def row(way: Usable) -> Row:
            kind, left = way.item.kind, way.item.uses_left
            reading = f": {percent(way.chance)}" if way.chance is not None else ""
            cost = "an action" if view.fight else "10 minutes" if kind.carrier in ("scroll", "dressing") else "no time"
            title = f"{capital(way.verb)} the {kind.name}" + f" ({left} left today)" * (left is not None)
            return Row(
                kind.sprite,
                title,
                kind.power.text if kind.power else advice.describe(view.rules, kind),
                partial(self.use, way),
                way.hero.who.name + reading,
                cost,
                way.refusal,
                risky=not (way.thrown or kind.power),
            )

        note = "" if ways else "Nothing within reach can be drunk, read, activated or thrown."
        self._app.push(Picker(self._app, "Use an item", list(map(row, ways)), note))

    def use(self, way: Usable) -> None:
        """What is aimed is previewed on the map first, and so is what bursts around its user."""
        if way.refusal:
            self._controller.tell(way.refusal)
        elif way.aim.shape in ("self", "party"):
            self.let_fly(way, way.hero.who.at)
        else:
            self._board.aiming = Aiming(self._session, way)
            self._board.cursor = self._board.aiming.spot_after(None) if way.aim.needs_target else way.hero.who.at

    def let_fly(self, way: Usable, at: Point) -> None:
        shot = targeting.preview(self._session, way, at)
        if not shot.command:
            self._controller.tell(shot.refusal or "")
            return
        go = partial(self._go_ahead, shot.command)
        if not shot.self_harm:
            go()
            return
        victims = joined([who.name for who, _ in shot.caught if who.hero]) or way.hero.who.name
        self._confirm(f"The {way.item.kind.name} would harm {victims}.", f"{capital(way.verb)} it anyway", go)

    def _go_ahead(self, command: Command) -> None:
        self.stop_aiming()
        self._controller.order(command)

    def stop_aiming(self) -> None:
        self._board.aiming = self._board.cursor = None
