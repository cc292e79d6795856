"""What the party could do with its skills and tools, and at what odds."""

from fractions import Fraction

from game.engine import jobs
from game.engine.combat import checks
from game.engine.core.creatures import name_of, party, party_traits
from game.engine.exploration import traps
from game.engine.exploration.looting import carriers_for
from game.engine.jobs import Offer as Offer
from game.engine.jobs.plan import Group as Group
from game.model.commands import Subject
from game.model.components import Fallen, Seen
from game.model.geometry import Point
from game.model.traits import Trait
from game.model.words import a_chance, capital
from game.session.session import Session

WORTH_A_TRY = Fraction(1, 3)


def _workers(session: Session, hero: int) -> list[int]:
    """The best hero makes a check, but in a fight it is whoever's go it is."""
    return carriers_for(session.world, hero)


def at_tile(session: Session, hero: int, at: Point) -> list[Offer]:
    world = session.world
    subjects: list[Subject] = [*world.on_tile(at, Seen), at]
    return [offer for subject in subjects for offer in jobs.offers(world, subject, _workers(session, hero))]


def at_hand(session: Session, hero: int) -> list[Offer]:
    """Each kind of job once: one stretch of chasm is much like the next."""
    world, distinct = session.world, dict[str, Offer]()
    for subject in jobs.subjects_at_hand(world, hero):
        for offer in jobs.offers(world, subject, _workers(session, hero)):
            if offer.plan.label not in distinct or (distinct[offer.plan.label].lacks and not offer.lacks):
                distinct[offer.plan.label] = offer
    return list(distinct.values())


def free_beside(session: Session, hero: int) -> list[Offer]:
    """Lists the jobs within a step that a hero can do without an action, such as turning a winch or a key."""
    tiles = session.world.where(hero).neighbours()
    found = (offer for at in tiles for offer in at_tile(session, hero, at))
    return [offer for offer in found if offer.plan.cost == "no time" and not offer.lacks]


def pressing(session: Session, hero: int) -> list[Offer]:
    """What cannot wait: getting free, and the fallen."""
    world, workers = session.world, _workers(session, hero)
    if Trait.HELD not in party_traits(world) and not world.each(Fallen):
        return []
    subjects: list[Subject] = [None, *(body for body, _ in world.each(Fallen))]
    found = (offer for subject in subjects for offer in jobs.offers(world, subject, workers))
    return [offer for offer in found if offer.plan.job in ("escape", "stabilise") and not offer.lacks]


def way_back(session: Session) -> Offer | None:
    """Finds the job that Skills lists for a party that is cut off from the entrance."""
    heroes = _workers(session, party(session.world)[0])
    return next((offer for offer in jobs.offers(session.world, None, heroes) if offer.plan.job == "way back"), None)


def identifying(session: Session, hero: int, item: int) -> Offer | None:
    found = jobs.offers(session.world, item, _workers(session, hero))
    return next((offer for offer in found if offer.plan.job == "identify" and offer.chance and not offer.lacks), None)


def first_aid(session: Session) -> list[Offer]:
    """Only what is worth pointing out."""
    heroes = party(session.world)
    return [
        offer
        for patient in heroes
        for offer in jobs.offers(session.world, patient, heroes)
        if not offer.lacks and (offer.chance or 0) >= WORTH_A_TRY
    ]


def peril(session: Session, hero: int, at: Point) -> str | None:
    """The known harm in stepping on a tile."""
    world = session.world
    trap = traps.underfoot(world, hero, at)
    if not trap or not world.has(trap, Seen) or world.floor.solid[at]:
        return None
    check, kind = traps.dodge(world, hero, trap), traps.trap_kind(world, trap)
    escape = (
        f"{name_of(world, hero)} has {a_chance(checks.odds(world, hero, check))} to avoid it."
        if check
        else "It cannot be dodged."
    )
    return f"{capital(kind.name)}: {kind.text} {escape}"
