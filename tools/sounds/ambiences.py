"""Loops. Each is a bed that repeats exactly, under events whose echoes wrap round to the start."""

from collections.abc import Iterable

import numpy as np

from tools.sounds.instruments import bell, lute, pitch
from tools.sounds.materials import bubble, bubbles, grains, metal, thud, wood
from tools.sounds.synthesis import (
    Chance,
    Part,
    Signal,
    band_pass,
    burst,
    clock,
    drift,
    mix,
    mix_loop,
    noise,
    rms,
    room,
    rush,
    swell,
)

SECONDS = 12
TITLE_SECONDS = 16
TORCH_SECONDS = 5


def crypt(chance: Chance) -> Signal:
    """Still, hollow air, and drips in a long vault."""
    drips = _drips(chance, 7, 800, 1500)
    bed = 0.6 * _air(chance, 70, 330) + 0.45 * _drone(chance, SECONDS, "D2", "A2", "D3") + 0.3 * _wind(chance, 300, 25)
    return bed + 7 * _far_off(chance, drips, 2.2, 0.8)


def warrens(chance: Chance) -> Signal:
    """A draught through caves, falling pebbles, and goblin drums a long way in."""
    beats = ((0, 1), (0.42, 0.55), (0.63, 0.65), (1.05, 0.9), (1.68, 0.6))
    drums = [(bar + beat, gain, wood(chance, 118, 0.07)) for bar in (1.4, 7.1) for beat, gain in beats]
    pebbles = [(time, 1.0, grains(chance, 0.6, 9, 700, 3000)) for time in (4.7, 10.1)]
    bed = 0.4 * _air(chance, 90, 600) + 0.5 * _wind(chance, 230, 50)
    return bed + 6.5 * band_pass(_far_off(chance, drums, 1.2, 0.9), 60, 550) + 4 * _far_off(chance, pebbles, 1, 0.6)


def temple(chance: Chance) -> Signal:
    """Water that laps at the steps and trickles down the walls."""
    laps = [(time, chance.uniform(0.6, 1), _lap(chance)) for time in _spread(chance, SECONDS, 5)]
    trickle = [(time, 0.7, bubbles(chance, 0.9, 22, 600, 2400)) for time in _spread(chance, SECONDS, 22)]
    water = _far_off(chance, [*laps, *trickle, *_drips(chance, 4, 600, 1100)], 1.8, 0.8)
    return 0.3 * _air(chance, 80, 450) + 1.6 * water


def forge(chance: Chance) -> Signal:
    """A furnace breathing, and hammers behind thick walls."""
    hammers: list[Part] = []
    anvil, small_anvil = metal(chance, 587, 0.13), metal(chance, 880, 0.07)
    for time in 0.75 + 1.5 * np.arange(8) + chance.uniform(-0.03, 0.03, 8):
        hammers += [(time, chance.uniform(0.6, 1), anvil), (time, 0.7, thud(chance, 75, 0.06))]
        if chance.uniform() < 0.6:
            hammers.append((time + 0.38, 0.35, small_anvil))
    bellows = 1 + 0.25 * np.sin(2 * np.pi * 3 * clock(SECONDS) / SECONDS)
    bed = 0.9 * _air(chance, 55, 240) + 0.3 * noise(chance, SECONDS, 250, 1100) * bellows
    return bed + 4 * band_pass(_far_off(chance, hammers, 1.7, 1.2), 60, 1600) + 1.5 * _embers(chance, SECONDS, 30)


def citadel(chance: Chance) -> Signal:
    """High, cold wind over a drone that never resolves, and one far bell."""
    wind = 0.6 * _wind(chance, 520, 45) + 0.25 * _wind(chance, 900, 30) + 0.4 * _air(chance, 200, 1500)
    toll = _far_off(chance, [(4, 1, bell("D3", 0.9))], 2.5, 1)
    return wind + 0.5 * _drone(chance, SECONDS, "D3", "G#3", "D4") + 2 * toll


