"""A property that was left empty in Tiled does no harm."""

import json

import pytest
from msgspec.structs import replace

from game.model.geometry import Point
from game.model.level import NoteSpot, TiledIdentity
from tests.dungeon.tiled.maps import read
from tests.levels import CATALOGUE
from tools.levels.writing import write_level

EMPTY_VALUES = ['value=""', "", 'type="int" value=""', 'type="bool" value=""', 'propertytype="Choice" value=""']
OWNERS_OF_PROPERTIES = {
    "format title text note theme tier next": "{}",
    "kind asleep smallest_party note": '<object type="monster" name="goblin" x="40" y="40">{}</object>',
    "secret well_hidden fastening key": '<object type="door locked" x="40" y="40">{}</object>',
    "items gold rolled hidden chest locked": '<object type="item rope" x="40" y="40">{}</object>',
    "chest locked": '<object type="chest strongbox" x="40" y="40">{}</object>',
    "leads": '<object type="stairs up" x="40" y="40">{}</object>',
    "name": '<object name="Mind the step" x="40" y="40">{}</object>',
    "note": '<object type="water" x="40" y="40">{}</object>',
    "name text part_of": (
        '<object type="room" name="Hall" x="16" y="16" width="32" height="32">{0}</object>'
        '<object type="room" name="Hall" x="48" y="16" width="32" height="32">{0}</object>'
    ),
}


@pytest.mark.parametrize("empty", EMPTY_VALUES)
@pytest.mark.parametrize(("names", "owner"), OWNERS_OF_PROPERTIES.items(), ids=list(OWNERS_OF_PROPERTIES))
def test_an_empty_property_is_as_if_it_were_not_given(made, names, owner, empty):
    part = "head" if owner == "{}" else "objects"
    without = read(made(**{part: owner.format("")}))
    for name in names.split():
        properties = f'<properties><property name="{name}" {empty}/></properties>'
        assert read(made(**{part: owner.format(properties)})) == without, name


def test_an_empty_list_of_wanderers_is_none(made):
    level = read(made(head='<properties><property name="wanderers" value=""/></properties>'))
    assert level.heading.wanderers == ()


@pytest.mark.parametrize("empty", ["", " ", None])
def test_an_empty_property_in_json_is_as_if_it_were_not_given(made, tmp_path, empty):
    path = tmp_path / "template_tile.tmj"
    root = json.loads(path.read_text())
    path.write_text(json.dumps(root | {"properties": []}))
    without = read(path)
    properties = [{"name": name, "type": "string", "value": empty} for name in ("format", "theme", "tier")]
    path.write_text(json.dumps(root | {"properties": properties}))
    assert read(path) == without


def test_a_note_with_a_name_and_no_words_reads_back_as_it_was_saved(made):
    level = read(path := made())
    note = NoteSpot(Point(2, 2), extras=(TiledIdentity(name="Ambush"),))
    write_level(path, replace(level, spots=(*level.spots, note)), CATALOGUE)
    assert read(path).spots[-1] == note


def test_an_empty_property_is_never_a_slip(made):
    level = read(made(head='<properties><property name="themes" value=""/></properties>'))
    assert level.heading.extras == (("themes", ""),)
