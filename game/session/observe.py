"""Builds the party's view of the world. Nothing hidden may pass through here."""

from copy import copy
from fractions import Fraction

import numpy as np

from game.engine import budgets, combat, packs, sight
from game.engine.actions.delving import best_searcher
from game.engine.creatures import boons, fighter, item_kind, monster_kind, name_of, party, party_tiles, who
from game.engine.things import is_last_floor, thing_name
from game.engine.world import World
from game.model import components as c
from game.model.catalogue import RATION, TORCH
from game.model.geometry import EAST, Patch, Point
from game.model.level import NO_ROOM
from game.model.procedure import TORCH_RADIUS, TURNS_PER_MEAL
from game.model.ruleset import Edge, Purpose
from game.model.terrain import Tile, open_ground
from game.session.view import Chart, HeroView, ItemView, LightView, MonsterView, Record, ThingView, View

TORCH_COLOUR = (255, 186, 88)


def observe(world: World) -> View:
    delve = world.delve
    things = tuple(
        _thing(world, thing, position.at)
        for thing, position in world.each(c.Position)
        if world.has(thing, c.Seen) and not world.has(thing, c.Monster)
    )
    torches = [world.get(item, c.Torch) for item in packs.supplies(world, TORCH)]
    burning = next((torch for torch in torches if torch.lit), None)
    return View(
        rules=world.rules,
        seed=delve.seed,
        dungeon=world.catalogue.themes[delve.theme].name,
        theme=delve.theme,
        depth=delve.depth,
        last_floor=is_last_floor(world),
        turn=delve.turn,
        coins=delve.coins,
        chart=_chart(world, things),
        heroes=tuple(_hero(world, hero) for hero in party(world)),
        monsters=tuple(_monster(world, monster) for monster in delve.in_sight if world.exists(monster)),
        things=things,
        lights=_lights(world),
        torch=_torch(world),
        torch_turns=burning.turns_left if burning else 0,
        spare_torches=len(torches) - bool(burning),
        rations=len(packs.supplies(world, RATION)),
        turns_to_meal=TURNS_PER_MEAL - delve.turn % TURNS_PER_MEAL,
        rooms={room: delve.room_names[room] for room in delve.visited_rooms},
        searched_rooms=tuple(delve.searched_rooms),
        searcher=_searcher(world),
        journey=copy(delve.journey),
        fight=copy(delve.fight),
        record=Record(delve.kills, delve.coins_found, delve.rooms_found),
        ending=delve.ending,
    )


def _chart(world: World, things: tuple[ThingView, ...]) -> Chart:
    floor = world.floor
    passable = open_ground(floor.known)
    clear, rooms = passable.copy(), np.where(passable, floor.room_map, NO_ROOM)
    for thing in things:
        if thing.role in ("solid", "chest"):
            passable[thing.at] = False
        elif thing.role == "door":
            clear[thing.at] = thing.open
    return Chart(floor.known.copy(), floor.visible.copy(), passable, clear, floor.trodden.copy(), rooms)


def item_view(world: World, item: int) -> ItemView:
    carried, torch = world.find(item, c.Carried), world.find(item, c.Torch)
    return ItemView(item, item_kind(world, item), bool(carried and carried.worn), bool(torch and torch.lit))


def _hero(world: World, hero: int) -> HeroView:
    items, budget, fighting = packs.pack(world, hero), world.get(hero, c.Budget), bool(world.delve.fight)
    return HeroView(
        who=who(world, hero),
        number=world.get(hero, c.Hero).number,
        fighter=fighter(world, hero),
        wielded=combat.wielded(world, hero),
        usable=combat.usable_arms(world, hero),
        items=tuple(item_view(world, item) for item in items),
        slots_used=packs.slots_used(world, items),
        capacity=packs.capacity(world, hero, items),
        boons=tuple(boons(world, hero)),
        steps=budget.steps,
        has_action=budget.action or not fighting,
        one_thing_only=budgets.one_thing_only(world, hero),
        may_strike=tuple(budgets.may_strike(world, hero, world.delve.in_sight)),
        escapees=tuple(budget.escapees),
        done=fighting and budgets.is_done(world, hero),
        in_reach=tuple(monster for monster in world.delve.in_sight if combat.can_hit(world, hero, monster)),
    )


def _monster(world: World, monster: int) -> MonsterView:
    return MonsterView(
        who=who(world, monster),
        kind=monster_kind(world, monster),
        fighter=fighter(world, monster),
        wielded=combat.wielded(world, monster),
        mood=world.get(monster, c.Mind).mood,
        steps=budgets.full_move(world, monster),
        one_thing_only=budgets.one_thing_only(world, monster),
    )


def _thing(world: World, thing: int, at: Point) -> ThingView:
    name = thing_name(world, thing)
    if prop := world.find(thing, c.Prop):
        return ThingView(thing, at, world.catalogue.props[prop.kind].stands, name, prop.kind)
    if door := world.find(thing, c.Door):
        facing = "front" if world.floor.terrain[at.plus(EAST)] == Tile.WALL else "side"
        return ThingView(thing, at, "door", name, f"door_{facing}" + "_open" * door.looks_open, door.looks_open)
    if chest := world.find(thing, c.Chest):
        heavy = world.catalogue.chests[chest.kind].heavy
        return ThingView(thing, at, "chest", name, chest.kind + "_open" * chest.open, chest.open, heavy)
    if stairs := world.find(thing, c.Stairs):
        if not stairs.onward:
            return ThingView(thing, at, "entrance", name, "stairs_up")
        return ThingView(thing, at, "stairs", name, "stairs_out" if is_last_floor(world) else "stairs_down")
    if world.has(thing, c.Coins):
        return ThingView(thing, at, "coins", name, "coins", wanted=True)
    return ThingView(thing, at, "item", name, item_kind(world, thing).key, wanted=not world.has(thing, c.Discarded))


def _seen_part(world: World, reach: Patch) -> Patch:
    floor, window = world.floor, reach.window
    return Patch(window, sight.lit_and_seen(reach.mask, floor.visible[window], floor.clear[window]))


def _lights(world: World) -> tuple[LightView, ...]:
    lights = []
    for entity in sight.lights_near(world, party_tiles(world)) if party(world) else ():
        light, reach = world.get(entity, c.Light), _seen_part(world, sight.glow(world, entity))
        if reach.mask.any():
            lights.append(LightView(world.where(entity), light.radius, light.colour, reach))
    return tuple(lights)


def _torch(world: World) -> LightView | None:
    at, reach = world.delve.torch_at, sight.torchlight(world)
    return LightView(at, TORCH_RADIUS, TORCH_COLOUR, _seen_part(world, reach)) if at and reach else None


def _searcher(world: World) -> tuple[str, Fraction]:
    if not party(world):
        return "", Fraction(0)
    hero = best_searcher(world)
    return name_of(world, hero), world.rules.check_odds(fighter(world, hero), Purpose.SEARCH, Edge.NONE)
