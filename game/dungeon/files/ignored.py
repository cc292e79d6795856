"""Collects what the game ignores in a level's file, and words it for the user."""

from collections.abc import Iterable

from game.dungeon.files.document import Ignored
from game.model.words import plain


class IgnoredThings:
    """Counts things that are alike together, at the place of the first."""

    def __init__(self, entries: Iterable[Ignored]) -> None:
        self._by_what: dict[str, Ignored] = {}
        for entry in entries:
            self.add(entry["place"], entry["what"], entry["count"])

    def add(self, place: str, what: str, count: int = 1) -> None:
        if what in self._by_what:
            self._by_what[what]["count"] += count
        else:
            self._by_what[what] = Ignored(place=place, what=what, count=count)

    def warnings(self) -> list[str]:
        """Returns a sentence for each, which begins with its place."""
        return [plain(f"{entry['place']}: The game ignores {_phrase(entry)}.") for entry in self._by_what.values()]

    def losses(self) -> list[str]:
        """Returns a phrase for each, for the list of what saving over the file would lose."""
        return [_phrase(entry) for entry in self._by_what.values()]


def _phrase(entry: Ignored) -> str:
    others = entry["count"] - 1
    if others > 0:
        return f"{entry['what']} (and {others:,} more like it)"
    return entry["what"]
