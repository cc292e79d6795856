"""Lets heroes drink potions, read scrolls and activate artifacts."""

import dataclasses

from game.engine.actions.handling import carried_state, require_beside
from game.engine.combat import attacks, budgets, casting, checks
from game.engine.combat.aiming import out_of_aim
from game.engine.core import clock
from game.engine.core.creatures import item_kind, name_of, who, worn
from game.engine.core.effect import Cast, Effect, effect_named
from game.engine.core.refusal import Refused, refusal_of
from game.engine.core.world import World
from game.engine.items import identification
from game.engine.items.identification import item_name, seen_kind
from game.engine.map.terrain import creature_at
from game.model.aim import SELF, Aim
from game.model.commands import Use
from game.model.events import Handled, Message
from game.model.geometry import Point
from game.model.items import EffectKind
from game.model.ruleset import Check, Purpose
from game.model.terrain import open_ground


def _require_ready(world: World, hero: int, item: int) -> EffectKind:
    """Returns the item's power, and refuses a hero who cannot use it at this moment."""
    carried = carried_state(world, item)
    kind = item_kind(world, item)
    name = name_of(world, hero)
    require_beside(world, carried.by, hero)
    if not kind.power:
        raise Refused(f"The {kind.name} cannot be used like that.")
    if kind.place and item not in worn(world, hero):
        raise Refused(f"{name} must equip the {kind.name} first.")
    if kind.is_artifact and not identification.uses_left(world, item):
        raise Refused(f"The {kind.name} is spent for today.")
    if kind.carrier == "scroll" and not identification.reads(world, hero, kind.power.language):
        raise Refused(f"{name} cannot read {kind.power.language}.")
    budgets.require_action(world, hero)
    return kind.power


def _require_aimed(world: World, hero: int, aim: Aim, at: Point | None) -> None:
    if not at:
        raise Refused("Choose where to aim it.")
    floor = world.floor
    origin = world.where(hero)
    is_at_foe = creature_at(world, at) in world.exploration.in_sight
    # A foe that gave itself away in the dark may be aimed at over unknown ground.
    if is_at_foe and at.distance(origin) <= aim.range and attacks.reaches(floor.clear, aim.range, origin, at):
        return
    known_clear = floor.clear & open_ground(floor.known)
    if reason := out_of_aim(aim, known_clear, floor.known, origin, at):
        raise Refused(reason)
    if aim.shape == "creature" and not is_at_foe:
        raise Refused("Aim at a foe.")


def _prepare(world: World, command: Use) -> tuple[Effect, Cast]:
    """Checks all of a use and aims it, but changes nothing."""
    hero = command.hero
    item = command.item
    power = _require_ready(world, hero, item)
    effect = effect_named(world, power.key)
    assert effect.aim
    if effect.aim.needs_target:
        _require_aimed(world, hero, effect.aim, command.at)
    kind = item_kind(world, item)
    cast = casting.aimed(world, hero, effect.aim, command.at, f"the {kind.name}", seen_kind(world, item).sprite)
    if kind.place and effect.aim == SELF:
        cast = dataclasses.replace(cast, worn_item=item)
    # To refuse an unknown potion as a waste would give it away.
    reason = effect.refusal(cast) if identification.is_known(world, kind) else None
    if reason:
        raise Refused(reason)
    return effect, cast


def use_refusal(world: World, command: Use) -> str | None:
    """Returns the reason why a use would be refused. With no spot given, it judges all but the aim."""

    def require() -> None:
        power = _require_ready(world, command.hero, command.item)
        if command.at or not (power.aim and power.aim.needs_target):
            _prepare(world, command)

    return refusal_of(require)


def reading(world: World, hero: int) -> Check:
    """Returns the check for reading a scroll, which is easier outside a fight."""
    return checks.prepare(world, hero, Purpose.READ, helped_by="" if world.fight else "no hurry")


def use(world: World, command: Use) -> None:
    """Sets off an item's power. A scroll must first be read well."""
    hero = command.hero
    item = command.item
    effect, cast = _prepare(world, command)
    kind = item_kind(world, item)
    _announce(world, hero, item)
    if kind.carrier != "scroll" or _reads_well(world, hero, item):
        identification.learn(world, kind)
        if kind.is_artifact:
            identification.spend_use(world, item)
        else:
            world.delete(item)
        casting.unleash(effect, cast, magic=kind.carrier != "potion")
    budgets.spend_action(world, hero, keep_moving=True)


def _announce(world: World, hero: int, item: int) -> None:
    user = who(world, hero)
    name = item_name(world, item)
    match item_kind(world, item).carrier:
        case "potion":
            world.emit(Handled(user, "drinks", name))
        case "scroll":
            world.emit(Handled(user, "reads", name))
        case _:
            world.emit(Handled(user, "uses", name))


def _reads_well(world: World, hero: int, scroll: int) -> bool:
    """Rolls to read a scroll. The worst failure burns it."""
    verdict = checks.roll(world, hero, reading(world, hero))
    if not world.fight:
        clock.spend_turn(world)
    if verdict.success:
        return True
    name = item_name(world, scroll)
    if verdict.worst:
        world.emit(Message(f"The {name} bursts into flame.", "bad", answer=True))
        world.delete(scroll)
    else:
        world.emit(Message(f"The {name} is unspent, and can be tried again.", "quiet", answer=True))
    return False
