"""Locks, gaps and fixtures, and the tools that get past them."""

import pytest

from game.model import events as e
from game.model.commands import Drop, Operate, PickUp, Unequip, Use, Wait, Work
from game.model.geometry import Point
from game.session.queries import advice
from tests.luck import ADVANTAGE, DISADVANTAGE, FAIL, PASS, carried, chance
from tests.scenes import HEROES_FIRST, Scene, door, loot, of

PASSAGE = "########\n#@x...>#\n########"


def facing(spot, rules, *supplies, picture=PASSAGE, **options):
    return Scene(picture, rules, supplies=("torch",) * 3 + supplies, x=spot, **options)


def at_the_edge(gap, rules, *supplies, **options):
    wall = "#" * (len(gap) + 7)
    scene = Scene(f"{wall}\n#@.{gap}..>#\n{wall}", rules, supplies=("torch",) * 5 + supplies, **options)
    scene.walk("e")
    return scene


def wait(scene, turns):
    for _ in range(turns):
        scene.do(Wait())


@pytest.mark.parametrize(("fastening", "word"), [("locked", "locked"), ("stuck", "stuck"), ("portcullis", "down")])
def test_a_fastened_door_stops_the_party_and_says_why(rules, fastening, word):
    scene = facing(door(fastening), rules)
    for command in scene.step("e"), Operate(scene.ann, scene.thing("door").id):
        assert word in scene.refusal(command)


@pytest.mark.parametrize(
    ("fastening", "job", "tools", "score", "edge"),
    [
        ("stuck", "force", (), 8, 0),
        ("stuck", "force", ("crowbar",), 8, ADVANTAGE),
        ("locked", "force", (), 8, DISADVANTAGE),
        ("locked", "force", ("crowbar",), 8, 0),
        ("locked", "pick", ("thieves_tools",), 10, ADVANTAGE),
        ("portcullis", "force", (), 8, DISADVANTAGE),
    ],
)
def test_forcing_or_picking_shows_its_chance_and_takes_a_turn_each_try(rules, fastening, job, tools, score, edge):
    scene = facing(door(fastening), rules, *tools)
    assert scene.offer(job).chance == chance(rules, score, edge)
    scene.work(job, *FAIL[rules])
    scene.refusal(scene.step("e"))
    scene.work(job, *PASS[rules])
    assert scene.view.turn == 2
    scene.walk("ee")


def test_only_a_lock_can_be_picked_and_only_with_thieves_tools(rules):
    scene = facing(door("locked"), rules)
    assert "thieves' tools" in scene.refusal(scene.offer("pick").command)
    for fastening in "stuck", "portcullis":
        assert facing(door(fastening), rules, "thieves_tools").offer("pick") is None


def test_the_right_key_opens_a_lock_at_once_and_is_used_up(rules):
    wrong, right = (facing(door("locked", key="brass_key"), rules, key) for key in ("iron_key", "brass_key"))
    assert "brass key" in wrong.refusal(wrong.offer("unlock").command)
    assert not of(right.work("unlock"), e.Checked)
    assert (right.view.turn, carried(right)["brass_key"]) == (0, 0)
    right.walk("ee")


def test_a_door_once_opened_does_not_lock_again(rules):
    scene = facing(door("locked"), rules)
    scene.work("force", *PASS[rules])
    scene.do(Operate(scene.ann, scene.thing("door").id))
    assert scene.thing("door").state == "shut"
    scene.walk("ee")


def test_a_lock_must_be_within_reach_and_is_no_job_for_a_fight(rules):
    far = facing(door("stuck"), rules, picture="######\n#@.x>#\n######")
    assert "reach" in far.refusal(Work(far.ann, "force", far.thing("door").id))
    dice = HEROES_FIRST * (rules == "pouches")
    pressed = facing(door("stuck"), rules, picture="#######\n#k.@x>#\n#######", dice=dice)
    assert "fight" in pressed.refusal(pressed.offer("force").command)


@pytest.mark.parametrize(("fastening", "seen"), [("portcullis", True), ("locked", False)])
def test_a_portcullis_can_be_seen_through(rules, fastening, seen):
    assert facing(door(fastening), rules).view.chart.visible[4, 1] == seen


def test_a_winch_raises_a_portcullis_and_no_other_door(rules):
    legend = {"w": loot(chest="winch"), "d": door("locked")}
    scene = facing(door("portcullis"), rules, picture="########\n#w@x.d>#\n########", **legend)
    assert not of(scene.work("use"), e.Checked)
    scene.walk("ee")
    assert "locked" in scene.refusal(scene.step("e"))


