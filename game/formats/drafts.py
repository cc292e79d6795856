"""The format of the editor's drafts."""

from game.formats.blueprints import rename_in_blueprint
from game.formats.migration import Data, Format
from game.formats.renames import Renames


def _rename_keys(draft: Data, renames: Renames) -> None:
    rename_in_blueprint(draft["blueprint"], renames)


DRAFT = Format("draft", (), _rename_keys)
