"""The numbers of the dungeon procedure, which both rule sets share."""

MINUTES_PER_TURN = 10
TURNS_PER_DAY = 144
STEPS_PER_TURN = 60
"""Of new ground outside any room."""
TORCH_RADIUS = 6
SMALL_PER_SLOT = 5
TORCHES_PER_FLOOR, RATIONS_PER_FLOOR = 6, 3
"""One floor's supplies. Rations are for each hero."""
