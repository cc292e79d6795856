import pygame
import pytest

from game.ui.app import open_window
from tests.ui.driver import Driver


@pytest.fixture
def game(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    open_window((1280, 720))
    driver = Driver()
    yield driver
    driver.app.quit()
    pygame.event.clear()
