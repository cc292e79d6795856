"""One lesson, or a tour of several."""

from collections.abc import Sequence
from functools import partial
from random import Random

from pygame import FRect

from game.content.shipped import RULE_SETS
from game.lab.exhibits import Exhibit, Spread, Table, exhibit
from game.lab.lesson_player import LessonPlayer
from game.lab.lessons import Beat, Lesson
from game.model.dice import Dice, Roll
from game.ui.heroes.maker import TUMBLE_SECONDS, draw_scores
from game.ui.hud import cards, gauges
from game.ui.hud.strips import draw_pill
from game.ui.hud.tray import Tray
from game.ui.inventory.shelves import Shelves, height_of
from game.ui.kit import palette
from game.ui.kit.app import App
from game.ui.kit.keys import Key
from game.ui.kit.painter import Painter, divided
from game.ui.kit.screen import Screen
from game.ui.kit.settings import Settings
from game.ui.kit.widgets import Controls, draw_lines
from game.ui.lessons.charts import as_percent, draw_bars, draw_table
from game.ui.lessons.theatre import Theatre

SECONDS_PER_WORD, LEAST_SECONDS = 0.3, 2.5
LEAD_IN = 0.5
"""Of the time that a caption takes to read, the share that passes before a tour acts it out."""
BREATH = 0.5
SIDE = 430
FEW_ROWS = 4
"""A table with no more is drawn larger."""


def reading_time(*texts: str) -> float:
    return max(LEAST_SECONDS, SECONDS_PER_WORD * sum(len(text.split()) for text in texts))


