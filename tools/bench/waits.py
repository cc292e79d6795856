"""Times all that a user waits for: whole frames through the real screens, and whole commands."""

import os
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
import pygame
from rich.console import Console
from rich.table import Table

from game.content.shipped import LIBRARY
from game.lab.lessons import lessons
from game.model.commands import TakeStairs
from game.model.components import Stairs
from game.session import adventures
from game.session.log.game_log import LOG_LENGTH, LogLine
from game.session.session import Session
from game.ui.kit.window import open_window
from game.ui.lessons.screen import LessonScreen
from game.ui.menus import navigation
from tools.bench.campaign import play_through
from tools.bench.extra import require
from tools.bench.sizes import as_donjon_table, tenfold
from tools.bench.stopwatch import Stopwatch
from tools.editor.edits import used_box
from tools.editor.files import opened
from tools.editor.screen import EditorScreen, start_editor
from tools.levels.generating import generated
from tools.levels.writing import write_level

SIZE, FRAMES_OF_PLAY = (1920, 1080), 4000


def _play(watch: Stopwatch, session: Session) -> None:
    app = watch.app
    navigation.play(app, session)
    screen = watch.playing
    controller = screen.controller
    watch.glance()
    for step in ("Left", "Right", "Up", "Down") * 10:
        if app.screens[-1] is screen and not controller.view.fight:
            watch.key("a step", step)
    for _ in range(FRAMES_OF_PLAY):
        name = "a frame of a fight" if controller.view.fight else "a frame of auto-explore"
        if controller.view.ending:
            break
        if app.screens[-1] is not screen:
            app.pop()
        elif controller.idle:
            foe = controller.target and screen.board.camera.tile_rect(controller.target.who.at).center
            watch.mouse("hovering: odds or a route", pygame.MOUSEMOTION, foe or watch.somewhere())
            watch.frame("hovering: odds or a route")
            watch.key(name, "Tab" if controller.view.fight else "X")
        else:
            watch.frame(name)
    app.quit()


def _screens(watch: Stopwatch, session: Session) -> None:
    """With all the floor known, and the log full."""
    app, world = watch.app, session.world
    world.floor.known[:] = world.floor.terrain
    session.game_log.log[:] = [
        LogLine(f"Line {number} of a long story.", "plain", 1, None) for number in range(LOG_LENGTH)
    ]
    session.settle()
    navigation.play(app, session)
    watch.glance()
    for key in "IPMOVZ?" * 3:
        watch.key("opening a screen", key)
        while len(app.screens) > 1:
            watch.key("opening a screen", "Esc")
    watch.key("opening a screen", "Esc")
    for key in "G", *["PgUp"] * 20:
        watch.key("reading a full log", key)
    watch.leave_and_continue()
    screen = watch.playing
    world = screen.controller.session.world
    world.place(
        screen.controller.hero.who.id, next(world.where(thing) for thing, stairs in world.each(Stairs) if stairs.onward)
    )
    watch.frame("taking the stairs", partial(screen.controller.order, TakeStairs()))
    assert screen.controller.view.depth == 2
    app.quit()


def _title(watch: Stopwatch) -> None:
    navigation.show_title(watch.app)
    watch.glance()
    for key in "NVGRBOSA":
        watch.change_scene("opening a screen from the title", partial(watch.press, key))
        watch.glance()
        watch.close_all_over(1)
    for rules in "123" * 2:
        navigation.show_title(watch.app)
        watch.glance()
        for key in "N", rules:
            watch.change_scene("opening a screen from the title", partial(watch.press, key))
        watch.glance()
        watch.change_scene("beginning a campaign", partial(watch.press, "Enter"))
        assert not watch.playing.controller.view.turn
    watch.app.quit()


