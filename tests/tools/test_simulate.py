import json

import pytest
from typer.testing import CliRunner

from tests.towns import finish_dungeon
from tools.bot.campaign import play_until
from tools.bot.player import Player
from tools.cli import app


def run(*options):
    return CliRunner().invoke(app, ["simulate", "--runs", "2", "--dungeons", "1", "--party", "1", *options])


def figures(*options):
    result = run("--json", *options)
    assert result.exit_code == 0
    return json.loads(result.stdout)


def test_the_same_arguments_give_the_same_report():
    first, again, other = (figures("--seed", seed, "--runs", "1") for seed in "556")
    assert first == again
    assert first["digest"] != other["digest"]
    assert [(report["crashes"], report["stalls"]) for report in (first, other)] == [(0, 0), (0, 0)]


def test_the_figures_of_a_dungeon_add_up_over_the_runs():
    report = figures("--rules", "d18", "--bot", "plain")
    assert (report["runs"], report["crashes"], report["stalls"]) == (2, 0, 0)
    (dungeon,) = report["dungeons"]
    assert (dungeon["entered"], dungeon["finished"]) == (2, report["wins"])
    assert {"gold", "torches", "rations", "items used", "deaths"} <= set(dungeon)


def test_the_report_in_words_gives_the_totals():
    result = run("--rules", "d18", "--bot", "reckless")
    assert result.exit_code == 0
    assert "in 2 runs" in result.stdout
    assert "0 crashes, 0 stalls" in result.stdout


@pytest.mark.parametrize("option", ["--runs=0", "--party=5", "--dungeons=0", "--seed=-1", "--bot=wise"])
def test_a_bad_option_gets_a_clear_message(option):
    result = run(option)
    assert (result.exit_code, "Invalid value" in result.output) == (2, True)


def test_the_bot_delves_on_after_a_victory(rules):
    player = Player(finish_dungeon(rules, 5).session, careful=True)
    play_until(player, lambda view: not view.town)
    assert (player.view.cleared, player.view.depth, player.view.ending) == (5, 1, None)
