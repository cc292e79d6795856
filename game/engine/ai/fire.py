"""Keeps a sensible monster from ending its go in a fire."""

from game.engine.ai.movement import MonsterTurn
from game.model.intent import Deed, Intent

_ROOTED = Deed.REEL, Deed.WIND_UP, Deed.RELEASE
"""A monster that does one of these stays where it is, whatever is underfoot."""


def out_of_fire(me: MonsterTurn, intent: Intent) -> Intent:
    """Returns the intent or, if that would end in a fire, one that leaves it by the shortest way."""
    if not me.dreaded or intent.deed in _ROOTED or me.kind.nature.inert:
        return intent
    end = (me.at, *intent.route, *intent.afterwards)[-1]
    if end not in me.dreaded:
        return intent
    near = me.within_reach(me.steps)
    havens = [at for at in near.between(0, me.steps) if at not in me.dreaded]
    if not havens:
        return intent
    scent = me.hunt.scent(me.kind.opens_doors)
    route = near.route_to(min(havens, key=lambda at: (near[at], scent[at])), me.at)
    targets = [blow.target for blow in intent.blows]
    return me.strike(targets, route) or me.move(route)
