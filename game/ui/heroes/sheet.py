"""The character sheet: each number, and where it comes from."""

from functools import partial
from itertools import groupby

from pygame import FRect

from game.model.words import capital, counted, sentence
from game.session.queries import advice
from game.session.view.snapshots import HeroView, View
from game.ui.kit import palette
from game.ui.kit.app import App
from game.ui.kit.bindings import key_for
from game.ui.kit.keys import Key
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import Hotspot, TipLine, draw_lines, draw_window, heading
from game.ui.world.actors import portrait

LEFT_WIDTH = 790


class SheetScreen(Screen):
    overlay = True
    has_focus = False

    def __init__(self, app: App, view: View, number: int) -> None:
        super().__init__(app)
        self._view, self._number = view, number

    def _show(self, number: int) -> None:
        self._number = number

    def on_key(self, key: Key) -> None:
        numbers = [hero.number for hero in self._view.roster]
        if key.direction and key.direction.x:
            self._show(numbers[(numbers.index(self._number) + key.direction.x) % len(numbers)])
        else:
            super().on_key(key._replace(name="Esc") if key.name in (key_for("P"), "Enter") else key)

    def draw(self, paint: Painter) -> None:
        roster = self._view.roster
        hero = next(hero for hero in roster if hero.number == self._number)
        box = draw_window(paint, 1240, 696, hero.who.name)
        for index, other in enumerate(roster):
            tab = FRect(box.left + 24 + index * 176, box.bottom - 54, 168, 38)
            self.controls.button(
                paint, tab, other.who.name, partial(self._show, other.number), str(other.number), chosen=other is hero
            )
        self.controls.button(paint, FRect(box.right - 192, box.bottom - 54, 168, 38), "Close", self.app.pop, "Esc")
        body = FRect(box.left + 24, box.top + 60, box.width - 48, box.height - 124)
        self._draw_numbers(paint, FRect(body.topleft, (LEFT_WIDTH, body.height)), hero)
        self._draw_gear(
            paint, FRect(body.left + LEFT_WIDTH + 12, body.top, body.width - LEFT_WIDTH - 12, body.height), hero
        )

    def _draw_numbers(self, paint: Painter, rect: FRect, hero: HeroView) -> None:
        paint.box(rect)
        lines = self._view.rules.sheet.lines(hero.fighter, hero.wielded.weapon)
        sections = [(name, list(rows)) for name, rows in groupby(lines, lambda line: line.section)]
        step, y, why_left = (rect.height - 44 - 30 * len(sections)) / len(lines), rect.top + 8, rect.left + 268
        for name, rows in sections:
            paint.text(name, (rect.left + 14, y + 14), palette.GOLD, 15, "bold")
            paint.fill(FRect(rect.left + 14, y + 26, rect.width - 28, 1.2), palette.EDGE)
            y += 30
            for line in rows:
                paint.text(line.label, (rect.left + 14, y + step / 2), within=116)
                paint.text(line.value, (rect.left + 136, y + step / 2), size=16, face="bold", within=124)
                draw_lines(paint, line.why, FRect(why_left, y, rect.right - why_left - 12, step), palette.DIM)
                y += step
        note = "A percentage is the chance of passing a plain check. Darkness, tools and magic change it."
        paint.text(note, (rect.left + 14, rect.bottom - 17), palette.FAINT, 13)

    def _draw_gear(self, paint: Painter, rect: FRect, hero: HeroView) -> None:
        paint.box(rect)
        paint.icon(portrait(hero), (rect.left + 50, rect.top + 46), 64)
        hunger = f"Hungry: -{hero.fighter.hunger} on rolls" if hero.fighter.hunger else "Fed"
        for index, text in enumerate((f"{hero.slots_used} of {counted(hero.capacity, 'slot')} used", hunger)):
            paint.text(text, (rect.left + 100, rect.top + 34 + 24 * index))
        entries = [
            (item.kind.sprite, item.kind.heading, advice.describe(self._view.rules, item.kind))
            for item in hero.items
            if item.worn
        ]
        entries += [(f"cond_{kind.key}", capital(kind.name), sentence(kind.text)) for kind in hero.conditions]
        step = min(66, (rect.height - 96) / max(1, len(entries)))
        for index, (icon, name, text) in enumerate(entries):
            row = FRect(rect.left + 8, rect.top + 90 + index * step, rect.width - 16, step)
            paint.icon(icon, (row.left + 20, row.top + min(20, step / 2)), 32)
            paint.text(name, (row.left + 46, row.top + 11), size=15, face="bold", within=row.width - 50)
            if step >= 52:
                draw_lines(
                    paint, text, FRect(row.left + 46, row.top + 20, row.width - 50, step - 22), palette.DIM, top=True
                )
            self.controls.add(Hotspot(row, tip=[heading(name), TipLine(text)]))
