"""Works the editor as a user would, on a small level."""

import pygame

from tests.levels import CATALOGUE, drawn
from tests.scenes import loot, monster
from tools.editor.files import opened
from tools.editor.screen import start_editor
from tools.levels.writing import write_level

TWO_ROOMS = drawn(
    """
    ####################
    #...#....###########
    #@..+.g$>###########
    #...#....###########
    ####################
    ####################
    ####################
    ####################
    """,
    g=monster("goblin", asleep=True),
    **{"$": loot("rope", chest="chest")},
)


class Editing:
    def __init__(self, game, path, blueprint=None):
        if blueprint:
            write_level(path, blueprint, CATALOGUE)
        start_editor(game.app, path, opened(path, CATALOGUE))
        game.settle()
        self.game, self.path, self.screen = game, path, game.app.screens[0]
        self.screen.pane.viewport.fit(pygame.Rect((0, 0), self.level.size))

    @property
    def level(self):
        return self.screen.bench.blueprint

    def pixel(self, at):
        return self.screen.pane.viewport.rect_of(pygame.Rect(at, (1, 1))).center

    def drag(self, start, end=None):
        self.game.drag(self.pixel(start), self.pixel(end or start))
        self.game.settle()

    def place(self, name, at):
        self.game.press("/")
        self.game.type(name)
        self.game.press("Enter")
        self.drag(at)

    def at(self, x, y):
        return [spot for spot in self.level.spots if spot.at == (x, y)]
