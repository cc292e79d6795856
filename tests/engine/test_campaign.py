"""From dungeon to town and back, to the end of the campaign."""

import re
from random import Random

import pytest

from game.engine.exploration.floors import enter_floor, next_floor
from game.model import commands as c
from game.model.components import Coins, Health, Item, Monster
from game.model.geometry import Point
from game.session.saves import snapshot
from tests.content.arena import Arena
from tests.library import LIBRARY
from tests.scenes import Scene, loot, monster
from tests.towns import ROOMS, Visit, finish_dungeon

THERE_AND_BACK = "e" * 8 + "w" * 8


def test_the_way_home_is_by_the_entrance_and_not_in_a_fight(rules):
    scene = Scene(ROOMS, rules)
    scene.walk("e")
    assert "not on the stairs" in scene.refusal(c.GoHome())
    assert Arena("@d", rules).refusal(c.GoHome())


def test_the_party_returns_to_the_floor_as_it_was_left_after_at_least_a_night(rules):
    town = Visit(rules, picture=ROOMS.replace(".>", "x>"), x=loot("rope"), after="eeeewwww")
    known, rope = town.world.floor.known.copy(), next(i for i, item in town.world.each(Item) if item.kind == "rope")
    assert "night" in town.refusal(c.Trade("depart"))
    town.leave()
    assert (town.view.town, town.view.depth, town.at(town.ann), town.at(rope)) == (None, 1, (1, 2), (10, 2))
    assert (town.world.floor.known >= known).all()


def test_nobody_delves_while_in_town(rules):
    town = Visit(rules)
    for command in town.step("e"), c.Search(), c.Wait(), c.GoHome(), c.TakeStairs():
        assert town.refusal(command)


def test_a_night_lets_monsters_without_treasure_into_cleared_rooms_only(rules):
    town = Visit(rules, heroes=4, after="eeeewwww")
    items = len(town.world.each(Item))
    town.leave()
    assert {(town.at(foe).x - 1) // 4 for foe, _ in town.world.each(Monster)} == {1}
    assert (len(town.world.each(Item)), town.world.each(Coins)) == (items, [])


@pytest.mark.parametrize("tier", range(1, 7))
def test_a_floor_holds_about_100_gp_a_tier(rules, tier):
    world = Scene(ROOMS, rules).world
    world.campaign.dungeon, world.campaign.depth = tier - 1, tier % 2
    enter_floor(world, next_floor(world))
    gold = sum(coins.amount for _, coins in world.each(Coins))
    assert gold == pytest.approx(100 * tier * (1 if rules == "pouches" else 10), rel=0.05)


def test_the_last_stairs_lead_to_town_and_then_to_the_next_dungeon(rules):
    scene = finish_dungeon(rules, 1)
    assert (scene.view.cleared, scene.view.town.triumph, scene.view.ending) == (1, False, None)
    assert scene.refusal(c.Trade("retire"))
    scene.do(c.Trade("rest"))
    scene.do(c.Trade("depart"))
    assert (scene.view.dungeon, scene.view.depth) == ("The Goblin Warrens", 1)


def test_the_last_stairs_are_sealed_while_the_master_lives(rules):
    scene = Scene("######\n#@>#w#\n######", rules, w=monster("wight", asleep=True))
    scene.world.campaign.depth = 2
    scene.world.outdate(Monster)
    scene.walk("e")
    assert "sealed" in scene.refusal(c.TakeStairs())
    assert scene.thing("stairs").sprite == "stairs_out+seal"
    scene.world.get(scene.foe, Health).wounds = 999
    scene.session.settle()
    assert "The seal is broken, and the way out is open." in scene.log
    assert scene.thing("stairs").sprite == "stairs_out"
    scene.do(c.TakeStairs())
    assert scene.view.town


def test_only_the_fifth_dungeon_brings_victory(rules):
    assert [finish_dungeon(rules, number).view.town.triumph for number in (4, 5, 6)] == [False, True, False]


def test_victors_may_retire(rules):
    scene = finish_dungeon(rules, 5)
    scene.do(c.Trade("retire"))
    assert scene.view.ending == "retired"
    assert scene.refusal(c.Trade("delve on"))


def test_victors_may_delve_on(rules):
    scene = finish_dungeon(rules, 5)
    for deal in "delve on", "rest", "depart":
        scene.do(c.Trade(deal))
    assert (scene.view.town, scene.view.ending, scene.view.floor_key) == (None, None, (5, 1))


def test_a_game_saved_in_town_goes_on_as_if_it_had_never_stopped(rules):
    town = Visit(rules, supplies=("rope", "pole"), after=THERE_AND_BACK)
    town.world.dice = Random(1)
    rope = town.item("rope")
    deals = town.shelf("Improve")[0].key, "Tools 0", f"sell {rope}", f"buy back {rope}", "rest", "depart"
    for command in c.Drop(town.item("pole")), *(c.Trade(deal) for deal in deals):
        resumed = snapshot.decode(snapshot.encode(town.session), LIBRARY)
        assert resumed.submit(command) == town.do(command)
        assert snapshot.encode(resumed) == snapshot.encode(town.session)


@pytest.mark.parametrize("tier", [1, 5, 6])
def test_the_tier_appears_in_no_text(rules, tier):
    town = Visit(rules, tier=tier, gear=("longsword", "boots"))
    town.world.campaign.party_size = 2
    texts = [text or "" for deal in town.deals for text in (deal.label, deal.text, deal.sum, deal.lacks)]
    town.leave()
    catalogue = town.world.catalogue
    texts += [
        kind.text for kinds in (catalogue.items, catalogue.monsters, catalogue.effects) for kind in kinds.values()
    ]
    assert [text for text in (*texts, *town.log, town.view.dungeon) if re.search(r"(?i)\btiers?\b", text)] == []


@pytest.mark.parametrize("in_the_way", ".Zs")
def test_a_master_that_has_lost_the_party_walks_back_to_its_post(rules, in_the_way):
    scene = Scene(
        f"###########\n#@.#w.....#\n#########{in_the_way}#\n#.........#\n###########",
        rules,
        w=monster("wight"),
        s=monster("spider"),
    )
    wight = next(entity for entity, kind in scene.world.each(Monster) if kind.kind == "wight")
    scene.world.place(wight, Point(1, 3))
    scene.walk("ew" * 7)
    assert scene.world.where(wight) == Point(5, 1)
    scene.walk("ew")
    assert scene.world.where(wight) == Point(4, 1)
    assert len({scene.world.where(entity) for entity, _ in scene.world.each(Monster)}) == 1 + (in_the_way != ".")
