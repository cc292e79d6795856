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
    """Marks an item that was left behind, and is not worth a detour or a second prompt."""

    on_purpose: bool = True
    """An item that was not left on purpose is still picked up in passing, once it fits."""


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
    """Counts an artifact's uses today."""

    uses: int
    fresh_at_turn: int


@dataclass(slots=True)
class Laid:
    """Marks a ladder that bridges its tile."""


@dataclass(slots=True, frozen=True)
class Fitted:
    """Marks an item that was bought for one hero, and works for no other."""

    hero: int
    name: str
    numbers: dict[str, int]
    whole: bool = False
    """The item itself is the upgrade, as armour from a shop is."""


@dataclass(slots=True)
class Worth:
    """Replaces the price of an item that was made or given, so that no craft or gift turns a profit."""

    price: int


@dataclass(slots=True)
class Stashed:
    """Marks an item that is kept in town."""


@dataclass(slots=True)
class Sold:
    """Marks an item that can be bought back for what was paid, until the party leaves town."""

    paid: int
