"""Gives meaning to each verb in the `do` lines of a lesson."""

from collections.abc import Callable, Iterator
from typing import cast

from msgspec.structs import replace

from game.dungeon.paths import Distances
from game.engine.ai.alerts import send_away
from game.engine.combat import conditions
from game.engine.exploration.spawning import spawn_monster
from game.engine.map.terrain import walkable
from game.engine.town.deal import Shop
from game.lab.dice import ScriptError
from game.lab.lesson_scene import LessonScene, first_of
from game.model import commands as c
from game.model.components import Health, Hero, Hidden, Scores, Trap
from game.model.geometry import Point
from game.session.queries import advice, market, offers, sneaking
from game.session.view.snapshots import HeroView

_PARTY_COMMANDS: dict[str, Callable[[], c.Command]] = {
    "search": c.Search,
    "wait": c.Wait,
    "torch": c.ToggleTorch,
    "stairs": c.TakeStairs,
    "home": c.GoHome,
    "back": c.TakeBack,
    "flee": c.Flee,
}
_ITEM_COMMANDS: dict[str, Callable[[int], c.Command]] = {"drop": c.Drop, "equip": c.Equip, "unequip": c.Unequip}


def declare(scene: LessonScene, verb: str, words: list[str]) -> bool:
    """Brings about what a game master would simply declare. Returns False if the verb is not of that sort."""
    world = scene.session.world
    match verb, words:
        case "enter", entrants:
            for kind, place in zip(entrants[::2], entrants[1::2], strict=True):
                spawn_monster(world, kind, scene.place(place))
        case "leave", [kind]:
            send_away(world, scene.monster(kind).who.id)
        case "lay", [kind, place]:
            world.create(Trap(kind), Hidden(), at=scene.place(place))
        case "dress", [name, look]:
            world.amend(scene.hero(name).who.id, Hero, look=look)
        case "stand", [name, place]:
            world.place(scene.hero(name).who.id, scene.place(place))
        case "wound", [kind, wounds] if kind in world.catalogue.monsters:
            world.get(scene.monster(kind).who.id, Health).wounds = int(wounds)
        case "wound", [name, wounds]:
            world.get(scene.hero(name).who.id, Health).wounds = int(wounds)
        case "inflict", [name, condition]:
            conditions.inflict(world, scene.hero(name).who.id, condition)
        case "purse", [coins]:
            world.campaign.coins = int(coins)
        case "clock", [turn]:
            world.clock.turn = int(turn)
        case "roll", [name]:
            _roll_hero(scene, name)
        case "choose", [name, dial, steps]:
            _turn_dial(scene, name, dial, int(steps))
        case _:
            return False
    return True


def _roll_hero(scene: LessonScene, name: str) -> None:
    world = scene.session.world
    rolled = world.rules.creation.roll_hero(world.dice)
    hero = scene.hero(name)
    fighter = replace(hero.fighter, scores={**hero.fighter.scores, **rolled.scores})
    world.add(hero.who.id, Scores(dict(fighter.scores)))
    world.campaign.coins = world.rules.economy.party_coins + world.rules.economy.coins(fighter)
    scene.rolled_hero = rolled.roll


def _turn_dial(scene: LessonScene, name: str, dial: str, steps: int) -> None:
    world = scene.session.world
    hero = scene.hero(name)
    scores = hero.fighter.scores
    by = 1 if steps > 0 else -1
    for _ in range(abs(steps)):
        scores = world.rules.creation.turn_dial(scores, dial, by)
    world.add(hero.who.id, Scores(dict(scores)))