@pytest.mark.parametrize(
    ("chest", "job", "tools"),
    [("chest", "force", ()), ("strongbox", "pick", ("thieves_tools",)), ("strongbox", "unlock", ("iron_key",))],
)
def test_a_locked_chest_yields_its_loot_once_opened(rules, chest, job, tools):
    scene = facing(loot("helmet", chest=chest, locked=True, key="iron_key"), rules, *tools)
    assert "locked" in scene.refusal(Operate(scene.ann, scene.thing("chest").id))
    scene.work(job, *PASS[rules] * (job != "unlock"))
    assert carried(scene)["helmet"] == 1


def test_a_strongbox_stays_shut_to_a_party_without_thieves_tools(rules):
    scene = facing(loot("helmet", chest="strongbox", locked=True), rules, "crowbar")
    for job in "force", "pick":
        scene.refusal(scene.offer(job).command)
    scene.refusal(Work(scene.ann, "use", scene.thing("chest").id))


@pytest.mark.parametrize(
    ("place", "tool", "other", "turns"), [("ledge", "rope", "pole", 1), ("niche", "pole", "rope", 0)]
)
def test_a_ledge_needs_a_rope_and_a_high_casket_a_pole(rules, place, tool, other, turns):
    without, equipped = (facing(loot("helmet", chest=place), rules, held) for held in (other, tool))
    assert tool in without.refusal(without.offer("use").command)
    without.refusal(Operate(without.ann, without.thing("chest").id))
    equipped.work("use")
    assert (carried(equipped)["helmet"], carried(equipped)[tool], equipped.view.turn) == (1, 1, turns)


@pytest.mark.parametrize(("gap", "word"), [("_", "chasm"), ("%", "deep")])
def test_a_ladder_bridges_a_gap_that_stops_the_party_and_can_be_taken_up_again(rules, gap, word):
    scene = at_the_edge(gap, rules, "ladder")
    assert word in scene.refusal(scene.step("e"))
    scene.work("bridge")
    assert (carried(scene)["ladder"], scene.view.turn) == (0, 1)
    scene.walk("ee")
    assert carried(scene)["ladder"] == 0
    scene.work("take up")
    assert (carried(scene)["ladder"], scene.view.turn) == (1, 1)
    assert word in scene.refusal(scene.step("w"))


@pytest.mark.parametrize(("gap", "supplies", "reason"), [("_", (), "ladder"), ("__", ("ladder",), "spans only")])
def test_bridging_needs_a_ladder_and_a_narrow_gap(rules, gap, supplies, reason):
    scene = at_the_edge(gap, rules, *supplies)
    assert reason in scene.refusal(scene.offer("bridge").command)


def test_nobody_is_left_in_the_air_when_the_ladder_under_them_is_taken_up(rules):
    scene = at_the_edge("_", rules, "ladder", heroes=2)
    scene.work("bridge")
    scene.walk("ee")
    scene.refusal(PickUp(scene.ann, scene.thing("bridge").id))
    scene.work("take up")
    tiles = {hero.who.at for hero in scene.view.heroes}
    assert len(tiles) == 2 and (3, 1) not in tiles


def test_a_rope_takes_the_party_down_a_chasm_and_stays_behind(rules):
    scene = at_the_edge("_", rules, "rope", heroes=2)
    scene.work("descend")
    assert (scene.view.depth, len(scene.view.heroes), carried(scene)["rope"], scene.view.turn) == (2, 2, 1, 1)


def test_there_is_no_climbing_down_without_a_rope_into_water_or_from_the_last_floor(rules):
    ropeless, last = at_the_edge("_", rules), at_the_edge("_", rules, "rope")
    last.world.campaign.depth = 99
    assert "rope" in ropeless.refusal(ropeless.offer("descend").command)
    assert "no bottom" in last.refusal(last.offer("descend").command)
    assert at_the_edge("%", rules, "rope").offer("descend") is None


def test_shallow_water_is_waded(rules):
    scene = at_the_edge("~~", rules)
    scene.walk("eee")
    assert scene.at(scene.ann) == (5, 1)


@pytest.mark.parametrize(
    ("potion", "gap", "crosses"),
    [
        ("potion_water_walking", "%%%", True),
        ("potion_water_walking", "___", False),
        ("potion_levitation", "%%%", True),
        ("potion_levitation", "___", True),
    ],
)
def test_water_walking_crosses_deep_water_and_levitation_any_gap(rules, potion, gap, crosses):
    scene = at_the_edge(gap, rules, potion, heroes=2)
    scene.refusal(scene.step("e"))
    scene.do(Use(scene.ids[1], scene.item(potion, scene.ids[1])))
    if crosses:
        scene.walk("eeeee")
        assert [hero.who.at for hero in scene.view.heroes] == [(7, 1), (6, 1)]
    else:
        assert "chasm" in scene.refusal(scene.step("e"))


