"""Each screen of the game."""
