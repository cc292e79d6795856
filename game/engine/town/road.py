"""Takes the party from the dungeon to the town, and back."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.dungeon.paths import FAR, Distances
from game.engine.combat import conditions
from game.engine.core import clock
from game.engine.core.campaign import theme_of
from game.engine.core.creatures import living_master, name_of, party, party_tiles
from game.engine.core.refusal import Refused
from game.engine.core.state import Journey, Town
from game.engine.core.world import World
from game.engine.exploration.floors import arrive, enter_floor, next_floor
from game.engine.exploration.spawning import spawn_monster
from game.engine.exploration.things import entrance
from game.engine.items import inventory
from game.engine.map.marching import require_free
from game.engine.map.terrain import walkable
from game.engine.town.deal import Deal, Service
from game.model.commands import GoHome
from game.model.components import Fallen, Health, Hunger, Mind, Monster, Scores, Sold, Stairs, Torch, Trap
from game.model.dice import stream
from game.model.events import DelveEnded, TownReached
from game.model.geometry import Point, points
from game.model.items import RATION, TORCH
from game.model.words import counted

ROOMS_RETAKEN_PER_NIGHT = 2


def go_home(world: World, _: GoHome) -> None:
    """Leaves for town by the stairs that the party came down. The floor is kept for its return."""
    clock.require_peace(world, "go back to town")
    require_free(world)
    underfoot = world.on_tile(party_tiles(world)[0], Stairs)
    if all(world.get(stairs, Stairs).onward for stairs in underfoot):
        raise Refused("The leader is not on the stairs by which you came.")
    reach_town(world)


def finish_dungeon(world: World) -> None:
    """Leaves a dungeon by its way out. That ends an adventure, and takes a campaign to town."""
    if master := living_master(world):
        raise Refused(f"The way out is sealed while {name_of(world, master)} lives.")
    campaign = world.campaign
    name = theme_of(world).name
    campaign.dungeon += 1
    if campaign.adventure:
        _retire(world)
        return
    campaign.depth = 0
    campaign.sold_out = []
    world.outdate(Monster)  # The monsters that gear is judged against have changed.
    reach_town(world, name)


def reach_town(world: World, cleared: str = "") -> None:
    """Begins a stay in town. `cleared` names the dungeon that the party has just finished, if it has."""
    was_the_last = bool(cleared) and world.campaign.dungeon == len(world.catalogue.themes)
    world.campaign.town = Town(triumph=was_the_last)
    world.exploration.in_sight = []
    world.exploration.trembling = False
    world.exploration.torch_at = None
    for hero in party(world):
        conditions.forget(world, hero)
        world.add(hero, Health(world.get(hero, Health).wounds))
    for body, _ in world.each(Fallen):
        world.remove(body, Fallen, Scores, Hunger)
    for _, torch in world.each(Torch):
        torch.lit = False
    world.emit(TownReached(cleared))


def gate(world: World) -> Iterator[Deal]:
    """Offers the road to the dungeon. The gate is shut at dusk, so that every visit costs a night."""
    campaign = world.campaign
    assert campaign.town
    theme = theme_of(world)
    label = f"Return to {theme.name}, floor {campaign.depth}" if campaign.depth else f"Set out for {theme.name}"
    torches = counted(len(inventory.supplies(world, TORCH)), TORCH)
    rations = counted(len(inventory.supplies(world, RATION)), RATION)
    yield Deal(
        "depart",
        label,
        "stairs_down",
        0,
        partial(_depart, world),
        service=Service.DEPART,
        text=theme.text,
        sum=f"with {torches} and {rations}",
        lacks=None if campaign.town.nights else "The gate is shut until morning. Stay a night at the inn.",
    )
    if campaign.dungeon >= len(world.catalogue.themes):
        yield _retirement(world)


def crossroads(world: World) -> Iterator[Deal]:
    """Offers the choice that follows the last dungeon."""

    def delve_on() -> None:
        assert world.campaign.town
        world.campaign.town.triumph = False

    yield Deal("delve on", "Delve on", "stairs_down", 0, delve_on, service=Service.DELVE_ON)
    yield _retirement(world)


def _retirement(world: World) -> Deal:
    text = "Ends the campaign for good, as a victory."
    return Deal("retire", "Retire", "trophy", 0, partial(_retire, world), service=Service.RETIRE, text=text)


def _retire(world: World) -> None:
    world.campaign.ending = "retired"
    world.emit(DelveEnded(retired=True))


def _depart(world: World) -> None:
    assert world.campaign.town
    nights = world.campaign.town.nights
    world.campaign.town = None
    world.exploration.wants_light = True
    for item, _ in world.each(Sold):
        world.delete(item)
    if world.campaign.depth:
        _return_to_floor(world, nights)
    else:
        enter_floor(world, next_floor(world))


def _return_to_floor(world: World, nights: int) -> None:
    """While the party was away, the monsters have healed and calmed down, and more have moved in."""
    for monster, mind in world.each(Mind):
        conditions.forget(world, monster)
        world.add(monster, Health())
        mind.wounds_seen = 0
        if mind.mood in ("hunting", "fleeing"):
            mind.mood = "idle"
    for night in range(nights):
        _retake_rooms(world, stream(world.campaign.seed, f"night {world.clock.turn} {night}"))
    arrive(world)
    world.clock.journey = Journey(int(world.floor.room_map[entrance(world)]))


def _retake_rooms(world: World, rng: Random) -> None:
    """Puts monsters, with no treasure, into some of the rooms that the party has cleared."""
    campaign = world.campaign
    groups = [group for group in theme_of(world).encounters if campaign.depth in group.floors]
    if not groups:
        return
    cleared = _cleared_rooms(world)
    from_entrance = Distances(world.floor.terrain, walkable(world), [entrance(world)])
    for room in rng.sample(cleared, min(ROOMS_RETAKEN_PER_NIGHT, len(cleared))):
        tiles = _tiles_to_stand_on(world, room, from_entrance)
        group = rng.choice(groups)
        kinds = [kind for kind, smallest_party in group.monsters if smallest_party <= campaign.party_size]
        for kind, at in zip(kinds, rng.sample(tiles, len(tiles)), strict=False):
            spawn_monster(world, kind, at)


def _cleared_rooms(world: World) -> list[int]:
    """The room by the stairs is left out, so that the party is not met on them."""
    room_map = world.floor.room_map
    held = {int(room_map[world.where(monster)]) for monster, _ in world.each(Monster)}
    held.add(int(room_map[entrance(world)]))
    return [room for room in world.exploration.visited_rooms if room not in held]


def _tiles_to_stand_on(world: World, room: int, from_entrance: Distances) -> list[Point]:
    reachable = [at for at in points(world.floor.room_map == room) if from_entrance[at] < FAR]
    return [at for at in reachable if not (world.floor.shut[at] or world.on_tile(at, Trap))]
