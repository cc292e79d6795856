"""Sprites and data files, installed as `game.assets`."""
