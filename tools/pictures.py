"""Takes the pictures of the README and the docs, by playing the real game on an imaginary display."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pygame
from PIL import Image
from pygame import Vector2

from game.content.library import Library
from game.lab.lessons import lessons
from game.model.commands import Command, EndTurn, Manoeuvre, Trade
from game.model.level import DoorSpot
from game.session.adventures import shipped_folder
from game.session.automation.careful import careful_command
from game.session.queries.moves import moves_of
from game.session.session import Session
from game.session.view.snapshots import View
from game.ui.kit.actions import Action, Press
from game.ui.kit.app import App
from game.ui.lessons.screen import LessonScreen
from game.ui.menus import navigation
from game.ui.play import hints
from game.ui.play.screen import PlayScreen
from tools.bot.campaign import play_until
from tools.bot.player import Player
from tools.editor.edits import Box
from tools.editor.files import opened
from tools.editor.screen import EditorScreen
from tools.levels.picture import without_a_window

STILL_SIZE = 1280, 720
FILM_SIZE = 960, 540
FILM_RATE = 12
SECONDS_TO_READ = 2
TOWN_SEED = 1
FIGHT_SEED = 6


def take_all(library: Library, folder: Path) -> list[Path]:
    """Writes every picture into a folder, and returns their paths. The player's saves and settings are left alone."""
    without_a_window()
    stills = {"title": navigation.show_title, "town": _show_town, "lab": _show_lesson, "editor": _show_editor}
    taken = []
    with tempfile.TemporaryDirectory() as scratch, patch.dict(os.environ, POUCHES_HOME=scratch):
        for name, show in stills.items():
            path = folder / f"{name}.png"
            _take_still(_app_at(library, STILL_SIZE), show, path)
            taken.append(path)
        path = folder / "fight.gif"
        _write_gif(_film_a_fight(_app_at(library, FILM_SIZE)), path)
        taken.append(path)
    return taken


def _app_at(library: Library, size: tuple[int, int]) -> App:
    pygame.display.set_mode(size)
    return App(library)


def _run(app: App, seconds: float) -> None:
    for _ in range(round(seconds * 30)):
        app.frame(1 / 30)


def _take_still(app: App, show: Callable[[App], None], path: Path) -> None:
    show(app)
    _run(app, 2)
    pygame.image.save(app.paint.surface, path)
    app.quit()


def _played_until(library: Library, seed: int, is_reached: Callable[[View], object]) -> Session:
    """Returns a campaign that the bot has played up to some moment."""
    session = Session.begin(library.edition("pouches"), seed)
    play_until(Player(session, careful=True), is_reached)
    return session


def _show_town(app: App) -> None:
    session = _played_until(app.library, TOWN_SEED, lambda view: view.town)
    session.submit(Trade("rest"))
    navigation.play(app, session)


def _show_lesson(app: App) -> None:
    keys = [lesson.key for lesson in lessons()]
    screen = LessonScreen(app, lessons(), keys.index("leon"))
    app.push(screen)
    _run(app, 1)
    screen.on_action(Press(Action.EAST))
    _run(app, 3)


def _show_editor(app: App) -> None:
    """Shows a shipped level, with a locked door selected, once its checks have run."""
    path = shipped_folder() / "lamplighters-last-round.tmx"
    screen = EditorScreen(app, opened(path, app.library.level_catalogue))
    app.push(screen)
    door = next(spot for spot in screen.bench.blueprint.spots if isinstance(spot, DoorSpot) and spot.key)
    screen.bench.select(Box(door.at, (1, 1)))
    screen.pane.viewport.scale = 24
    screen.pane.viewport.centre = Vector2(door.at)
    _run(app, 0.1)
    screen.on_action(Press(None, key="3"))
    while not screen.checker.is_complete:
        time.sleep(0.1)
        app.frame(0.1)


def _is_a_good_fight(view: View) -> bool:
    """Says whether a fight has just begun, with four foes or more, in which a wind-up marks a hero's tile."""
    if not view.fight or view.fight.round != 1:
        return False
    foes = [monster for monster in view.monsters if not monster.is_at_rest]
    is_marked = any(hero.who.at in foe.marked for hero in view.heroes for foe in foes)
    return len(foes) >= 4 and is_marked


def _film_a_fight(app: App) -> list[Image.Image]:
    navigation.play(app, _played_until(app.library, FIGHT_SEED, _is_a_good_fight))
    screen = app.screens[0]
    assert isinstance(screen, PlayScreen)
    settings = app.settings.values
    settings.hints_seen += [hint.name for hint in vars(hints).values() if isinstance(hint, hints.Hint)]
    settings.steady_light = True  # Flicker would make the file ten times as large.
    screen.on_pointer(None)  # A player at the keys is shown a foe's card, which would hide part of the fight.
    _run(app, 2)
    frames = []
    for seconds in _play_carefully(screen):
        for _ in range(round(seconds * FILM_RATE)):
            app.frame(1 / FILM_RATE)
            pixels = pygame.image.tobytes(app.paint.surface, "RGB")
            frames.append(Image.frombytes("RGB", FILM_SIZE, pixels))
    app.quit()
    return frames


def _play_carefully(screen: PlayScreen) -> Iterator[float]:
    """Gives the careful bot's orders for the first round, and yields the seconds to film between them."""
    controller = screen.controller
    yield SECONDS_TO_READ
    while controller.view.fight and controller.view.fight.round == 1:
        command = careful_command(controller.session) or EndTurn(controller.hero.who.id)
        yield from _give(screen, command)
        while not controller.idle:
            yield 1 / FILM_RATE


def _give(screen: PlayScreen, command: Command) -> Iterator[float]:
    """Gives one order. A gear move is first aimed, so that its preview is seen."""
    controller = screen.controller
    if isinstance(command, Manoeuvre):
        hero = controller.view.hero(command.hero)
        assert hero
        controller.choose_hero(hero.number)
        offers = moves_of(controller.session, command.hero)
        screen.prompts.moves.aim(next(offer for offer in offers if offer.key == command.move))
        screen.board.cursor = command.at
        yield SECONDS_TO_READ
        screen.board.stop_aiming()
    controller.order(command)


def _write_gif(frames: list[Image.Image], path: Path) -> None:
    """Gives every frame the same palette, so that what stands still is stored once."""
    samples = [np.asarray(frame) for frame in frames[:: len(frames) // 8]]
    palette = Image.fromarray(np.concatenate(samples)).quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    first.save(path, save_all=True, append_images=rest, duration=1000 // FILM_RATE, loop=0, optimize=True)
