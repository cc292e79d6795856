"""The stage holds what is on show. It trails the game while events play out, then matches the view exactly."""

from collections.abc import Iterable, Iterator
from itertools import count
from random import Random

from pygame import Vector2

from game.model.events import CreatureSnapshot
from game.model.geometry import Point
from game.model.traits import Trait
from game.session.view.outlook import Outlook
from game.session.view.snapshots import View
from game.ui.kit.palette import Ink
from game.ui.kit.settings import SettingsFile, may_move
from game.ui.world.actors import (
    EFFECT_SECONDS,
    FLASH_SECONDS,
    FLOAT_SECONDS,
    SPARK_SECONDS,
    Actor,
    Flash,
    Floater,
    Missile,
    Spark,
    TileAnimation,
    held_by,
)
from game.ui.world.foresight import Foresight

SHORT_WORD = 6
"""This many letters fit over one tile."""
SPREAD_SECONDS = 0.04
"""A blast takes this long to spread by one tile."""


class Stage:
    """Holds the actors, the passing effects and the clock by which they move."""

    def __init__(self, view: View, outlook: Outlook | None = None) -> None:
        self.now = 0.0
        self.view = view
        """The actors last matched this view."""
        self.map_view = view
        """The map runs ahead of the creatures, so that they walk into light."""
        self.actors: dict[int, Actor] = {}
        self.missiles: list[Missile] = []
        self.floaters: list[Floater] = []
        self.sparks: list[Spark] = []
        self.flashes: list[Flash] = []
        self.effects: list[TileAnimation] = []
        self.withheld: set[int] = set()
        """These things are not drawn, since their owner has yet to be seen falling."""
        self.finds: set[int] = set()
        """These things have only just come into sight."""
        self.foresight = Foresight(view, Outlook())
        """This says what the foes would do when the actors last matched the view."""
        self.spent: set[int] = set()
        """These foes have since been seen to lose their intents."""
        self.foes_are_acting = False
        self._rng = Random()
        self.match(view, outlook)

    def match(self, view: View, outlook: Outlook | None = None) -> None:
        """Puts every actor where the view has it. Those that were on show keep the way that they face."""
        self.view = view
        self.foresight = Foresight(view, outlook or Outlook())
        self.spent.clear()
        self.foes_are_acting = False
        before = self.actors
        self.actors = {actor.who.id: actor for actor in _actors_in(view)}
        for entity in self.actors.keys() & before.keys():
            self.actors[entity].mirrored = before[entity].mirrored
            self.actors[entity].flash_until = before[entity].flash_until
        self.withheld.clear()
        self.missiles.clear()

    def actor(self, who: CreatureSnapshot, first_seen_at: Point | None = None) -> Actor:
        """Returns a creature's actor, which it brings on stage if need be."""
        return self.actors.setdefault(who.id, Actor(who, Vector2(first_seen_at or who.at)))

    def advance(self, seconds: float) -> None:
        """Moves the clock on, and drops the effects that have run their course."""
        self.now += seconds
        self.floaters = [floater for floater in self.floaters if self.now - floater.born < FLOAT_SECONDS]
        self.sparks = [spark for spark in self.sparks if self.now - spark.born < SPARK_SECONDS]
        self.effects = [effect for effect in self.effects if self.now - effect.born < EFFECT_SECONDS]
        self.flashes = [flash for flash in self.flashes if self.now - flash.born < FLASH_SECONDS]

    def say(self, text: str, ink: Ink, at: Point, *, large: bool = False) -> None:
        """Floats words up from a tile, in the lowest row that is free."""
        taken_rows = {other.row for other in self.floaters if _would_collide(text, at, other)}
        row = next(row for row in count() if row not in taken_rows)
        self.floaters.append(Floater(text, ink, Vector2(at), self.now, row, large))

    def burst(self, ink: Ink, at: Point, sparks: int = 10) -> None:
        """Throws sparks up from a tile."""
        if not may_move():
            return
        for _ in range(sparks):
            speed = self._rng.uniform(0.8, 2.6)
            angle = self._rng.uniform(160, 380)
            self.sparks.append(Spark(ink, Vector2(at), Vector2(speed, 0).rotate(angle), self.now))

    def show(self, look: str, at: Point, delay: float = 0) -> None:
        """Plays an animation once over a tile."""
        self.effects.append(TileAnimation(f"fx_{look}", at, self.now + delay))

    def flash(self, ink: Ink, look: str, tiles: Iterable[Point], heart: Point) -> None:
        """Shows a blast that spreads outwards from its heart."""
        for at in tiles:
            delay = SPREAD_SECONDS * heart.distance(at)
            self.show(look, at, delay)
            if not SettingsFile.in_force.steady_light:
                self.flashes.append(Flash(ink, Vector2(at), self.now + delay))
            self.burst(ink, at, sparks=4)

    @property
    def astir(self) -> bool:
        """Says whether any passing effect is still on show."""
        return bool(self.floaters or self.sparks or self.flashes or self.effects)

    @property
    def torch_at(self) -> Vector2:
        """Returns where the leader, who bears the torch, is shown."""
        view = self.map_view
        bearer = self.actors.get(view.leader.who.id) if view.heroes else None
        return bearer.at if bearer else Vector2()


def _actors_in(view: View) -> Iterator[Actor]:
    for hero in view.heroes:
        bears_torch = hero is view.leader and bool(view.torch)
        holding = held_by(hero, torch=bears_torch)
        yield Actor(hero.who, Vector2(hero.who.at), holding, aloft=Trait.LEVITATING in view.means)
    for monster in view.monsters:
        actor = Actor(monster.who, Vector2(monster.who.at), asleep=monster.is_asleep)
        actor.on_watch = monster.mood == "guarding"
        if view.heroes:
            actor.face(view.leader.who.at.x)
        yield actor


def _would_collide(text: str, at: Point, other: Floater) -> bool:
    """Words from one tile would collide, and so would long ones from tiles side by side."""
    is_either_long = max(len(text), len(other.text)) > SHORT_WORD
    reach = 1 if is_either_long else 0
    return other.at.y == at.y and abs(other.at.x - at.x) <= reach
