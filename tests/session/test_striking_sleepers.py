"""A hero who closes on a sleeper and strikes, in one order, lands that blow before initiative is rolled."""

import pytest

from game.model import events as e
from game.model.commands import Attack
from game.session.automation.travel import Runner, follow
from game.session.queries.routes import Routes
from tests.scenes import TOUGH, Scene

ALONE = "##############\n#@.........Zb#\n##############"
BEHIND_ANOTHER = "##########\n#....Z...#\n#@......Z#\n########b#\n##########"


def strike_the_farthest(scene):
    sleeper = max(scene.view.monsters, key=lambda monster: monster.who.at.x)
    route = Routes(scene.view, scene.view.leader).into_reach(sleeper)
    errand = follow(scene.session, scene.ann, route, Attack(scene.ann, sleeper.who.id))
    return sleeper, Runner(scene.session, errand).finish()


@pytest.mark.parametrize("weapon", ["longsword", "spear", "shortbow"])
@pytest.mark.parametrize("picture", [ALONE, BEHIND_ANOTHER], ids=["alone", "behind another"])
def test_the_blow_comes_before_the_fight(rules, picture, weapon):
    scene = Scene(picture, rules, gear=(weapon,), scores=TOUGH)
    sleeper, events = strike_the_farthest(scene)
    first = next(event for event in events if isinstance(event, e.Attacked | e.FightBegan))
    assert isinstance(first, e.Attacked)
    assert first.target.id == sleeper.who.id


def test_the_blow_comes_first_by_a_way_that_leads_out_of_sight(rules):
    picture = """
        #######
        #@__Z.#
        #.##.##
        #....##
        #######
        """
    scene = Scene(picture, rules, scores=TOUGH)
    floor = scene.world.floor
    floor.known[:] = floor.terrain
    scene.session.settle()
    _, events = strike_the_farthest(scene)
    first = next(event for event in events if isinstance(event, e.Attacked | e.FightBegan))
    assert isinstance(first, e.Attacked)
