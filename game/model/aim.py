"""Describes how an item or a spell is pointed."""

from typing import Literal, TypeAlias

from msgspec import Struct

from game.model.geometry import FEET_PER_TILE

Shape: TypeAlias = Literal["self", "party", "burst", "creature", "line", "area", "wall", "tile", "door"]


class Aim(Struct, frozen=True):
    """An aim says whom or what an effect reaches. Its range and radius are in tiles."""

    shape: Shape
    range: int = 0
    radius: int = 0
    spares_allies: bool = False
    conducted: bool = False
    """It runs on through any water that it touches."""

    @property
    def needs_target(self) -> bool:
        """Says whether the user must pick a tile."""
        return self.shape not in ("self", "party", "burst")

    def __str__(self) -> str:
        reach = f"{self.range * FEET_PER_TILE} feet"
        radius = f"{self.radius * FEET_PER_TILE} feet"
        whom = "each foe" if self.spares_allies else "everyone"
        phrases = {
            "self": "",
            "party": "for the whole party",
            "burst": f"on {whom} within {radius}",
            "creature": f"on a foe within {reach}",
            "line": f"on {whom} in a line of {reach}",
            "area": f"on {whom} within {radius} of a spot up to {reach} away",
            "door": f"on a shut door within {reach}",
        }
        phrase = phrases.get(self.shape, f"at a spot within {reach}")
        return f"{phrase}, or in water that it touches" if self.conducted else phrase


SELF = Aim("self")
PARTY = Aim("party")
