"""Reads the lessons in assets/lessons. docs/lab.md gives their format."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.model.dice import Roll
from game.model.formation import PresetKey
from game.model.ruleset import RuleSet

CHAPTERS = {
    "pouches": "Scrolls & Pouches",
    "dungeon": "The dungeon, items and gold",
    "fights": "Tactics",
    "d18": "The d18 house rules",
}
"""This maps the name of each file of lessons to its title."""
SHARED_CHAPTERS = "dungeon", "fights"
"""The lessons in these chapters hold under every rule set."""


class LessonHero(Struct, frozen=True, forbid_unknown_fields=True):
    """Describes a hero who acts in a lesson."""

    name: str
    look: str = "hero_knight"
    scores: dict[str, int] = {}
    """These are given only where they differ from a middling hero's."""
    gear: tuple[str, ...] = ()
    """An entry such as "torch*3" stands for three torches."""


class Beat(Struct, frozen=True, forbid_unknown_fields=True):
    """Describes one step of a lesson."""

    say: str
    """This caption holds however the dice fall."""
    so: str = ""
    """This is added to the caption once the scripted dice have fallen."""
    ruling: str = ""
    do: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    fixed: int = 0
    """So many of the first dice only set the scene, and so they stay when the step is rolled for real."""
    quiet: bool = False
    """What it does throws no dice and leaves nothing to tell, so the caption takes the tray's place."""
    show: str = ""
    point: str = ""
    """This names a hero and a place. The intents and risks are shown as they would be after that move."""
    expect: tuple[str, ...] = ()
    """The step must bring these words into the log, the tray or the exhibit."""

    @property
    def can_be_rolled(self) -> bool:
        """Says whether it has dice beyond those that set the scene."""
        return len(self.dice) > self.fixed

    @property
    def shows_scores(self) -> bool:
        """Says whether its exhibit is a new hero's dice."""
        return self.show == "scores"


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    """Describes a scene, and the steps that are acted out in it."""

    key: str
    chapter: str
    title: str
    icon: str
    rules: str
    map: str
    heroes: tuple[LessonHero, ...]
    steps: tuple[Beat, ...]
    legend: dict[str, dict[str, Any]] = {}
    floor: dict[str, Any] = {}
    levelling: str = ""
    formation: PresetKey = "file"
    no_wind_ups: bool = False
    """Its monsters strike only plain blows, which keeps a lesson on dice simple."""
    explains: tuple[str, ...] = ()
    """The rolls with these topics link here. A topic may be for one rule set only, as "d18: attack" is."""
    short_tour: int = 0
    """The short tour shows so many of its steps."""


@cache
def lessons() -> tuple[Lesson, ...]:
    """Returns every lesson, in the order of the whole tour."""
    found = []
    for chapter in CHAPTERS:
        path = files("game.assets") / "lessons" / f"{chapter}.toml"
        tables = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        for key, table in tables.items():
            found.append(msgspec.convert(table | {"key": key, "chapter": chapter}, Lesson))
    return tuple(found)


def lesson_for(roll: Roll, rules: RuleSet) -> Lesson | None:
    """Returns the lesson that is nearest to the roll's topic, of those that hold under these rules."""
    broad_topic = roll.topic.partition(" ")[0]
    for topic in roll.topic, broad_topic:
        for lesson in lessons():
            if topic in lesson.explains or f"{rules.key}: {topic}" in lesson.explains:
                return lesson
    return None


def short_tour() -> list[Lesson]:
    """Returns the lessons of the short tour, each cut to the steps that it shows."""
    return [replace(lesson, steps=lesson.steps[: lesson.short_tour]) for lesson in lessons() if lesson.short_tour]
