"""Shows one lesson, or a tour of several."""

from collections.abc import Sequence
from functools import partial
from random import Random

from pygame import FRect

from game.lab.exhibits import Exhibit, exhibit
from game.lab.lesson_player import LessonPlayer
from game.lab.lessons import SHARED_CHAPTERS, Beat, Lesson
from game.model.dice import Dice
from game.ui.heroes.maker import TUMBLE_SECONDS
from game.ui.hud.strips import draw_pill
from game.ui.hud.tray import Tray
from game.ui.kit import keymaps, palette
from game.ui.kit.actions import Action, Press
from game.ui.kit.app import App
from game.ui.kit.painter import Painter, divided
from game.ui.kit.screen import Screen
from game.ui.kit.settings import Settings
from game.ui.kit.widgets import draw_lines
from game.ui.lessons.arrows import LEFT_ARROW, RIGHT_ARROW, as_arrow
from game.ui.lessons.caption import CaptionPart, draw_caption
from game.ui.lessons.exhibit_panel import draw_exhibit
from game.ui.lessons.theatre import Theatre
from game.ui.world.foresight import Foresight

SECONDS_PER_WORD = 0.3
LEAST_SECONDS = 2.5
LEAD_IN = 0.5
"""This share of a caption's reading time passes before a tour acts it out."""
BREATH = 0.5
"""So many seconds pass between one deed and the next."""
EXHIBIT_WIDTH = 430
TRAY_WIDTH = 660
TRAY_HEIGHT = 190
CHIPS_HEIGHT = 38
REFUSAL_ZOOM = 1.3


def reading_time(*texts: str) -> float:
    """Returns the seconds that a tour allows for reading."""
    words = sum(len(text.split()) for text in texts)
    return max(LEAST_SECONDS, SECONDS_PER_WORD * words)


