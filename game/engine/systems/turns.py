"""Runs the ten-minute clock, and rolls for wandering monsters as each turn ends."""

from game.engine.ai.hunt import SCENT_RANGE, Hunt
from game.engine.core.campaign import theme_of
from game.engine.core.world import World
from game.engine.exploration.spawning import spawn_monster
from game.engine.map.marching import gather_tiles
from game.engine.systems.base import System
from game.model.components import Mind
from game.model.dice import D6, Die, Handful, Roll, stream
from game.model.events import WanderersRolled
from game.model.geometry import Point

WANDERERS_RANGE = 10, 20
"""Wanderers arrive between these many steps from the party, if there is such a place."""


class Turns(System):
    """Passes one turn that is owed. A fight's rounds fall within the current turn, so turns owed wait for its end."""

    def run(self, world: World) -> None:
        world.turn_passing = world.clock.turns_owed > 0 and not world.fight
        if world.turn_passing:
            world.clock.turns_owed -= 1
            world.clock.turn += 1
            world.unsettled = True


class Wanderers(System):
    """Rolls a d6 each turn. A low face brings a group of monsters that hunts the party."""

    def run(self, world: World) -> None:
        if not world.turn_passing:
            return
        face = world.dice.choice(D6)
        are_coming = False
        if face <= world.rules.house.wanderers_on:
            are_coming = _bring_wanderers(world)
        world.emit(WanderersRolled(are_coming, _describe_roll(world, face, are_coming=are_coming)))


def _describe_roll(world: World, face: int, *, are_coming: bool) -> Roll:
    highest = world.rules.house.wanderers_on
    faces = "a 1" if highest == 1 else f"a {highest} or less"
    sentence = f"Ten minutes pass. Each turn, {faces} brings wandering monsters."
    if face <= highest and not are_coming:
        any_live_here = any(group.wanders for group in theme_of(world).encounters)
        sentence += " None can get here." if any_live_here else " None live here."
    die = Die(face, mark="counts" if are_coming else "plain")
    handful = Handful("Wandering monsters", (die,), "slate")
    return Roll((handful,), "They come" if are_coming else "All quiet", sentence, "wanderers")


def _bring_wanderers(world: World) -> bool:
    """Brings the first group, in a rolled order, that can walk to the party from somewhere unseen, if any can."""
    campaign = world.campaign
    rng = stream(campaign.seed, f"wanderers {world.clock.turn}")
    groups = [group for group in theme_of(world).encounters if group.wanders and campaign.depth in group.floors]
    hunt = Hunt(world)
    for group in rng.sample(groups, len(groups)):
        kinds = [kind for kind, smallest_party in group.monsters if smallest_party <= campaign.party_size]
        if places := _places_to_arrive(hunt, kinds):
            tiles = _unwatched(hunt, gather_tiles(world, rng.choice(places)))
            for kind, at in zip(kinds, tiles, strict=False):
                mind = world.get(spawn_monster(world, kind, at), Mind)
                mind.mood = "hunting"
                mind.patience = SCENT_RANGE
            return True
    return False


def _places_to_arrive(hunt: Hunt, kinds: list[str]) -> list[Point]:
    opens_doors = all(hunt.world.catalogue.monsters[kind].opens_doors for kind in kinds)
    scent = hunt.scent(opens_doors)
    at_best_range = _unwatched(hunt, scent.between(*WANDERERS_RANGE))
    return at_best_range or _unwatched(hunt, scent.between(1, SCENT_RANGE))


def _unwatched(hunt: Hunt, tiles: list[Point]) -> list[Point]:
    """Returns the tiles that are free, and out of the party's line of sight."""
    floor = hunt.world.floor
    return [at for at in tiles if not (floor.in_line[at] or floor.shut[at] or at in hunt.occupied)]
