"""Looks up the keys that a level uses, and tells a slip for one of ours from a word of the user's own."""

from collections.abc import Collection
from pathlib import Path

from game.dungeon.files.document import MapObject, place_of_object
from game.dungeon.files.keys import is_one_slip_from, looks_like_a_key, resembled_key
from game.dungeon.files.properties import hint_for
from game.dungeon.files.screening import LevelError
from game.dungeon.files.stamps import GROUNDS, stamps
from game.formats.levels import tidy
from game.model.catalogue import Catalogue
from game.model.level import AnySpot
from game.model.terrain import Tile


class Vocabulary:
    """Knows every key that a level may use with one catalogue."""

    def __init__(self, path: Path, catalogue: Catalogue) -> None:
        self.stamps = stamps(catalogue)
        self._path = path
        self._catalogue = catalogue
        all_keys = [tidy(key) for key in (*GROUNDS, *self.stamps)]
        self._keys_of_several_words = [key for key in all_keys if "_" in key]

    def meaning_of_key(self, place: str, key: str, name: str = "") -> AnySpot | Tile | None:
        """Returns what a key stands for, or None if it is the user's own. A key that resembles ours is an error."""
        if key in GROUNDS:
            return GROUNDS[key]
        if key in self.stamps:
            return self.stamps[key]
        if looks_like_a_key(key):
            sort, _, kind = key.partition(" ")
            hint = hint_for(kind, self._kinds_of(sort))
            raise LevelError(f"{self._path}, {place}: there is no {sort} {kind[:60]!r}.{hint}")
        meant = resembled_key(key, name, self.stamps)
        if meant:
            raise LevelError(f"{self._path}, {place}: there is no tile or type {key[:60]!r}. Did you mean {meant!r}?")
        return None

    def meaning_of_object(self, thing: MapObject) -> AnySpot | Tile | None:
        """Returns what an object stands for, or None if it is the user's own."""
        if thing["key_is_class"] and self._is_users_class(thing["key"], thing["name"]):
            return None
        return self.meaning_of_key(place_of_object(thing), thing["key"], thing["name"])

    def quote_foreign(self, key: str) -> str:
        """Quotes a key of the user's own, and adds the one of ours that they may have wanted."""
        quoted = repr(key[:60])
        kind = tidy(key)
        for ours in self.stamps:
            if ours.partition(" ")[2] == kind:
                return f"{quoted} (the game's own is {ours!r})"
        nearest = resembled_key(key, "", self.stamps)
        if nearest:
            return f"{quoted} (the game's nearest is {nearest!r})"
        return quoted

    def _is_users_class(self, key: str, name: str) -> bool:
        """Says whether a class is the user's own, and so neither one of our keys nor plainly a slip for one.

        People name their classes as they please, and one word proves nothing: "Broom" is as near to "room" as "romo"
        is. So a class is a slip only if it, or it and the object's name, all but spell a key of several words.
        """
        if key in GROUNDS or key in self.stamps:
            return False
        for typed in (tidy(key), tidy(f"{key} {name}")):
            if any(is_one_slip_from(typed, ours) for ours in self._keys_of_several_words):
                return False
        return True

    def _kinds_of(self, sort: str) -> Collection[str]:
        """Returns the words that may follow a key's first. A table is given whole, so that a hint can use its names."""
        if sort == "monster":
            return self._catalogue.monsters
        if sort == "item":
            return self._catalogue.items
        prefix = f"{sort} "
        return [key.removeprefix(prefix) for key in self.stamps if key.startswith(prefix)]
