"""The dice bench shows one attack or check: rolled once, rolled ten thousand times, and worked out exactly."""

import time
from collections.abc import Iterable
from functools import partial
from random import Random

from msgspec.structs import replace
from pygame import FRect

from game.content.library import Edition
from game.lab.benches import LibraryBench
from game.lab.families import name_of
from game.lab.knobs import Knob
from game.lab.questions import AttackQuestion, CheckQuestion, Question, rethrown, with_die_turned
from game.lab.roster import Contender
from game.lab.sensitivity import BarChart, Charting, attacks_in_words
from game.model.dice import Roll
from game.model.ruleset import Weapon
from game.model.words import capital
from game.ui.animation.animator import TUMBLE
from game.ui.hud.rolls import draw_handful, handful_width, on_the_table
from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.controls import Hotspot
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.sound import speaker
from game.ui.kit.widgets import draw_lines
from game.ui.lab.bench_choosers import pick_contender, pick_weapon
from game.ui.lab.histogram import Histogram
from game.ui.lessons.charts import as_percent, draw_bars, draw_legend

SIDE_WIDTH = 320
WORK_SECONDS = 0.005
"""So much of each frame is spent on working out the charts."""
ROLLER = 0
"""This side is the attacker, or the hero who makes a check."""
DEFENDER = 1


class BenchScreen(Screen):
    """Keeps a question on each tab, with knobs that change it."""

    is_a_form = True
    roll: Roll

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._bench = LibraryBench(app.library)
        self._questions = self._bench.starting_points()
        self._rng = Random()
        self._sprites = {tab: ["hero_knight", "skeleton"] for tab in self._questions}
        self._show(next(iter(self._questions)))

    @property
    def question(self) -> Question:
        """This is the question on the open tab."""
        return self._questions[self._tab]

    @property
    def _edition(self) -> Edition:
        library = self.app.library
        return library.edition(name_of(library, self.question.rules))

    @property
    def busy(self) -> bool:
        return self._age < TUMBLE or self.histogram.rolling or self._charting is not None

    def _show(self, tab: str) -> None:
        self._tab = tab
        self.controls.focus = 0
        self.charts: list[BarChart] = []
        self._roll_once()
        self._ask(self.question)

    def _ask(self, question: Question) -> None:
        """Changes the question. The old charts stay on show until all the new ones are ready."""
        self._questions[self._tab] = question
        self.roll = rethrown(question, self.roll, self._rng)
        self.histogram = Histogram(question)
        self._new_charts: list[BarChart] = []
        self._charting: Charting | None = self._bench.charts(question)

    def _roll_once(self) -> None:
        speaker.play("dice")
        _, self.roll = self.question.throw(self._rng)
        self._age = 0.0

    def _turn_die(self, index: int, by: int) -> None:
        self.roll = with_die_turned(self.question, self.roll, index, by, self._rng)
        self._age = TUMBLE

    def _turn_knob(self, knob: Knob, by: int) -> None:
        self._ask(knob.turned(by))

    def update(self, seconds: float) -> None:
        self._age += seconds
        self.histogram.update(seconds, self._rng)
        self._work_on_charts()

    def _work_on_charts(self) -> None:
        if self._charting is None:
            return
        deadline = time.perf_counter() + WORK_SECONDS
        for chart in self._charting:
            if chart:
                self._new_charts.append(chart)
            if time.perf_counter() > deadline:
                return
        self.charts = self._new_charts
        self._charting = None

    def on_click(self, action: Action) -> None:
        spot = self.controls.hovered
        if action is Action.RIGHT_CLICK and spot and spot.adjust:
            spot.adjust(-1)
        super().on_click(action)

    def _pick_creature(self, side: int) -> None:
        title = "Who defends?" if side == DEFENDER else "Who rolls?"
        is_an_attack = isinstance(self.question, AttackQuestion)
        pick_contender(self.app, self._edition, title, partial(self._take_creature, side), with_monsters=is_an_attack)

    def _take_creature(self, side: int, who: Contender) -> None:
        self._sprites[self._tab][side] = who.sprite
        if isinstance(self.question, CheckQuestion):
            self._ask(replace(self.question, hero=who.fighter))
        elif side == DEFENDER:
            self._ask(replace(self.question, defender=who.fighter))
        else:
            self._ask(replace(self.question, attacker=who.fighter, weapon=who.weapon))

    def _pick_weapon(self) -> None:
        pick_weapon(self.app, self._edition, self._take_weapon)

    def _take_weapon(self, weapon: Weapon) -> None:
        self._ask(replace(self.question, weapon=weapon))

    def draw(self, paint: Painter) -> None:
        bounds = paint.bounds
        paint.fill(bounds, palette.BACKDROP)
        paint.text("Dice bench", (14, 28), palette.GOLD, 28, "title")
        sides = self._bench.knobs(self.question)
        height = (bounds.height - 58) / len(sides)
        for side, knobs in enumerate(sides):
            self._draw_side(paint, FRect(12, 56 + side * height, SIDE_WIDTH, height - 10), side, knobs)
        main = FRect(SIDE_WIDTH + 22, 56, bounds.width - SIDE_WIDTH - 34, bounds.height - 68)
        third = (main.height - 20) / 3
        self._draw_roll(paint, FRect(main.left, main.top, main.width, third))
        self.histogram.draw(paint, self.controls, FRect(main.left, main.top + third + 10, main.width, third))
        for index, chart in enumerate(self.charts):
            width = (main.width + 10) / len(self.charts)
            _draw_chart(paint, FRect(main.left + index * width, main.bottom - third, width - 10, third), chart)
        self._draw_tabs(paint, main.left)
        self.controls.button(
            paint, FRect(main.right - 130, 10, 130, 36), "Close", self.app.pop, Action.CANCEL, focusable=False
        )

    def _draw_tabs(self, paint: Painter, left: float) -> None:
        for index, tab in enumerate(self._questions):
            place = FRect(left + index * 166, 10, 160, 36)
            show = partial(self._show, tab)
            is_open = tab == self._tab
            self.controls.button(paint, place, tab, show, str(index + 1), chosen=is_open, focusable=False, size=16)

    def _draw_side(self, paint: Painter, rect: FRect, side: int, knobs: Iterable[Knob]) -> None:
        name, about = _describe_side(self.question, side)
        paint.box(rect)
        paint.icon(self._sprites[self._tab][side], (rect.left + 36, rect.top + 36), 48)
        paint.text(capital(name), (rect.left + 70, rect.top + 26), size=19, face="bold", within=SIDE_WIDTH - 80)
        paint.text(about, (rect.left + 70, rect.top + 50), palette.DIM, 14, within=SIDE_WIDTH - 80)
        row = FRect(rect.left + 10, rect.top + 72, SIDE_WIDTH - 20, 34)
        self._draw_pick_buttons(paint, row, side)
        for index, knob in enumerate(knobs):
            line = FRect(row.left + 112, row.bottom + 16 + index * 48, row.width - 112, 38)
            paint.text(knob.label, (row.left + 2, line.centery), size=16, within=106)
            self.controls.stepper(paint, line, knob.reading, partial(self._turn_knob, knob))

    def _draw_pick_buttons(self, paint: Painter, row: FRect, side: int) -> None:
        has_weapon = isinstance(self.question, AttackQuestion) and side == ROLLER
        place = FRect(row.topleft, (147 if has_weapon else row.width, row.height))
        key = "D" if side == DEFENDER else "A"
        self.controls.button(paint, place, "Pick who", partial(self._pick_creature, side), key, focusable=False)
        if has_weapon:
            place = place.move_to(right=row.right)
            self.controls.button(paint, place, "Pick weapon", self._pick_weapon, "W", focusable=False)

    def _draw_roll(self, paint: Painter, rect: FRect) -> None:
        paint.box(rect)
        progress = min(1, self._age / TUMBLE)
        places = _draw_handfuls(paint, rect, self.roll, progress)
        button = FRect(rect.right - 172, rect.top + 10, 162, 36)
        self.controls.button(paint, button, "Roll once", self._roll_once, "R", focusable=False, size=16)
        if progress < 1:
            return
        for index, place in enumerate(places):
            turn = partial(self._turn_die, index)
            focused = self.controls.add(Hotspot(place, partial(turn, 1), adjust=turn))
            if focused or self.controls.is_over(place):
                paint.box(place.inflate(14, 14), None, palette.TEXT, 8)
        hint = "Click a die to turn it, or reach it with Down and press Left or Right."
        draw_lines(paint, hint, FRect(rect.right - 170, rect.top + 50, 164, 48), palette.DIM, 13)
        middle = rect.right - 91, rect.top + 124
        paint.text(self.roll.verdict, middle, palette.TEXT, 28, "bold", anchor="center", within=160)
        draw_lines(paint, self.roll.sentence, FRect(rect.left + 14, rect.bottom - 50, rect.width - 28, 44), size=17)


