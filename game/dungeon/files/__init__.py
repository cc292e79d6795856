"""Reads level files, which are Tiled maps. docs/level-format.md describes them."""
