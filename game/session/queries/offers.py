"""Says what the party could do with its skills and tools, and at what odds."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from game.engine import jobs
from game.engine.combat import checks
from game.engine.core.creatures import name_of, party, party_traits
from game.engine.exploration import traps
from game.engine.exploration.looting import carriers_for
from game.engine.jobs import Offer as Offer
from game.engine.jobs.dealing import REFUSE
from game.engine.jobs.foiling import FOIL
from game.engine.jobs.plan import Cost as Cost
from game.engine.jobs.plan import Group as Group
from game.model.commands import Subject
from game.model.components import Fallen, Seen
from game.model.geometry import Point
from game.model.traits import Trait
from game.model.words import a_chance, capital
from game.session.session import Session

WORTH_A_TRY = Fraction(1, 3)
"""First Aid is pointed out only if it has this chance."""
PRESSING_JOBS = ("escape", "stabilise")


def _offers_for(session: Session, hero: int, subjects: Iterable[Subject]) -> Iterator[Offer]:
    """Yields the jobs on each subject. The best hero makes a check, but in a fight it is whoever's go it is."""
    workers = carriers_for(session.world, hero)
    for subject in subjects:
        yield from jobs.offers(session.world, subject, workers)


def at_tile(session: Session, hero: int, at: Point) -> list[Offer]:
    """Lists the jobs on the known things of a tile, and then those on the tile itself."""
    subjects: list[Subject] = [*session.world.on_tile(at, Seen), at]
    return list(_offers_for(session, hero, subjects))


def at_hand(session: Session, hero: int) -> list[Offer]:
    """Lists the jobs within a hero's reach. Those that would read alike are given once, as for a stretch of chasm."""
    distinct: dict[str, Offer] = {}
    for offer in _offers_for(session, hero, jobs.subjects_at_hand(session.world, hero)):
        earlier = distinct.get(offer.plan.label)
        if earlier is None or (earlier.lacks and not offer.lacks):
            distinct[offer.plan.label] = offer
    return list(distinct.values())


def free_beside(session: Session, hero: int) -> list[Offer]:
    """Lists the jobs within a step that a hero can do without an action, such as turning a winch or a key."""
    tiles = session.world.where(hero).neighbours()
    found = (offer for at in tiles for offer in at_tile(session, hero, at))
    return [offer for offer in found if offer.plan.cost is Cost.FREE and not offer.lacks]


def pressing(session: Session, hero: int) -> list[Offer]:
    """Lists the jobs that cannot wait: getting free, saving the fallen, and winning a fight's aim."""
    world = session.world
    bodies = [body for body, _ in world.each(Fallen)]
    if not bodies and Trait.HELD not in party_traits(world):
        return foiling(session, hero)
    found = _offers_for(session, hero, [None, *bodies])
    return [offer for offer in found if offer.plan.job in PRESSING_JOBS and not offer.lacks] + foiling(session, hero)


def foiling(session: Session, hero: int) -> list[Offer]:
    """Lists the jobs by which a hero could win an aim right now, from where they stand."""
    at = session.world.where(hero)
    targets: list[Subject] = []
    for objective in session.view.objectives:
        if objective.state == "open" and objective.target_at and objective.target_at.distance(at) <= 1:
            targets.append(objective.target)
    return [offer for offer in _offers_for(session, hero, targets) if offer.plan.job == FOIL and not offer.lacks]


def answers(session: Session) -> list[Offer]:
    """Lists the choices in the meeting that waits for an answer, if one does."""
    meeting = session.view.meeting
    if not meeting:
        return []
    return list(_offers_for(session, party(session.world)[0], meeting.monsters[:1]))


def refusal(session: Session) -> Offer | None:
    """Finds the choice that turns wanderers down."""
    return next((offer for offer in answers(session) if offer.plan.job == REFUSE), None)


def way_back(session: Session) -> Offer | None:
    """Finds the job that Skills lists for a party that is cut off from the entrance."""
    leader = party(session.world)[0]
    for offer in _offers_for(session, leader, [None]):
        if offer.plan.job == "way back":
            return offer
    return None


def identifying(session: Session, hero: int, item: int) -> Offer | None:
    """Finds the job of identifying an item, if it can be tried with any chance."""
    for offer in _offers_for(session, hero, [item]):
        if offer.plan.job == "identify" and offer.chance and not offer.lacks:
            return offer
    return None


def first_aid(session: Session) -> list[Offer]:
    """Lists the First Aid that is worth pointing out."""
    heroes = party(session.world)
    found = []
    for patient in heroes:
        for offer in jobs.offers(session.world, patient, heroes):
            if not offer.lacks and offer.chance and offer.chance >= WORTH_A_TRY:
                found.append(offer)
    return found


def peril(session: Session, hero: int, at: Point) -> str | None:
    """Describes the known harm in stepping on a tile, if there is any."""
    world = session.world
    trap = traps.underfoot(world, hero, at)
    if not trap or not world.has(trap, Seen) or world.floor.solid[at]:
        return None
    if check := traps.dodge(world, hero, trap):
        chance = a_chance(checks.odds(world, hero, check))
        escape = f"{name_of(world, hero)} has {chance} to avoid it."
    else:
        escape = "It cannot be dodged."
    kind = traps.trap_kind(world, trap)
    return f"{capital(kind.name)}: {kind.text} {escape}"
