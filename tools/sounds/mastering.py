"""Turns a recipe into a finished sound: clean at both ends, centred on zero and at its loudness."""

import zlib

import numpy as np

from tools.sounds.measuring import loudness
from tools.sounds.recipes import Loop, OneShot
from tools.sounds.synthesis import RATE, RandomState, Signal, band_pass, fade_envelope, padded, sample_count

LOWEST_HERTZ = 45
HIGHEST_HERTZ = 8_000
JOIN_SEARCH_SAMPLES = 2_500
KNEE = 0.5
CEILING = 0.69
"""The limiter starts at the knee and never passes the ceiling, which is just under -3 dBFS. Full scale is 1."""


def render(name: str, recipe: OneShot | Loop) -> tuple[Signal, int]:
    """Returns the sound and its sample rate."""
    seed = zlib.crc32(name.encode())
    raw = recipe.synthesise(RandomState(seed))
    if isinstance(recipe, Loop):
        rate = recipe.rate
        filtered = band_pass(raw, LOWEST_HERTZ, HIGHEST_HERTZ)
        signal = _started_at_rest(_resampled(filtered, rate))
    else:
        rate = RATE
        signal = _trimmed(raw, recipe.seconds)
    decibels_to_add = recipe.loudness - loudness(signal, rate, loop=isinstance(recipe, Loop))
    signal *= 10 ** (decibels_to_add / 20)
    return _limited(signal), rate


def _resampled(loop: Signal, rate: int) -> Signal:
    return np.fft.irfft(np.fft.rfft(loop), len(loop) * rate // RATE)


def _started_at_rest(loop: Signal) -> Signal:
    """Rotates a loop so that it starts where it is quietest.

    SDL resamples a file as if silence lay beyond its ends, so a join that is not near zero would tick.
    """
    weights = [1, 3, 9, 9, 3, 1]
    energy_nearby = np.convolve(loop[:JOIN_SEARCH_SAMPLES] ** 2, weights, "valid")
    quietest = int(energy_nearby.argmin()) + len(weights) // 2
    return np.roll(loop, -quietest)


def _trimmed(raw: Signal, seconds: float) -> Signal:
    """Filters a sound, and fades it in and out to its length."""
    # Silence after it keeps the filter's tail from wrapping round, and silence before it spares the attack the fade.
    filtered = band_pass(np.pad(raw, (sample_count(0.002), sample_count(0.2))), LOWEST_HERTZ, HIGHEST_HERTZ)
    envelope = fade_envelope(seconds, 0.002, 0.15 * seconds)
    faded: Signal = padded(filtered, len(envelope)) * envelope
    # The offset is taken out under the same envelope, so that both ends stay at zero.
    offset = float(faded.sum() / envelope.sum())
    return faded - envelope * offset


def _limited(signal: Signal) -> Signal:
    """Rounds off the few samples of a sharp strike that pass the knee."""
    excess = np.maximum(np.abs(signal) - KNEE, 0)
    headroom = CEILING - KNEE
    limited: Signal = signal - np.sign(signal) * (excess - headroom * np.tanh(excess / headroom))
    return limited
