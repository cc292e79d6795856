"""The README's commands work as pasted in bash, zsh, cmd and PowerShell 5, and install what they should."""

import re
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tools.bench.timing import race
from tools.cli import app

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text(encoding="utf-8")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", README, re.MULTILINE | re.DOTALL)


def test_no_command_has_a_character_that_one_of_the_shells_reads_differently():
    assert 2 * len(blocks("sh") + blocks("bat")) == README.count("```")
    for block in blocks("sh"):
        assert re.fullmatch(r"[\w ./\n-]+", block)
    for block in blocks("bat"):
        assert re.fullmatch(r"[\w .\\\n-]+", block)


def test_each_block_has_its_twin_for_windows():
    twins = [block.replace("python3 ", "py ").replace(".venv/bin/", ".\\.venv\\Scripts\\") for block in blocks("sh")]
    assert twins == blocks("bat")


def test_debian_is_told_of_its_package_before_the_first_command():
    assert README.index("python3-venv") < README.index("```")


def test_playing_installs_only_what_the_game_needs():
    assert blocks("sh")[0].splitlines()[1:] == [".venv/bin/pip install -q -e .", ".venv/bin/pouches"]
    assert not re.search("psutil|pyscroll|pytest|mypy|ruff", " ".join(PROJECT["dependencies"]))


def test_ci_runs_the_readmes_test_commands():
    (testing,) = (block for block in blocks("sh") if "pytest" in block)
    assert testing in (ROOT / ".ci/run").read_text(encoding="utf-8")


def test_a_tcod_with_another_field_of_view_is_not_allowed():
    assert any(requirement.startswith("tcod>=21.2.5") for requirement in PROJECT["dependencies"])


@pytest.mark.parametrize(("command", "library"), [("bench", "pyscroll"), ("waits", "psutil")])
def test_a_benchmark_without_its_extra_says_how_to_install_it(monkeypatch, command, library):
    monkeypatch.setitem(sys.modules, library, None)
    result = CliRunner().invoke(app, [command])
    assert result.exit_code == 1
    assert 'pip install -e ".[bench]"' in result.output


def test_a_job_shorter_than_a_tick_of_windows_cpu_clocks_is_still_timed(monkeypatch):
    monkeypatch.setattr(time, "process_time", lambda: 0.0)
    monkeypatch.setattr(time, "thread_time", lambda: 0.0)
    monkeypatch.setattr(time, "perf_counter", iter([1.0, 1.002]).__next__)
    timings = race(lambda: list, rounds=1)
    monkeypatch.undo()
    assert timings == pytest.approx([2])


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a clone")
def test_a_checkout_with_autocrlf_keeps_its_line_ends(tmp_path):
    names = ".ci/run", "assets/atlas.json", "levels/moonsilver-mine.tmx"
    git = ["git", "-c", "core.autocrlf=true", "checkout-index", f"--prefix={tmp_path.as_posix()}/"]
    subprocess.run([*git, *names], cwd=ROOT, check=True)
    assert [name for name in names if b"\r" in (tmp_path / name).read_bytes()] == []
