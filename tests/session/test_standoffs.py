"""Auto-fight, auto-explore and the bot, against a foe that can hurt the party but cannot be reached."""

import pytest
from msgspec.structs import replace

from game.engine.exploration.spawning import spawn_item, spawn_monster
from game.engine.items import inventory
from game.model import events as e
from game.model.commands import Equip
from game.model.geometry import EAST
from game.session.automation.auto_explore import explore
from game.session.automation.auto_fight import auto_fight
from game.session.automation.travel import Runner
from game.session.session import Session, rolled_party
from tests.levels import drawn
from tests.library import LIBRARY
from tests.scenes import HEROES_FIRST, TOUGH, Scene, door, edition_with_wind_up, loot, monster, of
from tools.bot.campaign import play_until
from tools.bot.player import Player

LEGEND = {"x": door("portcullis"), "w": loot(chest="winch"), "c": monster("bone_warlock")}
BARRIERS = {"portcullis": "x", "deep water": "%", "chasm": "_", "lava": "^"}


def facing(rules, barrier, foe="a", corner=".", heroes=3):
    """The top row of the party's room is out of the foe's sight."""
    picture = f"""
        ############
        #{corner}....######
        #.....######
        #.....######
        #....@,{barrier},{foe}b#
        ############
        """
    scene = Scene(picture, rules, heroes=heroes, scores=TOUGH, **LEGEND)
    assert scene.view.fight
    return scene


def run(scene, errand):
    runner = Runner(scene.session, errand)
    return runner.finish(), runner.halt and runner.halt.reason


@pytest.mark.parametrize("foe", "ac")
@pytest.mark.parametrize("barrier", BARRIERS)
def test_auto_fight_takes_cover_and_says_why(rules, barrier, foe):
    scene = facing(rules, BARRIERS[barrier], foe)
    events, reason = run(scene, auto_fight(scene.session))
    assert not of(events, e.Attacked) + of(events, e.Harmed)
    assert not scene.view.fight
    assert not scene.world.floor.in_line[scene.at(scene.foe)]
    assert reason.endswith("cannot be reached on foot, so the party has broken off.")


@pytest.mark.parametrize("barrier", BARRIERS)
def test_an_archer_shoots_back_while_the_others_hide(rules, barrier):
    scene = facing(rules, BARRIERS[barrier])
    archer = scene.ids[-1]
    inventory.stow(scene.world, bow := spawn_item(scene.world, "shortbow"), archer)
    scene.do(Equip(bow))
    scene.place(archer, 3, 2)
    events, _ = run(scene, auto_fight(scene.session))
    assert {blow.target.name for blow in of(events, e.Attacked) if blow.target.hero} <= {"Cat"}
    assert scene.view.record.kills == 1


def test_auto_fight_turns_the_winch_and_wins(rules):
    scene = facing(rules, "x", corner="w")
    run(scene, auto_fight(scene.session))
    assert scene.thing("door").open
    assert scene.view.record.kills == 1


def test_auto_fight_leaves_a_winch_that_would_not_help(rules):
    picture = """
        ############
        #w....x.####
        #.....######
        #.....######
        #....@,_,ab#
        ############
        """
    scene = Scene(picture, rules, scores=TOUGH, **LEGEND)
    scene.place(scene.ann, 5, 1)
    scene.place(scene.ann, 5, 4)
    run(scene, auto_fight(scene.session))
    assert not scene.thing("door").open


@pytest.mark.parametrize("follows", [True, False], ids=["followed", "all the ground marked"])
def test_a_foe_that_can_be_reached_comes_before_a_nearer_one_that_cannot(rules, follows):
    edition = edition_with_wind_up(rules, "aimed_shot", follows=follows)
    picture = "##############\n#a......@.x.a#\n#b############"
    scene = Scene(picture, rules, scores=TOUGH | {"hit_dice": 30}, edition=edition, **LEGEND)
    run(scene, auto_fight(scene.session))
    assert scene.view.record.kills == 1


def test_with_no_cover_auto_fight_hands_back_control_after_one_round(rules):
    scene = Scene("########\n#.@.x.a#\n########", rules, scores=TOUGH, **LEGEND)
    _, reason = run(scene, auto_fight(scene.session))
    assert reason == "Over to you: the skeleton archer cannot be reached, and Ann has no cover."
    assert scene.view.fight.round == 2


@pytest.mark.parametrize("follows", [True, False], ids=["followed", "on marked ground"])
def test_auto_explore_asks_once_before_it_goes_back_under_fire(rules, follows):
    picture = """
        ############
        #.....######
        #.....######
        #.....######
        #....@$_,ab#
        ############
        """
    edition = edition_with_wind_up(rules, "aimed_shot", follows=follows)
    scene = Scene(picture, rules, scores=TOUGH, edition=edition, **{"$": loot("helmet")})
    run(scene, auto_fight(scene.session))
    _, reason = run(scene, explore(scene.session))
    assert not scene.view.fight
    assert reason == "Stopped: the rest is in sight of where you saw the skeleton archer. Explore again to risk it."
    run(scene, explore(scene.session))
    assert scene.view.fight


def test_auto_fight_does_not_walk_a_hero_into_danger_unasked():
    """The zombie is too slow to arrive in the first round, so there is no danger until Ann closes in."""
    scene = Scene(f"{'#' * 14}\n#@{'.' * 9}zb#\n{'#' * 14}", "pouches")
    scene.wound(scene.ann, 2)
    start = scene.at(scene.ann)
    _, reason = run(scene, auto_fight(scene.session))
    assert reason.startswith("Over to you: Ann’s next move brings")
    assert scene.at(scene.ann) == start


def test_auto_fight_heeds_danger_in_a_fight_that_begins_as_another_ends():
    """Both fights are in their first round."""
    scene = Scene("#######\n#k@..>#\n#######", dice=HEROES_FIRST)
    scene.wound(scene.ann, 2)
    scene.wound(scene.foe, scene.view.monsters[0].who.max_health - 1)
    assert "chance of dying" in run(scene, auto_fight(scene.session))[1]
    runner = Runner(scene.session, auto_fight(scene.session))
    scene.load(6, 6, 1)
    runner.step()
    assert not scene.view.fight
    spawn_monster(scene.world, "skeleton", scene.at(scene.ann).plus(EAST))
    scene.load(*HEROES_FIRST)
    scene.session.settle()
    assert runner.finish() == []
    assert "chance of dying" in runner.halt.reason


WINCH_FAR_BEHIND = """
    ##########################
    #...#######.....####.....#
    #.@.,,,,,,,.....,,x,..a.>#
    #...#######.....####..k..#
    ##,#######################
    ##,,,,,,,,,,,,,,,,,,,..w##
    ##########################
    """
PAST_A_GALLERY = """
    #########################
    #########..a..###########
    #########_____###########
    #...#####.....######....#
    #.@.,,,,,.....,,,,,,..>.#
    #...#####.....######....#
    #########################
    """


@pytest.mark.parametrize("careful", [True, False])
@pytest.mark.parametrize("picture", [WINCH_FAR_BEHIND, PAST_A_GALLERY], ids=["winch", "gallery"])
def test_a_bot_with_no_bow_gets_to_the_exit(rules, picture, careful):
    party = [replace(hero, gear=("mace",)) for hero in rolled_party(LIBRARY.edition(rules), 2)]
    session = Session.begin(LIBRARY.edition(rules), 2, party, floors=[drawn(picture, **LEGEND)])
    play_until(Player(session, careful=careful), lambda view: view.cleared or view.ending)
    assert session.view.ending != "perished"
    assert len(session.view.heroes) == len(party)
