"""Any text can be measured and drawn, and Latin, Greek and Cyrillic show in every face."""

import unicodedata
from importlib.resources import files
from pathlib import Path

import pygame
import pytest
from fontTools.ttLib import TTFont
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.model.blueprint import Heading, Room
from game.model.words import plain, undrawable
from game.session import adventures
from game.ui.kit import fonts
from game.ui.kit.painter import Painter, font
from game.ui.menus import navigation
from tests.levels import CATALOGUE
from tests.library import LIBRARY, level_catalogue
from tools.editor import checker
from tools.editor.files import opened
from tools.editor.screen import start_editor
from tools.levels.render import rendered
from tools.levels.writing import write_level

FAULTS = Path(__file__).parents[1] / "fixtures/faults"
FACES = "text", "bold", "title"
AWKWARD = {
    "zero width": "\u200b",
    "joiners and marks of direction": "\u200d\u2060\ufeff\u202e",
    "soft hyphen": "\xad",
    "lone accent": "\u0301",
    "pile of accents": "a" + "\u0301\u0489" * 39,
    "variation selector": "\ufe0f",
    "astral": "\U0001f409\U000e0041\U0010ffff",
    "other scripts": "名 مرحبا",
    "controls": "\x00\x07\x1b\r\n\x85\u2028",
    "half a pair": "\ud83d",
    "very long": "W" * 300_000,
    "very long and unseen": "\u200b" * 20_000,
}


def pixels(text, face="text"):
    return pygame.image.tobytes(font(face, 20).render(text, True, "white"), "RGBA")


def draw_every_way(paint, text):
    for face in FACES:
        assert paint.text(text, (5, 5), face=face, shadow=True).height < 40
        assert paint.text(text, (5, 5), size=30, face=face, within=90).width <= 91
    paint.paragraph(text[:2000], (5, 5), 200)


@pytest.mark.parametrize("text", AWKWARD.values(), ids=AWKWARD)
def test_awkward_text_is_drawn_within_its_line(game, text):
    draw_every_way(game.app.paint, text)


@given(st.text(st.characters(exclude_categories=()), max_size=12))
def test_any_text_is_drawn(text):
    pygame.font.init()
    draw_every_way(Painter(pygame.Surface((1280, 720))), text)


def test_a_line_of_a_zero_width_space_is_read_out_in_play(game):
    game.play(
        adventures.begin(
            LIBRARY.edition("pouches"), 1, adventures.playable_floors(FAULTS / "zero-width-room.tmx", level_catalogue())
        )
    )
    game.press(*["Right"] * 6)
    assert any("Bones lie here" in words for words in game.words())


@pytest.mark.parametrize("text", list(AWKWARD.values())[:8], ids=list(AWKWARD)[:8])
def test_a_level_with_awkward_text_everywhere_is_listed_played_edited_and_rendered(game, monkeypatch, text):
    (floor,) = adventures.playable_floors(FAULTS / "cyrillic.tmx", level_catalogue())
    text = plain(text)
    lines = f"{text}\n{text}"
    floor = replace(floor, heading=Heading(text, lines, lines), rooms=(Room(text, lines, lines),))
    path = adventures.user_folder() / "awkward.tmx"
    path.parent.mkdir(parents=True)
    write_level(path, floor, CATALOGUE)

    navigation.show_title(game.app)
    game.press("V")
    assert text in game.words()

    game.play(adventures.begin(LIBRARY.edition("pouches"), 1, [floor]))
    game.press("Esc", "M", "Esc", "O", "Esc", "Esc")

    monkeypatch.setattr(checker, "QUIET_SECONDS", float("inf"))
    start_editor(game.app, path, opened(path, CATALOGUE))
    game.settle()
    rendered(floor, LIBRARY.level_catalogue)


@pytest.mark.parametrize("face", FACES)
def test_greek_cyrillic_and_rarer_latin_letters_have_shapes_of_their_own(game, face):
    letters = "жщыїґΞξλώễơŧ"
    assert len({pixels(letter, face) for letter in letters + "名"}) == len(letters) + 1


def test_body_text_stays_in_atkinson_beside_a_cyrillic_word(game):
    atkinson = fonts.MAIN_FONTS["text"].load(20, thickened=False).render("Crypt ", True, "white")
    mixed = font("text", 20).render("Crypt Склеп", True, "white")
    start = mixed.subsurface(atkinson.get_rect())
    assert (pygame.surfarray.array_alpha(start) == pygame.surfarray.array_alpha(atkinson)).all()


def test_what_is_unseen_takes_no_space_and_accents_join_their_letters(game):
    assert pixels("a\u200bb\xadc\ufe0f") == pixels("abc")
    assert pixels(unicodedata.normalize("NFD", "Йé")) == pixels("Йé")


@pytest.mark.parametrize("name", ["Василиса", "Ἀχιλλεύς", "Nguyễn"])
def test_a_hero_may_be_named_in_any_of_the_three_scripts(game, name):
    navigation.show_title(game.app)
    game.press("N", "5", "T")
    game.type(name)
    game.press("Enter")
    assert game.showing != "TypingScreen"
    assert name in game.words()


def test_undrawable_gives_each_missing_character_once():
    assert undrawable("Склеп, Ξένος, Đường\n\t“a” \u200b e\u0301") == ""
    assert undrawable("名前 and 名 \U0001f409") == "名前\U0001f409"


@pytest.mark.parametrize("file", [*fonts.MAIN_FONTS.values(), fonts.FALLBACK_FONT], ids=lambda file: file.name)
def test_each_font_has_the_characters_that_it_is_said_to(file):
    with TTFont(str(files(file.package) / "files" / file.name), lazy=True) as opened_font:
        assert file.characters <= set(map(chr, opened_font.getBestCmap()))
