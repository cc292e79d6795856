"""The manual, which the game shows as its rule book."""
