"""What is on show. It trails the game while events play out, then matches the view exactly."""

from collections.abc import Iterable
from itertools import count
from random import Random

from pygame import Vector2

from game.model.events import CreatureSnapshot
from game.model.geometry import Point
from game.model.traits import Trait
from game.session.view.snapshots import View
from game.ui.kit.palette import Ink
from game.ui.kit.settings import SettingsFile, may_move
from game.ui.world.actors import (
    EFFECT_SECONDS,
    FLASH_SECONDS,
    FLOAT_SECONDS,
    SPARK_SECONDS,
    Actor,
    Effect,
    Flash,
    Floater,
    Missile,
    Spark,
    held_by,
)

SHORT_WORD = 6
"""Letters that fit over one tile."""


class Stage:
    def __init__(self, view: View) -> None:
        self.now = 0.0
        self.map_view = view
        """The map runs ahead of the creatures, so that they walk into light."""
        self.actors: dict[int, Actor] = {}
        self.missiles: list[Missile] = []
        self.floaters: list[Floater] = []
        self.sparks: list[Spark] = []
        self.flashes: list[Flash] = []
        self.effects: list[Effect] = []
        self.withheld: set[int] = set()
        """Things whose owner has yet to be seen falling."""
        self.finds: set[int] = set()
        """Things that have only just come into sight."""
        self._rng = Random()
        self.match(view)

    def match(self, view: View) -> None:
        self.view = view
        before, self.actors = self.actors, {}
        for hero in view.heroes:
            holding = held_by(hero, torch=hero is view.leader and bool(view.torch))
            self.actors[hero.who.id] = Actor(
                hero.who, Vector2(hero.who.at), holding, aloft=Trait.LEVITATING in view.means
            )
        for monster in view.monsters:
            actor = Actor(monster.who, Vector2(monster.who.at), asleep=monster.mood == "asleep")
            self.actors[monster.who.id] = actor
            if view.heroes:
                actor.face(view.leader.who.at.x)
        for entity in self.actors.keys() & before.keys():
            self.actors[entity].mirrored = before[entity].mirrored
            self.actors[entity].flash_until = before[entity].flash_until
        self.withheld.clear()
        self.missiles.clear()

    def actor(self, who: CreatureSnapshot, first_seen_at: Point | None = None) -> Actor:
        return self.actors.setdefault(who.id, Actor(who, Vector2(first_seen_at or who.at)))

    def advance(self, seconds: float) -> None:
        self.now += seconds
        self.floaters = [floater for floater in self.floaters if self.now - floater.born < FLOAT_SECONDS]
        self.sparks = [spark for spark in self.sparks if self.now - spark.born < SPARK_SECONDS]
        self.effects = [effect for effect in self.effects if self.now - effect.born < EFFECT_SECONDS]
        self.flashes = [flash for flash in self.flashes if self.now - flash.born < FLASH_SECONDS]

    def say(self, text: str, ink: Ink, at: Point) -> None:
        """Words from one tile stand one above another, and so do long ones from tiles side by side."""
        rows = {
            other.row
            for other in self.floaters
            if other.at.y == at.y and abs(other.at.x - at.x) <= (max(len(text), len(other.text)) > SHORT_WORD)
        }
        self.floaters.append(Floater(text, ink, Vector2(at), self.now, next(row for row in count() if row not in rows)))

    def burst(self, ink: Ink, at: Point, sparks: int = 10) -> None:
        for _ in range(sparks * may_move()):
            velocity = Vector2(self._rng.uniform(0.8, 2.6), 0).rotate(self._rng.uniform(160, 380))
            self.sparks.append(Spark(ink, Vector2(at), velocity, self.now))

    def show(self, look: str, at: Point, delay: float = 0) -> None:
        self.effects.append(Effect(f"fx_{look}", at, self.now + delay))

    def flash(self, ink: Ink, look: str, tiles: Iterable[Point], heart: Point) -> None:
        """Spreads outwards from the heart."""
        for at in tiles:
            self.show(look, at, delay := 0.04 * heart.distance(at))
            self.flashes += [Flash(ink, Vector2(at), self.now + delay)] * (not SettingsFile.in_force.steady_light)
            self.burst(ink, at, 4)

    @property
    def astir(self) -> bool:
        return bool(self.floaters or self.sparks or self.flashes or self.effects)

    @property
    def torch_at(self) -> Vector2:
        view = self.map_view
        bearer = self.actors.get(view.leader.who.id) if view.heroes else None
        return bearer.at if bearer else Vector2()