def _edit(watch: Stopwatch, level: Path) -> None:
    watch.frame(
        "opening a level in the editor",
        lambda: start_editor(watch.app, level, opened(level, watch.app.library.level_catalogue)),
    )
    editor = watch.app.screens[-1]
    assert isinstance(editor, EditorScreen)
    watch.glance()
    for tool in "RB" * 10:
        watch.key("an editor's stroke", tool)
        place = editor.pane.viewport.rect_of(used_box(editor.bench.blueprint))
        x, y = watch.rng.randrange(place.left, place.right - 132), watch.rng.randrange(place.top, place.bottom - 88)
        for step, kind in enumerate((pygame.MOUSEBUTTONDOWN, *[pygame.MOUSEMOTION] * 10, pygame.MOUSEBUTTONUP)):
            watch.mouse("an editor's stroke", kind, (x + 12 * step, y + 8 * step))
    strokes = len(editor.bench.document.undoable)
    assert strokes > 15, "too few of the strokes changed anything"
    for key in ["Ctrl+Z"] * strokes + ["Ctrl+Y"] * strokes:
        watch.key("undo and redo", key)
    for zoom in "++++----":
        for key in zoom, *["Ctrl+Left"] * 4, *["Ctrl+Right"] * 4:
            watch.key("zooming and panning", key)
    editor.bench.document.close(discarding=True)
    watch.app.quit()


def _lab(watch: Stopwatch) -> None:
    navigation.lab(watch.app)
    watch.settle()
    bench, arena = ["D", *["Tab", "Right", "Right", "R"] * 10], ["A", *["Tab"] * 10]
    for name, keys in (
        ("the dice bench and arena", bench),
        ("the dice bench and arena", arena),
        ("a lesson", ["Right"] * 60),
    ):
        if name == "a lesson":
            watch.frame(name, partial(watch.app.push, LessonScreen(watch.app, lessons(), 0)))
        for key in keys:
            watch.key(name, key)
            for _ in range(3):
                watch.frame(name)
        watch.app.pop()
    watch.app.quit()


def measure(watch: Stopwatch, seed: int, folder: Path, *, large: bool) -> None:
    floor = generated(watch.app.library.level_catalogue, seed, 2)
    floor = tenfold(floor) if large else floor
    write_level(level := folder / f"{large}.tmx", floor, watch.app.library.level_catalogue)
    (table := level.with_suffix(".txt")).write_text(as_donjon_table(floor), encoding="utf-8")
    for rules in "pouches", "d18":
        for part in _play, _screens:
            part(
                watch,
                adventures.begin(LIBRARY.edition(rules), seed, [floor, floor])
                if large
                else Session.begin(LIBRARY.edition(rules), seed),
            )
    _edit(watch, level)
    watch.command("`check`", "check", level)
    watch.command("`import`", "import", table, "-o", folder / f"imported {large}.tmx")
    watch.command("`render`", "render", level, "-o", level.with_suffix(".png"))
    watch.command("`simulate`, one run", "simulate", "--runs", 1, "--seed", seed, "--level", level)
    if not large:
        _title(watch)
        _lab(watch)


def _spread(taken: list[float] | None) -> str:
    if not taken:
        return ""
    return f"{median(taken):.0f}" if len(taken) < 3 else f"{median(taken):.1f} / {np.percentile(taken, 99):.1f}"


def report(seed: int) -> None:
    require("psutil")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", POUCHES_HOME=home)
        open_window(SIZE)
        usual, large = Stopwatch(seed), Stopwatch(seed)
        resident = {rules: play_through(usual, rules, seed) for rules in ("pouches", "d18")}
        for watch in usual, large:
            measure(watch, seed, Path(home), large=watch is large)
    table = Table("Milliseconds: median / 99th percentile", "A usual floor", "Ten times as large")
    for name, taken in usual.taken.items():
        table.add_row(name, _spread(taken), _spread(large.taken.get(name)))
        if name in usual.until_drawn:
            table.add_row("  until it is drawn", _spread(usual.until_drawn[name]), _spread(large.until_drawn.get(name)))
    Console().print(table)
    for rules, sizes in resident.items():
        print(f"Resident MB after each dungeon ({rules}):", *(f"{size:.0f}" for size in sizes))
