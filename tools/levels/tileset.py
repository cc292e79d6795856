"""Makes the tileset that every written level carries."""

import hashlib
import io
import math

import pygame

from game.dungeon.files.stamps import GROUNDS, stamps
from game.model.blueprint import Heading
from game.model.catalogue import Catalogue
from game.ui.kit.sprites import TILE, sprite
from tools.levels.picture import without_a_window
from tools.levels.sprite_names import ground_sprite, spot_sprite

COLUMNS = 16


class LevelTileset:
    """Has a tile for each kind of ground and each thing. Its picture is only for Tiled to show."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.stamps = stamps(catalogue)
        sprites = {key: ground_sprite(tile, Heading().theme) for key, tile in GROUNDS.items()}
        sprites |= {key: spot_sprite(stamp, catalogue) for key, stamp in self.stamps.items()}
        self.gids = {key: gid for gid, key in enumerate(sprites, 1)}
        """It holds Tiled's number for each tile, by the tile's key."""
        self.picture = _sheet_of(list(sprites.values()))
        digest = hashlib.sha256(pygame.image.tobytes(self.picture, "RGBA")).hexdigest()
        self.file_name = f"pouches-tiles-{digest[:8]}.png"
        """The picture is named by its content, so that levels can share it."""

    def png(self) -> bytes:
        """Returns the content of the picture's file."""
        file = io.BytesIO()
        pygame.image.save(self.picture, file, "png")
        return file.getvalue()


def _sheet_of(sprite_names: list[str]) -> pygame.Surface:
    without_a_window()
    rows = math.ceil(len(sprite_names) / COLUMNS)
    sheet = pygame.Surface((COLUMNS * TILE, rows * TILE), pygame.SRCALPHA)
    for index, name in enumerate(sprite_names):
        row, column = divmod(index, COLUMNS)
        sheet.blit(sprite(name), (column * TILE, row * TILE))
    return sheet
