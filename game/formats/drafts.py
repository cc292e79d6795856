"""Defines the format of the editor's drafts."""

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
    ),
    _rename_keys,
)
