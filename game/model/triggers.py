"""Names the moments at which an effect acts. game/content/effects/wording.py has the words for each."""

from enum import Enum, auto


class Trigger(Enum):
    """A trigger is an event in a fight that sets off an effect's verbs."""

    HIT = auto()
    """A blow with the effect's weapon does damage."""
    KILL = auto()
    """A blow with the effect's weapon kills."""
    HIT_IN_MELEE = auto()
    """A foe hits the effect's bearer in melee."""
    MISSED_IN_MELEE = auto()
    """A foe misses the effect's bearer in melee."""
    SLAIN = auto()
    """The effect's bearer dies."""


class Circumstance(Enum):
    """A circumstance is a passing state of an effect's bearer, outside which its bonuses do not count."""

    IN_THE_DARK = auto()
    """The bearer's tile is not lit."""
    BLOODIED = auto()
    """The bearer has half their health, or less."""
