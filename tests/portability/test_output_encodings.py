"""On Windows, output that goes to a file or a pipe is in an encoding such as cp1252, which lacks most characters."""

import io
import shutil
import sys
from pathlib import Path

import pytest

import game.cli
import tools.launch

CYRILLIC = Path(__file__).parents[1] / "fixtures/faults/cyrillic.tmx"


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
@pytest.mark.parametrize(
    ("launcher", "arguments"),
    [
        (game.cli, "--help"),
        (game.cli, "odds attack --dice 3 --hit-dice 3"),
        (tools.launch, "--help"),
        (tools.launch, "catalogue"),
        (tools.launch, "check склеп.tmx"),
    ],
)
def test_a_command_prints_in_a_narrow_encoding(monkeypatch, tmp_path, encoding, launcher, arguments):
    shutil.copy(CYRILLIC, tmp_path / "склеп.tmx")
    monkeypatch.chdir(tmp_path)
    output = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    monkeypatch.setattr(sys, "stdout", output)
    monkeypatch.setattr(sys, "argv", ["program", *arguments.split()])
    with pytest.raises(SystemExit) as ending:
        launcher.main()
    assert ending.value.code == 0
    assert output.buffer.getvalue()
