"""What all entries of the data files share."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

Count: TypeAlias = Annotated[int, Meta(ge=0)]
Positive: TypeAlias = Annotated[int, Meta(ge=1)]
Colour: TypeAlias = tuple[Count, Count, Count]


class Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    key: str
    """Also names its sprite."""
    name: Annotated[str, Meta(min_length=1)]
