"""A handful of dice on a wooden table, built one contact at a time."""

from collections.abc import Iterator

import numpy as np

from tools.sounds.synthesis import Chance, Part, Signal, burst, mix, modes, room

# The same table for every throw. Where a die lands decides only how strongly each mode answers.
TABLE_HERTZ = np.array([172, 247, 331, 428, 553, 671, 809, 966, 1153, 1370, 1625, 1930])
TABLE_DECAYS = 0.017 * (TABLE_HERTZ / 172) ** -0.55
CLACK_RATIOS = np.array([1, 1.31, 1.68, 2.14, 2.7])


def throw(chance: Chance, count: int) -> Signal:
    parts: list[Part] = []
    lands = 0.0
    for die in range(count):
        hertz = chance.uniform(1750, 2500)
        rests = 0.45 - die * chance.uniform(0.035, 0.05)
        for time, force in _contacts(chance, lands, rests):
            parts.append((time, force, _clack(chance, hertz, force)))
            parts.append((time, 0.75 * force**1.3, _table(chance)))
        lands += chance.uniform(0.008, 0.038)  # Even gaps would buzz.
    # Dice that meet in the air click without sounding the table.
    for time in chance.uniform(0.06, 0.26, count - 1):
        parts.append((time, chance.uniform(0.3, 0.55), _clack(chance, chance.uniform(2600, 3200), 1)))
    return room(chance, mix(*parts), 0.22, 0.16)


def _contacts(chance: Chance, lands: float, rests: float) -> Iterator[tuple[float, float]]:
    """The time and force of each: ever shorter bounces, a tumble from edge to edge, and a rattle onto one face."""
    time, flight, force = lands, chance.uniform(0.085, 0.115), chance.uniform(0.8, 1)
    while time < rests - 0.06:
        yield time, force * chance.uniform(0.75, 1)
        if chance.uniform() < 0.4:  # A cube that lands on a corner slaps down a second one.
            yield time + chance.uniform(0.005, 0.011), 0.4 * force
        time += flight * chance.uniform(0.8, 1.2)
        flight, force = max(0.032, flight * chance.uniform(0.6, 0.78)), max(0.24, force * chance.uniform(0.68, 0.85))
    for early, share in (0.052, 0.9), (0.031, 0.65), (0.017, 0.45), (0.007, 0.28), (0, 0.16):
        yield rests - early, force * share


def _clack(chance: Chance, hertz: float, force: float) -> Signal:
    """A harder contact is shorter, and so brighter."""
    ratios = CLACK_RATIOS * chance.uniform(0.95, 1.05, len(CLACK_RATIOS))
    gains = _answers(chance, len(ratios)) / ratios ** (1.3 - force)
    ring = modes(hertz * ratios, 0.0032 / ratios**0.5, gains, 0.0002)
    return mix((0, 0.75, ring), (0, 0.5, burst(chance, 1000, 3500 + 2500 * force, 0.0016, 0.0002)))


def _table(chance: Chance) -> Signal:
    return modes(TABLE_HERTZ, TABLE_DECAYS, _answers(chance, len(TABLE_HERTZ)) * TABLE_HERTZ**0.3)


def _answers(chance: Chance, count: int) -> Signal:
    return chance.uniform(0.3, 1, count) * np.sign(chance.uniform(-1, 1, count))
