"""A World is one game: its entities, which esper stores, and the state that belongs to no entity."""

import dataclasses
import weakref
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import count
from operator import itemgetter
from random import Random
from typing import Any, TypeVar, TypeVarTuple

import esper

from game.engine.core.places import PlaceIndex
from game.engine.core.state import Campaign, Clock, Exploration, Fight, Flight, Floor, Statistics, Trail
from game.model.catalogue import Catalogue
from game.model.components import Position
from game.model.dice import Dice, stream
from game.model.events import Event
from game.model.geometry import Point
from game.model.intent import Intent
from game.model.ruleset import RuleSet

C = TypeVar("C")
Args = TypeVarTuple("Args")

_context_numbers = count()
_DEPENDANTS: defaultdict[type, list[object]] = defaultdict(list)


def _release(context: str) -> None:
    if esper.current_world == context:
        esper.switch_world("default")
    esper.delete_world(context)


class World:
    """Reads and writes components in esper, which is their only store.

    esper's state is global, so each world has a context of its own, and every method here first switches to it.
    """

    floor: Floor

    def __init__(self, rules: RuleSet, catalogue: Catalogue, campaign: Campaign, *resources: object) -> None:
        self.rules = rules
        self.catalogue = catalogue
        self.campaign = campaign
        self.clock = Clock()
        self.exploration = Exploration()
        self.statistics = Statistics()
        self.fight: Fight | None = None
        self.dice_stream: Random = stream(campaign.seed, "dice")
        self.dice: Dice = self.dice_stream
        self.intents: list[Intent] = []
        """These are fixed as the heroes' go ends, and carried out before the next command."""
        self.flight: Flight | None = None
        """This is set by the order to flee, and carried out before the next command."""
        self.trail = Trail()

        self.spills: list[tuple[str, tuple[Point, ...]]] = []
        """Each of these surfaces is laid on its tiles in the next pass of the processors."""
        self.sparks: list[Point] = []
        """Flame has touched these tiles, and lights their oil in the next pass."""
        self.events: list[Event] = []
        self.last_id = 0
        self.turn_passing = False
        """This is true for one pass of the processors, as a ten-minute turn ends."""
        self.unsettled = False
        """A processor sets this when the others must see its work in a further pass."""
        self.answers: defaultdict[object, dict[object, Any]] = defaultdict(dict)
        """Each @derived function keeps here what it has worked out."""
        self._resources: dict[type, Any] = {type(resource): resource for resource in resources}
        # esper drops all its cached queries at any change. These two caches drop only those of the kind that changed.
        self._sorted_queries: dict[type, list[tuple[int, Any]]] = {}
        self._queried_ids: dict[type, set[int]] = {}
        self._places = PlaceIndex()
        self._journal: list[Callable[[], None]] | None = None
        self._context = f"world {next(_context_numbers)}"
        self.enter()
        weakref.finalize(self, _release, self._context)

    def enter(self) -> None:
        """Makes this world the one that esper's functions act on."""
        if esper.current_world != self._context:
            esper.switch_world(self._context)

    def resource(self, kind: type[C]) -> C:
        """Returns something that this world was made with, and that a higher layer defines, such as the effects."""
        resource: C = self._resources[kind]
        return resource

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def outdate(self, kind: type) -> None:
        """Forgets everything that was worked out from components of this kind."""
        self._sorted_queries.pop(kind, None)
        self._queried_ids.pop(kind, None)
        for work in _DEPENDANTS[kind]:
            self.answers.pop(work, None)

    def begin_journal(self) -> list[Callable[[], None]]:
        """Returns a list, to which each change to an entity adds the step that undoes it until `end_journal`."""
        assert self._journal is None
        self._journal = []
        return self._journal

    def end_journal(self) -> None:
        self._journal = None

    def _note_change(self, entity: int, kind: type) -> None:
        if self._journal is None or kind is Position:
            return
        before: object = self.find(entity, kind)
        self._journal.append(
            partial(self.remove, entity, kind) if before is None else partial(self.add, entity, before)
        )

    def create(self, *components: object, at: Point | None = None) -> int:
        self.enter()
        # A rehearsal leaves its entities empty. They are used again, so that a preview alters no later id.
        entity = self.last_id + 1
        if not esper.entity_exists(entity):
            entity = esper.create_entity()
        self.last_id = entity
        for component in components:
            self.add(entity, component)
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
            self.outdate(kind)
        for entity, position in tables[Position].items():
            self._places.add(entity, position.at)

    def delete(self, entity: int) -> None:
        self.place(entity, None)
        # Sight is not worked out again once the party is dead, nor in a rehearsal.
        if entity in self.exploration.in_sight:
            self.exploration.in_sight = [monster for monster in self.exploration.in_sight if monster != entity]
        if self._journal is not None:  # esper could not give the id back, so the entity is only emptied.
            self.remove(entity, *map(type, self.components_of(entity)))
            return
        for component in self.components_of(entity):
            self.outdate(type(component))
        # A deferred delete would stay in esper's queries.
        esper.delete_entity(entity, immediate=True)

    def components_of(self, entity: int) -> tuple[object, ...]:
        self.enter()
        return esper.components_for_entity(entity)

    def exists(self, entity: int) -> bool:
        self.enter()
        return esper.entity_exists(entity)

    # The next three are called far more than anything else, so each spares itself the call to `enter`.

    def get(self, entity: int, kind: type[C]) -> C:
        """Returns a component that the entity must have."""
        if esper.current_world != self._context:
            esper.switch_world(self._context)
        return esper.component_for_entity(entity, kind)

    def find(self, entity: int, kind: type[C]) -> C | None:
        """Returns None if the entity has no such component, or does not exist."""
        if esper.current_world != self._context:
            esper.switch_world(self._context)
        return esper.try_component(entity, kind)

    def has(self, entity: int, kind: type) -> bool:
        if esper.current_world != self._context:
            esper.switch_world(self._context)
        return esper.try_component(entity, kind) is not None

    def add(self, entity: int, component: object) -> None:
        self.enter()
        self._note_change(entity, type(component))
        esper.add_component(entity, component)
        self.outdate(type(component))

    def amend(self, entity: int, kind: type[Any], **changes: object) -> None:
        """Replaces a frozen component with one that differs in these fields."""
        self.add(entity, dataclasses.replace(self.get(entity, kind), **changes))

    def remove(self, entity: int, *kinds: type) -> None:
        for kind in kinds:
            if self.has(entity, kind):
                self._note_change(entity, kind)
                esper.remove_component(entity, kind)
                self.outdate(kind)

    def each(self, kind: type[C]) -> list[tuple[int, C]]:
        """Queries esper for one kind, and sorts the result by id, since esper's own order changes after a load."""
        if kind not in self._sorted_queries:
            self.enter()
            self._sorted_queries[kind] = sorted(esper.get_component(kind), key=itemgetter(0))
        return self._sorted_queries[kind]

    def _ids_with(self, kind: type) -> set[int]:
        if kind not in self._queried_ids:
            self._queried_ids[kind] = {entity for entity, _ in self.each(kind)}
        return self._queried_ids[kind]

    def where(self, entity: int) -> Point:
        return self.get(entity, Position).at

    def place(self, entity: int, at: Point | None) -> None:
        """Moves an entity, or takes it off the map."""
        position = self.find(entity, Position)
        if self._journal is not None:
            self._journal.append(partial(self.place, entity, position.at if position else None))
        if position:
            self._places.remove(entity, position.at)
        if at is None:
            self.remove(entity, Position)
            return
        if position:
            position.at = at
        else:
            self.add(entity, Position(at))
        self._places.add(entity, at)

    def near(self, tiles: Iterable[Point], reach: int, kind: type = Position, *, but: Iterable[type] = ()) -> list[int]:
        """Returns the entities of a kind within reach of the tiles, and some beyond, except those of other kinds."""
        found = self._places.near(tiles, reach)
        if kind is not Position:
            found &= self._ids_with(kind)
        for unwanted in but:
            found = found - self._ids_with(unwanted)
        return sorted(found)

    def on_tile(self, at: Point, kind: type = Position) -> list[int]:
        return sorted(entity for entity in self._places.on_tile(at) if self.has(entity, kind))


def derived(*kinds: type) -> Callable[[Callable[[World, *Args], C]], Callable[[World, *Args], C]]:
    """Makes a function remember its answers until a component of one of these kinds comes, goes or is replaced.

    Callers share the remembered answer, so they must not change it.
    """

    def decorate(work: Callable[[World, *Args], C]) -> Callable[[World, *Args], C]:
        for kind in kinds:
            _DEPENDANTS[kind].append(work)

        def remembered(world: World, /, *args: *Args) -> C:
            try:
                answer: C = world.answers[work][args]
            except KeyError:
                answer = work(world, *args)
                world.answers[work][args] = answer
            return answer

        return remembered

    return decorate
