"""The camera holds still, nothing hides what matters in a fight, and what is said about it is short and true."""

from fractions import Fraction
from functools import partial
from unittest.mock import patch

import pygame
import pytest

from game.model.geometry import Point
from game.model.level import PropSpot
from game.model.terrain import Tile
from game.session.view.hits import Risk
from game.session.view.outlook import Outlook
from game.ui.hud.risks import risk_line
from game.ui.kit import painter, tooltips
from game.ui.kit.picker import Picker
from game.ui.kit.picker_row import Row
from game.ui.world import badges
from game.ui.world.foresight import Foresight
from tests.engine.test_objectives import fight_for
from tests.scenes import HEROES_FIRST, TOUGH, Scene, edition_where, monster
from tests.ui.test_intents import ROOM, badges_drawn, fight, tip_at

TALL = """
    ###########
    #.@.......#
    #.........#
    #.........#
    #....k....#
    #.........#
    #.........#
    #.......k.#
    #........>#
    ###########
"""


def test_the_camera_holds_still_while_heroes_are_chosen_and_moves_are_aimed(game):
    game.play(Scene(TALL, dice=HEROES_FIRST, heroes=2, gear=("warhammer",)).session)
    camera = game.screen.board.camera
    before = camera.origin
    for key in "5", "Down", "Down", "Esc", "2", "R", "Up", "Esc", "1", "Left":
        game.press(key)
        assert camera.origin == before, key


def test_the_camera_follows_a_cursor_that_would_leave_the_screen(game):
    game.play(Scene(TALL, dice=HEROES_FIRST).session).press("R", *["Up"] * 6)
    board = game.screen.board
    assert board.camera.clear_area.contains(board.camera.tile_rect(board.cursor))


def test_a_fight_is_centred_without_regard_to_the_guards_of_another_room(game):
    picture = "####################\n#..........#...#####\n#k.@.......,..m#####\n#..........#..>#####\n" + "#" * 20
    scene = Scene(picture, dice=HEROES_FIRST, m=monster("zombie", guards=True))
    game.play(scene.session)
    assert game.screen.board.camera.centre.x == 2


def test_a_badge_keeps_off_a_chasm(game):
    scene = fight("skeleton", picture=ROOM.replace("#.........#\n    #...@", "#...._....#\n    #...@"))
    assert scene.view.chart.terrain[5, 2] == Tile.CHASM
    game.play(scene.session)
    ((_, place),) = badges_drawn(game)
    assert not place.colliderect(game.screen.board.camera.tile_rect((5, 2)).scale_by(0.8))


def test_a_badge_steps_aside_from_a_tile_that_a_hero_would_walk_to(game):
    game.play(fight("skeleton").session)
    tile = game.screen.board.camera.tile_rect((5, 2)).scale_by(0.7)
    ((_, before),) = badges_drawn(game)
    game.hover(tile.center)
    game.app.frame(0)
    ((_, after),) = badges_drawn(game)
    assert (before.colliderect(tile), after.colliderect(tile)) == (True, False)


def test_a_badge_can_be_seen_through_while_it_is_aimed_at(game):
    game.play(fight("skeleton", gear=("warhammer",)).session).press("5")
    seen_through = []
    for at in (1, 1), (5, 2):
        game.hover(game.tile(at))
        with patch.object(badges, "draw_badge") as draw:
            game.app.draw()
        seen_through.append(draw.call_args.kwargs["see_through"])
    assert seen_through == [False, True]


def test_fire_on_marked_ground_is_as_bright_as_fire_beside_it(game):
    picture = ROOM.replace("#.........#\n    #........>", "#.....f.f.#\n    #........>")
    scene = fight("zombie", picture=picture, f=partial(PropSpot, kind="fire"))
    assert (Point(6, 4) in scene.view.marked, Point(8, 4) in scene.view.marked) == (True, False)
    game.play(scene.session)
    window = pygame.display.get_surface()
    tiles = [game.screen.board.camera.tile_rect(at).scale_by(0.6) for at in [(6, 4), (8, 4)]]
    marked, plain = (sum(pygame.transform.average_color(window, tile)[:3]) for tile in tiles)
    assert marked > plain * 0.85


def test_a_tip_would_rather_hide_many_things_than_one_that_it_must_spare(game):
    bounds = pygame.FRect(0, 0, 1000, 500)
    hero = pygame.FRect(960, 10, 30, 30)
    others = [pygame.FRect(x, y, 30, 30) for x, y in [(10, 10), (10, 460), (960, 460)] * 2]
    with patch.object(painter.Painter, "box") as box:
        tooltips.draw_tip(game.app.paint, [tooltips.heading("Zombie")], None, bounds, avoid=others, spare=[hero])
    assert not box.call_args.args[0].colliderect(hero)


