"""Hands out experience."""

from collections.abc import Sequence

from game.engine.core.creatures import fighter, is_alive, party, who
from game.engine.core.world import World
from game.model.components import Scores
from game.model.events import LevelGained


def reward(world: World, *, coins: int = 0, milestones: int = 0, heroes: Sequence[int] = ()) -> None:
    """Advances these heroes, or else the whole party, as the campaign's way of levelling says."""
    for hero in heroes or party(world):
        if not is_alive(world, hero):
            continue
        state = fighter(world, hero)
        advance = world.rules.creation.advance(world.dice, state, world.campaign.levelling, coins, milestones)
        if advance.scores != world.get(hero, Scores).values:
            world.add(hero, Scores(dict(advance.scores)))
        for roll in advance.levels:
            world.emit(LevelGained(who(world, hero), roll))


def season(world: World, tier: int) -> None:
    """Gives the party, unannounced, the experience that a campaign would have given it by this tier."""
    masters_slain = tier - 1
    world.statistics.masters = masters_slain
    reward(world, milestones=masters_slain)
    world.events = [event for event in world.events if not isinstance(event, LevelGained)]
