"""The lessons, as assets/lessons describes them. docs/lab.md gives the format."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.model.dice import Roll
from game.model.ruleset import RuleSet

CHAPTERS = {"pouches": "Scrolls & Pouches", "dungeon": "The dungeon, items and gold", "d18": "The d18 house rules"}


class Player(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    look: str = "hero_knight"
    scores: dict[str, int] = {}
    """Where they differ from a middling hero's."""
    gear: tuple[str, ...] = ()


class Beat(Struct, frozen=True, forbid_unknown_fields=True):
    """One step of a lesson."""

    say: str
    """Holds however the dice fall."""
    so: str = ""
    """Added once the scripted dice have fallen."""
    ruling: str = ""
    do: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    fixed: int = 0
    """How many of the first dice only set the scene, and so stay when it is rolled for real."""
    quiet: bool = False
    """What it does throws no dice and leaves nothing to tell, so the caption takes the tray's place."""
    show: str = ""
    expect: tuple[str, ...] = ()
    """Words that the step must bring into the log, the tray or the exhibit."""


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    key: str
    chapter: str
    title: str
    icon: str
    rules: str
    map: str
    heroes: tuple[Player, ...]
    steps: tuple[Beat, ...]
    legend: dict[str, dict[str, Any]] = {}
    floor: dict[str, Any] = {}
    levelling: str = ""
    explains: tuple[str, ...] = ()
    """The topics of the rolls that link here, as in "wanderers" or "d18: attack"."""
    short_tour: int = 0
    """How many of its steps the short tour shows."""


@cache
def lessons() -> tuple[Lesson, ...]:
    found = []
    for chapter in CHAPTERS:
        for key, table in tomllib.loads(
            (files("game.assets") / "lessons" / f"{chapter}.toml").read_text(encoding="utf-8-sig")
        ).items():
            found.append(msgspec.convert(table | {"key": key, "chapter": chapter}, Lesson))
    return tuple(found)


def lesson_for(roll: Roll, rules: RuleSet) -> Lesson | None:
    """The one nearest to the roll's topic, of those that hold under these rules."""
    topics = roll.topic, roll.topic.partition(" ")[0]
    return next(
        (
            lesson
            for topic in topics
            for lesson in lessons()
            if {topic, f"{rules.key}: {topic}"}.intersection(lesson.explains)
        ),
        None,
    )


def short_tour() -> list[Lesson]:
    return [replace(lesson, steps=lesson.steps[: lesson.short_tour]) for lesson in lessons() if lesson.short_tour]
