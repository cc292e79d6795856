"""On a Mac the window has an alpha channel, and everything must look as it does elsewhere."""

import ast
import ctypes
import sys
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest

from game.session.session import Session
from game.ui.kit.painter import Painter
from game.ui.world.camera import Camera
from game.ui.world.renderer import WorldRenderer
from game.ui.world.stage import Stage
from tests.library import LIBRARY

ROOT = Path(__file__).parents[2]
ARGB8888 = 0x16362004


class SdlSurface(ctypes.Structure):
    _fields_ = (("flags", ctypes.c_uint32), ("format", ctypes.c_void_p))


@contextmanager
def alpha_in_the_window():
    """Gives the window's surface the format that SDL gives it under Metal."""
    sdl = ctypes.CDLL(pygame.base.__file__)
    sdl.SDL_GetWindowFromID.restype = sdl.SDL_AllocFormat.restype = ctypes.c_void_p
    sdl.SDL_GetWindowSurface.restype = ctypes.POINTER(SdlSurface)
    window = next(filter(None, map(sdl.SDL_GetWindowFromID, range(1, 10_000))))
    surface = sdl.SDL_GetWindowSurface(ctypes.c_void_p(window))
    usual = surface.contents.format
    surface.contents.format = sdl.SDL_AllocFormat(ARGB8888)
    try:
        yield
    finally:
        surface.contents.format = usual


def map_with_text_over_it(view):
    window, camera = pygame.display.get_surface(), Camera()
    camera.area = camera.clear_area = window.get_rect()
    camera.centre = pygame.Vector2(view.leader.who.at)
    camera.zoom = 3
    WorldRenderer().draw(window, camera, Stage(view))
    for y in range(20, 720, 40):
        Painter(window).text("Words over the map. " * 9, (0, y), shadow=True)
    return pygame.surfarray.array3d(window)


@pytest.mark.skipif(sys.platform == "win32", reason="SDL's functions cannot be reached through pygame's library")
def test_text_over_the_map_looks_the_same_in_a_window_with_alpha(game):
    view = Session.begin(LIBRARY.edition("pouches"), 1).view
    usual = map_with_text_over_it(view)
    with alpha_in_the_window():
        assert pygame.Surface((1, 1)).get_masks()[3], "the simulation does not work"
        with_alpha = map_with_text_over_it(view)
        assert pygame.surfarray.array_alpha(pygame.display.get_surface()).min() >= 250
    # Blending onto a surface with alpha rounds differently.
    assert abs(usual.astype(int) - with_alpha).max() <= 2


def takes_the_windows_format(call):
    name = ast.unparse(call.func)
    if name in ("pygame.Surface", "Surface"):
        return "SRCALPHA" not in ast.unparse(call)
    return name.endswith(".convert") and not call.args


def test_every_opaque_surface_comes_from_opaque_canvas():
    sources = [path for folder in ("game", "tools") for path in (ROOT / folder).rglob("*.py")]
    texts = {path: path.read_text(encoding="utf-8") for path in sources if path != ROOT / "game/ui/kit/canvas.py"}
    assert [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path, text in texts.items()
        if "Surface(" in text or ".convert()" in text
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call) and takes_the_windows_format(node)
    ] == []
