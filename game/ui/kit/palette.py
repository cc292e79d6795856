"""Names the interface's colours."""

from typing import TypeAlias

from game.ui.kit.settings import SettingsFile

Ink: TypeAlias = tuple[int, int, int]

NIGHT = (6, 5, 10)
BACKDROP = (17, 14, 25)
PANEL = (26, 22, 38)
RAISED = (37, 32, 55)
HOVER = (56, 49, 82)
EDGE = (66, 60, 92)
TEXT = (236, 230, 216)
DIM = (160, 155, 178)
FAINT = (104, 99, 126)
GOLD = (245, 200, 100)
GOOD = (150, 224, 120)
BAD = (255, 132, 118)
BLOOD = (224, 72, 72)
FLAME = (242, 118, 46)
BREAD = (205, 160, 84)
SKY = (140, 186, 250)

TONES = {"plain": TEXT, "quiet": DIM, "good": GOOD, "bad": BAD, "warning": (255, 176, 96), "loot": GOLD}

_COLOUR_BLIND: dict[Ink, Ink] = {
    GOOD: (96, 200, 255),
    BAD: (255, 140, 30),
    BLOOD: (230, 90, 0),
    SKY: (214, 204, 255),
    TONES["warning"]: (255, 160, 220),
}
"""Good against bad becomes blue against orange."""


def shown(ink: Ink) -> Ink:
    """Returns the colour to draw for an ink, given the player's settings."""
    if SettingsFile.in_force.colour_blind:
        return _COLOUR_BLIND.get(ink, ink)
    return ink
