"""The benchmarks do the work that they claim to time, on both sides."""

import gzip
import json
import pickle
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from game.dungeon.paths import Distances
from game.engine.core.creatures import party_tiles
from game.model.geometry import Point
from game.model.terrain import open_ground
from game.session.saves import snapshot
from game.session.session import Session
from game.ui.menus import navigation
from tests.library import LIBRARY
from tools.bench import comparisons, hunting, saving, starting, visits, waits
from tools.bench.hunting_peers import PathEachPeer, SharedMapPeer
from tools.bench.stopwatch import Stopwatch
from tools.bench.timing import Timing
from tools.cli import app

NAMES = ["world", "world_tuned", "frame", "round", "round_tuned", "save", "start"]


def steps_to_party(session, places):
    terrain = session.world.floor.terrain
    distances = Distances(terrain, open_ground(terrain), party_tiles(session.world))
    return sum(distances[Point(*at)] for at in places)


def test_our_round_has_most_of_a_hundred_monsters_take_one_step_nearer():
    session = hunting.hunted_party(LIBRARY)
    hunting.play_round(session)
    before = hunting.hunters_in(session)
    hunting.play_round(session)
    after = hunting.hunters_in(session)
    strides = [old.distance(new) for old, new in zip(before, after, strict=True)]
    assert len(strides) == 100
    assert max(strides) == 1
    assert steps_to_party(session, before) - steps_to_party(session, after) > 60
    assert not session.view.fight


@pytest.mark.parametrize("kind", [SharedMapPeer, PathEachPeer])
def test_a_peers_round_brings_most_monsters_nearer_and_keeps_them_apart(kind):
    session = hunting.hunted_party(LIBRARY)
    peer = hunting.peer_for(session, kind)
    peer.play_round()
    before = steps_to_party(session, peer.monsters)
    peer.play_round()
    assert before - steps_to_party(session, peer.monsters) > 60
    assert len(set(peer.monsters)) == 100
    assert all(peer.walkable[at] for at in peer.monsters)


def test_the_pickle_holds_what_a_save_does_under_the_same_gzip():
    session = Session.begin(LIBRARY.edition("pouches"), 1)
    ours = snapshot.encode(session)
    theirs = saving.pickled(session)
    header = slice(0, 10)  # It names the level of compression.
    assert theirs[header] == ours[header]
    saved = json.loads(gzip.decompress(ours))
    pickled = pickle.loads(gzip.decompress(theirs))
    assert saved.keys() - pickled.keys() == {"format", "rules", "size", "last_id"}
    assert pickled["layers"].keys() == saved["layers"].keys()
    for name, table in saved["components"].items():
        assert len(pickled["components"][name]) == len(table)


def start(script, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120, check=False)


def test_the_start_ends_once_new_game_has_opened(monkeypatch):
    assert start(starting.OURS, monkeypatch).returncode == 0


def test_the_start_fails_if_the_button_does_nothing(monkeypatch):
    dead_button = "from game.ui.menus import navigation; navigation.new_game = lambda app: None\n"
    result = start(dead_button + starting.OURS, monkeypatch)
    assert result.returncode == 1
    assert "did not open" in result.stderr


@pytest.fixture
def half_speed(monkeypatch):
    monkeypatch.setattr(comparisons, "measure", lambda library: dict.fromkeys(NAMES, Timing(3.0, 1.5)))


def test_the_json_maps_each_name_to_both_times(half_speed):
    result = CliRunner().invoke(app, ["bench", "--json"])
    assert json.loads(result.output) == {name: {"ours_ms": 3.0, "peer_ms": 1.5} for name in NAMES}


def test_the_table_gives_a_ratio_below_one_where_ours_is_slower(half_speed):
    lines = CliRunner().invoke(app, ["bench"]).output.splitlines()
    rows = [[cell.strip() for cell in line.split("|")[1:5]] for line in lines if " ms" in line]
    assert rows == [[name, "3.00 ms", "1.50 ms", "0.50x"] for name in NAMES]


def test_a_key_that_opens_nothing_is_not_timed_as_a_change_of_scene(game):
    watch = Stopwatch(LIBRARY, 1)
    navigation.show_title(watch.app)
    with pytest.raises(AssertionError, match="opened nothing"):
        watch.key_to_new_screen("loading a save", "C")  # There is no save to continue.


def test_the_waits_can_still_work_the_screens_of_a_game(game, monkeypatch):
    monkeypatch.setattr(Stopwatch, "glance", Stopwatch.frame)
    watch = Stopwatch(LIBRARY, 1)
    visits.screens_in_play(watch, Session.begin(LIBRARY.edition("pouches"), 1))
    for change_of_scene in "leaving for the title", "loading a save", "taking the stairs":
        assert len(watch.taken[change_of_scene]) == 1


def test_a_wait_is_summed_up_by_its_median_and_99th_percentile():
    assert waits.summary(list(range(101))) == "50.0 / 99.0"
    assert waits.summary([7.2]) == "7"
    assert waits.summary([]) == ""
