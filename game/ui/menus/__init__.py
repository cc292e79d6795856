"""Holds the title screen, and the screens that it leads to."""
