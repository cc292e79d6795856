import gc
import random

import pygame
import pytest
from hypothesis import settings

from game.ui.kit.settings import Settings, SettingsFile
from game.ui.kit.window import open_window
from tests.ui.driver import Driver

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
# Thousands of collected tests stay in memory, and the collector's usual pace would go through them all too often.
gc.set_threshold(20_000, 20, 20)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("POUCHES_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(SettingsFile, "in_force", Settings())
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def same_random_seeds():
    """A game that picks its own seed picks the same one on every run, so that no test fails only now and then."""
    random.seed(0)


@pytest.fixture(params=["pouches", "d18"])
def rules(request):
    return request.param


@pytest.fixture
def game(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    open_window((1280, 720))
    driver = Driver()
    yield driver
    driver.app.quit()
    pygame.event.clear()
