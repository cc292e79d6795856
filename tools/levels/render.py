"""Lays out a level as a page: a keyed map for the game master, or one without secrets for the players."""

import io
import math
from pathlib import Path
from typing import NamedTuple

import pygame

from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.model.geometry import FEET_PER_TILE
from game.model.words import counted
from game.session.storage import write_safely
from game.ui.kit import palette
from game.ui.kit.canvas import opaque_canvas
from game.ui.kit.painter import font
from tools.levels.handout import without_secrets
from tools.levels.map_key import entries
from tools.levels.page_map import Mark, PageMap, mark_of
from tools.levels.picture import without_a_window
from tools.levels.typesetting import (
    COLUMN_WIDTH,
    ENTRY_GAP,
    GUTTER,
    TypesetLine,
    draw_lines,
    flowed,
    height_of,
    typeset,
    wrapped,
)

MARGIN = 44
FOOT_HEIGHT = 56
NARROWEST_FRAME = 760
WIDEST_PROSE = 1300
COLUMN_PITCH = COLUMN_WIDTH + GUTTER
SHORTEST_KEY = 700
"""A key beside the map may be this tall, however small the map."""
USUAL_KEY_HEIGHT = 3200
"""A key below the map gets more columns rather than grow taller than this."""
MOST_COLUMNS_BESIDE = 3
MOST_COLUMNS_BELOW = 8
SCALE_BAR_TILES = 4


class _KeyLayout(NamedTuple):
    """Holds the key's columns, and whether they are few enough to stand beside the map."""

    columns: list[list[TypesetLine]]
    is_beside: bool

    @property
    def height(self) -> int:
        return max(map(height_of, self.columns), default=0)

    def width_with(self, frame: pygame.Rect) -> int:
        """Returns the width that the key and the map's frame take together."""
        own_width = len(self.columns) * COLUMN_PITCH
        if self.is_beside:
            return frame.width + own_width
        return max(frame.width, own_width - GUTTER)


def write_render(path: Path, blueprint: Blueprint, catalogue: Catalogue, *, player: bool) -> None:
    """Writes the page as a PNG."""
    png = io.BytesIO()
    pygame.image.save(rendered(blueprint, catalogue, player=player), png, "png")
    write_safely(path, png.getvalue())


def rendered(blueprint: Blueprint, catalogue: Catalogue, *, player: bool = False) -> pygame.Surface:
    """Returns the page: a head, the map in a frame with a foot beneath it, and the game master's key."""
    without_a_window()
    if player:
        blueprint = without_secrets(blueprint, catalogue)
    page_map = PageMap(blueprint, catalogue, rulers=not player)
    frame = pygame.Rect(MARGIN, 0, max(NARROWEST_FRAME, page_map.image.width), page_map.image.height)
    key = _KeyLayout([], is_beside=True) if player else _lay_out_key(blueprint, catalogue, frame)
    width = key.width_with(frame)
    head = _head(blueprint, width, player=player)
    frame.top = MARGIN + height_of(head) + GUTTER // 2
    if key.is_beside:
        key_left = frame.right + GUTTER
        key_top = frame.top - ENTRY_GAP
    else:
        frame.width = width
        key_left = MARGIN
        key_top = frame.bottom + FOOT_HEIGHT
    bottom = max(frame.bottom + FOOT_HEIGHT, key_top + key.height + MARGIN // 2)

    page = opaque_canvas((width + 2 * MARGIN, bottom + MARGIN // 2))
    page.fill(palette.BACKDROP)
    draw_lines(page, head, MARGIN, MARGIN)
    page.fill((0, 0, 0), frame)
    page.blit(page_map.image, page_map.image.get_rect(center=frame.center))
    pygame.draw.rect(page, palette.EDGE, frame.inflate(4, 4), 2, 4)
    _draw_foot(page, blueprint, page_map.tile_pixels, frame.left, frame.bottom + FOOT_HEIGHT // 2)
    for index, column in enumerate(key.columns):
        # The columns' first lines are level, whatever gap each has above it.
        draw_lines(page, column, key_left + index * COLUMN_PITCH, key_top + ENTRY_GAP - column[0].gap)
    return page


def _lay_out_key(blueprint: Blueprint, catalogue: Catalogue, frame: pygame.Rect) -> _KeyLayout:
    lines = typeset(entries(blueprint, catalogue), MOST_COLUMNS_BELOW)
    height = height_of(lines)
    needed_beside = math.ceil(height / max(SHORTEST_KEY, frame.height))
    if needed_beside <= MOST_COLUMNS_BESIDE:
        return _KeyLayout(flowed(lines, needed_beside), is_beside=True)
    fitting_below = (frame.width + GUTTER) // COLUMN_PITCH
    needed_below = math.ceil(height / USUAL_KEY_HEIGHT)
    columns = min(MOST_COLUMNS_BELOW, max(MOST_COLUMNS_BESIDE, fitting_below, needed_below))
    return _KeyLayout(flowed(lines, columns), is_beside=False)


def _head(blueprint: Blueprint, width: int, *, player: bool) -> list[TypesetLine]:
    heading = blueprint.heading
    title = " ".join(heading.title.split())
    # A title's letters may overhang their measure.
    lines = list(wrapped(title, width - GUTTER, "title", 44, palette.GOLD))
    if not player:
        facts = f"For the game master  ·  Tier {heading.tier}  ·  {counted(len(blueprint.rooms), 'room')}"
        lines += wrapped(facts, width, "bold", 17, palette.DIM)
    lines += wrapped(heading.text, min(width, WIDEST_PROSE), "text", 19, palette.TEXT, gap=8)
    return lines


def _draw_foot(page: pygame.Surface, blueprint: Blueprint, tile_pixels: int, x: int, y: int) -> None:
    """Draws the scale, and what each mark on this map means."""
    for step in range(SCALE_BAR_TILES):
        ink = palette.FAINT if step % 2 else palette.TEXT
        page.fill(ink, (x + step * tile_pixels, y - 4, tile_pixels, 8))
    scale = f"{SCALE_BAR_TILES * FEET_PER_TILE} feet, at {FEET_PER_TILE} to a square"
    x = _draw_caption(page, scale, x + SCALE_BAR_TILES * tile_pixels, y)
    used_marks = set(map(mark_of, blueprint.spots))
    for mark in Mark:
        if mark in used_marks:
            sample = pygame.draw.rect(page, mark.ink, (x, y - 9, 18, 18), 2, 4)
            x = _draw_caption(page, mark.caption, sample.right, y)


def _draw_caption(page: pygame.Surface, text: str, x: int, y: int) -> int:
    """Returns the x at which the next part of the foot may begin."""
    label = font("text", 15).render(text, True, palette.DIM)
    drawn = page.blit(label, label.get_rect(midleft=(x + 8, y)))
    return drawn.right + 22
