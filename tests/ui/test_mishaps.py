import json

import pytest
from typer.testing import CliRunner

from game.engine.actions import delving
from game.session.saves import Slot
from game.session.session import Session
from game.ui.mishap import run_guarded
from game.ui.screens import title, ways
from tools.cli import app as tools


@pytest.fixture
def crashed(game, monkeypatch):
    """A search that fails halfway, having emptied the purse."""

    def faulty(world):
        world.delve.coins = 0
        raise ZeroDivisionError("oops")

    def play():
        if game.showing == "PlayScreen":
            game.press("T", "T", "Left")
            game.screen.autosave.flush()
            game.press("S")
        told.extend(game.words())

    told = []
    monkeypatch.setattr(delving, "_search_area", faulty)
    monkeypatch.setattr(game.app, "run", play)
    run_guarded(game.app, lambda app: ways.play(app, Session.begin("pouches", 7)), title.show_title)
    return " ".join(told)


def test_an_error_keeps_the_last_good_save_and_says_where_its_report_is(crashed, game, home):
    (report,) = (home / "reports").iterdir()
    facts = json.loads(report.read_text())
    assert report.name in crashed.replace(" ", "")
    assert (facts["seed"], facts["commands"][-1], facts["version"]) == (7, {"type": "Search"}, "0.1.0")
    game.press("Enter", "C")
    assert (game.view.coins, Slot.in_progress()[0].load().damaged) == (50, [])


def test_the_report_reproduces_it(crashed, home):
    result = CliRunner().invoke(tools, ["replay", str(next((home / "reports").iterdir()))])
    assert isinstance(result.exception, ZeroDivisionError)
