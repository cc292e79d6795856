"""Defines what all entries of the data files share."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

Count: TypeAlias = Annotated[int, Meta(ge=0)]
Positive: TypeAlias = Annotated[int, Meta(ge=1)]
Colour: TypeAlias = tuple[Count, Count, Count]


class Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """An entry is one table of a data file."""

    key: str
    """This is the table's name. Saves, levels and other entries refer to the entry by it."""
    name: Annotated[str, Meta(min_length=1)]
