"""The player's walks and auto-fight stop when there is a choice to make, before it is too late, and no oftener."""

import pytest

from game.model import events as e
from game.model.commands import EndTurn, Operate
from game.model.geometry import Point
from game.session.automation.auto_explore import explore
from game.session.automation.auto_fight import auto_fight
from game.session.automation.thresholds import warning_before
from game.session.automation.travel import Runner, follow, move
from game.session.queries.routes import Routes
from game.ui.control.click_plans import ClickPlanner
from tests.engine.test_taking_back import fight
from tests.scenes import TOUGH, Scene, monster, of

GUARD = monster("zombie", guards=True)
APPROACH = """
    ########################
    ##############....G.b..#
    ##############..G......#
    #@,,,,,,,,,,,,.....G.>.#
    ##############...G..b..#
    ########################
    """


def press(scene, action):
    runner = Runner(scene.session, action)
    events = runner.finish()
    return events, runner.halt.reason if runner.halt else None


def test_exploring_takes_one_press_to_the_threshold_and_one_to_go_in(rules):
    scene = Scene(APPROACH, rules, scores=TOUGH, G=GUARD)
    events, reason = press(scene, explore(scene.session))
    assert len(of(events, e.MonstersSighted)) > 1
    assert "the room ahead is held by" in reason
    assert (scene.at(scene.ann), scene.world.fight) == (Point(13, 3), None)
    press(scene, explore(scene.session))
    assert scene.world.fight


def test_a_clicked_walk_stops_only_at_the_threshold_and_a_bots_for_each_sighting(rules):
    route = [Point(x, 3) for x in range(2, 16)]
    for for_player, words in (True, "held by"), (False, "you see"):
        scene = Scene(APPROACH, rules, scores=TOUGH, G=GUARD)
        assert words in press(scene, follow(scene.session, scene.ann, route, for_player=for_player))[1]


def test_guards_that_were_glimpsed_and_are_hidden_again_still_stop_a_walk_at_their_door(rules):
    scene = Scene("##########\n#####...b#\n#@,,+..G.#\n#####....#\n##########", rules, scores=TOUGH, G=GUARD)
    scene.walk("ee")
    door = scene.thing("door").id
    scene.do(Operate(scene.ann, door))
    scene.do(Operate(scene.ann, door))
    scene.session.settle()
    assert not scene.view.monsters
    assert "held by a zombie" in warning_before(scene.session, Point(5, 2), from_memory=True)


def test_a_walk_stops_for_the_first_sleeper_of_a_room_and_not_for_the_next(rules):
    scene = Scene("####################\n#@............ZZ...#\n####################", rules, scores=TOUGH)

    def walk():
        route = [Point(x, 1) for x in range(scene.at(scene.ann).x + 1, 12)]
        return press(scene, follow(scene.session, scene.ann, route, for_player=True))

    assert walk()[1] == "Stopped: you see a zombie, asleep."
    events, reason = walk()
    assert of(events, e.MonstersSighted)
    assert (reason, scene.at(scene.ann)) == (None, Point(11, 1))


SIDE_ROOM = """
    ############
    #..........#
    #.@....z..b#
    #..........#
    ####,#######
    ####,#######
    ###.?.######
    ###...######
    ############
    """


@pytest.mark.parametrize(("mark", "arrives"), [("G", True), ("k", False)], ids=["resting", "awake"])
def test_only_a_waking_foe_cuts_a_move_short(rules, mark, arrives):
    scene = fight(rules, SIDE_ROOM.replace("?", mark), heroes=2, G=GUARD)
    events, _ = press(scene, move(scene.session, scene.ann, [Point(x, 3) for x in range(3, 8)]))
    assert of(events, e.MonstersSighted)
    assert (scene.at(scene.ann) == Point(7, 3)) == arrives


def test_auto_fight_stops_before_the_move_that_brings_danger_and_a_second_press_makes_it():
    scene = fight("d18", "############\n#@.....z..b#\n############", heroes=1)
    scene.wound(scene.ann, 89)
    scene.place(scene.foe, 7, 1)
    scene.afflict(scene.foe, "pinned")
    events, reason = press(scene, auto_fight(scene.session))
    assert events == []
    assert reason.startswith("Over to you: Ann’s next move brings")
    events, _ = press(scene, auto_fight(scene.session))
    assert of(events, e.Attacked)[0].attacker.id == scene.ann


def test_auto_fight_warns_afresh_once_the_player_has_changed_something(rules):
    scene = fight(rules, "#######\n#..@k.#\n#######", heroes=3)
    scene.wound(scene.ann, scene.view.leader.who.health - 1)
    assert "Ann has" in press(scene, auto_fight(scene.session))[1]
    scene.do(EndTurn(scene.ids[2]))
    events, reason = press(scene, auto_fight(scene.session))
    assert events == []
    assert "Ann has" in reason
    assert of(press(scene, auto_fight(scene.session))[0], e.Attacked)


def test_accepting_one_heros_danger_does_not_send_another_into_it():
    scene = fight("d18", "############\n#k.@..z...b#\n############", heroes=2)
    ann, bob = scene.ids
    skeleton, zombie = sorted((foe.who.id for foe in scene.view.monsters), key=scene.at)
    scene.place(bob, 2, 1)
    scene.place(ann, 4, 1)
    scene.place(zombie, 6, 1)
    scene.afflict(zombie, "pinned")
    for hero in ann, bob:
        scene.wound(hero, 89)
    assert "Bob has" in press(scene, auto_fight(scene.session))[1]
    scene.load(1, 0)
    events, reason = press(scene, auto_fight(scene.session))
    assert [(blow.attacker.id, blow.target.id) for blow in of(events, e.Attacked)] == [(bob, skeleton)]
    assert reason.startswith("Over to you: Ann’s next move brings")
    assert scene.at(ann) == Point(4, 1)


def test_a_hero_who_queues_in_a_corridor_is_told_how_to_get_to_the_front(rules):
    scene = fight(rules, "#########\n#....@z.#\n#########", heroes=2)
    ann, bob = scene.ids
    scene.place(bob, 4, 1)

    def plan():
        return ClickPlanner(scene.session, Routes(scene.view, scene.view.hero(bob))).against(scene.view.monsters[0])

    assert plan().deed == "Ann is in the way. Walk Ann back through the others first, and Bob can step up."
    press(scene, move(scene.session, ann, [Point(4, 1), Point(3, 1)]))
    assert plan().stop == Point(5, 1)
