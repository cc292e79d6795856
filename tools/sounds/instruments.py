"""Synthesises a lute, a horn, bells and a drum. Notes are named as in `F#4`."""

import numpy as np

from tools.sounds.synthesis import (
    RandomState,
    Signal,
    burst,
    drift,
    fade_envelope,
    mix,
    modes,
    phase,
    sample_times,
    unit_peak,
)

SEMITONES = ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "G#", "A", "Bb", "B")


def pitch(note: str) -> float:
    """Returns a note's frequency in hertz."""
    semitone = SEMITONES.index(note[:-1])
    octave = int(note[-1])
    semitones_above_a4 = semitone - SEMITONES.index("A") + 12 * (octave - 4)
    return 440 * 2 ** (semitones_above_a4 / 12)


def lute(rng: RandomState, note: str, decay: float) -> Signal:
    harmonics = np.arange(1, 13)
    hertz = pitch(note) * harmonics * np.sqrt(1 + 5e-5 * harmonics**2)  # A real string is slightly stiff.
    plucked_at = rng.uniform(0.14, 0.2)
    gains = np.sin(np.pi * harmonics * plucked_at) / harmonics**1.4 / (1 + (hertz / 3000) ** 2)
    string = modes(hertz, decay / harmonics**0.7, gains, 0.002)
    return mix((0, 1, string), (0, 0.1, burst(rng, 150, 1800, 0.008)))


def horn(rng: RandomState, note: str, seconds: float) -> Signal:
    """Blows a horn. Brass brightens as it gets louder, and slides up into its note."""
    time = sample_times(seconds)
    breath = fade_envelope(seconds, 0.035, 0.5 * seconds) * (0.8 + 0.2 * np.exp(-time / 0.1))
    slide = 0.025 * np.exp(-time / 0.025)
    waver = 0.003 * drift(rng, seconds, 9)
    angle = phase(pitch(note) * (1 - slide + waver))
    tone = np.zeros(len(time))
    for harmonic in range(1, 13):
        through_the_bell = 1 / (1 + (harmonic * pitch(note) / 1300) ** 3)
        tone += np.sin(harmonic * angle) * breath ** (0.7 + 0.3 * harmonic) * through_the_bell / harmonic**0.6
    return unit_peak(tone)


def bell(note: str, decay: float) -> Signal:
    """Strikes a church bell, whose third partial is a minor third."""
    ratios = np.array([0.5, 1, 1.004, 1.19, 1.5, 2, 2.006, 2.51, 3.01, 4.07, 5.33])
    gains = [0.4, 0.7, 0.3, 0.7, 0.25, 0.8, 0.3, 0.2, 0.35, 0.2, 0.08]
    return modes(pitch(note) * ratios, decay / ratios**0.6, gains, 0.002)


def chime(note: str, decay: float) -> Signal:
    """Strikes a small metal bar with a soft mallet."""
    ratios = np.array([1, 1.004, 2.756, 5.404])
    return modes(pitch(note) * ratios, decay / ratios, [1, 0.4, 0.2, 0.04], 0.003)


def drum(rng: RandomState, note: str) -> Signal:
    ratios = np.array([1, 1.5, 1.98, 2.44, 2.9, 3.6])
    skin = modes(pitch(note) * ratios, 0.12 / ratios**0.7, 1 / ratios**0.6, 0.002)
    return mix((0, 1, skin), (0, 0.5, burst(rng, 150, 1400, 0.015)))
