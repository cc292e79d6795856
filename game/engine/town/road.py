"""Between the dungeon and the town."""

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
from game.engine.town.deal import Deal
from game.model.commands import GoHome
from game.model.components import Fallen, Health, Hunger, Mind, Monster, Scores, Sold, Stairs, Torch, Trap
from game.model.dice import stream
from game.model.events import DelveEnded, TownReached
from game.model.geometry import points
from game.model.items import RATION, TORCH
from game.model.words import counted

ROOMS_RETAKEN_PER_NIGHT = 2


def go_home(world: World, _: GoHome) -> None:
    clock.require_peace(world, "go back to town")
    require_free(world)
    if all(world.get(stairs, Stairs).onward for stairs in world.on_tile(party_tiles(world)[0], Stairs)):
        raise Refused("The leader is not on the stairs by which you came.")
    reach_town(world)


def finish_dungeon(world: World) -> None:
    if master := living_master(world):
        raise Refused(f"The way out is sealed while {name_of(world, master)} lives.")
    name = theme_of(world).name
    if world.campaign.adventure:
        world.campaign.dungeon += 1
        _retire(world)
        return
    world.campaign.dungeon, world.campaign.depth, world.campaign.sold_out = world.campaign.dungeon + 1, 0, []
    world.outdate(Monster)  # The monsters that gear is judged against have changed.
    reach_town(world, name)


def reach_town(world: World, cleared: str = "") -> None:
    world.campaign.town = Town(triumph=bool(cleared) and world.campaign.dungeon == len(world.catalogue.themes))
    world.exploration.in_sight, world.exploration.trembling, world.exploration.torch_at = [], False, None
    for hero in party(world):
        conditions.forget(world, hero)
        world.add(hero, Health(world.get(hero, Health).wounds))
    for body, _ in world.each(Fallen):
        world.remove(body, Fallen, Scores, Hunger)
    for _, torch in world.each(Torch):
        torch.lit = False
    world.emit(TownReached(cleared))


def gate(world: World) -> Iterator[Deal]:
    """The gate is shut at dusk, so that every visit costs a night."""
    theme = theme_of(world)
    assert world.campaign.town
    label = (
        f"Return to {theme.name}, floor {world.campaign.depth}" if world.campaign.depth else f"Set out for {theme.name}"
    )
    supplies = " and ".join(counted(len(inventory.supplies(world, key)), key) for key in (TORCH, RATION))
    yield Deal(
        "depart",
        label,
        "stairs_down",
        0,
        partial(_depart, world),
        text=theme.text,
        sum=f"with {supplies}",
        lacks=None if world.campaign.town.nights else "The gate is shut until morning. Stay a night at the inn.",
    )
    if world.campaign.dungeon >= len(world.catalogue.themes):
        yield _retirement(world)


def crossroads(world: World) -> Iterator[Deal]:
    def delve_on() -> None:
        assert world.campaign.town
        world.campaign.town.triumph = False

    yield Deal("delve on", "Delve on", "stairs_down", 0, delve_on)
    yield _retirement(world)


def _retirement(world: World) -> Deal:
    return Deal(
        "retire", "Retire", "trophy", 0, partial(_retire, world), text="Ends the campaign for good, as a victory."
    )


def _retire(world: World) -> None:
    world.campaign.ending = "retired"
    world.emit(DelveEnded(retired=True))


def _depart(world: World) -> None:
    assert world.campaign.town
    nights, world.campaign.town, world.exploration.wants_light = world.campaign.town.nights, None, True
    for item, _ in world.each(Sold):
        world.delete(item)
    if not world.campaign.depth:
        enter_floor(world, next_floor(world))
        return
    for monster, mind in world.each(Mind):
        conditions.forget(world, monster)
        world.add(monster, Health())
        mind.mood, mind.wounds_seen = "idle" if mind.mood in ("hunting", "fleeing") else mind.mood, 0
    for night in range(nights):
        _retake_rooms(world, stream(world.campaign.seed, f"night {world.clock.turn} {night}"))
    arrive(world)
    world.clock.journey = Journey(int(world.floor.room_map[entrance(world)]))


def _retake_rooms(world: World, rng: Random) -> None:
    """With no treasure. The room by the stairs stays clear, so that the party is not met on them."""
    floor = world.floor
    held = {
        int(floor.room_map[at])
        for at in (entrance(world), *(world.where(monster) for monster, _ in world.each(Monster)))
    }
    cleared, groups = (
        [room for room in world.exploration.visited_rooms if room not in held],
        [e for e in theme_of(world).encounters if world.campaign.depth in e.floors],
    )
    reach = Distances(floor.terrain, walkable(world), [entrance(world)])
    for room in rng.sample(cleared, min(ROOMS_RETAKEN_PER_NIGHT, len(cleared)) if groups else 0):
        tiles = [
            at
            for at in points(floor.room_map == room)
            if reach[at] < FAR and not (floor.shut[at] or world.on_tile(at, Trap))
        ]
        kinds = [
            kind for kind, smallest_party in rng.choice(groups).monsters if smallest_party <= world.campaign.party_size
        ]
        for kind, at in zip(kinds, rng.sample(tiles, len(tiles)), strict=False):
            spawn_monster(world, kind, at)
