"""Maps the content keys that have been renamed, or merged into others, to those of today."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

Sort: TypeAlias = Literal["item", "effect", "monster", "wind_up", "condition", "trap", "prop", "chest", "theme", "look"]


@dataclass(frozen=True)
class Renames:
    """Holds the new key for each old one, by sort: `Renames({"item": {"rope": "cord"}})`.

    One such value is given to a migration of every format that holds keys: saves, levels, drafts and records.
    """

    by_sort: Mapping[Sort, Mapping[str, str]] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.by_sort)

    def key(self, sort: Sort, old: str) -> str:
        """Returns the key of today. An item's may join a base and effects, as `spear+flame` does."""
        if sort != "item":
            return self.by_sort.get(sort, {}).get(old, old)
        base, *effects = old.split("+")
        new_base = self.by_sort.get("item", {}).get(base, base)
        # Two effects may have been merged into one, which an item cannot have twice.
        new_effects = dict.fromkeys(self.key("effect", effect) for effect in effects)
        return "+".join([new_base, *new_effects])

    def keys(self, sort: Sort, old: list[str]) -> list[str]:
        """Returns each of the keys as it is today."""
        return [self.key(sort, key) for key in old]

    def counts(self, sort: Sort, old: Mapping[str, int]) -> dict[str, int]:
        """Returns counts by key. Those of merged keys are added together."""
        merged = Counter[str]()
        for key, count in old.items():
            merged[self.key(sort, key)] += count
        return dict(merged)

    def rewrite(self, holder: dict[str, Any], name: str, sort: Sort) -> None:
        """Renames the key, or the list of keys, in one field. The field may be absent or empty."""
        old = holder.get(name)
        if isinstance(old, list):
            holder[name] = self.keys(sort, old)
        elif old:
            holder[name] = self.key(sort, old)
