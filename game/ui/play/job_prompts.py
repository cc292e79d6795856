"""Opens the lists of jobs, such as picking a lock or giving First Aid, and carries out the one that is chosen."""

from functools import partial

from game.model.commands import Subject, Walk
from game.model.geometry import Point
from game.model.terrain import Tile
from game.model.traits import Trait
from game.model.words import capital, joined, percent
from game.session.queries import offers
from game.session.queries.offers import Group, Offer
from game.session.view.snapshots import ThingView, View
from game.ui.control.click_plans import is_free_and_safe
from game.ui.control.controller import PlayerController
from game.ui.control.tile_tips import GROUND_NAMES
from game.ui.kit.app import App
from game.ui.kit.dialog import confirmation
from game.ui.kit.picker import Picker
from game.ui.kit.picker_row import Row


class JobPrompts:
    """Offers the acting hero's jobs, each with its odds and cost."""

    def __init__(self, app: App, controller: PlayerController) -> None:
        self._app = app
        self._controller = controller
        self._session = controller.session
        self._already_offered: set[str] = set()
        """This holds the pressing jobs just as the player last read them, so one that reads otherwise is news."""
        self._checked_at = -1

    @property
    def _hero_id(self) -> int:
        return self._controller.hero.who.id

    def open_skills(self) -> None:
        """Lists every job at hand. What cannot wait comes first, so that the list opens on it and 1 chooses it."""
        view = self._controller.view
        pressing = offers.pressing(self._session, self._hero_id)
        pressing_jobs = {_job_of(offer) for offer in pressing}
        at_hand = offers.at_hand(self._session, self._hero_id)
        others = [offer for offer in at_hand if _job_of(offer) not in pressing_jobs]
        others.sort(key=lambda offer: list(Group).index(offer.plan.group))
        tab: Group | None = None
        if pressing:
            tab = pressing[0].plan.group
        elif not view.fight and offers.first_aid(self._session):
            tab = Group.FIRST_AID
        title = f"{self._controller.hero.who.name}’s skills" if view.fight else "Skills"
        rows = [self.row(offer, tab=offer.plan.group) for offer in pressing + others]
        self._app.push(Picker(self._app, title, rows, tab=tab))

    def open_pressing(self) -> None:
        """Lists the jobs that cannot wait: getting free, and tending the fallen."""
        rows = [self.row(offer) for offer in offers.pressing(self._session, self._hero_id)]
        title = "Trapped!" if Trait.HELD in self._controller.view.means else "It is not too late"
        self._app.push(Picker(self._app, title, rows, leave="Not now"))

    def open_pressing_if_new(self) -> bool:
        """Lists the pressing jobs if the last command brought a new one outside a fight. Says whether it did."""
        if self._checked_at == self._session.commands_taken:
            return False
        self._checked_at = self._session.commands_taken
        pressing = [] if self._controller.view.fight else offers.pressing(self._session, self._hero_id)
        offered = {offer.plan.label for offer in pressing}
        news = offered - self._already_offered
        self._already_offered = offered
        if news:
            self.open_pressing()
        return bool(news)

    def open_jobs_at(self, at: Point) -> None:
        """Lists what can be done about a tile, unless there is a job so free and safe that it is simply done."""
        controller = self._controller
        found = offers.at_tile(self._session, self._hero_id, at)
        if sure := next(filter(is_free_and_safe, found), None):
            controller.order(sure.command)
            return
        rows = [self.row(offer) for offer in found]
        peril = offers.peril(self._session, self._hero_id, at)
        if peril and controller.hero.who.at.distance(at) == 1:
            step = partial(controller.order, Walk(self._hero_id, (at,)))
            rows.append(Row("boots", "Step on it", peril, step, cost="no time", risky=True))
        title, note = _describe_obstacle(controller.view, at)
        self._app.push(Picker(self._app, title, rows, note, leave="Leave it"))

    def row(self, offer: Offer, tab: str = "") -> Row:
        """Describes a job as a row of a list, which carries it out when pressed."""
        plan = offer.plan
        worker = self._controller.view.hero(offer.command.hero)
        assert worker
        odds = "no roll" if offer.chance is None else percent(offer.chance)
        return Row(
            plan.icon,
            plan.label,
            _details(offer),
            partial(self._work, offer),
            odds=f"{worker.who.name}: {odds}",
            cost=plan.cost,
            lacks=offer.lacks,
            tab=tab,
            risky=plan.final or plan.risky,
        )

    def _work(self, offer: Offer) -> None:
        go = partial(self._controller.order, offer.command)
        if offer.plan.final:
            self._app.push(confirmation(self._app, offer.plan.note, offer.plan.label, go))
        else:
            go()


def _job_of(offer: Offer) -> tuple[str, Subject]:
    """Tells one job from another, whoever would do it."""
    return offer.command.job, offer.command.subject


def _details(offer: Offer) -> str:
    """Gives a job's note, and says what helps or hinders its check."""
    sentences = [offer.plan.note]
    if check := offer.plan.check:
        if check.helped_by:
            sentences.append(f"Advantage: {check.helped_by}.")
        if check.hindered_by:
            sentences.append(f"Disadvantage: {check.hindered_by}.")
        if check.helped_by and check.hindered_by:
            sentences.append("They cancel.")
    return " ".join(sentences).strip()


def _describe_obstacle(view: View, at: Point) -> tuple[str, str]:
    """Returns a title and a note for the things on a tile that need work, or else for the gap in the ground."""
    things = [thing for thing in view.things_at(at) if thing.needs_work]
    if things:
        title = capital(joined([_name_with_state(thing) for thing in things]))
        note = " ".join(thing.text for thing in things if thing.role == "trap")
        return title, note
    tile = Tile(view.chart.terrain[at])
    means = "Water-walking or levitation" if tile == Tile.DEEP_WATER else "Levitation"
    return GROUND_NAMES[tile], f"{means} would cross it."


def _name_with_state(thing: ThingView) -> str:
    """Puts a thing's state before its name, as in "locked door". A portcullis is "down", which cannot go there."""
    is_a_portcullis = thing.role == "door" and not thing.opaque
    if is_a_portcullis or not thing.state:
        return thing.name
    return f"{thing.state} {thing.name}"
