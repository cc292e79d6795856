"""Lays out a level as a page: a keyed map for the game master, or one without secrets for the players."""

import io
import math
from pathlib import Path

import pygame

from game.model.blueprint import Blueprint
from game.model.catalogue import Catalogue
from game.model.geometry import FEET_PER_TILE
from game.model.words import counted
from game.session.storage import write_safely
from game.ui.kit import palette
from game.ui.kit.canvas import opaque_canvas
from game.ui.kit.painter import font
from tools.levels.chart import MARKS, Chart, mark_of
from tools.levels.handout import without_secrets
from tools.levels.key import entries
from tools.levels.picture import without_a_window
from tools.levels.typesetting import COLUMN, ENTRY_GAP, GUTTER, Line, draw_lines, flowed, height_of, typeset, wrapped

MARGIN, FOOT = 44, 56
NARROWEST, WIDEST_PROSE, SHORTEST_KEY, USUAL_KEY = 760, 1300, 700, 3200
MOST_BESIDE, MOST_BELOW = 3, 8
"""Columns of the key."""
SCALE_TILES = 4


def write_render(path: Path, blueprint: Blueprint, catalogue: Catalogue, *, player: bool) -> None:
    png = io.BytesIO()
    pygame.image.save(rendered(blueprint, catalogue, player=player), png, "png")
    write_safely(path, png.getvalue())


def rendered(blueprint: Blueprint, catalogue: Catalogue, *, player: bool = False) -> pygame.Surface:
    without_a_window()
    if player:
        blueprint = without_secrets(blueprint, catalogue)
    chart = Chart(blueprint, catalogue, rulers=not player)
    frame = pygame.Rect(MARGIN, 0, max(NARROWEST, chart.image.width), chart.image.height)
    columns, beside = ([], True) if player else _key(blueprint, catalogue, frame)
    key_width, key_height = len(columns) * (COLUMN + GUTTER), max(map(height_of, columns), default=0)
    width = frame.width + key_width if beside else max(frame.width, key_width - GUTTER)
    head = _head(blueprint, width, player=player)
    frame.top = MARGIN + height_of(head) + GUTTER // 2
    if not beside:
        frame.width = width
    left, top = (frame.right + GUTTER, frame.top - ENTRY_GAP) if beside else (MARGIN, frame.bottom + FOOT)

    page = opaque_canvas((width + 2 * MARGIN, max(frame.bottom + FOOT, top + key_height + MARGIN // 2) + MARGIN // 2))
    page.fill(palette.BACKDROP)
    draw_lines(page, head, MARGIN, MARGIN)
    page.fill((0, 0, 0), frame)
    page.blit(chart.image, chart.image.get_rect(center=frame.center))
    pygame.draw.rect(page, palette.EDGE, frame.inflate(4, 4), 2, 4)
    _draw_foot(page, blueprint, chart.tile, frame.left, frame.bottom + FOOT // 2)
    for index, column in enumerate(columns):
        draw_lines(page, column, left + index * (COLUMN + GUTTER), top + ENTRY_GAP - column[0].gap)
    return page


def _key(blueprint: Blueprint, catalogue: Catalogue, frame: pygame.Rect) -> tuple[list[list[Line]], bool]:
    """Its columns, and whether they are few enough to stand beside the map."""
    lines = typeset(entries(blueprint, catalogue), MOST_BELOW)
    if (beside := math.ceil(height_of(lines) / max(SHORTEST_KEY, frame.height))) <= MOST_BESIDE:
        return flowed(lines, beside), True
    below = max(MOST_BESIDE, (frame.width + GUTTER) // (COLUMN + GUTTER), math.ceil(height_of(lines) / USUAL_KEY))
    return flowed(lines, min(MOST_BELOW, below)), False


def _head(blueprint: Blueprint, width: int, *, player: bool) -> list[Line]:
    heading = blueprint.heading
    facts = "" if player else f"For the game master  ·  Tier {heading.tier}  ·  {counted(len(blueprint.rooms), 'room')}"
    return [
        # A title's letters may overhang their measure.
        *wrapped(" ".join(heading.title.split()), width - GUTTER, "title", 44, palette.GOLD),
        *wrapped(facts, width, "bold", 17, palette.DIM),
        *wrapped(heading.text, min(width, WIDEST_PROSE), "text", 19, palette.TEXT, 8),
    ]


def _draw_foot(page: pygame.Surface, blueprint: Blueprint, tile: int, x: int, y: int) -> None:
    """The scale, and what each mark on this map means."""

    def caption(text: str, left: int) -> int:
        label = font("text", 15).render(text, True, palette.DIM)
        return page.blit(label, label.get_rect(midleft=(left + 8, y))).right + 22

    for step in range(SCALE_TILES):
        page.fill(palette.FAINT if step % 2 else palette.TEXT, (x + step * tile, y - 4, tile, 8))
    x = caption(f"{SCALE_TILES * FEET_PER_TILE} feet, at {FEET_PER_TILE} to a square", x + SCALE_TILES * tile)
    used = set(map(mark_of, blueprint.spots))
    for name, ink in MARKS.items():
        if name in used:
            x = caption(name, pygame.draw.rect(page, ink, (x, y - 9, 18, 18), 2, 4).right)
