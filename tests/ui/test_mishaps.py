import json
import math

import pygame
import pytest
from typer.testing import CliRunner

from game.engine.actions import delving
from game.lab.arena import first_encounter
from game.model.commands import ToggleTorch
from game.session.saves import autosave, snapshot
from game.session.saves.slots import Slot
from game.session.session import Session
from game.ui.kit.way_out import WayOut
from game.ui.lab.fight import FightScreen
from game.ui.menus import navigation
from game.ui.menus.crash_screen import run_guarded
from game.ui.world.marks import Marks
from tests.library import LIBRARY
from tools.cli import app as tools


@pytest.fixture
def crashed(game, monkeypatch):
    """A search that fails halfway, having emptied the purse."""

    def faulty(world, *_):
        world.campaign.coins = 0
        raise ZeroDivisionError("oops")

    def play():
        if game.showing == "PlayScreen":
            game.screen.autosave.flush()
            game.press("T", "T", "Left")
            game.screen.autosave.flush()
            game.screen.controller.session.submit(ToggleTorch())
            game.press("S")
        told.extend(game.words())

    told = []
    monkeypatch.setattr(delving, "_search_area", faulty)
    monkeypatch.setattr(game.app, "run", play)
    run_guarded(
        game.app, lambda app: navigation.play(app, Session.begin(LIBRARY.edition("pouches"), 7)), navigation.show_title
    )
    return " ".join(told)


def test_an_error_keeps_the_last_good_save_and_says_where_its_report_is(crashed, game, home):
    (report,) = (home / "reports").iterdir()
    facts = json.loads(report.read_text())
    assert report.name in crashed.replace(" ", "")
    assert (facts["seed"], facts["commands"][-1], facts["version"]) == (7, {"type": "Search"}, "0.1.0")
    game.press("Enter", "C", "Enter")
    assert (game.view.coins, Slot.in_progress()[0].load(LIBRARY).damaged) == (50, [])
    assert game.view.torch


def test_the_report_reproduces_it(crashed, home):
    result = CliRunner().invoke(tools, ["replay", str(next((home / "reports").iterdir()))])
    assert isinstance(result.exception, ZeroDivisionError)


def test_a_game_that_cannot_be_drawn_is_not_saved_and_can_be_resumed(game, monkeypatch):
    def faulty(marks, stage):
        if stage.view.turn:
            raise ZeroDivisionError("oops")

    def play():
        if game.showing == "PlayScreen":
            game.screen.autosave.flush()
            game.press("W")

    game.app.settings.values.dice_speed = "instant"
    monkeypatch.setattr(autosave, "SECONDS_BETWEEN_SAVES", 0)
    monkeypatch.setattr(autosave, "MOST_TIME_SAVING", math.inf)
    monkeypatch.setattr(Marks, "creatures", faulty)
    monkeypatch.setattr(game.app, "run", play)
    run_guarded(
        game.app, lambda app: navigation.play(app, Session.begin(LIBRARY.edition("pouches"), 7)), navigation.show_title
    )
    assert "Sorry" in game.words()
    assert pygame.display.get_surface().get_clip().size == (1280, 720)
    game.press("Enter", "C")
    assert (game.showing, game.view.turn) == ("PlayScreen", 0)


def test_after_an_error_the_save_before_the_last_is_offered(crashed, game):
    game.press("Enter", "C", "B")
    assert game.view.leader.who.at == Session.begin(LIBRARY.edition("pouches"), 7).view.leader.who.at
    here = game.view.leader.who.at
    game.app.quit()
    assert [Slot.in_progress()[0].load(LIBRARY, back=back).session.view.leader.who.at for back in (0, 1)] == [
        here,
        here,
    ]


def test_an_arena_fight_is_recorded_with_its_monsters(game):
    fight = FightScreen(game.app, first_encounter(LIBRARY), "d18", WayOut("", game.app.quit), seed=1)
    assert snapshot.decode(snapshot.packed(fight.evidence().start), LIBRARY).view.fight


@pytest.mark.parametrize("text", ['{"x":' + "[" * 100_000, json.dumps({"commands": "w" * 5000})], ids=len)
def test_a_damaged_report_gets_a_short_message(tmp_path, text):
    (report := tmp_path / "report.json").write_text(text.replace("{", '{"version":"","system":"","error":[],', 1))
    result = CliRunner().invoke(tools, ["replay", str(report)], catch_exceptions=False)
    assert "not an error report" in " ".join(result.output.split())
    assert len(result.output) < 600
