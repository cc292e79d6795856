"""Takes the pictures of the README and the docs, by playing the real game on an imaginary display."""

import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pygame
from PIL import Image
from pygame import Vector2

from game.content.library import Library
from game.content.shipped import LIBRARY
from game.lab.lessons import lessons
from game.model.commands import Trade
from game.model.level import NO_ROOM, DoorSpot
from game.session.adventures import shipped_folder
from game.session.session import Session
from game.session.view.snapshots import View
from game.ui.kit.actions import Action, Press
from game.ui.kit.app import App
from game.ui.lessons.screen import LessonScreen
from game.ui.menus import navigation
from game.ui.play.screen import PlayScreen
from tools.bot.campaign import play_until
from tools.bot.player import Player
from tools.editor.edits import Box
from tools.editor.files import opened
from tools.editor.screen import EditorScreen
from tools.levels.picture import without_a_window

SIZE, FILM_SIZE = (1280, 720), (960, 540)
FILM_RATE, FILM_SECONDS = 12, 10


def take_all(folder: Path) -> list[Path]:
    """The player's own saves and settings are left alone."""
    without_a_window()
    with tempfile.TemporaryDirectory() as scratch, patch.dict(os.environ, POUCHES_HOME=scratch):
        taken = []
        for scene in _title, _town, _lab, _editor:
            scene(app := _window(SIZE))
            _run(app, 2)
            pygame.image.save(app.paint.surface, path := folder / f"{scene.__name__.strip('_')}.png")
            app.quit()
            taken.append(path)
        return [*taken, _film(_window(FILM_SIZE), folder / "fight.gif")]


def _window(size: tuple[int, int]) -> App:
    pygame.display.set_mode(size)
    return App(Library())


def _run(app: App, seconds: float) -> None:
    for _ in range(round(seconds * 30)):
        app.frame(1 / 30)


def _played_until(seed: int, is_reached: Callable[[View], object]) -> Session:
    play_until(player := Player(Session.begin(LIBRARY.edition("pouches"), seed), careful=True), is_reached)
    return player.session


def _title(app: App) -> None:
    navigation.show_title(app)


def _town(app: App) -> None:
    session = _played_until(1, lambda view: view.town)
    session.submit(Trade("rest"))
    navigation.play(app, session)


def _lab(app: App) -> None:
    app.push(screen := LessonScreen(app, lessons(), [lesson.key for lesson in lessons()].index("leon")))
    _run(app, 1)
    screen.on_action(Press(Action.EAST))
    _run(app, 3)


def _editor(app: App) -> None:
    path = shipped_folder() / "lamplighters-last-round.tmx"
    app.push(screen := EditorScreen(app, opened(path, app.library.level_catalogue)))
    door = next(spot for spot in screen.bench.blueprint.spots if isinstance(spot, DoorSpot) and spot.key)
    screen.bench.select(Box(door.at, (1, 1)))
    screen.pane.viewport.scale, screen.pane.viewport.centre = 24, Vector2(door.at)
    _run(app, 0.1)
    screen.on_action(Press(None, key="3"))
    while not screen.checker.is_complete:
        time.sleep(0.1)
        app.frame(0.1)


def _film(app: App, path: Path) -> Path:
    def is_a_good_fight(view: View) -> bool:
        return bool(
            view.fight and view.fight.round == 1 and view.room != NO_ROOM and len(view.monsters) >= 3 and view.torch
        )

    navigation.play(app, _played_until(10, is_a_good_fight))
    screen, frames = app.screens[0], []
    assert isinstance(screen, PlayScreen)
    app.settings.values.hints_seen += [
        "one action",
        "range",
        "walking",
        "clock",
        "search",
        "potions",
        "magic",
        "jobs",
        "gear",
        "healing",
    ]
    app.settings.values.zoom_steps = 1
    app.settings.values.steady_light = True  # Flicker would make the file ten times as large.
    _run(app, 1)
    for _ in range(FILM_RATE * FILM_SECONDS):
        if screen.controller.idle and screen.controller.view.fight:
            screen.on_action(Press(Action.AUTO_FIGHT))
        app.frame(1 / FILM_RATE)
        frames.append(Image.frombytes("RGB", FILM_SIZE, pygame.image.tobytes(app.paint.surface, "RGB")))
    app.quit()
    # One palette for all, so that what stands still is stored once.
    samples = frames[:: len(frames) // 8]
    inks = Image.fromarray(np.concatenate(list(map(np.asarray, samples)))).quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=inks, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=1000 // FILM_RATE, loop=0, optimize=True)
    return path
