"""Defines the format of the settings file."""

from game.formats.migration import Format

SETTINGS = Format("settings file")
