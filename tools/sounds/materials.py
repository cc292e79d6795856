"""What wood, stone, metal, water and fire sound like when disturbed."""

import numpy as np

from tools.sounds.synthesis import (
    RATE,
    Chance,
    Part,
    Signal,
    burst,
    convolve,
    curve,
    drift,
    dying,
    mix,
    modes,
    phase,
    rush,
    swell,
    unit_peak,
)

PLANK_RATIOS = np.array([1, 1.58, 2.31, 3.12, 4.27, 5.63, 7.4, 9.7])
PLATE_RATIOS = np.array([1, 1.47, 2.09, 2.56, 3.39, 4.18, 5.43])
DISC_RATIOS = np.array([1, 1.006, 1.73, 2.33, 2.345])  # A worn coin's modes come in pairs, which shimmer.


def wood(chance: Chance, hertz: float, decay: float) -> Signal:
    ratios = PLANK_RATIOS * chance.uniform(0.96, 1.04, len(PLANK_RATIOS))
    body = modes(hertz * ratios, decay / ratios**0.6, chance.uniform(0.6, 1, len(ratios)) / ratios**0.4)
    return mix((0, 1, body), (0, 0.3, burst(chance, 400, 3000, 0.004)))


def metal(chance: Chance, hertz: float, decay: float) -> Signal:
    ratios = PLATE_RATIOS * chance.uniform(0.97, 1.03, len(PLATE_RATIOS))
    body = modes(hertz * ratios, decay / ratios**0.7, chance.uniform(0.5, 1, len(ratios)) / ratios**0.7)
    return mix((0, 1, body), (0, 0.4, burst(chance, 900, 4500, 0.003)))


def coin(chance: Chance) -> Signal:
    decays = chance.uniform(0.018, 0.05) / DISC_RATIOS**0.5
    ring = modes(chance.uniform(2000, 3100) * DISC_RATIOS, decays, [1, 0.6, 0.7, 0.4, 0.3])
    return mix((0, 1, ring), (0, 0.7, burst(chance, 900, 5000, 0.003)))


def thud(chance: Chance, hertz: float, decay: float) -> Signal:
    """Something heavy and soft. The noise is what a small speaker plays of it."""
    envelope = dying(decay, 0.002)
    sagging = hertz * (1 + 0.5 * envelope**2)
    return mix((0, 0.55, np.sin(phase(sagging)) * envelope), (0, 1, burst(chance, 150, 800, 0.8 * decay, 0.002)))


def footfall(chance: Chance) -> Signal:
    """A leather heel on stone, then the sole, then grit."""
    sole = chance.uniform(0.03, 0.05)
    return mix(
        (0, 0.6, thud(chance, chance.uniform(105, 140), 0.011)),
        (0, 0.7, burst(chance, 500, chance.uniform(1800, 2600), 0.006, 0.001)),
        (sole, 0.4, burst(chance, 250, 1600, 0.011, 0.004)),
        (sole, 0.1, grains(chance, 0.05, 7, 1500, 4500)),
    )


def grains(chance: Chance, seconds: float, count: int, low: float, high: float) -> Signal:
    """Many tiny breaks, thinning out: grit, a crust, burning pitch."""
    parts: list[Part] = []
    for progress in chance.uniform(size=count) ** 1.4:
        grain = burst(chance, low, high * chance.uniform(0.6, 1), chance.uniform(0.001, 0.003))
        parts.append((seconds * progress, chance.uniform(0.3, 1) * (1 - 0.7 * progress), grain))
    return unit_peak(mix(*parts))


def bubble(hertz: float, decay: float) -> Signal:
    """A bubble rings higher as it nears the surface, which is what makes it sound wet."""
    envelope = dying(decay, 0.001)
    return np.sin(phase(hertz * np.linspace(1, 1.9, len(envelope)))) * envelope


def bubbles(chance: Chance, seconds: float, count: int, low: float, high: float) -> Signal:
    pitches = np.exp(chance.uniform(np.log(low), np.log(high), count))
    parts = [
        (chance.uniform(0, seconds), chance.uniform(0.2, 1) * (low / hertz) ** 0.5, bubble(hertz, 7 / hertz))
        for hertz in pitches
    ]
    return unit_peak(mix(*parts))


def creak(chance: Chance, seconds: float, hertz: float, *slips_per_second: float) -> Signal:
    """A dry hinge sticks and slips, and each slip knocks the plank that it holds."""
    rate = curve(seconds, *slips_per_second) * (1 + 0.12 * drift(chance, seconds, 30))
    slips = np.diff(np.floor(np.cumsum(rate) / RATE), prepend=0)
    slips *= chance.uniform(0.6, 1, len(slips)) * swell(seconds, 0.25 * seconds, 0.35 * seconds)
    return unit_peak(convolve(slips, wood(chance, hertz, 0.012)))


def swish(chance: Chance, seconds: float, *hertz: float) -> Signal:
    centre = curve(seconds, *hertz)
    air = rush(chance, centre, 0.3 * min(hertz) + 100) + 0.3 * rush(chance, 2.2 * centre, 800)
    return unit_peak(air * swell(seconds, 0.45 * seconds, 0.55 * seconds) ** 1.5)
