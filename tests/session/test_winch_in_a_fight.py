"""A winch is turned during a hero's go, as a door is opened: it takes no action."""

from game.model.commands import Work
from game.model.geometry import Point
from game.session.automation.travel import Runner, move
from tests.scenes import TOUGH, Scene, door, loot

BESIDE_THE_WINCH = [Point(3, 1), Point(2, 1)]


def under_fire(rules):
    picture = "##########\n#w..@.x.a#\n##########"
    scene = Scene(picture, rules, scores=TOUGH, w=loot(chest="winch"), x=door("portcullis"))
    assert scene.view.fight
    return scene


def test_one_order_walks_to_a_winch_and_turns_it(rules):
    scene = under_fire(rules)
    turn = Work(scene.ann, "use", scene.thing("chest").id)
    runner = Runner(scene.session, move(scene.session, scene.ann, BESIDE_THE_WINCH, turn))
    runner.finish()
    assert runner.halt is None
    assert scene.thing("door").open


def test_a_move_that_ends_beside_a_winch_leaves_the_go_open_to_turn_it(rules):
    scene = under_fire(rules)
    Runner(scene.session, move(scene.session, scene.ann, BESIDE_THE_WINCH)).finish()
    assert scene.view.fight.round == 1
    scene.work("use")
    assert scene.thing("door").open
