"""Names the colours that several effects flash in."""

FIRE = (255, 140, 50)
ICE = (170, 225, 255)
LIFE = (150, 224, 120)
MIND = (170, 120, 230)
GOLD = (255, 227, 107)
