"""Each kind of monster fights in its own way."""

import pytest

from game.engine.ai.behaviours.coward import FLIGHT_STEPS
from game.model import events as e
from game.model.commands import Attack, Operate
from game.model.components import Health, Item, Mind, Monster
from tests.scenes import HEROES_FIRST, TOUGH, Scene, edition_where, monster, of

FIELD = """
    ########################
    #......................#
    #.......@.....m........#
    #.....................>#
    ########################
"""


def facing(kind, picture=FIELD, rules="pouches", **options):
    dice = HEROES_FIRST if rules == "pouches" else ()
    return Scene(picture, rules, dice=dice, scores=TOUGH, m=monster(kind), **options)


def facing_plain(kind, picture=FIELD, rules="pouches", **options):
    """The monster has no wind-up, so that only its temper shows."""
    return facing(kind, picture, rules, edition=edition_where(rules, kind, wind_ups=()), **options)


def gap(scene):
    return scene.at(scene.foe).distance(scene.at(scene.ann))


def stirs(events):
    return [event.how for event in of(events, e.Stirred)]


def test_a_sleeper_starts_no_fight_until_footsteps_come_within_ten_feet():
    scene = Scene(FIELD, m=monster("ghoul", asleep=True), scores=TOUGH)
    scene.walk("eee")
    assert scene.view.fight is None
    assert stirs(scene.walk("e")) == ["wakes"]
    assert scene.view.fight


def test_a_blow_at_a_sleeper_lands_before_initiative():
    scene = Scene(FIELD, m=monster("zombie", asleep=True), gear=("shortbow",))
    kinds = [type(event) for event in scene.do(Attack(scene.ann, scene.foe))]
    assert kinds[:3] == [e.Attacked, e.Stirred, e.FightBegan]


def test_a_zombie_is_slow():
    scene = facing("zombie")
    scene.end_round()
    assert gap(scene) == 2


def test_an_archer_shoots_from_where_it_stands_and_backs_off_when_pressed():
    scene = facing_plain("skeleton_archer")
    assert (of(scene.end_round(), e.Attacked)[0].missile, gap(scene)) == ("arrow", 6)
    scene.walk("eeeee")
    scene.end_round()
    assert gap(scene) == 4


def test_a_hurt_goblin_runs_and_comes_back():
    scene = facing("goblin", FIELD.replace("@.....m", "@m....."))
    scene.wound(scene.foe, 1)
    assert stirs(scene.end_round()) == ["flees"]
    assert gap(scene) == 1 + FLIGHT_STEPS
    assert stirs(scene.end_round()) == []
    assert gap(scene) == 1


def test_a_cornered_goblin_fights():
    scene = facing("goblin", "#####\n#>@m#\n#####")
    scene.wound(scene.foe, 1)
    assert of(scene.end_round(), e.Attacked)


def test_a_lookout_wakes_the_next_room_once_its_horn_is_wound_up():
    scene = facing("goblin_lookout", "###############\n#@...m,+.....Z#\n###############")
    sleeper = scene.world.each(Monster)[1][0]
    for _ in range(scene.world.catalogue.wind_ups["horn"].rounds - 1):
        assert stirs(scene.end_round()) == []
    assert scene.world.get(sleeper, Mind).mood == "asleep"
    assert stirs(scene.end_round()) == ["sounds the alarm"]
    assert scene.world.get(sleeper, Mind).mood == "hunting"


def test_a_bat_bites_and_flits_away():
    scene = facing("bat", FIELD.replace("@.....m", "@..m..."), "d18")
    assert [type(event) for event in scene.end_round()][:3] == [e.Moved, e.Attacked, e.Moved]
    assert gap(scene) == 4


def test_a_spider_is_unseen_until_it_springs():
    scene = Scene(FIELD, m=monster("spider"), scores=TOUGH)
    scene.walk("eee")
    assert not scene.view.monsters
    events = scene.walk("e")
    assert (stirs(events), of(events, e.Attacked)[0].target.name) == (["springs"], "Ann")


def test_a_ghoul_passes_the_strong_to_reach_the_weak():
    scene = facing("ghoul", heroes=2)
    scene.place(scene.ids[1], 4, 2)
    scene.wound(scene.ids[1], 3)
    scene.telegraph_again()
    scene.end_round()
    assert scene.at(scene.foe).distance(scene.at(scene.ids[1])) == 1


def test_an_acolyte_mends_an_ally_every_other_round():
    scene = facing_plain("acolyte", FIELD.replace("@.....m", "@z..m.."))
    zombie = scene.foe
    scene.wound(zombie, 2)
    wounds = []
    for _ in range(3):
        scene.end_round()
        wounds.append(scene.world.get(zombie, Health).wounds)
    assert wounds == [1, 1, 0]


@pytest.mark.parametrize(
    ("wind_up", "steps", "struck"), [("charge", "", True), ("charge", "n", False), ("dive", "n", True)]
)
def test_a_charge_keeps_to_its_line_but_a_dive_follows_its_hero(wind_up, steps, struck):
    scene = facing("hound", edition=edition_where("pouches", "hound", wind_ups=(wind_up,)))
    scene.walk(steps)
    assert bool(of(scene.end_round(), e.Attacked)) == struck
    assert scene.at(scene.foe).x < 14


def test_a_harrier_runs_past_the_swords_for_the_archer():
    scene = facing_plain("rat", heroes=2)
    archer = scene.ids[1]
    scene.world.add(scene.item("longsword", archer), Item("shortbow"))
    scene.place(archer, 5, 2)
    scene.telegraph_again()
    scene.end_round()
    assert scene.at(scene.foe).distance(scene.at(archer)) == 1


def test_a_screen_goes_for_the_hero_who_is_nearest_to_its_archer():
    scene = facing_plain("skeleton", FIELD.replace("@.....m........", "@.m...a........"), heroes=2)
    scene.place(scene.ids[1], 13, 1)
    scene.telegraph_again()
    scene.end_round()
    assert scene.at(scene.foe).distance(scene.at(scene.ids[1])) == 1


def test_a_wight_goes_back_to_its_post():
    scene = facing_plain("wight")
    scene.end_round()
    assert gap(scene) == 1
    scene.walk("w" * 7)
    scene.end_round()
    assert scene.at(scene.foe) == (14, 2)


def test_hands_open_doors_and_paws_do_not():
    arrived = {}
    for kind in "skeleton", "rat":
        scene = facing(kind, "#########\n#.@+..m>#\n#########")
        for _ in range(2):
            scene.do(Operate(scene.ann, scene.thing("door").id))
        scene.end_round()
        arrived[kind] = gap(scene) == 1
    assert arrived == {"skeleton": True, "rat": False}


def test_monsters_go_round_each_other():
    scene = facing("skeleton", FIELD.replace("@.....m.", "@....mmm"))
    scene.end_round()
    assert [monster.who.at.distance(scene.at(scene.ann)) for monster in scene.view.monsters] == [1, 1, 1]


def test_two_healers_cannot_mend_each_other_for_ever(rules):
    scene = Scene("##########\n#@.....mm#\n##########", rules, scores=TOUGH, m=monster("myconid"))
    patient = scene.foe
    for _ in range(12):
        scene.wound(patient, 1)
        scene.end_round()
    assert sum(line.times for line in scene.session.game_log.log if "prayer" in line.text) == 4
