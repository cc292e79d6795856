"""Synthesises a handful of dice on a wooden table, built one contact at a time."""

from collections.abc import Iterator

import numpy as np

from tools.sounds.synthesis import Part, RandomState, Signal, burst, mix, modes, reverb

# Every throw is on the same table. Where a die lands decides only how strongly each mode answers.
TABLE_HERTZ = np.array([172, 247, 331, 428, 553, 671, 809, 966, 1153, 1370, 1625, 1930])
TABLE_DECAYS = 0.017 * (TABLE_HERTZ / 172) ** -0.55
CLACK_RATIOS = np.array([1, 1.31, 1.68, 2.14, 2.7])
FINAL_RATTLE = ((0.052, 0.9), (0.031, 0.65), (0.017, 0.45), (0.007, 0.28), (0, 0.16))
"""Each last contact comes so many seconds before the die rests, with such a share of its force."""


def throw(rng: RandomState, count: int) -> Signal:
    parts: list[Part] = []
    landing_time = 0.0
    for die in range(count):
        hertz = rng.uniform(1750, 2500)
        resting_time = 0.45 - die * rng.uniform(0.035, 0.05)
        for time, force in _contacts(rng, landing_time, resting_time):
            parts.append((time, force, _clack(rng, hertz, force)))
            parts.append((time, 0.75 * force**1.3, _table(rng)))
        landing_time += rng.uniform(0.008, 0.038)  # Even gaps would buzz.
    # Dice that meet in the air click without sounding the table.
    for time in rng.uniform(0.06, 0.26, count - 1):
        parts.append((time, rng.uniform(0.3, 0.55), _clack(rng, rng.uniform(2600, 3200), 1)))
    return reverb(rng, mix(*parts), 0.22, 0.16)


def _contacts(rng: RandomState, landing_time: float, resting_time: float) -> Iterator[tuple[float, float]]:
    """Gives each contact's time and force: ever shorter bounces, a tumble, and a rattle onto one face."""
    time = landing_time
    flight = rng.uniform(0.085, 0.115)
    force = rng.uniform(0.8, 1)
    while time < resting_time - 0.06:
        yield time, force * rng.uniform(0.75, 1)
        if rng.uniform() < 0.4:  # A cube that lands on a corner slaps down a second one.
            yield time + rng.uniform(0.005, 0.011), 0.4 * force
        time += flight * rng.uniform(0.8, 1.2)
        flight = max(0.032, flight * rng.uniform(0.6, 0.78))
        force = max(0.24, force * rng.uniform(0.68, 0.85))
    for early, share in FINAL_RATTLE:
        yield resting_time - early, force * share


def _clack(rng: RandomState, hertz: float, force: float) -> Signal:
    """Makes the sound of the die itself. A harder contact is shorter, and so brighter."""
    ratios = CLACK_RATIOS * rng.uniform(0.95, 1.05, len(CLACK_RATIOS))
    gains = _mode_gains(rng, len(ratios)) / ratios ** (1.3 - force)
    ring = modes(hertz * ratios, 0.0032 / ratios**0.5, gains, 0.0002)
    return mix((0, 0.75, ring), (0, 0.5, burst(rng, 1000, 3500 + 2500 * force, 0.0016, 0.0002)))


def _table(rng: RandomState) -> Signal:
    return modes(TABLE_HERTZ, TABLE_DECAYS, _mode_gains(rng, len(TABLE_HERTZ)) * TABLE_HERTZ**0.3)


def _mode_gains(rng: RandomState, count: int) -> Signal:
    """Returns how strongly each of `count` modes answers one contact, and in which direction."""
    strengths = rng.uniform(0.3, 1, count)
    signs = np.sign(rng.uniform(-1, 1, count))
    return strengths * signs
