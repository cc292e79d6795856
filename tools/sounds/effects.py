"""Synthesises the sounds of bodies and things. Each part of a mix is a start in seconds, a gain and a signal."""

from tools.sounds.instruments import lute
from tools.sounds.materials import bubble, bubbles, coin, creak, footfall, grains, metal, swish, thud, wood
from tools.sounds.synthesis import Part, RandomState, Signal, burst, drift, fade_envelope, mix, modes, noise, reverb


def _indoors(rng: RandomState, *parts: Part) -> Signal:
    return reverb(rng, mix(*parts), 0.45, 0.25)


def click(rng: RandomState) -> Signal:
    tick = modes([820, 1370, 2210], [0.007, 0.005, 0.003], [1, 0.7, 0.3])
    return mix((0, 1, tick), (0, 0.25, burst(rng, 700, 3000, 0.002)))


def refuse(rng: RandomState) -> Signal:
    def knock(hertz: float) -> Signal:
        body = modes([hertz, 1.9 * hertz, 3.1 * hertz], [0.024, 0.017, 0.01], [1, 0.8, 0.4], 0.002)
        return mix((0, 1, body), (0, 0.25, burst(rng, 200, 900, 0.006)))

    return mix((0, 1, knock(205)), (0.095, 0.75, knock(172)))


def step(rng: RandomState) -> Signal:
    return reverb(rng, footfall(rng), 0.18, 0.2)


def splash(rng: RandomState) -> Signal:
    return _indoors(
        rng,
        (0, 0.7, burst(rng, 350, 2800, 0.04, 0.02)),
        (0.01, 0.45, bubble(rng.uniform(210, 290), 0.025)),
        (0.02, 0.6, bubbles(rng, 0.13, 22, 450, 2200)),
        (0.13, 0.2, bubbles(rng, 0.13, 9, 900, 3000)),
    )


def blow(rng: RandomState, weight: float) -> Signal:
    return _indoors(
        rng,
        (0, 1, thud(rng, 125 / weight, 0.032 * weight)),
        (0, 0.9, burst(rng, 600, 3400 / weight, 0.014)),
        (0, 0.45, wood(rng, 270 / weight, 0.02)),
        (0.008, 0.3, grains(rng, 0.05, 9, 800, 3500)),
    )


def miss(rng: RandomState) -> Signal:
    return _indoors(rng, (0, 1, swish(rng, 0.24, 450, 900, 1500, 750, 400)))


def glance(rng: RandomState) -> Signal:
    return _indoors(
        rng,
        (0, 0.45, swish(rng, 0.12, 600, 1400, 1000)),
        (0.065, 1, metal(rng, 870, 0.06)),
        (0.07, 0.3, swish(rng, 0.12, 2600, 1800)),
    )


def arrow(rng: RandomState) -> Signal:
    return _indoors(
        rng,
        (0, 0.9, lute(rng, "D3", 0.045)),
        (0, 0.6, wood(rng, 380, 0.01)),
        (0.01, 0.65, swish(rng, 0.26, 2100, 1700, 900)),
    )


def fall(rng: RandomState) -> Signal:
    """A body falls: the knees land, then the trunk, then whatever it held."""
    return _indoors(
        rng,
        (0, 0.5, thud(rng, 125, 0.025)),
        (0.02, 0.16, burst(rng, 400, 2200, 0.06, 0.06)),
        (0.15, 1, thud(rng, 82, 0.055)),
        (0.16, 0.25, grains(rng, 0.2, 14, 600, 3000)),
        (0.28, 0.35, wood(rng, 330, 0.015)),
        (0.36, 0.18, wood(rng, 370, 0.012)),
    )


def door_open(rng: RandomState) -> Signal:
    return _indoors(
        rng,
        (0, 0.6, metal(rng, 640, 0.014)),
        (0.05, 0.7, wood(rng, 190, 0.02)),
        (0.09, 0.9, creak(rng, 0.5, 290, 35, 75, 125, 105, 55)),
    )


def door_shut(rng: RandomState) -> Signal:
    return _indoors(
        rng,
        (0, 0.12, swish(rng, 0.1, 250, 420)),
        (0.07, 1, wood(rng, 118, 0.055)),
        (0.07, 0.7, thud(rng, 80, 0.04)),
        (0.135, 0.4, metal(rng, 690, 0.016)),
    )


