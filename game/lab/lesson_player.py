"""Plays a lesson through a real session, a step at a time."""

import shlex
from collections.abc import Iterator

from game.content.library import Library
from game.lab.dice import ScriptError, SetDice
from game.lab.lesson_cast import with_cast
from game.lab.lesson_scene import LessonScene
from game.lab.lesson_verbs import commands_for, declare
from game.lab.lessons import Lesson
from game.model.commands import Refusal
from game.model.dice import Dice
from game.model.events import Event
from game.session.log.narration import narrate

TRY = "try "
"""The rules are meant to refuse a line that begins with this."""


class LessonPlayer:
    """Stands just before one step. To go back, make another."""

    def __init__(self, library: Library, lesson: Lesson, step: int = 0) -> None:
        self.library = library
        self.lesson = lesson
        self.scene = LessonScene(with_cast(library.edition(lesson.rules), lesson), lesson)
        self.session = self.scene.session
        self.step = 0
        self.refusal = ""
        """This says why the rules did not allow the last thing tried."""
        self.said: list[str] = []
        """The last step brought these lines into the log."""
        while self.step < step:
            self.finish()

    def finish(self) -> None:
        """Plays the next step all at once."""
        for _ in self.play():
            pass

    def play(self, real_dice: Dice | None = None) -> Iterator[list[Event]]:
        """Plays the next step, a deed at a time. With real dice, it goes only as far as the script makes sense."""
        beat = self.lesson.steps[self.step]
        dice = SetDice(beat.dice[: beat.fixed], real_dice) if real_dice else SetDice(beat.dice)
        self.session.world.dice = dice
        self.step += 1
        self.refusal = ""
        self.said = []
        try:
            for line in beat.do:
                for events in self._carry_out(line):
                    self._note_what_is_said(events)
                    yield events
            if dice.waiting:
                raise ScriptError(f"the dice {dice.waiting} were not thrown")
        except ScriptError as error:
            if not real_dice:
                raise ScriptError(f"{self.lesson.key}, step {self.step}: {error}") from error

    def _note_what_is_said(self, events: list[Event]) -> None:
        for event in events:
            self.said += [text for text, _ in narrate(event, self.session.view.rules)]

    def _carry_out(self, line: str) -> Iterator[list[Event]]:
        verb, *words = shlex.split(line.removeprefix(TRY))
        if declare(self.scene, verb, words):
            yield self.session.settle()
            return
        for command in commands_for(self.scene, verb, words):
            result = self.session.submit(command)
            if not isinstance(result, Refusal):
                yield result
            elif line.startswith(TRY):
                self.refusal = result.reason
                return
            else:
                raise ScriptError(result.reason)
