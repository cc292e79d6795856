"""Shows the conditions on a creature, each with the time that it has left."""

from msgspec import Struct

from game.engine.core.creatures import conditions_on
from game.engine.core.world import World
from game.model.catalogue import ConditionKind
from game.model.components import Condition
from game.model.procedure import MINUTES_PER_TURN
from game.model.words import counted

MOST_MINUTES_SHOWN = 120
"""A longer time is given in whole hours."""


class ConditionView(Struct, frozen=True):
    """Shows a condition as it stands on one creature."""

    key: str
    name: str
    harmful: bool
    gist: str
    lasts: str
    """This says when it ends, as in "2 rounds left". It is empty if time does not end it."""

    @property
    def text(self) -> str:
        """Says what it does, and for how much longer."""
        return "; ".join(part for part in (self.gist, self.lasts) if part)


def conditions_of(world: World, creature: int) -> tuple[ConditionView, ...]:
    shown = []
    for entity, kind in conditions_on(world, creature).items():
        lasts = _time_left(world, world.get(entity, Condition), kind)
        shown.append(ConditionView(kind.key, kind.name, kind.harmful, kind.gist, lasts))
    return tuple(shown)


def _time_left(world: World, condition: Condition, kind: ConditionKind) -> str:
    if condition.rounds_left is not None:
        # A hero's is at 0 while it waits for the foes' blows of its last round.
        rounds = counted(max(1, condition.rounds_left), "round")
        return f"{rounds} left, or until hurt" if kind.ends_when_hurt else f"{rounds} left"
    if condition.ends_at_turn is not None:
        return _clock_time_left(condition.ends_at_turn - world.clock.turn - 1)
    return "until they get free" if kind.escape else ""


def _clock_time_left(later_turns: int) -> str:
    minutes = later_turns * MINUTES_PER_TURN
    if minutes <= 0:
        return "ends with this turn"
    if minutes > MOST_MINUTES_SHOWN:
        return f"{counted(minutes // 60, 'hour')} left"
    return f"{minutes} minutes left after this turn"
