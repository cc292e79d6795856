"""The format of levels."""

from game.formats.migration import Format

LEVEL = Format("level")
