"""Carries out the monsters' intents, exactly as they were planned.

The monsters' blows fall together: one that is slain in its own side's go still strikes, and what a blow inflicts or
provokes comes only after the last of them. That is why each hero's chance of falling can be given exactly.
"""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.dungeon.paths import FAR
from game.engine.ai import masters, wind_ups
from game.engine.ai.hunt import Hunt
from game.engine.ai.movement import MonsterTurn
from game.engine.ai.registry import behaviour_of
from game.engine.combat import attacks, budgets, casting, conditions
from game.engine.core.creatures import fighter, is_alive, monster_kind, who
from game.engine.core.effect import Cast, effect_named
from game.engine.core.state import PATIENCE
from game.engine.core.world import World
from game.engine.exploration import traps
from game.engine.exploration.forced_movement import displace
from game.engine.map.doors import open_doors_along
from game.engine.map.vision import is_noticed, noticed_on
from game.model.components import Budget, Hero, Mind, WindingUp
from game.model.events import Message, Moved, Unleashed
from game.model.geometry import Point
from game.model.intent import Deed, Intent
from game.model.wind_ups import WindUpKind

Aftermath = list[Callable[[], None]]
"""These steps wait until every blow has fallen."""


def carry_out(world: World, intents: Sequence[Intent]) -> None:
    aftermath: Aftermath = []
    for intent in intents:
        if world.clock.blow_struck:  # A fight is about to begin, and initiative must be settled first.
            break
        _take_go(world, intent, aftermath)
    conditions.lift_expired(world)
    for step in aftermath:
        step()
    if intents:
        hunt = Hunt(world)
        for intent in intents:
            _end_go(MonsterTurn(hunt, intent.monster), intent)


def _take_go(world: World, intent: Intent, aftermath: Aftermath) -> None:
    monster = intent.monster
    _walk(world, monster, intent.route)
    if intent.stopped_by:
        _be_stopped(world, monster, intent.stopped_by)
    match intent.deed:
        case Deed.STRIKE:
            _strike(world, intent, attacks.usable_arms(world, monster), aftermath)
            _walk(world, monster, intent.afterwards)
            world.get(monster, Mind).given_away = True
        case Deed.LOOM:
            attacks.challenge(world, monster)
        case Deed.SWAP:
            start = world.where(monster)
            displace(world, monster, world.where(intent.targets[0]))
            displace(world, intent.targets[0], start)
        case Deed.WIND_UP:
            world.get(monster, WindingUp).rounds_left -= 1
        case Deed.RELEASE:
            _release(world, intent, aftermath)
    aftermath.append(partial(behaviour_of(world, monster).carry_out, world, intent))


def _walk(world: World, monster: int, route: tuple[Point, ...]) -> None:
    if not route:
        return
    mind = world.get(monster, Mind)
    seen = noticed_on(world, mind, [world.where(monster)])
    mind.given_away = False
    open_doors_along(world, route)
    budgets.move(world, monster, route[-1])
    seen += noticed_on(world, mind, list(route))
    if len(seen) > 1:
        world.emit(Moved(replace(who(world, monster), at=seen[-1]), tuple(seen)))


def _be_stopped(world: World, monster: int, stopper: int) -> None:
    if not world.has(stopper, Hero):
        traps.spring(world, stopper, monster)
        return
    world.get(stopper, Budget).braced = False
    attacks.blow(world, stopper, monster, attacks.wielded(world, stopper))


def _strike(world: World, intent: Intent, arms: attacks.Arms, aftermath: Aftermath, condition: str = "") -> None:
    for planned in intent.blows:
        if not is_alive(world, planned.target):
            continue
        hit = attacks.blow(world, intent.monster, planned.target, arms, in_cover=planned.in_cover) > 0
        aftermath.append(partial(attacks.follow_through, world, intent.monster, planned.target, arms, has_hit=hit))
        if hit and condition:
            aftermath.append(partial(conditions.inflict, world, planned.target, condition))


