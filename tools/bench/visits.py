"""Visits each part of the program as a user would, with a stopwatch running. Each visit leaves no screen open."""

from pathlib import Path

import pygame

from game.lab.lessons import lessons
from game.model.commands import TakeStairs
from game.model.components import Stairs
from game.session.log.game_log import LOG_LENGTH, LogLine
from game.session.session import Session
from game.ui.lessons.screen import LessonScreen
from game.ui.menus import navigation
from tools.bench.stopwatch import FRAME_SECONDS, Stopwatch
from tools.editor.edits import used_box
from tools.editor.files import opened
from tools.editor.screen import EditorScreen, start_editor

FRAMES_OF_PLAY = 4000
STROKES = 20
MOVES_IN_A_STROKE = 10
STROKE_STEP = 12, 8
"""The pointer moves by this many pixels in each frame of a stroke."""

FIGHT_FRAME = "a frame of a fight"
SCREEN_IN_PLAY = "opening or closing a screen in play"
SCREEN_FROM_TITLE = "opening a screen from the title"
EDITOR_STROKE = "an editor's stroke"


def play(watch: Stopwatch, session: Session, frames: int = FRAMES_OF_PLAY) -> None:
    """Takes some steps by key, and then plays on by auto-explore and auto-fight."""
    app = watch.app
    navigation.play(app, session)
    screen = watch.playing
    controller = screen.controller
    watch.glance()
    for key in ("Left", "Right", "Up", "Down") * 10:
        if app.screens[-1] is screen and not controller.view.fight:
            watch.key("a step", key)
    for _ in range(frames):
        if controller.view.ending:
            break
        name = FIGHT_FRAME if controller.view.fight else "a frame of auto-explore"
        if app.screens[-1] is not screen:
            _answer_dialog(watch)
        elif controller.idle:
            watch.mouse("hovering, for odds or a route", pygame.MOUSEMOTION, _pixel_to_hover(watch))
            watch.frame()
            watch.key(name, "Tab" if controller.view.fight else "X")
        else:
            watch.frame(name)
    app.quit()


def _answer_dialog(watch: Stopwatch) -> None:
    """Takes the first choice, or else closes the dialog. A trapped party that only closed it would never get free."""
    dialog = watch.app.screens[-1]
    watch.key(SCREEN_IN_PLAY, "1")
    if watch.app.screens[-1] is dialog:
        watch.app.pop()


def _pixel_to_hover(watch: Stopwatch) -> tuple[int, int]:
    """Returns the place of the chosen foe, or else somewhere in the middle of the map."""
    screen = watch.playing
    foe = screen.controller.target
    if foe:
        return screen.board.camera.tile_rect(foe.who.at).center
    return watch.rng.randrange(700, 1400), watch.rng.randrange(200, 700)


def screens_in_play(watch: Stopwatch, session: Session) -> None:
    """Opens the screens of a game whose floor is all known and whose log is full, reloads it, and goes downstairs."""
    floor = session.world.floor
    floor.known[:] = floor.terrain
    long_story = [LogLine(f"Line {number} of a long story.", "plain", 1, None) for number in range(LOG_LENGTH)]
    session.game_log.log[:] = long_story
    session.settle()
    navigation.play(watch.app, session)
    watch.glance()
    for key in "IPMOVZ?" * 3:
        watch.key(SCREEN_IN_PLAY, key)
        while len(watch.app.screens) > 1:
            watch.key(SCREEN_IN_PLAY, "Esc")
    watch.key_to_new_screen(SCREEN_IN_PLAY, "Esc")
    watch.key_to_new_screen("reading a full log", "G")
    for _ in range(20):
        watch.key("reading a full log", "PgUp")
    watch.leave_and_continue()
    _take_the_stairs(watch)
    watch.app.quit()


def _take_the_stairs(watch: Stopwatch) -> None:
    controller = watch.playing.controller
    world = controller.session.world
    way_down = next(world.where(thing) for thing, stairs in world.each(Stairs) if stairs.onward)
    world.place(controller.hero.who.id, way_down)
    with watch.until_drawn("taking the stairs"):
        controller.order(TakeStairs())
    assert controller.view.depth == 2


