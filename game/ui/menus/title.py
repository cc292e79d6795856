"""The title screen. It draws before the rest of the game is loaded, so it reaches that only through `ways`."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.session.saves.slots import Slot
from game.ui.kit import palette, sprites
from game.ui.kit.app import App
from game.ui.kit.enlarging import draw_enlarged
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen

if TYPE_CHECKING:
    from game.ui.menus import navigation
else:

    class _LoadedOnUse:
        def __getattr__(self, name):
            return getattr(import_module("game.ui.menus.navigation"), name)

    navigation = _LoadedOnUse()

SHOWN = 320, 180
"""The least of the picture that is on show."""
FIRST_FRAMES_SECONDS = 0.05
"""They are the slowest to draw, so no save is opened in them."""
FLAMES = (191, 88), (336, 88), (250, 111)
"""Where each stands in the picture."""


def show_title(app: App) -> None:
    app.quit()
    app.push(TitleScreen(app))


def _look_over(app: App, slot: Slot) -> Iterator[str]:
    """Loads nothing until its first step."""
    yield from navigation.look_over(app, slot)


class TitleScreen(Screen):
    idle_rate = 8

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._slots = Slot.in_progress()
        self._latest, self._now = "", 0.0
        self._loading: Thread | None = None
        self._looking = _look_over(app, self._slots[0]) if self._slots else None

    @property
    def busy(self) -> bool:
        return bool(self._looking and self._loading and not self._loading.is_alive())

    @property
    def ambience(self) -> tuple[str, ...]:
        return ("ambience_title",)

    def update(self, seconds: float) -> None:
        self._now += seconds
        if not self._loading and seconds:  # Only once the first frame is on show.
            self._loading = Thread(target=lambda: navigation.warm_up())
            self._loading.start()
        elif self.busy and self._looking and self._now > FIRST_FRAMES_SECONDS:
            if words := next(self._looking, None):
                self._latest = words
            else:
                self._looking = None

    def on_close(self) -> None:
        """The first title screen is never collected, since `warm_up` freezes all that then exists."""
        self._slots, self._looking = [], None
        self.controls.spots.clear()

    def _go(self, way: Callable[[], object]) -> None:
        if self._loading:
            self._loading.join()
        way()

    def _draw_picture(self, surface: pygame.Surface) -> None:
        art = sprites.picture("title_picture")
        zoom = max(1, min(surface.width // SHOWN[0], surface.height // SHOWN[1]), -(-surface.width // art.width))
        place = pygame.Rect(0, 0, art.width * zoom, art.height * zoom).move_to(center=surface.get_rect().center)
        if not place.contains(surface.get_rect()):
            surface.fill(palette.NIGHT)
        draw_enlarged(surface, art, place, zoom)
        frames = sprites.frames("title_flame")
        for index, (x, y) in enumerate(FLAMES):
            beat = int(self._now * sprites.FRAMES_PER_SECOND) * (not self.app.settings.values.steady_light) + index
            flame = sprites.enlarged((frames[beat % len(frames)],), sprites.TILE * zoom)
            surface.blit(flame, flame.get_rect(midbottom=(place.left + x * zoom, place.top + y * zoom)))

    def draw(self, paint: Painter) -> None:
        app, slots = self.app, self._slots
        self._draw_picture(paint.surface)
        x, y = paint.bounds.width * 0.225, paint.bounds.centery - 262
        paint.text("Scrolls", (x, y), palette.GOLD, 76, "title", anchor="center", shadow=True)
        paint.text("& Pouches", (x, y + 78), palette.GOLD, 76, "title", anchor="center", shadow=True)
        paint.text(
            "A dungeon crawl in which every die is rolled on screen",
            (x, y + 142),
            size=17,
            anchor="center",
            shadow=True,
        )
        guide = "Learn to play", partial(self._go, lambda: navigation.first_delve(app)), "G"
        is_new = not (slots or app.settings.values.guided)
        chief: list[tuple[str, Callable[[], object], str]] = [guide] if is_new else []
        if slots:
            chief.append(("Continue", partial(self._go, lambda: navigation.carry_on(app, slots[0])), "C"))
        chief.append(("New game", partial(self._go, lambda: navigation.new_game(app)), "N"))
        others: list[tuple[str, Callable[[], object], str]] = [
            *[("Saved games", partial(self._go, lambda: navigation.other_games(app)), "A")] * bool(slots),
            ("Adventures", partial(self._go, lambda: navigation.adventures(app)), "V"),
            *[guide] * (not is_new),
            ("Rules lab", partial(self._go, lambda: navigation.lab(app)), "R"),
            ("Rule book", partial(self._go, lambda: navigation.book(app)), "B"),
            ("Journal", partial(self._go, lambda: navigation.journal(app)), "O"),
            ("Options", partial(self._go, lambda: navigation.options(app)), "S"),
            ("Quit", app.quit, "Q"),
        ]
        for index, (label, press, key) in enumerate(chief):
            self.controls.button(paint, FRect(x - 190, y + 204 + index * 56, 380, 48), label, press, key, size=20)
        for index, (label, press, key) in enumerate(others):
            self.controls.button(
                paint,
                FRect(x - 190 + index % 2 * 194, y + 216 + len(chief) * 56 + index // 2 * 46, 186, 38),
                label,
                press,
                key,
                size=16,
            )
        note = (
            app.settings.trouble
            or self._latest
            or "New here? The first delve teaches the game in five minutes." * is_new
        )
        paint.text(
            note,
            (x, y + 184),
            palette.BAD if app.settings.trouble else palette.DIM,
            14,
            anchor="center",
            within=540 if app.settings.trouble else 460,
            shadow=True,
        )
        paint.text(
            "Scrolls & Pouches rules by Nik Vinter",
            (x, paint.bounds.bottom - 30),
            palette.DIM,
            14,
            anchor="center",
            shadow=True,
        )
