import pytest

from game.session import records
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
