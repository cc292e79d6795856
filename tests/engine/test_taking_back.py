"""A move that rolled nothing and revealed nothing can be taken back, and no other."""

from functools import partial
from random import Random

import msgspec
import pytest

from game.model.commands import Attack, EndTurn, Refusal, TakeBack, Walk
from game.model.components import Mind
from game.model.geometry import DIRECTIONS, Point
from game.model.level import PropSpot
from game.session.saves import reports, snapshot
from tests.library import LIBRARY
from tests.manoeuvres import Bout
from tests.scenes import HEROES_FIRST, TOUGH, Scene, loot, monster, trap

ROOM = """
    ###########
    #.........#
    #..@....z.#
    #....b....#
    ###########
    """


def fight(rules, picture=ROOM, heroes=3, **legend):
    scene = Scene(
        picture, rules, heroes=heroes, scores=TOUGH, dice=HEROES_FIRST if rules == "pouches" else (), **legend
    )
    assert scene.world.fight
    return scene


def all_but_the_log(session):
    state = msgspec.json.decode(snapshot.as_json(session))
    del state["game_log"]
    return state


def all_but_the_log_and_the_map(session):
    """The map keeps the bare ground and the scenery that a hero saw on the way."""
    state = all_but_the_log(session)
    del state["layers"]["known"], state["layers"]["explored"]
    components = state["components"]
    components["Seen"] = components["Seen"].keys() - components["Prop"].keys()
    return state


def test_several_moves_come_back_one_at_a_time_to_exactly_what_was(rules):
    scene = fight(rules)
    ann, bob, _ = scene.ids
    start = all_but_the_log(scene.session)
    intents = [shown.intent for shown in scene.session.outlook.intents]
    scene.walk("eee", ann)
    scene.do(EndTurn(ann))
    midway = all_but_the_log(scene.session)
    scene.do(Walk(bob, (Point(3, 2),)))
    scene.do(TakeBack())
    assert all_but_the_log(scene.session) == midway
    scene.do(TakeBack())
    assert all_but_the_log(scene.session) == start
    assert [shown.intent for shown in scene.session.outlook.intents] == intents
    assert "no move" in scene.refusal(TakeBack())


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_taken_back_leaves_the_game_as_it_once_was(rules, seed):
    picture = """
        ################
        #....t...#.....#
        #..@...z.+...Z.#
        #.$..........p.#
        ################
        """
    scene = fight(rules, picture, t=trap("pit"), **{"$": loot("rope")})
    rng = Random(seed)
    earlier = [all_but_the_log_and_the_map(scene.session)]
    taken_back = 0
    for _ in range(80):
        hero = rng.choice(scene.view.heroes).who
        step = Walk(hero.id, (hero.at.plus(rng.choice(DIRECTIONS)),))
        command = rng.choices([step, EndTurn(hero.id), TakeBack()], [12, 1, 4])[0]
        result = scene.session.submit(command)
        now = all_but_the_log_and_the_map(scene.session)
        if command == TakeBack() and not isinstance(result, Refusal):
            taken_back += 1
            assert now in earlier[:-1]
        earlier.append(now)
    assert taken_back


def test_a_roll_makes_the_moves_before_it_final(rules):
    scene = fight(rules, ROOM.replace("@....z", "@z...."))
    scene.do(Walk(scene.ids[1], (scene.at(scene.ids[1]).plus(Point(-1, 0)),)))
    scene.load(*((1, 1) if rules == "pouches" else (1,)))
    scene.do(Attack(scene.ann, scene.foe))
    assert scene.world.fight
    assert "final" in scene.refusal(TakeBack())


def test_the_foes_go_makes_a_move_final(rules):
    scene = fight(rules, heroes=1)
    scene.walk("e")
    scene.end_round()
    assert "their go" in scene.refusal(TakeBack())


@pytest.mark.parametrize(
    ("mark", "spot", "reason"), [("t", trap("dart"), "cannot"), ("t", loot("rope"), "came of"), ("+", None, "door")]
)
def test_a_trap_a_pickup_or_a_door_makes_a_move_final(rules, mark, spot, reason):
    scene = fight(rules, ROOM.replace(".@", f"{mark}@"), heroes=1, t=spot)
    scene.walk("w")
    assert reason in scene.refusal(TakeBack())


CORNER = "########\n#.@..z.#\n#,######\n#,######\n#?######\n########"


@pytest.mark.parametrize("spot", [None, partial(PropSpot, kind="bones")], ids=["bare", "scenery"])
def test_a_look_at_bare_ground_or_scenery_is_taken_back_and_stays_on_the_map(rules, spot):
    scene = fight(rules, CORNER.replace("?", "t" if spot else ","), heroes=1, t=spot)
    assert not scene.view.chart.explored[1, 4]
    scene.walk("w")
    scene.do(TakeBack())
    assert scene.at(scene.ann) == Point(2, 1)
    assert scene.view.chart.explored[1, 4]


@pytest.mark.parametrize(("mark", "found"), [("Z", "a new foe"), ("t", "loot"), ("+", "a new door")])
def test_a_look_that_finds_something_is_final_and_says_what(rules, mark, found):
    scene = fight(rules, CORNER.replace("?", mark), heroes=1, t=loot("rope"))
    scene.walk("w")
    assert scene.refusal(TakeBack()) == f"A move that showed {found} cannot be taken back."


def test_losing_sight_of_a_foe_and_finding_it_again_is_taken_back(rules):
    scene = fight(rules, CORNER.replace("?", ","), heroes=1)
    scene.walk("wss")
    assert not scene.view.monsters
    scene.walk("nn")
    scene.do(TakeBack())
    assert scene.at(scene.ann) == Point(2, 1)


def test_a_go_that_was_only_ended_is_not_called_a_move(rules):
    scene = fight(rules)
    scene.do(EndTurn(scene.ann))
    scene.do(TakeBack())
    assert scene.log[-1] == "The end of Ann’s go is taken back."
    assert not scene.view.hero(scene.ann).done


def test_a_later_order_is_taken_back_as_far_as_the_final_step(rules):
    scene = fight(rules, CORNER.replace("?", "t"), heroes=1, t=loot("rope"))
    scene.walk("ws")
    scene.do(TakeBack())
    assert scene.at(scene.ann) == Point(1, 1)
    assert "loot" in scene.refusal(TakeBack())


def test_a_report_replays_it(rules):
    scene = fight(rules)
    scene.session.recording = reports.recording_from(scene.session)
    scene.walk("ee")
    scene.do(TakeBack())
    report = reports.read_report(reports.write_report(ValueError(), scene.session.recording).read_text())
    replay = reports.replay(report, LIBRARY)
    assert replay.played == 3
    assert replay.session.view.leader.who.at == Point(3, 2)


def test_a_go_may_end_in_a_blow_that_slays_the_last_hero_and_a_foe_together():
    picture = """
        ######
        #@zr.#
        #....#
        ######
    """
    bout = Bout(picture, "pouches", r=monster("rat"))
    zombie, rat = bout.foes
    bout.world.get(rat, Mind).reeling = True
    bout.wound(bout.ann, bout.view.leader.who.health - 1)
    bout.wind_up(zombie, "flailing")
    bout.load(*(6, 6, 6, 6, 1) * 2)
    bout.do(EndTurn(bout.ann))
    assert (bout.view.ending, bout.world.exists(rat)) == ("perished", False)
    assert rat not in bout.world.exploration.in_sight
