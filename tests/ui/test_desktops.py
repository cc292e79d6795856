"""The window fits the desktop, and keyboards, wheels and input methods of every kind work."""

from unittest.mock import Mock

import pygame
import pytest

from game.ui.kit import keyboard_layouts, keys
from game.ui.kit.settings import SettingsFile
from game.ui.kit.window_size import opening_size
from game.ui.menus import navigation
from tests.scenes import Scene

ROOM = "######\n#@..>#\n######"
TITLE_BAR, TASK_BAR = 32, 48
SHIFT, ALT_GR = pygame.KMOD_LSHIFT, pygame.KMOD_RALT
PLACES = {
    "QWERTY": {"a": pygame.KSCAN_A, "-": pygame.KSCAN_MINUS, ".": pygame.KSCAN_PERIOD},
    "AZERTY": {"a": pygame.KSCAN_Q},
    "QWERTZ": {"a": pygame.KSCAN_A, "-": pygame.KSCAN_SLASH, ".": pygame.KSCAN_PERIOD},
    "Cyrillic": {"-": pygame.KSCAN_MINUS, ".": pygame.KSCAN_SLASH},
}
# With text input off, SDL reports the key's place, its unshifted character if that is ASCII, and the modifiers.
PRESSES = {
    "QWERTY": [
        ("SLASH", "/", SHIFT, "?"),
        ("COMMA", ",", SHIFT, "<"),
        ("PERIOD", ".", SHIFT, ">"),
        ("EQUALS", "=", SHIFT, "+"),
        ("6", "6", 0, "6"),
    ],
    "AZERTY": [
        ("M", ",", SHIFT, "?"),
        ("NONUSBACKSLASH", "<", 0, "<"),
        ("NONUSBACKSLASH", "<", SHIFT, ">"),
        ("EQUALS", "=", SHIFT, "+"),
        ("6", "6", 0, "-"),
        ("7", "7", SHIFT, "7"),
        ("5", "5", ALT_GR, "["),
    ],
    "QWERTZ": [
        ("MINUS", "", SHIFT, "?"),
        ("NONUSBACKSLASH", "<", SHIFT, ">"),
        ("RIGHTBRACKET", "+", 0, "+"),
        ("7", "7", SHIFT, "/"),
        ("9", "9", ALT_GR, "]"),
    ],
    "Cyrillic": [
        ("7", "7", SHIFT, "?"),
        ("COMMA", "", SHIFT, "<"),
        ("PERIOD", "", SHIFT, ">"),
        ("EQUALS", "=", SHIFT, "+"),
        ("X", "", 0, "X"),
    ],
}


@pytest.mark.parametrize("layout", PRESSES)
def test_symbols_work_with_text_input_off(monkeypatch, layout):
    monkeypatch.setattr(keyboard_layouts, "_place_of", PLACES[layout].get)
    for place, plain, mod, name in PRESSES[layout]:
        event = pygame.Event(pygame.KEYDOWN, scancode=getattr(pygame, f"KSCAN_{place}"), unicode=plain, mod=mod)
        assert keys.name_of(event) == name


def test_text_input_is_on_only_where_text_is_typed(game, monkeypatch):
    switched = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    navigation.show_title(game.app)
    game.press("N", "5")
    assert switched == ["off"]
    game.press("T")
    assert switched == ["off", "on"]
    game.press("Esc")
    assert switched == ["off", "on", "off"]


@pytest.mark.parametrize("desktop", [(1280, 720), (1366, 768), (1280, 800), (1920, 1080)])
@pytest.mark.parametrize("last", [None, (1280, 720), (3000, 2000)])
def test_a_centred_window_clears_the_title_bar_and_the_task_bar(desktop, last):
    width, height = opening_size(desktop, last)
    assert 960 <= width <= desktop[0]
    assert height >= 540
    assert (desktop[1] - height) / 2 >= max(TITLE_BAR, TASK_BAR)


def test_a_size_that_fits_is_kept():
    assert opening_size((1920, 1080), (1400, 900)) == (1400, 900)


def test_turning_the_wheel_draws_nothing_and_writes_the_settings_once_afterwards(game, monkeypatch):
    game.play(Scene(ROOM).session)
    with monkeypatch.context() as spying:
        spying.setattr(game.app.settings, "save", save := Mock(wraps=game.app.settings.save))
        spying.setattr(game.app, "draw", draw := Mock())
        for notches in 0, 1, 0, 1, -1:
            game.send(pygame.MOUSEBUTTONDOWN, pos=(700, 300), button=pygame.BUTTON_WHEELUP)
            game.send(pygame.MOUSEWHEEL, x=0, y=notches, precise_x=0.0, precise_y=0.5)
        assert (save.call_count, draw.call_count) == (0, 0)
        game.app.frame(2)
        game.app.frame(2)
        assert save.call_count == 1
    assert SettingsFile().values.zoom_steps == 1
