"""Synthesises the game's sounds. Each is seeded by its name, so a rebuild gives the same files."""

from pathlib import Path

from tools.sounds.files import write
from tools.sounds.mastering import render
from tools.sounds.measuring import Measurement, measure
from tools.sounds.recipes import RECIPES, Loop


def build(folder: Path) -> list[Measurement]:
    """Write every sound to `folder` as NAME.wav, and measure what was written."""
    folder.mkdir(parents=True, exist_ok=True)
    measurements = []
    for name, recipe in RECIPES.items():
        path = folder / f"{name}.wav"
        write(path, *render(name, recipe))
        measurements.append(measure(path, loop=isinstance(recipe, Loop)))
    return measurements
