"""One game's entities, in an esper context of its own."""

import weakref
from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import count
from operator import itemgetter
from random import Random
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

import esper

from game.engine.state import Delve, Floor
from game.model.catalogue import Catalogue
from game.model.components import Position
from game.model.dice import Dice, stream
from game.model.events import Event
from game.model.geometry import Point
from game.model.ruleset import RuleSet

if TYPE_CHECKING:
    from game.engine.effect import Effect

C = TypeVar("C")
P = ParamSpec("P")

_context_numbers = count()


class Refused(Exception):  # noqa: N818
    """Raised by an action before it has changed anything. The message is for the player."""


def _release(context: str) -> None:
    if esper.current_world == context:
        esper.switch_world("default")
    esper.delete_world(context)


class World:
    """esper's state is global, so every method here first makes sure that this world is the current one."""

    floor: Floor

    def __init__(self, rules: RuleSet, catalogue: Catalogue, effects: Mapping[str, "Effect"], delve: Delve) -> None:
        self.rules = rules
        self.catalogue = catalogue
        self.effects = effects
        self.delve = delve
        self.dice_stream: Random = stream(delve.seed, "dice")
        self.dice: Dice = self.dice_stream
        self.events: list[Event] = []
        self.last_id = 0
        self.turn_passing = False
        """True for one pass of the processors, as a ten-minute turn ends."""
        self.unsettled = False
        """Set by a processor whose work the others must see in a further pass."""
        self.derived: dict[object, Any] = {}
        """Answers that hold until a component is next added or removed."""
        self._on_tile: defaultdict[Point, list[int]] = defaultdict(list)
        self._context = f"world {next(_context_numbers)}"
        self.enter()
        weakref.finalize(self, _release, self._context)

    def enter(self) -> None:
        if esper.current_world != self._context:
            esper.switch_world(self._context)

    def _change(self) -> None:
        self.enter()
        self.derived.clear()

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def create(self, *components: object, at: Point | None = None) -> int:
        self._change()
        self.last_id = entity = esper.create_entity(*components)
        if at is not None:
            self.place(entity, at)
        return entity

    def delete(self, entity: int) -> None:
        self.place(entity, None)
        self._change()
        esper.delete_entity(entity, immediate=True)

    def exists(self, entity: int) -> bool:
        self.enter()
        return esper.entity_exists(entity)

    def get(self, entity: int, kind: type[C]) -> C:
        self.enter()
        return esper.component_for_entity(entity, kind)

    def find(self, entity: int, kind: type[C]) -> C | None:
        return esper.try_component(entity, kind) if self.exists(entity) else None

    def has(self, entity: int, kind: type) -> bool:
        return self.exists(entity) and esper.has_component(entity, kind)

    def add(self, entity: int, component: object) -> None:
        self._change()
        esper.add_component(entity, component)

    def remove(self, entity: int, *kinds: type) -> None:
        for kind in kinds:
            if self.has(entity, kind):
                self._change()
                esper.remove_component(entity, kind)

    def each(self, kind: type[C]) -> list[tuple[int, C]]:
        """In order of id: esper's own order changes after a load."""
        found: list[tuple[int, C]] | None = self.derived.get(kind)
        if found is None:
            self.enter()
            found = self.derived[kind] = sorted(esper.get_component(kind), key=itemgetter(0))
        return found

    def where(self, entity: int) -> Point:
        return self.get(entity, Position).at

    def place(self, entity: int, at: Point | None) -> None:
        """Moves an entity, or takes it off the map."""
        position = self.find(entity, Position)
        if position:
            self._on_tile[position.at].remove(entity)
        if at is None:
            self.remove(entity, Position)
            return
        if position:
            position.at = at
        else:
            self.add(entity, Position(at))
        self._on_tile[at].append(entity)

    def on_tile(self, at: Point, kind: type = Position) -> list[int]:
        return sorted(entity for entity in self._on_tile.get(at, ()) if self.has(entity, kind))


def derived(work: Callable[Concatenate[World, P], C]) -> Callable[Concatenate[World, P], C]:
    """Remembers an answer that depends only on which components there are. Callers must not change it."""

    def remembered(world: World, /, *args: P.args, **kwargs: P.kwargs) -> C:
        key = work, *args, *kwargs.items()
        if key not in world.derived:
            world.derived[key] = work(world, *args, **kwargs)
        answer: C = world.derived[key]
        return answer

    return remembered
