"""Plays a command's events out, after the game has already moved on."""
