"""The board and the cards show what the foes will do, follow what is pointed at, and never run ahead."""

from fractions import Fraction
from pathlib import Path
from re import findall
from unittest.mock import patch

import pygame
import pytest

from game.model import events as e
from game.model.geometry import Point
from game.model.intent import Deed
from game.session import session as session_module
from game.session.view.hits import Risk
from game.session.view.outlook import Outlook
from game.ui.animation.cues import sound_of
from game.ui.hud.risks import risk_line
from game.ui.kit import sprites
from game.ui.kit.sound import speaker
from game.ui.world import badges
from game.ui.world.foresight import Foresight
from game.ui.world.intents import IntentMarks
from tests.library import LIBRARY
from tests.scenes import HEROES_FIRST, TOUGH, Scene, monster

ROOM = """
    ###########
    #.........#
    #.........#
    #...@m....#
    #.........#
    #........>#
    ###########
"""
CROWD = """
    #############
    #....kk.a...#
    #..@.kg..a..#
    #....kk.....#
    #..........>#
    #############
"""


def fight(kind, rules="pouches", picture=ROOM, **options):
    return Scene(picture, rules, dice=HEROES_FIRST if rules == "pouches" else (), m=monster(kind), **options)


def badges_drawn(game):
    with patch.object(badges, "draw_badge") as draw:
        game.app.draw()
    return [(call.args[1], call.args[2]) for call in draw.call_args_list]


def tip_at(game, at):
    return " ".join(line.text for line in game.screen.board.plan_at(Point(*at)).tip("Click"))


def test_every_icon_that_an_intent_can_name_is_in_the_atlas(game):
    icons = {kind.icon for kind in LIBRARY.edition("pouches").catalogue.wind_ups.values()}
    for path in (Path(__file__).parents[2] / "game/engine/ai").rglob("*.py"):
        icons.update(findall(r'(?:special\(|icon=)"(\w+)"', path.read_text(encoding="utf-8")))
    assert {"steal", "mend", "smash"} <= icons
    assert [icon for icon in icons if not sprites.exists(f"intent_{icon}")] == []


def test_a_plain_blow_and_a_big_attack_differ_in_shape_and_not_only_in_colour(game):
    game.play(fight("skeleton").session)
    ((plain, plain_place),) = badges_drawn(game)
    game.play(fight("ghoul").session)
    ((big, big_place),) = badges_drawn(game)
    # A skeleton has one die. So has a ghoul, and its rending adds two.
    assert (plain.icon, plain.dice, big.icon, big.dice) == ("strike", "1", "maul", "3")
    assert big_place.height > plain_place.height * 1.3


def test_a_long_wind_up_counts_down_on_its_badge_and_on_its_heros_card(game):
    game.play(fight("goblin_hexer", picture=ROOM.replace("@m..", "@..m"), scores=TOUGH).session)
    ((badge, _),) = badges_drawn(game)
    assert (badge.countdown, badge.is_fragile, "Curse of rot in 2" in game.words()) == (2, True, True)
    game.press("Space")
    ((badge, _),) = badges_drawn(game)
    assert (badge.is_big, badge.countdown) == (True, 0)


def test_a_card_gives_the_exact_chance_of_falling(game):
    scene = fight("skeleton")
    scene.wound(scene.ann, 2)
    game.play(scene.session)
    # Less 1 AV, its die shows 0 to 5, and beats one Hit Die in 10 throws of 36.
    assert "28% to fall" in game.words()


@pytest.mark.parametrize(("fall", "words"), [("1/1000", "<1%"), ("999/1000", ">99%"), ("1", "100%")])
def test_a_card_never_rounds_a_doubt_away(fall, words):
    scene = fight("skeleton")
    risk = Risk(Fraction(1), Fraction(fall), Fraction(1))
    assert risk_line(Foresight(scene.view, Outlook(risks={scene.ann: risk})), scene.ann).text == f"{words} to fall"


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_pointing_at_a_move_shows_what_the_move_then_brings(game, rules, by):
    scene = fight("zombie", rules)
    game.play(scene.session)
    assert "Safe this round" not in game.words()
    if by == "mouse":
        game.hover(game.tile((2, 3)))
    else:
        game.press("R", "Left", "Left")
    game.app.frame(0)
    previewed = game.screen.board.foresight.outlook
    assert ("Safe this round" in game.words(), scene.session.commands_taken) == (True, 0)
    scene.do(scene.step("w"))
    scene.do(scene.step("w"))
    assert previewed.risks == scene.session.outlook.risks


