"""Each dungeon's master has a trick of its own. None will be lured far from the way out."""

from collections.abc import Callable

from game.dungeon.paths import Distances
from game.engine import casting, combat
from game.engine.alerts import rouse, send_away
from game.engine.creatures import granted, is_alive, monster_kind, name_of
from game.engine.prowl import SCENT_RANGE, Prowler
from game.engine.shifting import displace, free_tile_near
from game.engine.spawning import spawn_monster
from game.engine.world import World
from game.model.components import Health, Mind, Monster
from game.model.events import Told
from game.model.traits import Trait
from game.model.words import indefinite

GUARD_RANGE = 12
"""Past the reach of any bow."""
RAISING_ROUNDS = 3


def has_strayed(world: World, monster: int) -> bool:
    return monster_kind(world, monster).master and world.where(monster) != world.get(monster, Mind).home


def keeping_its_post(mind: Callable[[Prowler], None]) -> Callable[[Prowler], None]:
    """Having lost the party, it walks back too: the way out is sealed while it lives, so it must be easy to find."""

    def guard(me: Prowler) -> None:
        roused = me.mind.mood != "idle"
        if roused and any(at.distance(me.mind.home) <= GUARD_RANGE for at in me.hunt.prey.values()):
            mind(me)
            return
        me.mind.marked = None
        if not ((roused and me.attack()) or _go_home(me)):
            me.mind.mood = "idle"

    return guard


def _go_home(me: Prowler) -> bool:
    """It goes round any monster that never moves, and changes places with one that is in no hurry to."""
    world, home, start, passable = me.world, me.mind.home, me.at, me.hunt.passable(me.kind.opens_doors)
    for other, _ in world.each(Monster):
        passable[world.where(other)] &= monster_kind(world, other).temper != "still"
    way = Distances(world.floor.terrain, passable, [home], 2 * SCENT_RANGE)
    if me.walk(way.descent(start, home, me.budget.steps, me.hunt.occupied)):
        return True
    for ahead in way.descent(start, home, min(1, me.budget.steps)):
        for other in world.on_tile(ahead, Mind):
            kind, at_rest = monster_kind(world, other), world.get(other, Mind).mood not in ("hunting", "fleeing")
            if at_rest and not (kind.master or kind.temper == "still") and me.walk([ahead]):
                world.place(other, start)
                me.hunt.occupied.add(start)
                return True
    return False


def raiser(me: Prowler) -> None:
    world = me.world
    me.mind.countdown += bool(world.delve.fight)
    if me.mind.countdown < RAISING_ROUNDS:
        me.hunt_down()
        return
    me.mind.countdown, at = 0, free_tile_near(world, me.at)
    rouse(world, spawn_monster(world, me.kind.minion, at))
    me.hunt.occupied.add(at)
    world.emit(
        Told(f"{name_of(world, me.id)} raises {indefinite(world.catalogue.monsters[me.kind.minion].name)}!", "warning")
    )


def tyrant(me: Prowler) -> None:
    """Takes the place of whichever guard is farthest from harm."""
    world = me.world
    guards = [other for other, mind in world.each(Mind) if other != me.id and mind.engaged and is_alive(world, other)]
    safest = max(guards, key=lambda guard: min(map(world.where(guard).distance, me.hunt.prey.values())), default=None)
    if me.was_hurt and safest and combat.is_pressed(world, me.id, me.at) and Trait.HELD not in granted(world, me.id):
        world.emit(Told(f"{name_of(world, me.id)} drags {name_of(world, safest)} into his place!", "warning"))
        refuge = world.where(safest)
        displace(world, safest, me.at)
        displace(world, me.id, refuge)
    else:
        me.hunt_down()


def hydra(me: Prowler) -> None:
    if not any(combat.can_hit(me.world, me.id, hero) for hero in me.hunt.prey):
        me.walk(me.plan_approach())
    for hero in me.nearest_heroes() if me.budget.action else ():
        if is_alive(me.world, me.id) and combat.can_hit(me.world, me.id, hero) and not me.waits_for_initiative():
            combat.strike(me.world, me.id, hero, combat.usable_arms(me.world, me.id))
    me.hunt.drop_the_slain()


def smasher(me: Prowler) -> None:
    """Marks, smashes, then swings its fist, in turn."""
    world, slam = me.world, me.world.effects[me.kind.spell]
    assert slam.aim
    if me.mind.marked:
        cast = casting.aimed(world, me.id, slam.aim, me.mind.marked, f"{name_of(world, me.id)}’s hammer", me.kind.key)
        me.mind.marked, me.mind.cooling_off = None, True
        casting.unleash(slam, cast, magic=False)
        me.hunt.drop_the_slain()
    elif world.delve.fight and not me.mind.cooling_off and (goal := me.hero_within(slam.aim.range)):
        me.mind.marked, me.mind.given_away = goal, True
        world.emit(
            Told(f"{name_of(world, me.id)} raises its hammer. Get off the marked ground!", "warning", answer=True)
        )
    else:
        me.mind.cooling_off = False
        me.hunt_down()


def vessels_of(world: World, monster: int) -> list[int]:
    """Returns what a deathless master could still rise again from."""
    kind = monster_kind(world, monster)
    if kind.temper != "deathless":
        return []
    return [jar for jar, other in world.each(Monster) if other.kind == kind.minion and is_alive(world, jar)]


def rise_again(world: World, master: int) -> bool:
    """For a slain deathless one: it takes the place of a vessel, which is used up."""
    jars = vessels_of(world, master)
    if not jars:
        return False
    at = world.where(jars[0])
    jar = name_of(world, jars[0])
    send_away(world, jars[0], "shatters")
    world.emit(Told(f"{name_of(world, master)} falls, but rises again from {jar}!", "bad", answer=True))
    world.get(master, Health).wounds = 0
    displace(world, master, at)
    return True
