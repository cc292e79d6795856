"""A table may change these rules. Each default is the game as published."""

from msgspec import Struct


class HouseRules(Struct, frozen=True):
    """Every rule set is made with one of these, and each option is read in the one place that holds its rule."""

    torch_turns: int = 3
    """A torch burns for this many turns."""
    meal_turns: int = 6
    """A meal falls due after this many turns."""
    wanderers_on: int = 1
    """A turn's d6 brings wandering monsters on this face or a lower one."""
