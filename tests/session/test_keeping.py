"""Nothing that a player has stored is lost, buried or displaced."""

import gzip
import json
import os
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from game import cli
from game.engine import systems
from game.model.blueprint import LARGEST_SIDE, LONGEST_TEXT, MOST_FLOORS, MOST_ROOMS, Room
from game.model.commands import Trade, Wait
from game.model.geometry import Point
from game.session import adventures, storage
from game.session.saves import records, reports, snapshot
from game.session.saves.autosave import Autosave
from game.session.saves.slots import Slot
from game.session.session import Session
from game.ui.kit.settings import SettingsFile
from game.ui.menus import navigation
from tests.breaking.samples import FIXTURES
from tests.levels import drawn
from tests.library import LIBRARY

NEWER = gzip.compress(b'{"format": 99}')


def saved(seed=2, slot=None):
    slot = slot or Slot.fresh()
    slot.write(snapshot.encode(Session.begin(LIBRARY.edition("pouches"), seed)))
    return slot


@pytest.mark.parametrize("error", [KeyboardInterrupt, SystemExit, RuntimeError])
def test_a_command_that_was_cut_short_is_never_saved(error, monkeypatch):
    def stop(world):
        raise error

    session = Session.begin(LIBRARY.edition("pouches"), 2)
    autosave = Autosave(session, Slot.fresh(), on_disk=False)
    autosave.flush()
    with monkeypatch.context() as patch, pytest.raises(error):
        patch.setattr(systems, "settle", stop)
        session.submit(Wait())
    session.submit(Wait())
    autosave.flush()
    assert [path.name for path in autosave.slot.folder.glob("*.save")] == ["000001.save"]


@pytest.mark.parametrize("gone", [".", "saves"])
def test_a_game_whose_folder_has_gone_is_written_again(home, gone):
    autosave = Autosave(Session.begin(LIBRARY.edition("pouches"), 2), Slot.fresh(), on_disk=False)
    autosave.flush()
    for _ in range(3):
        shutil.rmtree(home / gone)
        autosave.flush()
        assert (autosave.trouble, [slot.peek(LIBRARY).view.seed for slot in Slot.in_progress()]) == (None, [2])
    assert not Slot(autosave.slot.folder).claim()
    assert len(records.read_all()[0]) == 1


def test_a_rename_that_a_scanner_holds_up_is_tried_again(tmp_path, monkeypatch):
    refusals, rename = [PermissionError(13, "Access is denied")] * 2, Path.replace

    def held(draft, path):
        if refusals:
            raise refusals.pop()
        return rename(draft, path)

    monkeypatch.setattr(Path, "replace", held)
    storage.write_safely(tmp_path / "file", b"whole")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"whole"]


def test_a_save_from_a_newer_version_is_never_buried(game):
    slot = saved()
    (slot.folder / "000002.save").write_bytes(NEWER)
    navigation.show_title(game.app)
    game.press("C")
    assert any("newer version" in words for words in game.words())
    game.press("Enter")
    assert game.showing == "TitleScreen"
    game.press("C", "Down", "Enter", "W")
    assert game.view.turn == 1
    game.app.quit()
    assert sorted(path.name for path in slot.folder.glob("*.save")) == ["000001.save", "000002.save"]
    assert len(Slot.in_progress()) == 2


def test_settings_that_are_not_recognised_are_written_back(home):
    home.mkdir()
    (home / "settings.json").write_text('{"Volume": 3, "Music": {"Theme": "Loud"}}')
    file = SettingsFile()
    file.values.scale = 80
    file.save()
    stored = json.loads(file.path.read_text())
    assert (stored["volume"], stored["scale"], stored["Music"]) == (3, 80, {"Theme": "Loud"})


def test_newer_settings_are_left_alone(home):
    home.mkdir()
    (home / "settings.json").write_text(text := '{"format": 99, "volume": "eleven"}')
    file = SettingsFile()
    file.values.scale = 80
    file.save()
    assert ("newer version" in file.trouble, file.path.read_text()) == (True, text)


