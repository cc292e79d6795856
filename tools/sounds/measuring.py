"""Measures sounds, in decibels below full scale."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tools.sounds.files import FULL_SCALE, read
from tools.sounds.synthesis import Signal, rms

WINDOW_SECONDS = 0.1


@dataclass(frozen=True)
class SoundLevels:
    """Holds what was measured of one file."""

    name: str
    seconds: float
    peak: float
    loudness: float
    clipped_samples: int


def decibels(amplitude: float) -> float:
    return 20 * math.log10(max(amplitude, 1 / FULL_SCALE))


def loudness(signal: Signal, rate: int, *, loop: bool) -> float:
    """Returns the RMS of a whole loop, or of the loudest 100 ms of any other sound, which silence pads if need be."""
    if loop:
        return decibels(rms(signal))
    window = round(WINDOW_SECONDS * rate)
    energy_so_far = np.cumsum(np.pad(signal, window) ** 2)
    energy_in_windows = energy_so_far[window:] - energy_so_far[:-window]
    return decibels(math.sqrt(energy_in_windows.max() / window))


def measure(path: Path, *, loop: bool) -> SoundLevels:
    signal, rate = read(path)
    amplitudes = np.abs(signal)
    return SoundLevels(
        name=path.stem,
        seconds=len(signal) / rate,
        peak=decibels(amplitudes.max()),
        loudness=loudness(signal, rate, loop=loop),
        clipped_samples=int(np.count_nonzero(amplitudes >= 1)),
    )
