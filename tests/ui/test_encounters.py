"""The screen states an aim, and asks once what the party does about wanderers."""

import pytest

from game.model.commands import Wait
from game.model.components import Meeting
from game.model.events import WanderersRolled
from tests.engine.test_objectives import aim_of, fight_for
from tests.engine.test_wanderers import ROLLS, hunted_by, is_at_peace, meet
from tests.scenes import HEROES_FIRST, Scene, monster, of
from tests.ui.test_intents import ROOM


def shown(driver, scene):
    driver.play(scene.session)
    driver.settle()
    return driver


def test_the_aim_is_stated_with_its_clock_and_a_click_on_it_wins(game):
    scene = fight_for("rite")
    scene.place(scene.ann, 11, 2)
    driver = shown(game, scene)
    assert any("A horror comes in 3 rounds" in line for line in driver.words())
    driver.click(driver.labelled("Break the rite"))
    assert any("(1 of 2)" in line for line in driver.words())
    driver.click(driver.labelled("Break the rite"))
    assert aim_of(scene).state == "won"
    assert "Break the rite: won" in driver.words()
    assert any(line.startswith("This room’s foes") and "give up the fight" in line for line in driver.words())


@pytest.mark.parametrize("want", ROLLS)
def test_a_meeting_asks_once_and_can_be_opened_again(game, want):
    scene = meet(want)
    driver = shown(game, scene)
    assert driver.showing == "Picker"
    driver.press("Escape")
    assert driver.showing == "PlayScreen"
    driver.click(driver.labelled("Answer"))
    driver.press("1")
    assert is_at_peace(scene)


def test_a_click_settles_harmless_wanderers(game):
    scene = hunted_by("rat", "pouches", scores={"hit_dice": 5})
    driver = shown(game, scene)
    assert any("may wound, but are unlikely to kill" in line for line in driver.words())
    driver.click(driver.labelled("Weak wanderers"))
    assert is_at_peace(scene)


def test_a_meeting_waits_until_the_end_of_a_fight_has_been_seen(game):
    scene = Scene(ROOM, dice=HEROES_FIRST, m=monster("skeleton"))
    scene.world.create(Meeting("toll", ("goblin", "goblin")))
    game.play(scene.session)
    scene.load(6, 6, 1)
    game.press("A")
    assert (game.showing, scene.view.fight, scene.view.monsters) == ("PlayScreen", None, ())
    game.press("Left")
    assert (game.showing, scene.view.meeting.want) == ("Picker", "toll")


def test_a_1_that_brings_no_wanderers_is_not_called_quiet():
    verdicts = []
    for face in 1, 2:
        scene = Scene("####\n#@>#\n####")
        scene.load(face)
        verdicts += [event.roll.verdict for event in of(scene.do(Wait()), WanderersRolled)]
    assert verdicts == ["None can come", "No wanderers"]
