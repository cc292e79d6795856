"""Defines the format of error reports. The save within one has a format of its own."""

from game.formats.migration import Format, Migration

REPORT = Format(
    "report",
    (
        # Format 2 adds the libraries' versions and the path of an attack, and leaves out refused commands.
        Migration(),
        # Format 3 adds commands.
        Migration(),
    ),
)
