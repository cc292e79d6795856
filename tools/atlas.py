"""Builds the sprite atlas from text grids.

A sprite file holds `= name` followed by 16 rows of 16 palette letters, with `.` for nothing. Sprites are
outlined unless the header reads `= name flat`. `name.1`, `name.2`... are further frames of `name`.
`: x rrggbb` adds a colour for the rest of the file, and `#` starts a comment line. A larger picture gives its
size in tiles, as in `= inn 5x4`, and goes into the atlas as the tiles `inn@0,0` to `inn@4,3`.
"""

import json
import math
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pygame

from game.ui.kit.canvas import opaque_canvas
from game.ui.kit.fonts import font

SIZE = 16
COLUMNS = 16
_TRANSPARENT = "."
_OUTLINE_LETTER = "k"
_COLOUR_LINE = re.compile(r": *(\S) +([0-9a-fA-F]{6})")
_SIZE_OPTION = re.compile(r"(\d+)x(\d+)")


class SpriteError(ValueError):
    """Reports a mistake in a sprite file."""


class _SpriteGrid(NamedTuple):
    """Holds one sprite as its file spells it."""

    name: str
    options: list[str]
    rows: list[str]


def read_sprites(path: Path) -> Iterator[tuple[str, pygame.Surface]]:
    """Gives the name and the picture of each sprite in a file."""
    grids, own_colours = _parse_file(path)
    shared_colours = tomllib.loads(path.with_name("palette.toml").read_text(encoding="utf-8"))
    palette = shared_colours | own_colours
    for grid in grids:
        _check_grid(path, grid, palette)
        yield grid.name, _paint(grid.rows, palette, outlined="flat" not in grid.options)


def _parse_file(path: Path) -> tuple[list[_SpriteGrid], dict[str, str]]:
    """Returns a file's sprites, and the colours that it adds to the palette."""
    grids: list[_SpriteGrid] = []
    colours = {}
    for unstripped in path.read_text(encoding="utf-8-sig").splitlines():
        line = unstripped.strip()
        if not line or line.startswith("#"):
            continue
        if line.startswith(":"):
            match = _COLOUR_LINE.fullmatch(line)
            if not match:
                raise SpriteError(f"{path.name}: {line!r} is not a colour such as ': x 8a8494'")
            letter, colour = match.groups()
            colours[letter] = colour
        elif line.startswith("=") and line != "=":
            name, *options = line.removeprefix("=").split()
            grids.append(_SpriteGrid(name, options, rows=[]))
        elif grids:
            grids[-1].rows.append(line)
        else:
            raise SpriteError(f"{path.name}: {line!r} comes before any '= name' line")
    return grids, colours


def _check_grid(path: Path, grid: _SpriteGrid, palette: dict[str, str]) -> None:
    width, height = _size_in_pixels(grid)
    row_lengths = [len(row) for row in grid.rows]
    if len(row_lengths) != height or any(length != width for length in row_lengths):
        raise SpriteError(f"{path.name}: {grid.name} is not {width} by {height}: {row_lengths}")
    unknown_letters = set("".join(grid.rows)) - {_TRANSPARENT, *palette}
    if unknown_letters:
        raise SpriteError(f"{path.name}: {grid.name} uses letters with no colour: {sorted(unknown_letters)}")


def _size_in_pixels(grid: _SpriteGrid) -> tuple[int, int]:
    match = _SIZE_OPTION.search(" ".join(grid.options))
    if not match:
        return SIZE, SIZE
    tiles_across, tiles_down = match.groups()
    return SIZE * int(tiles_across), SIZE * int(tiles_down)


def _paint(rows: list[str], palette: dict[str, str], *, outlined: bool) -> pygame.Surface:
    sprite = pygame.Surface((len(rows[0]), len(rows)), pygame.SRCALPHA)
    letters = {}
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != _TRANSPARENT:
                letters[x, y] = letter
    # The outline goes beside every pixel first, and the pixels then cover all of it but the rim.
    if outlined:
        for x, y in letters:
            for beside in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                sprite.set_at(beside, f"#{palette[_OUTLINE_LETTER]}")
    for at, letter in letters.items():
        sprite.set_at(at, f"#{palette[letter]}")
    return sprite


def _all_tiles(files: list[Path]) -> list[tuple[str, pygame.Surface]]:
    tiles: list[tuple[str, pygame.Surface]] = []
    for path in files:
        for name, picture in read_sprites(path):
            tiles += _cut_into_tiles(name, picture)
    return tiles


def _cut_into_tiles(name: str, picture: pygame.Surface) -> Iterator[tuple[str, pygame.Surface]]:
    if picture.size == (SIZE, SIZE):
        yield name, picture
        return
    for y in range(picture.height // SIZE):
        for x in range(picture.width // SIZE):
            yield f"{name}@{x},{y}", picture.subsurface(x * SIZE, y * SIZE, SIZE, SIZE)


def pack(sources: Path) -> tuple[pygame.Surface, dict[str, tuple[int, int]]]:
    """Returns one sheet that has every sprite in the folder, and the top left corner of each."""
    sprites = _all_tiles(sorted(sources.glob("*.txt")))
    if not sprites:
        raise SpriteError(f"{sources} holds no sprites")
    row_count = math.ceil(len(sprites) / COLUMNS)
    sheet = pygame.Surface((COLUMNS * SIZE, row_count * SIZE), pygame.SRCALPHA)
    corners: dict[str, tuple[int, int]] = {}
    for index, (name, sprite) in enumerate(sprites):
        if name in corners:
            raise SpriteError(f"two sprites are named {name}")
        row, column = divmod(index, COLUMNS)
        corners[name] = (column * SIZE, row * SIZE)
        sheet.blit(sprite, corners[name])
    return sheet, corners


def build(assets: Path) -> int:
    """Writes atlas.png and atlas.json, and says how many sprites they hold."""
    sheet, corners = pack(assets / "sprites")
    pygame.image.save(sheet, assets / "atlas.png")
    one_sprite_a_line = json.dumps(corners).replace("], ", "],\n ")
    (assets / "atlas.json").write_text(one_sprite_a_line + "\n", encoding="utf-8", newline="\n")
    return len(corners)


def contact_sheet(files: list[Path], zoom: int = 6, columns: int = 10) -> pygame.Surface:
    """Draws the sprites enlarged and named, for judging them by eye."""
    pygame.font.init()
    sprites = _all_tiles(files)
    cell_size = SIZE * zoom + 28
    row_count = math.ceil(len(sprites) / columns)
    sheet = opaque_canvas((columns * cell_size, row_count * cell_size))
    sheet.fill("#5a4c48")
    for index, (name, sprite) in enumerate(sprites):
        row, column = divmod(index, columns)
        left = column * cell_size
        top = row * cell_size
        sheet.blit(pygame.transform.scale_by(sprite, zoom), (left + 14, top + 4))
        sheet.blit(font("text", 12).render(name, True, "white"), (left + 4, top + cell_size - 20))
    return sheet
