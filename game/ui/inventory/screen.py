"""Every pack on one screen, with what lies within reach on the floor."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from pygame import FRect

from game.model.commands import Command, Drop, Equip, Give, PickUp, Unequip
from game.model.words import capital, counted, percent, said
from game.session.queries import advice, gear, offers, targeting
from game.session.queries.targeting import Usable
from game.session.view.snapshots import HeroView
from game.ui.control.controller import PlayerController
from game.ui.hud.cards import item_tip
from game.ui.inventory.shelves import CELL, FLOOR_ROW, Shelves, height_of
from game.ui.inventory.stacks import Stack, stacks_of
from game.ui.inventory.swap import offer_swap
from game.ui.inventory.verdicts import verdict_on
from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.bindings import key_for
from game.ui.kit.keys import Key
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import Hotspot, TipLine, draw_lines, next_towards

COLUMN = 298
_SAME_AS = {"G": "Esc", "Enter": "E", "Space": "E"}


class PackScreen(Screen):
    overlay = True
    has_focus = False

    def __init__(
        self,
        app: App,
        controller: PlayerController,
        use: Callable[[Usable], object],
        open_sheet: Callable[[int], object],
    ) -> None:
        super().__init__(app)
        self._use, self._open_sheet = use, open_sheet
        self._controller, self._session = controller, controller.session
        self._cells: list[tuple[FRect, Stack]] = []
        self._places: list[tuple[FRect, HeroView | None]] = []
        self._dragged: Stack | None = None
        self._message = TipLine("")
        self._whole_stacks = False
        self._take_stock()
        upgrades = [stack for stack in self._stacks if stack.top in controller.upgrades.values()]
        self._selected = next(
            iter(self._floor or upgrades or stacks_of(controller.hero.items, controller.hero) or self._stacks), None
        )

    def _take_stock(self) -> None:
        self._floor = stacks_of(advice.at_hand(self._session, self._controller.hero.who.id), None)
        self._stacks = [
            stack for hero in self._controller.view.roster for stack in stacks_of(hero.items, hero)
        ] + self._floor

    def _choose(self, stack: Stack) -> None:
        self._selected, self._message = stack, TipLine("")

    def _do(self, stack: Stack, command: Command) -> bool:
        controller, before = self._controller, self._session.commands_taken
        controller.order(command)
        if before == self._session.commands_taken:
            self._message = TipLine(controller.notice, palette.BAD)
            controller.tell("")
            return False
        controller.catch_up()
        self._message = TipLine(str(self._session.game_log.log[-1]), palette.DIM)
        self._take_stock()
        # What is left of a stack stays chosen, so that several can be passed one after another.
        self._selected = next((s for s in self._stacks if stack.items[0].id in (item.id for item in s.items)), None)
        return True

    def _moving(self, stack: Stack) -> int:
        """How many of a stack go at a press. In a fight each is an order of its own."""
        return len(stack.items) if self._whole_stacks and not self._controller.view.fight else 1

    def _toggle_whole_stacks(self) -> None:
        self._whole_stacks = not self._whole_stacks

    def _move(self, stack: Stack, command_for: Callable[[int], Command]) -> bool:
        """Stops at the first refusal, which is left on show."""
        count = self._moving(stack)
        for moved, item in enumerate(stack.items[::-1][:count]):
            if not self._do(stack, command_for(item.id)):
                if moved:
                    self._message = TipLine(f"Moved {moved} of {count}. {self._message.text}", palette.BAD)
                return False
        if count > 1:
            self._message = TipLine(f"Moved {counted(count, stack.top.kind.name)}.", palette.DIM)
        return True

    def _leave_to(self, act: Callable[[], object]) -> None:
        """Closes first, so that the aim, the dice and the effect are seen."""
        self.app.pop()
        act()

    def _try(self, way: Usable) -> None:
        if way.refusal:
            self._message = TipLine(way.refusal, palette.BAD)
        else:
            self._leave_to(partial(self._use, way))

    def _hand_to(self, stack: Stack, hero: HeroView | None) -> None:
        """Gear that is plainly better for whoever gets it is put on at once, unless that would spend their action."""
        item = stack.top.id
        if hero is None:
            self._move(stack, Drop)
            return
        taker = hero.who.id
        if not stack.owner and not advice.fits(self._session, taker, item):
            offer_swap(self.app, self._session, [item], partial(self._do, stack), hero=hero)
            return
        wanted = gear.try_on(self._session, taker, item).verdict == "better"
        theirs = stack.owner and stack.owner.who.id == taker
        if not theirs and advice.takes_an_action(self._session, taker, item):
            wanted = False
        handed = theirs or self._move(stack, partial(Give, to=taker) if stack.owner else partial(PickUp, taker))
        if handed and wanted and self._selected and not self._selected.top.worn:
            self._do(stack, Equip(item))
        is_taken = not stack.owner and self._selected and self._selected.owner
        if is_taken and self._floor and not self._controller.view.town:  # So that a pile goes at a key for each thing.
            self._selected = self._floor[0]

    def on_key(self, key: Key) -> None:
        """The arrows move between items only; every button has a key of its own."""
        if not key.direction:
            super().on_key(
                key._replace(
                    name="Esc"
                    if key.name == key_for("I") and key.name not in [spot.key for spot in self.controls.spots]
                    else _SAME_AS.get(key.name, key.name)
                )
            )
        elif self._cells:
            chosen = self._selected and self._selected.top.id
            index = next((i for i, (_, stack) in enumerate(self._cells) if stack.top.id == chosen), 0)
            self._choose(self._cells[next_towards([rect for rect, _ in self._cells], index, key.direction)][1])

    def on_click(self, action: Action) -> None:
        if action is Action.CLICK:
            self._dragged = next((stack for rect, stack in self._cells if self.controls.is_over(rect)), None)
        super().on_click(action)

    def on_release(self) -> None:
        stack, self._dragged = self._dragged, None
        for rect, owner in self._places:
            if stack and self.controls.is_over(rect) and owner is not stack.owner:
                self._hand_to(stack, owner)

    def draw(self, paint: Painter) -> None:
        heroes = self._controller.view.roster
        extra = CELL * (len(self._floor) > FLOOR_ROW)
        box = paint.centred(4 * (COLUMN + 8) + 20, min(716, 460 + extra + max(map(height_of, heroes))))
        paint.box(box, palette.BACKDROP, palette.GOLD, 10)
        detail = FRect(box.left + 14, box.bottom - 120, box.width - 28, 108)
        floor = FRect(detail.left, detail.top - 60 - extra, detail.width, 53 + extra)
        first = FRect(box.centerx - len(heroes) * (COLUMN + 8) / 2 + 4, box.top + 14, COLUMN, floor.top - box.top - 22)
        self._places = [*((first.move(n * (COLUMN + 8), 0), hero) for n, hero in enumerate(heroes)), (floor, None)]
        shelves = Shelves(paint, self._controller.view.rules, self._selected)
        for rect, hero in self._places:
            paint.box(rect, edge=palette.GOLD if self._dragged and self.controls.is_over(rect) else palette.EDGE)
            if hero:
                shelves.draw_pack(rect, hero)
                self._draw_offer(paint, rect, hero)
                self.controls.button(
                    paint,
                    FRect(rect.right - 74, rect.top + 8, 66, 22),
                    "Sheet",
                    partial(self._open_sheet, hero.number),
                    "P" * (hero is (self._selected and self._selected.owner)),
                    size=12,
                )
        shelves.floor(floor, self._floor, stash=bool(self._controller.view.town))
        self._cells = shelves.cells
        for rect, stack in self._cells:
            tip = [] if self._dragged else item_tip(self._controller.view.rules, stack.top.kind)
            self.controls.add(Hotspot(rect, partial(self._choose, stack), tip=tip))
        self._draw_detail(paint, detail)
        if self._dragged and (pointer := self.controls.pointer):
            paint.icon(self._dragged.top.kind.sprite, pointer, 32)

    def _draw_offer(self, paint: Painter, rect: FRect, hero: HeroView) -> None:
        if not (stack := self._selected):
            return
        name, theirs = hero.who.name, bool(stack.owner and stack.owner.who.id == hero.who.id)
        many = f"all {count}" if (count := self._moving(stack)) > 1 else ""
        label = " ".join(said("Give", many, f"to {name}")) if stack.owner else f"{name} takes {many or 'it'}"
        useful = not theirs
        if stack.top.kind.place and not (stack.top.worn and theirs):
            fitting = gear.try_on(self._session, hero.who.id, stack.top.id)
            words, ink, *_ = verdict_on(fitting)
            draw_lines(paint, words, FRect(rect.left + 12, rect.bottom - 94, rect.width - 24, 32), ink)
            paint.text(fitting.summary, (rect.left + 12, rect.bottom - 53), ink, 13, within=rect.width - 24)
            is_an_action = advice.takes_an_action(self._session, hero.who.id, stack.top.id)
            if fitting.verdict == "better" and (theirs or not is_an_action):
                label = f"Equip {name} (an action)" if is_an_action else f"Equip {name}"
                useful = True
        button = FRect(rect.left + 10, rect.bottom - 41, rect.width - 20, 32)
        self.controls.button(
            paint, button, label, partial(self._hand_to, stack, hero) if useful else None, str(hero.number)
        )

    def _draw_detail(self, paint: Painter, rect: FRect) -> None:
        paint.box(rect)
        button, left, message = FRect(rect.right - 152, rect.bottom - 50, 142, 40), rect.left + 92, self._message
        self.controls.button(paint, button, "Close", self.app.pop, "Esc")
        if stack := self._selected:
            kind, uses = stack.top.kind, stack.top.uses_left
            paint.icon(kind.sprite, (rect.left + 46, rect.centery), 64)
            title = paint.text(kind.heading, (left, rect.top + 19), palette.GOLD, 18, "bold", within=470)
            facts = (
                kind.place and f"goes on: {kind.place}".replace("goes on: hand", "a weapon"),
                uses is not None and f"{uses} left today",
            )
            paint.text(" · ".join(fact for fact in facts if fact), (title.right + 12, title.centery), palette.DIM, 13)
            draw_lines(
                paint,
                advice.describe(self._controller.view.rules, kind),
                FRect(left, rect.top + 32, 650, 50),
                size=15,
                top=True,
            )
            for index, (key, label, press) in enumerate(self._deeds(stack), 1):
                self.controls.button(paint, button.move(-148 * (index % 3), -46 * (index // 3)), label, press, key)
        paint.text(message.text, (left, rect.bottom - 15), message.ink, 14, within=650)

    def _deeds(self, stack: Stack) -> list[tuple[str, str, Callable[[], object]]]:
        item, owner, session = stack.top, stack.owner, self._session
        deeds: list[tuple[str, str, Callable[[], object]]] = []
        count = self._moving(stack)
        if len(stack.items) > 1 and not session.view.fight:
            deeds.append(("A", "Pick one" if count > 1 else f"Pick all {len(stack.items)}", self._toggle_whole_stacks))
        if not owner:
            return deeds
        leave = ("Stash" if session.view.town else "Drop") + f" all {count}" * (count > 1)
        deeds.insert(0, ("D", leave, partial(self._move, stack, Drop)))
        if item.kind.place:
            cost = " (action)" if advice.takes_an_action(session, owner.who.id, item.id) else ""
            deeds.append(
                (
                    "E",
                    ("Put away" if item.worn else "Equip") + cost,
                    partial(self._do, stack, Unequip(item.id) if item.worn else Equip(item.id)),
                )
            )
        if session.view.town:
            return deeds
        if way := targeting.way_to_use(session, owner, item, self._controller.hero):
            odds = "" if way.chance is None or way.refusal else f" ({way.hero.who.name}: {percent(way.chance)})"
            deeds.append(("Z" if item.kind.place else "E", capital(way.verb) + odds, partial(self._try, way)))
        if (way := targeting.way_to_throw(session, owner, item)) and session.view.monsters:
            deeds.append(("T", "Throw", partial(self._try, way)))
        if offer := offers.identifying(session, self._controller.hero.who.id, item.id):
            deeds.append(
                (
                    "V",
                    f"Identify: {percent(offer.chance or Fraction())}, 10 min",
                    partial(self._leave_to, partial(self._controller.order, offer.command)),
                )
            )
        return deeds
