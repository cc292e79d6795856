import base64
import gzip
import json
import re
import zlib
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest
import zstandard
from msgspec.structs import replace

from game.dungeon.files.reading import read_floors, read_level
from game.dungeon.files.screening import LevelError
from game.dungeon.files.stamps import stamps
from game.model.blueprint import Blueprint, Heading, Room
from game.model.geometry import Point
from game.model.level import DoorSpot, LootSpot, MonsterSpot, NoteSpot, TrapSpot
from game.model.terrain import Tile
from tests.levels import CATALOGUE, drawn, headless, needs_tiled, saved_by_tiled
from tests.scenes import door, loot, monster
from tools.levels.generating import generated
from tools.levels.tileset import LevelTileset
from tools.levels.writing import write_level

AWKWARD = 'Zoë’s <b>"lair"</b> & {x} %s\n=1+1\n\n  indented ]]>'
SMALL = drawn(
    "#########\n#@.#...>#\n#..L.g$.#\n#########",
    Heading("Small"),
    L=door("locked"),
    g=monster("goblin"),
    **{"$": loot("rope", gold=7)},
)


def rich():
    """One of every stamp, and every property."""
    things = list(stamps(CATALOGUE).values())
    things += [
        DoorSpot(None, True, True, "locked", "brass_key", note=AWKWARD, extras=(("author", "me"),)),
        LootSpot(None, ("spear+flame", "torch", "torch"), 12, False, "chest", True, "iron_key", "magic"),
        LootSpot(None, ("rope",), 3, hidden=True),
        LootSpot(None, chest="strongbox", locked=False),
        MonsterSpot(None, "goblin", True, 3),
        TrapSpot(None, "pit", True),
        NoteSpot(None, note=AWKWARD),
    ]
    terrain, rooms = np.full((24, 16), Tile.FLOOR, np.uint8), np.zeros((24, 16), np.int16)
    terrain[:8, 15], rooms[3:6, 3:6], rooms[20:, :] = list(Tile)[1:], 1, -1
    spots = [replace(thing, at=Point(index % 24, index // 24)) for index, thing in enumerate(things)]
    heading = Heading("A <title>", AWKWARD, AWKWARD, "forge", 4, ("rat", "bat"), "below.tmx", (("mood", "grim"),))
    return Blueprint.of(terrain, rooms, [Room("ring", AWKWARD, AWKWARD), Room("The Core")], spots, heading)


@pytest.fixture
def written(tmp_path):
    def write(blueprint=SMALL, change=lambda text: text, name="level.tmx"):
        write_level(path := tmp_path / name, blueprint, CATALOGUE)
        path.write_text(change(path.read_text(encoding="utf-8")), encoding="utf-8", newline="")
        return path

    return write


def read(path):
    return read_level(path, CATALOGUE)


def cells(text):
    return [int(cell) for cell in ElementTree.fromstring(text).find("layer/data").text.split(",")]


def with_data(text, data):
    return re.sub(r"<data.*</data>", data, text, flags=re.DOTALL)


def with_objects(text, objects):
    return text.replace("</map>", f'<objectgroup id="9" name="mine">{objects}</objectgroup></map>')


@pytest.mark.parametrize(
    "blueprint", [rich(), *(generated(CATALOGUE, tier, tier, 2) for tier in range(1, 6))], ids=range(6)
)
def test_what_is_written_reads_back_whole(written, blueprint):
    assert read(written(blueprint)) == blueprint


@needs_tiled
@pytest.mark.parametrize("form", ["tmx", "json"])
def test_a_level_that_tiled_has_saved_has_lost_nothing(written, form):
    assert read(saved_by_tiled(written(rich()), form)) == rich()


@needs_tiled
@pytest.mark.parametrize("form", ["tmx", "json"])
def test_edits_made_by_tiled_itself_are_read(written, tmp_path, form):
    """Tiled 1.8 runs no script from its command line, but it runs an exporter."""
    extension = tmp_path / ".config/tiled/extensions/edit.js"
    extension.parent.mkdir(parents=True)
    extension.write_text(
        """tiled.registerMapFormat("edited", {name: "Edited", extension: "edited", write(old, file) {
            const map = tiled.mapFormat("tmx").read("SOURCE"), tiles = map.tilesets[0].tiles;
            const tile = key => tiles.find(tile => tile.property("key") == key);
            const ground = map.layerAt(0).edit();
            ground.setTile(2, 1, tile("water"), Tile.FlippedHorizontally);
            ground.apply();
            const wolf = new MapObject();
            wolf.tile = tile("monster wolf"); wolf.x = 80; wolf.y = 32; wolf.width = wolf.height = 16;
            wolf.setProperty("asleep", true);
            map.layerAt(2).addObject(wolf);
            map.setProperty("title", "Edited");
            map.layerDataFormat = TileMap.Base64Zlib;
            return tiled.mapFormat("FORM").write(map, file);
        }});""".replace("SOURCE", str(source := written())).replace("FORM", form)
    )
    headless(tmp_path, "tiled", "--export-map", "edited", source, result := tmp_path / f"edited.{form}")
    edited = read(result)
    assert (edited.heading.title, edited.terrain[2, 1]) == ("Edited", Tile.WATER)
    assert edited.spots == (*SMALL.spots, MonsterSpot(Point(5, 1), "wolf", asleep=True))


@needs_tiled
def test_tiled_shows_the_level_in_the_games_art(written, tmp_path):
    headless(tmp_path, "tmxrasterizer", "--no-smoothing", written(), shot := tmp_path / "shot.png")
    sheet, floor = (
        pygame.image.load(tmp_path / LevelTileset(CATALOGUE).file_name),
        LevelTileset(CATALOGUE).gids["floor"] - 1,
    )
    shown, art = pygame.image.load(shot).subsurface((2 * 16, 2 * 16, 12, 12)), sheet.subsurface((floor * 16, 0, 12, 12))
    assert (
        abs(pygame.surfarray.array3d(shown).astype(int) - pygame.surfarray.array3d(art)).max() < 30
    )  # Rooms are tinted.


@pytest.mark.parametrize(
    ("name", "pack"), [("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress), ("zstd", zstandard.compress)]
)
def test_every_packing_of_tiles_is_read_and_none_may_unpack_past_its_size(written, name, pack):
    def packed(extra):
        def change(text):
            data = base64.b64encode(pack(np.array(cells(text), "<u4").tobytes() + bytes(extra))).decode()
            return with_data(text, f'<data encoding="base64" compression="{name}">{data}</data>')

        return written(change=change)

    assert read(packed(0)) == SMALL
    with pytest.raises(LevelError, match="layer 'ground': it has too many tiles"):
        read(packed(2**22))


def test_an_infinite_map_in_a_group_is_read_from_wherever_its_tiles_lie(written):
    def change(text):
        rows = ",".join(map(str, cells(text)))
        data = f'<data encoding="csv"><chunk x="-32" y="16" width="9" height="4">{rows}</chunk></data>'
        text = with_data(text, data).replace('infinite="0"', 'infinite="1"')
        return text.replace(
            '<objectgroup id="2"', '<group id="8" offsetx="-512" offsety="256"><objectgroup id="2"'
        ).replace("</map>", "</group></map>")

    assert read(written(change=change)) == SMALL


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text + "\n\n",
        lambda text: (
            text.replace('"monster goblin"', '" Monster  GOBLIN "')
            .replace('name="gold"', 'name="Gold "')
            .replace('"crypt"', '"Crypt"')
        ),
        lambda text: text.replace('type="int" value="7"', 'value=" 7"'),
    ],
)
def test_a_file_as_people_save_and_type_it_is_the_same_level(written, change):
    assert read(written(change=change)) == SMALL


def test_tiles_are_known_by_key_and_not_by_id(written):
    def swap(text):
        return (
            text.replace('"monster goblin"', '"monster x"')
            .replace('"monster rat"', '"monster goblin"')
            .replace('"monster x"', '"monster rat"')
        )

    assert MonsterSpot(Point(5, 2), "rat") in read(written(change=swap)).spots


def test_plain_shapes_and_text_drawn_in_tiled_count(written):
    objects = (
        '<object id="90" type="Monster" name="rat" x="70" y="20"><point/></object>'
        '<object id="91" x="16" y="16" width="16" height="16"><text>Mind the step</text></object>'
        '<object id="92" type="room" x="96" y="16"><polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/></object>'
    )
    level = read(written(change=lambda text: with_objects(text, objects)))
    assert level.spots[-2:] == (MonsterSpot(Point(4, 1), "rat"), NoteSpot(Point(1, 1), note="Mind the step"))
    assert np.argwhere(level.room_map == len(level.rooms) - 1).tolist() == [[6, 1], [7, 1], [7, 2]]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            '"monster goblin"',
            '"monster goblen"',
            r"object \d+ at \(5, 2\): there is no monster 'goblen'. Did you mean 'goblin'",
        ),
        ('name="gold"', 'name="golds"', r"at \(6, 2\): there is no property 'golds'. Did you mean 'gold'"),
        ('type="int" value="7"', 'value="lots"', "property 'gold': Expected a whole number"),
        ('type="int" value="7"', 'type="int" value="-1"', "property 'gold': Expected a whole number >= 0"),
        ('"crypt"', '"cript"', "map properties: there is no theme 'cript'. Did you mean 'crypt'"),
        ('name="format" type="int" value="2"', 'name="format" type="int" value="3"', "its format is 3"),
        (
            'width="9" height="4" tilewidth',
            'width="513" height="4" tilewidth',
            "513 by 4 tiles, and the limit is 512 by 512",
        ),
        ('"orthogonal"', '"isometric"', "must be orthogonal"),
        (
            'name="key" value="floor"',
            'name="look" value="floor"',
            r"layer 'ground', tile \(1, 1\): tile 2 has no 'key'",
        ),
        ('"monster goblin"', '"monster giant rat"', "Did you mean 'rat'"),
        (
            'value="1" />\n  <property name="title"',
            'value="one" />\n  <property name="title"',
            "property 'tier': 'one' is not a number",
        ),
        ('name="gold"', 'name="items" value="Mace of Flame"/><property name="gold"', r"Did you mean 'mace\+flame'"),
        ("</map>", "", r"line \d+, column \d+: the XML is broken or cut short"),
        ("<map ", '<!DOCTYPE map [<!ENTITY a "b">]><map ', "entities"),
        (
            '<tileset firstgid="1"',
            '<tileset firstgid="900" source="gone.tsx"/><tileset firstgid="1"',
            "gone.tsx: there is no such file",
        ),
        (' orientation="orthogonal"', "", "'orientation' is missing"),
        ('x="80"', 'x="far"', r"layer 'things', object \d+, 'x': expected a number, got text"),
        ('x="80"', 'x="nan"', r"layer 'things', object \d+, 'x': expected a number"),
        ('type="int" value="7"', 'value="-7"', "property 'gold': Expected a whole number >= 0"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_place(written, old, new, message):
    path = written(change=lambda text: text.replace(old, new))
    with pytest.raises(LevelError, match=message) as raised:
        read(path)
    assert str(path.parent) in str(raised.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\xff", "not text"),
        (json.dumps({"rects": []}).encode(), "import"),
        (b'{"layers": [', "cut short"),
    ],
)
def test_a_file_of_the_wrong_kind_is_told_so(tmp_path, content, cause):
    (path := tmp_path / "wrong.tmx").write_bytes(content)
    with pytest.raises(LevelError, match=f"wrong.tmx.*{cause}"):
        read(path)


def test_more_than_10_000_things_are_refused(written):
    notes = "".join(f'<object id="{100 + n}" x="1" y="1"/>' for n in range(10_001 - len(SMALL.spots)))
    with pytest.raises(LevelError, match="10,000 things"):
        read(written(change=lambda text: with_objects(text, notes)))


def test_floors_cannot_lead_round_in_a_ring(written):
    written(replace(SMALL, heading=Heading(next="level.tmx")), name="below.tmx")
    with pytest.raises(LevelError, match=r"below\.tmx, property 'next'.*leads back"):
        list(read_floors(written(replace(SMALL, heading=Heading(next="below.tmx"))), CATALOGUE))
