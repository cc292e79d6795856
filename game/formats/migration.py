"""A file format is an ordered list of migrations, each from plain data to plain data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from game.formats.renames import Renames

Data: TypeAlias = dict[str, Any]
"""This is a file's content, as dicts, lists, strings and numbers."""


class FormatError(ValueError):
    """A file cannot be opened. The message finishes the sentence "The file..."."""


class NewerFormatError(FormatError):
    """A file holds more than this version understands, so it must never be replaced or passed over."""


@dataclass(frozen=True)
class Migration:
    """A migration is one step, from a format to the next. Once released, it is never changed."""

    reshape: Callable[[Data], None] | None = None
    """This changes the data in place. A step that only adds fields with defaults, or content, needs none."""
    retires: tuple[str, ...] = ()
    """`reshape` does away with these released fields and values, spelt as tests/formats/released.txt has them."""
    moves: Mapping[str, str] = field(default_factory=dict)
    """Each of these fields moves, whole, to a new dotted path. That is done before `reshape`."""
    renames: Renames = field(default_factory=Renames)
    """Other keys take over from these content keys."""


def _move(data: Data, old_path: str, new_path: str) -> None:
    """Moves one field, if it is there, and makes the tables that its new path goes through."""
    *old_parents, old_name = old_path.split(".")
    *new_parents, new_name = new_path.split(".")
    source = data
    for parent in old_parents:
        source = source[parent]
    target = data
    for parent in new_parents:
        target = target.setdefault(parent, {})
    if old_name in source:
        target[new_name] = source.pop(old_name)


@dataclass(frozen=True)
class Format:
    """Describes one kind of stored file. Format 1 is the first, and each migration makes one more."""

    name: str
    migrations: tuple[Migration, ...] = ()
    rename_keys: Callable[[Data, Renames], None] | None = None
    """This rewrites every content key in data of today's shape. A file that holds no content keys has none."""

    @property
    def current(self) -> int:
        """Gives the number of the format that this version writes."""
        return 1 + len(self.migrations)

    def upgrade(self, data: Data, version: object) -> Data:
        """Brings data of any released format up to the current one, in place, and returns it."""
        if type(version) is not int or version < 1:
            raise FormatError("does not say which format it is in")
        if version > self.current:
            raise NewerFormatError(
                f"was made by a newer version of the game (its format is {str(version)[:20]}, "
                f"and this version reads up to {self.current})"
            )
        try:
            self._migrate(data, self.migrations[version - 1 :])
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            raise FormatError(f"holds something that makes no sense in a {self.name} of format {version}") from error
        return data

    def _migrate(self, data: Data, due: tuple[Migration, ...]) -> None:
        for migration in due:
            for old_path, new_path in migration.moves.items():
                _move(data, old_path, new_path)
            if migration.reshape:
                migration.reshape(data)
        # Keys are renamed last, so that the one function that finds them knows only today's shape.
        for migration in due:
            if migration.renames and self.rename_keys:
                self.rename_keys(data, migration.renames)

    def upgrade_json(self, data: object, *, unmarked: int | None = None) -> Data:
        """Upgrades a JSON object that gives its own `format`. One that gives none is of the `unmarked` format."""
        if not isinstance(data, dict):
            raise FormatError(f"is not a {self.name} at all")
        upgraded = self.upgrade(data, data.get("format", unmarked))
        upgraded["format"] = self.current
        return upgraded
