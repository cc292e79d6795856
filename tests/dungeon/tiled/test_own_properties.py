"""A user's own properties survive saving, and what would not is listed."""

import json
from xml.etree import ElementTree

import msgspec
from msgspec.structs import replace

from game.dungeon.files.reading import open_level
from tests.dungeon.tiled.maps import GOBLIN, SAMPLES, read
from tests.levels import CATALOGUE
from tools.editor.drafts import Unsaved
from tools.levels.writing import as_tmx, write_level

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
