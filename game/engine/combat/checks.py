"""Finds what helps or hinders a check, and rolls it in the open."""

from fractions import Fraction

from game.engine.core.creatures import fighter, granted, item_kind, traits, who
from game.engine.core.world import World
from game.engine.items import inventory
from game.engine.map import vision
from game.model.events import Checked
from game.model.ruleset import Check, Purpose, Verdict
from game.model.traits import Trait
from game.model.words import first_said


def prepare(world: World, hero: int, purpose: Purpose, *, helped_by: str = "", hindered_by: str = "") -> Check:
    has, sources = traits(world, hero), granted(world, hero)
    knack = {Purpose.READ: Trait.TONGUES, Purpose.IDENTIFY: Trait.TASTES_POTIONS}.get(purpose)
    tool = inventory.tool_for(world, hero, purpose)
    helps = (
        helped_by,
        tool and item_kind(world, tool).name,
        knack in has and sources.get(knack, "skill"),
        sources.get(Trait.FORTUNATE),
    )
    hinders = (hindered_by, vision.is_in_the_dark(world, hero) and "darkness", sources.get(Trait.HEXED))
    return Check(purpose, first_said(*helps), first_said(*hinders))


def odds(world: World, hero: int, check: Check) -> Fraction:
    return world.rules.checks.odds(fighter(world, hero), check)


def roll(world: World, hero: int, check: Check) -> Verdict:
    verdict = world.roller.check(world.rules, world.dice, fighter(world, hero), check)
    world.emit(Checked(who(world, hero), verdict.success, verdict.roll))
    return verdict


def passes(world: World, hero: int, purpose: Purpose, *, helped_by: str = "") -> bool:
    """For the checks that the dungeon forces on a hero."""
    return roll(world, hero, prepare(world, hero, purpose, helped_by=helped_by)).success
