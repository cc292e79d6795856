"""The installed command, in a real window under Xvfb, with real key presses."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from game.session.saves.slots import Slot
from game.ui.kit.settings import SettingsFile
from tests.library import LIBRARY

POUCHES = shutil.which("pouches", path=Path(sys.executable).parent)


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def bare_environment(**extra):
    kept = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SDL_" not in name}
    return kept | extra


def saved_view_once(condition):
    for _ in range(300):
        for slot in Slot.in_progress():
            if (session := slot.load(LIBRARY).session) and condition(session.view):
                return session.view
        time.sleep(0.1)
    raise AssertionError("the game never saved such a state")


def test_play_close_and_continue_with_no_sound_card(display, rules):
    env = bare_environment(DISPLAY=display, SDL_FRAMEBUFFER_ACCELERATION="0", SDL_AUDIODRIVER="no such driver")

    def session(arguments, keys, reached):
        with subprocess.Popen([POUCHES, *arguments], env=env, stderr=subprocess.PIPE, text=True) as game:
            try:
                find = ["xdotool", "search", "--sync", "--onlyvisible", "--class", "pouches", "windowfocus", "--sync"]
                subprocess.run(find, env=env, check=True, timeout=60)
                saved_view_once(lambda view: True)
                time.sleep(1)
                subprocess.run(["xdotool", "key", "--delay", "150", *keys], env=env, check=True)
                view = saved_view_once(reached)
            finally:
                game.terminate()
            assert (game.wait(20), game.stderr.read()) == (0, "")
        return view

    first = session(["play", "--rules", rules, "--seed", "2"], ["question", "Escape", "2", "t"], lambda v: not v.torch)
    assert (first.rules.key, first.seed) == (rules, 2)
    second = session([], ["Return", "t"], lambda view: view.torch)
    assert second.leader.who == first.leader.who


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_a_clear_message():
    result = subprocess.run(
        [POUCHES], env=bare_environment(XDG_RUNTIME_DIR=""), capture_output=True, text=True, timeout=60
    )
    assert result.returncode == 1
    assert "needs a display" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("arguments", [["--rules", "chess"], ["--seed", "-1"], ["--seed", "many"]])
def test_bad_arguments_get_a_clear_message(arguments):
    result = subprocess.run([POUCHES, "play", *arguments], capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert "Invalid value" in result.stderr


def test_the_window_has_its_old_size_again_after_full_screen(display):
    if not shutil.which("openbox"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs the window manager Openbox")
    env = bare_environment(DISPLAY=display, SDL_FRAMEBUFFER_ACCELERATION="0", SDL_AUDIODRIVER="dummy")

    def xdotool(*words):
        return subprocess.run(["xdotool", *words], env=env, capture_output=True, text=True, timeout=60).stdout

    def becomes(size):
        for _ in range(100):
            if size in xdotool("search", "--onlyvisible", "--class", "pouches", "getwindowgeometry"):
                time.sleep(0.5)
                return True
            time.sleep(0.1)
        return False

    settings = SettingsFile()
    settings.values.window = 1000, 560
    settings.save()
    with ExitStack() as running:
        for program in "openbox", POUCHES:
            process = running.enter_context(subprocess.Popen([program], env=env, stderr=subprocess.DEVNULL))
            running.callback(process.terminate)
            time.sleep(1)
        assert becomes("1000x560")
        for size in "1280x720", "1000x560":
            xdotool("key", "F11")
            assert becomes(size)
