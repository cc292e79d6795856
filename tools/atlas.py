"""Builds the sprite atlas from text grids.

A sprite file holds `= name` followed by 16 rows of 16 palette letters, with `.` for nothing. Sprites are
outlined unless the header reads `= name flat`. `name.1`, `name.2`... are further frames of `name`.
`: x rrggbb` adds a colour for the rest of the file, and `#` starts a comment line. A larger picture gives its
size in tiles, as in `= inn 5x4`, and goes into the atlas as the tiles `inn@0,0` to `inn@4,3`.
"""

import json
import re
import tomllib
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import pygame

from game.ui.kit.canvas import opaque_canvas
from game.ui.kit.fonts import font

SIZE = 16
COLUMNS = 16


class SpriteError(ValueError):
    """A mistake in a sprite file."""


def read_sprites(path: Path) -> Iterator[tuple[str, pygame.Surface]]:
    palette = tomllib.loads(path.with_name("palette.toml").read_text(encoding="utf-8"))
    grids: list[tuple[list[str], list[str]]] = []
    for line in map(str.strip, path.read_text(encoding="utf-8-sig").splitlines()):
        if line.startswith(":"):
            if not (colour := re.fullmatch(r": *(\S) +([0-9a-fA-F]{6})", line)):
                raise SpriteError(f"{path.name}: {line!r} is not a colour such as ': x 8a8494'")
            palette[colour[1]] = colour[2]
        elif line.startswith("=") and line[1:]:
            grids.append((line[1:].split(), []))
        elif line and not line.startswith("#"):
            if not grids:
                raise SpriteError(f"{path.name}: {line!r} comes before any '= name' line")
            grids[-1][1].append(line)
    for (name, *options), rows in grids:
        tiles = re.search(r"(\d+)x(\d+)", " ".join(options))
        width, height = (SIZE * int(count) for count in (tiles.groups() if tiles else (1, 1)))
        if len(rows) != height or any(len(row) != width for row in rows):
            raise SpriteError(f"{path.name}: {name} is not {width} by {height}: {[len(row) for row in rows]}")
        if unknown := set("".join(rows)) - {".", *palette}:
            raise SpriteError(f"{path.name}: {name} uses letters with no colour: {sorted(unknown)}")
        yield name, _paint(rows, palette, outlined="flat" not in options)


def _paint(rows: list[str], palette: dict[str, str], *, outlined: bool) -> pygame.Surface:
    sprite = pygame.Surface((len(rows[0]), len(rows)), pygame.SRCALPHA)
    pixels = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row) if letter != "."}
    if outlined:
        for x, y in pixels:
            for beside in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
                sprite.set_at(beside, f"#{palette['k']}")
    for at, letter in pixels.items():
        sprite.set_at(at, f"#{palette[letter]}")
    return sprite


def _tiles(files: list[Path]) -> Iterator[tuple[str, pygame.Surface]]:
    for name, image in (sprite for path in files for sprite in read_sprites(path)):
        for y, x in product(range(image.height // SIZE), range(image.width // SIZE)):
            yield name + f"@{x},{y}" * (image.size != (SIZE, SIZE)), image.subsurface(x * SIZE, y * SIZE, SIZE, SIZE)


def pack(sources: Path) -> tuple[pygame.Surface, dict[str, tuple[int, int]]]:
    """Every sprite in the folder on one sheet, and the top left corner of each."""
    sprites = list(_tiles(sorted(sources.glob("*.txt"))))
    if not sprites:
        raise SpriteError(f"{sources} holds no sprites")
    sheet = pygame.Surface((COLUMNS * SIZE, -(-len(sprites) // COLUMNS) * SIZE), pygame.SRCALPHA)
    corners: dict[str, tuple[int, int]] = {}
    for index, (name, sprite) in enumerate(sprites):
        if name in corners:
            raise SpriteError(f"two sprites are named {name}")
        corners[name] = (index % COLUMNS * SIZE, index // COLUMNS * SIZE)
        sheet.blit(sprite, corners[name])
    return sheet, corners


def build(assets: Path) -> int:
    """Writes atlas.png and atlas.json, and says how many sprites they hold."""
    sheet, corners = pack(assets / "sprites")
    pygame.image.save(sheet, assets / "atlas.png")
    (assets / "atlas.json").write_text(
        json.dumps(corners).replace("], ", "],\n ") + "\n", encoding="utf-8", newline="\n"
    )
    return len(corners)


def contact_sheet(files: list[Path], zoom: int = 6, columns: int = 10) -> pygame.Surface:
    """The sprites enlarged and named, for judging them by eye."""
    pygame.font.init()
    sprites = list(_tiles(files))
    cell = SIZE * zoom + 28
    sheet = opaque_canvas((columns * cell, -(-len(sprites) // columns) * cell))
    sheet.fill("#5a4c48")
    for index, (name, sprite) in enumerate(sprites):
        x, y = index % columns * cell, index // columns * cell
        sheet.blit(pygame.transform.scale_by(sprite, zoom), (x + 14, y + 4))
        sheet.blit(font("text", 12).render(name, True, "white"), (x + 4, y + cell - 20))
    return sheet
