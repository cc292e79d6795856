"""Reads and writes mono 16-bit WAV files."""

import wave
from pathlib import Path

import numpy as np

from tools.sounds.synthesis import Signal

FULL_SCALE = 32_767


def write(path: Path, signal: Signal, rate: int) -> None:
    steps = np.round(np.clip(signal, -1, 1) * FULL_SCALE).astype(np.int16)
    with path.open("wb") as stream, wave.open(stream, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(steps.tobytes())


def read(path: Path) -> tuple[Signal, int]:
    """Returns the samples, from -1 to 1, and their rate."""
    with wave.open(str(path), "rb") as file:
        steps = np.frombuffer(file.readframes(file.getnframes()), np.int16)
        return steps.astype(np.float64) / FULL_SCALE, file.getframerate()
