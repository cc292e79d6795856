"""A move is something other than a plain attack that a hero's gear, or the ground, lets them do in a fight."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from msgspec import Struct, field

from game.model.commands import Manoeuvre
from game.model.entry import Colour, Count, Entry
from game.model.geometry import Point
from game.model.ruleset import Harm, Numbers

Method: TypeAlias = Literal[
    "guard", "brace", "taunt", "shove", "hook", "hamper", "net", "lunge", "sweep", "skewer", "slip", "scatter", "tip",
    "kindle",
]  # fmt: skip
"""Each names a module of game/engine/moves."""


class MoveKind(Entry, frozen=True, kw_only=True):
    """Holds an entry of moves.toml."""

    text: str
    method: Method
    verb: str = ""
    """The log tells it in these words, where its method has none of its own."""
    icon: str = ""
    """This names a sprite in the atlas. Loading gives it `move_KEY` unless the entry names another."""
    range: Count = 0
    """It can be aimed this far. At 0 it has the reach of the weapon in hand."""
    radius: Count = 0
    distance: Count = 0
    """It moves a foe this many tiles at most."""
    run: Count = 0
    """The hero may run this many tiles as part of it."""
    strikes: Literal["melee", "missile"] | None = None
    """It includes a blow, and so needs this sort of weapon in hand."""
    numbers: Numbers = field(default_factory=dict)
    """These are added to its blows."""
    harm: Count = 0
    """A creature that it slams into something takes this."""
    condition: str = ""
    """Its targets get this."""
    own_condition: str = ""
    """The hero gets this."""
    unbalances: bool = False
    """It breaks the wind-up of each foe that it is aimed at."""
    surface: str = ""
    """It covers its tiles with this prop."""
    trap: str = ""
    """It lays this trap on its tiles."""
    spends: bool = False
    """It uses up the item that gives it."""
    colour: Colour = (232, 238, 245)


class MoveBlow(Struct, frozen=True):
    """A move will make this one attack roll."""

    target: int
    in_cover: bool = False


class MoveHarm(Struct, frozen=True):
    """A move will roll this damage, which is no attack."""

    target: int
    harm: Harm


class MovePlan(Struct, frozen=True):
    """A plan is the preview of one move, and is also what the engine carries out."""

    command: Manoeuvre
    origin: Point
    """The hero makes it from this tile."""
    words: str
    """This follows the hero's name, as in "shoves the ghoul into the chasm"."""
    tiles: tuple[Point, ...] = ()
    targets: tuple[int, ...] = ()
    blows: tuple[MoveBlow, ...] = ()
    harms: tuple[MoveHarm, ...] = ()
    paths: Mapping[int, tuple[Point, ...]] = {}
    """Each of these creatures is moved along these tiles. The one where it stands is left out."""
    conditions: tuple[tuple[int, str], ...] = ()
    """Each creature gets the condition that has this key."""
    surface: str = ""
    """This prop will cover the tiles."""
    trap: str = ""
    """This trap will lie on each of the tiles."""
    breaks: tuple[int, ...] = ()
    """These foes lose their wind-ups for certain."""
    falls: tuple[int, ...] = ()
    """These foes end in a chasm, deep water or lava, and die."""
    springs: tuple[tuple[int, int], ...] = ()
    """Each of these foes sets off that trap."""
    guards: int | None = None
    braces: bool = False
    taunts: tuple[int, ...] = ()
    topples: int | None = None
    """This prop is knocked over."""
    sides: tuple["MovePlan", ...] = ()
    """These make the same move at the same foe, each from a tile that its command names."""

    @property
    def ways(self) -> tuple["MovePlan", ...]:
        """Returns this plan, and then those that are made from each side."""
        return self, *self.sides

    @property
    def displacements(self) -> dict[int, Point]:
        """Maps each creature that is moved to where it ends."""
        return {creature: path[-1] for creature, path in self.paths.items()}