class LessonScreen(Screen):
    has_focus = False
    idle_rate = 10

    def __init__(self, app: App, programme: Sequence[Lesson], first: int = 0, *, touring: bool = False) -> None:
        super().__init__(app)
        self._programme, self.touring = programme, touring
        self._open(first, 0)

    @property
    def lesson(self) -> Lesson:
        return self._programme[self._number]

    @property
    def _beat(self) -> Beat:
        return self.lesson.steps[self.step]

    @property
    def busy(self) -> bool:
        stage = self._theatre.animator.stage
        return self._theatre.playing or self._rested < TUMBLE_SECONDS or stage.astir

    def _open(self, number: int, step: int, real_dice: Dice | None = None) -> None:
        self._number = number
        self._performance = LessonPlayer(self.lesson, step)
        self._theatre = Theatre(self._performance.session, self._performance.floor.size, Settings())
        self._begin(step, real_dice)

    def _begin(self, step: int, real_dice: Dice | None = None) -> None:
        self.step, self._real, self._age, self._rested = step, real_dice is not None, 0.0, 0.0
        self._exhibit: Exhibit = (
            None if self._beat.show == "scores" and self._beat.dice else exhibit(self._performance, self._beat.show)
        )
        self._over = False
        if self._beat.do:
            self._theatre.animator.tray = Tray(None)
        self._theatre.perform(self._performance.play(real_dice), BREATH)

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self.touring and self._beat.do and self._age < LEAD_IN * reading_time(self._beat.say):
            self._theatre.animator.update(seconds)
            return
        self._theatre.update(seconds)
        self._theatre.visit(self._performance.shop)
        if self._theatre.playing:
            return
        if not self._over:
            self._over, self._exhibit = True, exhibit(self._performance, self._beat.show)
        self._rested += seconds
        read = self._age > reading_time(
            self._beat.say, self._beat.so, self._beat.ruling
        ) and self._rested > reading_time(self._beat.so)
        if self.touring and read:
            self._next()

    def _next(self) -> None:
        if self._theatre.playing and self._beat.do:
            self._theatre.finish()
        elif self.step + 1 == len(self.lesson.steps):
            self._next_lesson()
        elif self._real:
            self._open(self._number, self.step + 1)
        else:
            self._theatre.finish()
            self._begin(self.step + 1)

    def _next_lesson(self) -> None:
        if self._number + 1 < len(self._programme):
            self._open(self._number + 1, 0)
        else:
            self.app.pop()

    def _back(self) -> None:
        self.touring = False
        if self.step:
            self._open(self._number, self.step - 1)
        else:
            self._open(self._number - 1, len(self._programme[self._number - 1].steps) - 1)

    def _again(self, real_dice: Dice | None = None) -> None:
        self.touring = False
        self._open(self._number, self.step, real_dice)

    def _toggle_tour(self) -> None:
        self.touring = not self.touring

    def on_key(self, key: Key) -> None:
        """A presenter's clicker sends Page Up and Page Down."""
        super().on_key(
            key._replace(
                name={"Space": "Right", "Enter": "Right", "PgDn": "Right", "PgUp": "Left"}.get(key.name, key.name)
            )
        )

    def draw(self, paint: Painter) -> None:
        bounds, lesson = paint.bounds, self.lesson
        paint.fill(bounds, palette.BACKDROP)
        rules = (
            "Scrolls & Pouches; the d18 rules borrow it"
            if lesson.chapter == "dungeon"
            else RULE_SETS[lesson.rules].title
        )
        place = f"{rules} · lesson {self._number + 1} of {len(self._programme)}"
        right = paint.text(place, (bounds.right - 14, 27), palette.DIM, 17, anchor="midright").left
        paint.text(lesson.title, (14, 27), palette.GOLD, 28, "title", within=right - 30)
        dice = FRect(bounds.right - 12 - 660, bounds.bottom - 58 - 190, 660, 190)
        scene = FRect(12, 52, bounds.width - SIDE - 34, dice.top - 62)
        self._theatre.draw(paint, scene)
        self._draw_exhibit(paint, FRect(scene.right + 10, scene.top, SIDE, scene.height))
        # A step that only comments keeps the last dice on show.
        comments = not (self._beat.do or self._beat.show) and bool(self._theatre.animator.tray.featured)
        with_tray = comments or (self._beat.show != "scores" and bool(self._beat.do) and not self._beat.quiet)
        self._draw_caption(paint, FRect(12, dice.top, dice.left - 22 if with_tray else bounds.width - 24, dice.height))
        if with_tray:
            self._draw_dice(paint, dice)
        if self._over and self._performance.refusal:
            draw_pill(
                paint.magnified(1.3),
                f"Not allowed: {self._performance.refusal}",
                divided(scene, 1.3),
                palette.BAD,
                top=scene.top / 1.3 + 6,
            )
        self._draw_buttons(paint, FRect(12, bounds.bottom - 48, bounds.width - 24, 38))

    def _draw_dice(self, paint: Painter, rect: FRect) -> None:
        """With no dice to show, or only those that set the scene, the tray tells what happened."""
        if self._beat.dice[self._beat.fixed :] or not self._beat.do:
            chips = 38 * bool(self._theatre.animator.tray.chips)
            self._theatre.draw_dice(paint, FRect(rect.left, rect.top + chips, rect.width, rect.height - chips))
        else:
            paint.box(rect)
            draw_lines(paint, " ".join(self._performance.said[-6:]), rect.inflate(-36, -20), palette.TEXT, 21)

    def _draw_caption(self, paint: Painter, rect: FRect) -> None:
        beat = self._beat
        real = "Real dice" + ", after the scripted start" * bool(beat.fixed)
        outcome = f"{real}: {' '.join(self._performance.said[-4:]) or 'see how they fell.'}" if self._real else beat.so
        parts = [
            (beat.say, palette.TEXT),
            (outcome if self._over or not self._real else "", palette.GOLD),
            (beat.ruling and f"Ruling: {beat.ruling}", palette.SKY),
        ]
        paint.box(rect)
        size, width, y = 28.0 if rect.width > 1000 else 22.0, rect.width - 32, rect.top + 10
        while (
            sum(len(paint.wrap(text, width, size)) * size * 1.35 + 5 for text, _ in parts if text) > rect.height - 12
            and size > 12
        ):
            size -= 0.5
        for text, ink in parts:
            if text and (ink is not palette.GOLD or self._over):
                paint.paragraph(text, (rect.left + 16, y), width, ink, size)
            y += (len(paint.wrap(text, width, size)) * size * 1.35 + 5) * bool(text)

    def _draw_exhibit(self, paint: Painter, rect: FRect) -> None:
        shown, inner, stage = self._exhibit, rect.inflate(-32, -24), self._theatre.animator.stage
        if shown is None:
            self._draw_party(paint, rect)
            return
        paint.box(rect)
        if isinstance(shown, Table):
            factor = 1.25 if len(shown.rows) + bool(shown.head) <= FEW_ROWS else 1
            draw_table(paint.magnified(factor), divided(inner, factor), shown)
        elif isinstance(shown, Spread):
            paint.text(shown.title, (inner.left, inner.top + 12), palette.GOLD, 20, "bold", within=inner.width)
            paint.text("The exact chance of each amount of damage", (inner.left, inner.top + 38), palette.DIM)
            bars = divided((inner.left, inner.top + 60, inner.width, inner.height - 60), 1.3)
            draw_bars(
                paint.magnified(1.3),
                bars,
                list(map(str, shown.odds)),
                [list(map(float, shown.odds.values()))],
                as_percent,
            )
        elif isinstance(shown, Roll):
            draw_scores(paint.magnified(1.3), divided(inner, 1.3), shown, min(1, self._rested / TUMBLE_SECONDS))
        else:
            factor = min(1.35, rect.height / (height_of(shown) + 168))
            Shelves(paint.magnified(factor), stage.view.rules, None).hero(
                FRect(rect.centerx / factor - 150, rect.top / factor, 300, 300), shown
            )

    def _draw_party(self, paint: Painter, rect: FRect) -> None:
        stage = self._theatre.animator.stage
        view = stage.view
        factor = min(rect.width / 280, rect.height / (len(view.heroes) * 88 + gauges.HEIGHT))
        large, card = paint.magnified(factor), FRect(rect.left / factor, rect.top / factor, rect.width / factor, 82)
        for hero in view.roster:
            actor = stage.actors.get(hero.who.id)
            cards.draw_card(
                large, card, view, hero, actor.who if actor else hero.who, selected=False, hovered=False, numbered=False
            )
            card = card.move(0, 88)
        gauges.draw_gauges(
            large, Controls(has_focus=False), FRect(card.topleft, (card.width, gauges.HEIGHT)), view, lambda: None
        )

    def _draw_buttons(self, paint: Painter, bar: FRect) -> None:
        steps, last = len(self.lesson.steps), self._number + 1 == len(self._programme)
        buttons = (
            ("Close", self.app.pop, "Esc"),
            ("Pause" if self.touring else "Play on", self._toggle_tour, "P"),
            ("Replay", self._again, "A"),
            ("Roll it for real", partial(self._again, Random()) if self._beat.dice[self._beat.fixed :] else None, "R"),
            ("Back", self._back if self.step or self._number else None, "Left"),
            ("Next" if self.step + 1 < steps else "Finish" if last else "Next lesson", self._next, "Right"),
        )
        for index, (label, press, key) in enumerate(buttons):
            x = bar.left + index * 168 if index < 2 else bar.right + 6 - (len(buttons) - index) * 176
            self.controls.button(
                paint,
                FRect(x, bar.top, 162 if index < 2 else 170, bar.height),
                label,
                press,
                key,
                chosen=key == "Right",
                size=16,
            )
        paint.segments(
            FRect(bar.left + 344, bar.centery - 5, bar.width - 1056, 10), steps, self.step + 1, palette.GOLD, 3
        )
