"""Times the game: against peers in `comparisons.py`, and through its real screens in `waits.py`."""
