"""Drinking potions, reading scrolls and activating artifacts."""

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
    carried, kind, name = carried_state(world, item), item_kind(world, item), name_of(world, hero)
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
    # A foe that gave itself away in the dark may be aimed at over unknown ground.
    foe = creature_at(world, at) in world.exploration.in_sight and at.distance(world.where(hero)) <= aim.range
    if foe and attacks.reaches(world.floor.clear, aim.range, world.where(hero), at):
        return
    if reason := out_of_aim(
        aim, world.floor.clear & open_ground(world.floor.known), world.floor.known, world.where(hero), at
    ):
        raise Refused(reason)
    if aim.shape == "creature" and creature_at(world, at) not in world.exploration.in_sight:
        raise Refused("Aim at a foe.")


def _prepare(world: World, command: Use) -> tuple[Effect, Cast]:
    hero, item = command.hero, command.item
    effect = effect_named(world, _require_ready(world, hero, item).key)
    assert effect.aim
    if effect.aim.needs_target:
        _require_aimed(world, hero, effect.aim, command.at)
    kind = item_kind(world, item)
    cast = casting.aimed(world, hero, effect.aim, command.at, f"the {kind.name}", seen_kind(world, item).sprite)
    if kind.place and effect.aim == SELF:
        cast = dataclasses.replace(cast, worn_item=item)
    if identification.is_known(world, kind) and (reason := effect.refusal(cast)):
        raise Refused(reason)
    return effect, cast


def use_refusal(world: World, command: Use) -> str | None:
    """With no spot given, an aimed item is judged on all but its aim."""

    def require() -> None:
        power = _require_ready(world, command.hero, command.item)
        if command.at or not (power.aim and power.aim.needs_target):
            _prepare(world, command)

    return refusal_of(require)


def reading(world: World, hero: int) -> Check:
    return checks.prepare(world, hero, Purpose.READ, helped_by="" if world.fight else "no hurry")


def use(world: World, command: Use) -> None:
    hero, item = command.hero, command.item
    effect, cast = _prepare(world, command)
    kind = item_kind(world, item)
    world.emit(
        Handled(
            who(world, hero),
            "drinks" if kind.carrier == "potion" else "reads" if kind.carrier == "scroll" else "uses",
            item_name(world, item),
        )
    )
    if kind.carrier != "scroll" or _reads_well(world, hero, item):
        identification.learn(world, kind)
        (identification.spend_use if kind.is_artifact else World.delete)(world, item)
        casting.unleash(effect, cast, magic=kind.carrier != "potion")
    budgets.spend_action(world, hero, keep_moving=True)


def _reads_well(world: World, hero: int, scroll: int) -> bool:
    verdict = checks.roll(world, hero, reading(world, hero))
    if not world.fight:
        clock.spend_turn(world)
    if not verdict.success:
        fate = "bursts into flame" if verdict.worst else "is unspent, and can be tried again"
        world.emit(Message(f"The {item_name(world, scroll)} {fate}.", "bad" if verdict.worst else "quiet", answer=True))
        if verdict.worst:
            world.delete(scroll)
    return verdict.success