def test_a_notice_over_an_aim_takes_the_banners_place_and_the_aim_names_a_push(game):
    game.play(fight_for("rite").session)
    banner = game.screen.board.banner
    assert banner in game.words()
    assert any("Wound and push the celebrant, or spill" in line for line in game.words())
    game.screen.controller.tell("Not now.")
    assert [line in game.words() for line in (banner, "Not now.", "Break the rite")] == [False, True, True]


def test_the_card_of_a_foe_with_many_conditions_is_short_and_has_few_colours(game):
    scene = fight("zombie", picture=ROOM.replace("@m..", "@..m"))
    for condition in "burning", "pinned", "wary":
        scene.afflict(scene.foe, condition)
    game.play(scene.session)
    lines = game.screen.board.plan_at(scene.at(scene.foe)).tip("A")
    rows = [row for line in lines for row in game.app.paint.wrap(line.text, tooltips.TIP_WIDTH, line.size, line.face)]
    assert len(rows) <= 10
    assert len({line.ink for line in lines}) <= 5
    assert "Burning (2 rounds left), pinned (1 round left) and wary (2 rounds left)." in " ".join(rows)


@pytest.mark.parametrize(("fall", "marks"), [(3, (False, False)), (10, (True, False)), (42, (True, True))])
def test_a_greater_chance_of_falling_is_marked_more_loudly(fall, marks):
    scene = fight("skeleton")
    risk = Risk(Fraction(1), Fraction(fall, 100), Fraction(1))
    line = risk_line(Foresight(scene.view, Outlook(risks={scene.ann: risk})), scene.ann)
    assert (line.has_skull, line.is_dire) == marks


def test_the_question_about_marked_ground_gives_the_odds_and_leaves_the_map_in_view(game):
    scene = fight("zombie")
    game.play(scene.session)
    area = game.screen.board.camera.tile_rect(scene.at(scene.ann)).scale_by(3)
    lit = sum(pygame.transform.average_color(pygame.display.get_surface(), area)[:3])
    on_the_card = risk_line(game.screen.board.foresight, scene.ann).text
    game.press("A")
    assert f"Ann would end on marked ground: {on_the_card}." in " ".join(game.words())
    assert sum(pygame.transform.average_color(pygame.display.get_surface(), area)[:3]) > lit * 0.8
    game.press("Enter")
    assert (game.showing, scene.session.commands_taken) == ("PlayScreen", 0)


def test_nothing_is_asked_of_a_hero_who_can_easily_bear_the_blow(game):
    scene = fight("zombie", "d18", scores=TOUGH)
    assert scene.at(scene.ann) in scene.view.marked
    game.play(scene.session).press("A")
    assert (game.showing, scene.session.commands_taken) == ("PlayScreen", 1)


def test_a_web_is_told_of_but_not_asked_about(game):
    scene = fight("skeleton", edition=edition_where("pouches", "skeleton", wind_ups=("web",)))
    assert scene.at(scene.ann) in scene.view.marked
    game.play(scene.session)
    assert "Ann: may be webbed" in tip_at(game, scene.at(scene.foe))
    game.press("A")
    assert (game.showing, scene.session.commands_taken) == ("PlayScreen", 1)


def test_a_badge_shows_the_dice_that_are_rolled_at_a_webbed_hero(game):
    scene = fight("skeleton")
    scene.afflict(scene.ann, "webbed")
    game.play(scene.session)
    ((badge, _),) = badges_drawn(game)
    scene.end_round()
    roll = next(line.roll for line in scene.session.game_log.log if line.roll and line.roll.topic == "attack")
    # A skeleton has one die, and a blow at a webbed creature has one more.
    assert (badge.dice, len(roll.handfuls[0].dice)) == ("2", 2)


def test_the_attack_key_at_a_guards_door_goes_in_and_begins_the_fight(game):
    picture = "###########\n#....#....#\n#...@,..m.#\n#....#...>#\n###########"
    scene = Scene(picture, scores=TOUGH, m=monster("zombie", guards=True))
    game.play(scene.session).press("A")
    assert (bool(scene.view.fight), "sleeper" in game.screen.controller.notice) == (True, False)


def test_a_long_description_in_a_list_takes_two_lines_of_ordinary_type(game):
    game.play(fight("skeleton").session)
    game.app.push(Picker(game.app, "Use an item", [Row("axe", "Axe", "Strikes at every foe. " * 9, None, cost="free")]))
    with patch.object(painter.Painter, "text", autospec=True, side_effect=painter.Painter.text) as text:
        game.app.draw()
    assert [call.args[4] for call in text.call_args_list if "every foe" in call.args[1]] == [13, 13]