class LessonScreen(Screen):
    """Acts out a programme of lessons, a step at a time. While it is touring, it goes on by itself."""

    has_focus = False
    idle_rate = 10
    keymap = keymaps.SLIDES

    def __init__(self, app: App, programme: Sequence[Lesson], first: int = 0, *, touring: bool = False) -> None:
        super().__init__(app)
        self._programme = programme
        self.touring = touring
        self._open(first, 0)

    @property
    def lesson(self) -> Lesson:
        """This is the lesson on show."""
        return self._programme[self._number]

    @property
    def _beat(self) -> Beat:
        return self.lesson.steps[self.step]

    @property
    def _is_last_step(self) -> bool:
        return self.step + 1 == len(self.lesson.steps)

    @property
    def _is_last_lesson(self) -> bool:
        return self._number + 1 == len(self._programme)

    @property
    def busy(self) -> bool:
        stage = self._theatre.animator.stage
        return self._theatre.playing or self._seconds_at_rest < TUMBLE_SECONDS or stage.astir

    def _open(self, number: int, step: int, real_dice: Dice | None = None) -> None:
        """Stages a lesson afresh, and begins one of its steps."""
        self._number = number
        self._player = LessonPlayer(self.app.library, self.lesson, step)
        self._theatre = Theatre(self._player.session, self._player.scene.size, Settings())
        self._begin(step, real_dice)

    def _begin(self, step: int, real_dice: Dice | None = None) -> None:
        self.step = step
        self._has_real_dice = real_dice is not None
        self._is_acted_out = False
        self._age = 0.0
        self._seconds_at_rest = 0.0
        beat = self._beat
        scores_are_to_come = beat.shows_scores and beat.dice
        self._exhibit: Exhibit = None if scores_are_to_come else exhibit(self._player, beat.show)
        if beat.do:
            self._theatre.animator.tray = Tray(None)
        self._theatre.perform(self._player.play(real_dice), BREATH)

    def update(self, seconds: float) -> None:
        beat = self._beat
        self._age += seconds
        if self.touring and beat.do and self._age < LEAD_IN * reading_time(beat.say):
            self._theatre.animator.update(seconds)
            return
        self._theatre.update(seconds)
        self._theatre.visit(self._player.scene.shop)
        if self._theatre.playing:
            return
        if not self._is_acted_out:
            self._is_acted_out = True
            self._exhibit = exhibit(self._player, beat.show)
            self._point()
        self._seconds_at_rest += seconds
        caption_is_read = self._age > reading_time(beat.say, beat.so, beat.ruling)
        outcome_is_read = self._seconds_at_rest > reading_time(beat.so)
        if self.touring and caption_is_read and outcome_is_read:
            self._next()

    def _point(self) -> None:
        """Previews the move that the step points at, unless real dice have changed the scene."""
        if not self._beat.point or self._has_real_dice:
            return
        session = self._player.session
        moves = self._player.scene.supposed_moves(self._beat.point)
        self._theatre.supposed = Foresight(session.view, session.outlook_after(moves), moves)

    def _next(self) -> None:
        if self._theatre.playing and self._beat.do:
            self._theatre.finish()
        elif self._is_last_step:
            self._next_lesson()
        elif self._has_real_dice:
            self._open(self._number, self.step + 1)
        else:
            self._theatre.finish()
            self._begin(self.step + 1)

    def _next_lesson(self) -> None:
        if self._is_last_lesson:
            self.app.pop()
        else:
            self._open(self._number + 1, 0)

    def _back(self) -> None:
        self.touring = False
        if self.step:
            self._open(self._number, self.step - 1)
        else:
            previous = self._programme[self._number - 1]
            self._open(self._number - 1, len(previous.steps) - 1)

    def _again(self, real_dice: Dice | None = None) -> None:
        self.touring = False
        self._open(self._number, self.step, real_dice)

    def _toggle_tour(self) -> None:
        self.touring = not self.touring

    def on_action(self, press: Press) -> None:
        super().on_action(as_arrow(press))

    def draw(self, paint: Painter) -> None:
        bounds = paint.bounds
        paint.fill(bounds, palette.BACKDROP)
        self._draw_title(paint)
        tray = FRect(bounds.right - 12 - TRAY_WIDTH, bounds.bottom - 58 - TRAY_HEIGHT, TRAY_WIDTH, TRAY_HEIGHT)
        scene = FRect(12, 52, bounds.width - EXHIBIT_WIDTH - 34, tray.top - 62)
        self._theatre.draw(paint, scene)
        panel = FRect(scene.right + 10, scene.top, EXHIBIT_WIDTH, scene.height)
        dice_progress = min(1, self._seconds_at_rest / TUMBLE_SECONDS)
        draw_exhibit(paint, panel, self._exhibit, self._theatre, dice_progress)
        has_tray = self._has_tray()
        caption_width = tray.left - 22 if has_tray else bounds.width - 24
        draw_caption(paint, FRect(12, tray.top, caption_width, tray.height), self._caption())
        if has_tray:
            self._draw_tray(paint, tray)
        if self._is_acted_out and self._player.refusal:
            self._draw_refusal(paint, scene)
        self._draw_buttons(paint, FRect(12, bounds.bottom - 48, bounds.width - 24, 38))

    def _draw_title(self, paint: Painter) -> None:
        rules = self._player.session.view.rules.title
        if self.lesson.chapter in SHARED_CHAPTERS:
            rules = f"{rules}; both rule sets share it"
        where = f"{rules} · lesson {self._number + 1} of {len(self._programme)}"
        drawn = paint.text(where, (paint.bounds.right - 14, 27), palette.DIM, 17, anchor="midright")
        paint.text(self.lesson.title, (14, 27), palette.GOLD, 28, "title", within=drawn.left - 30)

    def _has_tray(self) -> bool:
        beat = self._beat
        if beat.do:
            return not beat.shows_scores and not beat.quiet
        # A step that only comments keeps the last dice on show.
        return not (beat.show or beat.point) and bool(self._theatre.animator.tray.featured)

    def _draw_tray(self, paint: Painter, rect: FRect) -> None:
        """Draws the dice. With none to show, or only those that set the scene, the tray tells what happened."""
        if self._beat.can_be_rolled or not self._beat.do:
            chips = CHIPS_HEIGHT if self._theatre.animator.tray.chips else 0
            self._theatre.draw_dice(paint, FRect(rect.left, rect.top + chips, rect.width, rect.height - chips))
        else:
            paint.box(rect)
            draw_lines(paint, " ".join(self._player.said[-6:]), rect.inflate(-36, -20), palette.TEXT, 21)

    def _caption(self) -> list[CaptionPart]:
        beat = self._beat
        parts = [CaptionPart(beat.say, palette.TEXT)]
        if not self._has_real_dice:
            parts.append(CaptionPart(beat.so, palette.GOLD, is_shown=self._is_acted_out))
        elif self._is_acted_out:
            label = "Real dice, after the scripted start" if beat.fixed else "Real dice"
            outcome = " ".join(self._player.said[-4:]) or "see how they fell."
            parts.append(CaptionPart(f"{label}: {outcome}", palette.GOLD))
        if beat.ruling:
            parts.append(CaptionPart(f"Ruling: {beat.ruling}", palette.SKY))
        return parts

    def _draw_refusal(self, paint: Painter, scene: FRect) -> None:
        large = paint.magnified(REFUSAL_ZOOM)
        text = f"Not allowed: {self._player.refusal}"
        draw_pill(large, text, divided(scene, REFUSAL_ZOOM), palette.BAD, top=scene.top / REFUSAL_ZOOM + 6)

    def _next_label(self) -> str:
        if not self._is_last_step:
            return "Next"
        return "Finish" if self._is_last_lesson else "Next lesson"

    def _draw_buttons(self, paint: Painter, bar: FRect) -> None:
        button = partial(self.controls.button, paint, size=16)
        first = FRect(bar.left, bar.top, 162, bar.height)
        last = FRect(bar.right - 170, bar.top, 170, bar.height)
        roll = partial(self._again, Random()) if self._beat.can_be_rolled else None
        back = self._back if self.step or self._number else None
        button(first, "Close", self.app.pop, Action.CANCEL)
        button(first.move(168, 0), "Pause" if self.touring else "Play on", self._toggle_tour, "P")
        button(last.move(-3 * 176, 0), "Replay", self._again, "A")
        button(last.move(-2 * 176, 0), "Roll it for real", roll, "R")
        button(last.move(-176, 0), "Back", back, LEFT_ARROW)
        button(last, self._next_label(), self._next, RIGHT_ARROW, chosen=True)
        gauge = FRect(bar.left + 344, bar.centery - 5, bar.width - 1056, 10)
        paint.segments(gauge, len(self.lesson.steps), self.step + 1, palette.GOLD, 3)
