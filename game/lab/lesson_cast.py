"""Gives the lessons' monsters numbers of their own, so that scripted dice outlast any tuning of the game."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from msgspec.structs import replace

from game.content.library import Edition
from game.lab.lessons import Lesson


@cache
def cast() -> dict[str, dict[str, dict[str, Any]]]:
    """Returns the stat blocks of `monsters` and of `wind_ups`, by kind and then by the rule set's key."""
    path = files("game.assets") / "lessons" / "cast.toml"
    return tomllib.loads(path.read_text(encoding="utf-8-sig"))


def with_cast(edition: Edition, lesson: Lesson) -> Edition:
    """Returns the edition that a lesson is played under."""
    rules = edition.rules
    monsters = dict(edition.catalogue.monsters)
    for key, blocks in cast()["monsters"].items():
        monsters[key] = replace(monsters[key], numbers=rules.stat_blocks.read_monster(blocks[rules.key]))
        if lesson.no_wind_ups:
            monsters[key] = replace(monsters[key], wind_ups=())
    wind_ups = dict(edition.catalogue.wind_ups)
    for key, blocks in cast()["wind_ups"].items():
        wind_ups[key] = replace(wind_ups[key], numbers=rules.stat_blocks.read_item(blocks[rules.key]))
    return edition._replace(catalogue=replace(edition.catalogue, monsters=monsters, wind_ups=wind_ups))
