"""Draws the heroes' packs and the floor, and notes where each stack went."""

import math
from collections.abc import Sequence
from enum import Enum, auto

from pygame import FRect

from game.model.items import USES_PER_DAY
from game.model.procedure import SMALL_PER_SLOT
from game.model.ruleset import RuleSet
from game.model.words import counted
from game.session.view.snapshots import HeroView
from game.ui.hud import cards
from game.ui.inventory.stacks import Stack, stacks_of
from game.ui.kit import palette
from game.ui.kit.painter import Painter
from game.ui.world.actors import portrait

CELL = 40
PER_ROW = 7
FLOOR_ROW = 27
"""With more stacks than this, the floor takes two rows."""


class _BareSlot(Enum):
    """Stands for a slot that holds no large thing."""

    POUCH = auto()
    EMPTY = auto()


def _shelved(hero: HeroView) -> tuple[list[Stack | _BareSlot], list[Stack]]:
    """Returns what is in each of a hero's slots, and then the small things that are in their pouches."""
    stacks = stacks_of(hero.items, hero)
    slots: list[Stack | _BareSlot] = [stack for stack in stacks if not stack.top.kind.small]
    small = [stack for stack in stacks if stack.top.kind.small]
    slots += [_BareSlot.POUCH] * (hero.slots_used - len(slots))
    slots += [_BareSlot.EMPTY] * (hero.capacity - hero.slots_used)
    return slots, small


def _rows(count: int) -> int:
    return math.ceil(count / PER_ROW)


def height_of(hero: HeroView) -> float:
    """Returns the height that the cells of a hero's pack take."""
    slots, small = _shelved(hero)
    return CELL * (_rows(len(slots)) + _rows(len(small)))


class Shelves:
    """Draws stacks for one frame, and lists each in `cells` with its place."""

    def __init__(self, paint: Painter, rules: RuleSet, selected: Stack | None) -> None:
        self._paint = paint
        self._rules = rules
        self._selected = selected
        self.cells: list[tuple[FRect, Stack]] = []

    def draw_pack(self, rect: FRect, hero: HeroView) -> None:
        """Draws a hero, their stats, their slots and their small things."""
        self._draw_owner(rect, hero)
        self._draw_stats(rect, hero)
        slots, small = _shelved(hero)
        label = f"{hero.slots_used} of {counted(hero.capacity, 'slot')} used"
        bottom = self._draw_grid(rect.left + 12, rect.top + 118, label, slots)
        pouches = counted(slots.count(_BareSlot.POUCH), "pouch")
        count = sum(len(stack.items) for stack in small)
        label = f"Small things: {count} in {pouches} ({SMALL_PER_SLOT} to a pouch)"
        self._draw_grid(rect.left + 12, bottom + 12, label, small)

    def _draw_owner(self, rect: FRect, hero: HeroView) -> None:
        paint = self._paint
        paint.icon(portrait(hero), (rect.left + 36, rect.top + 34), 48)
        paint.text(hero.who.name, (rect.left + 72, rect.top + 20), size=18, face="bold", within=140)
        cards.draw_health(paint, self._rules, hero.who, FRect(rect.left + 72, rect.top + 36, 78, 21))
        paint.text(cards.summary(self._rules, hero), (rect.right - 12, rect.top + 46), anchor="midright", within=128)

    def _draw_stats(self, rect: FRect, hero: HeroView) -> None:
        stats = self._rules.sheet.stats(hero.fighter)
        across = len(stats) // 2
        for index, (stat, value) in enumerate(stats):
            row, column = divmod(index, across)
            x = rect.left + 12 + column * 280 / across
            y = rect.top + 76 + row * 18
            label = self._paint.text(stat, (x, y), palette.DIM, 13)
            self._paint.text(value, (label.right + 5, y), size=13, face="bold")

    def draw_floor(self, rect: FRect, lying: Sequence[Stack], *, is_stash: bool) -> None:
        """Draws what lies within reach. Its cells grow narrower when two rows would not hold them."""
        title = "The stash" if is_stash else "On the floor"
        self._paint.text(title, (rect.left + 14, rect.centery), palette.DIM, 14, "bold")
        if not lying:
            hint = "Nothing within reach. Drag things between packs, or here to drop them."
            if is_stash:
                hint = "Drag things here to keep them in town."
            self._paint.text(hint, (rect.left + 120, rect.centery), palette.FAINT, 14)
        across = max(FLOOR_ROW, math.ceil(len(lying) / 2))
        step = min(CELL, (rect.width - 126) / across)
        for index, stack in enumerate(lying):
            row, column = divmod(index, across)
            cell = FRect(rect.left + 116 + column * step, rect.top + 8 + row * CELL, step - 3, CELL - 3)
            self._draw_stack(cell, stack)

    def _draw_grid(self, left: float, y: float, label: str, contents: Sequence[Stack | _BareSlot]) -> float:
        """Draws rows of cells under a label, and returns where their bottom is."""
        paint = self._paint
        paint.text(label, (left, y), palette.BREAD, 13)
        for index, content in enumerate(contents):
            row, column = divmod(index, PER_ROW)
            cell = FRect(left + column * CELL, y + 12 + row * CELL, CELL - 3, CELL - 3)
            if isinstance(content, Stack):
                self._draw_stack(cell, content)
            elif content is _BareSlot.POUCH:
                paint.box(cell, palette.RAISED, palette.RAISED, 5)
                paint.text("pouch", cell.center, palette.BREAD, 12, anchor="center")
            else:
                paint.box(cell, palette.BACKDROP, palette.RAISED, 5)
        return y + 12 + _rows(len(contents)) * CELL

    def _draw_stack(self, rect: FRect, stack: Stack) -> None:
        paint = self._paint
        item = stack.top
        self.cells.append((rect, stack))
        if self._selected and self._selected.top.id == item.id:
            paint.box(rect, palette.HOVER, palette.GOLD, 5)
        else:
            paint.box(rect, palette.RAISED, palette.EDGE, 5)
        paint.icon("torch_lit" if item.burning else item.kind.sprite, rect.center, 32)
        if item.uses_left is not None:
            gauge = FRect(rect.left + 5, rect.top + 3, rect.width - 10, 4)
            paint.segments(gauge, USES_PER_DAY, item.uses_left, palette.SKY)
        y = rect.bottom - 8
        if item.burning or item.worn:
            paint.text("lit" if item.burning else "on", (rect.left + 3, y), palette.GOOD, 11, "bold", shadow=True)
        elif len(stack.items) > 1:
            paint.text(str(len(stack.items)), (rect.right - 3, y), size=14, face="bold", anchor="midright", shadow=True)
