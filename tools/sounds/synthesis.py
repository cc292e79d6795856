"""Provides the building blocks of sounds: noise, filters, envelopes, resonances and reverberation.

Filters and noise work on whole spectra, so their ends meet and they can be used in a loop as they are.
"""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

RATE = 22_050
HIGHEST_PARTIAL = 9_000

Signal = NDArray[np.float64]
# Unlike Generator, RandomState promises the same numbers in every version of numpy.
RandomState = np.random.RandomState


def sample_count(seconds: float) -> int:
    return round(seconds * RATE)


def sample_times(seconds: float) -> Signal:
    """Returns the time of each sample, in seconds."""
    return np.arange(sample_count(seconds), dtype=np.float64) / RATE


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def unit_peak(signal: Signal) -> Signal:
    return signal / float(np.abs(signal).max())


def padded(signal: Signal, length: int) -> Signal:
    """Cuts a signal to a length, or fills it out with silence."""
    return np.pad(signal[:length], (0, max(0, length - len(signal))))


def band_pass(signal: Signal, low: float, high: float) -> Signal:
    """Filters with Butterworth slopes of 12 dB an octave below the band and 24 above it.

    The filter is causal, so nothing rings before a strike.
    """
    complex_frequency = 1j * np.fft.rfftfreq(len(signal), 1 / RATE)
    below = complex_frequency / low
    above = complex_frequency / high
    poles = (below**2 + 1.414 * below + 1) * (above**2 + 0.765 * above + 1) * (above**2 + 1.848 * above + 1)
    return np.fft.irfft(np.fft.rfft(signal) * below**2 / poles, len(signal))


def noise(rng: RandomState, seconds: float, low: float, high: float) -> Signal:
    band = band_pass(rng.standard_normal(sample_count(seconds)), low, high)
    return band / rms(band)


def drift(rng: RandomState, seconds: float, hertz: float) -> Signal:
    """Returns a smooth random wander between -1 and 1, no faster than `hertz`."""
    count = max(1, round(hertz * seconds))
    spectrum = np.append(0, np.exp(2j * np.pi * rng.uniform(size=count)))
    return unit_peak(np.fft.irfft(spectrum, sample_count(seconds)))


def phase(hertz: Signal) -> Signal:
    """Returns the angle, at each sample, of an oscillator whose frequency changes."""
    return 2 * np.pi * np.cumsum(hertz) / RATE


def swept_noise(rng: RandomState, centre: Signal, width: float) -> Signal:
    """Makes noise in a band that follows `centre`, as air does past an edge."""
    seconds = len(centre) / RATE
    angle = phase(centre)
    # The angle is stretched to whole cycles, so that the sound can loop.
    whole_cycles = round(angle[-1] / (2 * np.pi))
    angle *= 2 * np.pi * whole_cycles / angle[-1]
    return noise(rng, seconds, 2, width) * np.sin(angle)


def curve(seconds: float, *values: float) -> Signal:
    """Returns straight lines through evenly spaced values."""
    return np.interp(sample_times(seconds), np.linspace(0, seconds, len(values)), values)


def fade_envelope(seconds: float, rise: float, fall: float) -> Signal:
    """Returns an envelope that leaves silence and returns to it without a corner."""
    envelope = np.ones(sample_count(seconds))
    envelope[: sample_count(rise)] *= _ramp_up(rise)
    backwards = envelope[::-1]
    backwards[: sample_count(fall)] *= _ramp_up(fall)
    return envelope


def _ramp_up(seconds: float) -> Signal:
    return np.sin(np.pi / 2 * sample_times(seconds) / seconds) ** 2


def decay_envelope(decay: float, rise: float = 0.0005) -> Signal:
    """Returns the envelope of something struck, which falls by 1/e every `decay` seconds."""
    seconds = rise + 6 * decay
    return np.exp(-sample_times(seconds) / decay) * fade_envelope(seconds, rise, decay)


def burst(rng: RandomState, low: float, high: float, decay: float, rise: float = 0.0005) -> Signal:
    """Makes noise that starts sharply and dies away."""
    envelope = decay_envelope(decay, rise)
    return unit_peak(noise(rng, len(envelope) / RATE, low, high) * envelope)


def modes(hertz: ArrayLike, decays: ArrayLike, gains: ArrayLike, rise: float = 0.0005) -> Signal:
    """Makes the sound of a struck body, with one dying sine for each of its resonances."""
    partials = []
    for frequency, decay, gain in zip(*np.broadcast_arrays(hertz, decays, gains), strict=True):
        if frequency < HIGHEST_PARTIAL:
            envelope = decay_envelope(decay, rise)
            sine = np.sin(2 * np.pi * frequency / RATE * np.arange(len(envelope)))
            partials.append((0.0, gain, envelope * sine))
    return unit_peak(mix(*partials))


Part = tuple[float, float, Signal]
"""A part of a mix is its start in seconds, its gain, and its signal."""


def mix(*parts: Part) -> Signal:
    total = np.zeros(max(sample_count(start) + len(signal) for start, _, signal in parts))
    for start, gain, signal in parts:
        total[sample_count(start) : sample_count(start) + len(signal)] += gain * signal
    return total


def mix_loop(seconds: float, parts: Iterable[Part]) -> Signal:
    """Mixes parts so that whatever runs past the end carries on at the start."""
    total = mix(*parts)
    length = sample_count(seconds)
    laps = math.ceil(len(total) / length)
    wrapped: Signal = padded(total, laps * length).reshape(laps, length).sum(axis=0)
    return wrapped


def convolve(signal: Signal, response: Signal) -> Signal:
    length = len(signal) + len(response) - 1
    # A transform is fast only when its size has small factors, so it is rounded up to a multiple of a power of two.
    step = 2 ** max(0, length.bit_length() - 4)
    size = math.ceil(length / step) * step
    spectrum = np.fft.rfft(signal, size) * np.fft.rfft(response, size)
    return np.fft.irfft(spectrum, size)[:length]


def reverb(rng: RandomState, signal: Signal, seconds: float, wet: float) -> Signal:
    """Puts a signal between stone walls, whose echoes fall by 60 dB in `seconds`, and sooner in the treble."""
    fading = np.exp(-6.9 * sample_times(seconds) / seconds)
    echoes = noise(rng, seconds, 150, 1500) * fading + 0.6 * noise(rng, seconds, 1500, 4500) * fading**2
    echoes *= fade_envelope(seconds, 0.01, 0.01) / np.sqrt(np.sum(echoes**2))
    direct_sound = np.ones(1)
    response = mix((0, 1, direct_sound), (0.012, 0.5 * wet, echoes))
    return convolve(signal, response)
