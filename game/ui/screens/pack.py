"""Every pack on one screen, with what lies within reach on the floor."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.model.commands import Command, Drop, Equip, Give, PickUp, Throw, Unequip, Use
from game.model.procedure import SMALL_PER_SLOT
from game.model.words import capital, counted
from game.session import advice
from game.session.view import HeroView, ItemView
from game.ui import palette
from game.ui.app import App, Screen
from game.ui.hud import cards
from game.ui.keys import Key
from game.ui.painter import Painter
from game.ui.play.pilot import Pilot
from game.ui.widgets import Hotspot, TipLine, heading
from game.ui.world.actors import portrait

CELL, PER_ROW, COLUMN = 46, 6, 298


class Stack(NamedTuple):
    """Small things of one kind, or one large thing. With no owner, it is on the floor."""

    item: ItemView
    many: int
    owner: HeroView | None


def _stacks(items: Sequence[ItemView], owner: HeroView | None) -> list[Stack]:
    groups: dict[object, list[ItemView]] = {}
    for item in sorted(items, key=lambda item: (item.kind.small, not item.worn, item.kind.key)):
        groups.setdefault((item.kind.key, item.burning) if item.kind.small else item.id, []).append(item)
    return [Stack(group[-1], len(group), owner) for group in groups.values()]


class PackScreen(Screen):
    overlay = True

    def __init__(self, app: App, pilot: Pilot, keep_saving: Callable[[], None]) -> None:
        super().__init__(app)
        self._pilot, self._keep_saving = pilot, keep_saving
        self._cells: list[tuple[Hotspot, Stack]] = []
        self._places: list[tuple[FRect, HeroView | None]] = []
        self._dragged: Stack | None = None
        self._message = ""
        self._floor = advice.at_hand(pilot.session, pilot.hero.who.id)
        self._chosen = next((item.id for item in (*self._floor, *pilot.hero.items)), None)

    def update(self, seconds: float) -> None:
        self._keep_saving()

    def _all_stacks(self) -> list[Stack]:
        carried = [stack for hero in self._pilot.view.heroes for stack in _stacks(hero.items, hero)]
        return carried + _stacks(self._floor, None)

    def _selected(self) -> Stack | None:
        """The stack that holds the chosen item, or else the first."""
        stacks, session = self._all_stacks(), self._pilot.session
        for stack in stacks:
            ids = [item.id for item in (stack.owner.items if stack.owner else self._floor)]
            same_kind = self._chosen in ids and advice.kind_of(session, self._chosen) is stack.item.kind
            if stack.item.id == self._chosen or (same_kind and stack.many > 1):
                return stack
        return next(iter(stacks), None)

    def _choose(self, stack: Stack) -> None:
        self._chosen, self._message = stack.item.id, ""

    def _do(self, stack: Stack, command: Command) -> None:
        pilot = self._pilot
        fighting, told = bool(pilot.view.fight), pilot.session.commands_taken
        pilot.order(command)
        refused = told == pilot.session.commands_taken
        if not refused and (
            isinstance(command, Throw) or (isinstance(command, Use) and (fighting or pilot.view.fight))
        ):
            self.app.pop()
            return
        pilot.catch_up()
        self._message = pilot.notice if refused else ""
        pilot.tell("")
        if pilot.view.ending:
            self.app.pop()
            return
        self._floor = advice.at_hand(pilot.session, pilot.hero.who.id)
        if stack.many > 1 and not refused:
            home = pilot.view.hero(stack.owner.who.id) if stack.owner else None
            rest = (item.id for item in (home.items if home else self._floor) if item.kind is stack.item.kind)
            self._chosen = next(rest, None)

    def _hand_to(self, stack: Stack, hero: HeroView | None) -> None:
        if hero is None:
            self._do(stack, Drop(stack.item.id))
        else:
            self._do(
                stack, Give(stack.item.id, hero.who.id) if stack.owner else PickUp(hero.who.id, stack.item.id)
            )

    def on_key(self, key: Key) -> None:
        if key.name in ("I", "G"):
            key = key._replace(name="Esc")
        elif key.name in ("Enter", "Space"):
            key = key._replace(name="E")
        if not key.direction:
            if key.name != "Tab":
                super().on_key(key)
            return
        # The arrows move between items only; every button has a key of its own.
        self.controls.spots = [spot for spot, _ in self._cells]
        stacks = [stack for _, stack in self._cells]
        if (selected := self._selected()) in stacks:
            self.controls.focus = stacks.index(selected)
            self.controls.move_focus(key.direction)
            self._choose(stacks[self.controls.focus or 0])

    def on_click(self, button: int) -> None:
        if button == pygame.BUTTON_LEFT:
            self._dragged = next(
                (stack for spot, stack in self._cells if self.controls.is_over(spot.rect)), None
            )
        super().on_click(button)

    def on_release(self) -> None:
        stack, self._dragged = self._dragged, None
        for rect, owner in self._places:
            if stack and self.controls.is_over(rect) and owner is not stack.owner:
                self._hand_to(stack, owner)

    def draw(self, paint: Painter) -> None:
        heroes, selected = self._pilot.view.heroes, self._selected()
        self._cells, self._places, self.controls.focus = [], [], None
        rows = max(self._rows_for(hero) for hero in heroes)
        box = paint.centred(4 * (COLUMN + 8) + 20, min(712, 430 + rows * CELL))
        paint.box(box, palette.BACKDROP, palette.GOLD, 10)
        detail = FRect(box.left + 14, box.bottom - 112, box.width - 28, 100)
        floor = FRect(detail.left, detail.top - 66, detail.width, 58)
        left = box.centerx - len(heroes) * (COLUMN + 8) / 2 + 4
        for index, hero in enumerate(heroes):
            column = FRect(left + index * (COLUMN + 8), box.top + 14, COLUMN, floor.top - box.top - 22)
            self._draw_hero(paint, column, hero, str(index + 1), selected)
        paint.box(floor)
        self._places.append((floor, None))
        paint.text("On the floor", (floor.left + 14, floor.centery), palette.DIM, 14, "bold")
        lying = _stacks(self._floor, None)
        if not lying:
            paint.text(
                "Nothing within reach. Drag things between packs, or here to drop them.",
                (floor.left + 120, floor.centery),
                palette.FAINT,
                14,
            )
        for index, stack in enumerate(lying):
            step = min(CELL, (floor.width - 126) / len(lying))
            self._draw_cell(
                paint,
                FRect(floor.left + 116 + index * step, floor.top + 8, step - 3, CELL - 3),
                stack,
                selected,
            )
        self._draw_detail(paint, detail, selected)
        if self._dragged and (pointer := self.controls.pointer):
            paint.icon(self._dragged.item.kind.key, pointer, 32)

    @staticmethod
    def _rows_for(hero: HeroView) -> int:
        large = sum(not item.kind.small for item in hero.items)
        small = len(_stacks(hero.items, hero)) - large
        return -(-(large + hero.capacity - hero.slots_used) // PER_ROW) + max(1, -(-small // PER_ROW))

    def _draw_hero(
        self, paint: Painter, rect: FRect, hero: HeroView, key: str, selected: Stack | None
    ) -> None:
        rules = self._pilot.view.rules
        paint.box(rect, edge=palette.GOLD if self._dragged and self.controls.is_over(rect) else palette.EDGE)
        self._places.append((rect, hero))
        paint.icon(portrait(hero), (rect.left + 36, rect.top + 34), 48)
        paint.text(hero.who.name, (rect.left + 72, rect.top + 20), size=18, face="bold")
        cards.draw_health(paint, rules, hero.who, FRect(rect.left + 72, rect.top + 36, 78, 21))
        paint.text(
            cards.summary(rules, hero), (rect.right - 12, rect.top + 46), anchor="midright", within=128
        )
        sheet = rules.sheet(hero.fighter)
        across = len(sheet) // 2
        for index, (stat, value) in enumerate(sheet):
            x, y = rect.left + 12 + index % across * 280 / across, rect.top + 76 + index // across * 18
            paint.text(value, (paint.text(stat, (x, y), palette.DIM, 13).right + 5, y), size=13, face="bold")
        stacks = _stacks(hero.items, hero)
        large = [stack for stack in stacks if not stack.item.kind.small]
        y = self._draw_grid(
            paint,
            rect,
            rect.top + 118,
            f"{hero.slots_used} of {counted(hero.capacity, 'slot')} used",
            [*large, *[None] * (hero.capacity - hero.slots_used)],
            selected,
        )
        small = sum(stack.many for stack in stacks[len(large) :])
        label = f"Small things: {small} in {counted(hero.slots_used - len(large), 'slot')} ({SMALL_PER_SLOT} to a slot)"
        self._draw_grid(paint, rect, y + 12, label, stacks[len(large) :], selected)
        if not selected:
            return
        if selected.item.kind.place and not (selected.item.worn and selected.owner is hero):
            outcome = advice.with_item(self._pilot.session, hero.who.id, selected.item.id)
            paint.text(
                f"With it: {outcome}",
                (rect.centerx, rect.bottom - 54),
                palette.SKY,
                14,
                anchor="center",
                within=rect.width - 16,
            )
        give = partial(self._hand_to, selected, hero) if selected.owner is not hero else None
        label = f"Give to {hero.who.name}" if selected.owner else f"{hero.who.name} takes it"
        self.controls.button(
            paint, FRect(rect.left + 10, rect.bottom - 41, rect.width - 20, 32), label, give, key
        )

    def _draw_grid(
        self,
        paint: Painter,
        column: FRect,
        y: float,
        label: str,
        stacks: Sequence[Stack | None],
        selected: Stack | None,
    ) -> float:
        paint.text(label, (column.left + 12, y), palette.BREAD, 13)
        for index, stack in enumerate(stacks):
            cell = FRect(
                column.left + 12 + index % PER_ROW * CELL,
                y + 12 + index // PER_ROW * CELL,
                CELL - 3,
                CELL - 3,
            )
            if stack:
                self._draw_cell(paint, cell, stack, selected)
            else:
                paint.box(cell, palette.BACKDROP, palette.RAISED, 5)
        return y + 12 + -(-len(stacks) // PER_ROW) * CELL

    def _draw_cell(self, paint: Painter, rect: FRect, stack: Stack, selected: Stack | None) -> None:
        item, chosen = stack.item, bool(selected and selected.item.id == stack.item.id)
        tip = [heading(capital(item.kind.name)), TipLine(advice.describe(self._pilot.session, item.kind))]
        spot = Hotspot(rect, partial(self._choose, stack), tip=() if self._dragged or chosen else tip)
        self.controls.add(spot)
        self._cells.append((spot, stack))
        paint.box(
            rect, palette.HOVER if chosen else palette.RAISED, palette.GOLD if chosen else palette.EDGE, 5
        )
        paint.icon(item.kind.key, rect.center, 32)
        if badge := "lit" if item.burning else "in use" if item.worn else str(stack.many) * (stack.many > 1):
            ink = palette.TEXT if badge.isdigit() else palette.GOOD
            paint.text(
                badge,
                (rect.right - 3, rect.bottom - 8),
                ink,
                14 if badge.isdigit() else 11,
                "bold",
                anchor="midright",
                shadow=True,
            )

    def _draw_detail(self, paint: Painter, rect: FRect, stack: Stack | None) -> None:
        paint.box(rect)
        buttons: list[tuple[str, str, Callable[[], object]]] = []
        if stack:
            kind = stack.item.kind
            paint.icon(kind.key, (rect.left + 46, rect.centery), 64)
            paint.text(capital(kind.name), (rect.left + 92, rect.top + 22), palette.GOLD, 18, "bold")
            paint.text(
                advice.describe(self._pilot.session, kind), (rect.left + 92, rect.top + 49), within=600
            )
            buttons = [
                (key, label, partial(self._do, stack, command))
                for key, label, command in self._commands(stack)
            ]
        last = str(self._pilot.director.chronicle.log[-1])
        paint.text(
            self._message or last,
            (rect.left + 92, rect.top + 77),
            palette.BAD if self._message else palette.DIM,
            14,
            within=rect.width - 110,
        )
        x = rect.right - 12
        for key, label, press in reversed([*buttons, ("Esc", "Close", self.app.pop)]):
            x -= 124
            self.controls.button(paint, FRect(x + 6, rect.top + 16, 118, 40), label, press, key)

    def _commands(self, stack: Stack) -> list[tuple[str, str, Command]]:
        item, owner, target = stack.item, stack.owner, self._pilot.target
        if not owner:
            return []
        commands: list[tuple[str, str, Command]] = []
        if item.kind.effect:
            commands.append(
                ("E", capital(advice.verb_for(self._pilot.session, item.kind)), Use(owner.who.id, item.id))
            )
        elif item.kind.place:
            commands.append(
                ("E", "Put away", Unequip(item.id)) if item.worn else ("E", "Equip", Equip(item.id))
            )
        if item.kind.throw_range and target:
            commands.append(("T", "Throw", Throw(owner.who.id, item.id, target.who.id)))
        return [*commands, ("D", "Drop", Drop(item.id))]
