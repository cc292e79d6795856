"""Random input everywhere. POUCHES_TEST_INPUTS sets how much, and `-s` shows the screens that it reached."""

import os
import random
import shutil
from collections import Counter
from concurrent.futures import Future
from functools import partial
from pathlib import Path

import pygame
import pytest

from game.dungeon.files.reading import read_level
from game.dungeon.files.soundness import require_sound
from game.model.commands import GoHome
from game.session import adventures
from game.session.saves import snapshot
from game.session.session import Session
from game.ui.heroes import maker
from game.ui.kit.sound import speaker
from game.ui.kit.window_size import SMALLEST_WINDOW
from game.ui.lab import bench, rates
from game.ui.lessons import screen as lesson_screen
from game.ui.menus import navigation
from tests.breaking.fence import fenced
from tests.breaking.monkey import Monkey
from tests.breaking.samples import FIXTURES, IMPORTS
from tests.levels import CATALOGUE
from tests.library import LIBRARY
from tests.players import well_stocked
from tests.towns import finish_dungeon
from tools.editor import browsing, checker, toolbar
from tools.editor.files import opened
from tools.editor.screen import start_editor
from tools.levels.writing import write_level

INPUTS = int(os.environ.get("POUCHES_TEST_INPUTS", "1000"))
LONGEST_BOUT = 250


def from_the_title(*keys):
    def begin(monkey):
        navigation.show_title(monkey.app)
        for key in keys:
            monkey.tap(key)

    return begin


def playing(make):
    def begin(monkey):
        navigation.play(monkey.app, session := make(monkey.rng.choice(["pouches", "d18"]), monkey.rng.randrange(1000)))
        return session

    return begin


def stocked(rules, seed):
    return Session.begin(LIBRARY.edition(rules), seed, well_stocked(rules, seed))


def in_town(rules, seed):
    session = stocked(rules, seed)
    session.world.campaign.coins = 20_000
    session.submit(GoHome())
    return session


def editing(name):
    def begin(monkey):
        path = name and adventures.user_folder() / name
        start_editor(monkey.app, path, path and opened(path, CATALOGUE))

    return begin


STARTS = {
    "title": [from_the_title(), from_the_title("N"), from_the_title("S"), from_the_title("N", "Enter")],
    "lab": [from_the_title("R", "A"), from_the_title("R", "D"), from_the_title("R")],
    "adventures": [from_the_title("G"), from_the_title("V"), from_the_title("V", "Enter", "Enter")],
    "delve": [
        playing(stocked),
        playing(lambda rules, _: snapshot.decode((FIXTURES / f"campaign-{rules}.save").read_bytes(), LIBRARY)),
    ],
    "town": [playing(in_town), playing(in_town), playing(lambda rules, _: finish_dungeon(rules, 5).session)],
    "editor": [editing("level.tmx"), editing(None)],
    "shipped level": [editing("moonsilver-mine.tmx")],
}


class IdleBatch:
    results, errors, progress = (), (), 0

    def __init__(self, *_, **__):
        pass

    def stop(self):
        pass


class AtOnce:
    """In place of a thread, so that a seed repeats."""

    def __init__(self, **_):
        pass

    def submit(self, work, *arguments):
        (future := Future()).set_result(work(*arguments))
        return future

    def shutdown(self, **_):
        pass


@pytest.fixture
def files(tmp_path, home, monkeypatch):
    """Every place that the editor's browser offers is inside the fence."""
    levels = shutil.copytree(FIXTURES, home / "levels")
    for level in adventures.shipped_folder().glob("*.tmx"):
        shutil.copy(level, levels)
    for name, text in IMPORTS.items():
        (levels / name).write_text(text)
    monkeypatch.setattr(browsing, "shipped_folder", lambda: levels)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return [*sorted(levels.iterdir()), levels, levels / "gone.tmx"]


def require_it_reads_back(blueprint, path):
    """Whatever can be drawn can be recovered from a draft, and saved."""
    require_sound(blueprint, CATALOGUE)
    write_level(path, blueprint, CATALOGUE)
    back = read_level(path, CATALOGUE)
    assert (back.heading, back.ground, back.spots) == (blueprint.heading, blueprint.ground, blueprint.spots)


@pytest.mark.parametrize("place", STARTS)
def test_random_input_breaks_nothing_and_every_screen_has_a_way_out(game, files, tmp_path, monkeypatch, place):
    seed = f"{place} {os.environ.get('POUCHES_TEST_SEED', '0')}"
    for module in rates, checker:
        monkeypatch.setattr(module, "Batch", IdleBatch)
    monkeypatch.setattr(checker, "ThreadPoolExecutor", AtOnce)
    for module in bench, maker, lesson_screen, toolbar:
        monkeypatch.setattr(module, "Random", partial(random.Random, seed))
    monkeypatch.setattr("game.session.session.randrange", random.Random(seed).randrange)
    share = max(INPUTS // len(STARTS) + 1, 300 * (place == "delve"))
    monkey, starts, commands = Monkey(game, seed, files), STARTS[place], Counter()
    speaker.switch_on()  # Where there is a sound card it lists the sounds, which lie outside the fence.
    with fenced(tmp_path):
        try:
            while (done := monkey.reached.total()) < share:
                pygame.display.set_mode(SMALLEST_WINDOW, pygame.RESIZABLE)
                session = starts[len(commands) % len(starts)](monkey)
                end = min(share, done + min(LONGEST_BOUT, share // len(starts) + 1))
                while game.app.screens and monkey.reached.total() < end:
                    monkey.act()
                    if place != "title" and game.app.screens and game.showing == "TitleScreen":
                        break
                monkey.find_the_way_out()
                if game.app.screens and game.showing == "EditorScreen":
                    require_it_reads_back(game.screen.bench.blueprint, tmp_path / "check.tmx")
                game.app.quit()
                commands[len(commands)] = session.commands_taken if session else 0
        except Exception as error:
            error.add_note("\n".join((f"After {monkey.reached.total()} inputs, the last being:", *monkey.last)))
            raise
        finally:
            game.app.quit()
    print(f"\n{place}: {share} inputs, {commands.total()} commands, on {dict(monkey.reached.most_common())}")
    assert len(monkey.reached) >= 3
    assert place != "delve" or commands.total() > max(30, share / 20)


def test_the_fence_lets_nothing_outside_it_be_changed(tmp_path):
    (inside := tmp_path / "inside").mkdir()
    (outside := tmp_path / "outside.tmx").write_text("kept")
    (inside / "link").symlink_to(outside)
    with fenced(inside):
        (mine := inside / "mine").write_text("new")
        for deed in (
            partial(outside.write_text, "lost"),
            partial((inside / "link").write_text, "lost"),
            partial(mine.replace, inside / ".." / outside.name),
            outside.unlink,
            (tmp_path / "folder").mkdir,
            partial(Path.iterdir, tmp_path),
        ):
            with pytest.raises(PermissionError):
                deed()
    assert (outside.read_text(), sorted(tmp_path.iterdir())) == ("kept", [inside, outside])
