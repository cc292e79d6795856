"""Turns what the player means into commands for the session."""
