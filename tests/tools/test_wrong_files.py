"""A command that is given the wrong kind of file says so, and names the command that does want it."""

import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tools.cli import app

FIXTURES = Path(__file__).parents[1] / "fixtures/format-1"
SAVE, REPORT, LEVEL = "campaign-d18.save", "report-d18.json", "level.tmx"
FOR_SAVES = ["inspect", "simulate --save"]
FOR_LEVELS = ["check", "edit", "simulate --level", "import -o out.tmx", "render -o out.png"]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(FIXTURES, tmp_path / "files"))
    Path("table.txt").write_text("F\tF\nF\tF\n")
    Path("game").mkdir()
    shutil.copy(SAVE, "game/1.save")


def refusal(command, file):
    result = CliRunner().invoke(app, [*command.split(), str(file)], catch_exceptions=False)
    assert result.exit_code == 1
    return result.output


@pytest.mark.parametrize(
    ("command", "file", "wanted"),
    [
        *((command, SAVE, "inspect") for command in ["replay", *FOR_LEVELS]),
        *((command, REPORT, "replay") for command in [*FOR_SAVES, *FOR_LEVELS]),
        *((command, file, "check") for command in ["replay", *FOR_SAVES] for file in (LEVEL, "level.tmj")),
        *((command, "table.txt", "import") for command in ["replay", *FOR_SAVES]),
        ("replay", "game", "inspect"),
    ],
)
def test_the_right_command_is_named(command, file, wanted):
    said = refusal(command, file)
    assert f"`pouches-tools {wanted}`" in said
    assert "not supported" not in said
    assert "The game reads" not in said


@pytest.mark.parametrize("file", [SAVE, "draft.json", "record.json", "settings.json", "pouches-tiles-54228c22.png"])
def test_replay_says_that_any_other_file_is_not_a_report(file):
    said = refusal("replay", file)
    assert "is not an error report" in said
    assert "Tiled" not in said
    assert "this version" not in said


def test_a_damaged_or_missing_file_of_the_right_kind_is_still_called_that():
    Path(SAVE).write_bytes(Path(SAVE).read_bytes()[:200])
    assert "cut short" in refusal("inspect", SAVE)
    Path(REPORT).write_text(Path(REPORT).read_text(encoding="utf-8").replace('"seed"', '"omen"', 1), encoding="utf-8")
    assert "'omen'" in refusal("replay", REPORT)
    assert "no such file" in refusal("replay", "gone.save")
