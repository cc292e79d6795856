"""Defines the format of campaigns' records."""

from game.formats.migration import Data, Format
from game.formats.renames import Renames


def _rename_keys(record: Data, renames: Renames) -> None:
    record["monsters"] = renames.counts("monster", record["monsters"])
    renames.rewrite(record, "items", "item")


RECORD = Format("record", (), _rename_keys)
