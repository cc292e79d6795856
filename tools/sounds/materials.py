"""Synthesises the sounds that wood, stone, metal, water and fire make when they are disturbed."""

import numpy as np

from tools.sounds.synthesis import (
    RATE,
    Part,
    RandomState,
    Signal,
    burst,
    convolve,
    curve,
    decay_envelope,
    drift,
    fade_envelope,
    mix,
    modes,
    phase,
    swept_noise,
    unit_peak,
)

PLANK_RATIOS = np.array([1, 1.58, 2.31, 3.12, 4.27, 5.63, 7.4, 9.7])
PLATE_RATIOS = np.array([1, 1.47, 2.09, 2.56, 3.39, 4.18, 5.43])
DISC_RATIOS = np.array([1, 1.006, 1.73, 2.33, 2.345])  # A worn coin's modes come in pairs, which shimmer.


def wood(rng: RandomState, hertz: float, decay: float) -> Signal:
    ratios = PLANK_RATIOS * rng.uniform(0.96, 1.04, len(PLANK_RATIOS))
    body = modes(hertz * ratios, decay / ratios**0.6, rng.uniform(0.6, 1, len(ratios)) / ratios**0.4)
    return mix((0, 1, body), (0, 0.3, burst(rng, 400, 3000, 0.004)))


def metal(rng: RandomState, hertz: float, decay: float) -> Signal:
    ratios = PLATE_RATIOS * rng.uniform(0.97, 1.03, len(PLATE_RATIOS))
    body = modes(hertz * ratios, decay / ratios**0.7, rng.uniform(0.5, 1, len(ratios)) / ratios**0.7)
    return mix((0, 1, body), (0, 0.4, burst(rng, 900, 4500, 0.003)))


def coin(rng: RandomState) -> Signal:
    decays = rng.uniform(0.018, 0.05) / DISC_RATIOS**0.5
    ring = modes(rng.uniform(2000, 3100) * DISC_RATIOS, decays, [1, 0.6, 0.7, 0.4, 0.3])
    return mix((0, 1, ring), (0, 0.7, burst(rng, 900, 5000, 0.003)))


def thud(rng: RandomState, hertz: float, decay: float) -> Signal:
    """Drops something heavy and soft. The noise is what a small speaker plays of it."""
    envelope = decay_envelope(decay, 0.002)
    sagging = hertz * (1 + 0.5 * envelope**2)
    return mix((0, 0.55, np.sin(phase(sagging)) * envelope), (0, 1, burst(rng, 150, 800, 0.8 * decay, 0.002)))


def footfall(rng: RandomState) -> Signal:
    """A leather heel lands on stone, and then the sole, which grinds some grit."""
    sole = rng.uniform(0.03, 0.05)
    return mix(
        (0, 0.6, thud(rng, rng.uniform(105, 140), 0.011)),
        (0, 0.7, burst(rng, 500, rng.uniform(1800, 2600), 0.006, 0.001)),
        (sole, 0.4, burst(rng, 250, 1600, 0.011, 0.004)),
        (sole, 0.1, grains(rng, 0.05, 7, 1500, 4500)),
    )


def grains(rng: RandomState, seconds: float, count: int, low: float, high: float) -> Signal:
    """Makes many tiny breaks that thin out, as of grit, a crust or burning pitch."""
    parts: list[Part] = []
    for progress in rng.uniform(size=count) ** 1.4:
        grain = burst(rng, low, high * rng.uniform(0.6, 1), rng.uniform(0.001, 0.003))
        gain = rng.uniform(0.3, 1) * (1 - 0.7 * progress)
        parts.append((seconds * progress, gain, grain))
    return unit_peak(mix(*parts))


def bubble(hertz: float, decay: float) -> Signal:
    """A bubble rings higher as it nears the surface, which is what makes it sound wet."""
    envelope = decay_envelope(decay, 0.001)
    return np.sin(phase(hertz * np.linspace(1, 1.9, len(envelope)))) * envelope


def bubbles(rng: RandomState, seconds: float, count: int, low: float, high: float) -> Signal:
    pitches = np.exp(rng.uniform(np.log(low), np.log(high), count))
    parts: list[Part] = []
    for hertz in pitches:
        time = rng.uniform(0, seconds)
        gain = rng.uniform(0.2, 1) * (low / hertz) ** 0.5
        parts.append((time, gain, bubble(hertz, 7 / hertz)))
    return unit_peak(mix(*parts))


def creak(rng: RandomState, seconds: float, hertz: float, *slips_per_second: float) -> Signal:
    """A dry hinge sticks and slips, and each slip knocks the plank that it holds."""
    rate = curve(seconds, *slips_per_second) * (1 + 0.12 * drift(rng, seconds, 30))
    slips_so_far = np.floor(np.cumsum(rate) / RATE)
    slips = np.diff(slips_so_far, prepend=0)
    slips *= rng.uniform(0.6, 1, len(slips)) * fade_envelope(seconds, 0.25 * seconds, 0.35 * seconds)
    return unit_peak(convolve(slips, wood(rng, hertz, 0.012)))


def swish(rng: RandomState, seconds: float, *hertz: float) -> Signal:
    """Makes a rush of air whose pitch passes through each of `hertz` in turn."""
    centre = curve(seconds, *hertz)
    air = swept_noise(rng, centre, 0.3 * min(hertz) + 100) + 0.3 * swept_noise(rng, 2.2 * centre, 800)
    return unit_peak(air * fade_envelope(seconds, 0.45 * seconds, 0.55 * seconds) ** 1.5)
