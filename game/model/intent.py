"""An Intent is what a monster will do in its next go. The view shows it, and the engine carries out the same value."""

from enum import Enum, auto

from msgspec import Struct

from game.model.geometry import Point


class Deed(Enum):
    """Says what a monster does once it has walked its route."""

    WAIT = auto()
    MOVE = auto()
    RETREAT = auto()
    STRIKE = auto()
    LOOM = auto()
    """It would strike, but the party has had no sign of it yet, so it only shows itself."""
    REEL = auto()
    """It loses its go."""
    WIND_UP = auto()
    """It goes on with a wind-up that needs more rounds."""
    RELEASE = auto()
    """Its wind-up lands."""
    SWAP = auto()
    """It changes places with its target."""
    SPECIAL = auto()
    """Its behaviour does something of its own, which `icon` and `words` describe."""


class PlannedBlow(Struct, frozen=True):
    """One attack roll that an intent will make."""

    target: int
    in_cover: bool = False


class Intent(Struct, frozen=True):
    monster: int
    deed: Deed
    route: tuple[Point, ...] = ()
    """It walks this first. The tile where it stands is left out."""
    blows: tuple[PlannedBlow, ...] = ()
    targets: tuple[int, ...] = ()
    """It acts on these creatures other than by a blow. For a move, it is the hero whom it follows."""
    tiles: tuple[Point, ...] = ()
    """A wind-up covers this ground."""
    afterwards: tuple[Point, ...] = ()
    """It walks this once it has struck."""
    stopped_by: int | None = None
    """This trap, or this braced hero, ends its go at the end of its route."""
    icon: str = ""
    words: str = ""
    countdown: int = 0
    """What its words describe comes in this many of its goes."""