def town(chance: Chance) -> Signal:
    """Dusk: a breeze in the leaves, and three crickets."""
    chirps: list[Part] = []
    for hertz, count, gain in (3500, 17, 1.0), (3950, 23, 0.5), (3150, 13, 0.35):
        pulse = np.sin(2 * np.pi * hertz * clock(0.022)) * swell(0.022, 0.008, 0.014)
        chirp = mix((0, 0.6, pulse), (0.032, 1, pulse), (0.064, 0.8, pulse))
        times = (np.arange(count) + chance.uniform() + chance.uniform(0, 0.12, count)) * SECONDS / count
        chirps += [(time, gain * chance.uniform(0.6, 1), chirp) for time in times if chance.uniform() < 0.8]
    leaves = noise(chance, SECONDS, 700, 2600) * (1 + 0.7 * drift(chance, SECONDS, 0.3))
    return 0.8 * _air(chance, 90, 450) + 0.12 * leaves + 2.1 * _far_off(chance, chirps, 0.4, 0.5)


def title(chance: Chance) -> Signal:
    """Four slow bars for a lute in D minor, over a drone."""
    bars = ("D3 A3 F4 E4 - D4 A3 -", "Bb2 F3 D4 F4 - A4 G4 -", "G2 D3 Bb3 D4 - F4 E4 -", "A2 E3 A3 D4 - E4 - -")
    notes = " ".join(bars).split()
    beat = TITLE_SECONDS / len(notes)
    plucks = [
        (beat * (n + 0.9) + chance.uniform(0, 0.025), chance.uniform(0.7, 1), lute(chance, note, 0.6 if n % 8 else 0.9))
        for n, note in enumerate(notes)
        if note != "-"
    ]
    return 0.1 * _drone(chance, TITLE_SECONDS, "D3", "A3") + _far_off(chance, plucks, 2, 0.5, TITLE_SECONDS)


def torch(chance: Chance) -> Signal:
    flame = noise(chance, TORCH_SECONDS, 90, 480) * (1 + 0.4 * drift(chance, TORCH_SECONDS, 9))
    return flame + 0.12 * noise(chance, TORCH_SECONDS, 900, 3500) + 11 * _embers(chance, TORCH_SECONDS, 80)


def _spread(chance: Chance, seconds: float, count: int) -> Signal:
    """Irregular times that leave no long gap."""
    return (np.arange(count) + chance.uniform(0.15, 0.85, count)) * seconds / count


def _far_off(chance: Chance, parts: Iterable[Part], echo: float, wet: float, seconds: float = SECONDS) -> Signal:
    return mix_loop(seconds, [(0, 1, room(chance, mix_loop(seconds, parts), echo, wet))])


def _air(chance: Chance, low: float, high: float) -> Signal:
    return noise(chance, SECONDS, low, high) * (1 + 0.35 * drift(chance, SECONDS, 0.35))


def _wind(chance: Chance, hertz: float, width: float) -> Signal:
    """A gust raises its pitch and its level together."""
    gusts = drift(chance, SECONDS, 0.3)
    return rush(chance, hertz * (1 + 0.25 * gusts), width) * (1.4 + 0.7 * gusts)


def _drone(chance: Chance, seconds: float, *notes: str) -> Signal:
    time = clock(seconds)
    total = np.zeros(len(time))
    for note in notes:
        cycles = round(pitch(note) * seconds)  # A whole number, so that the ends meet.
        turned = 2 * np.pi * cycles * time / seconds + chance.uniform(0, 2 * np.pi)
        total += (np.sin(turned) + 0.3 * np.sin(2 * turned)) * (1 + 0.5 * drift(chance, seconds, 0.25))
    return total / rms(total)


def _drips(chance: Chance, count: int, low: float, high: float) -> list[Part]:
    return [
        (time, chance.uniform(0.4, 1), bubble(chance.uniform(low, high), chance.uniform(0.01, 0.018)))
        for time in _spread(chance, SECONDS, count)
    ]


def _lap(chance: Chance) -> Signal:
    wash = noise(chance, 3, 200, 1100) * swell(3, 1, 2) * (1 + 0.4 * drift(chance, 3, 10))
    return mix((0, 0.3, wash), (0.7, 0.9, bubbles(chance, 0.8, 10, 220, 600)))


def _embers(chance: Chance, seconds: float, count: int) -> Signal:
    """Many faint snaps and a few louder ones."""
    snaps = [
        (time, 0.12 + chance.uniform() ** 4, burst(chance, 800, chance.uniform(2000, 5000), 0.002))
        for time in chance.uniform(0, seconds, count)
    ]
    return mix_loop(seconds, snaps)
