"""Every pack on one screen, with what lies within reach on the floor."""

from functools import partial

import pygame
from pygame import FRect

from game.model.commands import Command, Drop, Equip, Give, PickUp, Throw, Unequip, Use
from game.model.words import capital, percent
from game.session import advice, gear
from game.session.forecast import chances_thrown
from game.session.view import HeroView
from game.ui import palette
from game.ui.app import App, Screen
from game.ui.keys import Key
from game.ui.pack.shelves import Shelves, height_of
from game.ui.pack.stacks import Stack, stacks_of
from game.ui.painter import Painter
from game.ui.play.pilot import Pilot
from game.ui.screens.swap import offer_swap
from game.ui.widgets import Hotspot, TipLine, heading, next_towards

COLUMN = 298
_VERDICT_INKS = {"better": palette.GOOD, "worse": palette.BAD, "unusable": palette.BAD}
_SAME_AS = {"I": "Esc", "G": "Esc", "Enter": "E", "Space": "E"}


class PackScreen(Screen):
    overlay = True
    has_focus = False

    def __init__(self, app: App, pilot: Pilot) -> None:
        super().__init__(app)
        self._pilot, self._session = pilot, pilot.session
        self._cells: list[tuple[FRect, Stack]] = []
        self._places: list[tuple[FRect, HeroView | None]] = []
        self._dragged: Stack | None = None
        self._message = TipLine("")
        self._take_stock()
        upgrades = [stack for stack in self._stacks if stack.top in pilot.upgrades.values()]
        self._selected = next(
            iter(self._floor or upgrades or stacks_of(pilot.hero.items, pilot.hero) or self._stacks), None
        )

    def _take_stock(self) -> None:
        self._floor = stacks_of(advice.at_hand(self._session, self._pilot.hero.who.id), None)
        self._stacks = [
            stack for hero in self._pilot.view.roster for stack in stacks_of(hero.items, hero)
        ] + self._floor

    def _choose(self, stack: Stack) -> None:
        self._selected, self._message = stack, TipLine("")

    def _do(self, stack: Stack, command: Command) -> bool:
        pilot, before = self._pilot, self._session.commands_taken
        pilot.order(command)
        if before == self._session.commands_taken:
            self._message = TipLine(pilot.notice, palette.BAD)
            pilot.tell("")
            return False
        if isinstance(command, Throw | Use):
            self.app.pop()  # So that its dice and its effect are seen.
            return True
        pilot.catch_up()
        self._message = TipLine(str(self._session.chronicle.log[-1]), palette.DIM)
        self._take_stock()
        # What is left of a stack stays chosen, so that several can be passed one after another.
        self._selected = next((s for s in self._stacks if stack.items[0].id in (item.id for item in s.items)), None)
        return True

    def _hand_to(self, stack: Stack, hero: HeroView | None) -> None:
        """Gear that is plainly better for whoever gets it is put on at once."""
        item = stack.top.id
        if hero is None:
            self._do(stack, Drop(item))
            return
        taker = hero.who.id
        if not stack.owner and not advice.fits(self._session, taker, item):
            offer_swap(self.app, self._session, [item], partial(self._do, stack), hero=hero)
            return
        wanted = gear.try_on(self._session, taker, item).verdict == "better"
        theirs = stack.owner and stack.owner.who.id == taker
        handed = theirs or self._do(stack, Give(item, taker) if stack.owner else PickUp(taker, item))
        if handed and wanted and self._selected and not self._selected.top.worn:
            self._do(stack, Equip(item))

    def on_key(self, key: Key) -> None:
        """The arrows move between items only; every button has a key of its own."""
        if not key.direction:
            super().on_key(key._replace(name=_SAME_AS.get(key.name, key.name)))
        elif self._cells:
            chosen = self._selected and self._selected.top.id
            index = next((i for i, (_, stack) in enumerate(self._cells) if stack.top.id == chosen), 0)
            self._choose(self._cells[next_towards([rect for rect, _ in self._cells], index, key.direction)][1])

    def on_click(self, button: int) -> None:
        if button == pygame.BUTTON_LEFT:
            self._dragged = next((stack for rect, stack in self._cells if self.controls.is_over(rect)), None)
        super().on_click(button)

    def on_release(self) -> None:
        stack, self._dragged = self._dragged, None
        for rect, owner in self._places:
            if stack and self.controls.is_over(rect) and owner is not stack.owner:
                self._hand_to(stack, owner)

    def draw(self, paint: Painter) -> None:
        heroes = self._pilot.view.roster
        box = paint.centred(4 * (COLUMN + 8) + 20, min(716, 438 + max(map(height_of, heroes))))
        paint.box(box, palette.BACKDROP, palette.GOLD, 10)
        detail = FRect(box.left + 14, box.bottom - 112, box.width - 28, 100)
        floor = FRect(detail.left, detail.top - 66, detail.width, 58)
        first = FRect(box.centerx - len(heroes) * (COLUMN + 8) / 2 + 4, box.top + 14, COLUMN, floor.top - box.top - 22)
        self._places = [*((first.move(n * (COLUMN + 8), 0), hero) for n, hero in enumerate(heroes)), (floor, None)]
        shelves = Shelves(paint, self._pilot.view.rules, self._selected)
        for rect, hero in self._places:
            paint.box(rect, edge=palette.GOLD if self._dragged and self.controls.is_over(rect) else palette.EDGE)
            if hero:
                shelves.hero(rect, hero)
                self._draw_offer(paint, rect, hero)
        shelves.floor(floor, self._floor)
        self._cells = shelves.cells
        for rect, stack in self._cells:
            kind = stack.top.kind
            tip = [] if self._dragged else [heading(capital(kind.name)), TipLine(advice.describe(self._session, kind))]
            self.controls.add(Hotspot(rect, partial(self._choose, stack), tip=tip))
        self._draw_detail(paint, detail)
        if self._dragged and (pointer := self.controls.pointer):
            paint.icon(self._dragged.top.kind.key, pointer, 32)

    def _draw_offer(self, paint: Painter, rect: FRect, hero: HeroView) -> None:
        if not (stack := self._selected):
            return
        name, theirs = hero.who.name, bool(stack.owner and stack.owner.who.id == hero.who.id)
        label, useful = f"Give to {name}" if stack.owner else f"{name} takes it", not theirs
        if stack.top.kind.place and not (stack.top.worn and theirs):
            verdict, why, summary = gear.try_on(self._session, hero.who.id, stack.top.id)
            words = f"{capital(verdict)}: {why}" if why else capital(verdict)
            ink = _VERDICT_INKS.get(verdict, palette.SKY)
            for text, rise in (words, 72), (summary, 54):
                paint.text(text, (rect.centerx, rect.bottom - rise), ink, 14, anchor="center", within=rect.width - 16)
            if verdict == "better":
                label, useful = f"Equip {name}", True
        button = FRect(rect.left + 10, rect.bottom - 41, rect.width - 20, 32)
        self.controls.button(
            paint, button, label, partial(self._hand_to, stack, hero) if useful else None, str(hero.number)
        )

    def _draw_detail(self, paint: Painter, rect: FRect) -> None:
        paint.box(rect)
        button, left, message = FRect(rect.right - 130, rect.top + 16, 118, 40), rect.left + 92, self._message
        self.controls.button(paint, button, "Close", self.app.pop, "Esc")
        if stack := self._selected:
            kind = stack.top.kind
            paint.icon(kind.key, (rect.left + 46, rect.centery), 64)
            paint.text(capital(kind.name), (left, rect.top + 22), palette.GOLD, 18, "bold")
            paint.text(advice.describe(self._session, kind), (left, rect.top + 49), within=600)
            for key, label, command in reversed(self._commands(stack)):
                button = button.move(-124, 0)
                self.controls.button(paint, button, label, partial(self._do, stack, command), key)
            message = message if message.text else self._throw_odds(stack)
        paint.text(message.text, (left, rect.top + 77), message.ink, 14, within=rect.width - 110)

    def _throw_odds(self, stack: Stack) -> TipLine:
        if not (stack.owner and stack.top.kind.throw_range and (target := self._pilot.target)):
            return TipLine("")
        odds = chances_thrown(self._pilot.view.rules, stack.owner, stack.top.kind, target)
        return TipLine(f"Thrown at {target.who.name}: {percent(odds.wound)} to wound.", palette.GOOD)

    def _commands(self, stack: Stack) -> list[tuple[str, str, Command]]:
        item, owner, target = stack.top, stack.owner, self._pilot.target
        if not owner:
            return []
        commands: list[tuple[str, str, Command]] = []
        if item.kind.effect:
            commands.append(("E", capital(advice.verb_for(self._session, item.kind)), Use(owner.who.id, item.id)))
        elif item.kind.place:
            commands.append(("E", "Put away", Unequip(item.id)) if item.worn else ("E", "Equip", Equip(item.id)))
        if item.kind.throw_range and target:
            commands.append(("T", "Throw", Throw(owner.who.id, item.id, target.who.id)))
        return [*commands, ("D", "Drop", Drop(item.id))]
