"""Synthesises the loops. Each is a bed that repeats exactly, under events whose echoes wrap round to the start."""

from collections.abc import Iterable

import numpy as np

from tools.sounds.instruments import bell, lute, pitch
from tools.sounds.materials import bubble, bubbles, grains, metal, thud, wood
from tools.sounds.synthesis import (
    Part,
    RandomState,
    Signal,
    band_pass,
    burst,
    drift,
    fade_envelope,
    mix,
    mix_loop,
    noise,
    reverb,
    rms,
    sample_times,
    swept_noise,
)

SECONDS = 12
TITLE_SECONDS = 16
TORCH_SECONDS = 5
_NOTES_IN_A_BAR = 8
_REST = "-"


def crypt(rng: RandomState) -> Signal:
    """Makes still, hollow air, and drips in a long vault."""
    drips = _drips(rng, 7, 800, 1500)
    bed = 0.6 * _air(rng, 70, 330) + 0.45 * _drone(rng, SECONDS, "D2", "A2", "D3") + 0.3 * _wind(rng, 300, 25)
    return bed + 7 * _far_off(rng, drips, echo=2.2, wet=0.8)


def warrens(rng: RandomState) -> Signal:
    """Makes a draught through caves, falling pebbles, and goblin drums a long way in."""
    times_and_gains = ((0, 1), (0.42, 0.55), (0.63, 0.65), (1.05, 0.9), (1.68, 0.6))
    drums: list[Part] = []
    for bar_start in (1.4, 7.1):
        for time, gain in times_and_gains:
            drums.append((bar_start + time, gain, wood(rng, 118, 0.07)))
    pebbles = [(time, 1.0, grains(rng, 0.6, 9, 700, 3000)) for time in (4.7, 10.1)]
    bed = 0.4 * _air(rng, 90, 600) + 0.5 * _wind(rng, 230, 50)
    muffled_drums = band_pass(_far_off(rng, drums, echo=1.2, wet=0.9), 60, 550)
    far_pebbles = _far_off(rng, pebbles, echo=1, wet=0.6)
    return bed + 6.5 * muffled_drums + 4 * far_pebbles


def temple(rng: RandomState) -> Signal:
    """Makes water that laps at the steps and trickles down the walls."""
    laps = [(time, rng.uniform(0.6, 1), _lap(rng)) for time in _irregular_times(rng, SECONDS, 5)]
    trickle = [(time, 0.7, bubbles(rng, 0.9, 22, 600, 2400)) for time in _irregular_times(rng, SECONDS, 22)]
    drips = _drips(rng, 4, 600, 1100)
    water = _far_off(rng, [*laps, *trickle, *drips], echo=1.8, wet=0.8)
    return 0.3 * _air(rng, 80, 450) + 1.6 * water


def forge(rng: RandomState) -> Signal:
    """Makes a furnace that breathes, and hammers behind thick walls."""
    hammers: list[Part] = []
    anvil = metal(rng, 587, 0.13)
    small_anvil = metal(rng, 880, 0.07)
    strike_times = 0.75 + 1.5 * np.arange(8) + rng.uniform(-0.03, 0.03, 8)
    for time in strike_times:
        hammers.append((time, rng.uniform(0.6, 1), anvil))
        hammers.append((time, 0.7, thud(rng, 75, 0.06)))
        if rng.uniform() < 0.6:
            hammers.append((time + 0.38, 0.35, small_anvil))
    bellows = 1 + 0.25 * np.sin(2 * np.pi * 3 * sample_times(SECONDS) / SECONDS)
    bed = 0.9 * _air(rng, 55, 240) + 0.3 * noise(rng, SECONDS, 250, 1100) * bellows
    muffled_hammers = band_pass(_far_off(rng, hammers, echo=1.7, wet=1.2), 60, 1600)
    return bed + 4 * muffled_hammers + 1.5 * _embers(rng, SECONDS, 30)


def citadel(rng: RandomState) -> Signal:
    """Makes high, cold wind over a drone that never resolves, and one far bell."""
    wind = 0.6 * _wind(rng, 520, 45) + 0.25 * _wind(rng, 900, 30) + 0.4 * _air(rng, 200, 1500)
    toll = _far_off(rng, [(4, 1, bell("D3", 0.9))], echo=2.5, wet=1)
    return wind + 0.5 * _drone(rng, SECONDS, "D3", "G#3", "D4") + 2 * toll


def town(rng: RandomState) -> Signal:
    """Makes the sounds of dusk: a breeze in the leaves, and three crickets."""
    chirps = [
        *_cricket(rng, hertz=3500, count=17, gain=1.0),
        *_cricket(rng, hertz=3950, count=23, gain=0.5),
        *_cricket(rng, hertz=3150, count=13, gain=0.35),
    ]
    leaves = noise(rng, SECONDS, 700, 2600) * (1 + 0.7 * drift(rng, SECONDS, 0.3))
    return 0.8 * _air(rng, 90, 450) + 0.12 * leaves + 2.1 * _far_off(rng, chirps, echo=0.4, wet=0.5)


