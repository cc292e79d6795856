"""Finds what helps or hinders a check, and rolls it in the open."""

from fractions import Fraction

from game.engine.core.creatures import fighter, granted, item_kind, traits, who
from game.engine.core.world import World
from game.engine.items import inventory
from game.engine.map import vision
from game.model.events import Checked
from game.model.ruleset import Check, Purpose, Verdict
from game.model.traits import Trait

_KNACKS = {Purpose.READ: Trait.TONGUES, Purpose.IDENTIFY: Trait.TASTES_POTIONS}
"""Each of these traits helps with one kind of check."""


def prepare(world: World, hero: int, purpose: Purpose, *, helped_by: str = "", hindered_by: str = "") -> Check:
    """Returns a check that names one help and one hindrance at most. Those that the caller gives come first."""
    return Check(purpose, helped_by or _help(world, hero, purpose), hindered_by or _hindrance(world, hero))


def _help(world: World, hero: int, purpose: Purpose) -> str:
    if tool := inventory.tool_for(world, hero, purpose):
        return item_kind(world, tool).name
    sources = granted(world, hero)
    knack = _KNACKS.get(purpose)
    if knack in traits(world, hero):
        return sources.get(knack, "skill")
    return sources.get(Trait.FORTUNATE, "")


def _hindrance(world: World, hero: int) -> str:
    if vision.is_in_the_dark(world, hero):
        return "darkness"
    return granted(world, hero).get(Trait.HEXED, "")


def odds(world: World, hero: int, check: Check) -> Fraction:
    return world.rules.checks.odds(fighter(world, hero), check)


def roll(world: World, hero: int, check: Check) -> Verdict:
    """Rolls a check, and shows the dice."""
    verdict = world.rules.checks.roll(world.dice, fighter(world, hero), check)
    world.emit(Checked(who(world, hero), verdict.success, verdict.roll))
    return verdict


def passes(world: World, hero: int, purpose: Purpose, *, helped_by: str = "") -> bool:
    """Rolls a check that the dungeon forces on a hero, and says whether it succeeded."""
    check = prepare(world, hero, purpose, helped_by=helped_by)
    return roll(world, hero, check).success
