"""Sneaking up stakes the opening blow on a check, to win the foes' first go. Walks stop short of guards."""

from fractions import Fraction

import pytest

from game.model import events as e
from game.model.commands import Sneak
from game.model.components import Mind
from game.model.geometry import Point
from game.model.intent import Deed
from game.session.automation.auto_explore import explore
from game.session.automation.travel import Runner, follow, once
from game.session.queries.routes import Routes
from game.session.queries.sneaking import sneak_offers
from game.session.saves import snapshot
from tests.scenes import TOUGH, Scene, monster, of

DEN = """
    ###################
    ######...b.....b..#
    #,,@,,...Y......Y.#
    ######............#
    ###################
    """
SUCCESS = {"pouches": (1, 1, 1), "d18": (6, 12, 6, 12)}
FAILURE = {"pouches": (6, 6, 6), "d18": (1, 0, 1, 0)}


def den(rules, picture=DEN, **options):
    sleeper = monster("zombie", asleep=True, guards=True)
    return Scene(picture, rules, heroes=2, scores=TOUGH, Y=sleeper, G=monster("zombie", guards=True), **options)


def offers(scene):
    return sneak_offers(scene.session, scene.view.monster(scene.foe))


def attempt(scene, faces, who=0):
    offer = offers(scene)[who]
    scene.load(*faces)
    return Runner(scene.session, once(*offer.commands)).finish()


def test_the_odds_are_those_of_a_dexterity_check_with_advantage():
    # 3d6 less 2 is under 10 on 135 of the 216 throws.
    assert [offer.chance for offer in offers(den("pouches"))] == [Fraction(135, 216)] * 2


@pytest.mark.parametrize("who", [0, 1], ids=["leader", "follower"])
def test_a_success_lands_the_blow_and_costs_the_whole_group_its_first_go(rules, who):
    scene = den(rules)
    events = attempt(scene, SUCCESS[rules], who)
    kinds = [type(event) for event in events if isinstance(event, e.Checked | e.Attacked | e.FightBegan)]
    assert kinds == [e.Checked, e.Attacked, e.FightBegan]
    assert of(events, e.Attacked)[0].attacker.id == scene.ids[who]
    assert {shown.intent.deed for shown in scene.session.outlook.intents} == {Deed.REEL}
    events += scene.end_round()
    assert all(blow.attacker.hero for blow in of(events, e.Attacked))
    assert scene.view.monster_at(Point(16, 2))
    assert Deed.MOVE in [shown.intent.deed for shown in scene.session.outlook.intents]


def test_foes_that_win_initiative_are_still_off_guard_in_the_go_that_the_party_sees():
    scene = den("pouches")
    # After the check come the blow's two dice, the zombie's three, and the initiative.
    attempt(scene, (*SUCCESS["pouches"], 1, 1, 6, 6, 6, 6, 1, 6))
    assert not scene.world.fight.heroes_first
    assert {shown.intent.deed for shown in scene.session.outlook.intents} == {Deed.REEL}


def test_a_failure_wakes_them_all_with_no_blow(rules):
    scene = den(rules)
    events = attempt(scene, (*FAILURE[rules], *((6, 6, 1) if rules == "pouches" else ())))
    assert not of(events, e.Attacked)
    assert scene.world.fight
    assert scene.at(scene.ann).distance(Point(9, 2)) == 2
    assert [(mind.mood, mind.reeling) for _, mind in scene.world.each(Mind)] == [("hunting", False)] * 2


def test_a_silent_party_rolls_no_check(rules):
    scene = den(rules, gear=("longsword", "boots+silence"))
    assert offers(scene)[0].chance == 1
    events = attempt(scene, ())
    assert of(events, e.Attacked)
    assert not of(events, e.Checked)


def test_a_guard_who_is_awake_keeps_watch(rules):
    assert "keeps watch" in offers(den(rules, DEN.replace("Y......Y", "Y.G....."))).reason


def test_a_bad_path_is_refused_and_changes_nothing(rules):
    scene = den(rules)
    before = snapshot.as_json(scene.session)
    assert "wall" in scene.refusal(Sneak(scene.ann, scene.foe, (Point(4, 2), Point(8, 2))))
    assert "side of" in scene.refusal(Sneak(scene.ann, scene.foe, (Point(4, 2),)))
    assert "leader" in scene.refusal(Sneak(scene.ids[1], scene.foe, ()))
    assert snapshot.as_json(scene.session) == before


def travel(scene):
    return follow(scene.session, scene.ann, Routes(scene.view, scene.view.leader).to(Point(7, 2)))


@pytest.mark.parametrize("order", [travel, lambda scene: explore(scene.session)], ids=["travel", "explore"])
@pytest.mark.parametrize("way_in", [",,@,,.", ",,@,+."], ids=["open", "door"])
def test_a_walk_stops_once_short_of_guards_and_then_goes_in(rules, order, way_in):
    scene = den(rules, DEN.replace("Y......Y", ".G......").replace(",,@,,.", way_in))
    scene.world.floor.known[:] = scene.world.floor.terrain
    scene.session.settle()
    runner = Runner(scene.session, order(scene))
    runner.finish()
    assert "held by a zombie" in runner.halt.reason
    assert scene.at(scene.ann) == Point(5, 2)
    assert not scene.world.fight
    Runner(scene.session, order(scene)).finish()
    assert scene.world.fight
