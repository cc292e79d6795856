"""Draws the badge over a foe that says what it will do, and finds each badge a place where it hides the least."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.model.intent import Deed
from game.session.view.outlook import ShownIntent
from game.ui.kit import palette, sprites
from game.ui.kit.canvas import opaque_canvas
from game.ui.kit.painter import Painter
from game.ui.kit.palette import Ink
from game.ui.world.foresight import catches_nobody

GLYPH_SIZE = 32
"""A glyph's sprite is drawn this large. Only the middle 20 of that are inked."""
GLYPH_WIDTH = 20
HEIGHT = 24
BIG_HEIGHT = 32
TAIL = 5
SPIKE = 5
"""The spikes round a big attack's badge are this long."""
PLATE_INK = (247, 242, 224)
SEE_THROUGH_OPACITY = 80

_ICONS = {
    Deed.WAIT: "wait",
    Deed.MOVE: "move",
    Deed.RETREAT: "flee",
    Deed.LOOM: "loom",
    Deed.REEL: "reel",
    Deed.SWAP: "swap",
}


class Tone(Enum):
    """Gives a badge's fill and edge. Its glyph and its shape say the same without them."""

    QUIET = (44, 42, 66), (130, 126, 156)
    BLOW = (164, 34, 48), (250, 130, 116)
    MAGIC = (98, 56, 160), (205, 170, 245)


class Badge(NamedTuple):
    icon: str
    tone: Tone
    dice: str = ""
    is_big: bool = False
    countdown: int = 0
    """A wind-up that does not land in this round lands in this many."""
    is_fragile: bool = False

    @property
    def extras(self) -> list[str]:
        """Lists the glyphs that follow the dice."""
        extras = []
        if self.countdown:
            extras.append("countdown")
        if self.is_fragile:
            extras.append("fragile")
        return extras


def badge_of(shown: ShownIntent) -> Badge:
    """Returns the badge for an intent."""
    intent = shown.intent
    # The plate is shaped as a die, so it needs no unit.
    dice = shown.dice.partition(" ")[0]
    kind = shown.wind_up
    if kind and intent.deed in (Deed.WIND_UP, Deed.RELEASE):
        tone = Tone.BLOW if kind.numbers else Tone.MAGIC
        if catches_nobody(shown):
            tone = Tone.QUIET
        countdown = 0 if shown.lands_now else shown.rounds_left
        return Badge(kind.icon, tone, dice, is_big=True, countdown=countdown, is_fragile=kind.fragile)
    if intent.deed is Deed.STRIKE:
        return Badge("shot" if shown.shoots else "strike", Tone.BLOW, dice)
    if intent.deed is Deed.SPECIAL or intent.countdown:
        return Badge(intent.icon, Tone.MAGIC, countdown=intent.countdown)
    return Badge(_ICONS.get(intent.deed, "special"), Tone.QUIET)


def draw_glyph(paint: Painter, icon: str, centre: tuple[float, float], size: float = GLYPH_SIZE) -> None:
    """Draws one of the intents' glyphs. A game master's own wind-up may name one that the atlas lacks."""
    name = f"intent_{icon}"
    if not sprites.exists(name):
        name = "intent_special"
    paint.image(sprites.glyph(name, paint.pixels(size)), centre)


@lru_cache(maxsize=128)
def badge_image(badge: Badge, scale: float) -> pygame.Surface:
    """Returns a badge without its tail, for a painter of this scale."""
    paint = Painter.at_scale(opaque_canvas((1, 1)), scale)
    figure_size = 18 if badge.is_big else 15
    plate_width = max(figure_size + 1, paint.width(badge.dice, figure_size, "bold") + 5) if badge.dice else 0
    padding = 5 if badge.is_big else 3
    width: float = 2 * padding + GLYPH_WIDTH * (1 + len(badge.extras))
    if badge.dice:
        width += plate_width + 2
    if badge.countdown:
        width += 10
    if badge.is_fragile:
        width += 3
    margin = SPIKE if badge.is_big else 1
    box = FRect(margin, margin, width, BIG_HEIGHT if badge.is_big else HEIGHT)
    size = paint.pixels(box.right + margin), paint.pixels(box.bottom + margin)
    paint = Painter.at_scale(pygame.Surface(size, pygame.SRCALPHA), scale)
    _draw_frame(paint, box, badge)

    x = box.left + padding
    draw_glyph(paint, badge.icon, (x + GLYPH_WIDTH / 2, box.centery))
    x += GLYPH_WIDTH + 2
    if badge.dice:
        plate = FRect(x, box.top + padding, plate_width, box.height - 2 * padding)
        paint.box(plate, PLATE_INK, None, 3)
        paint.text(badge.dice, plate.center, palette.NIGHT, figure_size, "bold", anchor="center")
        x = plate.right + 2
    if badge.countdown:
        draw_glyph(paint, "countdown", (x + GLYPH_WIDTH / 2, box.centery))
        paint.text(str(badge.countdown), (x + GLYPH_WIDTH - 2, box.centery), palette.GOLD, 18, "bold")
        x += GLYPH_WIDTH + 10
    if badge.is_fragile:
        paint.box(FRect(x, box.top + 4, GLYPH_WIDTH + 2, box.height - 8), palette.BACKDROP, None, 3)
        draw_glyph(paint, "fragile", (x + 1 + GLYPH_WIDTH / 2, box.centery + 1), 28)
    return paint.surface


