"""What auto-explore says when it stops, and how it treats a badly hurt leader."""

import pytest

from game.model.commands import Drop, Lead
from game.model.geometry import Point
from game.session.automation.auto_explore import explore
from game.session.automation.travel import Runner
from game.session.queries import offers
from tests.scenes import TOUGH, Scene, door, loot, trap

LONG_HALL = f"{'#' * 30}\n#...@{'.' * 24}#\n{'#' * 30}"


def press(scene):
    runner = Runner(scene.session, explore(scene.session))
    runner.finish()
    return runner.halt.reason


def last_word(scene):
    for _ in range(10):
        before = scene.session.commands_taken
        reason = press(scene)
        if scene.session.commands_taken == before:
            return reason
    raise AssertionError("Exploring never ends.")


def past_a_pit(rules):
    scene = Scene("#########\n#@,,p,..#\n#########", rules, scores=TOUGH, p=trap("pit"))
    scene.walk("eee")
    get_free(scene)
    scene.walk("e")
    return scene


def get_free(scene):
    for way_out in offers.pressing(scene.session, scene.ann):
        scene.do(way_out.command)


def test_a_pit_behind_the_party_is_named_and_can_be_crossed_again(rules):
    scene = past_a_pit(rules)
    assert last_word(scene) == "A pit bars the way back. Click it to see what can be done."
    assert scene.offer("way back") is None
    while scene.at(scene.ann) != Point(1, 1):
        scene.walk("w")
        get_free(scene)


def test_skills_is_advised_when_it_does_have_a_way_back(rules):
    scene = Scene("########\n#@._...#\n########", rules)
    scene.place(scene.ann, 5, 1)
    assert last_word(scene) == "The party is cut off. Skills has a way back."
    scene.work("way back")
    assert scene.at(scene.ann).x < 3


@pytest.mark.parametrize(
    ("mark", "name"), [("x", "a portcullis"), ("_", "a chasm"), ("%", "deep water"), ("^", "lava")]
)
def test_loot_out_of_reach_is_named_with_what_is_in_the_way(rules, mark, name):
    scene = Scene(f"#######\n#@.{mark}.i#\n#######", rules, x=door("portcullis"), i=loot("helmet"))
    reason = last_word(scene)
    assert "All explored" not in reason
    assert f"Left: a helmet (past {name})." in reason


def test_loot_that_was_dropped_or_did_not_fit_is_named():
    scene = Scene("#######\n#@..i.#\n#######", gear=("mace",), scores={"Constitution": 2}, i=loot("ladder"))
    assert "Left: a ladder (there was no room)." in last_word(scene)
    scene.do(Drop(scene.item("mace")))
    assert "a mace (dropped)" in last_word(scene)


def test_ground_behind_a_locked_door_is_not_called_explored(rules):
    scene = Scene("#######\n#@.d..#\n#######", rules, d=door("locked"))
    assert last_word(scene) == "Unexplored ground lies past a locked door. Untried: a door."


def test_stairs_that_cannot_be_walked_to_do_not_await(rules):
    scene = Scene("#######\n#@._.>#\n#######", rules)
    assert last_word(scene).endswith("The stairs lie past a chasm.")


def test_a_sleeper_is_blamed_only_when_it_is_in_the_way(rules):
    blocking = Scene(f"{'#' * 20}\n#@...Z{'.' * 13}#\n{'#' * 20}", rules)
    assert press(blocking) == "Unexplored ground lies past the zombie."
    aside = Scene("###########\n#.#@....Z##\n#.d.#######\n###########", rules, d=door("locked"))
    assert "zombie" not in last_word(aside)


def at_one_health(rules, heroes):
    scene = Scene(LONG_HALL, rules, heroes=heroes)
    scene.wound(scene.ann, scene.view.leader.who.max_health - 1)
    return scene


def test_a_fitter_hero_takes_the_lead_from_one_who_is_badly_hurt(rules):
    scene = at_one_health(rules, heroes=3)
    scene.wound(scene.ids[1], 1)
    start = scene.at(scene.ann)
    assert press(scene) == "Stopped: Ann is badly hurt, so Cat takes the lead."
    assert (scene.view.leader.who.name, scene.view.leader.who.at) == ("Cat", start)
    press(scene)
    assert scene.view.leader.who.at != start


def test_a_hurt_leader_whom_the_player_puts_back_in_front_stays_there(rules):
    scene = at_one_health(rules, heroes=2)
    press(scene)
    scene.do(Lead(scene.ann))
    assert press(scene).startswith("All explored")
    assert scene.view.leader.who.name == "Ann"


def test_with_nobody_fitter_exploring_stops_once(rules):
    scene = at_one_health(rules, heroes=1)
    assert press(scene) == "Stopped: Ann is badly hurt. Explore again to go on anyway."
    assert scene.session.commands_taken == 0
    assert press(scene).startswith("All explored")
    assert scene.session.commands_taken


def test_a_scratch_is_no_reason_to_stop(rules):
    scene = Scene(LONG_HALL, rules, heroes=2)
    scene.wound(scene.ann, 1)
    assert press(scene).startswith("All explored")
