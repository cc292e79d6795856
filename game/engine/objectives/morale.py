"""Beaten foes give up, so that a fight which is as good as won does not drag on."""

from game.engine.ai.alerts import send_away
from game.engine.ai.behaviours.thief import ThiefState
from game.engine.core.creatures import is_alive, monster_kind
from game.engine.core.world import World
from game.model.components import Health, Mind, Objective

EARLIEST_ROUT = 3
"""Nobody gives up before this round, or a lucky first shot would be the whole fight."""
LOSSES = 2
"""The last foe gives up only once this many of its side have been slain."""


def give_up(world: World, monster: int) -> None:
    """Takes a beaten monster out of the game, in a way that suits it. A master stays."""
    kind = monster_kind(world, monster)
    if kind.master or kind.nature.inert:
        return
    if kind.language:
        send_away(world, monster, "yields")
    elif "undead" in kind.tags or "construct" in kind.tags:
        send_away(world, monster, "crumbles")
    else:
        send_away(world, monster, "flees")


def break_the_last_foe(world: World) -> None:
    """Has a lone, wounded survivor give up. It does so only before it shows an intent."""
    fight = world.fight
    if not fight or fight.phase != "telegraph" or fight.round < EARLIEST_ROUT or fight.foes_slain < LOSSES:
        return
    foes = [monster for monster, mind in world.each(Mind) if mind.engaged and is_alive(world, monster)]
    if len(foes) == 1 and world.get(foes[0], Health).wounds and not _has_a_cause(world, foes[0]):
        give_up(world, foes[0])


def _has_a_cause(world: World, monster: int) -> bool:
    """Says whether a monster still has something that the party must take from it, or stop it from doing."""
    thief = world.find(monster, ThiefState)
    if thief and thief.stolen:
        return True
    return any(aim.foe == monster and aim.state == "open" for _, aim in world.each(Objective))
