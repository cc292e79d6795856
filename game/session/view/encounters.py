"""Shows the aims of the current fight, and the meeting that waits for an answer."""

from typing import Literal

from msgspec import Struct

from game.engine.core.creatures import is_alive, monster_kind
from game.engine.core.world import World
from game.engine.objectives import progress
from game.engine.wanderers import meetings
from game.engine.wanderers.wants import WANTS
from game.model.components import Objective, Seen
from game.model.components.encounters import ObjectiveKey, Want
from game.model.geometry import Point


class ObjectiveView(Struct, frozen=True):
    """Shows an aim of the current fight, from when it opens until the fight ends."""

    kind: ObjectiveKey
    state: Literal["open", "won", "lost"]
    title: str
    threat: str
    answers: str
    icon: str
    foe: int
    """Slaying this monster wins the aim."""
    foe_name: str
    force: str
    """Doing this to the foe wins the aim, as in "Wound and push"."""
    target: int
    """A hero beside this monster or captive works towards it by the job in `offers.foiling`."""
    target_at: Point | None
    """This is None while the party cannot tell where the target is."""
    rounds_left: int | None
    """It is lost in this many of the foes' goes. It is None while the clock is not running."""
    deed: str
    deeds_done: int
    deeds_needed: int
    gold: int
    has_a_master: bool
    """A master that the party has seen is of the band, and will not break."""
    breaks_in: int | None
    """The band holds out for this many more rounds at most."""


class MeetingView(Struct, frozen=True):
    """Shows wanderers who wait for an answer. The answers are the jobs in `offers.answers`."""

    want: Want
    verdict: str
    greeting: str
    insists: bool
    monsters: tuple[int, ...]


def objectives_of(world: World) -> tuple[ObjectiveView, ...]:
    fought = [objective for _, objective in world.each(Objective) if progress.is_being_fought(world, objective)]
    return tuple(_objective(world, objective) for objective in fought if objective.state != "waiting")


def _objective(world: World, objective: Objective) -> ObjectiveView:
    assert world.fight
    assert objective.state != "waiting"
    kind = progress.KINDS[objective.kind]
    target = kind.target(objective)
    in_sight = world.exploration.in_sight
    is_known = world.has(target, Seen) if objective.captive else target in in_sight and is_alive(world, target)
    rout = progress.round_of_rout(world, objective)
    met = [monster for monster in objective.band if is_alive(world, monster) and world.has(monster, Seen)]
    return ObjectiveView(
        kind=objective.kind,
        state=objective.state,
        title=kind.title,
        threat=kind.threat,
        answers=kind.answers,
        icon=kind.icon,
        foe=objective.foe,
        foe_name=kind.foe_name,
        force=kind.force,
        target=target,
        target_at=world.where(target) if is_known else None,
        rounds_left=kind.rounds_left(world, objective) if objective.state == "open" else None,
        deed=kind.deed,
        deeds_done=objective.deeds,
        deeds_needed=kind.deeds_needed,
        gold=objective.gold,
        has_a_master=any(monster_kind(world, monster).master for monster in met),
        breaks_in=rout - world.fight.round if rout else None,
    )


def meeting_of(world: World) -> MeetingView | None:
    meeting = meetings.current(world)
    if not meeting:
        return None
    want = WANTS[meeting.want]
    return MeetingView(meeting.want, want.verdict, want.greeting, want.insists, tuple(meeting.monsters))
