"""The tricks of masters and lesser monsters. Each has a dummy's numbers, and only the wind-ups that its test names."""

from functools import cache

import pytest
from msgspec.structs import replace

from game.model import events as e
from game.model.commands import Attack, ToggleTorch
from game.model.components import Coins, Mind, Monster
from tests.content.arena import FAIL, HIT, Arena, with_dummies
from tests.scenes import monster, of


@cache
def _all_dummies(rules, wind_ups):
    catalogue = with_dummies(rules).catalogue
    numbers = catalogue.monsters["dummy d"].numbers
    monsters = {key: replace(kind, numbers=numbers, wind_ups=wind_ups) for key, kind in catalogue.monsters.items()}
    return with_dummies(rules)._replace(catalogue=replace(catalogue, monsters=monsters))


def facing(kind, rows, rules, wind_ups=(), **options):
    return Arena(rows, rules, edition=_all_dummies(rules, wind_ups), M=monster(kind), j=monster("soul_jar"), **options)


def kinds(scene):
    return sorted(foe.kind for _, foe in scene.world.each(Monster))


def slay(scene, foe=0):
    scene.wound(scene.foes[foe], scene.per(19, 89))
    return scene.do(Attack(scene.ann, scene.foes[foe]))


def test_the_wight_raises_a_skeleton_as_its_chant_ends(rules):
    scene = facing("wight", "@M/./.", rules, ("raising",))
    for _ in range(scene.world.catalogue.wind_ups["raising"].rounds):
        assert kinds(scene) == ["wight"]
        scene.round()
    assert kinds(scene) == ["skeleton", "wight"]


def test_a_wight_that_is_wounded_in_every_round_raises_nothing(rules):
    scene = facing("wight", "@M/./.", rules, ("raising",))
    for _ in range(6):
        scene.attack()
    assert kinds(scene) == ["wight"]


def test_the_goblin_king_drags_a_guard_into_his_place_only_when_hurt(rules):
    scene = facing("goblin_king", "@M..a", rules)
    king, guard = scene.foes
    scene.round()
    assert scene.at(king) == (2, 1)
    scene.attack()
    assert (scene.at(guard), scene.at(king)) == ((2, 1), (5, 1))


def test_the_hydra_bites_everyone_in_reach_at_once(rules):
    scene = facing("hydra", "@M/..", rules, heroes=3)
    assert sorted(blow.target.id for blow in of(scene.round(), e.Attacked)) == scene.ids


@pytest.mark.parametrize("kind", ["hydra", "cave_troll"])
def test_flesh_regrows_only_in_a_round_in_which_nothing_hurt_it(rules, kind):
    scene = facing(kind, "@M", rules)
    scene.attack()
    scene.attack()
    assert scene.foe_wounds == [scene.per(4, 8)]
    scene.round()
    assert scene.foe_wounds == [scene.per(3, 4)]


@pytest.mark.parametrize(("steps", "struck"), [("", True), ("ww", False)])
def test_the_colossus_smashes_the_ground_that_it_marked_a_round_before(rules, steps, struck):
    scene = facing("forge_colossus", "...@..M", rules, ("hammerfall",))
    scene.fate.shortfall = FAIL
    assert scene.view.marked == {(x, 1) for x in (3, 4, 5)}
    scene.walk(steps)
    scene.round()
    assert bool(scene.wounds(scene.ann)) == struck


def test_the_lich_rises_whole_from_a_soul_jar_and_dies_when_none_is_left(rules):
    scene = facing("lich", "@M..j/.", rules)
    lich = scene.foes[0]
    slay(scene)
    assert (kinds(scene), scene.wounds(lich), scene.world.statistics.masters) == (["lich"], 0, 0)
    scene.round()
    scene.place(lich, 2, 1)
    slay(scene)
    assert (kinds(scene), scene.world.statistics.masters) == ([], 1)


def robbed(rules):
    scene = facing("goblin_cutpurse", "@M", rules)
    scene.world.campaign.coins = 100
    scene.round()
    assert scene.view.coins == 75
    return scene


def test_a_thief_left_alone_gets_away_with_the_gold(rules):
    scene = robbed(rules)
    for _ in range(4):
        scene.round() if scene.view.fight else scene.wait()
    assert (kinds(scene), scene.view.coins, scene.world.each(Coins)) == ([], 75, [])


def test_a_slain_thief_gives_back_the_gold_which_does_not_count_as_found(rules):
    scene = robbed(rules)
    slay(scene)
    scene.walk("e")
    assert (scene.view.coins, scene.view.record.coins_found) == (100, 0)


def test_a_douser_ruins_one_torch_and_no_more(rules):
    scene = facing("gloom_moth", "@M", rules)
    scene.round()
    assert not scene.view.torch
    scene.do(ToggleTorch())
    scene.round()
    assert scene.view.torch
    assert sum(item.kind.key == "torch" for item in scene.view.leader.items) == 4


@pytest.mark.parametrize(("rows", "bitten"), [("@.....M", True), ("@,,,..M", False)])
def test_a_pack_will_not_follow_into_a_passage(rules, rows, bitten):
    scene = facing("wolf", rows, rules)
    scene.fate.theirs = HIT
    scene.walk("e")
    for _ in range(3):
        scene.round()
    assert bool(scene.wounds(scene.ann)) == bitten


@pytest.mark.parametrize(("rows", "burnt"), [("@M", True), ("@.M", False)])
def test_a_bursting_monster_burns_only_those_beside_it(rules, rows, burnt):
    scene = facing("blast_beetle", rows, rules, weapon="shortbow")
    scene.fate.shortfall = FAIL
    slay(scene)
    assert (kinds(scene), any("bursting" in line for line in scene.log)) == ([], burnt)


def test_a_hunter_that_never_shows_itself_cannot_hold_a_fight_open(rules):
    scene = facing("wolf", "@d,,,,,,,.M", rules)
    mind = scene.world.get(scene.foes[1], Mind)
    mind.mood, mind.patience = "hunting", 99
    slay(scene)
    assert scene.view.fight
    for _ in range(7):
        mind.mood, mind.patience = "hunting", 99
        scene.round()
    assert (scene.view.fight, scene.view.monsters, kinds(scene)) == (None, (), ["wolf"])
