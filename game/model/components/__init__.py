"""Entities are made of these flat pieces. Saves store them by class and field name.

The frozen ones are replaced, never changed, so that what was worked out from them is forgotten.
"""

from game.model.components.creatures import (
    Budget,
    Condition,
    Fallen,
    Guard,
    Health,
    Hero,
    Hunger,
    Mind,
    Monster,
    Scores,
    Upgrades,
    WindingUp,
)
from game.model.components.encounters import Meeting, Objective, Wanderer
from game.model.components.items import (
    Carried,
    Coins,
    Discarded,
    Fitted,
    Inside,
    Item,
    Laid,
    Sold,
    Spent,
    Stashed,
    Torch,
    Worth,
)
from game.model.components.map import (
    Chest,
    Door,
    Fades,
    Hidden,
    Light,
    Lock,
    Melts,
    Position,
    Prop,
    Seen,
    Solid,
    Stairs,
    Trap,
)

__all__ = [
    "ALL",
    "KIT",
    "Budget",
    "Carried",
    "Chest",
    "Coins",
    "Condition",
    "Discarded",
    "Door",
    "Fades",
    "Fallen",
    "Fitted",
    "Guard",
    "Health",
    "Hero",
    "Hidden",
    "Hunger",
    "Inside",
    "Item",
    "Laid",
    "Light",
    "Lock",
    "Meeting",
    "Melts",
    "Mind",
    "Monster",
    "Objective",
    "Position",
    "Prop",
    "Scores",
    "Seen",
    "Sold",
    "Solid",
    "Spent",
    "Stairs",
    "Stashed",
    "Torch",
    "Trap",
    "Upgrades",
    "Wanderer",
    "WindingUp",
    "Worth",
]  # fmt: skip

ALL: tuple[type, ...] = (
    WindingUp, Guard,
    Objective, Meeting, Wanderer,
    Hero, Scores, Health, Fallen, Hunger, Budget, Monster, Mind, Condition, Upgrades,
    Item, Carried, Discarded, Inside, Coins, Torch, Spent, Laid, Fitted, Worth, Stashed, Sold,
    Position, Seen, Hidden, Solid, Door, Lock, Chest, Trap, Prop, Melts, Fades, Light, Stairs,
)  # fmt: skip
KIT: tuple[type, ...] = Hero, Monster, Scores, Item, Carried, Condition, Fitted
"""A creature's bonuses and traits all come from these components."""
