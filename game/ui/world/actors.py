"""Holds what moves on the map: creatures as they are shown, missiles, sparks and floating words.

Places are in tiles. A `born` field is the time on the stage's clock at which the thing appears.
"""

from dataclasses import dataclass, field

from pygame import Vector2

from game.model.events import CreatureSnapshot
from game.model.geometry import Point
from game.session.view.snapshots import HeroView
from game.ui.kit.palette import Ink

FLOAT_SECONDS = 1.1
SPARK_SECONDS = 0.45
FLASH_SECONDS = 0.5
EFFECT_SECONDS = 0.42


@dataclass
class Actor:
    """An actor is a creature as it is shown, which may trail behind the game."""

    who: CreatureSnapshot
    at: Vector2
    holding: tuple[str, ...] = ()
    mirrored: bool = False
    asleep: bool = False
    on_watch: bool = False
    """It is a guard whose room nobody has entered."""
    aloft: bool = False
    offset: Vector2 = field(default_factory=Vector2)
    """A hop or a lunge moves the figure this far from its place."""
    flash_until: float = 0
    fallen: float = 0
    """This runs from 0, when it stands, to 1, when it is gone."""

    def face(self, x: float) -> None:
        """Turns it towards a column of the map."""
        if x != self.at.x:
            self.mirrored = x < self.at.x


@dataclass
class Missile:
    """A missile is an arrow or a bolt in flight."""

    sprite: str
    at: Vector2
    heading: Vector2


@dataclass
class Floater:
    """A floater is a word or a number that rises from a tile."""

    text: str
    ink: Ink
    at: Vector2
    born: float
    row: int
    large: bool = False


@dataclass
class Flash:
    """A flash is a glow that fades over one tile."""

    ink: Ink
    at: Vector2
    born: float


@dataclass
class TileAnimation:
    """Plays a sprite's frames once over a tile."""

    sprite: str
    at: Point
    born: float


@dataclass
class Spark:
    """A spark is one pixel that flies out and falls."""

    ink: Ink
    at: Vector2
    velocity: Vector2
    born: float


def held_by(hero: HeroView, *, torch: bool = False) -> tuple[str, ...]:
    """Returns the sprites of what a hero holds, in drawing order."""
    in_place = {item.kind.place: item.kind.held_sprite for item in hero.items if item.worn}
    torch_sprite = "held_torch" if torch else None
    layers = in_place.get("hand"), torch_sprite, in_place.get("off hand")
    return tuple(layer for layer in layers if layer)


def portrait(hero: HeroView) -> tuple[str, ...]:
    """Returns the sprites that together show a hero and what they hold."""
    return (hero.who.sprite, *held_by(hero))
