"""One game's entities, in an esper context of its own."""

import dataclasses
import weakref
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Future
from itertools import count, product
from operator import itemgetter
from random import Random
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, TypeVarTuple

import esper

from game.engine.rolling import Roller
from game.engine.state import Delve, Floor
from game.model.catalogue import Catalogue
from game.model.components import Position
from game.model.dice import Dice, stream
from game.model.events import Event
from game.model.geometry import Point
from game.model.level import Level
from game.model.recruit import Recruit
from game.model.ruleset import RuleSet

if TYPE_CHECKING:
    from game.engine.effect import Effect

BLOCK = 8
"""Tiles to a side, in the index that `near` uses."""
C = TypeVar("C")
Args = TypeVarTuple("Args")

_context_numbers = count()
_DEPENDANTS: defaultdict[type, list[object]] = defaultdict(list)


Recruiter: TypeAlias = Callable[[str, Sequence[str]], list[Recruit]]
"""Who is for hire, given a label for the dice and the names that are taken."""


class Refused(Exception):  # noqa: N818
    """Raised by an action before it has changed anything. The message is for the player."""


def refusal_of(require: Callable[[], object]) -> str | None:
    try:
        require()
    except Refused as refusal:
        return str(refusal)
    return None


def _release(context: str) -> None:
    if esper.current_world == context:
        esper.switch_world("default")
    esper.delete_world(context)


