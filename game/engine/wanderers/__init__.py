"""Wandering monsters arrive, roll what they want, and either hunt the party or meet it."""
