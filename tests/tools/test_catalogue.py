import json
import shutil
from importlib.resources import files

import pytest
from typer.testing import CliRunner

from tools.cli import app

SECTIONS = ["items", "effects", "monsters", "traps", "rooms"]


def run(*options):
    return CliRunner().invoke(app, ["catalogue", *options], env={"COLUMNS": "300"})


def listed(*options):
    result = run("--json", *options)
    assert result.exit_code == 0
    return json.loads(result.stdout)


def test_the_json_has_five_lists_of_distinct_display_names():
    sections = listed()
    assert list(sections) == SECTIONS
    for names in sections.values():
        assert len(set(names)) == len(names) > 0
        assert [name for name in names if "_" in name or name[0].islower()] == []


def test_the_json_holds_the_named_items_and_enough_of_everything():
    sections = listed()
    assert {"Excalibur", "Scroll of X-Ray Vision", "10 ft. Pole", "Longsword", "Soul Gem"} <= set(sections["items"])
    assert {"Water-Walking", "Speed"} <= set(sections["effects"])
    assert len(sections["items"]) >= 60
    assert len(sections["effects"]) >= 40
    assert len(sections["traps"]) >= 8


def test_both_rule_sets_hold_the_same_things():
    assert listed("--rules", "d18") == listed()


@pytest.mark.parametrize(
    ("options", "longsword", "foreign"), [((), "2 DD", " HP"), (("--rules", "d18"), "1d6 damage", " DD")]
)
def test_the_text_describes_everything_in_one_rule_sets_numbers(options, longsword, foreign):
    result = run(*options)
    lines = [line.strip() for line in result.stdout.splitlines()]
    assert result.exit_code == 0
    assert longsword in next(line for line in lines if line.startswith("Longsword"))
    assert foreign not in result.stdout
    for section, names in listed().items():
        assert f"{section.capitalize()} ({len(names)})" in lines
        assert [name for name in names if name not in result.stdout] == []


def test_an_unknown_rule_set_is_refused():
    result = run("--rules", "chess")
    assert (result.exit_code, result.stdout) == (2, "")


def test_a_mistake_in_a_data_file_is_named_with_its_entry_and_field(tmp_path, monkeypatch):
    shutil.copytree(str(files("game.assets") / "data"), tmp_path / "data")
    with (tmp_path / "data" / "items.toml").open("a") as items:
        items.write('\n[spoon]\nname = "spoon"\nreach = "far"\n')
    monkeypatch.setattr("game.content.library.files", lambda package: tmp_path)
    result = run("--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert all(clue in result.stderr for clue in ("items.toml", "spoon", "reach"))
