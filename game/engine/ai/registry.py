"""Finds the behaviours, so that adding one takes nothing but its own module."""

from importlib import import_module
from pkgutil import iter_modules

from game.engine.ai import behaviours
from game.engine.ai.behaviour import Behaviour
from game.engine.core.creatures import monster_kind
from game.engine.core.world import World

BEHAVIOURS: dict[str, Behaviour] = {
    module.name: import_module(f"{behaviours.__name__}.{module.name}").BEHAVIOUR
    for module in iter_modules(behaviours.__path__)
}
"""A module's name is the `temper` that the data files ask for it by."""

STATE_COMPONENTS = tuple(dict.fromkeys(behaviour.state for behaviour in BEHAVIOURS.values() if behaviour.state))


def behaviour_of(world: World, monster: int) -> Behaviour:
    return BEHAVIOURS[monster_kind(world, monster).temper]
