"""No text is cut short, leaves the window, or lies over other text."""

from itertools import combinations

import pytest

from game.ui import painter
from game.ui.screens import title
from tests.scenes import HEROES_FIRST, Scene, monster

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
            drawn.append((words, rect.inflate(-1, -rect.height * 0.3), whole and self.bounds.contains(rect)))
        return rect

    monkeypatch.setattr(painter.Painter, "text", record)
    monkeypatch.setattr(painter.Painter, "dim", lambda self, level: (drawn.clear(), dim(self, level)))
    return drawn


@pytest.mark.parametrize("size", [(1024, 600), (1280, 1024), (3840, 2160)])
def test_every_screen_is_legible(game, lines, rules, size):
    def check():
        lines.clear()
        game.app.draw()
        assert [words for words, _, whole in lines if not whole] == []
        assert [(a[0], b[0]) for a, b in combinations(lines, 2) if a[1].colliderect(b[1])] == []

    def press(*keys):
        game.resize((960, 540))
        game.press(*keys)
        game.resize(size)
        game.settle()
        check()

    title.show_title(game.app)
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
