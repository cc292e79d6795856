"""Holds the numbers of the dungeon procedure, which both rule sets share."""

MINUTES_PER_TURN = 10
TURNS_PER_DAY = 144
STEPS_PER_TURN = 60
"""This many steps on new ground, outside any room, take a turn."""
TORCH_RADIUS = 6
SMALL_PER_SLOT = 5
TORCHES_PER_FLOOR = 6
"""The party needs this many torches for one floor."""
RATIONS_PER_FLOOR = 3
"""Each hero needs this many rations for one floor."""
