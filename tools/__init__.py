"""`pouches-tools`: what builds and measures the game."""
