"""Keeps what auto-explore and auto-fight carry from one press to the next. None of it is saved."""

from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.session.session import Session
from game.session.view.snapshots import MonsterView


class Sighting(NamedTuple):
    """Holds a monster as it was last seen, with where and when that was."""

    monster: MonsterView
    floor_key: tuple[int, int]
    turn: int


@dataclass
class Cautions:
    """Holds the dangers that one game's auto-actions know of, and the warnings that they have given."""

    shooters: dict[int, Sighting] = field(default_factory=dict)
    """These foes could hurt the party from where it could not reach them."""
    warned_of_fire: bool = False
    """Auto-explore has said that the only way on is in their sight."""
    warned_of_wounds: set[tuple[int, int]] = field(default_factory=set)
    """This holds each leader that auto-explore has called badly hurt, with their health at the time."""
    warned_of_guards: tuple[tuple[int, int], int, int] | None = None
    """A walk last stopped short of guards on this floor, at this room, in this turn."""
    warned_of_dying: tuple[int, frozenset[int]] | None = None
    """Auto-fight last stopped after this many commands, with these heroes shown to be in danger."""


_CAUTIONS: WeakKeyDictionary[Session, Cautions] = WeakKeyDictionary()
"""They are kept beside the sessions, since a session knows nothing of auto-actions."""


def cautions_of(session: Session) -> Cautions:
    """Returns a game's cautions, which last as long as its session."""
    return _CAUTIONS.setdefault(session, Cautions())


def note_shooters(session: Session, shooters: list[MonsterView]) -> None:
    """Remembers foes that cannot be reached, so that exploring keeps out of their sight."""
    view = session.view
    cautions = cautions_of(session)
    cautions.warned_of_fire = False
    for shooter in shooters:
        cautions.shooters[shooter.who.id] = Sighting(shooter, view.floor_key, view.turn)


def noted_shooters(session: Session) -> list[Sighting]:
    """Lists the shooters that may still be where they were seen, and forgets the rest."""
    view = session.view
    shooters = cautions_of(session).shooters
    for key, sighting in list(shooters.items()):
        if in_sight := view.monster(key):
            shooters[key] = sighting._replace(monster=in_sight)
        elif sighting.floor_key != view.floor_key or not session.world.exists(key):
            del shooters[key]
        elif view.chart.visible[sighting.monster.who.at]:
            del shooters[key]  # It has left its place.
    return list(shooters.values())