def commands_for(scene: LessonScene, verb: str, words: list[str]) -> Iterator[c.Command]:
    """Yields the commands that a player would give. Each must be submitted before the next is asked for."""
    match verb, words:
        case _, [] if verb in _PARTY_COMMANDS:
            yield _PARTY_COMMANDS[verb]()
        case "trade", [shop, label, *choice]:
            yield _trade(scene, cast(Shop, shop), label, "".join(choice))
        case _, [name, key] if verb in _ITEM_COMMANDS:
            item = scene.item(key, scene.hero(name).items)
            yield _ITEM_COMMANDS[verb](item)
        case "give", [name, key, taker]:
            item = scene.item(key, scene.hero(name).items)
            yield c.Give(item, scene.hero(taker).who.id)
        case "work", [name, job, *label]:
            yield _work(scene, scene.hero(name), job, "".join(label))
        case "answer", [job]:
            answers = offers.answers(scene.session)
            yield first_of((offer.command for offer in answers if offer.plan.job == job), job)
        case "sneak", [name, sleeper]:
            yield from _sneak(scene, name, sleeper)
        case "go", [name, place]:
            yield from _walk(scene, name, scene.place(place))
        case _, [name, *rest]:
            yield _deed(scene, verb, scene.hero(name), rest)
        case _:
            raise ScriptError(f"{verb!r} is no verb")


def _trade(scene: LessonScene, shop: Shop, label: str, choice: str) -> c.Command:
    """Picks a deal as a player would, by some of the words that the shop shows."""
    scene.shop = shop
    deals = market.deals(scene.session, shop)
    matching = (deal for deal in deals if label in deal.label and choice in deal.choice)
    return c.Trade(first_of(matching, label).key)


def _work(scene: LessonScene, hero: HeroView, job: str, label: str) -> c.Command:
    at_hand = offers.at_hand(scene.session, hero.who.id)
    matching = (offer for offer in at_hand if offer.plan.job == job and label in offer.plan.label)
    return replace(first_of(matching, job).command, hero=hero.who.id)


def _sneak(scene: LessonScene, name: str, sleeper: str) -> tuple[c.Command, ...]:
    attempts = sneaking.sneak_offers(scene.session, scene.monster(sleeper))
    if isinstance(attempts, c.Refusal):
        raise ScriptError(attempts.reason)
    return first_of((offer.commands for offer in attempts if offer.hero.who.name == name), name)


def _deed(scene: LessonScene, verb: str, hero: HeroView, words: list[str]) -> c.Command:
    actor = hero.who.id
    match verb, words:
        case "attack", [foe]:
            return c.Attack(actor, scene.monster(foe).who.id)
        case "jab", [foe]:
            return c.Attack(actor, scene.monster(foe).who.id, keep_moving=True)
        case "defend", foes:
            targets = [scene.monster(foe).who.id for foe in foes]
            return c.Defend(actor, *targets)
        case "throw", [key, foe]:
            return c.Throw(actor, scene.item(key, hero.items), scene.monster(foe).who.id)
        case "use", [key, *places]:
            return c.Use(actor, scene.item(key, hero.items), *map(scene.place, places))
        case "open", [place]:
            things = scene.session.view.things_at(scene.place(place))
            openable = (thing for thing in things if thing.role in ("door", "chest"))
            return c.Operate(actor, first_of(openable, place).id)
        case "take", [key]:
            return c.PickUp(actor, scene.item(key, advice.at_hand(scene.session, actor)))
        case "move", [key, place]:
            return c.Manoeuvre(actor, key, scene.place(place))
        case "done", []:
            return c.EndTurn(actor)
        case "lead", []:
            return c.Lead(actor)
    raise ScriptError(f"{verb} {words} is no deed")


def _walk(scene: LessonScene, name: str, goal: Point) -> Iterator[c.Command]:
    """Walks by the true map, since a script knows the way. A fight that begins ends the walk."""
    session = scene.session
    hero = scene.hero(name).who
    ground = walkable(session.world, session.view.means)
    for monster in session.view.monsters:
        ground[monster.who.at] = False
    ground[goal] = True
    route = Distances(session.world.floor.terrain, ground, [hero.at]).route_to(goal, hero.at)
    if session.view.fight or not route:
        yield c.Walk(hero.id, tuple(route))
        return
    for at in route:
        if not session.view.fight:
            yield c.Walk(hero.id, (at,))
