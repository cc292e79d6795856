from typing import get_args

import pytest

from game.model import events as e
from game.model.commands import Drop, Equip, Give, PickUp, Unequip, Use
from game.model.components import Scores
from game.model.ruleset import Language
from game.session.queries import advice
from tests.scenes import HEROES_FIRST, Scene, loot, of

ROOM = """
    #######
    #@i..>#
    #.....#
    #######
"""
TWO_SLOTS = {"Constitution": 2, "CON": 2}


def packed(rules="pouches", item="helmet", **options):
    return Scene(ROOM, rules, i=loot(item), **options)


def worn(hero):
    return {item.kind.key for item in hero.items if item.worn}


@pytest.mark.parametrize(("small", "slots"), [(0, 1), (1, 2), (5, 2), (6, 3)])
def test_five_small_things_of_any_kinds_share_a_slot(small, slots):
    supplies = ("torch", "ration", "bandage", "potion_health", "ration", "torch")[:small]
    assert packed(supplies=supplies).view.leader.slots_used == slots


def test_loot_underfoot_is_taken_and_worn_when_it_fits(rules):
    scene = packed(rules)
    scene.walk("e")
    assert worn(scene.view.leader) == {"longsword", "helmet"}


def test_loot_that_does_not_fit_is_offered_once_and_can_be_swapped(rules):
    scene = packed(rules, scores=TWO_SLOTS)
    (offer,) = of(scene.walk("e"), e.NoRoom)
    assert not of(scene.walk("we"), e.NoRoom)
    assert "no room" in scene.refusal(PickUp(scene.ann, offer.items[0]))
    swaps = advice.swaps(scene.session, offer.items[0])
    assert [[item.kind.key for item in swap.leaving] for swap in swaps] == [["torch"] * 5, ["longsword"]]
    scene.do(swaps[1].command)
    assert (worn(scene.view.leader), scene.thing("item").name) == ({"helmet"}, "longsword")


def test_a_swap_fills_the_slot_that_it_frees():
    scene = Scene(ROOM, i=loot("ration", "ration", "bandage"), scores=TWO_SLOTS)
    (offer,) = of(scene.walk("e"), e.NoRoom)
    scene.do(PickUp(scene.ann, offer.items[0], (scene.item("longsword"),)))
    assert [thing.name for thing in scene.view.things if thing.role == "item"] == ["longsword"]


def test_what_was_dropped_stays_dropped():
    scene = packed()
    scene.do(Drop(scene.item("longsword")))
    scene.walk("sn")
    assert scene.view.leader.wielded.weapon.name == "fists"


def test_one_item_to_a_body_place():
    scene = packed(gear=("chainmail", "leather_armor"))
    scene.do(Equip(scene.item("leather_armor")))
    assert (worn(scene.view.leader), scene.view.leader.fighter.total("armor")) == ({"leather_armor"}, 2)
    scene.do(Unequip(scene.item("leather_armor")))
    assert scene.view.leader.fighter.total("armor") == 1


def test_two_handed_weapons_allow_no_shield(rules):
    scene = packed(rules, gear=("longsword", "shield", "greatsword"))
    scene.do(Equip(scene.item("greatsword")))
    assert worn(scene.view.leader) == {"greatsword"}
    scene.do(Equip(scene.item("shield")))
    assert worn(scene.view.leader) == {"shield"}


def test_a_bag_takes_a_slot_adds_four_and_cannot_be_dropped_full():
    scene = packed(item="bag", gear=("longsword", "bag", "helmet"), scores=TWO_SLOTS)
    assert (scene.view.leader.slots_used, scene.view.leader.capacity) == (4, 6)
    assert "needs its slots" in scene.refusal(Drop(scene.item("bag")))
    assert of(scene.walk("e"), e.NoRoom)


def test_handing_over_is_free_but_in_a_fight_needs_arms_reach():
    scene = Scene("#########\n#@.....k#\n#########", heroes=2, dice=HEROES_FIRST)
    scene.do(Give(scene.item("longsword"), scene.ids[1]))
    assert all(hero.has_action for hero in scene.view.heroes)
    scene.walk("ee", scene.ids[1])
    assert "beside" in scene.refusal(Give(scene.item("torch"), scene.ids[1]))


def test_a_potion_of_health_restores_two_hit_dice_and_is_not_wasted():
    scene = packed(supplies=("potion_health",), scores={"hit_dice": 4})
    assert "not hurt" in scene.refusal(Use(scene.ann, scene.item("potion_health")))
    scene.wound(scene.ann, 3)
    scene.do(Use(scene.ann, scene.item("potion_health")))
    assert (scene.view.leader.who.health, scene.view.turn, scene.view.leader.slots_used) == (3, 0, 1)


def test_a_bandage_takes_a_turn_and_works_once_between_fights():
    scene = packed(supplies=("bandage", "bandage"))
    scene.wound(scene.ann, 2)
    scene.do(Use(scene.ann, scene.item("bandage")))
    assert (scene.view.leader.who.health, scene.view.turn) == (2, 1)
    assert "bandaged" in scene.refusal(Use(scene.ann, scene.item("bandage")))


def test_a_scroll_goes_to_the_hero_likeliest_to_read_it(rules):
    scene = Scene("######\n#..@s#\n######", rules, heroes=3, s=loot("scroll_of_explosion"))
    scores = scene.world.get(bob := scene.ids[1], Scores).values
    scene.world.add(bob, Scores(scores | {"Spellcasting": 12, "INT": 18} | dict.fromkeys(get_args(Language), 1)))
    scene.walk("e")
    assert [hero.who.name for hero in scene.view.heroes for item in hero.items if item.kind.carrier == "scroll"] == [
        "Bob"
    ]
