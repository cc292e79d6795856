"""Synthesises the game's sounds. Each is seeded by its name, so a rebuild gives the same files."""

from pathlib import Path

from tools.sounds.files import write
from tools.sounds.mastering import render
from tools.sounds.measuring import SoundLevels, measure
from tools.sounds.recipes import RECIPES, Loop


def build(folder: Path) -> list[SoundLevels]:
    """Writes every sound to `folder` as NAME.wav, and measures what was written."""
    folder.mkdir(parents=True, exist_ok=True)
    measurements = []
    for name, recipe in RECIPES.items():
        path = folder / f"{name}.wav"
        signal, rate = render(name, recipe)
        write(path, signal, rate)
        measurements.append(measure(path, loop=isinstance(recipe, Loop)))
    return measurements
