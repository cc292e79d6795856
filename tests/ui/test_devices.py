"""A new input device is one class and one entry in a list. No screen knows of it."""

import pygame
import pytest

from game.ui.kit import devices
from game.ui.kit.actions import Action, Press
from game.ui.kit.app import App
from game.ui.menus import navigation
from tests.library import LIBRARY
from tests.scenes import HEROES_FIRST, TOUGH, Scene, monster

ACTIONS = list(Action)


class Pad:
    """Has a button for every action."""

    def translate(self, event, top):
        return Press(ACTIONS[event.button]) if event.type == pygame.CONTROLLERBUTTONDOWN else None


@pytest.fixture
def pad(game, monkeypatch):
    def press(*actions):
        for action in actions:
            game.pause()
            game.send(pygame.CONTROLLERBUTTONDOWN, button=ACTIONS.index(action))
            game.settle()

    monkeypatch.setattr("game.ui.kit.app.DEVICES", [*devices.DEVICES, Pad])
    game.app = App(LIBRARY)
    return press


def test_it_begins_a_game_from_the_title(game, pad):
    navigation.show_title(game.app)
    pad(Action.SOUTH, Action.CONFIRM)
    assert game.showing == "NewGameScreen"
    pad(Action.CANCEL)
    assert game.showing == "TitleScreen"
    pad(Action.CONFIRM, Action.CONFIRM)
    assert game.showing == "PlayScreen"


def test_it_gives_orders_whatever_keys_they_are_bound_to(game, pad):
    game.app.settings.values.keys = {"wait": "l", "east": "w"}
    game.play(Scene("######\n#@..>#\n######").session)
    pad(Action.EAST, Action.WAIT)
    assert (game.view.leader.who.at, game.view.turn) == ((2, 1), 1)


@pytest.mark.parametrize(
    "action", [Action.PACKS, Action.MAP, Action.SHEET, Action.JOURNAL, Action.SKILLS, Action.HELP, Action.CANCEL]
)
def test_it_opens_and_closes_each_screen_of_play(game, pad, action):
    game.play(Scene("######\n#@..>#\n######").session)
    pad(action)
    assert game.showing != "PlayScreen"
    pad(Action.CANCEL)
    assert game.showing == "PlayScreen"


def test_it_goes_shopping(game, pad):
    game.play(Scene("######\n#@..>#\n######").session)
    pad(Action.TOWN)
    assert game.showing == "TownScreen"
    for _ in range(8):
        if game.showing == "TownScreen":
            pad(Action.WEST, Action.CONFIRM)
    assert game.showing == "ShopScreen"
    pad(Action.CANCEL)
    assert game.showing == "TownScreen"


def test_its_bursts_spend_one_go(game, pad):
    scene = Scene(
        "########\n#@...o>#\n#......#\n########", heroes=4, dice=HEROES_FIRST, scores=TOUGH, o=monster("zombie")
    )
    game.play(scene.session).app.frame(1)
    for _ in range(3):
        game.send(pygame.CONTROLLERBUTTONDOWN, button=ACTIONS.index(Action.END_GO))
        game.app.frame(0.16)
    game.settle()
    assert sum(not hero.has_action for hero in scene.view.heroes) == 1


@pytest.mark.parametrize("keys", ["RD", "RA", "N5", "S", "B"])
def test_it_reaches_even_the_buttons_that_the_focus_skips(game, pad, keys):
    navigation.show_title(game.app)
    game.press(*keys)
    wanted = {tuple(spot.rect) for spot in game.screen.controls.spots if spot.press}
    for _ in range(len(wanted) + 1):
        pad(Action.POINT_AT_NEXT)
        wanted.discard(tuple(game.screen.controls.hovered.rect))
    assert not wanted


def test_it_clicks_what_it_points_at(game, pad):
    navigation.show_title(game.app)
    pad(Action.POINT_AT_NEXT, Action.POINT_AT_NEXT, Action.CLICK)
    assert game.showing == "NewGameScreen"
