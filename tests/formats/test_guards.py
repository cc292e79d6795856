"""A monster's `guards` is stored in levels and drafts, and takes nothing from what users wrote before it was."""

import msgspec
import pytest
from msgspec.structs import replace

from game.dungeon.files.reading import read_level
from game.dungeon.files.screening import LevelError
from game.formats.drafts import DRAFT
from game.model.blueprint import Blueprint
from game.model.level import MonsterSpot, TiledProperty
from tests.levels import CATALOGUE, drawn
from tools.levels.writing import write_level


def den(**fields):
    return drawn("#####\n#@m>#\n#####", m=lambda at: MonsterSpot(at, "wolf", **fields))


def wolf_of(blueprint):
    return next(spot for spot in blueprint.spots if isinstance(spot, MonsterSpot))


def read_as_format(number, blueprint, folder):
    path = folder / "den.tmx"
    write_level(path, blueprint, CATALOGUE)
    today = '<property name="format" type="int" value="2" />'
    assert today in path.read_text()
    path.write_text(path.read_text().replace(today, today.replace("2", str(number))))
    return wolf_of(read_level(path, CATALOGUE))


@pytest.mark.parametrize("suffix", ["tmx", "tmj"])
@pytest.mark.parametrize("guards", [False, True])
def test_it_is_written_and_read_back(tmp_path, suffix, guards):
    path = tmp_path / f"den.{suffix}"
    write_level(path, den(guards=guards), CATALOGUE)
    assert wolf_of(read_level(path, CATALOGUE)).guards is guards


@pytest.mark.parametrize(("name", "value"), [("guards", "the north gate"), ("Guard", "yes"), ("guards", "")])
def test_a_users_own_property_in_an_old_level_is_kept_as_theirs(tmp_path, name, value):
    wolf = read_as_format(1, den(extras=((name, value),)), tmp_path)
    assert (wolf.guards, wolf.extras) == (False, ((f"my own {name}", value),))
    assert read_as_format(2, den(extras=wolf.extras), tmp_path) == wolf


def test_it_can_be_added_in_tiled_to_an_old_level(tmp_path):
    assert read_as_format(1, den(guards=True), tmp_path).guards


def test_a_slip_in_a_new_level_is_pointed_out(tmp_path):
    with pytest.raises(LevelError, match="Did you mean 'guards'"):
        read_as_format(2, den(extras=(("guard", "yes"),)), tmp_path)


def test_a_users_own_property_in_an_old_draft_is_kept_as_theirs():
    pointer = TiledProperty("guards", "object", "7")
    count = TiledProperty("guard", "int", "3")
    old = den(extras=(("guards", "the gate"), count, pointer))
    draft = DRAFT.upgrade_json({"format": 2, "blueprint": msgspec.json.decode(msgspec.json.encode(old))})
    wolf = wolf_of(msgspec.convert(draft["blueprint"], Blueprint))
    assert wolf.extras == (("my own guards", "the gate"), replace(count, name="my own guard"), pointer)
    assert not wolf.guards
