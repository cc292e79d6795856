"""One gesture gives one order, and quick play that is meant stays quick."""

import pygame
import pytest

from game.ui.menus import navigation
from tests.scenes import HEROES_FIRST, TOUGH, Scene, door, monster

HALL = """
    ############
    #..........#
    #...@.....>#
    #..........#
    ############
"""
STAIRS_NEXT_DOOR = HALL.replace("@.....>", "@>.....")
ONE_FOE = HALL.replace("@.....>", "@...o.>")
TOO_SOON = 0.15
BRISKLY = 0.55


def wait(game, seconds):
    game.app.frame(seconds)


def clicks(game, pixel, times=2, gap=TOO_SOON):
    game.pause()
    game.hover(pixel)
    for _ in range(times):
        game.send(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1)
        game.send(pygame.MOUSEBUTTONUP, pos=pixel, button=1)
        wait(game, gap)
    game.settle()


def taps(game, *names, gap=TOO_SOON):
    game.pause()
    for name in names:
        game.tap(name)
        wait(game, gap)
    game.settle()


def fight(game, rules="pouches"):
    dice = HEROES_FIRST if rules == "pouches" else ()
    scene = Scene(ONE_FOE, rules, heroes=4, dice=dice, scores=TOUGH, o=monster("zombie"))
    game.play(scene.session)
    wait(game, 1)
    return scene


def goes_spent(scene):
    return sum(not hero.has_action for hero in scene.view.heroes)


@pytest.mark.parametrize("gap", [0.02, 0.35, 0.48])
def test_a_double_click_on_adjacent_stairs_only_steps_onto_them(game, gap):
    game.play(Scene(STAIRS_NEXT_DOOR).session)
    clicks(game, game.tile((5, 2)), gap=gap)
    assert (game.view.depth, game.view.leader.who.at) == (1, (5, 2))


def test_a_double_tap_does_not_take_adjacent_stairs(game):
    game.play(Scene(STAIRS_NEXT_DOOR).session)
    taps(game, ">", ">")
    assert (game.view.depth, game.view.leader.who.at) == (1, (5, 2))


def test_a_double_click_on_a_far_tile_walks_all_the_way(game):
    game.play(Scene(HALL).session)
    clicks(game, game.tile((9, 2)), gap=0.05)
    assert game.view.leader.who.at == (9, 2)


def test_a_double_click_on_a_foe_spends_one_go(game, rules):
    scene = fight(game, rules)
    clicks(game, game.tile((8, 2)))
    assert goes_spent(scene) == 1


def test_a_double_click_on_a_button_spends_one_go(game):
    scene = fight(game)
    clicks(game, game.button("Space"))
    assert goes_spent(scene) == 1


def test_brisk_clicks_give_each_hero_an_order(game):
    scene = fight(game)
    clicks(game, game.button("Space"), times=3, gap=BRISKLY)
    assert goes_spent(scene) == 3


@pytest.mark.parametrize("key", ["A", "D", "Space", "Enter"])
def test_a_tap_too_many_does_not_spend_the_next_go(game, key):
    scene = fight(game)
    taps(game, key, key)
    assert goes_spent(scene) == 1


@pytest.mark.parametrize("times", [3, 4, 6])
def test_a_burst_of_taps_does_not_take_adjacent_stairs(game, times):
    game.play(Scene(STAIRS_NEXT_DOOR).session)
    taps(game, *">" * times, gap=0.16)
    assert (game.view.depth, game.view.leader.who.at) == (1, (5, 2))


@pytest.mark.parametrize("key", ["A", "D", "Space", "Enter"])
@pytest.mark.parametrize("times", [3, 6])
def test_a_burst_of_taps_spends_one_go(game, key, times):
    scene = fight(game)
    taps(game, *[key] * times, gap=0.16)
    assert goes_spent(scene) == 1


@pytest.mark.parametrize(("times", "gap"), [(3, 0.22), (5, 0.22), (3, 0.45)])
def test_a_burst_of_clicks_on_a_foe_spends_one_go(game, times, gap):
    scene = fight(game)
    clicks(game, game.tile((8, 2)), times, gap)
    assert goes_spent(scene) == 1


