"""Defines the format of the editor's drafts."""

from game.formats import level_2
from game.formats.blueprints import rename_in_blueprint
from game.formats.migration import Data, Format, Migration
from game.formats.renames import Renames


def _rename_keys(draft: Data, renames: Renames) -> None:
    rename_in_blueprint(draft["blueprint"], renames)


DRAFT = Format(
    "draft",
    (
        # Format 2 adds users' typed Tiled properties to a blueprint's extras.
        Migration(),
        # Format 3 adds a monster's `guards`.
        Migration(level_2.reshape_draft),
    ),
    _rename_keys,
)
