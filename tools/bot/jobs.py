"""Chooses the jobs that the bot does on a floor, and keeps it from trying one for ever."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from game.engine.jobs import Offer
from game.model.commands import Operate, Subject
from game.model.geometry import Mask
from game.session.automation import standoff
from game.session.queries import offers
from game.session.queries.routes import Routes
from game.session.session import Session
from game.session.view.snapshots import ThingView
from tools.bot.player import Player

SAFE_JOBS = ("unlock", "pick", "force", "use")
FAIR_CHANCE = Fraction(1, 3)
"""A job with less chance than this is not tried."""
TRIES_PER_JOB = 2


def ground_under_fire(session: Session) -> Mask:
    """Marks the ground on which nothing can be done, since a foe that cannot be reached would start a fight."""
    return standoff.field_of_fire(session.view, standoff.shooters_out_of_reach(session))


def likeliest(jobs: list[Offer]) -> Offer:
    """Picks the first job that needs no check, or else the one with the best chance."""
    for job in jobs:
        if not job.chance:
            return job
    return max(jobs, key=lambda job: job.chance or 0)


class Handyman:
    """Does the jobs of one floor."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._tries: Counter[tuple[str, Subject]] = Counter()

    def is_worth_trying(self, offer: Offer) -> bool:
        """Says whether a job can be done, has a fair chance, and has not been tried too often."""
        if offer.lacks or self._tries[offer.plan.job, offer.command.subject] >= TRIES_PER_JOB:
            return False
        return offer.chance is None or offer.chance >= FAIR_CHANCE

    def attempt(self, offer: Offer) -> bool:
        """Tries a job, and counts the try."""
        self._tries[offer.plan.job, offer.command.subject] += 1
        return self._player.do(offer.command)

    def work_on(self, things: Iterable[ThingView]) -> bool:
        """Walks to the nearest of these things that something can be done with or, once there, does it."""
        player = self._player
        leader = player.view.leader
        routes = Routes(player.view, leader)
        under_fire = ground_under_fire(player.session)
        for thing in sorted(things, key=lambda thing: routes.steps_beside(thing.at)):
            route = routes.beside(thing.at)
            if route is None:
                break
            if route and under_fire[route[-1]]:
                continue
            found = offers.at_tile(player.session, leader.who.id, thing.at)
            jobs = [offer for offer in found if offer.plan.job in SAFE_JOBS and self.is_worth_trying(offer)]
            if thing.needs_work and not jobs:
                continue
            if route:
                return player.travel(route)
            if jobs:
                return self.attempt(likeliest(jobs))
            return player.do(Operate(leader.who.id, thing.id))
        return False
