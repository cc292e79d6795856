"""Gives one monster its go: its behaviour decides what it does, unless a condition has the say."""

from game.dungeon.paths import FAR
from game.engine.ai import masters
from game.engine.ai.movement import MonsterTurn
from game.engine.ai.registry import behaviour_of
from game.engine.combat import attacks, budgets
from game.engine.core.creatures import fighter, granted, is_alive
from game.engine.core.state import PATIENCE
from game.model.traits import Trait


def take_go(me: MonsterTurn) -> None:
    """A full round in a fight; outside one, a single step to match the party's."""
    budgets.refill(me.world, me.id)
    if me.budget.action:
        _act(me)
    else:
        behaviour_of(me.world, me.id).interrupt(me.world, me.id)
    if me.kind.regrows and me.health.wounds and not me.was_hurt and is_alive(me.world, me.id):
        attacks.heal(
            me.world, me.id, me.world.rules.combat.heal(me.world.dice, fighter(me.world, me.id), 1), "its own flesh"
        )
    me.mind.wounds_seen = me.health.wounds
    budgets.note_retreat(me.world, me.id)
    attacks.end_go(me.world, me.id)


def _act(me: MonsterTurn) -> None:
    if me.budget.steps > 1 and not me.world.fight:
        me.budget.steps = 1
    state = granted(me.world, me.id)
    if state and Trait.AFRAID in state and not me.kind.nature.inert:
        me.back_off(6)
    elif state and Trait.MADDENED in state:
        me.turn_on_its_own()
    elif me.kind.nature.keeps_post and not masters.is_called_to_fight(me):
        behaviour_of(me.world, me.id).interrupt(me.world, me.id)
        masters.return_to_post(me)
    else:
        behaviour_of(me.world, me.id).take_go(me)
    budgets.finish(me.world, me.id)
    if me.mind.mood == "fleeing":
        me.mind.patience -= 1
        if me.mind.patience <= 0:
            me.mind.mood, me.mind.patience = "hunting", PATIENCE
    elif me.mind.mood == "hunting" and me.hunt.prey and not me.sees_party:
        if me.world.fight:  # A wanderer's long patience must not hold a fight open.
            me.mind.patience = min(me.mind.patience, PATIENCE)
        me.mind.patience -= 1
        if me.mind.patience <= 0 or me.steps_to_party == FAR:
            me.mind.mood = "idle"
