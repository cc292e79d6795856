"""What is previewed is what is done, whichever of the mouse and the keys was used last."""

import pygame
import pytest

from game.model.geometry import Point
from tests.scenes import HEROES_FIRST, TOUGH, Scene, monster

TWO_FOES = """
    ##########
    #........#
    #...k....#
    #..@.....#
    #...g....#
    #.......>#
    ##########
"""
FOES = {"skeleton": Point(4, 2), "goblin": Point(4, 4)}


def between_two(game, rules, *gear, supplies=(), picture=TWO_FOES):
    dice = HEROES_FIRST if rules == "pouches" else ()
    scene = Scene(
        picture, rules, dice=dice, gear=gear, supplies=("torch", *supplies), scores=TOUGH, g=monster("goblin")
    )
    game.play(scene.session)
    return scene


def first_deed(scene):
    return next(line for line in scene.log if line.startswith("Ann ") and any(foe in line for foe in FOES))


def click_without_moving(game, pixel):
    game.pause()
    game.send(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1)
    game.send(pygame.MOUSEBUTTONUP, pos=pixel, button=1)
    game.settle()


@pytest.mark.parametrize("foe", FOES)
def test_enter_makes_a_move_at_the_foe_that_is_pointed_at(game, rules, foe):
    scene = between_two(game, rules, "warhammer")
    game.press("5")
    game.hover(game.tile(FOES[foe]))
    assert f"Ann shoves the {foe}" in " ".join(game.words())
    game.press("Enter")
    assert first_deed(scene).startswith(f"Ann shoves the {foe}")


@pytest.mark.parametrize("foe", FOES)
def test_enter_throws_an_item_at_the_foe_that_is_pointed_at(game, foe):
    scene = between_two(game, "pouches", "warhammer", supplies=("javelin",))
    game.press("Z", "1")
    assert game.screen.board.aiming.way.thrown
    game.hover(game.tile(FOES[foe]))
    game.press("Enter")
    assert foe in first_deed(scene)


@pytest.mark.parametrize("key", ["A", "D"])
@pytest.mark.parametrize("foe", FOES)
def test_a_key_attacks_the_foe_that_is_pointed_at(game, foe, key):
    scene = between_two(game, "pouches", "warhammer")
    game.hover(game.tile(FOES[foe]))
    game.press(key)
    assert foe in first_deed(scene)


@pytest.mark.parametrize(("way", "foe"), [("Up", "skeleton"), ("Down", "goblin")])
def test_the_attack_key_goes_for_the_foe_under_the_cursor(game, way, foe):
    scene = between_two(game, "pouches", "warhammer")
    game.press("R", "Right", way, "A")
    assert foe in first_deed(scene)


def test_the_arrows_go_on_from_the_tile_that_is_pointed_at(game):
    between_two(game, "pouches", "warhammer")
    game.press("5")
    game.hover(game.tile((6, 4)))
    game.press("Left")
    assert game.screen.board.cursor == (5, 4)


def test_a_click_away_from_the_keys_aim_first_brings_the_preview_to_the_pointer(game):
    scene = between_two(game, "pouches", "warhammer")
    pixel = game.tile(FOES["goblin"])
    game.press("5")
    game.hover(pixel)
    game.press("F")
    assert game.screen.board.cursor == FOES["skeleton"]
    click_without_moving(game, pixel)
    assert (scene.session.commands_taken, "Ann shoves the goblin" in " ".join(game.words())) == (0, True)
    click_without_moving(game, pixel)
    assert first_deed(scene).startswith("Ann shoves the goblin")
