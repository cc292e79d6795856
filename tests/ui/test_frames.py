"""What the window's loop adds to a frame: fades, and saving."""

from random import Random

import pygame
import pytest

from game.session.saves import snapshot
from game.session.saves.slots import Slot
from game.session.session import Session
from game.ui.kit.dialog import Dialog
from game.ui.kit.enlarging import draw_enlarged
from game.ui.menus import navigation
from tests.library import LIBRARY
from tests.towns import Visit


def pass_frames(game, frames):
    for _ in range(frames):
        game.app.frame(0.1)


def brightness():
    return sum(pygame.transform.average_color(pygame.display.get_surface())[:3])


@pytest.mark.parametrize("seed", range(40))
def test_enlarged_art_is_what_plain_scaling_gives_wherever_it_lies(seed):
    rng = Random(seed)
    art, zoom = pygame.Surface((rng.randint(1, 12), rng.randint(1, 12))), rng.randint(1, 6)
    art.get_buffer().write(rng.randbytes(art.get_buffer().length))
    large = pygame.transform.scale_by(art, zoom)
    place = pygame.Rect(
        rng.randint(-12, 20), rng.randint(-12, 20), rng.randint(1, large.width), rng.randint(1, large.height)
    )
    ours, plain = pygame.Surface((24, 18)), pygame.Surface((24, 18))
    draw_enlarged(ours, art, place, zoom)
    plain.blit(large, place, ((0, 0), place.size))
    assert pygame.image.tobytes(ours, "RGB") == pygame.image.tobytes(plain, "RGB")


def test_a_whole_screen_comes_up_out_of_the_dark(game):
    navigation.show_title(game.app)
    pass_frames(game, 2)
    lit = brightness()
    game.tap("R")
    pass_frames(game, 1)
    assert game.screen.controls.spots
    assert brightness() < lit / 2
    levels = []
    for _ in range(4):
        pass_frames(game, 1)
        levels.append(brightness())
    game.app.draw()
    assert levels[0] < levels[1] < levels[-1] == brightness()


def test_with_reduced_motion_a_screen_is_there_at_once(game):
    game.app.settings.values.reduced_motion = True
    navigation.show_title(game.app)
    pass_frames(game, 2)
    game.tap("R")
    pass_frames(game, 1)
    shown = game.pixels()
    game.app.draw()
    assert shown == game.pixels()


def test_a_shop_and_the_town_under_it_both_answer_in_the_next_frame(game):
    game.play(Visit("pouches", coins=1000).session)
    game.press("2", "Down")
    before = pygame.display.get_surface().copy()
    game.tap("Enter")
    assert game.view.coins == 990
    game.app.frame(0)
    after = pygame.display.get_surface()
    for area in pygame.Rect(200, 100, 880, 500), pygame.Rect(1140, 10, 130, 40):
        assert len({pygame.image.tobytes(frame.subsurface(area), "RGB") for frame in (before, after)}) == 2


def test_what_is_under_an_overlay_sinks_into_the_dark(game):
    navigation.show_title(game.app)
    pass_frames(game, 2)
    game.tap("S")
    levels = []
    for _ in range(5):
        game.app.frame(0.04)
        levels.append(brightness())
    assert levels[0] > levels[1] > levels[2] > levels[3] == levels[4]


def test_an_overlay_that_opens_unasked_is_drawn_whole(game):
    game.app.settings.values.reduced_motion = True
    navigation.show_title(game.app)
    pass_frames(game, 2)
    game.app.push(Dialog(game.app, "News"))
    pass_frames(game, 1)
    shown = game.pixels()
    game.app.draw()
    assert shown == game.pixels()


def test_a_game_on_show_saves_itself(game):
    navigation.play(game.app, Session.begin(LIBRARY.edition("pouches"), 7))
    pass_frames(game, 1)
    game.screen.autosave.close()
    assert [slot.peek(LIBRARY).view.seed for slot in Slot.in_progress()] == [7]


def test_every_game_in_progress_is_listed_and_can_be_chosen_before_it_is_described(game):
    for seed in range(10):
        Slot.fresh().write(snapshot.encode(Session.begin(LIBRARY.edition("pouches"), seed)))
    seeds = [slot.peek(LIBRARY).view.seed for slot in Slot.in_progress()]
    navigation.show_title(game.app)
    game.press("A")
    assert sum("floor 1, day 1" in words for words in game.words()) == 8
    game.tap("M")
    game.tap("2")
    assert game.view.seed == seeds[9]


def test_the_end_of_the_rule_book_can_be_reached_before_it_is_all_set(game):
    navigation.show_title(game.app)
    game.press("B", "End")
    last_page = game.words()
    game.press("Esc")
    game.tap("B")
    game.tap("End")
    assert game.words() == last_page


def test_the_title_describes_the_latest_save_in_its_first_frame(game):
    Slot.fresh().write(snapshot.encode(Session.begin(LIBRARY.edition("pouches"), 1)))
    navigation.show_title(game.app)
    assert any("floor 1, day 1" in words for words in game.words())
