"""Keeps what auto-explore and auto-fight carry from one press to the next. None of it is saved."""

from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.session.session import Session
from game.session.view.snapshots import MonsterView


class Sighting(NamedTuple):
    monster: MonsterView
    floor_key: tuple[int, int]
    turn: int


@dataclass
class Cautions:
    shooters: dict[int, Sighting] = field(default_factory=dict)
    """The foes that could hurt the party from where it could not reach them, as last seen."""
    warned_of_fire: bool = False
    """Auto-explore has said that the only way on is in their sight."""
    warned_of_wounds: set[tuple[int, int]] = field(default_factory=set)
    """Each leader that auto-explore has called badly hurt, with their health at the time."""


_CAUTIONS: WeakKeyDictionary[Session, Cautions] = WeakKeyDictionary()


def cautions_of(session: Session) -> Cautions:
    return _CAUTIONS.setdefault(session, Cautions())


def note_shooters(session: Session, shooters: list[MonsterView]) -> None:
    view = session.view
    cautions = cautions_of(session)
    cautions.warned_of_fire = False
    for shooter in shooters:
        cautions.shooters[shooter.who.id] = Sighting(shooter, view.floor_key, view.turn)


def noted_shooters(session: Session) -> list[Sighting]:
    """Lists those that may still be where they were seen, and forgets the rest."""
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
