"""Picks out the properties that a level's author added for their own use."""

from collections.abc import Iterable, Iterator

from game.model.level import Extra, TiledProperty

GUIDE_PROPERTY = "guide"
"""This property of a room names its part in the first delve's guide, which alone reads it."""


def properties_among(extras: Iterable[Extra]) -> Iterator[TiledProperty]:
    """Gives each extra that is a property, with plain text in the same form as the other types."""
    for extra in extras:
        if isinstance(extra, tuple):
            name, value = extra
            yield TiledProperty(name, "string", value)
        elif isinstance(extra, TiledProperty):
            yield extra