def title(watch: Stopwatch) -> None:
    """Presses each button of the title screen, and begins campaigns. There must be a save."""
    app = watch.app
    navigation.show_title(app)
    watch.glance()
    for key in "NVGRBOS":
        watch.key_to_new_screen(SCREEN_FROM_TITLE, key)
        watch.glance()
        watch.close_all_over(1)
    with watch.until_drawn("filling the list of saves"):
        watch.press("A")
        app.frame(FRAME_SECONDS)
        while app.screens[-1].busy:  # It opens one save in each frame, and all of those frames count.
            app.frame(FRAME_SECONDS)
    for rules_key in "123" * 2:
        navigation.show_title(app)
        watch.glance()
        watch.key_to_new_screen(SCREEN_FROM_TITLE, "N")
        watch.key(SCREEN_FROM_TITLE, rules_key)
        watch.glance()
        watch.key_to_new_screen("beginning a campaign", "Enter")
        assert watch.playing.controller.view.turn == 0
    app.quit()


def editor(watch: Stopwatch, level: Path) -> None:
    """Opens a level, draws on it, undoes and redoes it all, and looks around. Nothing is saved."""
    app = watch.app
    with watch.until_drawn("opening a level in the editor"):
        start_editor(app, level, opened(level, app.library.level_catalogue))
    screen = app.screens[-1]
    assert isinstance(screen, EditorScreen)
    watch.glance()
    for tool_key in "RB" * (STROKES // 2):
        watch.key(EDITOR_STROKE, tool_key)
        _draw_a_stroke(watch, screen)

    changes = len(screen.bench.document.undoable)
    assert changes > STROKES * 3 / 4, "too few of the strokes changed anything"
    for key in "Ctrl+Z", "Ctrl+Y":
        for _ in range(changes):
            watch.key("undo and redo", key)
    for zoom_key in "++++----":
        watch.key("zooming and panning", zoom_key)
        for pan_key in ["Ctrl+Left"] * 4 + ["Ctrl+Right"] * 4:
            watch.key("zooming and panning", pan_key)
    screen.bench.document.close(discarding=True)
    app.quit()


def _draw_a_stroke(watch: Stopwatch, screen: EditorScreen) -> None:
    """Drags down and to the right, from some place on the level."""
    event_types = [pygame.MOUSEBUTTONDOWN, *[pygame.MOUSEMOTION] * MOVES_IN_A_STROKE, pygame.MOUSEBUTTONUP]
    across, down = STROKE_STEP
    steps = len(event_types) - 1
    level_area = screen.pane.viewport.rect_of(used_box(screen.bench.blueprint))
    x = watch.rng.randrange(level_area.left, level_area.right - across * steps)
    y = watch.rng.randrange(level_area.top, level_area.bottom - down * steps)
    for step, event_type in enumerate(event_types):
        watch.mouse(EDITOR_STROKE, event_type, (x + across * step, y + down * step))


def lab(watch: Stopwatch) -> None:
    """Works the dice bench and the arena, and steps through the lessons."""
    app = watch.app
    navigation.lab(app)
    watch.glance()
    for opening_key, keys in ("D", ["Tab", "Right", "Right", "R"]), ("A", ["Tab"]):
        watch.key_to_new_screen("opening a screen of the lab", opening_key)
        _press_and_watch(watch, "the dice bench and arena", keys * 10)
        app.pop()
    with watch.until_drawn("opening a screen of the lab"):
        app.push(LessonScreen(app, lessons(), 0))
    _press_and_watch(watch, "a lesson", ["Right"] * 60)
    app.quit()


def _press_and_watch(watch: Stopwatch, name: str, keys: list[str]) -> None:
    """Times each key, and a few frames of what it sets going."""
    for key in keys:
        watch.key(name, key)
        for _ in range(3):
            watch.frame(name)
