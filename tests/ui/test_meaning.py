"""A key or a click does what the player meant, or says why not and spends nothing."""

from pathlib import Path

import pygame
import pytest

from game.model.commands import Search
from game.model.geometry import Point
from game.model.traits import Trait
from game.session.adventures import playable_floors
from game.session.session import Session
from game.ui.kit.actions import Action
from game.ui.kit.bindings import bind
from game.ui.play.hints import hints_that_apply
from tests.library import LIBRARY, level_catalogue
from tests.scenes import HEROES_FIRST, TOUGH, Scene, door, loot, trap

UNDER_FIRE = """
    ############
    #w...@.x..a#
    #......#####
    ############
"""
JOB = Point(1, 1)


def under_fire(rules, job, picture=UNDER_FIRE):
    dice = HEROES_FIRST if rules == "pouches" else ()
    scene = Scene(picture, rules, dice=dice, scores=TOUGH, w=job, x=door("portcullis"))
    assert scene.view.fight
    return scene


def test_a_click_on_a_winch_in_a_fight_walks_there_and_turns_it(game, rules):
    scene = under_fire(rules, loot(chest="winch"))
    game.play(scene.session).click(game.tile(JOB))
    # The winch is on the line of the aimed shot, so Ann turns it from beside that line.
    assert (game.showing, scene.at(scene.ann)) == ("PlayScreen", (2, 2))
    assert scene.thing("door").open
    assert scene.view.fight.round == 1


@pytest.mark.parametrize("kind", ["shrine_fortune", "sarcophagus"])
def test_a_click_on_a_long_job_in_a_fight_says_why_not_and_spends_nothing(game, rules, kind):
    scene = under_fire(rules, loot(chest=kind))
    game.play(scene.session)
    assert "until the fight is over" in game.screen.board.plan_at(JOB).tip("Click")[-1].text
    game.click(game.tile(JOB))
    assert scene.session.commands_taken == 0
    assert "until the fight is over" in game.screen.controller.notice


def test_a_click_on_a_portcullis_in_a_fight_spends_nothing(game, rules):
    scene = under_fire(rules, loot(chest="winch"))
    game.play(scene.session).click(game.tile((7, 1)))
    assert (game.showing, scene.session.commands_taken) == ("PlayScreen", 0)


def test_a_move_that_uses_the_whole_go_does_not_promise_the_winch(game):
    scene = under_fire("pouches", loot(chest="winch"))
    scene.walk("we" * 4 + "w")  # Nine of twelve steps leave two to the winch and one over.
    game.play(scene.session)
    assert "turn the winch" in game.screen.board.plan_at(JOB).deed
    game.press("Down")
    assert "ready for the next round" in game.screen.board.plan_at(JOB).deed


def test_heroes_act_in_the_order_of_their_cards_whoever_leads(game, rules):
    scene = Scene("############\n#....@+..z>#\n############", rules, heroes=4, scores=TOUGH)
    game.play(scene.session).press("3")
    scene.load(*HEROES_FIRST if rules == "pouches" else ())
    while not scene.view.fight:
        game.press("Right")
    acted = []
    for _ in range(4):
        acted.append(game.screen.controller.hero.number)
        game.press("Space")
    assert acted == [1, 2, 3, 4]


def test_in_a_web_the_first_skill_gets_free(game):
    scene = Scene("#######\n#@t..>#\n#######", scores={"Engineering": 8}, t=trap("web"))
    scene.load(6, 6, 6)
    scene.walk("e")
    assert Trait.HELD in scene.view.means
    game.play(scene.session).press("Esc", "V")
    scene.load(1, 1, 1)
    game.press("1")
    assert Trait.HELD not in scene.view.means


def test_the_advice_for_a_quiet_round_waits_and_does_not_fight(game):
    scene = Scene("##########\n#@+..z..>#\n##########", dice=HEROES_FIRST)
    game.play(scene.session).press("Right", "Left", "C")
    assert game.screen.board.banner.endswith("Space ends Ann’s go")


@pytest.mark.parametrize("supplies", [(), ("bandage",)])
def test_the_healing_hint_names_only_what_the_party_has(supplies):
    scene = Scene("#####\n#@.>#\n#####", supplies=supplies)
    scene.wound(scene.ann, 1)
    hint = dict(hints_that_apply(scene.session, has_upgrade=False)).get("healing", "")
    assert ("{HEAL}" in hint) == bool(supplies)
    assert "First Aid" not in hint


def test_a_found_trap_shows_beside_the_loot_that_lies_on_it(game):
    level = Path(__file__).parents[1] / "fixtures" / "faults" / "trap-under-loot.tmx"
    session = Session.begin(LIBRARY.edition("pouches"), 1, floors=playable_floors(level, level_catalogue()))
    game.app.settings.values.steady_light = True
    game.play(session)
    (covered,) = (thing.at for thing in session.view.things if thing.role == "item")
    place = game.screen.board.camera.tile_rect(covered)

    def pixels():
        game.app.frame(0)
        return pygame.surfarray.array3d(pygame.display.get_surface().subsurface(place))

    before = pixels()
    session.submit(Search())
    game.screen.animator.play([])
    changed = (pixels() != before).any(axis=2)
    third = place.width // 3
    assert changed[third:-third, third:-third].mean() > 0.2
    hover = " ".join(line.text for line in game.screen.board.plan_at(covered).tip("Click"))
    assert "Chainmail" in hover
    assert "Spike trap" in hover


def test_the_map_button_opens_the_map_whatever_its_key(game):
    bind(Action.MAP, "W")
    scene = Scene("#####\n#@.>#\n#####")
    game.play(scene.session).click(game.labelled("Map"))
    assert (game.showing, scene.session.commands_taken) == ("MapScreen", 0)
    game.press("W")
    assert game.showing == "PlayScreen"


def test_ending_one_go_too_many_does_not_close_the_death_screen(game):
    scene = Scene("#####\n#@k>#\n#####", dice=HEROES_FIRST)
    scene.wound(scene.ann, 2)
    game.play(scene.session)
    scene.load(1, 1, 6, 6, 1)
    game.press("A", "Space")
    assert game.showing == "EndingScreen"


@pytest.mark.parametrize(("fastening", "title"), [("locked", "Locked door"), ("portcullis", "Portcullis")])
def test_a_list_of_jobs_is_headed_by_what_is_in_the_way(game, fastening, title):
    game.play(Scene("######\n#@x.>#\n######", x=door(fastening)).session).press("Right")
    assert title in game.words()
