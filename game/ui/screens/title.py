"""The title screen."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.session.autosave import Autosave
from game.session.saves import Slot
from game.session.session import Session
from game.ui import palette, sprites
from game.ui.app import App
from game.ui.book.reader import rule_book
from game.ui.painter import Painter
from game.ui.play.way_out import WayOut
from game.ui.screen import Screen
from game.ui.screens.journal import open_journal
from game.ui.screens.new_game import NewGameScreen
from game.ui.screens.options import OptionsScreen
from game.ui.screens.play import PlayScreen
from game.ui.screens.resume import list_games, resume, whereabouts

SHOWN = 320, 180
"""The least of the picture that is on show."""
FLAMES = (191, 88), (336, 88), (250, 111)
"""Where each stands in the picture."""


def play(app: App, session: Session, slot: Slot | None = None) -> None:
    """With no slot it is a new game, which gets one of its own."""
    autosave = Autosave(session, slot or Slot.fresh(), on_disk=bool(slot))
    app.replace_all(PlayScreen(app, session, autosave, WayOut("Title screen", partial(show_title, app))))


def show_title(app: App) -> None:
    app.quit()
    app.push(TitleScreen(app))


class TitleScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._slots = Slot.in_progress()
        latest = self._slots[0].load().session if self._slots else None
        self._latest, self._now = whereabouts(latest) if latest else "", 0.0
        self._backdrop = pygame.Surface((0, 0))

    @property
    def ambience(self) -> tuple[str, ...]:
        return ("ambience_title",)

    def update(self, seconds: float) -> None:
        self._now += seconds

    def _new_game(self) -> None:
        self.app.push(NewGameScreen(self.app, partial(play, self.app)))

    # These are imported when wanted, to keep the first frame early.

    def _open_lab(self) -> None:
        from game.ui.lab.hub import LabScreen

        self.app.push(LabScreen(self.app))

    def _open_adventures(self) -> None:
        from game.ui.screens.adventures import list_adventures

        list_adventures(self.app, partial(play, self.app))

    def _guide(self) -> None:
        from game.ui.screens.first_delve import FirstDelve

        back = WayOut.back_to(self, "Start a campaign")

        def leave() -> None:
            back.go()
            self._new_game()

        self.app.push(FirstDelve(self.app, back._replace(go=leave)))

    def _draw_picture(self, surface: pygame.Surface) -> None:
        art = sprites.picture("title_picture")
        zoom = max(1, min(surface.width // SHOWN[0], surface.height // SHOWN[1]), -(-surface.width // art.width))
        if self._backdrop.width != art.width * zoom:
            self._backdrop = pygame.transform.scale_by(art, zoom).convert()
        place = self._backdrop.get_rect(center=surface.get_rect().center)
        if not place.contains(surface.get_rect()):
            surface.fill(palette.NIGHT)
        surface.blit(self._backdrop, place)
        frames = sprites.frames("title_flame")
        for index, (x, y) in enumerate(FLAMES):
            beat = int(self._now * sprites.FRAMES_PER_SECOND) * (not self.app.settings.values.steady_light) + index
            flame = sprites.enlarged((frames[beat % len(frames)],), sprites.TILE * zoom)
            surface.blit(flame, flame.get_rect(midbottom=(place.left + x * zoom, place.top + y * zoom)))

    def draw(self, paint: Painter) -> None:
        app, slots, start = self.app, self._slots, partial(play, self.app)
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
        guide = "Learn to play", self._guide, "G"
        is_new = not (slots or app.settings.values.guided)
        chief: list[tuple[str, Callable[[], object], str]] = (
            [guide] if is_new else [("Continue", partial(resume, app, slots[0], start), "C")] if slots else []
        )
        chief.append(("New game", self._new_game, "N"))
        others: list[tuple[str, Callable[[], object], str]] = [
            *[("Other games", partial(list_games, app, start), "A")] * (len(slots) > 1),
            ("Adventures", self._open_adventures, "V"),
            *[guide] * (not is_new),
            ("Rules lab", self._open_lab, "R"),
            ("Rule book", lambda: app.push(rule_book(app)), "B"),
            ("Journal", partial(open_journal, app, None, "Campaigns"), "O"),
            ("Options", lambda: app.push(OptionsScreen(app)), "S"),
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
            within=540,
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
