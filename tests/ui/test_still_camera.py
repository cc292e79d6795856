"""In a fight the camera moves only to show a fighter, and leaves none under a message or a button."""

import pytest

from game.ui.menus import navigation
from tests.scenes import HEROES_FIRST, TOUGH, Scene, monster

LONG = """
    ###########
    #.........#
    #......b..#
    #....k....#
    #.........#
    #.........#
    #.........#
    #.........#
    #....@....#
    #.........#
    #........>#
    ###########
"""


def covered(game):
    camera = game.screen.board.camera
    tiles = [camera.tile_rect(actor.at).scale_by(0.9) for actor in game.screen.animator.stage.actors.values()]
    return [tile for tile in tiles if tile.collidelist(camera.covers) >= 0 or not camera.clear_area.contains(tile)]


def test_the_camera_holds_still_from_round_to_round(game):
    scene = Scene(LONG, dice=HEROES_FIRST, scores=TOUGH)
    game.play(scene.session)
    camera = game.screen.board.camera
    before = camera.origin, camera.zoom
    for key in "Space", "Left", "Space", "Space":
        game.press(key)
        assert (camera.origin, camera.zoom) == before
    assert scene.view.fight.round > 3


def test_a_message_that_hides_nobody_does_not_move_the_camera(game):
    game.play(Scene(LONG, dice=HEROES_FIRST).session)
    before = game.screen.board.camera.origin
    game.screen.controller.tell("Not now.")
    game.settle()
    assert game.screen.board.camera.origin == before


@pytest.mark.parametrize("row", [1, 2, 3])
def test_no_fighter_is_left_under_a_message_or_the_gear_moves(game, row):
    scene = Scene(LONG, dice=HEROES_FIRST, gear=("warhammer",))
    scene.place(scene.foe, 5, row)
    game.play(scene.session)
    assert (len(scene.view.monsters), len(game.screen.board.camera.covers)) == (1, 3)
    assert covered(game) == []
    game.screen.controller.tell("This is a notice that takes more than one line. " * 4)
    game.app.frame(0)
    game.settle()
    assert covered(game) == []


def test_the_camera_moves_for_a_hero_who_walks_under_the_hint(game):
    scene = Scene(LONG.replace("....k....", "...k....."), dice=HEROES_FIRST, scores=TOUGH)
    game.play(scene.session)
    for _ in range(7):
        game.press("Up")
        assert covered(game) == []
    assert scene.at(scene.ann) == (5, 1)


def test_the_guides_panel_counts_as_a_message(game):
    navigation.show_title(game.app)
    game.press("Enter")
    camera = game.screen.board.camera
    assert camera.open_area.top >= camera.covers[0].bottom - 1 > camera.clear_area.top


def test_at_a_threshold_the_camera_takes_in_the_guards_at_the_back(game):
    picture = """
        #########
        #..bG...#
        #.......#
        #.......#
        #...G...#
        #.......#
        #.......#
        #.......#
        ####,####
        ####@####
        ####,####
        #########
    """
    scene = Scene(picture, G=monster("zombie", guards=True))
    game.play(scene.session)
    game.settle()
    camera = game.screen.board.camera
    assert (len(scene.view.monsters), scene.view.fight) == (2, None)
    assert all(camera.area.contains(camera.tile_rect(actor.at)) for actor in game.screen.animator.stage.actors.values())
