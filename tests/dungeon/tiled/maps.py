"""Holds the parts and helpers that the tests of Tiled's maps share."""

from pathlib import Path

from game.dungeon.files.reading import read_level
from tests.levels import CATALOGUE

SAMPLES = Path(__file__).parents[2] / "fixtures/faults/tiled"
GROUND = ",".join("1111111" + "1222221" * 3 + "1111111")
GOBLIN = '<object id="3" gid="5" x="48" y="32" width="16" height="16"{}>{}</object>'


def read(path):
    return read_level(path, CATALOGUE)


def rewrite(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
