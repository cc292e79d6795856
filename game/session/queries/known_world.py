"""Copies the part of a fight that the party knows of, so that it can be played out without giving a secret away."""

import copy
import dataclasses
from typing import Any

import numpy as np

from game.engine.core.creatures import conditions_on, pack, party, party_tiles
from game.engine.core.state import Floor
from game.engine.core.world import World
from game.engine.map.vision import SIGHT_RADIUS
from game.model import components as c
from game.model.terrain import Tile
from game.session.session import Session, empty_world


def _known_entities(world: World) -> list[int]:
    """Lists the creatures in sight with their packs and conditions, and the known things that bear on a fight."""
    creatures = [*party(world), *world.exploration.in_sight]
    entities = set(creatures)
    for creature in creatures:
        entities.update(pack(world, creature))
        entities.update(conditions_on(world, creature))
    for kind in (c.Door, c.Light, c.Trap):
        for thing in world.near(party_tiles(world), 2 * SIGHT_RADIUS, kind, but=[c.Hidden]):
            if world.has(thing, c.Seen) or world.floor.in_line[world.where(thing)]:
                entities.add(thing)
    return sorted(entities)


def _known_floor(floor: Floor) -> Floor:
    """Returns a copy in which ground that is neither remembered nor in line with a hero is rock."""
    known = copy.copy(floor)
    for name, layer in vars(floor).items():
        if isinstance(layer, np.ndarray):
            setattr(known, name, layer.copy())
    known.views = dict(floor.views)
    known.terrain[(floor.known == Tile.UNKNOWN) & ~floor.in_line] = Tile.WALL
    return known


def _renumbered(component: Any, new_ids: dict[int, int]) -> object:
    """Returns a copy that refers to the copies of other entities."""
    match component:
        case c.Carried():
            return dataclasses.replace(component, by=new_ids[component.by])
        case c.Fitted():
            return dataclasses.replace(component, hero=new_ids.get(component.hero, 0))
        case c.Condition():
            item = new_ids.get(component.while_worn or 0)
            return dataclasses.replace(component, on=new_ids[component.on], while_worn=item)
        case c.Budget():
            escapees = [new_ids[foe] for foe in component.escapees if foe in new_ids]
            retreated_from = [new_ids[foe] for foe in component.retreated_from if foe in new_ids]
            return dataclasses.replace(component, escapees=escapees, retreated_from=retreated_from)
    return copy.copy(component)


def known_world(session: Session) -> tuple[World, dict[int, int]]:
    """Returns the copy, with the id in it of each entity that was copied."""
    world = session.world
    new_ids = {entity: number for number, entity in enumerate(_known_entities(world), 1)}
    # What is shared with the real game here is only ever replaced, never changed in place.
    campaign = dataclasses.replace(world.campaign, known_potions=list(world.campaign.known_potions))
    known = empty_world(session.edition, campaign)
    known.clock = dataclasses.replace(world.clock, journey=copy.copy(world.clock.journey), turns_owed=0)
    known.exploration = dataclasses.replace(
        world.exploration,
        in_sight=[new_ids[monster] for monster in world.exploration.in_sight],
        visited_rooms=list(world.exploration.visited_rooms),
    )
    known.statistics = copy.deepcopy(world.statistics)
    known.fight = copy.copy(world.fight)
    known.floor = _known_floor(world.floor)
    for entity in new_ids:
        position = world.find(entity, c.Position)
        parts = [_renumbered(part, new_ids) for part in world.components_of(entity) if part is not position]
        known.create(*parts, at=position.at if position else None)
    return known, new_ids
