"""Finds what no game could have saved. Every limit is far past what play reaches."""

from collections.abc import Container
from typing import Any

from game.dungeon.files.soundness import require_sound
from game.engine.core.world import World
from game.model import components as c
from game.model.formation import is_post
from game.model.geometry import Point, inside
from game.model.items import TORCH
from game.model.terrain import Tile
from game.session.log.game_log import GameLog

MOST = 10_000
"""This limits anything that is counted out one at a time: dungeons, turns owed, hit dice."""
FACES_WITH_PIPS = range(1, 7)
_COMPANIONS: dict[type, tuple[type, ...]] = {
    c.Hero: (c.Position, c.Scores, c.Health, c.Hunger, c.Budget),
    c.Monster: (c.Position, c.Mind, c.Health, c.Budget),
    c.Mind: (c.Monster,),
    c.WindingUp: (c.Monster,),
    c.Guard: (c.Monster,),
    c.Wanderer: (c.Monster,),
    c.Fallen: (c.Position, c.Scores),
    **dict.fromkeys((c.Carried, c.Torch, c.Stashed, c.Sold, c.Spent, c.Fitted), (c.Item,)),
    c.Laid: (c.Position, c.Item),
    **dict.fromkeys((c.Door, c.Chest, c.Prop, c.Stairs, c.Solid), (c.Position,)),
}
"""An entity with the component on the left must also have all those on the right."""


def validate(world: World, game_log: GameLog) -> None:
    """Raises ValueError if a game that has just been opened could not be played."""
    _check_kinds(world)
    _check_companions(world)
    _check_ties(world)
    _check_numbers(world)
    _check_map(world)
    _check_formation(world)
    _check_rolls(game_log)
    _check_floors_ahead(world)


def _check_companions(world: World) -> None:
    for kind, companions in _COMPANIONS.items():
        for entity, _ in world.each(kind):
            if not all(world.has(entity, companion) for companion in companions):
                raise ValueError(f"an incomplete {kind.__name__}")


def _check_formation(world: World) -> None:
    posts = list(world.campaign.formation.posts.values())
    if not all(map(is_post, posts)) or len(set(posts)) < len(posts):
        raise ValueError("a formation with no room for its heroes")


def _check_rolls(game_log: GameLog) -> None:
    rolls = [game_log.last_roll]
    rolls += [line.roll for line in game_log.log]
    rolls += [fate.roll for fate in game_log.fates]
    handfuls = [handful for roll in rolls if roll for handful in roll.handfuls]
    for handful in handfuls:
        if any(die.shape == "pips" and die.face not in FACES_WITH_PIPS for die in handful.dice):
            raise ValueError("a die with no such face")


def _check_floors_ahead(world: World) -> None:
    if not world.campaign.adventure:
        return
    for floor in world.campaign.adventure.ahead:
        require_sound(floor, world.catalogue)
        if not floor.start:
            raise ValueError("a floor with no entrance")


def _check_kinds(world: World) -> None:
    catalogue = world.catalogue
    tables: dict[Any, Container[str]] = {
        c.Trap: catalogue.traps,
        c.Condition: catalogue.conditions,
        c.Monster: catalogue.monsters,
        c.WindingUp: catalogue.wind_ups,
        c.Prop: catalogue.props,
        c.Chest: catalogue.chests,
    }
    names = [(thing.kind, known) for component, known in tables.items() for _, thing in world.each(component)]
    names += [(hero.look, catalogue.looks) for _, hero in world.each(c.Hero)]
    names += [(body.look, catalogue.looks) for _, body in world.each(c.Fallen)]
    names += [(kind, catalogue.monsters) for _, meeting in world.each(c.Meeting) for kind in meeting.kinds]
    if adventure := world.campaign.adventure:
        names.append((adventure.theme.key, catalogue.themes))
        names += [(kind, catalogue.monsters) for group in adventure.theme.encounters for kind, _ in group.monsters]
    for name, known in names:
        if name not in known:
            raise ValueError(f"an unknown kind, {name!r}")
    for _, item in world.each(c.Item):
        if not catalogue.items.knows(item.kind):
            raise ValueError(f"an unknown kind, {item.kind!r}")


def _check_ties(world: World) -> None:
    if not all(world.has(entity, c.Hero) or world.has(entity, c.Monster) for entity, _ in world.each(c.Health)):
        raise ValueError("a creature that is neither hero nor monster")
    if not all(world.has(carried.by, c.Hero) for _, carried in world.each(c.Carried)):
        raise ValueError("a pack with no hero")
    if not all(meeting.kinds and meeting.want != "fight" for _, meeting in world.each(c.Meeting)):
        raise ValueError("an incomplete Meeting")
    if not all(world.has(entity, c.Torch) for entity, item in world.each(c.Item) if item.kind == TORCH):
        raise ValueError("an incomplete Torch")


def _check_numbers(world: World) -> None:
    counts = [
        world.campaign.dungeon,
        world.campaign.depth,
        world.campaign.party_size,
        world.clock.turns_owed,
        world.clock.monster_moves,
    ]
    counts += [abs(score) for _, scores in world.each(c.Scores) for key, score in scores.values.items() if key != "xp"]
    counts += [abs(amount) for _, fitted in world.each(c.Fitted) for amount in fitted.numbers.values()]
    counts += [health.wounds for _, health in world.each(c.Health)]
    counts += [abs(budget.steps) for _, budget in world.each(c.Budget)]
    counts += [light.radius for _, light in world.each(c.Light)]
    if not all(0 <= count <= MOST for count in counts):
        raise ValueError("a number out of all range")


def _check_map(world: World) -> None:
    floor = world.floor
    all_inside = all(inside(floor.terrain.shape, at) for at in _places_in(world))
    tiles_are_known = max(floor.terrain.max(), floor.known.max()) <= max(Tile)
    rooms_have_names = floor.room_map.max() < len(world.exploration.room_names)
    if not (all_inside and tiles_are_known and rooms_have_names):
        raise ValueError("a damaged map")


def _places_in(world: World) -> list[Point]:
    """Lists every tile that something is on, or refers to."""
    places = [world.exploration.torch_at]
    places += [position.at for _, position in world.each(c.Position)]
    places += [mind.home for _, mind in world.each(c.Mind)]
    places += [objective.at for _, objective in world.each(c.Objective)]
    for _, winding in world.each(c.WindingUp):
        places += [winding.origin, winding.aim]
    return [at for at in places if at]
