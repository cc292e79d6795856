import pygame
import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from game.model.blueprint import LONGEST_NOTE, Blueprint, Heading, Room
from game.model.level import DoorSpot, LootSpot, MonsterSpot, NoteSpot, PropSpot, TrapSpot
from game.ui.kit.painter import font
from tests.levels import CATALOGUE, drawn, without
from tools.cli import app
from tools.levels.map_key import Paragraph, entries, pins
from tools.levels.picture import without_a_window
from tools.levels.render import rendered
from tools.levels.typesetting import COLUMN_WIDTH, TALLEST_COLUMN, flowed, height_of, typeset, wrapped
from tools.levels.writing import write_level

OPEN = drawn(
    """
    ###########
    #@...+....#
    #..c.#...>#
    ###########
    """,
    Heading("Cellar"),
    c=lambda at: LootSpot(at, chest="chest"),
)
SECRETIVE = replace(
    drawn(
        """
        #################
        #################
        #.p.#############
        #...#############
        #...S,,,#########
        #######W#########
        ######@.t.L.m.n##
        ######.hc.#...>##
        ###########S##b##
        ###########..c..#
        """,
        Heading("Cellar", note="A lie.", tier=4, wanderers=("rat",)),
        b=lambda at: PropSpot(at, "sconce"),
        c=lambda at: LootSpot(at, ("torch", "torch"), 30, chest="chest", locked=True, key="brass_key", rolled="magic"),
        h=lambda at: LootSpot(at, ("iron_key",), hidden=True),
        L=lambda at: DoorSpot(at, fastening="locked", key="iron_key", note="It creaks."),
        m=lambda at: MonsterSpot(at, "rat", asleep=True, guards=True),
        n=lambda at: NoteSpot(at, note="A draught."),
        p=lambda at: PropSpot(at, "statue"),
        t=lambda at: TrapSpot(at, "pit", well_hidden=True),
    ),
    rooms=(Room("vault"), Room("porch", "Dust.", "Not dust."), Room(), Room()),
)


def pixels(blueprint, *, player):
    page = rendered(blueprint, CATALOGUE, player=player)
    return page.size, pygame.image.tobytes(page, "RGB")


def walled_up(blueprint):
    """The sconce's tile is drawn as floor, and belongs in the wall of the hidden room."""
    terrain = blueprint.terrain.copy()
    terrain[14, 8] = terrain[0, 0]
    return Blueprint.of(terrain, blueprint.room_map, blueprint.rooms, blueprint.spots, blueprint.heading)


def test_floors_that_differ_only_in_secrets_look_the_same_to_the_players():
    assert pixels(walled_up(SECRETIVE), player=True) == pixels(OPEN, player=True)
    assert pixels(walled_up(SECRETIVE), player=False) != pixels(OPEN, player=False)


def test_the_players_do_see_what_is_plain():
    for sort in DoorSpot, LootSpot:
        assert pixels(without(OPEN, sort.__instancecheck__), player=True) != pixels(OPEN, player=True)


def test_the_key_tells_all_that_a_room_holds():
    key = {
        entry[0].text: [part.text.replace("\xa0", " ") for part in entry[1:]] for entry in entries(SECRETIVE, CATALOGUE)
    }
    assert key["2. Porch"] == [
        "“Dust.”",
        "Not dust.",
        "Entrance (6, 6).",
        "Hidden loot (7, 7): an iron key.",
        "Locked chest (8, 7): 30 gp, 2 torches, one random magic item; opened by the brass key.",
        "Pit (8, 6): well hidden.",
        "Secret door (7, 5): well hidden.",
        "Locked door (10, 6): opened by the iron key. It creaks.",
    ]
    assert "Monsters: a giant rat (on guard, asleep)." in key["3. Room"]
    assert key["A. Note at (14, 6)"] == ["A draught."]
    assert "A lie." in key["The whole floor"]


def test_pins_go_on_past_z():
    assert [letter for letter, _ in pins(replace(OPEN, spots=(NoteSpot(OPEN.start),) * 28))][-3:] == ["Z", "AA", "AB"]


@pytest.mark.parametrize("text", ["W" * 300, "some words " * 40, "a\n\nb " + "i" * 900])
def test_wrapping_loses_nothing_and_keeps_within_the_column(text):
    without_a_window()
    lines = [line.text for line in wrapped(text, COLUMN_WIDTH, "text", 16, (0, 0, 0))]
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert max(font("text", 16).size(line)[0] for line in lines) <= COLUMN_WIDTH


@pytest.mark.parametrize(("rooms", "notice"), [(5, "has the rest"), (200, "no space for the last")])
def test_a_key_that_is_too_long_is_cut_and_says_so(rooms, notice):
    without_a_window()
    lines = typeset([[Paragraph("heading", "Room"), Paragraph("note", "word " * (LONGEST_NOTE // 5))]] * rooms, 1)
    assert height_of(lines) < TALLEST_COLUMN + 100
    assert notice in " ".join(line.text for line in lines)
    columns = flowed(lines, 3)
    assert [line for column in columns for line in column] == lines
    assert all(column[-1].text != "Room" for column in columns)


@pytest.mark.parametrize("player", [False, True])
def test_unfinished_levels_are_drawn(player):
    nameless = replace(OPEN, spots=(), heading=Heading("", "\u200b"))
    for blueprint in Blueprint.blank(512, 512), nameless:
        assert max(rendered(blueprint, CATALOGUE, player=player).size) < 2000


def test_the_command_writes_a_png_and_overwrites_only_when_told(tmp_path):
    write_level(level := tmp_path / "cellar.tmx", OPEN, CATALOGUE)
    command = ["render", str(level), "-o", str(png := tmp_path / "cellar.png")]
    assert CliRunner().invoke(app, command).exit_code == 0
    keyed = pygame.image.load(png).width
    assert "exists already" in CliRunner().invoke(app, [*command, "--player"]).output
    assert CliRunner().invoke(app, [*command, "--player", "--force"]).exit_code == 0
    assert pygame.image.load(png).width < keyed
