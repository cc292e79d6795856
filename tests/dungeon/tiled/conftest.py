"""Makes small maps as Tiled would write them."""

import shutil

import pytest

from tests.dungeon.tiled.maps import GROUND, SAMPLES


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
