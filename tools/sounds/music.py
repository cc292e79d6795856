"""Synthesises magic and short tunes. The tunes are in D, to sit with the drones of the ambiences."""

from tools.sounds.instruments import bell, chime, drum, horn, lute
from tools.sounds.materials import grains, swish, thud
from tools.sounds.synthesis import (
    Part,
    RandomState,
    Signal,
    burst,
    curve,
    drift,
    fade_envelope,
    mix,
    reverb,
    swept_noise,
    unit_peak,
)


def _in_a_hall(rng: RandomState, *parts: Part) -> Signal:
    return reverb(rng, mix(*parts), 0.9, 0.35)


def _horn_chord(rng: RandomState, notes: str, *, start: float, gain: float, seconds: float) -> list[Part]:
    return [(start, gain, horn(rng, note, seconds)) for note in notes.split()]


def _strum(rng: RandomState, notes: str, *, start: float, gap: float, gain: float, decay: float) -> list[Part]:
    return [(start + gap * index, gain, lute(rng, note, decay)) for index, note in enumerate(notes.split())]


def fire_spell(rng: RandomState) -> Signal:
    gathering = swept_noise(rng, curve(0.24, 300, 520, 1250), 25) * fade_envelope(0.24, 0.19, 0.05)
    return _in_a_hall(
        rng,
        (0, 0.35, unit_peak(gathering)),
        (0, 0.45, swish(rng, 0.28, 300, 700, 1600)),
        (0.18, 0.6, thud(rng, 85, 0.06)),
        (0.18, 1, burst(rng, 180, 1700, 0.1, 0.012)),
        (0.21, 0.35, grains(rng, 0.35, 26, 1000, 4200)),
    )


def hex_spell(rng: RandomState) -> Signal:
    """Three whistles of air, a tritone and a fifth apart, sink through a crackle."""
    sinking = curve(0.55, 0.8, 1.3, 1.05, 0.75, 0.55, 0.42)
    fluttering = fade_envelope(0.55, 0.06, 0.42) * (1 + 0.5 * drift(rng, 0.55, 40))
    whistles = [(0, 0.5, unit_peak(swept_noise(rng, hertz * sinking, 22) * fluttering)) for hertz in (587, 831, 1245)]
    return _in_a_hall(rng, *whistles, (0.07, 0.6, grains(rng, 0.28, 40, 1200, 5000)), (0.07, 0.6, thud(rng, 110, 0.05)))


def blessing(rng: RandomState) -> Signal:
    """Chimes climb over two breathy held notes."""
    parts: list[Part] = []
    for index, note in enumerate(("D5", "F#5", "A5", "B5", "D6")):
        parts.append((0.07 * index, 0.6 - 0.07 * index, chime(note, 0.2)))
    for hertz in (294, 440):
        breath = swept_noise(rng, curve(0.9, hertz, hertz), 5) * fade_envelope(0.9, 0.25, 0.6)
        parts.append((0, 0.3, unit_peak(breath)))
    return _in_a_hall(rng, *parts)


def found(rng: RandomState) -> Signal:
    return _in_a_hall(
        rng,
        (0, 0.7, lute(rng, "A4", 0.12)),
        (0.08, 0.8, lute(rng, "D5", 0.14)),
        (0.16, 0.7, lute(rng, "E5", 0.15)),
        (0.16, 0.4, chime("A5", 0.15)),
    )


def fight(rng: RandomState) -> Signal:
    return _in_a_hall(
        rng,
        (0, 0.7, drum(rng, "A2")),
        (0.13, 1, drum(rng, "D2")),
        *_horn_chord(rng, "D3 A3 D4", start=0.13, gain=0.45, seconds=0.5),
        (0.13, 0.2, horn(rng, "F4", 0.45)),
    )


def won(rng: RandomState) -> Signal:
    """A lute strums the dominant chord, and then the tonic."""
    dominant = _strum(rng, "A3 E4 A4", start=0, gap=0.014, gain=0.7, decay=0.1)
    tonic = _strum(rng, "D3 A3 F#4 A4 D5", start=0.17, gap=0.02, gain=0.8, decay=0.23)
    return _in_a_hall(rng, *dominant, *tonic)


def level(rng: RandomState) -> Signal:
    """Horns play a fanfare for a hero who gains a level."""
    run_up = [(0.13 * index, 0.8, horn(rng, note, 0.16)) for index, note in enumerate(("A3", "D4", "F#4"))]
    return _in_a_hall(
        rng,
        *run_up,
        (0.39, 0.8, horn(rng, "A4", 0.75)),
        *_horn_chord(rng, "D3 D4 F#4", start=0.4, gain=0.35, seconds=0.72),
        (0.39, 0.6, drum(rng, "D2")),
        (0.39, 0.2, chime("D6", 0.22)),
    )


def dirge(rng: RandomState) -> Signal:
    return _in_a_hall(
        rng,
        (0, 1, bell("D4", 0.36)),
        (0.05, 0.3, horn(rng, "F3", 0.42)),
        (0.38, 0.3, horn(rng, "E3", 0.4)),
        (0.7, 0.36, horn(rng, "D3", 0.72)),
        (0.7, 0.18, horn(rng, "A2", 0.72)),
    )
