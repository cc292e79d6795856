"""Keeps the story so far: the log, the last roll, and how each fallen hero died."""

from msgspec import Struct

from game.model.dice import Roll
from game.model.events import Attacked, CreatureSnapshot, Event, Harmed, Revived, Tone
from game.model.ruleset import RuleSet
from game.session.log.narration import narrate

LOG_LENGTH = 200


class LogLine(Struct, frozen=True):
    """Holds one line of the log, with how many times in a row it came."""

    text: str
    tone: Tone
    times: int = 1
    roll: Roll | None = None

    def __str__(self) -> str:
        return self.text if self.times == 1 else f"{self.text} ×{self.times}"


class Fate(Struct, frozen=True):
    """Says how a hero died."""

    hero: CreatureSnapshot
    killer: str
    sprite: str
    roll: Roll


class GameLog(Struct):
    """Holds the latest lines of the log, and every death. A save stores it whole."""

    log: list[LogLine] = []
    fates: list[Fate] = []
    last_roll: Roll | None = None

    def record(self, event: Event, rules: RuleSet) -> None:
        """Takes note of one event."""
        roll = getattr(event, "roll", None)
        if roll:
            self.last_roll = roll
        for text, tone in narrate(event, rules):
            self._add_line(text, tone, roll)
        self._note_fate(event)

    def _add_line(self, text: str, tone: Tone, roll: Roll | None) -> None:
        times = 1
        if self.log and self.log[-1].text == text:
            times += self.log.pop().times
        self.log.append(LogLine(text, tone, times, roll))
        del self.log[:-LOG_LENGTH]

    def _note_fate(self, event: Event) -> None:
        match event:
            case Attacked(attacker, victim) if victim.hero and not victim.health:
                killer = f"{attacker.name}’s {event.weapon}"
                self.fates.append(Fate(victim, killer, attacker.sprite, event.roll))
            case Harmed(victim) if victim.hero and not victim.health and event.roll:
                self.fates.append(Fate(victim, event.cause, event.sprite, event.roll))
            case Revived(hero):
                self.fates = [fate for fate in self.fates if fate.hero.id != hero.id]

    def copy(self) -> "GameLog":
        return GameLog(self.log.copy(), self.fates.copy(), self.last_roll)
