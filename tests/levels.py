"""Makes blueprints from pictures, and has the real Tiled save files."""

import os
import shutil
import subprocess

import pytest
from msgspec.structs import replace

from game.dungeon.preparing import blueprint_of
from game.dungeon.sketch import sketch
from game.model.blueprint import Heading
from tests.library import level_catalogue
from tests.scenes import LEGEND

CATALOGUE = level_catalogue()
needs_tiled = pytest.mark.skipif(not (shutil.which("tiled") or os.environ.get("CI")), reason="needs Tiled")


def drawn(picture, heading=None, **legend):
    return blueprint_of(sketch(picture, LEGEND | legend), heading or Heading())


def without(blueprint, unwanted):
    return replace(blueprint, spots=tuple(spot for spot in blueprint.spots if not unwanted(spot)))


def headless(folder, *command):
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
    subprocess.run(list(map(str, command)), env=env, check=True, capture_output=True, timeout=60)


def saved_by_tiled(path, form):
    result = path.with_name(f"by-tiled-{path.stem}.{form}")
    headless(path.parent, "tiled", "--export-map", form, path, result)
    return result
