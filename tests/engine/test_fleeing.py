"""The party can flee a fight, at a price that is known beforehand."""

from itertools import pairwise

import pytest

from game.engine.combat import conditions
from game.engine.combat.attacks import reaches
from game.engine.exploration.spawning import spawn_monster
from game.engine.map.vision import SIGHT_RADIUS
from game.engine.party_orders.fleeing import get_away
from game.model import events as e
from game.model.commands import Flee
from game.model.components import Health, Mind
from game.model.geometry import Point
from game.model.terrain import is_step
from game.session.queries.fleeing import flight_offer
from game.session.saves import snapshot
from tests.scenes import HEROES_FIRST, TOUGH, Scene, monster, of

LAIR = """
    ################
    #...############
    #.@.############
    #...####.....b.#
    ##,#####.......#
    ##,,,,,+....G..#
    ########.......#
    ################
    """
HOME = Point(12, 5)


def in_the_lair(rules, heroes=2, kind="zombie"):
    scene = Scene(LAIR, rules, heroes=heroes, scores=TOUGH, formation="open", G=monster(kind, guards=True))
    scene.walk("ssseeeee")
    scene.load(*((6, *HEROES_FIRST) if rules == "pouches" else ()))
    scene.walk("e")
    assert scene.world.fight
    scene.world.campaign.coins = 101
    return scene


def test_the_shown_blows_land_and_then_the_party_is_away(rules):
    scene = in_the_lair(rules)
    ann = scene.at(scene.ann)
    scene.place(scene.foe, ann.x + 1, ann.y)
    shown = [blow.target for shown in scene.session.outlook.intents for blow in shown.intent.blows]
    offer = flight_offer(scene.session)
    turn = scene.view.turn + scene.world.clock.turns_owed
    events = scene.do(Flee())
    assert shown
    assert [blow.target.id for blow in of(events, e.Attacked)] == shown
    assert not scene.world.fight
    assert not scene.view.monsters
    assert scene.at(scene.ann) == offer.refuge
    assert (offer.coins, scene.view.coins) == (11, 90)
    assert scene.view.turn == turn + 1
    for run in of(events, e.Moved):
        assert all(is_step(scene.world.floor.terrain, *step) for step in pairwise(run.path))


@pytest.mark.parametrize(
    ("gap", "condition", "left"), [(2, None, 101), (1, "pinned", 101), (1, "netted", 101), (1, "wary", 90)]
)
def test_gold_is_dropped_only_for_a_foe_that_is_next_to_a_hero_and_can_move(rules, gap, condition, left):
    scene = in_the_lair(rules, heroes=1)
    ann = scene.at(scene.ann)
    scene.place(scene.foe, ann.x + gap, ann.y)
    if condition:
        scene.afflict(scene.foe, condition)
    scene.do(Flee())
    assert not scene.world.fight
    assert scene.view.coins == left


def test_the_guards_go_back_on_watch_with_their_wounds_healed(rules):
    scene = in_the_lair(rules)
    scene.wound(scene.foe, 1)
    scene.do(Flee())
    assert scene.at(scene.foe) == HOME
    assert scene.world.get(scene.foe, Mind).mood == "guarding"
    assert scene.world.get(scene.foe, Health).wounds == 0


def test_asking_the_price_changes_nothing(rules):
    scene = in_the_lair(rules)
    before = snapshot.as_json(scene.session)
    flight_offer(scene.session)
    assert snapshot.as_json(scene.session) == before


def test_a_foe_in_the_only_door_bars_the_way(rules):
    scene = in_the_lair(rules)
    scene.place(scene.foe, 7, 5)
    assert scene.refusal(Flee()) == "Foes bar every way out."


def test_nobody_is_left_behind(rules):
    scene = in_the_lair(rules)
    scene.place(scene.ann, 5, 5)
    scene.place(scene.foe, 7, 5)
    assert "Bob is cut off" in scene.refusal(Flee())


def test_a_held_hero_must_get_free_first(rules):
    scene = in_the_lair(rules)
    conditions.inflict(scene.world, scene.ids[1], "webbed")
    assert "get free" in scene.refusal(Flee())


def test_a_closed_room_has_nowhere_to_run_to(rules):
    scene = Scene("########\n#@...z.#\n########", rules, scores=TOUGH)
    assert "no place to run" in scene.refusal(Flee())


def test_there_is_no_fleeing_outside_a_fight(rules):
    assert Scene("####\n#@.#\n####", rules).refusal(Flee()) == "There is no fight."


def test_a_hero_who_falls_to_a_parting_blow_is_left_where_they_fell():
    scene = in_the_lair("pouches")
    fell_at = scene.at(scene.ann)
    scene.place(scene.foe, fell_at.x + 1, fell_at.y)
    scene.world.get(scene.foe, Mind).quarry = scene.ann
    scene.wound(scene.ann, 8)
    scene.load(6, 6, 2)
    scene.do(Flee())
    assert [hero.who.name for hero in scene.view.heroes] == ["Bob"]
    assert scene.at(scene.ann) == fell_at
    assert not scene.world.fight


def test_a_latecomer_whose_home_is_the_refuge_is_put_out_of_its_sight(rules):
    scene = in_the_lair(rules)
    flight = flight_offer(scene.session)
    latecomer = spawn_monster(scene.world, "zombie", Point(14, 6))
    scene.session.settle()
    scene.world.get(latecomer, Mind).home = flight.refuge
    get_away(scene.world, flight)
    assert not reaches(scene.world.floor.clear, SIGHT_RADIUS, flight.refuge, scene.at(latecomer))
