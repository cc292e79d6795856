"""The queries answer the player's questions. None of them changes the game."""
