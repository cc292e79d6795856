"""Plans every monster's next go. The same state always gives the same intents, so what is shown is what is done."""

from msgspec.structs import replace

from game.engine.ai import fire, guards, masters, wind_ups
from game.engine.ai.hunt import Hunt
from game.engine.ai.movement import MonsterTurn
from game.engine.ai.registry import behaviour_of
from game.engine.core.creatures import granted, is_alive, party
from game.engine.core.world import World
from game.engine.map.vision import SIGHT_RADIUS
from game.model.components import Budget, Hero, Mind, WindingUp
from game.model.intent import Deed, Intent
from game.model.traits import Trait

PANIC_STEPS = 6


def is_astir(world: World, monster: int, mind: Mind) -> bool:
    """Says whether a monster takes a go at all."""
    if mind.mood in ("hunting", "fleeing"):
        return True
    if mind.mood == "lurking":
        return bool(world.floor.in_line[world.where(monster)])
    return mind.mood == "idle" and masters.has_strayed(world, monster)


def plan_goes(world: World) -> list[Intent]:
    """Returns an intent for each monster that is astir, in the order in which they are carried out."""
    astir = [monster for monster, mind in world.each(Mind) if is_astir(world, monster, mind)]
    if not astir or not any(is_alive(world, hero) for hero in party(world)):
        return []
    hunt = Hunt(world)
    turns = [MonsterTurn(hunt, monster) for monster in astir if is_alive(world, monster)]
    intents = []
    for me in sorted(turns, key=_place_in_order):
        intent = fire.out_of_fire(me, _plan(me))
        _note(hunt, intent)
        intents.append(intent)
    return intents


def _place_in_order(me: MonsterTurn) -> tuple[int, bool, int]:
    """Puts plain goes first, and among them the nearest, which clear the way for those behind.

    Wind-ups come after, so that they catch whoever has walked under them. Spells come last of all, and those that do
    no damage last among them, so that nothing that they inflict alters a roll of the same go.
    """
    kind = wind_ups.kind_of(me.world, me.id)
    if not kind:
        stage = 0
    elif not kind.casts:
        stage = 1
    elif me.world.catalogue.effects[me.kind.spell].harm:
        stage = 2
    else:
        stage = 3
    return stage, not me.mind.shown, me.steps_to_party


def _plan(me: MonsterTurn) -> Intent:
    world = me.world
    traits = granted(world, me.id)
    if me.mind.reeling or Trait.STUNNED in traits or world.get(me.id, Budget).struck_first:
        return Intent(me.id, Deed.REEL)
    if me.kind.nature.inert and not me.kind.wind_ups:
        return me.wait()
    if world.has(me.id, WindingUp):
        return wind_ups.plan(me)
    if Trait.AFRAID in traits:
        return me.retreat(PANIC_STEPS) or me.wait()
    if Trait.MADDENED in traits:
        return _turn_on_its_own(me)
    if me.kind.nature.keeps_post and not masters.is_called_to_fight(me):
        return masters.return_to_post(me)
    if guards.is_holding(me):
        return guards.hold(me)
    return behaviour_of(world, me.id).plan(me)


def _turn_on_its_own(me: MonsterTurn) -> Intent:
    world = me.world
    places = me.hunt.places
    others = [
        other
        for other in world.exploration.in_sight
        if other != me.id and is_alive(world, other) and places[other].distance(me.at) <= SIGHT_RADIUS
    ]
    if not others:
        return me.wait()
    victim = min(others, key=lambda other: places[other].distance(me.at))
    if intent := me.strike([victim]):
        return intent
    near = me.within_reach(me.steps)
    route = near.route_to(min(near.between(0, me.steps), key=places[victim].distance_squared), me.at)
    return me.strike([victim], route) or replace(me.move(route), targets=(victim,))


def _note(hunt: Hunt, intent: Intent) -> None:
    """Tells the monsters that plan later what this one will have changed."""
    start = hunt.places[intent.monster]
    if intent.deed is Deed.SWAP:
        other = intent.targets[0]
        hunt.note_move(intent.monster, hunt.places[other])
        hunt.note_move(other, start)
    elif way := intent.route + intent.afterwards:
        hunt.note_move(intent.monster, way[-1])
    if intent.stopped_by and hunt.world.has(intent.stopped_by, Hero):
        hunt.braced.remove(intent.stopped_by)
    elif intent.stopped_by:
        del hunt.snares[intent.route[-1]]