class World:
    """esper's state is global, so every method here first makes sure that this world is the current one."""

    floor: Floor

    def __init__(
        self, rules: RuleSet, catalogue: Catalogue, effects: Mapping[str, "Effect"], delve: Delve, recruiter: Recruiter
    ) -> None:
        self.recruiter = recruiter
        self.rules = rules
        self.catalogue = catalogue
        self.effects = effects
        self.delve = delve
        self.dice_stream: Random = stream(delve.seed, "dice")
        self.dice: Dice = self.dice_stream
        self.roller = Roller()
        self.events: list[Event] = []
        self.last_id = 0
        self.turn_passing = False
        """True for one pass of the processors, as a ten-minute turn ends."""
        self.unsettled = False
        """Set by a processor whose work the others must see in a further pass."""
        self.answers: defaultdict[object, dict[object, Any]] = defaultdict(dict)
        """What each @derived function has worked out."""
        self.built_ahead: dict[tuple[int, int], Future[Level]] = {}
        """By dungeon and depth."""
        self._tables: dict[type, dict[int, Any]] = {}
        self._listed: dict[type, list[tuple[int, Any]]] = {}
        self._on_tile: defaultdict[Point, list[int]] = defaultdict(list)
        self._in_block: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
        self._context = f"world {next(_context_numbers)}"
        self.enter()
        weakref.finalize(self, _release, self._context)

    def enter(self) -> None:
        if esper.current_world != self._context:
            esper.switch_world(self._context)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def _table(self, kind: type) -> dict[int, Any]:
        """esper drops all its queries at any change, so each is kept here and mended instead."""
        if kind not in self._tables:
            self.enter()
            self._tables[kind] = dict(esper.get_component(kind))
        return self._tables[kind]

    def _note(self, entity: int, kind: type, component: object | None) -> None:
        if component is None:
            self._table(kind).pop(entity, None)
        else:
            self._table(kind)[entity] = component
        self.outdate(kind)

    def outdate(self, kind: type) -> None:
        self._listed.pop(kind, None)
        for work in _DEPENDANTS[kind]:
            self.answers.pop(work, None)

    def create(self, *components: object, at: Point | None = None) -> int:
        self.enter()
        self.last_id = entity = esper.create_entity(*components)
        for component in components:
            self._note(entity, type(component), component)
        if at is not None:
            self.place(entity, at)
        return entity

    def revive(self, tables: Mapping[type, Mapping[int, Any]], last_id: int) -> None:
        """Fills an empty world with components by kind and id. esper cannot be given an id, so this counts up to it."""
        self.enter()
        alive = set[int]().union(*tables.values())
        while self.last_id < last_id:
            self.last_id = esper.create_entity()
            if self.last_id not in alive:
                esper.delete_entity(self.last_id, immediate=True)
        for kind, table in tables.items():
            for entity, component in table.items():
                esper.add_component(entity, component)
            self._tables[kind] = dict(table)
            self.outdate(kind)
        for entity, position in tables[Position].items():
            self._index(entity, position.at)

    def delete(self, entity: int) -> None:
        self._lift(entity)
        self.enter()
        kinds: list[type] = list(map(type, esper.components_for_entity(entity)))
        esper.delete_entity(entity, immediate=True)
        for kind in kinds:
            self._note(entity, kind, None)

    def components_of(self, entity: int) -> tuple[object, ...]:
        self.enter()
        return esper.components_for_entity(entity)

    def exists(self, entity: int) -> bool:
        self.enter()
        return esper.entity_exists(entity)

    def get(self, entity: int, kind: type[C]) -> C:
        try:
            component: C = self._tables[kind][entity]
        except KeyError:
            component = self._table(kind)[entity]
        return component

    def find(self, entity: int, kind: type[C]) -> C | None:
        return (self._tables.get(kind) or self._table(kind)).get(entity)

    def has(self, entity: int, kind: type) -> bool:
        return entity in (self._tables.get(kind) or self._table(kind))

    def add(self, entity: int, component: object) -> None:
        self.enter()
        esper.add_component(entity, component)
        self._note(entity, type(component), component)

    def amend(self, entity: int, kind: type[Any], **changes: object) -> None:
        """For frozen components."""
        self.add(entity, dataclasses.replace(self.get(entity, kind), **changes))

    def remove(self, entity: int, *kinds: type) -> None:
        for kind in kinds:
            if self.has(entity, kind):
                self.enter()
                esper.remove_component(entity, kind)
                self._note(entity, kind, None)

    def each(self, kind: type[C]) -> list[tuple[int, C]]:
        """In order of id: esper's own order changes after a load."""
        if kind not in self._listed:
            self._listed[kind] = sorted(self._table(kind).items(), key=itemgetter(0))
        return self._listed[kind]

    def where(self, entity: int) -> Point:
        return self.get(entity, Position).at

    def _lift(self, entity: int) -> Position | None:
        """Takes it out of the indexes of places."""
        if position := self.find(entity, Position):
            x, y = was = position.at
            self._on_tile[was].remove(entity)
            self._in_block[x // BLOCK, y // BLOCK].remove(entity)
        return position

    def place(self, entity: int, at: Point | None) -> None:
        """Moves an entity, or takes it off the map."""
        position = self._lift(entity)
        if at is None:
            self.remove(entity, Position)
            return
        if position:
            position.at = at
        else:
            self.add(entity, Position(at))
        self._index(entity, at)

    def _index(self, entity: int, at: Point) -> None:
        self._on_tile[at].append(entity)
        self._in_block[at.x // BLOCK, at.y // BLOCK].add(entity)

    def near(self, tiles: Iterable[Point], reach: int, kind: type = Position, *, but: Iterable[type] = ()) -> list[int]:
        """All that are within reach of the tiles, and some beyond, so that a huge floor costs no more."""
        xs, ys = (
            range((min(axis) - reach) // BLOCK, (max(axis) + reach) // BLOCK + 1) for axis in zip(*tiles, strict=True)
        )
        found = set[int]().union(*(self._in_block.get(block, ()) for block in product(xs, ys)))
        for other in but:
            found = found.difference(self._table(other))
        table = self._table(kind)
        return sorted(entity for entity in found if entity in table)

    def on_tile(self, at: Point, kind: type = Position) -> list[int]:
        here = self._on_tile.get(at)
        return sorted(self._table(kind).keys() & here) if here else []


def derived(*kinds: type) -> Callable[[Callable[[World, *Args], C]], Callable[[World, *Args], C]]:
    """Remembers an answer until a component of one of these kinds comes, goes or is replaced. Do not change it."""

    def decorate(work: Callable[[World, *Args], C]) -> Callable[[World, *Args], C]:
        for kind in kinds:
            _DEPENDANTS[kind].append(work)

        def remembered(world: World, /, *args: *Args) -> C:
            try:
                answer: C = world.answers[work][args]
            except KeyError:
                answer = world.answers[work][args] = work(world, *args)
            return answer

        return remembered

    return decorate
