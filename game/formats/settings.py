"""Defines the format of the settings file."""

from game.formats.migration import Format, Migration

SETTINGS = Format(
    "settings file",
    (
        # Format 2 adds orders that may be given keys.
        Migration(),
    ),
)
