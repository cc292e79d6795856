"""Items and coins are made of these components."""

from dataclasses import dataclass


@dataclass(slots=True, frozen=True)
class Item:
    kind: str


@dataclass(slots=True, frozen=True)
class Carried:
    by: int
    worn: bool = False


@dataclass(slots=True)
class Discarded:
    """Left behind, and not worth a detour or a second prompt."""

    on_purpose: bool = True
    """If not, it is still picked up in passing once it fits."""


@dataclass(slots=True)
class Inside:
    chest: int


@dataclass(slots=True)
class Coins:
    amount: int
    stolen: bool = False
    """The party has found these once already."""


@dataclass(slots=True)
class Torch:
    turns_left: int
    lit: bool = False
    used_this_turn: bool = False


@dataclass(slots=True, frozen=True)
class Spent:
    """An artifact's uses today."""

    uses: int
    fresh_at_turn: int


@dataclass(slots=True)
class Laid:
    """A ladder that bridges its tile."""


@dataclass(slots=True, frozen=True)
class Fitted:
    """Bought for one hero, and works for no other."""

    hero: int
    name: str
    numbers: dict[str, int]
    whole: bool = False
    """The item itself is the upgrade, as armour from a shop is."""


@dataclass(slots=True)
class Worth:
    """In place of its price, for what was made or given: so that no craft or gift turns a profit."""

    price: int


@dataclass(slots=True)
class Stashed:
    pass


@dataclass(slots=True)
class Sold:
    """It can be bought back for this, until the party leaves town."""

    paid: int
