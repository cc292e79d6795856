"""Handles what the party meets on a floor: traps, chests, loot, discoveries and the next floor."""