def test_each_tile_is_foreseen_once_however_often_it_is_pointed_at(game):
    game.play(fight("skeleton").session)
    with patch.object(session_module, "foresee", wraps=session_module.foresee) as foresee:
        for at in [(2, 3), (2, 2)] * 3:
            game.hover(game.tile(at))
            game.app.frame(0)
    assert foresee.call_count == 2


def test_pointing_at_a_far_foe_leaves_its_intent_as_it_stands(game):
    game.play(fight("skeleton", picture=ROOM.replace("@m..", "@..m")).session)
    game.hover(game.tile((7, 3)))
    game.app.frame(0)
    assert [badge.icon for badge, _ in badges_drawn(game)] == ["move"]
    assert "Ann, after that move: 49% to be hurt" in tip_at(game, (7, 3))


def test_the_next_rounds_intents_wait_until_this_round_has_been_shown(game):
    scene = fight("skeleton", picture=ROOM.replace("@m..", "@..m"))
    game.play(scene.session).tap("Space")
    assert scene.session.outlook.intents[0].intent.deed is Deed.STRIKE
    frames = 0
    while game.screen.animator.playing:
        assert badges_drawn(game) == []
        assert not any("to be hurt" in words for words in game.words())
        game.app.frame(0.03)
        frames += 1
    assert (frames > 1, [badge.icon for badge, _ in badges_drawn(game)]) == (True, ["strike"])


def test_a_slain_foe_keeps_its_badge_until_it_is_seen_to_fall(game):
    scene = fight("skeleton", heroes=2)
    game.play(scene.session)
    scene.load(6, 6, 1)
    game.tap("A")
    assert (scene.view.monsters, len(badges_drawn(game))) == ((), 1)
    game.settle()
    assert badges_drawn(game) == []


