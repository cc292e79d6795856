"""When not everything fits, the party gets what it needs first, and nothing vanishes."""

from collections import Counter

import pytest

from game.engine.exploration.looting import hand_over
from game.engine.exploration.spawning import spawn_item
from game.engine.items import inventory
from game.model.commands import Drop, GoHome, Trade, Wait
from game.model.components import Health, Item, Stashed
from game.model.geometry import Point
from tests.scenes import Scene
from tests.towns import Visit

EAST = Point(1, 0)
HALL = "######\n#@...#\n#....#\n######"
SPARES_THEN_NEEDS = ["mace"] * 3 + ["torch"] * 4 + ["ration"] * 3 + ["potion_health"] * 2 + ["potion_fire"]


def fill(scene, kind, free_slots=0, hero=None):
    hero = hero or scene.ann
    while inventory.free_slots(scene.world, hero) > free_slots:
        inventory.stow(scene.world, spawn_item(scene.world, kind), hero)


def packed(scene):
    return Counter(item.kind.key for hero in scene.view.heroes for item in hero.items)


def stashed(town):
    return Counter(town.world.get(item, Item).kind for item, _ in town.world.each(Stashed))


def loot(rules, kinds, free_slots, supplies=()):
    """Returns the true kinds of what a hero with a sword takes from a pile."""
    scene = Scene(HALL, rules, gear=("longsword",), supplies=supplies)
    fill(scene, "rope", free_slots)
    pile = {spawn_item(scene.world, kind, scene.world.where(scene.ann).plus(EAST)): kind for kind in kinds}
    scene.walk("e")
    assert all(scene.world.has(item, Item) for item in pile)
    return Counter(pile[item.id] for item in scene.view.leader.items if item.id in pile)


def test_supplies_and_potions_are_taken_from_a_pile_before_spare_weapons(rules):
    assert loot(rules, SPARES_THEN_NEEDS, 2) == {"torch": 4, "ration": 3, "potion_health": 2, "potion_fire": 1}


def test_spare_weapons_are_still_taken_when_there_is_room(rules):
    assert loot(rules, SPARES_THEN_NEEDS, 5) == Counter(SPARES_THEN_NEEDS)


def test_one_slot_is_shared_between_torches_and_rations(rules):
    assert loot(rules, ["torch"] * 5 + ["ration"] * 5, 1) == {"torch": 2, "ration": 3}


def test_a_party_with_torches_enough_takes_potions_before_more(rules):
    taken = loot(rules, ["torch"] * 5 + ["potion_health"] * 2, 1, supplies=("torch",) * 10)
    assert taken == {"potion_health": 2, "torch": 3}


@pytest.mark.parametrize("wanted", ["helmet", "scroll_of_explosion", "excalibur", "thieves_tools", "iron_key"])
def test_the_last_slot_does_not_go_to_a_spare_mace(rules, wanted):
    assert loot(rules, ["mace", "club", wanted], 1) == {wanted: 1}


def test_a_bag_is_taken_first_and_makes_room_for_the_rest(rules):
    assert loot(rules, ["mace", "torch", "bag"], 0) == {"bag": 1, "torch": 1, "mace": 1}


def test_looting_the_dead_takes_torches_and_potions(rules):
    scene = Scene(HALL, rules, heroes=2, gear=("mace",), supplies=())
    ann, bob = scene.ids
    fill(scene, "rope", 2)
    for kind in SPARES_THEN_NEEDS:
        inventory.stow(scene.world, spawn_item(scene.world, kind), bob)
    scene.world.place(bob, scene.world.where(ann).plus(EAST))
    scene.world.add(bob, Health(99))
    scene.do(Wait())
    scene.walk("e")
    assert (packed(scene)["torch"], packed(scene)["ration"], packed(scene)["mace"]) == (4, 3, 1)


def test_what_a_chest_hands_over_is_taken_needs_first(rules):
    scene = Scene(HALL, rules, gear=("longsword",), supplies=())
    fill(scene, "rope", 1)
    hand_over(scene.world, scene.ann, [spawn_item(scene.world, kind) for kind in ("mace", "ration")])
    assert (len(inventory.supplies(scene.world, "ration")), inventory.supplies(scene.world, "mace")) == (1, [])


@pytest.mark.parametrize("clutter", ["mace", "rope"])
def test_the_inns_gifts_go_in_the_pack_and_clutter_to_the_stash(rules, clutter):
    town = Visit(rules, coins=0, gear=("longsword",), supplies=("excalibur", "pole"))
    fill(town, clutter)
    owned = town.count(clutter)
    town.pay("rest")
    assert town.deal("depart").sum == "with 6 torches and 3 rations"
    assert stashed(town) == {clutter: 2}
    assert town.count(clutter) == owned


@pytest.mark.parametrize("clutter", ["cloth", "ration"])
def test_small_clutter_gives_way_to_the_inns_torches_too(rules, clutter):
    town = Visit(rules, coins=0, gear=(), supplies=(clutter,) * 10)
    fill(town, "potion_health")
    town.gain(*["potion_health"] * 4)
    town.pay("rest")
    assert packed(town)["torch"] == 6
    assert set(stashed(town)) == {clutter}


def test_the_inn_fetches_stashed_supplies_for_a_party_that_cannot_pay(rules):
    town = Visit(rules, coins=0, supplies=("torch",) * 6)
    for torch in inventory.supplies(town.world, "torch"):
        town.do(Drop(torch))
    town.pay("rest")
    assert (packed(town)["torch"], town.count("torch")) == (6, 6)


def test_the_inn_gives_some_of_each_supply_to_a_hero_with_one_slot():
    town = Visit("pouches", coins=0, gear=("longsword",), supplies=(), scores={"Constitution": 2})
    town.pay("rest")
    assert packed(town) == {"longsword": 1, "torch": 2, "ration": 3}
    assert stashed(town) == {"torch": 4}


@pytest.mark.parametrize(("on_purpose", "carried"), [(True, 0), (False, 3)])
def test_the_inn_replaces_gifts_lost_below_but_not_those_put_down_there(rules, on_purpose, carried):
    town = Visit(rules, coins=0, supplies=())
    town.leave()
    for ration in inventory.supplies(town.world, "ration"):
        if on_purpose:
            town.do(Drop(ration))
        else:
            inventory.set_down(town.world, ration, town.world.where(town.ann).plus(EAST))
    town.do(GoHome())
    town.do(Trade("rest"))
    assert packed(town)["ration"] == carried


def test_restocking_stashes_spare_gear_only_for_one_floors_supplies(rules):
    town = Visit(rules, gear=("longsword",), supplies=())
    fill(town, "mace")
    town.pay("restock")
    assert (packed(town)["torch"], packed(town)["ration"], stashed(town)["mace"]) == (6, 4, 2)


def test_stashed_torches_do_not_crowd_out_the_rations_that_restocking_buys(rules):
    town = Visit(rules, gear=(), supplies=())
    town.gain(*["rope"] * town.view.leader.capacity, *["torch"] * 10)
    town.do(Drop(town.item("rope")))
    town.pay("restock")
    assert town.deal("depart").sum == "with 2 torches and 3 rations"
