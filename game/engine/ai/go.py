"""Gives one monster its go: its behaviour decides what it does, unless a condition has the say."""

from game.dungeon.paths import FAR
from game.engine.ai import masters
from game.engine.ai.movement import MonsterTurn
from game.engine.ai.registry import behaviour_of
from game.engine.combat import attacks, budgets
from game.engine.core.creatures import fighter, granted, is_alive
from game.engine.core.state import PATIENCE
from game.model.traits import Trait

FRIGHTENED_STEPS = 6
"""A frightened monster runs this far in a go, at most."""


def take_go(me: MonsterTurn) -> None:
    """Plays a full round in a fight. Outside one, it plays a single step to match the party's."""
    world = me.world
    budgets.refill(world, me.id)
    if me.budget.action:
        if not world.fight:
            me.budget.steps = min(me.budget.steps, 1)
        _act(me)
        budgets.finish(world, me.id)
        _lose_patience(me)
    else:
        behaviour_of(world, me.id).interrupt(world, me.id)
    if me.kind.regrows:
        _regrow(me)
    me.mind.wounds_seen = me.health.wounds
    budgets.note_retreat(world, me.id)
    attacks.end_go(world, me.id)


def _act(me: MonsterTurn) -> None:
    afflictions = granted(me.world, me.id)
    behaviour = behaviour_of(me.world, me.id)
    if Trait.AFRAID in afflictions and not me.kind.nature.inert:
        me.back_off(FRIGHTENED_STEPS)
    elif Trait.MADDENED in afflictions:
        me.turn_on_its_own()
    elif me.kind.nature.keeps_post and not masters.is_called_to_fight(me):
        behaviour.interrupt(me.world, me.id)
        masters.return_to_post(me)
    else:
        behaviour.take_go(me)


def _lose_patience(me: MonsterTurn) -> None:
    """In time a fleeing monster turns to fight, and a hunter that cannot see the party gives up."""
    mind = me.mind
    if mind.mood == "fleeing":
        mind.patience -= 1
        if mind.patience <= 0:
            mind.mood = "hunting"
            mind.patience = PATIENCE
    elif mind.mood == "hunting" and me.hunt.prey and not me.sees_party:
        if me.world.fight:  # A wanderer's long patience must not hold a fight open.
            mind.patience = min(mind.patience, PATIENCE)
        mind.patience -= 1
        if mind.patience <= 0 or me.steps_to_party == FAR:
            mind.mood = "idle"


def _regrow(me: MonsterTurn) -> None:
    """Heals a monster that has not been hurt since its last go."""
    world = me.world
    if me.health.wounds and not me.was_hurt and is_alive(world, me.id):
        mended = world.rules.combat.heal(world.dice, fighter(world, me.id), 1)
        attacks.heal(world, me.id, mended, "its own flesh")
