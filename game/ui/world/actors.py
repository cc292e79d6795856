"""What moves on the map: creatures as they are shown, missiles, sparks and floating words."""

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
    who: CreatureSnapshot
    at: Vector2
    holding: tuple[str, ...] = ()
    mirrored: bool = False
    asleep: bool = False
    aloft: bool = False
    offset: Vector2 = field(default_factory=Vector2)
    """A hop or a lunge."""
    flash_until: float = 0
    fallen: float = 0
    """From 0, standing, to 1, gone."""

    def face(self, x: float) -> None:
        if x != self.at.x:
            self.mirrored = x < self.at.x


@dataclass
class Missile:
    sprite: str
    at: Vector2
    heading: Vector2


@dataclass
class Floater:
    text: str
    ink: Ink
    at: Vector2
    born: float
    row: int


@dataclass
class Flash:
    ink: Ink
    at: Vector2
    born: float


@dataclass
class Effect:
    """An animation that plays once over a tile."""

    sprite: str
    at: Point
    born: float


@dataclass
class Spark:
    ink: Ink
    at: Vector2
    velocity: Vector2
    born: float


def held_by(hero: HeroView, *, torch: bool = False) -> tuple[str, ...]:
    """Overlay sprites, in drawing order."""
    in_place = {item.kind.place: item.kind.held_sprite for item in hero.items if item.worn}
    keys = in_place.get("hand"), "held_torch" if torch else None, in_place.get("off hand")
    return tuple(filter(None, keys))


def portrait(hero: HeroView) -> tuple[str, ...]:
    return (hero.who.sprite, *held_by(hero))