def test_a_hero_whose_magic_ends_over_a_chasm_gets_to_the_nearest_ground_unhurt(rules):
    scene = at_the_edge("____", rules, "potion_levitation")
    scene.do(Use(scene.ann, scene.item("potion_levitation")))
    scene.walk("e")
    wait(scene, 3)
    assert (scene.at(scene.ann), scene.view.leader.fighter.wounds) == ((2, 1), 0)


def test_boots_of_water_walking_bear_a_hero_only_while_worn_and_nothing_dropped_sinks(rules):
    scene = at_the_edge("%%%%", rules, "helmet", gear=("boots+water_walking",))
    scene.walk("e")
    scene.do(Drop(scene.item("helmet")))
    scene.do(Unequip(scene.item("boots+water_walking")))
    assert scene.at(scene.ann) == scene.thing("item").at == (2, 1)


def test_a_party_stranded_by_spent_magic_has_a_way_back_and_only_then(rules):
    scene = at_the_edge("___", rules, "potion_levitation", heroes=2)
    assert scene.offer("way back") is None
    scene.do(Use(scene.ann, scene.item("potion_levitation")))
    scene.walk("eeeee")
    assert scene.offer("way back") is None
    wait(scene, 3)
    scene.work("way back")
    assert ({hero.who.at for hero in scene.view.heroes}, scene.view.turn) == ({(1, 1), (2, 1)}, 4)


def test_a_gap_is_worked_on_only_from_its_edge(rules):
    scene = at_the_edge("_", rules, "ladder", "rope")
    scene.walk("w")
    for job in "bridge", "descend":
        assert "reach" in scene.refusal(Work(scene.ann, job, Point(3, 1)))
        scene.refusal(Work(scene.ann, job, Point(-1, 99)))


def test_a_shrine_of_mending_heals_the_whole_party_once(rules):
    scene = facing(loot(chest="shrine_mending"), rules, heroes=2, picture="#####\n#@x>#\n#...#\n#####")
    for hero in scene.ids:
        scene.wound(hero, 2)
    scene.work("use")
    assert ([hero.fighter.wounds for hero in scene.view.heroes], scene.view.turn) == ([0, 0], 1)
    scene.wound(scene.ann, 2)
    scene.refusal(Work(scene.ann, "use", scene.thing("chest").id))


def test_a_shrine_of_mending_is_not_wasted_on_the_hale(rules):
    scene = facing(loot(chest="shrine_mending"), rules)
    assert "not hurt" in scene.refusal(scene.offer("use").command)


def test_a_shrine_of_fortune_gives_advantage_for_an_hour(rules):
    scene = facing(loot(chest="shrine_fortune"), rules, "ration")
    scene.work("use")
    wait(scene, 5)
    assert advice.searcher(scene.session)[1] == chance(rules, 10, ADVANTAGE)
    wait(scene, 2)
    assert advice.searcher(scene.session)[1] == chance(rules, 10)


@pytest.mark.parametrize(
    ("plant", "crop"),
    [
        ("rosemary_bush", {"violet_rosemary": 1}),
        ("glowcap_patch", {"glowcap": 1}),
        ("woodpile", {"timber": 1, "cloth": 1}),
    ],
)
def test_herbs_and_wood_are_gathered_once_for_free(rules, plant, crop):
    scene = facing(loot(chest=plant), rules)
    before, gather = carried(scene), Operate(scene.ann, scene.thing("chest").id)
    scene.do(gather)
    assert (carried(scene) - before, scene.view.turn) == (crop, 0)
    scene.refusal(gather)


@pytest.mark.parametrize(("tools", "edge"), [((), 0), (("pickaxe",), ADVANTAGE)])
def test_ore_is_dug_out_by_strength_at_a_turn_a_try(rules, tools, edge):
    scene = facing(loot(chest="ore_vein"), rules, *tools)
    scene.refusal(Operate(scene.ann, scene.thing("chest").id))
    assert scene.offer("use").chance == chance(rules, 8, edge)
    for turn, dice, ingots in (1, FAIL, 0), (2, PASS, 2):
        scene.work("use", *dice[rules])
        assert (scene.view.turn, carried(scene)["iron_ingot"]) == (turn, ingots)
    assert scene.offer("use") is None
