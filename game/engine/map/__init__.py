"""Holds the ground and its doors, and says what can be seen and walked over."""
