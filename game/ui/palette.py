"""The interface's colours."""

from typing import TypeAlias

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
