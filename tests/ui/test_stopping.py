"""However the game is stopped, its save is of a whole command, and nothing is lost unasked."""

import errno
import signal
import sys
from contextlib import suppress

import pygame
import pytest

from game.model.commands import TakeStairs
from game.session.saves import snapshot
from game.session.saves.slots import Slot
from game.session.session import Session
from game.ui.kit.stop_signals import STOP_SIGNALS
from tests.library import LIBRARY
from tests.scenes import MONSTERS_FIRST, Scene, monster

ROOM = "######\n#@>..#\n######"


def on_the_stairs():
    scene = Scene(ROOM)
    scene.walk("e")
    return scene.session


def take_the_stairs(session, interrupt, at_call=None):
    """Interrupts at one of the calls that the command makes into the engine, and returns how many there were."""
    calls = 0

    def count(frame, event, _):
        nonlocal calls
        if event == "call" and frame.f_globals.get("__name__") in (
            "game.engine.exploration.floors",
            "game.engine.exploration.spawning",
        ):
            calls += 1
            if calls == at_call:
                interrupt()

    sys.setprofile(count)
    try:
        session.submit(TakeStairs())
    finally:
        sys.setprofile(None)
    return calls


@pytest.fixture(scope="module")
def calls_in_all():
    return take_the_stairs(on_the_stairs(), None)


def run_interrupted(game, monkeypatch, interrupt, at_call):
    """Returns the game as it was before the stairs, as it is now, and as it was saved."""
    session = on_the_stairs()
    game.app.settings.values.dice_speed = "instant"
    screen = game.play(session).screen
    screen.autosave.flush()
    session.commands_taken += 1  # As if the last step had yet to be saved.
    before = snapshot.as_json(session)
    monkeypatch.setattr(screen, "update", lambda seconds: take_the_stairs(session, interrupt, at_call))
    with suppress(SystemExit):
        game.app.run()
    assert not game.app.screens
    return before, session, snapshot.as_json(Slot(screen.autosave.slot.folder).load(LIBRARY).session)


@pytest.mark.parametrize("eighths", range(8))
def test_a_signal_lets_the_command_finish_and_saves_it(game, monkeypatch, calls_in_all, eighths):
    number = STOP_SIGNALS[eighths % len(STOP_SIGNALS)]
    if signal.getsignal(number) == signal.SIG_IGN:
        pytest.skip("the tests were started with this signal ignored")
    at_call = 1 + calls_in_all * eighths // 8
    _, session, saved = run_interrupted(game, monkeypatch, lambda: signal.raise_signal(number), at_call)
    assert session.view.depth == 2
    assert saved == snapshot.as_json(session)


@pytest.mark.parametrize("eighths", range(8))
def test_breaking_into_a_command_saves_nothing_of_it(game, monkeypatch, calls_in_all, eighths):
    def interrupt():
        raise SystemExit if eighths % 3 == 2 else KeyboardInterrupt

    before, _, saved = run_interrupted(game, monkeypatch, interrupt, 1 + calls_in_all * eighths // 8)
    assert saved == before


def test_a_second_ctrl_c_breaks_into_a_command_that_hangs(game, monkeypatch, calls_in_all):
    def interrupt():
        signal.raise_signal(signal.SIGINT)
        signal.raise_signal(signal.SIGINT)

    earlier_handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    before, _, saved = run_interrupted(game, monkeypatch, interrupt, calls_in_all // 2)
    assert signal.signal(signal.SIGINT, earlier_handler) is signal.default_int_handler
    assert saved == before


def fill_the_disk(monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Slot, "write", refuse)


def shopping_with_a_full_disk(game, monkeypatch):
    game.play(Session.begin(LIBRARY.edition("pouches"), 7)).press("<", "2")
    autosave = game.app.screens[0].autosave
    autosave.flush()
    fill_the_disk(monkeypatch)
    game.press("1")
    autosave.flush()


def test_a_full_disk_shows_on_every_screen_and_hides_no_control(game, monkeypatch):
    shopping_with_a_full_disk(game, monkeypatch)
    for key, screen in ("Tab", "ShopScreen"), ("Esc", "TownScreen"), ("I", "PackScreen"):
        game.press(key)
        assert game.showing == screen
        (warning,) = (words for words in game.words() if "No space left" in words)
        lowest = max(game.app.paint.to_pixels(spot.rect).bottom for spot in game.screen.controls.spots if spot.press)
        assert lowest <= game.app.paint.surface.height < pygame.display.get_surface().height, warning


def test_closing_the_window_asks_until_the_game_can_be_saved(game, monkeypatch):
    with monkeypatch.context() as disk:
        shopping_with_a_full_disk(game, disk)
        coins = game.view.coins
        game.send(pygame.QUIT)
        game.send(pygame.QUIT)
        assert game.screen.title == "The game is not saved"
        game.press("Enter")
        assert game.showing == "ShopScreen"
        game.send(pygame.QUIT)
    game.press("A")
    assert not game.app.screens
    assert Slot.in_progress()[0].load(LIBRARY).session.view.coins == coins


@pytest.mark.parametrize("key", ["Enter", "Q"])
def test_leaving_an_ending_that_cannot_be_saved_asks(game, monkeypatch, key):
    fill_the_disk(monkeypatch)
    scene = Scene("#####\n#@o>#\n#####", dice=MONSTERS_FIRST, scores={"hit_dice": 1}, o=monster("zombie"))
    while not scene.view.ending:
        scene.end_round()
    game.play(scene.session).press(key)
    assert game.screen.title == "The game is not saved"
