import errno
import gzip
import json
import os
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.model.commands import Wait
from game.session.saves import snapshot
from game.session.saves.autosave import Autosave
from game.session.saves.slots import Slot
from game.session.session import Session
from tests.library import LIBRARY
from tests.scenes import HEROES_FIRST, Scene


def save(slot, session):
    slot.write(snapshot.encode(session))
    return max(slot.folder.glob("*.save"))


def waited(session):
    session.submit(Wait())
    return session


@pytest.fixture
def session():
    return Session.begin(LIBRARY.edition("pouches"), 2)


def rewritten(change):
    def damage(packed):
        state = json.loads(gzip.decompress(packed))
        change(state)
        return gzip.compress(json.dumps(state).encode())

    return damage


def test_a_new_game_never_overwrites_one_in_progress(home):
    for seed in 1, 2:
        os.utime(save(Slot.fresh(), Session.begin(LIBRARY.edition("pouches"), seed)), (seed, seed))
    assert [slot.load(LIBRARY).session.view.seed for slot in Slot.in_progress()] == [2, 1]
    assert all(slot.folder.is_relative_to(home) for slot in Slot.in_progress())


def test_only_the_last_two_saves_are_kept(session):
    slot = Slot.fresh()
    for _ in range(4):
        save(slot, session)
    assert sorted(path.name for path in slot.folder.iterdir()) == ["000003.save", "000004.save"]


@pytest.mark.parametrize(
    ("damage", "clue"),
    [
        (lambda packed: b"", "cut short"),
        (lambda packed: packed[:-3], "cut short"),
        (lambda packed: packed[:500] + bytes([packed[500] ^ 1]) + packed[501:], "scrambled"),
        (lambda packed: b"Dear diary", "not a save"),
        (lambda packed: gzip.compress(b"[" * 100_000), "not a save"),
        (lambda packed: gzip.compress(b'{"x":' + b"[" * 100_000), "not a save"),
        (rewritten(lambda state: state["components"]["Hero"]["1"].update(look="grue")), "grue"),
        (rewritten(lambda state: state["components"]["Hero"]["1"].update(name="A\0")), "null"),
        (rewritten(lambda state: state["components"]["Position"]["1"].update(at=[-1, 5])), "damaged map"),
        (rewritten(lambda state: state["components"]["Laid"].update({"5": {}})), "incomplete"),
        (rewritten(lambda state: state["components"]["Scores"]["1"]["values"].pop("hit_dice")), "no health"),
        (rewritten(lambda state: state["components"]["Laid"].update({"1": {}})), "incomplete Laid"),
        (rewritten(lambda state: state["components"]["Torch"].clear()), "incomplete Torch"),
        (rewritten(lambda state: state["components"]["Hero"].pop("1")), "neither hero nor monster"),
        (rewritten(lambda state: next(iter(state["components"]["Carried"].values())).update(by=999)), "no hero"),
        (rewritten(lambda state: state["clock"].update(turns_owed=2**31)), "range"),
        (rewritten(lambda state: state.update(format=99)), "newer version"),
        (rewritten(lambda state: state.update(rules="chess")), "no sense"),
        (rewritten(lambda state: state.update(size=[3, 3])), "no sense"),
        (rewritten(lambda state: next(iter(state["components"]["Mind"].values())).update(home=[400, 3])), "no sense"),
        (rewritten(lambda state: state.update(last_id=10**12)), "no sense"),
        (rewritten(lambda state: state["components"].update(Health={})), "no sense"),
        (rewritten(lambda state: state["components"]["Monster"].update({"1": {"kind": "grue"}})), "grue"),
    ],
)
def test_a_damaged_save_is_explained_left_untouched_and_the_last_good_one_offered(session, damage, clue):
    slot = Slot.fresh()
    save(slot, session)
    newest = save(slot, waited(session))
    newest.write_bytes(broken := damage(newest.read_bytes()))
    (slot,) = Slot.in_progress()
    older, [(path, problem, _)] = slot.load(LIBRARY)
    assert (path, older.view.turn) == (newest, 0)
    assert clue in problem
    for _ in range(3):
        save(slot, older)
    assert newest.read_bytes() == broken
    assert slot.load(LIBRARY).damaged == []


@pytest.mark.parametrize(("owner", "step"), [(Path, "open"), (os, "fsync"), (Path, "replace"), (Path, "unlink")])
def test_whichever_step_of_a_write_fails_the_old_or_the_new_game_loads(session, monkeypatch, owner, step):
    def disk_full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    slot = Slot.fresh()
    save(slot, session)
    autosave = Autosave(session, slot, on_disk=True)
    waited(session)
    with monkeypatch.context() as patch:
        patch.setattr(owner, step, disk_full)
        autosave.flush()
    assert "No space left" in autosave.trouble
    loaded = Slot(slot.folder).load(LIBRARY)
    assert (loaded.session.view.turn, loaded.damaged) == (int(step == "unlink"), [])
    autosave.flush()
    assert (autosave.trouble, Slot(slot.folder).load(LIBRARY).session.view.turn) == (None, 1)


def test_a_half_written_draft_is_ignored(session):
    slot = Slot.fresh()
    packed = save(slot, session).read_bytes()
    (slot.folder / "tmp1234.part").write_bytes(packed[:100])
    assert slot.load(LIBRARY).damaged == []


def test_a_finished_game_cannot_be_continued():
    scene = Scene("#####\n#@k>#\n#####", dice=HEROES_FIRST)
    autosave = Autosave(scene.session, Slot.fresh(), on_disk=False)
    autosave.flush()
    assert Slot.in_progress()
    while not scene.view.ending:
        scene.end_round()
    autosave.flush()
    assert Slot.in_progress() == []


@pytest.mark.parametrize(("costs", "wait"), [((0.001, 0.001), 1), ((0.001, 60), 1), ((0.1, 0.1), 20)])
def test_slow_saves_come_less_often_but_one_stall_changes_nothing(session, monkeypatch, costs, wait):
    readings = iter([0, costs[0], 0, costs[1]])
    clock = SimpleNamespace(perf_counter=lambda: next(readings), monotonic=lambda: 0)
    monkeypatch.setattr("game.session.saves.autosave.time", clock)
    autosave = Autosave(session, Slot.fresh(), on_disk=False)
    autosave.flush()
    waited(session)
    autosave.flush()
    assert autosave._next_try == pytest.approx(wait)


def test_what_a_kill_left_half_written_is_cleared_away():
    (slot := Slot.fresh()).folder.mkdir(parents=True)
    (litter := slot.folder / ".0a1b.part").touch()
    assert slot.claim()
    assert not litter.exists()


def test_a_game_that_was_peeked_at_loads_as_it_now_is_on_disk(session):
    save(slot := Slot.fresh(), session)
    (title,) = Slot.in_progress()
    waited(title.peek(LIBRARY))
    assert title.load(LIBRARY).session.view.turn == 0
    title.peek(LIBRARY)
    save(slot, waited(session))
    assert title.load(LIBRARY).session.view.turn == 1
