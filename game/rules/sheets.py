"""Holds the wording that both rule sets' character sheets share."""

from game.model.dice import Modifier


def workings(start: str, *terms: Modifier) -> str:
    """Lists what a number is made of, as in "7 rolled, +1 Amulet of Strength"."""
    return ", ".join((start, *map(str, terms)))
