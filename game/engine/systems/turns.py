"""The ten-minute clock, and what happens as each turn ends."""

from game.engine.ai.movement import SCENT_RANGE, Hunt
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


class Turns(System):
    """A fight's rounds fall within the current turn, so turns owed wait for its end."""

    def run(self, world: World) -> None:
        world.turn_passing = world.clock.turns_owed > 0 and not world.fight
        if world.turn_passing:
            world.clock.turns_owed -= 1
            world.clock.turn += 1
            world.unsettled = True


class Wanderers(System):
    def run(self, world: World) -> None:
        if not world.turn_passing:
            return
        face = world.dice.choice(D6)
        highest = world.rules.house.wanderers_on
        coming = face <= highest and _arrive(world)
        handful = Handful("Wandering monsters", (Die(face, mark="counts" if coming else "plain"),), "slate")
        faces = "a 1" if highest == 1 else f"a {highest} or less"
        sentence = f"Ten minutes pass. Each turn, {faces} brings wandering monsters."
        if face <= highest and not coming:
            any_live_here = any(group.wanders for group in theme_of(world).encounters)
            sentence += " None can get here." if any_live_here else " None live here."
        world.emit(
            WanderersRolled(coming, Roll((handful,), "They come" if coming else "All quiet", sentence, "wanderers"))
        )


def _arrive(world: World) -> bool:
    """Brings the first group, in a rolled order, that can walk to the party from somewhere unseen, if any can."""
    floor = world.floor
    monsters = world.catalogue.monsters
    rng = stream(world.campaign.seed, f"wanderers {world.clock.turn}")
    groups = [e for e in theme_of(world).encounters if e.wanders and world.campaign.depth in e.floors]
    hunt = Hunt(world)

    def unwatched(tiles: list[Point]) -> list[Point]:
        return [at for at in tiles if not (floor.in_line[at] or floor.shut[at] or at in hunt.occupied)]

    for group in rng.sample(groups, len(groups)):
        kinds = [kind for kind, smallest_party in group.monsters if smallest_party <= world.campaign.party_size]
        reach = hunt.scent(all(monsters[kind].opens_doors for kind in kinds))
        if places := unwatched(reach.between(*WANDERERS_RANGE)) or unwatched(reach.between(1, SCENT_RANGE)):
            for kind, at in zip(kinds, unwatched(gather_tiles(world, rng.choice(places))), strict=False):
                mind = world.get(spawn_monster(world, kind, at), Mind)
                mind.mood, mind.patience = "hunting", SCENT_RANGE
            return True
    return False
