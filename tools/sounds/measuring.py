"""Measures sounds, in decibels below full scale."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tools.sounds.files import FULL_SCALE, read
from tools.sounds.synthesis import Signal, rms

WINDOW_SECONDS = 0.1


@dataclass(frozen=True)
class Measurement:
    name: str
    seconds: float
    peak: float
    loudness: float
    clipped_samples: int


def decibels(amplitude: float) -> float:
    return 20 * math.log10(max(amplitude, 1 / FULL_SCALE))


def loudness(signal: Signal, rate: int, *, loop: bool) -> float:
    """The RMS of a whole loop, or of the loudest 100 ms of anything else, with silence after a shorter sound."""
    if loop:
        return decibels(rms(signal))
    window = round(WINDOW_SECONDS * rate)
    energy = np.cumsum(np.pad(signal, window) ** 2)
    return decibels(math.sqrt((energy[window:] - energy[:-window]).max() / window))


def measure(path: Path, *, loop: bool) -> Measurement:
    signal, rate = read(path)
    size = np.abs(signal)
    return Measurement(
        path.stem, len(signal) / rate, decibels(size.max()), loudness(signal, rate, loop=loop), int((size >= 1).sum())
    )
