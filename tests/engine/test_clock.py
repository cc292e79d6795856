"""The dungeon procedure: turns, torches, meals, searching and wanderers."""

import pytest

from game.model import events as e
from game.model.commands import Attack, Drop, Operate, PickUp, Search, TakeStairs, ToggleTorch, Use, Wait
from game.model.components import Monster
from game.model.geometry import Point
from game.model.terrain import Tile
from game.session.automation.auto_explore import explore
from game.session.automation.travel import Runner, follow
from game.session.queries.routes import Routes
from tests.scenes import HEROES_FIRST, HUNTING, TOUGH, Scene, loot, of

SUITE = """
    #################
    #@..,...,...,..>#
    #################
"""
CELL = """
    #####
    #@.>#
    #...#
    #####
"""


def wait(scene, turns):
    return [event for _ in range(turns) for event in scene.do(Wait())]


def test_steps_are_free_and_each_new_room_costs_a_turn(rules):
    scene = Scene(SUITE, rules)
    turns = []
    for _ in range(9):
        scene.walk("e")
        turns.append(scene.view.turn)
    assert turns == [0, 0, 0, 1, 1, 1, 1, 2, 2]
    assert scene.view.time == "Day 1, 08:20"


def test_one_journey_crosses_any_number_of_visited_rooms_and_ends_in_a_new_one():
    scene = Scene(SUITE)
    scene.walk("e" * 8)
    scene.walk("w" * 8 + "e" * 12)
    assert scene.view.turn == 2 + 1
    scene.walk("ww")
    assert scene.view.turn == 4


def test_spending_a_turn_ends_the_journey():
    scene = Scene(SUITE)
    scene.walk("e" * 8 + "ww")
    scene.do(Wait())
    scene.walk("wwww")
    assert scene.view.turn == 2 + 1 + 1 + 1


def test_stepping_out_of_a_room_and_back_is_free():
    scene = Scene(SUITE)
    scene.walk("eeewew")
    assert scene.view.turn == 0


def test_keys_clicks_and_auto_explore_cost_the_same_as_was_foretold():
    keys, clicks, auto = (Scene(SUITE) for _ in range(3))
    keys.walk("e" * 6)
    routes = Routes(clicks.view, clicks.view.leader)
    route = routes.to(Point(7, 1))
    Runner(clicks.session, follow(clicks.session, clicks.ann, route)).finish()
    runner = Runner(auto.session, explore(auto.session))
    for _ in range(6):
        runner.step()
    assert keys.at(keys.ann) == clicks.at(clicks.ann) == auto.at(auto.ann)
    assert keys.view.turn == clicks.view.turn == auto.view.turn == routes.turns_for(route) == 1


def test_sixty_steps_of_new_corridor_cost_a_turn_and_old_ground_none():
    scene = Scene(f"{'#' * 75}\n#@{',' * 70}>#\n{'#' * 75}")
    scene.walk("e" * 59)
    assert scene.view.turn == 0
    scene.walk("e" + "w" * 50 + "e" * 50)
    assert scene.view.turn == 1


def test_a_room_entered_in_a_fight_costs_its_turn_when_the_fight_ends():
    scene = Scene("########\n#@,..k>#\n########", dice=HEROES_FIRST)
    scene.walk("eee")
    scene.load(2, 6, 6, 6)
    scene.end_round()
    assert scene.view.turn == 0
    scene.load(6, 6, 1)
    scene.do(Attack(scene.ann, scene.foe))
    assert (scene.view.fight, scene.view.turn) == (None, 1)


def test_a_torch_burns_three_turns_and_the_next_is_lit_unasked(rules):
    scene = Scene(CELL, rules, supplies=("torch", "torch"))
    states = []
    for _ in range(6):
        states.append((scene.view.torch_turns, scene.view.spare_torches))
        scene.do(Wait())
    assert states == [(3, 1), (2, 1), (1, 1), (3, 0), (2, 0), (1, 0)]
    assert scene.view.torch is None
    assert "You light your last torch." in scene.log


def test_a_torch_put_out_keeps_its_turns_but_burns_any_in_which_it_was_lit():
    scene = Scene(CELL, supplies=("torch",))
    scene.do(ToggleTorch())
    wait(scene, 4)
    scene.do(ToggleTorch())
    assert scene.view.torch_turns == 2


def test_dropping_the_lit_torch_does_not_refill_it():
    scene = Scene(CELL, supplies=("torch",))
    wait(scene, 2)
    torch = scene.item("torch")
    scene.do(Drop(torch))
    assert scene.view.torch is None
    scene.do(PickUp(scene.ann, torch))
    assert scene.view.torch_turns == 1


def test_each_hero_eats_hourly_from_any_pack_and_hunger_mounts(rules):
    scene = Scene(CELL, rules, heroes=2, supplies=("ration", "ration"))
    scene.do(Drop(scene.item("ration")))
    wait(scene, 5)
    assert scene.view.rations == 3
    wait(scene, 1)
    assert (scene.view.rations, [hero.fighter.hunger for hero in scene.view.heroes]) == (1, [0, 0])
    wait(scene, 6)
    assert [hero.fighter.hunger for hero in scene.view.heroes] == [0, 4]
    wait(scene, 6)
    assert [hero.fighter.hunger for hero in scene.view.heroes] == [4, 8]
    scene.do(PickUp(scene.ann, scene.thing("item").id))
    assert [hero.fighter.hunger for hero in scene.view.heroes] == [4, 0]


