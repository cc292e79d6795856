"""The dice bench: one attack or check, rolled once, ten thousand times, and exactly."""

import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random

from msgspec.structs import replace
from pygame import FRect

from game.content.shipped import shipped_catalogue
from game.lab.knobs import Knob, knobs_of, starting_points
from game.lab.questions import Attempt, Blow, Question, rethrown, with_die_turned
from game.lab.roster import Contender, as_contender, as_weapon, contender_for, ready_made_champions, saved_heroes
from game.lab.sensitivity import Chart, charts, figure
from game.model.dice import Roll
from game.model.words import capital
from game.ui.animation.animator import TUMBLE
from game.ui.hud import cards
from game.ui.hud.rolls import draw_handful, handful_width, on_the_table
from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.chooser import Chooser, Option
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.sound import speaker
from game.ui.kit.widgets import Hotspot, draw_lines
from game.ui.lab.histogram import Histogram
from game.ui.lab.listings import item_options, monster_options
from game.ui.lessons.charts import as_percent, draw_bars, draw_legend

SIDE = 320
WORK_SECONDS = 0.005
"""Of each frame, for the charts."""


class BenchScreen(Screen):
    is_a_form = True
    roll: Roll

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._questions, self._rng = starting_points(), Random()
        self._sprites = {tab: ["hero_knight", "skeleton"] for tab in self._questions}
        self._show(next(iter(self._questions)))

    @property
    def question(self) -> Question:
        return self._questions[self._tab]

    @property
    def busy(self) -> bool:
        return self._age < TUMBLE or self.histogram.rolling or self._charting is not None

    def _show(self, tab: str) -> None:
        self._tab, self.controls.focus = tab, 0
        self.charts: list[Chart] = []
        self._roll_once()
        self._ask(self.question)

    def _ask(self, question: Question) -> None:
        self._questions[self._tab], self.roll = question, rethrown(question, self.roll, self._rng)
        self.histogram, self._charted = Histogram(question), list[Chart]()
        self._charting: Iterator[Chart | None] | None = charts(question)

    def _roll_once(self) -> None:
        speaker.play("dice")
        self.roll, self._age = self.question.throw(self._rng)[1], 0.0

    def _turn_die(self, index: int, by: int) -> None:
        self.roll, self._age = with_die_turned(self.question, self.roll, index, by, self._rng), TUMBLE

    def _turn(self, knob: Knob, by: int) -> None:
        self._ask(knob.turned(by))

    def update(self, seconds: float) -> None:
        self._age += seconds
        self.histogram.update(seconds, self._rng)
        until = time.perf_counter() + WORK_SECONDS
        for chart in self._charting or ():
            self._charted += [chart] if chart else []
            if time.perf_counter() > until:
                return
        self.charts, self._charting = self._charted, None

    def on_click(self, action: Action) -> None:
        if action is Action.RIGHT_CLICK and (spot := self.controls.hovered) and spot.adjust:
            spot.adjust(-1)
        super().on_click(action)

    def _pick_creature(self, side: int) -> None:
        name, rules = self.question.rules_name, self.question.rules
        options: list[Option[Callable[[], Contender]]] = [
            Option(partial(as_contender, hero, name), hero.look, f"{hero.name}, {hero.role}", "Heroes")
            for hero in ready_made_champions()
        ]
        options += [
            Option(
                partial(contender_for, hero),
                hero.who.sprite,
                f"{hero.who.name}, from your game",
                "Heroes",
                cards.summary(rules, hero),
            )
            for game, hero in saved_heroes()
            if game.view.rules.key == rules.key
        ]
        if isinstance(self.question, Blow):
            options += [
                Option(partial(as_contender, kind.value, name), kind.icon, kind.name, kind.tab, kind.text)
                for kind in monster_options(name)
            ]
        self.app.push(
            Chooser(self.app, "Who defends?" if side else "Who rolls?", options, lambda make: self._cast(side, make()))
        )

    def _cast(self, side: int, who: Contender) -> None:
        self._sprites[self._tab][side], question = who.sprite, self.question
        changes: dict[str, object] = (
            {"hero": who.fighter}
            if isinstance(question, Attempt)
            else {"defender": who.fighter}
            if side
            else {"attacker": who.fighter, "weapon": who.weapon}
        )
        self._ask(replace(question, **changes))

    def _pick_weapon(self) -> None:
        items = shipped_catalogue(self.question.rules_name).items
        options = [option for option in item_options(self.question.rules_name) if items[option.value].place == "hand"]
        self.app.push(
            Chooser(
                self.app,
                "Which weapon?",
                options,
                lambda key: self._ask(replace(self.question, weapon=as_weapon(items[key]))),
            )
        )

    def draw(self, paint: Painter) -> None:
        bounds, sides = paint.bounds, knobs_of(self.question)
        paint.fill(bounds, palette.BACKDROP)
        paint.text("Dice bench", (14, 28), palette.GOLD, 28, "title")
        height = (bounds.height - 58) / len(sides)
        for side, knobs in enumerate(sides):
            self._draw_side(paint, FRect(12, 56 + side * height, SIDE, height - 10), side, knobs.values())
        main = FRect(SIDE + 22, 56, bounds.width - SIDE - 34, bounds.height - 68)
        third = (main.height - 20) / 3
        self._draw_roll(paint, FRect(main.left, main.top, main.width, third))
        self.histogram.draw(paint, self.controls, FRect(main.left, main.top + third + 10, main.width, third))
        for index, chart in enumerate(self.charts):
            width = (main.width + 10) / len(self.charts)
            _draw_chart(paint, FRect(main.left + index * width, main.bottom - third, width - 10, third), chart)
        for index, tab in enumerate(self._questions):
            self.controls.button(
                paint,
                FRect(main.left + index * 166, 10, 160, 36),
                tab,
                partial(self._show, tab),
                str(index + 1),
                chosen=tab == self._tab,
                focusable=False,
                size=16,
            )
        self.controls.button(paint, FRect(main.right - 130, 10, 130, 36), "Close", self.app.pop, "Esc", focusable=False)

    def _draw_side(self, paint: Painter, rect: FRect, side: int, knobs: Iterable[Knob]) -> None:
        question, button = self.question, self.controls.button
        who = question.hero if isinstance(question, Attempt) else question.defender if side else question.attacker
        armed = isinstance(question, Blow) and not side
        paint.box(rect)
        paint.icon(self._sprites[self._tab][side], (rect.left + 36, rect.top + 36), 48)
        paint.text(capital(who.name), (rect.left + 70, rect.top + 26), size=19, face="bold", within=SIDE - 80)
        about = (
            question.rules.title
            if isinstance(question, Attempt)
            else capital(question.weapon.name)
            if armed
            else ", ".join(sorted(who.tags)) or question.rules.title
        )
        paint.text(about, (rect.left + 70, rect.top + 50), palette.DIM, 14, within=SIDE - 80)
        row = FRect(rect.left + 10, rect.top + 72, SIDE - 20, 34)
        button(
            paint,
            FRect(row.topleft, (147 if armed else row.width, 34)),
            "Pick who",
            partial(self._pick_creature, side),
            "D" if side else "A",
            focusable=False,
        )
        if armed:
            button(
                paint, FRect(row.right - 147, row.top, 147, 34), "Pick weapon", self._pick_weapon, "W", focusable=False
            )
        for index, knob in enumerate(knobs):
            line = FRect(row.left + 112, row.bottom + 16 + index * 48, row.width - 112, 38)
            paint.text(knob.label, (row.left + 2, line.centery), size=16, within=106)
            self.controls.stepper(paint, line, knob.value, partial(self._turn, knob))

    def _draw_roll(self, paint: Painter, rect: FRect) -> None:
        paint.box(rect)
        progress, places, step = min(1, self._age / TUMBLE), list[FRect](), (rect.height - 62) / 2
        for row, (handful, tumbled) in enumerate(on_the_table(self.roll, progress)):
            y, size = rect.top + 10 + (row + 0.5) * step, min(56, step - 14)
            while handful_width(paint, handful, size) > rect.width - 346 and size > 12:
                size -= 1
            draw_lines(paint, handful.label, FRect(rect.left + 14, y - step / 2, 140, step), palette.GOLD, 15)
            draw_handful(paint, handful, rect.left + 164, y, size, tumbled, places)
        self.controls.button(
            paint,
            FRect(rect.right - 172, rect.top + 10, 162, 36),
            "Roll once",
            self._roll_once,
            "R",
            focusable=False,
            size=16,
        )
        if progress < 1:
            return
        for index, place in enumerate(places):
            if self.controls.add(
                Hotspot(place, partial(self._turn_die, index, 1), adjust=partial(self._turn_die, index))
            ) or self.controls.is_over(place):
                paint.box(place.inflate(14, 14), None, palette.TEXT, 8)
        draw_lines(
            paint,
            "Click a die to turn it, or reach it with Down and press Left or Right.",
            FRect(rect.right - 170, rect.top + 50, 164, 48),
            palette.DIM,
            13,
        )
        paint.text(
            self.roll.verdict, (rect.right - 91, rect.top + 124), palette.TEXT, 28, "bold", anchor="center", within=160
        )
        draw_lines(paint, self.roll.sentence, FRect(rect.left + 14, rect.bottom - 50, rect.width - 28, 44), size=17)


def _draw_chart(paint: Painter, rect: FRect, chart: Chart) -> None:
    paint.box(rect)
    right = (
        draw_legend(paint, rect.right - 12, rect.top + 18, list(chart.series)) if len(chart.series) > 1 else rect.right
    )
    paint.text(chart.title, (rect.left + 12, rect.top + 18), palette.GOLD, 15, "bold", within=right - rect.left - 20)
    paint.text(chart.note, (rect.left + 12, rect.bottom - 16), size=14, within=rect.width - 24)
    draw_bars(
        paint,
        FRect(rect.left + 10, rect.top + 34, rect.width - 20, rect.height - 64),
        chart.labels,
        list(chart.series.values()),
        as_percent if chart.are_chances else figure,
        chart.chosen,
    )
