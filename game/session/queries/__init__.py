"""Answers to the player's questions. None of them changes the game."""
