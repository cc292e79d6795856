"""How an item or a spell is pointed."""

from typing import Literal, TypeAlias

from msgspec import Struct

from game.model.geometry import FEET_PER_TILE

Shape: TypeAlias = Literal["self", "party", "burst", "creature", "line", "area", "wall", "tile", "door"]


class Aim(Struct, frozen=True):
    shape: Shape
    range: int = 0
    radius: int = 0
    spares_allies: bool = False

    @property
    def needs_target(self) -> bool:
        return self.shape not in ("self", "party", "burst")

    def __str__(self) -> str:
        reach, radius = f"{self.range * FEET_PER_TILE} feet", f"{self.radius * FEET_PER_TILE} feet"
        whom = "each foe" if self.spares_allies else "everyone"
        return {
            "self": "",
            "party": "for the whole party",
            "burst": f"on {whom} within {radius}",
            "creature": f"on a foe within {reach}",
            "line": f"on {whom} in a line of {reach}",
            "area": f"on {whom} within {radius} of a spot up to {reach} away",
            "door": f"on a shut door within {reach}",
        }.get(self.shape, f"at a spot within {reach}")


SELF, PARTY = Aim("self"), Aim("party")
