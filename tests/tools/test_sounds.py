import wave
from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

from tools.cli import app
from tools.sounds.files import FULL_SCALE, read, write
from tools.sounds.measuring import decibels, measure
from tools.sounds.recipes import RECIPES, Loop
from tools.sounds.synthesis import rms

SHIPPED = Path(str(files("game.assets"))) / "sounds"
LOOPS = [name for name, recipe in RECIPES.items() if isinstance(recipe, Loop)]
EFFECTS = [name for name in RECIPES if name not in LOOPS]


def shipped(name):
    return read(SHIPPED / f"{name}.wav")


def test_the_shipped_sounds_match_a_rebuild(tmp_path):
    result = CliRunner().invoke(app, ["sounds", str(tmp_path)])
    assert result.exit_code == 0
    assert {path.stem for path in SHIPPED.glob("*.wav")} == set(RECIPES)
    for name in RECIPES:
        (old, old_rate), (new, new_rate) = shipped(name), read(tmp_path / "sounds" / f"{name}.wav")
        assert name in result.output
        # Other processors round differently.
        same = (len(old), old_rate) == (len(new), new_rate) and round(np.abs(old - new).max() * FULL_SCALE) <= 2
        assert same, f"{name} differs: run pouches-tools sounds"


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "sounds").write_text("a file in the way")
    result = CliRunner().invoke(app, ["sounds", str(tmp_path)])
    assert result.exit_code == 1
    assert "sounds" in result.output


def test_a_known_signal_is_measured(tmp_path):
    signal = np.zeros(1000)
    signal[500:525] = -1
    write(tmp_path / "pulse.wav", signal, 1000)
    once, looped = (measure(tmp_path / "pulse.wav", loop=loop) for loop in (False, True))
    assert (once.name, once.seconds, once.peak, once.clipped_samples) == ("pulse", 1, 0, 25)
    assert (once.loudness, looped.loudness) == pytest.approx((-6, -16), abs=0.05)


def test_the_files_are_small_mono_and_16_bit():
    assert sum(path.stat().st_size for path in SHIPPED.glob("*.wav")) < 4_500_000
    for name in RECIPES:
        with wave.open(str(SHIPPED / f"{name}.wav")) as file:
            rate = 16_000 if name.startswith("ambience") else 22_050
            assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, rate), name


def test_every_sound_has_headroom_and_no_offset():
    for name in RECIPES:
        measured = measure(SHIPPED / f"{name}.wav", loop=name in LOOPS)
        assert measured.peak <= -3 and not measured.clipped_samples, name
        assert abs(shipped(name)[0].mean()) * FULL_SCALE < 3, name


def test_every_sound_has_its_place_in_the_mix():
    quiet = {"step": -30, "splash": -30, "click": -30, "ambience": -36, "torch_burning": -40}
    for name in RECIPES:
        wanted = next((level for start, level in quiet.items() if name.startswith(start)), -21)
        assert measure(SHIPPED / f"{name}.wav", loop=name in LOOPS).loudness == pytest.approx(wanted, abs=1.5), name


@pytest.mark.parametrize(
    ("start", "shortest", "longest"),
    [("dice", 0.3, 0.5), ("step", 0.05, 0.149), ("dirge", 1.3, 1.7), ("ambience", 12, 16), ("torch_burning", 5, 5)],
)
def test_lengths(start, shortest, longest):
    lengths = [measure(path, loop=False).seconds for path in SHIPPED.glob(f"{start}*.wav")]
    assert shortest <= min(lengths) <= max(lengths) <= longest


def test_effects_start_and_end_in_silence():
    for name in EFFECTS:
        signal, rate = shipped(name)
        assert signal[0] == signal[-1] == 0, name
        assert decibels(np.abs(signal[: rate // 1000]).max()) < -60, name
        assert decibels(np.abs(signal[-rate // 1000 :]).max()) < -60, name


def test_loops_join_in_value_and_level():
    for name in LOOPS:
        signal, rate = shipped(name)
        before, after = signal[-rate // 4 :], signal[: rate // 4]
        # The second difference shows a jump in value or in slope.
        bends = np.diff(np.concatenate([before, after]), 2)
        assert np.abs(bends[len(before) - 2 : len(before)]).max() < 4 * rms(bends), name
        assert abs(decibels(rms(before)) - decibels(rms(after))) < 3, name
        assert decibels(np.abs(signal[[0, -1]]).max()) < -55, name