def _describe_side(question: Question, side: int) -> tuple[str, str]:
    """Returns the name of the creature on one side, and a line about it."""
    if isinstance(question, CheckQuestion):
        return question.hero.name, question.rules.title
    if side == ROLLER:
        return question.attacker.name, capital(question.weapon.name)
    tags = ", ".join(sorted(question.defender.tags))
    return question.defender.name, tags or question.rules.title


def _draw_handfuls(paint: Painter, rect: FRect, roll: Roll, progress: float) -> list[FRect]:
    """Draws each handful as large as its row allows, and returns where each die went."""
    places: list[FRect] = []
    step = (rect.height - 62) / 2
    for row, (handful, tumbled) in enumerate(on_the_table(roll, progress)):
        y = rect.top + 10 + (row + 0.5) * step
        size = min(56, step - 14)
        while handful_width(paint, handful, size) > rect.width - 346 and size > 12:
            size -= 1
        draw_lines(paint, handful.label, FRect(rect.left + 14, y - step / 2, 140, step), palette.GOLD, 15)
        draw_handful(paint, handful, rect.left + 164, y, size, tumbled, places)
    return places


def _draw_chart(paint: Painter, rect: FRect, chart: BarChart) -> None:
    paint.box(rect)
    right = rect.right
    if len(chart.series) > 1:
        right = draw_legend(paint, rect.right - 12, rect.top + 18, list(chart.series))
    paint.text(chart.title, (rect.left + 12, rect.top + 18), palette.GOLD, 15, "bold", within=right - rect.left - 20)
    paint.text(chart.note, (rect.left + 12, rect.bottom - 16), size=14, within=rect.width - 24)
    bars = FRect(rect.left + 10, rect.top + 34, rect.width - 20, rect.height - 64)
    in_words = as_percent if chart.are_chances else attacks_in_words
    draw_bars(paint, bars, chart.labels, list(chart.series.values()), in_words, chart.chosen)
