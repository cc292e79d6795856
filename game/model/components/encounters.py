"""These components hold a fight's aim, and a meeting with wanderers. Neither has a place on the map."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from game.model.geometry import Point

ObjectiveKey: TypeAlias = Literal["horn", "rite", "thief", "captive"]
Want: TypeAlias = Literal["fight", "toll", "swap", "news", "food", "flee", "pass"]


@dataclass(slots=True)
class Objective:
    """A fight has an aim other than killing. The code calls it an objective, since an `Aim` is how a spell is aimed."""

    kind: ObjectiveKey
    foe: int
    """This monster must be stopped. It may be gone."""
    band: list[int]
    """These monsters began in its room, and it is among them."""
    at: Point
    """The foe was last here, and the reward falls here."""
    state: Literal["waiting", "open", "won", "lost"] = "waiting"
    captive: int | None = None
    deeds: int = 0
    """Heroes beside its target have spent this many actions on it."""
    deed_round: int | None = None
    """The last of those actions was in this round of the present fight."""
    gold: int = 0
    """A thief has made off with this much of the floor's gold."""
    breaks_in_round: int | None = None
    """The aim was won in this fight, and the band holds out no longer than until that round."""


@dataclass(slots=True)
class Wanderer:
    """Marks a monster that came by the roll for wanderers."""


@dataclass(slots=True)
class Meeting:
    """Wanderers want something other than a fight. They show themselves as soon as the party is at leisure."""

    want: Want
    kinds: list[str]
    monsters: list[int] = field(default_factory=list)
    """This is empty until they show themselves. The first speaks for the rest."""
    leader_at: Point | None = None
    turn: int = 0
    """A party that leaves that tile, or lets this turn pass, has refused them."""
