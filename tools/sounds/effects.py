"""The sounds of bodies and things."""

from tools.sounds.instruments import lute
from tools.sounds.materials import bubble, bubbles, coin, creak, footfall, grains, metal, swish, thud, wood
from tools.sounds.synthesis import Chance, Part, Signal, burst, drift, mix, modes, noise, room, swell


def _indoors(chance: Chance, *parts: Part) -> Signal:
    return room(chance, mix(*parts), 0.45, 0.25)


def click(chance: Chance) -> Signal:
    tick = modes([820, 1370, 2210], [0.007, 0.005, 0.003], [1, 0.7, 0.3])
    return mix((0, 1, tick), (0, 0.25, burst(chance, 700, 3000, 0.002)))


def refuse(chance: Chance) -> Signal:
    def knock(hertz: float) -> Signal:
        body = modes([hertz, 1.9 * hertz, 3.1 * hertz], [0.024, 0.017, 0.01], [1, 0.8, 0.4], 0.002)
        return mix((0, 1, body), (0, 0.25, burst(chance, 200, 900, 0.006)))

    return mix((0, 1, knock(205)), (0.095, 0.75, knock(172)))


def step(chance: Chance) -> Signal:
    return room(chance, footfall(chance), 0.18, 0.2)


def splash(chance: Chance) -> Signal:
    return _indoors(
        chance,
        (0, 0.7, burst(chance, 350, 2800, 0.04, 0.02)),
        (0.01, 0.45, bubble(chance.uniform(210, 290), 0.025)),
        (0.02, 0.6, bubbles(chance, 0.13, 22, 450, 2200)),
        (0.13, 0.2, bubbles(chance, 0.13, 9, 900, 3000)),
    )


def blow(chance: Chance, weight: float) -> Signal:
    return _indoors(
        chance,
        (0, 1, thud(chance, 125 / weight, 0.032 * weight)),
        (0, 0.9, burst(chance, 600, 3400 / weight, 0.014)),
        (0, 0.45, wood(chance, 270 / weight, 0.02)),
        (0.008, 0.3, grains(chance, 0.05, 9, 800, 3500)),
    )


def miss(chance: Chance) -> Signal:
    return _indoors(chance, (0, 1, swish(chance, 0.24, 450, 900, 1500, 750, 400)))


def glance(chance: Chance) -> Signal:
    return _indoors(
        chance,
        (0, 0.45, swish(chance, 0.12, 600, 1400, 1000)),
        (0.065, 1, metal(chance, 870, 0.06)),
        (0.07, 0.3, swish(chance, 0.12, 2600, 1800)),
    )


def arrow(chance: Chance) -> Signal:
    return _indoors(
        chance,
        (0, 0.9, lute(chance, "D3", 0.045)),
        (0, 0.6, wood(chance, 380, 0.01)),
        (0.01, 0.65, swish(chance, 0.26, 2100, 1700, 900)),
    )


def fall(chance: Chance) -> Signal:
    """Knees, then the trunk, then whatever it held."""
    return _indoors(
        chance,
        (0, 0.5, thud(chance, 125, 0.025)),
        (0.02, 0.16, burst(chance, 400, 2200, 0.06, 0.06)),
        (0.15, 1, thud(chance, 82, 0.055)),
        (0.16, 0.25, grains(chance, 0.2, 14, 600, 3000)),
        (0.28, 0.35, wood(chance, 330, 0.015)),
        (0.36, 0.18, wood(chance, 370, 0.012)),
    )


def door_open(chance: Chance) -> Signal:
    return _indoors(
        chance,
        (0, 0.6, metal(chance, 640, 0.014)),
        (0.05, 0.7, wood(chance, 190, 0.02)),
        (0.09, 0.9, creak(chance, 0.5, 290, 35, 75, 125, 105, 55)),
    )


def door_shut(chance: Chance) -> Signal:
    return _indoors(
        chance,
        (0, 0.12, swish(chance, 0.1, 250, 420)),
        (0.07, 1, wood(chance, 118, 0.055)),
        (0.07, 0.7, thud(chance, 80, 0.04)),
        (0.135, 0.4, metal(chance, 690, 0.016)),
    )


