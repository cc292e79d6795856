"""Cards, tips and the log say what is true just now, and leave out nothing that a player must know."""

import pytest

from game.model.commands import Wait
from game.model.geometry import Point
from game.session.automation.auto_explore import explore
from game.session.automation.travel import Runner
from game.session.queries import forecast
from game.ui.kit import palette
from game.ui.kit.picker import Picker
from game.ui.kit.picker_row import Row
from tests.library import LIBRARY
from tests.scenes import HEROES_FIRST, TOUGH, Scene, edition_where, loot, monster, trap
from tests.ui.test_intents import ROOM, fight, tip_at

CONDITIONS = LIBRARY.edition("pouches").catalogue.conditions
EMPTY = ROOM.replace("m", ".")


def test_a_foes_condition_counts_down_on_its_card(game):
    scene = fight("skeleton", scores=TOUGH)
    scene.afflict(scene.foe, "very_wary")
    game.play(scene.session)
    for left in "4 rounds", "3 rounds", "2 rounds", "1 round":
        tip = tip_at(game, scene.at(scene.foe))
        assert (f"; {left} left" in tip, "for 4 rounds" in tip) == (True, False)
        game.press("Space")
    assert "wary" not in tip_at(game, scene.at(scene.foe))


def test_a_condition_that_goes_by_the_clock_counts_down():
    scene = Scene(EMPTY)
    scene.afflict(scene.ann, "glowing")
    told = []
    while scene.view.leader.conditions:
        told.append(scene.view.leader.conditions[0].lasts)
        scene.do(Wait())
    assert told == ["20 minutes left after this turn", "10 minutes left after this turn", "ends with this turn"]


def test_a_heros_web_has_no_clock():
    scene = fight("skeleton")
    scene.afflict(scene.ann, "webbed")
    assert scene.view.leader.conditions[0].lasts == "until they get free"


def test_every_condition_says_what_it_does(rules):
    assert [key for key, kind in LIBRARY.edition(rules).catalogue.conditions.items() if not kind.gist] == []


def test_the_icon_of_a_condition_on_a_card_has_a_tip(game):
    scene = Scene(EMPTY)
    scene.afflict(scene.ann, "hexed")
    game.play(scene.session).hover((62, 131))
    assert game.screen.controls.hovered.tip[0].text.startswith("Hexed: -1 AV")


def test_help_for_a_foe_is_not_shown_as_good_news(game):
    scene = fight("acolyte", picture=ROOM.replace("@m...", "@k..m"))
    game.play(scene.session)
    (line,) = [line for line in game.screen.board.plan_at(Point(8, 3)).about if "may be frenzied" in line.text]
    assert line.ink == palette.BAD


def test_a_foe_that_cannot_catch_up_is_not_warned_of():
    scene = fight("skeleton", picture="################\n#..........@m.>#\n################")
    scene.walk("ww")
    scene.end_round()
    assert forecast.pursuers(scene.session, scene.ann) == [scene.foe]
    scene.afflict(scene.foe, "pinned")
    assert forecast.pursuers(scene.session, scene.ann) == []


def test_a_web_shows_on_the_card_of_a_hero_who_may_also_be_hurt(game):
    edition = edition_where("pouches", "zombie", wind_ups=("web",))
    scene = fight("skeleton", picture=ROOM.replace("@m..", "@m.z"), edition=edition, scores=TOUGH)
    game.play(scene.session)
    risk = scene.session.outlook.risk(scene.ann)
    assert (bool(risk.hurt), risk.inflicted) == (True, ("webbed",))
    assert "+ webbed" in game.words()


def test_a_big_attack_that_catches_nobody_is_logged():
    scene = fight("zombie")
    scene.walk("ww")
    scene.end_round()
    assert "The zombie’s flailing hits nobody." in scene.log


def test_a_big_attack_that_catches_somebody_is_not_called_a_miss():
    scene = fight("zombie", scores=TOUGH)
    scene.end_round()
    assert not any("nobody" in line for line in scene.log)


def test_exploring_stops_for_each_trap_that_it_sets_off_and_says_so(rules):
    picture = "##############\n#@,t,,t,,,,,,,,,,,,>#\n##############"
    scene = Scene(picture, rules, scores=TOUGH, t=trap("dart"))
    for x in 3, 6:
        runner = Runner(scene.session, explore(scene.session))
        runner.finish()
        assert (scene.at(scene.ann).x, runner.halt.reason) == (x, "Stopped: Ann set off a dart trap.")


@pytest.mark.parametrize("foe", [".", "m"], ids=["at peace", "in a fight"])
def test_the_log_explains_magic_gear_as_it_is_picked_up(foe):
    picture = ROOM.replace("@m...", f"@i..{foe}")
    scene = Scene(picture, "d18", i=loot("mace+holy"), m=monster("skeleton"))
    scene.walk("e")
    assert "Mace of the Saint. Against undead: +1d6 damage." in scene.log


def test_a_description_of_two_lines_keeps_clear_of_its_rows_border(game):
    game.play(Scene(EMPTY, dice=HEROES_FIRST).session)
    rows = [Row("axe", "Axe", "Strikes at every foe. " * 9, print, tab=tab) for tab in "A" * 8 + "B"]
    game.app.push(Picker(game.app, "Smithy", rows, "You have 9 gp."))
    texts = game._texts()
    row = next(spot.rect for spot in game.screen.controls.spots if spot.key == "1")
    own = [rect for words, rect in texts if words and row.collidepoint(rect.center)]
    assert len(own) == 4
    assert all(row.inflate(0, -6).contains(rect) for rect in own)
    assert all(game.app.paint.bounds.inflate(0, -20).contains(rect) for _, rect in texts)
