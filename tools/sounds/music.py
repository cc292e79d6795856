"""Magic and stings. The tunes are in D, to sit with the drones of the ambiences."""

from tools.sounds.instruments import bell, chime, drum, horn, lute
from tools.sounds.materials import grains, swish, thud
from tools.sounds.synthesis import Chance, Part, Signal, burst, curve, drift, mix, room, rush, swell, unit_peak


def _in_a_hall(chance: Chance, *parts: Part) -> Signal:
    return room(chance, mix(*parts), 0.9, 0.35)


def fire_spell(chance: Chance) -> Signal:
    gathering = rush(chance, curve(0.24, 300, 520, 1250), 25) * swell(0.24, 0.19, 0.05)
    return _in_a_hall(
        chance,
        (0, 0.35, unit_peak(gathering)),
        (0, 0.45, swish(chance, 0.28, 300, 700, 1600)),
        (0.18, 0.6, thud(chance, 85, 0.06)),
        (0.18, 1, burst(chance, 180, 1700, 0.1, 0.012)),
        (0.21, 0.35, grains(chance, 0.35, 26, 1000, 4200)),
    )


def hex_spell(chance: Chance) -> Signal:
    """Three whistles of air, a tritone and a semitone apart, sinking through a crackle."""
    sinking = curve(0.55, 0.8, 1.3, 1.05, 0.75, 0.55, 0.42)
    fluttering = swell(0.55, 0.06, 0.42) * (1 + 0.5 * drift(chance, 0.55, 40))
    return _in_a_hall(
        chance,
        *((0, 0.5, unit_peak(rush(chance, hertz * sinking, 22) * fluttering)) for hertz in (587, 831, 1245)),
        (0.07, 0.6, grains(chance, 0.28, 40, 1200, 5000)),
        (0.07, 0.6, thud(chance, 110, 0.05)),
    )


def blessing(chance: Chance) -> Signal:
    notes = ("D5", "F#5", "A5", "B5", "D6")
    return _in_a_hall(
        chance,
        *((0.07 * n, 0.6 - 0.07 * n, chime(note, 0.2)) for n, note in enumerate(notes)),
        *((0, 0.3, unit_peak(rush(chance, curve(0.9, hz, hz), 5) * swell(0.9, 0.25, 0.6))) for hz in (294, 440)),
    )


def found(chance: Chance) -> Signal:
    return _in_a_hall(
        chance,
        (0, 0.7, lute(chance, "A4", 0.12)),
        (0.08, 0.8, lute(chance, "D5", 0.14)),
        (0.16, 0.7, lute(chance, "E5", 0.15)),
        (0.16, 0.4, chime("A5", 0.15)),
    )


def fight(chance: Chance) -> Signal:
    return _in_a_hall(
        chance,
        (0, 0.7, drum(chance, "A2")),
        (0.13, 1, drum(chance, "D2")),
        *((0.13, 0.45, horn(chance, note, 0.5)) for note in ("D3", "A3", "D4")),
        (0.13, 0.2, horn(chance, "F4", 0.45)),
    )


def won(chance: Chance) -> Signal:
    """Two strums: the dominant, and home."""
    return _in_a_hall(
        chance,
        *((0.014 * n, 0.7, lute(chance, note, 0.1)) for n, note in enumerate(("A3", "E4", "A4"))),
        *((0.17 + 0.02 * n, 0.8, lute(chance, note, 0.23)) for n, note in enumerate(("D3", "A3", "F#4", "A4", "D5"))),
    )


def level(chance: Chance) -> Signal:
    return _in_a_hall(
        chance,
        *((0.13 * n, 0.8, horn(chance, note, 0.16)) for n, note in enumerate(("A3", "D4", "F#4"))),
        (0.39, 0.8, horn(chance, "A4", 0.75)),
        *((0.4, 0.35, horn(chance, note, 0.72)) for note in ("D3", "D4", "F#4")),
        (0.39, 0.6, drum(chance, "D2")),
        (0.39, 0.2, chime("D6", 0.22)),
    )


def dirge(chance: Chance) -> Signal:
    return _in_a_hall(
        chance,
        (0, 1, bell("D4", 0.36)),
        (0.05, 0.3, horn(chance, "F3", 0.42)),
        (0.38, 0.3, horn(chance, "E3", 0.4)),
        (0.7, 0.36, horn(chance, "D3", 0.72)),
        (0.7, 0.18, horn(chance, "A2", 0.72)),
    )
