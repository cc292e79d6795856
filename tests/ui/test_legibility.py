"""No text is cut short, leaves the window, or lies over other text."""

from itertools import combinations
from random import Random

import pygame
import pytest

from game.lab.lessons import lessons
from game.model.level import DoorSpot, LootSpot, MonsterSpot, TrapSpot
from game.ui.kit import painter
from game.ui.lessons.screen import LessonScreen
from game.ui.menus import navigation
from game.ui.play import fight_guide, guide
from game.ui.play.guide_task import Task
from tests.scenes import HEROES_FIRST, Scene, monster
from tests.towns import Visit, finish_dungeon
from tests.ui.driver import afresh
from tools.editor import checker
from tools.editor.screen import start_editor

BRAWL = """
    #########
    #.mmm...#
    #..@a...#
    #....i.>#
    #########
"""


@pytest.fixture
def lines(monkeypatch):
    """Each piece of text on the top screen, as asked for, with where it went."""
    drawn, text, dim = [], painter.Painter.text, painter.Painter.dim

    def record(self, words, at, ink=painter.palette.TEXT, size=15, face="text", **options):
        rect = text(self, words, at, ink, size, face, **options)
        if words and not options.get("shadow"):
            whole = self.width(words, min(size, painter.SMALLEST_TEXT), face) <= (options.get("within") or 1e9)
            drawn.append(
                (words, self.to_pixels(rect.inflate(-2, -rect.height * 0.3)), whole and self.bounds.contains(rect))
            )
        return rect

    monkeypatch.setattr(painter.Painter, "text", record)
    monkeypatch.setattr(painter.Painter, "dim", lambda self, level: (drawn.clear(), dim(self, level)))
    return drawn


@pytest.fixture(params=[(1024, 600), (1280, 1024), (3840, 2160)], ids=str)
def size(request):
    return request.param


@pytest.fixture
def press(game, lines, size):
    """Presses keys, then checks the screen."""
    game.frame_seconds = 0.5
    game.resize(size)
    is_slow_to_draw = size[0] > 1280

    def check():
        lines.clear()
        with afresh():
            game.app.draw()
        assert [words for words, _, whole in lines if not whole] == []
        assert [(a[0], b[0]) for a, b in combinations(lines, 2) if a[1].colliderect(b[1])] == []

    def press(*keys):
        if is_slow_to_draw:
            game.resize((960, 540))
        game.press(*keys)
        if is_slow_to_draw:
            game.resize(size)
        game.settle()
        check()

    return press


def test_every_screen_is_legible(game, press, rules):
    navigation.show_title(game.app)
    press()
    press("N", "1" if rules == "pouches" else "2")
    game.click(game.labelled("Make your own"))
    press()
    gear = (
        "greatsword+flame+executioner",
        "helmet_of_magic_immunity",
        "boots+blink+water_walking",
        "scroll_of_explosion",
        "plate_armor",
        "helmet",
        "bag",
        "shortbow",
    )
    supplies = "torch", "potion_stoneskin", "potion_speed", "potion_might", "potion_health", "bandage"
    scores = {"Constitution": 12, "CON": 18, "STR": 18, "hit_points": 3}
    dice = HEROES_FIRST if rules == "pouches" else ()
    scene = Scene(
        BRAWL,
        rules,
        heroes=4,
        gear=gear,
        supplies=supplies,
        scores=scores,
        dice=dice,
        m=monster("wight"),
        i=monster("goblin_lookout"),
    )
    game.play(scene.session)
    press("A")
    press("I")
    press("Right", "Right")
    press("Esc", "P")
    press("Esc", "M")
    press("Esc", "V")
    press("Right")
    press("Esc", "Z")
    press("1")
    press("Esc", "I")
    press("Esc", "?")
    press("Esc", "Esc")
    press("Esc", "Space", "Space", "Space")
    while not scene.view.ending:
        scene.end_round()
    press()
    assert game.showing == "EndingScreen"


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)], ids=str)
def test_the_options_the_book_and_the_guide_are_legible(game, press):
    navigation.show_title(game.app)
    press("S")
    press("C")
    press("Esc", "Esc", "B")
    press("2")
    press("Esc", "Enter")
    game.app.settings.values.scale = 115
    fight_tasks = [task for task in vars(fight_guide).values() if isinstance(task, Task)]
    assert fight_guide.SHOVING in fight_tasks
    for game.screen.task in (*guide.TASKS, *fight_tasks, guide.RELIGHTING, guide.RESTOCKING):
        game.screen._advise = lambda: None
        press()


