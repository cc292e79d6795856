from pathlib import Path

import pytest

from game.session.saves import records
from tests.content.arena import Arena
from tests.towns import finish_dungeon


@pytest.mark.parametrize(("cleared", "outcome"), [(4, "under way"), (5, "won")])
def test_a_campaign_is_won_after_five_dungeons(rules, cleared, outcome):
    record = records.record_of(finish_dungeon(rules, cleared, heroes=2).session)
    assert (record.outcome, record.cleared, record.heroes) == (outcome, cleared, ["Ann", "Bob"])
    assert (record.rules, record.seed) == (rules, 1)


def test_a_lost_campaign_names_the_fallen_and_what_they_met(rules):
    scene = Arena("@md/..", rules, scores={"hit_dice": 1, "hit_points": 1})
    scene.attack()
    scene.fate.theirs = 10
    scene.round()
    record = records.record_of(scene.session)
    assert (record.outcome, record.heroes, record.deaths, record.kills) == ("lost", ["Ann"], 1, 1)
    assert record.monsters == {"dummy m": 1, "dummy d": 0}
    assert "longsword" in record.items


@pytest.mark.parametrize("damage", [b"", b"{", b"[]", b"\xff\xfe", b'{"format": 2}'])
def test_records_come_back_newest_first_and_a_damaged_one_is_named_and_left_alone(home, damage):
    assert records.read_all() == ({}, [])
    old, new = (records.record_of(finish_dungeon("pouches", number).session) for number in (1, 5))
    records.write("1", old)
    records.write("3", new)
    (bad := home / "records" / "2.json").write_bytes(damage)
    read, damaged = records.read_all()
    assert (list(read.items()), damaged, bad.read_bytes()) == ([("3", new), ("1", old)], ["2.json"], damage)


@pytest.mark.parametrize("damage", [('"Alby"', '"\\u0000"'), ("{", '{"x":' + "[" * 100_000)], ids=["null", "nested"])
def test_a_record_that_could_not_be_shown_is_named_as_damaged(home, damage):
    sound = (Path(__file__).parents[1] / "fixtures/format-1/record.json").read_text()
    (home / "records").mkdir(parents=True)
    (home / "records/odd.json").write_text(sound.replace(*damage, 1))
    (home / "records/fine.json").write_text(sound.replace("Alby", r"\\u0000"))
    known, damaged = records.read_all()
    assert (list(known), damaged) == (["fine"], ["odd.json"])
