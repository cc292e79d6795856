"""Picks a group of wanderers, and the place where it arrives."""

from typing import NamedTuple

from game.engine.ai.hunt import SCENT_RANGE, Hunt
from game.engine.core.campaign import theme_of
from game.engine.core.world import World
from game.engine.exploration.spawning import spawn_monster
from game.engine.map.marching import gather_tiles
from game.model.components import Mind, Wanderer
from game.model.dice import stream
from game.model.geometry import Point

WANDERERS_RANGE = 10, 20
"""Wanderers arrive between these many steps from the party, if there is such a place."""


class Group(NamedTuple):
    kinds: list[str]
    tiles: list[Point]
    """They can walk to the party from these tiles, which it does not see."""


def find_group(world: World) -> Group | None:
    """Returns the first group, in a rolled order, that can walk to the party from somewhere unseen, if any can."""
    campaign = world.campaign
    rng = stream(campaign.seed, f"wanderers {world.clock.turn}")
    groups = [group for group in theme_of(world).encounters if group.wanders and campaign.depth in group.floors]
    hunt = Hunt(world)
    for group in rng.sample(groups, len(groups)):
        kinds = [kind for kind, smallest_party in group.monsters if smallest_party <= campaign.party_size]
        if kinds and (places := _places_to_arrive(hunt, kinds)):
            return Group(kinds, _unwatched(hunt, gather_tiles(world, rng.choice(places))))
    return None


def spawn(world: World, group: Group) -> list[int]:
    """Puts as many of the group on the map as it has tiles for."""
    monsters = [spawn_monster(world, kind, at) for kind, at in zip(group.kinds, group.tiles, strict=False)]
    for monster in monsters:
        world.add(monster, Wanderer())
    return monsters


def send_hunting(world: World, group: Group) -> None:
    for monster in spawn(world, group):
        mind = world.get(monster, Mind)
        mind.mood = "hunting"
        mind.patience = SCENT_RANGE


def _places_to_arrive(hunt: Hunt, kinds: list[str]) -> list[Point]:
    opens_doors = all(hunt.world.catalogue.monsters[kind].opens_doors for kind in kinds)
    scent = hunt.scent(opens_doors)
    at_best_range = _unwatched(hunt, scent.between(*WANDERERS_RANGE))
    return at_best_range or _unwatched(hunt, scent.between(1, SCENT_RANGE))


def _unwatched(hunt: Hunt, tiles: list[Point]) -> list[Point]:
    """Returns the tiles that are free, and out of the party's line of sight."""
    floor = hunt.world.floor
    return [at for at in tiles if not (floor.in_line[at] or floor.shut[at] or at in hunt.occupied)]