@pytest.mark.parametrize("face", range(1, 7))
def test_only_a_one_brings_wanderers_and_they_arrive_out_of_sight(face):
    scene = Scene(f"{'#' * 30}\n#@..,.+{',' * 20}>#\n{'#' * 30}")
    scene.load(face, HUNTING)
    (rolled,) = of(scene.walk("eeee"), e.WanderersRolled)
    assert (rolled.roll.handfuls[0].dice[0].face, len(scene.world.each(Monster))) == (face, face == 1)
    assert not scene.view.monsters


def test_wanderers_come_to_a_party_that_waits():
    scene = Scene(f"{'#' * 30}\n#@.####{'#' * 23}\n##{',' * 26}>#\n{'#' * 30}", scores=TOUGH)
    scene.load(1, HUNTING)
    assert of(scene.do(Wait()), e.FightBegan)


@pytest.mark.parametrize("turns", range(8))
def test_wanderers_can_reach_a_party_behind_a_shut_door(turns):
    scene = Scene(f"{'#' * 30}\n#@.+{',' * 24}>#\n{'#' * 30}", scores=TOUGH)
    wait(scene, turns)
    scene.load(1, HUNTING)
    assert of(scene.do(Wait()), e.FightBegan)


SECRETS = """
    #########
    #.S.@.W.#
    ###.h.###
    ###,#####
    #>.j.####
    #########
"""


@pytest.mark.parametrize(
    ("rules", "faces", "doors"),
    [("pouches", (6, 6, 6), 1), ("pouches", (1, 1, 1), 2), ("d18", (6, 6), 1), ("d18", (1, 12), 2)],
)
def test_a_search_takes_a_turn_and_needs_a_check_only_for_the_well_hidden(rules, faces, doors):
    scene = Scene(SECRETS, rules, h=loot("helmet", hidden=True), j=loot("bag", hidden=True))
    assert scene.view.chart.terrain[2, 1] == Tile.WALL
    scene.load(*faces)
    (searched,) = of(scene.do(Search()), e.Searched)
    assert sorted(searched.found) == ["helmet"] + ["secret door"] * doors
    assert scene.view.turn == 1
    scene.walk("www")
    assert scene.at(scene.ann) == (1, 1)


def test_a_search_outside_a_room_covers_thirty_feet():
    scene = Scene("##############\n#@,,,,,,,,,,>#\n########SS####\n########,,####\n##############")
    scene.walk("e")
    assert of(scene.do(Search()), e.Searched)[0].places == ((8, 2),)


def test_a_search_needs_light():
    assert "too dark" in Scene(CELL, supplies=()).refusal(Search())


@pytest.mark.parametrize(("chest", "turns"), [("chest", 0), ("sarcophagus", 1)])
def test_a_chest_is_free_to_open_and_a_sarcophagus_is_a_long_job(rules, chest, turns):
    scene = Scene("#####\n#@c>#\n#####", rules, c=loot("helmet", gold=7, chest=chest))
    before = scene.view.coins
    scene.do(Operate(scene.ann, scene.thing("chest").id))
    assert (scene.view.turn, scene.view.coins - before) == (turns, {"pouches": 7, "d18": 70}[rules])
    assert "nothing more" in scene.refusal(Operate(scene.ann, scene.thing("chest").id))


def test_a_tonic_lasts_until_the_next_turn_ends():
    scene = Scene(CELL, supplies=("potion_stoneskin",) * 2)
    scene.do(Use(scene.ann, scene.item("potion_stoneskin")))
    scene.do(Wait())
    assert scene.view.leader.fighter.total("armor") == 4
    assert "still working" in scene.refusal(Use(scene.ann, scene.item("potion_stoneskin")))
    scene.do(Wait())
    assert scene.view.leader.fighter.total("armor") == 1


def test_the_party_takes_the_stairs_together_and_leaves_by_the_last(rules):
    scene = Scene(CELL, rules, heroes=3)
    assert "not on the stairs" in scene.refusal(TakeStairs())
    scene.walk("ee")
    scene.do(TakeStairs())
    assert (scene.view.depth, len(scene.view.heroes), scene.view.ending) == (2, 3, None)
    other = Scene(CELL, rules)
    other.world.campaign.depth = 2
    other.walk("ee")
    other.do(TakeStairs())
    assert (bool(other.view.town), other.view.cleared, other.view.ending) == (True, 1, None)
    assert "wait for the dungeon" in other.refusal(Wait())


def test_wanderers_are_not_announced_when_there_is_nowhere_unseen_to_come_from():
    scene = Scene("#####\n#@.>#\n#####")
    scene.load(1)
    [rolled] = of(scene.do(Wait()), e.WanderersRolled)
    assert (rolled.coming, "None can get here" in rolled.roll.sentence) == (False, True)
