"""Groups items as the pack screen shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.session.view.snapshots import HeroView, ItemView


class Stack(NamedTuple):
    """Holds small things of one kind, or one large thing. With no owner, it is on the floor."""

    items: tuple[ItemView, ...]
    owner: HeroView | None

    @property
    def top(self) -> ItemView:
        """This item stands for the stack, and is the first to be moved."""
        return self.items[-1]

    def holds(self, item: int) -> bool:
        """Says whether an item is in this stack."""
        return any(held.id == item for held in self.items)

    def belongs_to(self, hero: HeroView) -> bool:
        """Says whether this stack is in a hero's pack."""
        return self.owner is not None and self.owner.who.id == hero.who.id


def stacks_of(items: Sequence[ItemView], owner: HeroView | None) -> list[Stack]:
    """Returns the stacks in the order in which they are shelved. A lit torch is kept apart from unlit ones."""
    groups: dict[object, list[ItemView]] = {}
    for item in sorted(items, key=_shelf_order):
        group = (item.kind.key, item.burning) if item.kind.small else item.id
        groups.setdefault(group, []).append(item)
    return [Stack(tuple(grouped), owner) for grouped in groups.values()]


def _shelf_order(item: ItemView) -> tuple[bool, bool, bool, str]:
    """Puts large things before small, then what is worn before what is not, and then weapons before the rest."""
    return item.kind.small, not item.worn, item.kind.place != "hand", item.kind.key
