"""Lets the leader creep up on a sleeper. One check decides between catching the foes off guard and waking them."""

from typing import NamedTuple

from game.engine.actions import moving
from game.engine.ai import alerts, guards
from game.engine.ai.alerts import BATTLE_NOISE_RANGE, FOOTSTEPS_RANGE
from game.engine.combat import attacks, budgets, checks
from game.engine.core.creatures import is_alive, monster_kind, name_of, party, party_traits
from game.engine.core.refusal import Refused
from game.engine.core.world import World
from game.engine.map.marching import require_free
from game.model.commands import Sneak
from game.model.components import Mind
from game.model.events import Message
from game.model.geometry import Point
from game.model.ruleset import Check, Purpose
from game.model.traits import Trait
from game.model.words import capital

LONGEST_CREEP = 12
"""The leader may creep this many steps in one order."""


class SneakPlan(NamedTuple):
    """Holds what is at stake. The screen shows it, and the command rolls the same check."""

    check: Check | None
    """A party that makes no sound needs none."""
    sleepers: list[int]
    """These all wake, whether off guard or ready."""
    arms: attacks.Arms


def plan_sneak(world: World, hero: int, target: int, path: tuple[Point, ...]) -> SneakPlan:
    """Returns the plan for a hero who leads the way along this path, or raises Refused. It changes nothing."""
    in_sight = world.exploration.in_sight
    if world.fight or target not in in_sight or not _is_asleep(world, target):
        raise Refused("Only a sleeper can be crept up on, and only outside a fight.")
    require_free(world)
    end = path[-1] if path else world.where(party(world)[0])
    if len(path) > LONGEST_CREEP:
        raise Refused(capital(f"{name_of(world, target)} is too far off to creep up on."))
    if end.distance(world.where(target)) != 1:
        raise Refused(f"No known way leads to the side of {name_of(world, target)}.")
    group = guards.group_of(world, target)
    for other in group:
        if not (_is_asleep(world, other) or monster_kind(world, other).nature.inert) and other in in_sight:
            raise Refused(capital(f"{name_of(world, other)} is awake, and keeps watch."))
    near = [other for other in in_sight if world.where(other).distance(end) <= BATTLE_NOISE_RANGE]
    sleepers = sorted(other for other in {*near, *group} if _is_asleep(world, other))
    check = None
    if Trait.SILENT not in party_traits(world):
        check = checks.prepare(world, hero, Purpose.SNEAK, helped_by="a sleeping foe")
    return SneakPlan(check, sleepers, attacks.usable_arms(world, hero, end))


def _is_asleep(world: World, monster: int) -> bool:
    return world.get(monster, Mind).mood == "asleep"


def sneak(world: World, command: Sneak) -> None:
    """Walks into earshot and rolls the check. A trap or a lurker on the way ends the attempt."""
    hero = command.hero
    if hero != party(world)[0]:
        raise Refused("Outside a fight the party follows its leader.")
    if command.path:
        moving.check_way(world, world.where(hero), command.path)
    plan = plan_sneak(world, hero, command.target, command.path)
    steps = _steps_into_earshot(world, command.path, plan.sleepers)
    if not _creep(world, hero, command.path[:steps]):
        return
    if plan.check and not checks.roll(world, hero, plan.check).success:
        _wake(world, plan.sleepers)
        return
    if not _creep(world, hero, command.path[steps:]):
        return
    attacks.strike(world, hero, command.target, plan.arms)
    budgets.spend_action(world, hero)
    for sleeper in plan.sleepers:
        alerts.rouse(world, sleeper)
        world.get(sleeper, Mind).reeling = True
    if any(is_alive(world, sleeper) for sleeper in plan.sleepers):
        world.emit(Message("The foes are caught off guard, and lose their first go.", "good"))


def _steps_into_earshot(world: World, path: tuple[Point, ...], sleepers: list[int]) -> int:
    for taken, at in enumerate(path, 1):
        if any(at.distance(world.where(sleeper)) <= FOOTSTEPS_RANGE for sleeper in sleepers):
            return taken
    return len(path)


def _creep(world: World, hero: int, path: tuple[Point, ...]) -> bool:
    return not path or moving.rush(world, hero, path)


def _wake(world: World, sleepers: list[int]) -> None:
    for sleeper in sleepers:
        alerts.show(world, sleeper, "wakes")
        alerts.rouse(world, sleeper)
