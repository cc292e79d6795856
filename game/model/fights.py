"""Defines what prepared fights are made of: recipes, the posts of the roles, battlegrounds and their scenery."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from game.model.entry import Count, Entry, Positive

Role: TypeAlias = Literal["screen", "brute", "shooter", "caster", "support", "runner"]
Style: TypeAlias = Literal["halls", "caves", "flooded", "foundry", "causeways"]
PartySize: TypeAlias = Annotated[int, Meta(ge=1, le=4)]
Keys: TypeAlias = Annotated[tuple[str, ...], Meta(min_length=1)]

MASTERS_POST = "master"
"""A master takes this entry of posts.toml, whatever its role."""
GATE_MARK = "+"
STAIRS_MARK = ">"
BATTLEGROUND_MARKS = ".#~=_oIA*!x" + GATE_MARK + STAIRS_MARK
"""The top of battlegrounds.toml says what each of these stands for."""
FEATURE_MARKS = "_!x~"
"""A gap, oil, a trap and water each change how a room is fought in, the first the most."""
BATTLEGROUND_SIDES = range(7, 10)
"""A battleground may be turned, and must fit the screen either way."""


class FightRecipe(Entry, frozen=True, kw_only=True):
    """Holds an entry of fights.toml, which says what parts a fight has."""

    cast: Annotated[tuple[tuple[str, PartySize], ...], Meta(min_length=1)]
    """Each part names roles or monsters, separated by spaces, with the smallest party that meets it."""
    aim: str = ""
    """This monster gives the fight an aim other than killing. It takes only the parts that name it."""
    wind_ups: Count = 2
    """At least this many different kinds in the full cast have a wind-up."""
    opening: bool = False
    """It is the first fight of a campaign, and no other."""
    tiers: tuple[Positive, ...] = ()
    """It is used only in dungeons of these tiers, if any are given."""
    floors: tuple[Positive, ...] = ()
    """It is used only on these floors, if any are given."""


class Post(Entry, frozen=True, kw_only=True):
    """Holds an entry of posts.toml, which says where a role, or one kind of monster, waits for the party."""

    steps: Positive
    """It stands this far from the door. The first tile inside the room is one step from it."""
    aside: Count = 0
    """It stands this far to one side of the line from the door through the room's middle."""
    takes_cover: bool = False
    brings: str = ""
    """This prop is put beside it."""


class Battleground(Entry, frozen=True, kw_only=True):
    """Holds an entry of battlegrounds.toml: a room that is made for a fight."""

    picture: str
    """The party comes in at the bottom."""
    style: Style | None = None
    """Only dungeons of this style have it. Without one, all do."""

    @property
    def rows(self) -> list[str]:
        return self.picture.split()

    @property
    def main_feature(self) -> str:
        """Returns the first of the FEATURE_MARKS that it has, or nothing for a room of only floor and cover."""
        return next((mark for mark in FEATURE_MARKS if mark in self.picture), "")

    @property
    def is_lair(self) -> bool:
        """Says whether it holds the way out, and so is a master's room."""
        return STAIRS_MARK in self.picture


class Scenery(Entry, frozen=True, kw_only=True):
    """Holds an entry of scenery.toml, which says how one style of dungeon builds its battlegrounds."""

    gap: Literal["_", "%", "^"]
    """This is a set piece's mark for a chasm, deep water or lava."""
    cover: Keys
    columns: Keys
    """The first is the plainest."""
    centrepiece: Keys
    litter: Keys
    hangings: Keys
    hazard: str
    fire: str
    """This can be tipped over."""
    spill: str
    """This burns."""
    wall_lamp: str
    floor_lamp: str
    small_lamp: str
    """This is in nobody's way."""
