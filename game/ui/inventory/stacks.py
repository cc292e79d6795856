"""Items as the pack screen groups them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.session.view.snapshots import HeroView, ItemView


class Stack(NamedTuple):
    """Small things of one kind, or one large thing. With no owner, it is on the floor."""

    items: tuple[ItemView, ...]
    owner: HeroView | None

    @property
    def top(self) -> ItemView:
        return self.items[-1]


def stacks_of(items: Sequence[ItemView], owner: HeroView | None) -> list[Stack]:
    groups: dict[object, list[ItemView]] = {}
    for item in sorted(
        items, key=lambda item: (item.kind.small, not item.worn, item.kind.place != "hand", item.kind.key)
    ):
        groups.setdefault((item.kind.key, item.burning) if item.kind.small else item.id, []).append(item)
    return [Stack(tuple(group), owner) for group in groups.values()]