def test_a_record_keeps_what_is_not_recognised_and_a_newer_one_is_left_alone(home):
    record = records.record_of(Session.begin(LIBRARY.edition("pouches"), 2))
    (home / "records").mkdir(parents=True)
    (home / "records/a.json").write_text('{"format": 1, "score": 7, "monsters": {}}')
    (home / "records/b.json").write_text('{"format": 99}')
    for name in "ab":
        records.write(name, record)
    assert json.loads((home / "records/a.json").read_text())["score"] == 7
    assert (home / "records/b.json").read_text() == '{"format": 99}'
    assert records.read_all() == ({"a": record}, ["b.json"])


def test_an_adventure_of_twenty_huge_floors_opens_again():
    small = drawn("#####\n#@.>#\n#####")
    huge = small.part(Point(0, 0), (LARGEST_SIDE, LARGEST_SIDE))
    wordy = replace(huge, rooms=(Room("hall", "x" * LONGEST_TEXT),) * MOST_ROOMS)
    text = snapshot.as_json(adventures.begin(LIBRARY.edition("pouches"), 1, [small, *[wordy] * (MOST_FLOORS - 1)]))
    assert len(text) > 75_000_000
    assert len(snapshot.decode(snapshot.packed(text), LIBRARY).world.campaign.adventure.ahead) == MOST_FLOORS - 1


def test_a_game_too_large_to_open_never_replaces_one_that_opens(monkeypatch):
    autosave = Autosave(Session.begin(LIBRARY.edition("pouches"), 2), Slot.fresh(), on_disk=False)
    monkeypatch.setattr(snapshot, "MOST_BYTES", 1000)
    autosave.flush()
    assert ("too large" in autosave.trouble, Slot.in_progress()) == (True, [])


def test_a_trial_of_a_level_does_not_take_over_continue(game, monkeypatch):
    os.utime(saved(seed=7).folder / "000001.save", (1, 1))
    monkeypatch.setattr("game.launch.run", lambda library, begin: begin(game.app))
    CliRunner().invoke(cli.app, ["play", "--level", str(FIXTURES / "below.tmx")], catch_exceptions=False)
    navigation.show_title(game.app)
    assert len(Slot.in_progress()) == 2
    game.press("C")
    assert game.view.seed == 7


def test_deleting_a_game_is_offered_and_asks(game):
    for seed in 1, 2:
        os.utime(saved(seed).folder / "000001.save", (seed, seed))
    navigation.show_title(game.app)
    game.press("A", "Del", "Enter")
    assert len(Slot.in_progress()) == 2
    game.press("Del", "Y")
    assert [slot.peek(LIBRARY).view.seed for slot in Slot.in_progress()] == [1]
    game.press("Del", "Y")
    assert (Slot.in_progress(), game.showing, "Continue" in game.words()) == ([], "TitleScreen", False)


def test_a_game_that_is_open_elsewhere_is_not_deleted(game):
    slot = saved()
    assert slot.claim()
    navigation.show_title(game.app)
    game.press("A", "Del", "Y")
    assert (game.screen.title, len(Slot.in_progress())) == ("That game is open", 1)
    slot.release()


def test_a_report_records_the_libraries_and_only_commands_that_were_taken():
    session = Session.begin(LIBRARY.edition("pouches"), 2)
    session.recording = reports.recording_from(session)
    for command in Wait(), Trade("rest"), Wait():
        session.submit(command)
    report = reports.read_report(reports.write_report(RuntimeError(), session.recording).read_text())
    assert {"tcod", "pygame-ce", "esper", "numpy"} <= report.libraries.keys()
    replay = reports.replay(report, LIBRARY)
    assert (replay.played, replay.refusal, replay.session.view.turn) == (2, None, 2)


@pytest.mark.parametrize("name", ["from a friend.save", "shared/000007 (1).save"])
def test_a_save_that_was_copied_in_by_hand_is_listed(game, name):
    slot = saved(seed=7)
    stray = slot.folder.parent / name
    stray.parent.mkdir(exist_ok=True)
    (slot.folder / "000001.save").rename(stray)
    navigation.show_title(game.app)
    game.press("C")
    assert game.view.seed == 7
