"""Says which moves a hero has, why one cannot be made now, and what each would do."""

from collections.abc import Iterator
from typing import Protocol

from game.engine.ai.wind_ups import is_steadfast
from game.engine.combat import attacks, budgets
from game.engine.core.creatures import granted, item_kind, name_of, pack, worn
from game.engine.core.refusal import Refused
from game.engine.core.world import World
from game.engine.moves import (
    brace,
    guard,
    hamper,
    hook,
    kindle,
    lunge,
    net,
    scatter,
    shove,
    skewer,
    slip,
    sweep,
    taunt,
    tip,
)
from game.engine.moves.attempt import Attempt
from game.model.commands import Manoeuvre
from game.model.moves import Method, MoveKind, MovePlan
from game.model.traits import Trait
from game.model.words import capital


class _MethodModule(Protocol):
    NO_USE: str
    """This tells the player why there is no plan."""

    def plans(self, attempt: Attempt) -> Iterator[MovePlan]: ...


_METHODS: dict[Method, _MethodModule] = {
    "guard": guard,
    "brace": brace,
    "taunt": taunt,
    "shove": shove,
    "hook": hook,
    "hamper": hamper,
    "net": net,
    "lunge": lunge,
    "sweep": sweep,
    "skewer": skewer,
    "slip": slip,
    "scatter": scatter,
    "tip": tip,
    "kindle": kindle,
}
_FROM_THE_GROUND = "tip", "kindle"
"""Every hero has the moves of these methods, while there is something in range to use them on."""


def givers(world: World, hero: int) -> dict[str, int]:
    """Maps each move that a hero's gear gives to the item that gives it. What can be worn must be."""
    in_use = worn(world, hero)
    tools = [item for item in pack(world, hero) if not item_kind(world, item).place]
    items: dict[str, int] = {}
    for item in (*in_use, *tools):
        if key := item_kind(world, item).move:
            items.setdefault(key, item)
    return items


def moves_known(world: World, hero: int) -> list[MoveKind]:
    """Returns the moves of a hero's gear, and then those that the ground offers where they stand."""
    kinds = world.catalogue.moves
    keys = list(givers(world, hero))
    for kind in kinds.values():
        if kind.method in _FROM_THE_GROUND and kind.key not in keys and any(each_plan(world, hero, kind)):
            keys.append(kind.key)
    return [kinds[key] for key in keys]


def require_ready(world: World, hero: int, kind: MoveKind) -> None:
    """Refuses a move for any reason but its aim."""
    name = name_of(world, hero)
    if kind.method not in _FROM_THE_GROUND and kind.key not in givers(world, hero):
        raise Refused(f"{name} has no gear that gives that move.")
    if not world.fight:
        raise Refused("There is no fight.")
    budgets.require_action(world, hero)
    arms = attacks.wielded(world, hero)
    if kind.strikes and kind.strikes != ("missile" if arms.missile else "melee"):
        raise Refused(f"{name} needs a {kind.strikes} weapon in hand for that.")
    if kind.strikes == "missile" and not attacks.usable_arms(world, hero).missile:
        raise Refused(f"{name} cannot shoot with an enemy so close.")
    hold = granted(world, hero).get(Trait.ALOFT)
    if hold and kind.strikes != "missile":
        raise Refused(f"{name} is {hold}, and cannot do that.")


def each_plan(world: World, hero: int, kind: MoveKind) -> Iterator[MovePlan]:
    """Yields a plan for each tile that the move could be aimed at, whether or not the hero is ready."""
    return _METHODS[kind.method].plans(Attempt(world, hero, kind))


def plan_of(world: World, kind: MoveKind, command: Manoeuvre) -> MovePlan | None:
    """Returns the plan that a command asks for, if there is one."""
    ways = (way for plan in each_plan(world, command.hero, kind) for way in plan.ways)
    return next((way for way in ways if way.command == command), None)


def require_a_use(world: World, hero: int, kind: MoveKind) -> None:
    """Refuses a move that could not be made now, wherever it was aimed."""
    require_ready(world, hero, kind)
    if any(each_plan(world, hero, kind)):
        return
    reason = _METHODS[kind.method].NO_USE
    steadfast = [foe for foe in world.exploration.in_sight if is_steadfast(world, foe)]
    if steadfast and (kind.unbalances or kind.condition):
        reason += f" {capital(name_of(world, steadfast[0]))} must be wounded first."
    raise Refused(reason)