def title(rng: RandomState) -> Signal:
    """Plays four slow bars on a lute in D minor, over a drone."""
    bars = ("D3 A3 F4 E4 - D4 A3 -", "Bb2 F3 D4 F4 - A4 G4 -", "G2 D3 Bb3 D4 - F4 E4 -", "A2 E3 A3 D4 - E4 - -")
    notes = " ".join(bars).split()
    beat = TITLE_SECONDS / len(notes)
    plucks: list[Part] = []
    for index, note in enumerate(notes):
        if note == _REST:
            continue
        time = beat * (index + 0.9) + rng.uniform(0, 0.025)
        gain = rng.uniform(0.7, 1)
        starts_a_bar = index % _NOTES_IN_A_BAR == 0
        decay = 0.9 if starts_a_bar else 0.6
        plucks.append((time, gain, lute(rng, note, decay)))
    drone = _drone(rng, TITLE_SECONDS, "D3", "A3")
    return 0.1 * drone + _far_off(rng, plucks, echo=2, wet=0.5, seconds=TITLE_SECONDS)


def torch(rng: RandomState) -> Signal:
    """Makes a flame that flutters and hisses, with snapping embers."""
    flame = noise(rng, TORCH_SECONDS, 90, 480) * (1 + 0.4 * drift(rng, TORCH_SECONDS, 9))
    return flame + 0.12 * noise(rng, TORCH_SECONDS, 900, 3500) + 11 * _embers(rng, TORCH_SECONDS, 80)


def _cricket(rng: RandomState, hertz: float, count: int, gain: float) -> list[Part]:
    """Returns up to `count` chirps of three pulses each. A cricket misses one now and then."""
    pulse = np.sin(2 * np.pi * hertz * sample_times(0.022)) * fade_envelope(0.022, 0.008, 0.014)
    chirp = mix((0, 0.6, pulse), (0.032, 1, pulse), (0.064, 0.8, pulse))
    times = (np.arange(count) + rng.uniform() + rng.uniform(0, 0.12, count)) * SECONDS / count
    chirps: list[Part] = []
    for time in times:
        if rng.uniform() < 0.8:
            chirps.append((time, gain * rng.uniform(0.6, 1), chirp))
    return chirps


def _irregular_times(rng: RandomState, seconds: float, count: int) -> Signal:
    """Returns irregular times that leave no long gap."""
    return (np.arange(count) + rng.uniform(0.15, 0.85, count)) * seconds / count


def _far_off(rng: RandomState, parts: Iterable[Part], echo: float, wet: float, seconds: float = SECONDS) -> Signal:
    """Mixes parts into a loop, with an echo of `echo` seconds that wraps round to the start."""
    dry = mix_loop(seconds, parts)
    echoing = reverb(rng, dry, echo, wet)
    return mix_loop(seconds, [(0, 1, echoing)])


def _air(rng: RandomState, low: float, high: float) -> Signal:
    return noise(rng, SECONDS, low, high) * (1 + 0.35 * drift(rng, SECONDS, 0.35))


def _wind(rng: RandomState, hertz: float, width: float) -> Signal:
    """Makes wind. A gust raises its pitch and its level together."""
    gusts = drift(rng, SECONDS, 0.3)
    return swept_noise(rng, hertz * (1 + 0.25 * gusts), width) * (1.4 + 0.7 * gusts)


def _drone(rng: RandomState, seconds: float, *notes: str) -> Signal:
    time = sample_times(seconds)
    total = np.zeros(len(time))
    for note in notes:
        # The cycles are a whole number, so that the ends meet.
        cycles = round(pitch(note) * seconds)
        angle = 2 * np.pi * cycles * time / seconds + rng.uniform(0, 2 * np.pi)
        total += (np.sin(angle) + 0.3 * np.sin(2 * angle)) * (1 + 0.5 * drift(rng, seconds, 0.25))
    return total / rms(total)


def _drips(rng: RandomState, count: int, low: float, high: float) -> list[Part]:
    return [
        (time, rng.uniform(0.4, 1), bubble(rng.uniform(low, high), rng.uniform(0.01, 0.018)))
        for time in _irregular_times(rng, SECONDS, count)
    ]


def _lap(rng: RandomState) -> Signal:
    wash = noise(rng, 3, 200, 1100) * fade_envelope(3, 1, 2) * (1 + 0.4 * drift(rng, 3, 10))
    return mix((0, 0.3, wash), (0.7, 0.9, bubbles(rng, 0.8, 10, 220, 600)))


def _embers(rng: RandomState, seconds: float, count: int) -> Signal:
    """Makes many faint snaps and a few louder ones."""
    snaps = [
        (time, 0.12 + rng.uniform() ** 4, burst(rng, 800, rng.uniform(2000, 5000), 0.002))
        for time in rng.uniform(0, seconds, count)
    ]
    return mix_loop(seconds, snaps)
