"""Carries out a MovePlan. A preview rehearses the very same steps, all but the rolls."""

from game.engine.ai import shapes, wind_ups
from game.engine.combat import attacks, budgets, conditions
from game.engine.core.creatures import health_left, monster_kind, name_of, party, who
from game.engine.core.refusal import Refused
from game.engine.core.world import World
from game.engine.exploration import journeys, traps
from game.engine.exploration.spawning import spawn_prop
from game.engine.map import surfaces
from game.engine.map.terrain import creature_at
from game.engine.moves import repertoire
from game.engine.moves.attempt import arms_for
from game.model.commands import Manoeuvre
from game.model.components import Budget, Fades, Hero, Mind, Monster, Seen, Trap, WindingUp
from game.model.events import Manoeuvred, Message, Moved
from game.model.geometry import Point
from game.model.moves import MoveKind, MovePlan


def manoeuvre(world: World, command: Manoeuvre) -> None:
    """Makes a move, which takes the hero's action."""
    kind = world.catalogue.moves.get(command.move)
    if not kind:
        raise Refused("There is no such move.")
    hero = command.hero
    repertoire.require_ready(world, hero, kind)
    plan = repertoire.plan_of(world, kind, command)
    if not plan:
        repertoire.require_a_use(world, hero, kind)  # A move with no use at all has a better reason to give.
        raise Refused("It cannot be aimed there.")
    while lurker := _lurker_in_the_way(world, plan):
        attacks.provoke(world, hero, lurker)
        world.emit(Message(f"The way is barred by {name_of(world, lurker)}!", "warning"))
        if world.floor.in_line[world.where(lurker)]:
            return  # The player sees it now, and may choose again at no cost.
        # It will drop out of sight at once, so the player could not plan round it. The hero does.
        plan = repertoire.plan_of(world, kind, command)
        if not plan:
            world.emit(Message(f"{name_of(world, hero)} finds no way round, and loses the action.", "warning"))
            budgets.spend_action(world, hero)
            return
    _carry_out(world, plan, kind)


def _carry_out(world: World, plan: MovePlan, kind: MoveKind) -> None:
    hero = plan.command.hero
    world.emit(Manoeuvred(who(world, hero), kind.key, plan.words, plan.tiles, kind.colour))
    if kind.spends:
        world.delete(repertoire.givers(world, hero)[kind.key])
    provoke_targets(world, plan)
    starts = {creature: world.where(creature) for creature in plan.paths}
    if kind.method == "slip":
        hits = _roll_blows(world, plan, kind)
        move_creatures(world, plan)
    else:
        move_creatures(world, plan)
        hits = _roll_blows(world, plan, kind)
    for hit in plan.harms:
        attacks.hurt(world, hit.target, hit.harm, "the impact", kind.icon)
    take_effect(world, plan)
    for foe, trap in plan.springs:
        traps.spring(world, trap, foe)
    for creature, start in starts.items():
        if world.has(creature, Hero):
            _arrive(world, creature, start)
    # The weapon's effects come last, since one that throws a foe about would upset the plan.
    for target, has_hit in hits.items():
        attacks.follow_through(world, hero, target, arms_for(world, hero, kind), has_hit=has_hit)
    budgets.spend_action(world, hero)


def _lurker_in_the_way(world: World, plan: MovePlan) -> int | None:
    """Returns a monster that the party does not see, and that the move would go through."""
    for path in plan.paths.values():
        for at in path:
            other = creature_at(world, at)
            if other and world.has(other, Monster) and other not in world.exploration.in_sight:
                return other
    return None


def _roll_blows(world: World, plan: MovePlan, kind: MoveKind) -> dict[int, bool]:
    """Strikes the plan's blows, and says of each target whether it was hit."""
    hero = plan.command.hero
    hits = {}
    for blow in plan.blows:
        damage = attacks.blow(world, hero, blow.target, arms_for(world, hero, kind), in_cover=blow.in_cover)
        hits[blow.target] = damage > 0
    return hits


def _arrive(world: World, hero: int, start: Point) -> None:
    """A hero who has been moved enters rooms and finds hidden traps, as one who walks does."""
    at = world.where(hero)
    journeys.charge_step(world, start, at, leading=hero == party(world)[0])
    if trap := traps.underfoot(world, hero, at):
        traps.spring(world, trap, hero)


def provoke_targets(world: World, plan: MovePlan) -> None:
    for target in plan.targets:
        if world.has(target, Monster):
            attacks.provoke(world, plan.command.hero, target)


def move_creatures(world: World, plan: MovePlan) -> None:
    hero = plan.command.hero
    for creature, path in plan.paths.items():
        start = world.where(creature)
        if creature == hero:
            budgets.move(world, hero, path[-1])
        else:
            world.place(creature, path[-1])
        world.emit(Moved(who(world, creature), (start, *path)))
        conditions.lift_where(world, creature, lambda kind: kind.escape)
        if world.has(creature, Monster) and start.distance(world.where(hero)) <= monster_kind(world, creature).reach:
            # It strikes as it comes back, or each shove would also cost it its round.
            budget = world.get(creature, Budget)
            budget.escapees = [*budget.escapees, hero]


def take_effect(world: World, plan: MovePlan) -> None:
    """Does all of a plan that needs no roll, once its creatures have been moved."""
    hero = plan.command.hero
    budget = world.get(hero, Budget)
    budget.guarding = plan.guards or budget.guarding
    budget.braced = plan.braces or budget.braced
    for foe in plan.falls:
        attacks.wound(world, foe, health_left(world, foe))
    for foe in plan.breaks:
        wind_ups.break_off(world, foe, reels=not monster_kind(world, foe).master)
    for foe in plan.taunts:
        _turn_on(world, foe, hero)
    for creature, key in plan.conditions:
        conditions.inflict(world, creature, key)
    if plan.topples:
        _topple(world, plan.topples)
    if plan.surface:
        surfaces.cover(world, plan.surface, plan.tiles)
    if plan.trap:
        for at in plan.tiles:
            world.create(Trap(plan.trap, ours=True), Seen(), Fades(0), at=at)


def _turn_on(world: World, foe: int, hero: int) -> None:
    """Turns a foe's plain blows on the hero, and also a wind-up that follows a hero and can be aimed at this one."""
    world.get(foe, Mind).quarry = hero
    kind = wind_ups.kind_of(world, foe)
    if not (kind and kind.follows):
        return
    winding = world.get(foe, WindingUp)
    if world.has(winding.target, Hero) and shapes.can_aim(world, kind, winding.origin, world.where(hero)):
        winding.target = hero
        winding.aim = world.where(hero)


def _topple(world: World, thing: int) -> None:
    at = world.where(thing)
    wreck = surfaces.kind_of(world, thing).tips_into
    surfaces.clear_away(world, thing)
    world.add(spawn_prop(world, wreck, at), Seen())
