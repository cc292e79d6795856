"""Maps as people make them in Tiled, with the features that the game's own files never use."""

import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import msgspec
import pytest
from msgspec.structs import replace

from game.dungeon.files import reading, tiled
from game.dungeon.files.reading import open_level, read_level
from game.dungeon.files.screening import LevelError
from game.formats.migration import Format, Migration
from game.model.geometry import Point
from game.model.level import MonsterSpot, NoteSpot, PropSpot, TiledIdentity
from game.model.terrain import Tile
from tests.levels import CATALOGUE, needs_tiled, saved_by_tiled
from tools.editor.drafts import Unsaved
from tools.levels.checking import checked
from tools.levels.writing import as_tmx, write_level

SAMPLES = Path(__file__).parents[1] / "fixtures/faults/tiled"
GROUND = ",".join("1111111" + "1222221" * 3 + "1111111")
GOBLIN = '<object id="3" gid="5" x="48" y="32" width="16" height="16"{}>{}</object>'
OWN_PROPERTIES = """<properties>
<property name="awake_at" type="float" value="0.25"/>
<property name="boss" type="bool" value="false"/>
<property name="faction" propertytype="Faction" value="Red,Blue"/>
<property name="gone" type="object" value="4"/>
<property name="guards" type="object" value="77"/>
<property name="hd" type="int" value="-3"/>
<property name="portrait" type="file" value="art/a b.png"/>
<property name="rank" type="int" propertytype="Rank" value="2"/>
<property name="speech">  Two&#9;lines,
  indented </property>
<property name="stats" type="class" propertytype="Stats"><properties>
  <property name="aura" type="class" propertytype="Aura"><properties>
    <property name="hue" type="color" value="#ff102030"/></properties></property>
  <property name="morale" type="int" value="7"/></properties></property>
<property name="tint" type="color" value="#80102030"/>
<property name="unset" type="class" propertytype="Other"/>
<property name="untinted" type="color" value=""/>
<property name="waves" type="list"><item type="int" value="3"/><item value="x"/></property>
</properties>"""


@pytest.fixture
def made(tmp_path):
    """Writes a room of 5 by 3 tiles, with an entrance and an exit whose id is 77."""
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)

    def make(objects="", layers="", head="", data=f'<data encoding="csv">{GROUND}</data>', infinite=0):
        path = tmp_path / "made.tmx"
        path.write_text(
            f'<map version="1.8" orientation="orthogonal" width="7" height="5" tilewidth="16" tileheight="16" '
            f'infinite="{infinite}">{head}<tileset firstgid="1" source="p.tsx"/>'
            f'<tileset firstgid="7" source="art.tsx"/>'
            f'<layer name="ground" width="7" height="5">{data}</layer>{layers}<objectgroup name="things">'
            f'<object id="1" gid="3" x="16" y="48" width="16" height="16"/>'
            f'<object id="77" gid="4" x="80" y="48" width="16" height="16"/>{objects}</objectgroup></map>',
            encoding="utf-8",
        )
        return path

    return make


def read(path):
    return read_level(path, CATALOGUE)


def rewrite(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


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


def properties_of(element):
    """Gives an element's properties, however TMX spells them, but for the game's own."""
    return [
        (dict(entry.attrib, value=entry.get("value", "" if len(entry) else entry.text or "")), properties_of(entry))
        for entry in (*element.iterfind("properties/property"), *element.iterfind("item"))
        if entry.get("name") not in ("format", "title", "theme", "tier")
    ]


def with_own_properties(made):
    room = f'<object id="8" type="room" x="16" y="16" width="80" height="48">{OWN_PROPERTIES}</object>'
    return made(GOBLIN.format(' name="Grub" type="Chief"', OWN_PROPERTIES) + room, head=OWN_PROPERTIES)


def test_users_own_properties_are_saved_as_they_were(made):
    level = read(path := with_own_properties(made))
    saved = ElementTree.fromstring(as_tmx(level, CATALOGUE))
    goblin = saved.find(".//object[@name='Grub'][@type='Chief']")
    for owner in saved, goblin, saved.find(".//object[@type='room']"):
        assert properties_of(owner) == properties_of(ElementTree.fromstring(f"<a>{OWN_PROPERTIES}</a>"))
    assert (saved.find(".//object[@id='77']").get("x"), saved.find(".//object[@id='4']")) == ("80", None)
    assert int(saved.get("nextobjectid")) > 77
    write_level(path, level, CATALOGUE)
    assert read(path) == level
    assert open_level(path, CATALOGUE).losses == []


def test_users_own_properties_are_kept_in_a_draft(made):
    draft = Unsaved(read(with_own_properties(made)), "", None)
    assert msgspec.json.decode(msgspec.json.encode(draft), type=Unsaved) == draft


def test_a_copy_of_an_object_that_a_property_points_to_gets_its_own_id(made):
    level = read(with_own_properties(made))
    saved = ElementTree.fromstring(as_tmx(replace(level, spots=level.spots * 2), CATALOGUE))
    ids = [thing.get("id") for thing in saved.iter("object")]
    assert len(set(ids)) == len(ids) == 7


def test_a_class_in_json_is_saved_with_its_members(made, tmp_path):
    root = json.loads((SAMPLES / "template_tile.tmj").read_text())
    members = {"aura": {"lit": True}, "morale": 7, "pace": 1.5, "word": "hi"}
    root["properties"] = [{"name": "stats", "type": "class", "propertytype": "Stats", "value": members}]
    (path := tmp_path / "level.tmj").write_text(json.dumps(root))
    stats = ElementTree.fromstring(as_tmx(read(path), CATALOGUE)).find("properties/property[@propertytype='Stats']")
    assert [(entry.get("name"), entry.get("type"), entry.get("value")) for entry in stats.iter("property")] == [
        ("stats", "class", None),
        ("aura", "class", None),
        ("lit", "bool", "true"),
        ("morale", "int", "7"),
        ("pace", "float", "1.5"),
        ("word", None, "hi"),
    ]


def test_what_saving_would_lose_is_listed(made):
    theme = '<properties><property name="theme" propertytype="Look" value="forge"/></properties>'
    layers = '<group name="art"><imagelayer name="sky"/><objectgroup name="sketches"/></group>'
    path = made('<object id="3" template="tpl/goblin.tx" x="48" y="32"/>', layers, theme)
    assert open_level(path, CATALOGUE).losses == [
        "the group 'art'",
        "the image layer 'sky'",
        "the separate layer 'sketches'",
        "the links to the template 'tpl/goblin.tx'",
        "the tileset 'p.tsx'",
        "the tileset 'art.tsx'",
        "the type of the property 'theme'",
    ]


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
