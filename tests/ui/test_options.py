import time
from itertools import combinations

import numpy as np
import pygame
import pytest

from game.model.commands import Wait
from game.ui.animation import animator
from game.ui.kit import palette, sound
from game.ui.kit.app import App
from game.ui.kit.keys import name_of
from game.ui.kit.settings import SettingsFile
from game.ui.menus import navigation
from tests.library import LIBRARY
from tests.scenes import TOUGH, Scene, loot
from tests.towns import Visit

ROOM = "#########\n#.@..+.$#\n#...b####\n#########"
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
BLINDNESSES = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


@pytest.fixture
def playing(game):
    return game.play(Scene(ROOM, **{"$": loot(gold=3)}).session)


def rebind(game, old, new):
    game.press("Esc", "S", "C")
    game.click(game.labelled(old))
    game.press(new)


def test_a_rebound_key_gives_the_order_is_shown_and_is_kept(playing):
    rebind(playing, "W", "F7")
    playing.press("Esc", "Esc", "W")
    assert (playing.view.turn, "F7" in playing.words()) == (0, True)
    playing.press("F7")
    assert (playing.view.turn, App(LIBRARY).settings.values.keys) == (1, {"wait": "f7"})


def test_a_key_that_is_taken_says_so_and_can_be_swapped(playing):
    rebind(playing, "W", "T")
    assert "T is the key for “torch”." in playing.words()
    playing.press("S", "Esc", "Esc", "W")
    assert (playing.view.turn, playing.view.torch) == (0, None)


def test_keys_that_clash_in_a_hand_edited_file_are_shown(game, home):
    home.mkdir()
    (home / "settings.json").write_text('{"keys": {"Wait": " s "}}')
    game.app.settings = SettingsFile()
    navigation.show_title(game.app)
    game.press("S", "C")
    assert {"Wait (clash)", "Search (clash)"} <= set(game.words())


def test_a_button_gives_its_own_order_even_when_its_key_clashes(playing):
    playing.app.settings.values.keys["wait"] = "s"
    playing.click(playing.labelled("Wait"))
    assert playing.screen.controller.session.recording.commands == [Wait()]


def test_a_failed_write_does_not_stop_later_ones(home):
    settings = SettingsFile()
    settings.values.volume = 3
    home.write_text("in the way")
    settings.save()
    assert settings.trouble
    home.unlink()
    settings.save()
    assert (settings.trouble, SettingsFile().values.volume) == (None, 3)


def test_the_dial_for_the_scale_stays_under_the_pointer(game):
    navigation.show_title(game.app)
    game.resize((1920, 1080))
    game.press("S")
    before = game.labelled("Interface scale")
    game.app.settings.values.scale = 60
    assert game.labelled("Interface scale") == before


@pytest.mark.parametrize(
    ("place", "typed", "name"), [("6", "-", "-"), ("8", "[", "["), ("7", "?", "?"), ("1", "+", "1"), ("5", "(", "5")]
)
def test_symbols_on_the_row_of_digits(place, typed, name):
    assert (
        name_of(pygame.Event(pygame.KEYDOWN, scancode=getattr(pygame, f"KSCAN_{place}"), mod=0, unicode=typed)) == name
    )


def test_two_copies_keep_each_others_settings():
    first, second = SettingsFile(), SettingsFile()
    first.values.volume, second.values.dice_speed = 3, "fast"
    first.values.hints_seen.append("a")
    second.values.hints_seen.append("b")
    first.values.keys["wait"], second.values.keys["search"] = "f7", "f8"
    first.save()
    second.save()
    kept = SettingsFile().values
    assert (kept.volume, kept.dice_speed, kept.hints_seen) == (3, "fast", ["a", "b"])
    assert kept.keys == {"wait": "f7", "search": "f8"}
    first.values.hints_seen.clear()
    first.save()
    first.values.volume = 4
    first.save()
    assert SettingsFile().values.hints_seen == ["b"]


def test_a_game_that_is_open_in_another_copy_is_not_opened_again(playing):
    other = type(playing)()
    navigation.show_title(other.app)
    playing.screen.autosave.flush()
    navigation.show_title(other.app)
    other.press("C")
    assert "That game is open" in other.words()
    playing.app.quit()
    other.press("Esc", "C")
    assert other.showing == "PlayScreen"
    other.app.quit()


