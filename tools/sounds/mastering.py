"""Turns a recipe into a finished sound: clean at both ends, centred on zero and at its loudness."""

import zlib

import numpy as np

from tools.sounds.measuring import loudness
from tools.sounds.recipes import Effect, Loop
from tools.sounds.synthesis import RATE, Chance, Signal, band_pass, padded, samples, swell

LOWEST, HIGHEST = 45, 8_000
JOIN_SEARCH_SAMPLES = 2_500
KNEE, CEILING = 0.5, 0.69  # Of full scale. The ceiling is just under -3 dBFS.


def render(name: str, recipe: Effect | Loop) -> tuple[Signal, int]:
    """The sound and its sample rate."""
    raw = recipe.synthesise(Chance(zlib.crc32(name.encode())))
    if isinstance(recipe, Loop):
        signal, rate = _started_at_rest(_resampled(band_pass(raw, LOWEST, HIGHEST), recipe.rate)), recipe.rate
    else:
        signal, rate = _trimmed(raw, recipe.seconds), RATE
    signal *= 10 ** ((recipe.loudness - loudness(signal, rate, loop=isinstance(recipe, Loop))) / 20)
    return _limited(signal), rate


def _resampled(loop: Signal, rate: int) -> Signal:
    return np.fft.irfft(np.fft.rfft(loop), len(loop) * rate // RATE)


def _started_at_rest(loop: Signal) -> Signal:
    """SDL resamples a file as if silence lay beyond its ends, so a join that is not near zero would tick."""
    nearby = np.convolve(loop[:JOIN_SEARCH_SAMPLES] ** 2, [1, 3, 9, 9, 3, 1], "valid")
    return np.roll(loop, -int(nearby.argmin()) - 3)


def _trimmed(raw: Signal, seconds: float) -> Signal:
    # Silence after it keeps the filter's tail from wrapping round, and silence before it spares the attack the fade.
    filtered = band_pass(np.pad(raw, (samples(0.002), samples(0.2))), LOWEST, HIGHEST)
    envelope = swell(seconds, 0.002, 0.15 * seconds)
    faded: Signal = padded(filtered, len(envelope)) * envelope
    return faded - envelope * float(faded.sum() / envelope.sum())


def _limited(signal: Signal) -> Signal:
    """Rounds off the few samples of a sharp strike that pass the knee."""
    excess, headroom = np.maximum(np.abs(signal) - KNEE, 0), CEILING - KNEE
    limited: Signal = signal - np.sign(signal) * (excess - headroom * np.tanh(excess / headroom))
    return limited