@pytest.mark.parametrize("size", [(1024, 600)], ids=str)
def test_the_town_its_shops_and_the_journal_are_legible(game, press, rules):
    gear = "greatsword+flame+executioner", "boots+blink+water_walking", "helmet"
    town = Visit(rules, heroes=3, tier=5, gear=gear, supplies=("rope", "scroll_of_explosion"), coins=900)
    town.world.dice, town.world.campaign.party_size = Random(1), 4
    town.world.statistics.met = dict.fromkeys(list(town.world.catalogue.monsters)[-8:], 12)
    game.play(town.session)
    press()
    for key, tabs in ("1", 1), ("2", 4), ("3", 4), ("4", 4), ("5", 1), ("6", 1), ("O", 3):
        press(key)
        for _ in range(tabs - 1):
            press("Right")
        game.press("Esc")
    assert game.showing == "TownScreen"


@pytest.mark.parametrize("size", [(1024, 600)], ids=str)
def test_the_victory_screen_is_legible(game, press, rules):
    scene = finish_dungeon(rules, 5, heroes=4)
    scene.world.dice = Random(1)
    game.play(scene.session)
    press()
    press("R")
    assert game.showing == "EndingScreen"


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)], ids=str)
def test_the_lab_is_legible(game, press):
    navigation.show_title(game.app)
    press("V")
    press("Esc", "R")
    press("D")
    for tab in "2341":
        press(tab)
    press("W")
    press("Esc", "Esc", "A")
    press("E")
    press("Enter")
    press("M")
    press("Enter")


@pytest.mark.parametrize("size", [(1024, 600)], ids=str)
def test_every_step_of_every_lesson_is_legible(game, press):
    for lesson in lessons():
        game.app.replace_all(LessonScreen(game.app, [lesson]))
        for step in range(len(lesson.steps)):
            press(*["Right"] * bool(step))


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)], ids=str)
def test_the_editor_is_legible(game, press, monkeypatch):
    monkeypatch.setattr(checker, "QUIET_SECONDS", float("inf"))
    start_editor(game.app, None, None)
    press()
    press("G")
    press("3")
    bench = game.screen.bench
    for kind in DoorSpot, LootSpot, MonsterSpot, TrapSpot:
        bench.select(pygame.Rect(next(spot.at for spot in bench.blueprint.spots if isinstance(spot, kind)), (1, 1)))
        press()
    for key in "?", "Z", "/", "Ctrl+O", "Ctrl+S":
        press(key)
        game.press("Esc")


@pytest.mark.parametrize("size", [(960, 540), (3840, 2160)], ids=str)
def test_risks_gear_moves_and_their_previews_are_legible(game, press, rules):
    supplies = "torch", "net", "smoke_pot", "caltrops", "oil_flask"
    dice = HEROES_FIRST if rules == "pouches" else ()
    scene = Scene(
        BRAWL,
        rules,
        heroes=4,
        gear=("warhammer", "shield"),
        supplies=supplies,
        dice=dice,
        m=monster("ghoul"),
        i=monster("goblin_hexer"),
    )
    game.play(scene.session)
    press("F")
    press("R", "Down")
    press("Esc", "5")
    press("7")
    assert game.screen.board.aiming
