import json
from importlib.resources import files
from pathlib import Path

import pygame
import pytest

from tools.atlas import SpriteError, pack

ASSETS = Path(str(files("game.assets")))
DOT = ["." * 16] * 8 + ["." * 8 + "R" + "." * 7] + ["." * 16] * 7


def folder_with(tmp_path, *lines):
    (tmp_path / "palette.toml").write_text('k = "000000"\nR = "ff0000"')
    (tmp_path / "art.txt").write_text("\n".join(lines))
    return tmp_path


def test_the_shipped_atlas_matches_its_sources():
    sheet, corners = pack(ASSETS / "sprites")
    assert {name: list(corner) for name, corner in corners.items()} == json.loads((ASSETS / "atlas.json").read_text())
    same = pygame.image.tobytes(sheet, "RGBA") == pygame.image.tobytes(pygame.image.load(ASSETS / "atlas.png"), "RGBA")
    assert same, "run pouches-tools atlas"


@pytest.mark.parametrize(("header", "painted"), [("= dot", 5), ("= dot flat", 1)])
def test_sprites_are_outlined_unless_flat(tmp_path, header, painted):
    assert pygame.mask.from_surface(pack(folder_with(tmp_path, header, *DOT))[0]).count() == painted


@pytest.mark.parametrize(
    ("lines", "clue"),
    [(["= dot", *DOT[1:]], "not 16 by 16"), (["= dot", "?" * 16, *DOT[1:]], "no colour"), (DOT, "before any")],
)
def test_a_mistake_is_named(tmp_path, lines, clue):
    with pytest.raises(SpriteError, match=clue):
        pack(folder_with(tmp_path, *lines))
