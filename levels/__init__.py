"""Shipped levels, installed as `game.levels`."""
