"""How each temper of monster spends its go."""

from collections.abc import Callable

from game.dungeon.paths import FAR
from game.engine import budgets, combat, masters, tricks
from game.engine.alerts import raise_alarm, rouse
from game.engine.creatures import fighter, granted, health_left, is_alive, name_of
from game.engine.masters import keeping_its_post
from game.engine.prowl import Prowler
from game.engine.state import PATIENCE
from game.model.catalogue import Temper
from game.model.components import Health, Mind
from game.model.traits import Trait

AMBUSH_RANGE = 2
CASTING_RANGE = 5
CHARGE_RANGE = 8
HEALING_RANGE, PRAYERS = 6, 4
FLIGHT_MOVES = 2


def shooter(me: Prowler) -> None:
    """Backing off every round would only be run down, so it does so every other."""
    if combat.is_pressed(me.world, me.id, me.at):
        me.mind.cooling_off = not me.mind.cooling_off and me.back_off(3)
    me.hunt_down()


def coward(me: Prowler) -> None:
    if me.health.wounds and not me.mind.trick_spent:
        me.mind.mood, me.mind.patience, me.mind.trick_spent = "fleeing", FLIGHT_MOVES, True
        me.show("flees")
    if me.mind.mood != "fleeing" or not me.back_off(6):
        me.hunt_down()


def lookout(me: Prowler) -> None:
    if me.mind.trick_spent or not me.world.delve.fight:
        me.hunt_down()
        return
    me.mind.trick_spent = me.mind.given_away = True
    me.show("sounds the alarm")
    raise_alarm(me.world, me.at)


def flitter(me: Prowler) -> None:
    if not me.mind.cooling_off:
        me.walk(me.plan_approach())
        me.mind.cooling_off = me.attack(keep_moving=True)
    if me.mind.cooling_off and me.budget.steps and me.hunt.prey:
        me.mind.cooling_off = False
        if not me.back_off(3):
            me.attack()


def ambusher(me: Prowler) -> None:
    if me.mind.mood != "lurking":
        me.hunt_down()
    elif me.sees_party and me.steps_to_party <= AMBUSH_RANGE:
        rouse(me.world, me.id)
        me.mind.given_away = True
        me.show("springs")
        me.walk(me.plan_approach(steps=AMBUSH_RANGE), free=True)
        if not me.waits_for_initiative():
            me.attack()


def stalker(me: Prowler) -> None:
    weakest_first = sorted(me.nearest_heroes(), key=lambda hero: health_left(me.world, hero))
    if me.attack(weakest_first):
        return
    route = me.plan_approach(weakest_first[0])
    arrives = route and route[-1].distance(me.hunt.prey[weakest_first[0]]) <= 1
    me.walk(route if arrives else me.plan_approach())
    me.attack(weakest_first)


def healer(me: Prowler) -> None:
    """Rests a round after each mending, and has only so many, or two could keep each other alive for ever."""
    if me.mind.countdown >= PRAYERS:
        me.hunt_down()
        return
    world = me.world
    allies = [
        other
        for other, mind in world.each(Mind)
        if other != me.id
        and mind.mood in ("hunting", "fleeing")
        and combat.reaches(world.floor.clear, HEALING_RANGE, me.at, world.where(other))
    ]
    hurt = (
        []
        if me.mind.cooling_off
        else [ally for ally in allies if world.get(ally, Health).wounds and is_alive(world, ally)]
    )
    me.mind.cooling_off = bool(hurt)
    me.mind.countdown += bool(hurt)
    if hurt:
        mended = world.rules.heal(world.dice, fighter(world, hurt[0]), 1)
        combat.heal(world, hurt[0], mended, f"{name_of(world, me.id)}’s prayer")
    elif not allies:
        me.hunt_down()
    elif not me.attack():
        me.walk(me.plan_approach(reach=4))


def caster(me: Prowler) -> None:
    """Draws breath for a round after each spell."""
    if me.mind.cooling_off:
        me.mind.cooling_off = False
        if not me.attack():
            me.walk(me.plan_approach(reach=CASTING_RANGE))
        return
    if not (cast := me.cast()):
        me.walk(me.plan_approach(reach=CASTING_RANGE))
    me.mind.cooling_off = cast or me.cast()


def charger(me: Prowler) -> None:
    for hero in me.nearest_heroes() if me.world.delve.fight else ():
        goal = me.hunt.prey[hero]
        if goal.distance(me.at) <= 1:
            break
        if goal.distance(me.at) <= CHARGE_RANGE and (run := me.straight_run_at(goal)):
            me.show("charges")
            me.walk(run, free=True)
            break
    me.hunt_down()


MINDS: dict[Temper, Callable[[Prowler], None]] = {
    "hunter": Prowler.hunt_down,
    "shooter": shooter,
    "coward": coward,
    "lookout": lookout,
    "flitter": flitter,
    "ambusher": ambusher,
    "stalker": stalker,
    "healer": healer,
    "caster": caster,
    "charger": charger,
    "thief": tricks.thief,
    "douser": tricks.douser,
    "pack": tricks.pack_hunter,
    "still": lambda me: None,
    "raiser": keeping_its_post(masters.raiser),
    "tyrant": keeping_its_post(masters.tyrant),
    "hydra": keeping_its_post(masters.hydra),
    "smasher": keeping_its_post(masters.smasher),
    "deathless": keeping_its_post(caster),
}


def take_go(me: Prowler) -> None:
    """A full round in a fight; outside one, a single step to match the party's."""
    budgets.refill(me.world, me.id)
    if me.budget.action:
        _act(me)
    else:
        me.mind.marked = None
    if me.kind.regrows and me.health.wounds and not me.was_hurt and is_alive(me.world, me.id):
        combat.heal(me.world, me.id, me.world.rules.heal(me.world.dice, fighter(me.world, me.id), 1), "its own flesh")
    me.mind.wounds_seen = me.health.wounds
    budgets.note_retreat(me.world, me.id)
    combat.end_go(me.world, me.id)


def _act(me: Prowler) -> None:
    if me.budget.steps > 1 and not me.world.delve.fight:
        me.budget.steps = 1
    state = granted(me.world, me.id)
    if state and Trait.AFRAID in state and me.kind.temper != "still":
        me.back_off(6)
    elif state and Trait.MADDENED in state:
        me.turn_on_its_own()
    else:
        MINDS[me.kind.temper](me)
    budgets.finish(me.world, me.id)
    if me.mind.mood == "fleeing":
        me.mind.patience -= 1
        if me.mind.patience <= 0:
            me.mind.mood, me.mind.patience = "hunting", PATIENCE
    elif me.mind.mood == "hunting" and me.hunt.prey and not me.sees_party:
        if me.world.delve.fight:  # A wanderer's long patience must not hold a fight open.
            me.mind.patience = min(me.mind.patience, PATIENCE)
        me.mind.patience -= 1
        if me.mind.patience <= 0 or me.steps_to_party == FAR:
            me.mind.mood = "idle"
