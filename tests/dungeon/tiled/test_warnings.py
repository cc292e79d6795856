"""What the game cannot use in a map gets a warning, but a slip for one of its own keys is an error."""

import pytest

from game.dungeon.files.reading import open_level
from game.dungeon.files.screening import LevelError
from game.model.level import TiledIdentity
from tests.dungeon.tiled.maps import GOBLIN, read, rewrite
from tests.levels import CATALOGUE
from tools.levels.checking import checked
from tools.levels.writing import write_level


@pytest.mark.parametrize(
    ("thing", "ignored"),
    [
        ('type="SpawnPoint" name="goblin"', "the class 'spawnpoint'"),
        ('class="Zone"', "the class 'zone'"),
        ('type="Water Lily"', "the class 'water lily'"),
        ('type="Tool"', "the class 'tool'"),
        ('type="Goblin"', "the game's own is 'monster goblin'"),
        ('type="romo"', "the game's nearest is 'room'"),
        ('type="Monsters"', "the game's nearest is 'monster'"),
        ('gid="8"', "a tile with no 'key', from the tileset 'art'"),
        ('type="room" width="32"', "a room that has no floor"),
    ],
)
def test_an_object_of_the_users_own_is_ignored_with_a_warning(made, thing, ignored):
    path = made(f'<object id="9" x="40" y="40" {thing}/>')
    report = checked(path, CATALOGUE)
    assert (report["ok"], len(read(path).spots)) == (True, 2)
    assert [ignored in warning and "object 9" in warning for warning in report["warnings"]] == [True]
    assert ignored in open_level(path, CATALOGUE).losses[0]


@pytest.mark.parametrize(
    ("thing", "meant"),
    [
        ('type="monstr" name="goblin"', "monster"),
        ('type="Monsters" name="goblin"', "monster"),
        ('type="monster golbin"', "goblin"),
        ('type="monster" name="goblen"', "goblin"),
        ('type="monster_goblin"', "monster goblin"),
        ('type="trep" name="pit"', "trap"),
        ('type="deep watr"', "deep_water"),
        ('type="door secrt"', "secret"),
    ],
)
def test_a_slip_for_one_of_our_keys_is_an_error(made, thing, meant):
    with pytest.raises(LevelError, match=f"object 9 .*Did you mean '{meant}'"):
        read(made(f'<object id="9" x="40" y="40" {thing}/>'))


LOOKALIKE_CLASSES = [
    *("Notice", "Notes", "Broom", "Flood", "Waiter", "Crest", "Tarp", "Larva", "Stars", "Walls", "Doors"),
    *("Door Frame", "Door Lock", "Monster Spawner", "Trap Trigger", "Item Shop", "Chest Marker", "Stairs Sign"),
]


@pytest.mark.parametrize("own_class", LOOKALIKE_CLASSES)
@pytest.mark.parametrize("name", ["", "North"])
def test_a_class_that_merely_resembles_one_of_ours_is_the_users_own(made, own_class, name):
    report = checked(made(f'<object id="9" x="40" y="40" type="{own_class}" name="{name}"/>'), CATALOGUE)
    assert report["problems"] == []
    assert [f"ignores an object of the class '{own_class.lower()}'" in text for text in report["warnings"]] == [True]


@pytest.mark.parametrize("own_class", LOOKALIKE_CLASSES)
def test_such_a_class_on_one_of_our_things_is_kept_through_saving(made, own_class):
    path = made(GOBLIN.format(f' type="{own_class}"', ""))
    level = read(path)
    assert level.spots[-1].extras == (TiledIdentity(own_class=own_class),)
    write_level(path, level, CATALOGUE)
    assert read(path) == level


def test_a_painted_tile_with_a_key_of_the_users_own_is_ignored_but_a_slip_is_not(made):
    path = made(layers=f'<layer name="top" width="7" height="5"><data encoding="csv">{"6," * 34}6</data></layer>')
    rewrite(path.with_name("p.tsx"), '"water"', '"lichen"')
    report = checked(path, CATALOGUE)
    assert (report["ok"], report["floor_tiles"]) == (True, 15)
    assert "a tile with the key 'lichen' (and 34 more like it)" in report["warnings"][0]
    rewrite(path.with_name("p.tsx"), '"lichen"', '"watter"')
    assert "Did you mean 'water'" in checked(path, CATALOGUE)["problems"][0]


def test_a_monster_outside_the_map_is_still_an_error(made):
    assert "outside the map" in checked(made('<object gid="5" x="-40" y="32"/>'), CATALOGUE)["problems"][0]


@pytest.mark.parametrize(
    ("attributes", "inside", "ignored"),
    [
        ("", '<properties><property name="hd" type="int" value="5"/></properties>', "'hd'"),
        ("", '<properties><property name="name" value="Grub"/></properties>', "'name'"),
        (' name="Grub"', "", "'name'"),
    ],
)
def test_check_warns_of_what_is_ignored_on_a_monster(made, attributes, inside, ignored):
    report = checked(path := made(GOBLIN.format(attributes, inside)), CATALOGUE)
    assert report["ok"]
    assert report["warnings"] == [f"{path}, tile (3, 1): The game ignores {ignored} on the goblin."]


@pytest.mark.parametrize(("words", "warnings"), [("Склеп Λαβύρινθος Łódź", 0), ("地下室", 1), ("قبو", 1), ("a 🐉", 1)])
@pytest.mark.parametrize("where", ["title", "room", "note"])
def test_check_warns_of_text_that_the_fonts_cannot_show(made, where, words, warnings):
    parts = {
        "title": {"head": f'<properties><property name="title" value="{words}"/></properties>'},
        "room": {"objects": f'<object type="room" name="{words}" x="16" y="16" width="32" height="32"/>'},
        "note": {"objects": f'<object name="{words}" x="16" y="16"/>'},
    }
    report = checked(made(**parts[where]), CATALOGUE)
    assert report["ok"]
    assert ["fonts cannot show" in warning for warning in report["warnings"]] == [True] * warnings
