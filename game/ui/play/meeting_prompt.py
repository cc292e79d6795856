"""Asks the player how the party answers wanderers who want something other than a fight."""

from game.model.words import capital, tally
from game.session.queries import offers
from game.ui.control.controller import PlayerController
from game.ui.kit.app import App
from game.ui.kit.picker import Picker
from game.ui.play.job_prompts import JobPrompts


class MeetingPrompt:
    """Lists the answers once for each meeting, and again whenever the player asks."""

    def __init__(self, app: App, controller: PlayerController, jobs: JobPrompts) -> None:
        self._app = app
        self._controller = controller
        self._jobs = jobs
        self._already_shown: tuple[int, ...] = ()

    def open_if_new(self) -> bool:
        """Lists the answers if the player has not seen this meeting yet. Says whether it did."""
        meeting = self._controller.view.meeting
        if not meeting or meeting.monsters == self._already_shown:
            return False
        self._already_shown = meeting.monsters
        self.open()
        return True

    def open(self) -> None:
        view = self._controller.view
        meeting = view.meeting
        if not meeting:
            return
        self._controller.tell("")
        names = tally(monster.kind.name for monster in view.monsters if monster.who.id in meeting.monsters)
        rows = []
        for offer in offers.answers(self._controller.session):
            row = self._jobs.row(offer)
            rows.append(row if offer.plan.check else row._replace(odds=""))
        title = f"{capital(names)}: they {meeting.verdict}"
        self._app.push(Picker(self._app, title, rows, meeting.greeting, leave="Look round first"))
