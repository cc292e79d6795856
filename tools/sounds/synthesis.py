"""Building blocks: noise, filters, envelopes, resonances and a room.

Filters and noise work on whole spectra, so their ends meet and they can be used in a loop as they are.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

RATE = 22_050
HIGHEST_PARTIAL = 9_000

Signal = NDArray[np.float64]
# Unlike Generator, RandomState promises the same numbers in every version of numpy.
Chance = np.random.RandomState


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def unit_peak(signal: Signal) -> Signal:
    return signal / float(np.abs(signal).max())


def padded(signal: Signal, length: int) -> Signal:
    return np.pad(signal[:length], (0, max(0, length - len(signal))))


def band_pass(signal: Signal, low: float, high: float) -> Signal:
    """Butterworth slopes of 12 dB an octave below and 24 above. They are causal, so nothing rings before a strike."""
    s = 1j * np.fft.rfftfreq(len(signal), 1 / RATE)
    below, above = s / low, s / high
    poles = (below**2 + 1.414 * below + 1) * (above**2 + 0.765 * above + 1) * (above**2 + 1.848 * above + 1)
    return np.fft.irfft(np.fft.rfft(signal) * below**2 / poles, len(signal))


def noise(chance: Chance, seconds: float, low: float, high: float) -> Signal:
    band = band_pass(chance.standard_normal(samples(seconds)), low, high)
    return band / rms(band)


def drift(chance: Chance, seconds: float, hertz: float) -> Signal:
    """A smooth random wander between -1 and 1, no faster than `hertz`."""
    count = max(1, round(hertz * seconds))
    spectrum = np.append(0, np.exp(2j * np.pi * chance.uniform(size=count)))
    return unit_peak(np.fft.irfft(spectrum, samples(seconds)))


def phase(hertz: Signal) -> Signal:
    return 2 * np.pi * np.cumsum(hertz) / RATE


def rush(chance: Chance, centre: Signal, width: float) -> Signal:
    """Noise in a band that follows `centre`, as air does past an edge."""
    seconds, turned = len(centre) / RATE, phase(centre)
    turned *= 2 * np.pi * round(turned[-1] / (2 * np.pi)) / turned[-1]  # Whole cycles, so that it loops.
    return noise(chance, seconds, 2, width) * np.sin(turned)


def curve(seconds: float, *values: float) -> Signal:
    """Straight lines through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def swell(seconds: float, rise: float, fall: float) -> Signal:
    """An envelope that leaves silence and returns to it without a corner."""
    envelope = np.ones(samples(seconds))
    for end, ramp in (envelope, rise), (envelope[::-1], fall):
        end[: samples(ramp)] *= np.sin(np.pi / 2 * clock(ramp) / ramp) ** 2
    return envelope


def dying(decay: float, rise: float = 0.0005) -> Signal:
    """The envelope of something struck, which falls by 1/e every `decay` seconds."""
    seconds = rise + 6 * decay
    return np.exp(-clock(seconds) / decay) * swell(seconds, rise, decay)


def burst(chance: Chance, low: float, high: float, decay: float, rise: float = 0.0005) -> Signal:
    envelope = dying(decay, rise)
    return unit_peak(noise(chance, len(envelope) / RATE, low, high) * envelope)


def modes(hertz: ArrayLike, decays: ArrayLike, gains: ArrayLike, rise: float = 0.0005) -> Signal:
    """A struck body: one dying sine for each of its resonances."""
    partials = []
    for frequency, decay, gain in zip(*np.broadcast_arrays(hertz, decays, gains), strict=True):
        if frequency < HIGHEST_PARTIAL:
            envelope = dying(decay, rise)
            partials.append((0.0, gain, envelope * np.sin(2 * np.pi * frequency / RATE * np.arange(len(envelope)))))
    return unit_peak(mix(*partials))


Part = tuple[float, float, Signal]
"""When a signal starts, in seconds, its gain, and the signal."""


def mix(*parts: Part) -> Signal:
    total = np.zeros(max(samples(start) + len(signal) for start, _, signal in parts))
    for start, gain, signal in parts:
        total[samples(start) : samples(start) + len(signal)] += gain * signal
    return total


def mix_loop(seconds: float, parts: Iterable[Part]) -> Signal:
    """A mix in which whatever runs past the end carries on at the start."""
    total, length = mix(*parts), samples(seconds)
    wrapped: Signal = np.pad(total, (0, -len(total) % length)).reshape(-1, length).sum(axis=0)
    return wrapped


def convolve(signal: Signal, response: Signal) -> Signal:
    length = len(signal) + len(response) - 1
    step = 1 << max(0, length.bit_length() - 4)
    size = length + -length % step  # A transform is fast only when its size has small factors.
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size), size)[:length]


def room(chance: Chance, signal: Signal, seconds: float, wet: float) -> Signal:
    """The signal between stone walls, whose echoes fall by 60 dB in `seconds`, and sooner in the treble."""
    fading = np.exp(-6.9 * clock(seconds) / seconds)
    echoes = noise(chance, seconds, 150, 1500) * fading + 0.6 * noise(chance, seconds, 1500, 4500) * fading**2
    echoes *= swell(seconds, 0.01, 0.01) / np.sqrt(np.sum(echoes**2))
    return convolve(signal, mix((0, 1, np.ones(1)), (0.012, 0.5 * wet, echoes)))
