"""Carries out commands. Each action checks everything first, so that a refusal changes nothing."""

from collections.abc import Callable
from typing import Any

from game.engine import jobs, town
from game.engine.actions import delving, fighting, handling, moving, using
from game.engine.core.creatures import require_hero
from game.engine.core.refusal import Refused
from game.engine.core.world import World
from game.engine.town import road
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
    c.GoHome: road.go_home,
    c.Trade: town.trade,
}


_IN_TOWN = c.Trade, c.PickUp, c.Drop, c.Give, c.Equip, c.Unequip


def perform(world: World, command: c.Command) -> None:
    if world.campaign.ending:
        raise Refused("This campaign is over.")
    if world.campaign.town and not isinstance(command, _IN_TOWN):
        raise Refused("That can wait for the dungeon.")
    if (hero := getattr(command, "hero", None)) is not None:
        require_hero(world, hero)
    _ACTIONS[type(command)](world, command)
