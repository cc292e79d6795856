"""Shows every pack on one screen, with what lies within reach on the floor."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.model.commands import Drop
from game.model.geometry import Point
from game.session.queries import advice, gear
from game.session.queries.targeting import Usable
from game.session.view.snapshots import HeroView, ItemView
from game.ui.control.controller import PlayerController
from game.ui.heroes.sheet import hero_action
from game.ui.hud.cards import item_tip
from game.ui.inventory.item_buttons import MAIN_KEY, ItemButtons
from game.ui.inventory.packing import Packing
from game.ui.inventory.shelves import CELL, FLOOR_ROW, Shelves, height_of
from game.ui.inventory.stacks import Stack
from game.ui.inventory.swap import offer_swap
from game.ui.inventory.verdicts import verdict_on
from game.ui.kit import keymaps, palette
from game.ui.kit.actions import Action, Press
from game.ui.kit.app import App
from game.ui.kit.controls import Hotspot, next_towards
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import draw_lines

COLUMN = 298
COLUMN_STEP = COLUMN + 8
MOST_COLUMNS = 4
BUTTONS_IN_A_ROW = 3


class PackScreen(Screen):
    """Lets things be moved between packs and the floor, by dragging them or by buttons."""

    overlay = True
    has_focus = False
    keymap = keymaps.MENU.adding({"G": Action.CANCEL}).with_orders(Action.PACKS)

    def __init__(
        self,
        app: App,
        controller: PlayerController,
        use: Callable[[Usable], object],
        open_sheet: Callable[[int], object],
    ) -> None:
        super().__init__(app)
        self._controller = controller
        self._session = controller.session
        self._open_sheet = open_sheet
        self._packing = Packing(controller)
        self._item_buttons = ItemButtons(self._packing, app.pop, use)
        self._cells: list[tuple[FRect, Stack]] = []
        self._places: list[tuple[FRect, HeroView | None]] = []
        """A stack can be dragged to each of these. The one with no hero is the floor."""
        self._dragged: Stack | None = None

    def _hand_to(self, stack: Stack, hero: HeroView | None) -> None:
        item = stack.top.id
        if hero is None:
            self._packing.move(stack, Drop)
        elif not stack.owner and not advice.fits(self._session, hero.who.id, item):
            offer_swap(self.app, self._session, [item], partial(self._packing.order, stack), hero=hero)
        else:
            self._packing.hand_to(stack, hero)

    def on_action(self, press: Press) -> None:
        """Moves between items only, since every button has a key of its own."""
        if press.direction:
            self._move_selection(press.direction)
        elif press.action is Action.PACKS and not self.controls.spot_for(press):
            super().on_action(Press(Action.CANCEL, press.repeat))
        elif press.action is Action.CONFIRM:
            super().on_action(Press(None, press.repeat, MAIN_KEY))
        else:
            super().on_action(press)

    def _move_selection(self, direction: Point) -> None:
        if not self._cells:
            return
        rects = [rect for rect, _ in self._cells]
        tops = [stack.top.id for _, stack in self._cells]
        selected = self._packing.selected
        start = tops.index(selected.top.id) if selected and selected.top.id in tops else 0
        _, stack = self._cells[next_towards(rects, start, direction)]
        self._packing.select(stack)

    def on_click(self, action: Action) -> None:
        if action is Action.CLICK:
            self._dragged = next((stack for rect, stack in self._cells if self.controls.is_over(rect)), None)
        super().on_click(action)

    def on_release(self) -> None:
        stack = self._dragged
        self._dragged = None
        if not stack:
            return
        for rect, owner in self._places:
            if self.controls.is_over(rect) and owner is not stack.owner:
                self._hand_to(stack, owner)

    def draw(self, paint: Painter) -> None:
        heroes = self._controller.view.roster
        second_row = CELL if len(self._packing.floor) > FLOOR_ROW else 0
        height = min(716, 460 + second_row + max(map(height_of, heroes)))
        box = paint.centred(MOST_COLUMNS * COLUMN_STEP + 20, height)
        paint.box(box, palette.BACKDROP, palette.GOLD, 10)
        detail = FRect(box.left + 14, box.bottom - 120, box.width - 28, 108)
        floor = FRect(detail.left, detail.top - 60 - second_row, detail.width, 53 + second_row)
        first = FRect(box.centerx - len(heroes) * COLUMN_STEP / 2 + 4, box.top + 14, COLUMN, floor.top - box.top - 22)
        self._places = [(first.move(index * COLUMN_STEP, 0), hero) for index, hero in enumerate(heroes)]
        self._places.append((floor, None))
        self._draw_places(paint)
        self._draw_detail(paint, detail)
        if self._dragged and self.controls.pointer:
            paint.icon(self._dragged.top.kind.sprite, self.controls.pointer, 32)

    def _draw_places(self, paint: Painter) -> None:
        view = self._controller.view
        selected = self._packing.selected
        shelves = Shelves(paint, view.rules, selected)
        for rect, hero in self._places:
            is_target = self._dragged and self.controls.is_over(rect)
            paint.box(rect, edge=palette.GOLD if is_target else palette.EDGE)
            if not hero:
                shelves.draw_floor(rect, self._packing.floor, is_stash=bool(view.town))
                continue
            shelves.draw_pack(rect, hero)
            if selected:
                self._draw_offer(paint, rect, selected, hero)
            key = "P" if selected and selected.owner is hero else ""
            button = FRect(rect.right - 74, rect.top + 8, 66, 22)
            self.controls.button(paint, button, "Sheet", partial(self._open_sheet, hero.number), key, size=12)
        self._cells = shelves.cells
        for rect, stack in self._cells:
            tip = [] if self._dragged else item_tip(view.rules, stack.top.kind)
            self.controls.add(Hotspot(rect, partial(self._packing.select, stack), tip=tip))

    def _draw_offer(self, paint: Painter, rect: FRect, stack: Stack, hero: HeroView) -> None:
        """Draws how the selected stack would suit a hero, and the button that hands it to them."""
        item = stack.top
        is_theirs = stack.belongs_to(hero)
        label = self._handing_label(stack, hero)
        is_useful = not is_theirs
        if item.kind.place and not (item.worn and is_theirs):
            fitting = gear.try_on(self._session, hero.who.id, item.id)
            verdict = verdict_on(fitting)
            draw_lines(paint, verdict.text, FRect(rect.left + 12, rect.bottom - 94, rect.width - 24, 32), verdict.ink)
            paint.text(fitting.summary, (rect.left + 12, rect.bottom - 53), verdict.ink, 13, within=rect.width - 24)
            is_an_action = advice.takes_an_action(self._session, hero.who.id, item.id)
            if fitting.verdict == "better" and (is_theirs or not is_an_action):
                label = f"Equip {hero.who.name} (an action)" if is_an_action else f"Equip {hero.who.name}"
                is_useful = True
        button = FRect(rect.left + 10, rect.bottom - 41, rect.width - 20, 32)
        press = partial(self._hand_to, stack, hero) if is_useful else None
        self.controls.button(paint, button, label, press, hero_action(hero.number))

    def _handing_label(self, stack: Stack, hero: HeroView) -> str:
        name = hero.who.name
        count = self._packing.count_to_move(stack)
        if stack.owner:
            return f"Give all {count} to {name}" if count > 1 else f"Give to {name}"
        return f"{name} takes all {count}" if count > 1 else f"{name} takes it"

    def _draw_detail(self, paint: Painter, rect: FRect) -> None:
        paint.box(rect)
        close = FRect(rect.right - 152, rect.bottom - 50, 142, 40)
        self.controls.button(paint, close, "Close", self.app.pop, Action.CANCEL)
        left = rect.left + 92
        if stack := self._packing.selected:
            kind = stack.top.kind
            paint.icon(kind.sprite, (rect.left + 46, rect.centery), 64)
            title = paint.text(kind.heading, (left, rect.top + 19), palette.GOLD, 18, "bold", within=470)
            paint.text(_facts_about(stack.top), (title.right + 12, title.centery), palette.DIM, 13)
            description = advice.describe(self._controller.view.rules, kind)
            draw_lines(paint, description, FRect(left, rect.top + 32, 650, 50), size=15, top=True)
            # The buttons fill in leftwards from Close, and then upwards.
            for index, button in enumerate(self._item_buttons.for_stack(stack), 1):
                row, column = divmod(index, BUTTONS_IN_A_ROW)
                place = close.move(-148 * column, -46 * row)
                self.controls.button(paint, place, button.label, button.press, button.key)
        message = self._packing.message
        paint.text(message.text, (left, rect.bottom - 15), message.ink, 14, within=650)


def _facts_about(item: ItemView) -> str:
    facts = []
    if item.kind.place == "hand":
        facts.append("a weapon")
    elif item.kind.place:
        facts.append(f"goes on: {item.kind.place}")
    if item.uses_left is not None:
        facts.append(f"{item.uses_left} left today")
    return " · ".join(facts)
