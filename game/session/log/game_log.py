"""The story so far: the log, the last roll, and how each fallen hero died."""

from msgspec import Struct

from game.model.dice import Roll
from game.model.events import Attacked, CreatureSnapshot, Event, Harmed, Revived, Tone
from game.model.ruleset import RuleSet
from game.session.log.narration import narrate

LOG_LENGTH = 200


class LogLine(Struct, frozen=True):
    text: str
    tone: Tone
    times: int = 1
    roll: Roll | None = None

    def __str__(self) -> str:
        return self.text if self.times == 1 else f"{self.text} ×{self.times}"


class Fate(Struct, frozen=True):
    hero: CreatureSnapshot
    killer: str
    sprite: str
    roll: Roll


class GameLog(Struct):
    log: list[LogLine] = []
    fates: list[Fate] = []
    last_roll: Roll | None = None

    def record(self, event: Event, rules: RuleSet) -> None:
        roll = getattr(event, "roll", None)
        for text, tone in narrate(event, rules):
            times = self.log.pop().times + 1 if self.log and self.log[-1].text == text else 1
            self.log.append(LogLine(text, tone, times, roll))
        del self.log[:-LOG_LENGTH]
        self.last_roll = roll or self.last_roll
        if isinstance(event, Attacked) and event.target.hero and not event.target.health:
            self.fates.append(
                Fate(event.target, f"{event.attacker.name}’s {event.weapon}", event.attacker.sprite, event.roll)
            )
        elif isinstance(event, Harmed) and event.who.hero and not event.who.health and event.roll:
            self.fates.append(Fate(event.who, event.cause, event.sprite, event.roll))
        elif isinstance(event, Revived):
            self.fates = [fate for fate in self.fates if fate.hero.id != event.who.id]

    def copy(self) -> "GameLog":
        return GameLog(self.log.copy(), self.fates.copy(), self.last_roll)
