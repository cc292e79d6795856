"""The character sheet gives each number, and says where it comes from."""

from functools import partial
from itertools import groupby

from pygame import FRect

from game.model.words import capital, counted, sentence
from game.session.queries import advice
from game.session.view.snapshots import HeroView, View
from game.ui.kit import keymaps, palette
from game.ui.kit.actions import HERO_NUMBERS, Action, Press
from game.ui.kit.app import App
from game.ui.kit.controls import Hotspot
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.tooltips import TipLine, heading
from game.ui.kit.widgets import draw_lines, draw_window
from game.ui.world.actors import portrait

LEFT_WIDTH = 790
HEADING_HEIGHT = 30
LEAST_HEIGHT_FOR_TEXT = 52
"""An entry that is lower than this shows only its name, and keeps its text for the tooltip."""


def hero_action(number: int) -> Action:
    """Returns the action that picks the hero with this number."""
    return next(action for action, picked in HERO_NUMBERS.items() if picked == number)


class SheetScreen(Screen):
    """Shows one hero at a time, with a tab for each."""

    overlay = True
    has_focus = False
    keymap = keymaps.MENU.adding({"Enter": Action.CANCEL}).with_orders(Action.SHEET)

    def __init__(self, app: App, view: View, number: int) -> None:
        super().__init__(app)
        self._view = view
        self._number = number

    def _show(self, number: int) -> None:
        self._number = number

    def _turn(self, by: int) -> None:
        numbers = [hero.number for hero in self._view.roster]
        self._show(numbers[(numbers.index(self._number) + by) % len(numbers)])

    def on_action(self, press: Press) -> None:
        if press.direction and press.direction.x:
            self._turn(press.direction.x)
        elif press.action is Action.SHEET:
            super().on_action(Press(Action.CANCEL, press.repeat))
        else:
            super().on_action(press)

    def draw(self, paint: Painter) -> None:
        roster = self._view.roster
        hero = next(hero for hero in roster if hero.number == self._number)
        box = draw_window(paint, 1240, 696, hero.who.name)
        for index, other in enumerate(roster):
            tab = FRect(box.left + 24 + index * 176, box.bottom - 54, 168, 38)
            show = partial(self._show, other.number)
            self.controls.button(paint, tab, other.who.name, show, hero_action(other.number), chosen=other is hero)
        close = FRect(box.right - 192, box.bottom - 54, 168, 38)
        self.controls.button(paint, close, "Close", self.app.pop, Action.CANCEL)
        body = FRect(box.left + 24, box.top + 60, box.width - 48, box.height - 124)
        self._draw_numbers(paint, FRect(body.topleft, (LEFT_WIDTH, body.height)), hero)
        right = FRect(body.left + LEFT_WIDTH + 12, body.top, body.width - LEFT_WIDTH - 12, body.height)
        self._draw_gear(paint, right, hero)

    def _draw_numbers(self, paint: Painter, rect: FRect, hero: HeroView) -> None:
        paint.box(rect)
        lines = self._view.rules.sheet.lines(hero.fighter, hero.wielded.weapon)
        sections = [(name, list(rows)) for name, rows in groupby(lines, lambda line: line.section)]
        step = (rect.height - 44 - HEADING_HEIGHT * len(sections)) / len(lines)
        why_left = rect.left + 268
        y = rect.top + 8
        for name, rows in sections:
            paint.text(name, (rect.left + 14, y + 14), palette.GOLD, 15, "bold")
            paint.fill(FRect(rect.left + 14, y + 26, rect.width - 28, 1.2), palette.EDGE)
            y += HEADING_HEIGHT
            for line in rows:
                paint.text(line.label, (rect.left + 14, y + step / 2), within=116)
                paint.text(line.value, (rect.left + 136, y + step / 2), size=16, face="bold", within=124)
                draw_lines(paint, line.why, FRect(why_left, y, rect.right - why_left - 12, step), palette.DIM)
                y += step
        note = "A percentage is the chance of passing a plain check. Darkness, tools and magic change it."
        paint.text(note, (rect.left + 14, rect.bottom - 17), palette.FAINT, 13)

    def _gear_and_conditions(self, hero: HeroView) -> list[tuple[str, str, str]]:
        """Returns an icon, a name and a text for each thing that the hero wears or suffers."""
        entries = []
        for item in hero.items:
            if item.worn:
                entries.append((item.kind.sprite, item.kind.heading, advice.describe(self._view.rules, item.kind)))
        for condition in hero.conditions:
            entries.append((f"cond_{condition.key}", capital(condition.name), sentence(condition.text)))
        return entries

    def _draw_gear(self, paint: Painter, rect: FRect, hero: HeroView) -> None:
        paint.box(rect)
        paint.icon(portrait(hero), (rect.left + 50, rect.top + 46), 64)
        paint.text(f"{hero.slots_used} of {counted(hero.capacity, 'slot')} used", (rect.left + 100, rect.top + 34))
        hunger = f"Hungry: -{hero.fighter.hunger} on rolls" if hero.fighter.hunger else "Fed"
        paint.text(hunger, (rect.left + 100, rect.top + 58))
        entries = self._gear_and_conditions(hero)
        step = min(66, (rect.height - 96) / max(1, len(entries)))
        for index, (icon, name, text) in enumerate(entries):
            row = FRect(rect.left + 8, rect.top + 90 + index * step, rect.width - 16, step)
            paint.icon(icon, (row.left + 20, row.top + min(20, step / 2)), 32)
            paint.text(name, (row.left + 46, row.top + 11), size=15, face="bold", within=row.width - 50)
            if step >= LEAST_HEIGHT_FOR_TEXT:
                below_name = FRect(row.left + 46, row.top + 20, row.width - 50, step - 22)
                draw_lines(paint, text, below_name, palette.DIM, top=True)
            self.controls.add(Hotspot(row, tip=[heading(name), TipLine(text)]))