def chest(rng: RandomState) -> Signal:
    return _indoors(
        rng,
        (0, 0.6, metal(rng, 930, 0.016)),
        (0.055, 0.4, metal(rng, 720, 0.022)),
        (0.1, 0.5, creak(rng, 0.3, 390, 55, 110, 190)),
        (0.41, 1, wood(rng, 165, 0.035)),
    )


def coins(rng: RandomState, count: int) -> Signal:
    # The coins land thickly at first, and the late ones are fainter.
    times = [0.25 * ((number + rng.uniform(0, 0.8)) / count) ** 1.4 for number in range(count)]
    clinks: list[Part] = []
    for time in times:
        gain = rng.uniform(0.5, 1) * (1 - 2.4 * time)
        clinks.append((time, gain, coin(rng)))
    return _indoors(rng, (0, 0.5, thud(rng, 170, 0.018)), *clinks)


def pickup(rng: RandomState) -> Signal:
    """Cloth brushes, and the thing drops into a pack."""
    return _indoors(
        rng,
        (0, 0.45, swish(rng, 0.13, 700, 1200, 1900)),
        (0.02, 0.2, grains(rng, 0.07, 9, 900, 3500)),
        (0.095, 0.8, wood(rng, 420, 0.018)),
        (0.095, 0.4, thud(rng, 180, 0.015)),
    )


def drink(rng: RandomState) -> Signal:
    """A cork pops, and the flask glugs higher each time as it empties."""
    parts: list[Part] = [(0, 0.7, bubble(560, 0.01)), (0, 0.4, burst(rng, 600, 2500, 0.004))]
    for time, hertz in ((0.13, 215), (0.29, 245), (0.45, 285)):
        parts.append((time, 0.8, bubble(hertz, 0.026)))
        parts.append((time, 0.2, burst(rng, 200, 900, 0.02, 0.01)))
        parts.append((time + 0.025, 0.35, bubbles(rng, 0.06, 5, 450, 1300)))
    return reverb(rng, mix(*parts), 0.25, 0.12)


def eat(rng: RandomState) -> Signal:
    parts: list[Part] = []
    for time, gain, brightness in ((0.0, 1.0, 4200), (0.2, 0.7, 2800), (0.38, 0.5, 2000)):
        parts.append((time, gain, grains(rng, 0.1, 36, 550, brightness)))
        parts.append((time, 0.35 * gain, thud(rng, 150, 0.02)))
    return mix(*parts)


def trap(rng: RandomState) -> Signal:
    """A plate clicks, a ratchet runs, and iron snaps shut."""
    plate = wood(rng, 520, 0.01)
    ratchet = [(0.07 + 0.022 * tooth, 0.3, metal(rng, 900 + 70 * tooth, 0.006)) for tooth in range(4)]
    return _indoors(
        rng,
        (0, 0.6, plate),
        *ratchet,
        (0.1, 0.3, swish(rng, 0.1, 700, 1900)),
        (0.18, 1, metal(rng, 410, 0.07)),
        (0.18, 0.9, thud(rng, 100, 0.04)),
    )


def stairs(rng: RandomState) -> Signal:
    """Footsteps go away: each is fainter, and more of it is echo."""
    footsteps: list[Part] = []
    for number in range(5):
        echoing = reverb(rng, footfall(rng), 0.7, wet=0.35 + 0.25 * number)
        footsteps.append((0.17 * number, 0.68**number, echoing))
    return mix(*footsteps)


def torch_light(rng: RandomState) -> Signal:
    """A flint scrapes, and the flame catches."""
    flame = noise(rng, 0.6, 130, 850) * (1 + 0.4 * drift(rng, 0.6, 25)) * fade_envelope(0.6, 0.12, 0.48)
    return _indoors(
        rng,
        (0, 0.6, grains(rng, 0.06, 24, 1500, 5000)),
        (0.06, 0.24, flame),
        (0.06, 0.3, swish(rng, 0.3, 350, 900, 1300)),
        (0.2, 0.35, grains(rng, 0.42, 12, 900, 4000)),
    )


def torch_out(rng: RandomState) -> Signal:
    return _indoors(
        rng,
        (0, 1, swish(rng, 0.2, 600, 380, 220)),
        (0.07, 0.45, burst(rng, 1800, 4200, 0.12, 0.05)),
        (0.12, 0.2, grains(rng, 0.3, 6, 900, 3500)),
    )
