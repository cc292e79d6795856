"""Maps are read as people make them in Tiled, with the features that the game's own files never use."""

import json

import pytest

from game.dungeon.files import reading, tiled
from game.dungeon.files.screening import LevelError
from game.formats.migration import Format, Migration
from game.model.geometry import Point
from game.model.level import MonsterSpot, PropSpot
from game.model.terrain import Tile
from tests.dungeon.tiled.maps import GOBLIN, GROUND, SAMPLES, read, rewrite
from tests.levels import CATALOGUE, needs_tiled, saved_by_tiled
from tools.levels.checking import checked


@pytest.mark.parametrize(
    ("name", "warning"),
    [
        ("infinite_empty_layer.tmx", ""),
        ("imagelayer_empty.tmx", ""),
        ("template_tile.tmj", ""),
        ("alignment_topleft.tmx", ""),
        ("margin_note.tmx", "object 3 at (3, -1): The game ignores a caption"),
        ("hidden_decor.tmx", "layer 'decor', tile (3, 3): The game ignores a tile with no 'key'"),
    ],
)
def test_a_map_that_tiled_wrote_is_playable(name, warning):
    report = checked(SAMPLES / name, CATALOGUE)
    assert (report["ok"], report["floor_tiles"]) == (True, 15)
    assert [warning in text for text in report["warnings"]] == ([True] if warning else [])


@pytest.mark.parametrize(
    "parts",
    [
        {"objects": '<object id="5" x="20" y="20" width="16"/><object id="6" x="20" y="20" height="16"/>'},
        {"objects": '<object id="5" x="20" y="20" width="16" height="16"><text/></object><object id="6"/>'},
        {"head": '<properties><property name="next" value=""/></properties>'},
        {"head": '<properties><property name="next" type="file" value=""/></properties>'},
        {"head": '<properties><property name="next"/></properties>'},
        {"layers": '<group name="empty"/><objectgroup/><imagelayer><image source="gone.png"/></imagelayer>'},
        {"data": "<data>" + "".join(f'<tile gid="{gid}"/>' for gid in GROUND.split(",")) + "</data>"},
    ],
)
def test_what_tiled_may_leave_out_or_empty_is_no_fault(made, parts):
    report = checked(made(**parts), CATALOGUE)
    assert (report["problems"], report["floor_tiles"]) == ([], 15)


def test_the_sample_with_its_objects_aligned_top_left():
    level = read(SAMPLES / "alignment_topleft.tmx")
    assert (level.start, level.spots[-1]) == ((1, 2), MonsterSpot(Point(3, 2), "goblin"))


@pytest.mark.parametrize("size", [' width="16" height="16"', ""])
@pytest.mark.parametrize(
    ("alignment", "x", "y"),
    [
        ("topleft", 0, 0),
        ("top", 8, 0),
        ("topright", 16, 0),
        ("left", 0, 8),
        ("center", 8, 8),
        ("right", 16, 8),
        ("bottomleft", 0, 16),
        ("bottom", 8, 16),
        ("bottomright", 16, 16),
        ("unspecified", 0, 16),
    ],
)
def test_a_tile_object_stands_on_the_tile_that_it_mostly_covers(made, alignment, x, y, size):
    """The two goblins lie 7 pixels to either side of the tile (3, 2), so that half a tile's error moves one."""
    goblins = "".join(f'<object gid="5" x="{48 + x + off}" y="{32 + y + off}"{size}/>' for off in (-7, 7))
    path = made(goblins)
    rewrite(path.with_name("p.tsx"), 'name="p"', f'name="p" objectalignment="{alignment}"')
    assert [spot.at for spot in read(path).spots[-2:]] == [(3, 2), (3, 2)]


def test_an_infinite_map_reaches_to_its_things_but_not_to_its_decoration(made):
    def chunk(x, gids):
        return f'<data encoding="csv"><chunk x="{x}" y="2" width="5" height="1">{gids}</chunk></data>'

    far_decor = f'<layer name="decor">{chunk(-9000, "7,7,7,7,7")}</layer>'
    level = read(
        made('<object type="prop" name="sconce" x="40" y="20"/>', far_decor, data=chunk(1, "2,2,2,2,2"), infinite=1)
    )
    assert (level.size, level.spots[-1]) == ((5, 2), PropSpot(Point(1, 0), "sconce"))


@pytest.mark.parametrize("form", ["tmx", pytest.param("json", marks=needs_tiled)])
def test_an_object_takes_from_its_template_all_that_it_does_not_set(made, form):
    awake = '<properties><property name="asleep" type="bool" value="false"/></properties>'
    path = made(
        '<object id="3" template="tpl/goblin.tx" x="48" y="32"/>'
        f'<object id="4" template="tpl/goblin.tx" x="64" y="32">{awake}</object>'
        '<object id="5" template="tpl/hall.tj" x="16" y="16"/>'
    )
    corners = [{"x": 0, "y": 0}, {"x": 32, "y": 0}, {"x": 32, "y": 16}, {"x": 0, "y": 16}]
    hall = {"type": "template", "object": {"name": "Hall", "type": "room", "polygon": corners}}
    (path.parent / "tpl/hall.tj").write_text(json.dumps(hall))
    # The template's gid counts in its own tileset, wherever that comes in the map.
    rewrite(path.parent / "tpl/goblin.tx", 'firstgid="1"', 'firstgid="11"')
    rewrite(path.parent / "tpl/goblin.tx", 'gid="5"', 'gid="15"')
    level = read(path if form == "tmx" else saved_by_tiled(path, form))
    assert level.spots[-2:] == (MonsterSpot(Point(3, 1), "goblin", True), MonsterSpot(Point(4, 1), "goblin", False))
    assert (level.rooms[0].name, (level.room_map == 0).sum()) == ("Hall", 2)


def test_each_tileset_and_template_is_read_once_however_it_is_mentioned(made, monkeypatch):
    tilesets = "".join(f'<tileset firstgid="{100 * n}" source="{"tpl/../" * n}p.tsx"/>' for n in range(1, 9))
    objects = "".join(f'<object template="{"tpl/../" * n}tpl/goblin.tx" x="48" y="32"/>' for n in range(9))
    names = []
    read_text = tiled.read_text
    monkeypatch.setattr(tiled, "read_text", lambda path: names.append(path.name) or read_text(path))
    read(made(objects, head=tilesets))
    assert sorted(names) == ["art.tsx", "goblin.tx", "made.tmx", "p.tsx"]


def test_a_large_template_cannot_be_multiplied_past_the_limit_on_a_file(made):
    path = made('<object template="tpl/goblin.tx" x="48" y="32"/>' * 40)
    rewrite(path.parent / "tpl/goblin.tx", "<template>", "<template>" + " " * 2**20)
    with pytest.raises(LevelError, match="with its templates filled in, it is over 32 MB"):
        read(path)


def test_a_migration_can_rewrite_the_keys_and_properties_of_an_older_level(made, monkeypatch):
    def reshape(document):
        for layer in document["layers"]:
            layer["keys"] = ["carpet" if key == "floor" else key for key in layer["keys"]]
        document["objects"][-1]["key"] = "monster wolf"
        document["objects"][-1]["properties"][0]["name"] = "asleep"

    monkeypatch.setattr(reading, "LEVEL", Format("level", (Migration(reshape),)))
    level = read(made(GOBLIN.format("", '<properties><property name="dozing" value="yes"/></properties>')))
    assert level.spots[-1] == MonsterSpot(Point(3, 1), "wolf", asleep=True)
    assert level.terrain[1, 1] == Tile.CARPET
