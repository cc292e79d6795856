"""Runs `pouches`, presses New game once the title is on show, and ends the process once the answer is on show.

All that this module imports is counted in `start`, so it imports little but the game.
"""

import os

import pygame

from game import cli
from game.ui.kit.app import App
from game.ui.menus.new_game import NewGameScreen
from tools.bench.key_events import tap

NEW_GAME_KEY = "N"
MOST_FRAMES = 30


def main() -> None:
    """Exits with 0 only if the button worked."""
    play_frame = App.frame
    frames_played = 0

    def play_frame_and_look(app: App, seconds: float) -> None:
        nonlocal frames_played
        play_frame(app, seconds)
        frames_played += 1
        if isinstance(app.screens[-1], NewGameScreen):
            os._exit(0)
        if frames_played == 1:
            for event in tap(NEW_GAME_KEY):
                pygame.event.post(event)
        if frames_played == MOST_FRAMES:
            app.quit()

    App.frame = play_frame_and_look  # type: ignore[method-assign, assignment]
    try:
        cli.main()
    except SystemExit as leaving:
        raise SystemExit(leaving.code or "New game was pressed, but its screen did not open.") from None
