"""Draws the heroes' packs and the floor, and notes where each stack went."""

from collections.abc import Sequence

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

CELL, PER_ROW, FLOOR_ROW = 40, 7, 27


def _shelved(hero: HeroView) -> tuple[list[Stack | str], list[Stack]]:
    """Every slot, named when it holds no large thing; then the small things."""
    stacks = stacks_of(hero.items, hero)
    large: list[Stack | str] = [stack for stack in stacks if not stack.top.kind.small]
    return large + ["pouch"] * (hero.slots_used - len(large)) + [""] * (hero.capacity - hero.slots_used), stacks[
        len(large) :
    ]


def _rows(count: int) -> int:
    return -(-count // PER_ROW)


def height_of(hero: HeroView) -> float:
    return CELL * sum(_rows(len(shelf)) for shelf in _shelved(hero))


class Shelves:
    def __init__(self, paint: Painter, rules: RuleSet, selected: Stack | None) -> None:
        self._paint, self._rules, self._selected = paint, rules, selected
        self.cells: list[tuple[FRect, Stack]] = []

    def draw_pack(self, rect: FRect, hero: HeroView) -> None:
        paint, rules = self._paint, self._rules
        paint.icon(portrait(hero), (rect.left + 36, rect.top + 34), 48)
        paint.text(hero.who.name, (rect.left + 72, rect.top + 20), size=18, face="bold", within=140)
        cards.draw_health(paint, rules, hero.who, FRect(rect.left + 72, rect.top + 36, 78, 21))
        paint.text(cards.summary(rules, hero), (rect.right - 12, rect.top + 46), anchor="midright", within=128)
        sheet = rules.sheet.stats(hero.fighter)
        across = len(sheet) // 2
        for index, (stat, value) in enumerate(sheet):
            x, y = rect.left + 12 + index % across * 280 / across, rect.top + 76 + index // across * 18
            paint.text(value, (paint.text(stat, (x, y), palette.DIM, 13).right + 5, y), size=13, face="bold")
        slots, small = _shelved(hero)
        y = self._grid(
            rect.left + 12, rect.top + 118, f"{hero.slots_used} of {counted(hero.capacity, 'slot')} used", slots
        )
        pouches = counted(slots.count("pouch"), "pouch")
        count = sum(len(stack.items) for stack in small)
        label = f"Small things: {count} in {pouches} ({SMALL_PER_SLOT} to a pouch)"
        self._grid(rect.left + 12, y + 12, label, small)

    def floor(self, rect: FRect, lying: Sequence[Stack], *, stash: bool) -> None:
        self._paint.text(
            "The stash" if stash else "On the floor", (rect.left + 14, rect.centery), palette.DIM, 14, "bold"
        )
        if not lying:
            advice = (
                "Drag things here to keep them in town."
                if stash
                else "Nothing within reach. Drag things between packs, or here to drop them."
            )
            self._paint.text(advice, (rect.left + 120, rect.centery), palette.FAINT, 14)
        for index, stack in enumerate(lying):
            across = max(FLOOR_ROW, -(-len(lying) // 2))
            step = min(CELL, (rect.width - 126) / across)
            self._cell(
                FRect(
                    rect.left + 116 + index % across * step, rect.top + 8 + index // across * CELL, step - 3, CELL - 3
                ),
                stack,
            )

    def _grid(self, left: float, y: float, label: str, stacks: Sequence[Stack | str]) -> float:
        self._paint.text(label, (left, y), palette.BREAD, 13)
        for index, stack in enumerate(stacks):
            cell = FRect(left + index % PER_ROW * CELL, y + 12 + index // PER_ROW * CELL, CELL - 3, CELL - 3)
            if isinstance(stack, Stack):
                self._cell(cell, stack)
            else:
                self._paint.box(cell, palette.RAISED if stack else palette.BACKDROP, palette.RAISED, 5)
                self._paint.text(stack, cell.center, palette.BREAD, 12, anchor="center")
        return y + 12 + _rows(len(stacks)) * CELL

    def _cell(self, rect: FRect, stack: Stack) -> None:
        paint, item, many = self._paint, stack.top, len(stack.items)
        chosen = bool(self._selected and self._selected.top.id == item.id)
        self.cells.append((rect, stack))
        paint.box(rect, palette.HOVER if chosen else palette.RAISED, palette.GOLD if chosen else palette.EDGE, 5)
        paint.icon("torch_lit" if item.burning else item.kind.sprite, rect.center, 32)
        corner = rect.right - 3, rect.bottom - 8
        if item.uses_left is not None:
            paint.segments(
                FRect(rect.left + 5, rect.top + 3, rect.width - 10, 4), USES_PER_DAY, item.uses_left, palette.SKY
            )
        if item.burning or item.worn:
            paint.text(
                "lit" if item.burning else "on", (rect.left + 3, corner[1]), palette.GOOD, 11, "bold", shadow=True
            )
        elif many > 1:
            paint.text(str(many), corner, size=14, face="bold", anchor="midright", shadow=True)
