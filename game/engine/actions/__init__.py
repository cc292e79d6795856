"""Carries out commands. Each action checks everything first, so that a refusal changes nothing."""

from collections.abc import Callable
from typing import Any

from game.engine import jobs, town
from game.engine.actions import delving, fighting, forming, handling, moving, sneaking, using
from game.engine.core.creatures import require_hero
from game.engine.core.refusal import Refused
from game.engine.core.world import World
from game.engine.moves import performing
from game.engine.party_orders import fleeing, take_back
from game.engine.town import road
from game.model import commands

_ACTIONS: dict[type[commands.Command], Callable[[World, Any], None]] = {
    commands.Walk: moving.walk,
    commands.Lead: moving.lead,
    commands.SetFormation: forming.set_formation,
    commands.Attack: fighting.attack,
    commands.Throw: fighting.throw,
    commands.Defend: fighting.defend,
    commands.Manoeuvre: performing.manoeuvre,
    commands.EndTurn: fighting.end_turn,
    commands.Sneak: sneaking.sneak,
    commands.TakeBack: take_back.take_back,
    commands.Flee: fleeing.flee,
    commands.Search: delving.search,
    commands.Wait: delving.wait,
    commands.ToggleTorch: delving.toggle_torch,
    commands.TakeStairs: delving.take_stairs,
    commands.Operate: delving.operate,
    commands.PickUp: handling.pick_up,
    commands.Drop: handling.drop,
    commands.Give: handling.give,
    commands.Equip: handling.equip,
    commands.Unequip: handling.unequip,
    commands.Use: using.use,
    commands.Work: jobs.work,
    commands.GoHome: road.go_home,
    commands.Trade: town.trade,
}

_ALLOWED_IN_TOWN = (
    commands.Trade,
    commands.SetFormation,
    commands.PickUp,
    commands.Drop,
    commands.Give,
    commands.Equip,
    commands.Unequip,
)


def perform(world: World, command: commands.Command) -> None:
    """Carries out a command, or raises Refused. The caller then runs the processors."""
    if world.campaign.ending:
        raise Refused("This campaign is over.")
    if world.campaign.town and not isinstance(command, _ALLOWED_IN_TOWN):
        raise Refused("That can wait for the dungeon.")
    hero = getattr(command, "hero", None)
    if hero is not None:
        require_hero(world, hero)
    action = _ACTIONS[type(command)]
    action(world, command)
