"""Draws the dungeon. All is composed and lit at the art's own size, and enlarged last."""
