"""Carries out commands. Each action checks everything first, so that a refusal changes nothing."""

from collections.abc import Callable
from typing import Any

from game.engine import jobs
from game.engine.actions import delving, fighting, handling, moving, using
from game.engine.creatures import require_hero
from game.engine.world import Refused, World
from game.model import commands as c

_ACTIONS: dict[type[c.Command], Callable[[World, Any], None]] = {
    c.Walk: moving.walk,
    c.Lead: moving.lead,
    c.Attack: fighting.attack,
    c.Throw: fighting.throw,
    c.Defend: fighting.defend,
    c.EndTurn: fighting.end_turn,
    c.Search: delving.search,
    c.Wait: delving.wait,
    c.ToggleTorch: delving.toggle_torch,
    c.TakeStairs: delving.take_stairs,
    c.Operate: delving.operate,
    c.PickUp: handling.pick_up,
    c.Drop: handling.drop,
    c.Give: handling.give,
    c.Equip: handling.equip,
    c.Unequip: handling.unequip,
    c.Use: using.use,
    c.Work: jobs.work,
}


def perform(world: World, command: c.Command) -> None:
    if world.delve.ending:
        raise Refused("This delve is over.")
    if (hero := getattr(command, "hero", None)) is not None:
        require_hero(world, hero)
    _ACTIONS[type(command)](world, command)