def test_marked_ground_is_hatched_and_named(game):
    game.play(fight("zombie").session)
    board = game.screen.board
    marks = IntentMarks(game.app.paint, board.camera, game.screen.animator.stage, board.foresight, None)
    hatched = {(x // sprites.TILE, y // sprites.TILE) for _, (x, y) in marks.floor_marks()}
    assert hatched == set(Point(5, 3).neighbours())
    assert "Marked ground: the zombie’s flailing lands here this round." in tip_at(game, (4, 2))
    assert "Answers: leave the marked ground" in tip_at(game, (5, 3))


@pytest.mark.parametrize("size", [(960, 540), (1280, 720), (3840, 2160)], ids=str)
def test_eight_badges_stay_in_the_window_and_leave_each_others_middles_free(game, rules, size):
    scene = fight("skeleton", rules, CROWD, heroes=4, scores=TOUGH, g=monster("ghoul"))
    game.play(scene.session).resize(size)
    game.settle()
    places = [place for _, place in badges_drawn(game)]
    assert len(places) == 8
    for place in places:
        assert game.screen.board.camera.area.contains(place)
        assert sum(other.collidepoint(place.center) for other in places) == 1


def test_a_guard_at_rest_does_not_look_like_a_sleeper(game):
    picture = "##########\n#....#...#\n#..@.,.m.#\n#....#..>#\n##########"
    game.play(Scene(picture, m=monster("zombie", asleep=True)).session)
    assert "z" in game.words()
    scene = Scene(picture, m=monster("zombie", guards=True))
    game.play(scene.session)
    with patch.object(sprites, "glyph", wraps=sprites.glyph) as glyph:
        assert "z" not in game.words()
    assert [call.args[0] for call in glyph.call_args_list] == ["intent_watch"]
    assert "on guard" in tip_at(game, scene.at(scene.foe))


def test_a_wind_up_is_heard_as_it_begins_lands_and_breaks(game):
    scene = fight("ghoul", scores=TOUGH)
    who = scene.view.monsters[0].who
    landing = next(event for event in scene.end_round() if isinstance(event, e.Unleashed))
    events = e.WindUpBegan(who, "rending"), landing, e.WindUpBroken(who, "rending")
    game.play(scene.session)
    for event in events:
        sound = sound_of(event, scene.world.catalogue.wind_ups)
        assert list((Path(__file__).parents[2] / "assets/sounds").glob(f"{sound}*.wav"))
        with patch.object(speaker, "play") as play:
            game.screen.animator.play([event])
            assert game.screen.animator.playing
            game.settle()
        play.assert_any_call(sound)


def test_auto_fight_says_which_big_attack_stopped_it_and_how_to_answer(game):
    game.play(fight("ghoul", picture=ROOM.replace("@m..", "@..m"), scores=TOUGH).session).press("Tab")
    notice = game.screen.controller.notice
    assert ("the ghoul’s rending threatens Ann" in notice, "get out of its reach" in notice) == (True, True)


def test_a_second_retreat_is_warned_of_and_its_blow_is_explained(game):
    scene = fight("skeleton", picture="################\n#..........@m.>#\n################")
    game.play(scene.session)
    assert "two rounds running" not in tip_at(game, (9, 1))
    assert "again" not in game.screen.board.banner
    game.click(game.tile((9, 1)))
    assert "Ann moved away from the skeleton last round. Do so again, and it can chase" in game.screen.board.banner
    assert "Moving away two rounds running lets the skeleton chase and strike in one go." in tip_at(game, (7, 1))
    assert "49% to be hurt" in tip_at(game, (7, 1))
    game.press("Left", "Left")
    assert "again" not in game.screen.board.banner
    assert "retreated twice running" in tip_at(game, scene.at(scene.foe))


def test_the_map_fades_in_under_a_prompt_that_opens_at_once(game):
    scene = Scene(ROOM.replace("m", "."))
    game.play(scene.session)
    area = game.screen.board.camera.area
    lit = sum(pygame.transform.average_color(pygame.display.get_surface(), area)[:3])
    play = type(game.screen)(game.app, scene.session, None, game.screen._way_out)
    game.app.push(play)
    play.prompts.jobs.open_pressing()
    for _ in range(10):
        game.app.frame(0.1)
    play.draw(game.app.paint)
    assert sum(pygame.transform.average_color(pygame.display.get_surface(), area)[:3]) > lit * 0.7


def test_a_stop_says_that_a_foe_is_asleep_and_offers_to_attack_it(game):
    scene = Scene("####################\n#>@...............Z#\n####################", scores=TOUGH)
    game.play(scene.session)
    assert "Attack" not in game.words()
    game.press("X")
    assert game.screen.controller.notice == "Stopped: you see a zombie, asleep."
    game.click(game.labelled("Attack"))
    assert any(line.startswith("Ann") and "the zombie" in line for line in scene.log)


def test_a_foe_that_fights_is_marked_before_a_nearer_guard_that_rests(game):
    picture = "##################\n#........#...#####\n#k.....@.,m..#####\n#........#..>#####\n##################"
    scene = Scene(picture, dice=HEROES_FIRST, m=monster("zombie", guards=True))
    game.play(scene.session)
    assert (len(scene.view.monsters), game.screen.controller.target.kind.key) == (2, "skeleton")


def test_a_hero_on_a_marked_line_is_warned_only_if_nobody_stands_in_front(game):
    scene = fight("boar", picture="###########\n#>..@...m.#\n###########", heroes=2)
    behind = next(hero for hero in scene.ids if hero != scene.ann)
    scene.place(scene.ann, 5, 1)
    scene.place(behind, 4, 1)
    assert {(4, 1), (5, 1)} <= scene.view.marked
    game.play(scene.session)
    assert "marked ground" in game.screen.board.banner
    game.press("2")
    assert "marked ground" not in game.screen.board.banner