def _draw_frame(paint: Painter, box: FRect, badge: Badge) -> None:
    """A big attack's frame is gold and spiked, so that it stands out by its shape too."""
    fill, _ = badge.tone.value
    paint.box(box.inflate(2, 2), palette.NIGHT, None, 5)
    if badge.is_big:
        spikes = int(box.width // 11)
        for index in range(spikes):
            x = box.left + (index + 0.5) * box.width / spikes
            paint.polygon([(x - 4, box.top), (x, box.top - SPIKE), (x + 4, box.top)], palette.GOLD)
        for x, way in (box.left, -1), (box.right, 1):
            for y in box.centery - 7, box.centery + 7:
                paint.polygon([(x, y - 4), (x + way * SPIKE, y), (x, y + 4)], palette.GOLD)
    paint.box(box, fill, edge_of(badge), 4)


def edge_of(badge: Badge) -> Ink:
    return palette.GOLD if badge.is_big else badge.tone.value[1]


def best_place(size: tuple[int, int], tile: pygame.Rect, bounds: pygame.Rect, avoid: list[pygame.Rect]) -> pygame.Rect:
    """Returns a place that touches a foe's tile: above it, unless another would hide less of what is to be avoided."""
    badge = pygame.Rect((0, 0), size)
    near = tile.inflate(0, tile.height // 8)
    places = [
        badge.move_to(midbottom=near.midtop),
        badge.move_to(bottomleft=near.topleft),
        badge.move_to(bottomright=near.topright),
        badge.move_to(midleft=near.midright),
        badge.move_to(midright=near.midleft),
        badge.move_to(midtop=near.midbottom),
        badge.move_to(bottomleft=near.midtop),
        badge.move_to(bottomright=near.midtop),
        badge.move_to(center=near.midtop),
    ]
    places = [place.clamp(bounds) for place in places]
    # Each place must hide a little less than the one before it to be preferred.
    reluctance = badge.width * badge.height / 30

    def harm(index: int) -> float:
        overlaps = map(places[index].clip, places[index].collideobjectsall(avoid))
        return sum(overlap.width * overlap.height for overlap in overlaps) + index * reluctance

    return places[min(range(len(places)), key=harm)]


def draw_badge(
    paint: Painter, badge: Badge, place: pygame.Rect, tile: pygame.Rect, *, see_through: bool = False
) -> None:
    """Draws a badge, with a tail that points at its foe. One that can be seen through has no tail."""
    if see_through:
        image = badge_image(badge, paint.scale).copy()
        image.set_alpha(SEE_THROUGH_OPACITY)
        paint.surface.blit(image, place)
        return
    margin = paint.pixels(SPIKE if badge.is_big else 1)
    box = place.inflate(-2 * margin, -2 * margin)
    length = paint.pixels(TAIL + 2)
    if box.top < tile.centery < box.bottom:
        way = Vector2(1 if box.centerx < tile.centerx else -1, 0)
        root = Vector2(box.midright if way.x > 0 else box.midleft)
    else:
        way = Vector2(0, 1 if box.centery < tile.centery else -1)
        x = min(max(tile.centerx, box.left + length), box.right - length)
        root = Vector2(x, box.bottom if way.y > 0 else box.top)
    side = Vector2(way.y, way.x)
    for reach, ink in (length + 2, palette.NIGHT), (length, palette.shown(edge_of(badge))):
        pygame.draw.polygon(paint.surface, ink, [root - side * reach, root + way * reach, root + side * reach])
    paint.surface.blit(badge_image(badge, paint.scale), place)