def _release(world: World, intent: Intent, aftermath: Aftermath) -> None:
    monster = intent.monster
    kind = wind_ups.kind_of(world, monster)
    assert kind
    origin = world.get(monster, WindingUp).origin
    world.remove(monster, WindingUp)
    mind = world.get(monster, Mind)
    mind.rest = kind.rest + 1  # This very go counts one off.
    mind.given_away = True
    if kind.casts:
        _cast(world, intent, kind)
    elif intent.tiles:
        visible = tuple(at for at in intent.tiles if world.floor.visible[at])
        missile = "" if intent.blows else kind.missile
        world.emit(Unleashed(origin, intent.tiles[-1], visible, kind.colour, kind.key, missile))
    if not intent.targets:
        _tell_of_a_miss(world, monster, kind)
    if kind.leaves:
        world.spills.append((kind.leaves, intent.tiles))
    if kind.fiery:
        world.sparks += intent.tiles
    _strike(world, intent, wind_ups.arms_of(world, monster, kind), aftermath, kind.condition)
    if kind.condition and not kind.numbers:
        aftermath += [partial(conditions.inflict, world, target, kind.condition) for target in intent.targets]
    aftermath.append(partial(behaviour_of(world, monster).on_release, world, intent, kind))


def _tell_of_a_miss(world: World, monster: int, kind: WindUpKind) -> None:
    """One that only spills something, or acts on the monster itself, is not meant to catch anyone."""
    is_meant_to_catch = kind.shape != "self" and (kind.numbers or kind.casts or kind.condition)
    if is_meant_to_catch and is_noticed(world, monster):
        verb = "reaches" if kind.shape == "ally" else "hits"
        world.emit(Message(f"{wind_ups.source_of(world, monster, kind)} {verb} nobody."))


def _cast(world: World, intent: Intent, kind: WindUpKind) -> None:
    monster = intent.monster
    beast = monster_kind(world, monster)
    at = intent.tiles[-1] if intent.tiles else world.where(monster)
    targets = tuple(target for target in intent.targets if is_alive(world, target))
    cast = Cast(world, wind_ups.source_of(world, monster, kind), beast.sprite, monster, at, targets, intent.tiles)
    casting.unleash(effect_named(world, beast.spell), cast, magic=kind.resistible)


def _end_go(me: MonsterTurn, intent: Intent) -> None:
    world = me.world
    if me.kind.regrows and me.health.wounds and not me.was_hurt and is_alive(world, me.id):
        attacks.heal(world, me.id, world.rules.combat.heal(world.dice, fighter(world, me.id), 1), "its own flesh")
    me.mind.wounds_seen = me.health.wounds
    # Foes that are caught off guard would lose nothing that the party could see by a go that came before its own.
    is_before_the_heroes = world.fight and world.fight.round == 1 and not world.fight.heroes_first
    if not is_before_the_heroes:
        me.mind.reeling = False
    # Otherwise an archer could step from under each wind-up, shoot as the monster caught up, and never be struck.
    is_giving_chase = intent.deed is Deed.MOVE and not (me.kind.missile or me.kind.spell)
    if not is_giving_chase:
        me.mind.rest = max(0, me.mind.rest - 1)
    world.get(me.id, Budget).struck_first = False
    budgets.finish(world, me.id)
    budgets.note_retreat(world, me.id)
    attacks.end_go(world, me.id)
    if me.hunt.prey:
        _run_down_patience(me, intent)


def _run_down_patience(me: MonsterTurn, intent: Intent) -> None:
    """A monster that flees comes back in the end, and one that has lost the party gives up."""
    mind = me.mind
    if mind.mood == "fleeing":
        mind.patience -= 1
        if mind.patience <= 0:
            mind.mood = "hunting"
            mind.patience = PATIENCE
    elif me.kind.nature.keeps_post and intent.deed is Deed.WAIT and not masters.is_called_to_fight(me):
        mind.mood = "idle"
    elif mind.mood == "hunting" and not me.sees_party:
        if me.world.fight:  # A wanderer's long patience must not hold a fight open.
            mind.patience = min(mind.patience, PATIENCE)
        mind.patience -= 1
        if mind.patience <= 0 or me.steps_to_party == FAR:
            mind.mood = "idle"