def test_a_burst_that_closes_a_prompt_does_not_then_end_a_go(game):
    scene = fight(game)
    game.press("Z")
    taps(game, *["Enter"] * 4, gap=0.16)
    assert (game.showing, goes_spent(scene)) == ("PlayScreen", 0)


def test_a_burst_that_opens_a_prompt_does_not_answer_it(game):
    scene = Scene("#######\n#@x..>#\n#######", x=door("stuck"))
    game.play(scene.session).tap("Right")
    wait(game, 0.1)
    for _ in range(3):
        game.send(pygame.MOUSEBUTTONDOWN, pos=game.button("1"), button=1)
        wait(game, 0.22)
    assert (game.showing, scene.session.commands_taken) == ("Picker", 0)


def test_whoever_keeps_tapping_gets_an_order_a_second(game):
    scene = fight(game)
    taps(game, *"D" * 16, gap=0.16)
    assert goes_spent(scene) == 3


def test_whoever_keeps_clicking_gets_an_order_a_second(game):
    scene = fight(game)
    clicks(game, game.button("Space"), times=11, gap=0.22)
    assert goes_spent(scene) == 3


def test_whoever_keeps_tapping_after_a_walk_moves_the_next_hero(game):
    scene = fight(game, "d18")
    others = [hero.who.at for hero in scene.view.heroes[1:]]
    taps(game, *["Right"] * 14, gap=0.35)
    assert [hero.who.at for hero in scene.view.heroes[1:]] != others


def test_the_end_of_a_tapped_walk_does_not_move_the_next_hero(game):
    scene = fight(game, "d18")
    others = [hero.who.at for hero in scene.view.heroes[1:]]
    taps(game, *["Right"] * 7, gap=0.35)
    assert goes_spent(scene) == 1
    assert [hero.who.at for hero in scene.view.heroes[1:]] == others


@pytest.mark.parametrize(("keys", "gap"), [(("Space", "D", "Space"), 0.01), (("D", "D", "D"), 0.32)])
def test_quick_keys_that_are_meant_all_count(game, keys, gap):
    scene = fight(game)
    taps(game, *keys, gap=gap)
    assert goes_spent(scene) == 3


def test_a_key_that_closes_a_prompt_does_not_then_end_a_go(game):
    scene = fight(game)
    game.press("Z")
    taps(game, "Enter", "Enter")
    assert (game.showing, goes_spent(scene)) == ("PlayScreen", 0)


def test_a_double_click_that_closes_a_prompt_does_not_reach_the_map(game):
    scene = Scene(HALL)
    game.play(scene.session).press("Z")
    clicks(game, game.button("Esc"))
    assert (game.showing, scene.session.commands_taken) == ("PlayScreen", 0)


def test_a_prompt_that_opens_under_the_pointer_takes_no_click_meant_for_the_map(game):
    scene = Scene("#######\n#@x..>#\n#######", x=door("stuck"))
    game.play(scene.session).tap("Right")
    wait(game, 0.1)
    game.send(pygame.MOUSEBUTTONDOWN, pos=game.button("1"), button=1)
    assert (game.showing, scene.session.commands_taken) == ("Picker", 0)


def test_a_double_click_in_a_shop_makes_one_deal(game):
    scene = Scene(HALL)
    game.play(scene.session).press("<", "2")
    assert game.showing == "ShopScreen"
    before = scene.session.commands_taken
    clicks(game, game.button("1"))
    assert scene.session.commands_taken == before + 1


def test_a_double_click_removes_one_hero(game):
    navigation.show_title(game.app)
    game.press("N")
    clicks(game, game.labelled("Remove"))
    assert game.words().count("Remove") == 3


@pytest.mark.parametrize("held", ["RALT", "LALT", "MODE", "LCTRL", "RCTRL", "LGUI", "RGUI"])
def test_switching_windows_starts_no_auto_fight(game, held):
    scene = fight(game)
    mod = getattr(pygame, f"KMOD_{held}")
    game.send(pygame.KEYDOWN, scancode=pygame.KSCAN_TAB, key=pygame.K_TAB, mod=mod, unicode="\t")
    assert (scene.session.commands_taken, game.screen.controller.notice) == (0, "")
