"""A formation says where each hero stands as a fight begins."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from game.model.geometry import Point

FILES = range(-3, 4)
"""A post's x counts tiles to the right of the formation's middle."""
RANKS = range(4)
"""A post's y counts tiles back from the front rank."""

PresetKey: TypeAlias = Literal["open", "wall", "wedge", "file"]


class Preset(NamedTuple):
    """Holds a ready-made formation. Heroes fill its posts in marching order, by what they have in hand."""

    name: str
    text: str
    melee_posts: tuple[Point, ...]
    shooter_posts: tuple[Point, ...]


PRESETS: dict[PresetKey, Preset] = {
    "open": Preset(
        "Open order",
        "Blades in front, with gaps to shoot through. No one blast catches everybody.",
        (Point(-1, 0), Point(1, 0), Point(3, 0), Point(-3, 0)),
        (Point(-3, 2), Point(3, 2), Point(0, 2), Point(2, 3)),
    ),
    "wall": Preset(
        "Shield wall",
        "Shoulder to shoulder, so that neighbours can guard each other. Blasts catch several.",
        (Point(0, 0), Point(1, 0), Point(-1, 0), Point(2, 0)),
        (Point(-2, 1), Point(2, 1), Point(-3, 1), Point(3, 1)),
    ),
    "wedge": Preset(
        "Wedge",
        "One hero at the point draws the foes, and the rest stand well back.",
        (Point(0, 0), Point(-2, 1), Point(2, 1), Point(0, 2)),
        (Point(-1, 3), Point(1, 3), Point(-3, 2), Point(3, 2)),
    ),
    "file": Preset(
        "Single file",
        "Nobody steps up. The party fights where it stood, as in a doorway.",
        tuple(Point(0, rank) for rank in RANKS),
        tuple(Point(0, rank) for rank in RANKS),
    ),
}


@dataclass
class Formation:
    """Holds the player's choice: a preset, and any posts that they gave out themselves."""

    preset: PresetKey = "open"
    posts: dict[int, Point] = field(default_factory=dict)
    """This maps a hero to their post. A dead hero's post waits here for a recruit."""

    @property
    def stays_in_file(self) -> bool:
        return self.preset == "file" and not self.posts


def is_post(post: Point) -> bool:
    return post.x in FILES and post.y in RANKS
