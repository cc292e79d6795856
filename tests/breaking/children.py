"""Runs a module of this folder in a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path


def answer_of(module, *arguments, seconds):
    """The JSON on the last line that it prints. `seconds` is only a guard against a hang."""
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "2"}
    command = [sys.executable, "-m", f"tests.breaking.{module}", *map(str, arguments)]
    done = subprocess.run(
        command, env=env, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=seconds, check=False
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])
