"""Files that 0.1.0 wrote, which between them hold all that it released. They are never made again."""

import gzip
import json
import shutil

import pytest
from typer.testing import CliRunner

from game.dungeon.files.reading import read_level
from game.formats.saves import SAVE
from game.model import components as c
from game.session.saves import snapshot
from tests.breaking.samples import FIXTURES
from tests.formats.test_first_files import lost
from tests.formats.test_released import released
from tests.levels import CATALOGUE
from tests.library import LIBRARY
from tools.bot.campaign import play, setup_from_save
from tools.cli import app as tools
from tools.editor.drafts import DraftFile

SAVES = sorted(path.name for path in FIXTURES.glob("*.save"))
NOT_ON_ITEMS = {"blessing", "secrets", "raise_gates", "alarm", "banishing", "hex", "shadow_bolt", "firebolt"}
NOT_ON_ITEMS |= {"void_bolt", "lullaby", "hammerfall", "bursting", "leeching", "dousing"}
"""These belong to the shrines, traps and monsters that the saves hold."""


def stored(name):
    return json.loads(gzip.decompress((FIXTURES / name).read_bytes()))


def run(*words):
    return CliRunner().invoke(tools, list(map(str, words)), catch_exceptions=False)


def test_they_hold_all_that_was_released(rules):
    saves = [stored(f"everything-{place}-{rules}.save") for place in ("fight", "adventure", "town")]
    tables = [(name, table) for save in saves for name, table in save["components"].items()]
    first = [line.split() for line in released()["save"][1]]
    held = {(name.lower(), part.get("kind")) for name, table in tables for part in table.values()}
    for sort in "monster", "condition", "trap", "chest":
        assert {(sort, words[1]) for words in first if words[0] == sort} <= held
    items = {key for sort, key in held if sort == "item"}
    assert {words[1] for words in first if words[0] == "item"} == {key.split("+")[0] for key in items}
    effects = {effect.key for key in items for effect in CATALOGUE.items[key].magic}
    assert {words[1] for words in first if words[0] == "effect"} == effects | NOT_ON_ITEMS
    assert {name for name, table in tables if table} == {name for name, _ in tables}


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_whole(name):
    old = stored(name)
    session = snapshot.decode((FIXTURES / name).read_bytes(), LIBRARY)
    assert lost(SAVE.upgrade_json(stored(name)), json.loads(snapshot.as_json(session))) == []
    for kind in c.Item, c.Monster, c.Condition, c.Trap, c.Hero:
        assert len(session.world.each(kind)) == len(old["components"][kind.__name__])
    wounds = {int(entity): health["wounds"] for entity, health in old["components"]["Health"].items()}
    assert all(hero.fighter.wounds == wounds[hero.who.id] for hero in session.view.heroes)


@pytest.mark.parametrize("name", [name for name in SAVES if name.startswith(("everything", "adventure-town"))])
def test_the_bot_plays_on_to_the_end_of_the_dungeon(name):
    result = play(setup_from_save((FIXTURES / name).read_bytes(), LIBRARY, 1, careful=True), 1)
    assert (result.outcome in ("win", "loss"), result.trouble) == (True, "")


def test_a_level_and_a_draft_of_every_key_agree(home):
    (home / "drafts").mkdir(parents=True)
    shutil.copy(FIXTURES / "everything-draft.json", home / "drafts")
    [(draft, unsaved)] = DraftFile.abandoned(CATALOGUE, pytest.fail)
    draft.close()
    level = read_level(FIXTURES / "everything.tmx", CATALOGUE)
    assert (set(level.spots), level.ground) == (set(unsaved.blueprint.spots), unsaved.blueprint.ground)


@pytest.mark.parametrize("name", SAVES)
def test_inspect_says_what_a_save_holds(name):
    old = stored(name)
    delve, tables = old["delve"], old["components"]
    said = json.loads(run("inspect", FIXTURES / name, "--json").stdout)
    assert (said["rules"], said["seed"], said["gold"]) == (old["rules"], delve["seed"], delve["coins"])
    assert (said["cleared"], said["in_town"]) == (delve["dungeon"], bool(delve["town"]))
    assert said["in_fight"] == bool(delve["fight"])
    packs = {
        hero["name"]: sum(held["by"] == int(entity) for held in tables["Carried"].values())
        for entity, hero in tables["Hero"].items()
    }
    assert {hero["name"]: hero["items"] for hero in said["heroes"]} == packs
    assert all(hero["name"] in run("inspect", FIXTURES / name).stdout for hero in said["heroes"][:1])


@pytest.mark.parametrize("command", [("inspect",), ("simulate", "--save")])
def test_what_is_wrong_with_a_save_is_said(command, tmp_path):
    (tmp_path / "torn.save").write_bytes((FIXTURES / SAVES[0]).read_bytes()[:-9])
    (tmp_path / "new.save").write_bytes(gzip.compress(b'{"format": 99}'))
    for name, clue in ("torn.save", "cut short"), ("new.save", "newer version"), ("none.save", "cannot be read"):
        result = run(*command, tmp_path / name)
        assert (result.exit_code, name in result.stderr, clue in result.stderr) == (1, True, True)
    (tmp_path / "empty").mkdir()
    assert "holds no save" in run(*command, tmp_path / "empty").stderr


def test_inspect_takes_a_folders_renamed_save_and_names_the_one_before_a_damaged_one(tmp_path):
    shutil.copy(FIXTURES / "campaign-d18.save", tmp_path / "mine.save")
    assert json.loads(run("inspect", tmp_path, "--json").stdout)["rules"] == "d18"
    (tmp_path / "mine.save").rename(tmp_path / "000001.save")
    (tmp_path / "000002.save").write_bytes(b"cut short")
    assert f"The save before it is {tmp_path / '000001.save'}." in run("inspect", tmp_path).stderr


def test_simulate_plays_on_from_a_save_and_leaves_it_alone(tmp_path, home):
    path = shutil.copy(FIXTURES / "everything-adventure-d18.save", tmp_path / "000001.save")
    figures = json.loads(run("simulate", "--save", path, "--runs", 1, "--jobs", 1, "--json").stdout)
    assert (figures["runs"], figures["crashes"], figures["stalls"]) == (1, 0, 0)
    assert [dungeon["name"] for dungeon in figures["dungeons"]] == ["The Museum"]
    assert path.read_bytes() == (FIXTURES / "everything-adventure-d18.save").read_bytes()
    assert list(tmp_path.iterdir()) == [path]


def test_an_old_report_replays_until_a_command_is_refused_and_says_so(rules, tmp_path):
    report = json.loads((FIXTURES / f"report-{rules}.json").read_bytes())
    assert "RuntimeError: the window failed" in run("replay", FIXTURES / f"report-{rules}.json").stdout
    for command, reason in ({"type": "Trade", "deal": "rest"}, "not on offer"), ({"type": "Juggle"}, "no such command"):
        report["commands"][3] = command
        (tmp_path / "report.json").write_text(json.dumps(report))
        result = run("replay", tmp_path / "report.json")
        assert (result.exit_code, "Played 3 of" in result.stdout, reason in result.stdout) == (0, True, True)