@pytest.mark.parametrize("scale", [60, 115])
def test_clicks_land_at_any_interface_scale(playing, scale):
    playing.app.settings.values.scale = scale
    playing.resize((1920, 1080))
    playing.click(playing.tile((3, 1)))
    playing.click(playing.button("W"))
    playing.click(playing.button("I"))
    playing.click(playing.button("Esc"))
    assert (playing.view.leader.who.at, playing.view.turn, playing.showing) == ((3, 1), 1, "PlayScreen")


def test_with_reduced_motion_and_steady_light_an_idle_game_stands_still(playing):
    def moves():
        for _ in range(20):
            playing.app.frame(0.1)
        before = playing.pixels()
        playing.app.frame(0.37)
        return playing.pixels() != before

    assert moves()
    playing.app.settings.values.reduced_motion = playing.app.settings.values.steady_light = True
    assert not moves()


@pytest.mark.parametrize("blindness", BLINDNESSES)
def test_the_safe_palette_keeps_good_apart_from_bad(game, blindness):
    def seen(ink):
        return (np.array(BLINDNESSES[blindness]) @ (np.array(palette.shown(ink)) / 255) ** 2.2).clip(0, 1) ** (1 / 2.2)

    game.app.settings.values.colour_blind = True
    for pair in (palette.GOOD, palette.BAD), (palette.GOOD, palette.BLOOD), (palette.GOOD, palette.GOLD):
        assert all(np.linalg.norm(seen(one) - seen(other)) > 0.5 for one, other in combinations(pair, 2))


@pytest.mark.parametrize(
    ("scancode", "typed", "turns"),
    [(pygame.KSCAN_Z, "w", 1), (pygame.KSCAN_W, "z", 0), (pygame.KSCAN_W, "ц", 1)],
    ids=["AZERTY W", "AZERTY Z", "Cyrillic"],
)
def test_other_keyboards(playing, scancode, typed, turns):
    playing.send(pygame.KEYDOWN, scancode=scancode, mod=0, unicode=typed)
    assert playing.view.turn == turns


@pytest.mark.parametrize(("typed", "name"), [("Zoë Ångström", "Zoë Ångström"), ("Rene\u0301e", "Renée"), ("名", None)])
def test_a_name_may_have_accents_but_not_letters_that_cannot_be_shown(game, typed, name):
    navigation.show_title(game.app)
    game.press("N", "5", "T")
    game.type(typed)
    game.press("Enter")
    assert (name or "The game’s letters have no 名.") in game.words()


def test_the_rule_book_is_the_manual(game):
    navigation.show_title(game.app)
    game.press("B")
    game.click(game.labelled("The d18 house rules"))
    assert "STR, DEX, CON, INT, WIS and CHA are each 3d6." in game.words()


def test_play_is_heard(playing, monkeypatch):
    monkeypatch.setattr(animator.speaker, "play", (heard := []).append)
    playing.press("Right", "Right", "Right", "Right", "Right", "T", "W")
    assert {"step", "door_open", "coins", "torch_out", "dice"} <= set(heard)


def test_every_sound_that_a_fight_asks_for_is_shipped_and_plays(game, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(animator, "speaker", speaker := sound.Speaker())
    speaker.switch_on()
    game.play(Scene("#####\n#@k.#\n#####", "d18", scores=TOUGH).session)
    while game.view.fight:
        game.press("Tab")
    pygame.mixer.stop()
    deadline = time.monotonic() + 10
    channels = [pygame.mixer.Channel(number) for number in range(sound.LOOP_CHANNELS)]
    while sum(channel.get_busy() for channel in channels) < len(game.screen.ambience):
        speaker.loop((*game.screen.ambience, "one that is missing"))
        assert time.monotonic() < deadline
    assert {"blow", "fall", "won"} <= speaker._played_at.keys()
    pygame.mixer.quit()


def test_rebound_keys_hold_in_town_and_buy_nothing(game):
    game.app.settings.values.keys["packs"] = "r"
    game.play(Visit("pouches").session)
    while game.showing != "TownScreen":
        game.press("Esc")
    coins = game.view.coins
    game.press("R")
    assert (game.showing, game.view.coins) == ("PackScreen", coins)


def test_a_huge_value_in_the_settings_is_not_quoted_whole(home):
    home.mkdir()
    (home / "settings.json").write_text(f'{{"dice_speed": "{"w" * 100_000}"}}')
    trouble = SettingsFile().trouble
    assert (len(trouble) < 1000, "settings.json" in trouble, "dice_speed" in trouble) == (True, True, True)