def chest(chance: Chance) -> Signal:
    return _indoors(
        chance,
        (0, 0.6, metal(chance, 930, 0.016)),
        (0.055, 0.4, metal(chance, 720, 0.022)),
        (0.1, 0.5, creak(chance, 0.3, 390, 55, 110, 190)),
        (0.41, 1, wood(chance, 165, 0.035)),
    )


def coins(chance: Chance, count: int) -> Signal:
    times = [0.25 * ((number + chance.uniform(0, 0.8)) / count) ** 1.4 for number in range(count)]
    clinks = [(time, chance.uniform(0.5, 1) * (1 - 2.4 * time), coin(chance)) for time in times]
    return _indoors(chance, (0, 0.5, thud(chance, 170, 0.018)), *clinks)


def pickup(chance: Chance) -> Signal:
    """A brush of cloth, and the thing dropping into a pack."""
    return _indoors(
        chance,
        (0, 0.45, swish(chance, 0.13, 700, 1200, 1900)),
        (0.02, 0.2, grains(chance, 0.07, 9, 900, 3500)),
        (0.095, 0.8, wood(chance, 420, 0.018)),
        (0.095, 0.4, thud(chance, 180, 0.015)),
    )


def drink(chance: Chance) -> Signal:
    parts: list[Part] = [(0, 0.7, bubble(560, 0.01)), (0, 0.4, burst(chance, 600, 2500, 0.004))]  # The cork.
    for time, hertz in (0.13, 215), (0.29, 245), (0.45, 285):  # An emptying flask glugs higher each time.
        parts.append((time, 0.8, bubble(hertz, 0.026)))
        parts.append((time, 0.2, burst(chance, 200, 900, 0.02, 0.01)))
        parts.append((time + 0.025, 0.35, bubbles(chance, 0.06, 5, 450, 1300)))
    return room(chance, mix(*parts), 0.25, 0.12)


def eat(chance: Chance) -> Signal:
    parts: list[Part] = []
    for time, gain, brightness in (0.0, 1.0, 4200), (0.2, 0.7, 2800), (0.38, 0.5, 2000):
        parts.append((time, gain, grains(chance, 0.1, 36, 550, brightness)))
        parts.append((time, 0.35 * gain, thud(chance, 150, 0.02)))
    return mix(*parts)


def trap(chance: Chance) -> Signal:
    """A plate clicks, a ratchet runs, and iron snaps shut."""
    return _indoors(
        chance,
        (0, 0.6, wood(chance, 520, 0.01)),
        *((0.07 + 0.022 * tooth, 0.3, metal(chance, 900 + 70 * tooth, 0.006)) for tooth in range(4)),
        (0.1, 0.3, swish(chance, 0.1, 700, 1900)),
        (0.18, 1, metal(chance, 410, 0.07)),
        (0.18, 0.9, thud(chance, 100, 0.04)),
    )


def stairs(chance: Chance) -> Signal:
    """Footsteps going away: each is fainter, and more of it is echo."""
    return mix(*((0.17 * n, 0.68**n, room(chance, footfall(chance), 0.7, 0.35 + 0.25 * n)) for n in range(5)))


def torch_light(chance: Chance) -> Signal:
    flame = noise(chance, 0.6, 130, 850) * (1 + 0.4 * drift(chance, 0.6, 25)) * swell(0.6, 0.12, 0.48)
    return _indoors(
        chance,
        (0, 0.6, grains(chance, 0.06, 24, 1500, 5000)),  # The flint.
        (0.06, 0.24, flame),
        (0.06, 0.3, swish(chance, 0.3, 350, 900, 1300)),
        (0.2, 0.35, grains(chance, 0.42, 12, 900, 4000)),
    )


def torch_out(chance: Chance) -> Signal:
    return _indoors(
        chance,
        (0, 1, swish(chance, 0.2, 600, 380, 220)),
        (0.07, 0.45, burst(chance, 1800, 4200, 0.12, 0.05)),
        (0.12, 0.2, grains(chance, 0.3, 6, 900, 3500)),
    )
