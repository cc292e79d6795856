"""The title screen, over a real room lit by the real engine."""

from functools import partial

from pygame import FRect, Vector2

from game.dungeon.sketch import sketch
from game.model.level import LootSpot, MonsterSpot, PropSpot
from game.session.autosave import Autosave
from game.session.saves import Slot
from game.session.session import Session
from game.ui import palette
from game.ui.app import App, Screen
from game.ui.painter import Painter
from game.ui.play.way_out import WayOut
from game.ui.screens.journal import open_journal
from game.ui.screens.new_game import NewGameScreen
from game.ui.screens.play import PlayScreen
from game.ui.screens.resume import list_games, resume, whereabouts
from game.ui.world.camera import Camera
from game.ui.world.renderer import WorldRenderer
from game.ui.world.stage import Stage

_PROPS = {"b": "brazier", "p": "pillar", "s": "statue", "m": "mushrooms", "c": "candles", "u": "urn", "x": "bones"}
_ROOM = """
    ####################
    ####################
    ########.b$b.#######
    #######s..=..s######
    #######c..=.g.u#####
    #######.p.=.p..#####
    #######...=....#####
    #######x..@..~~#####
    #######.p.=.~~~#####
    #######u..=.m~~#####
    ####################
"""


def play(app: App, session: Session, slot: Slot | None = None) -> None:
    """With no slot it is a new game, which gets one of its own."""
    autosave = Autosave(session, slot or Slot.fresh(), on_disk=bool(slot))
    app.replace_all(PlayScreen(app, session, autosave, WayOut("Title screen", partial(show_title, app))))


def show_title(app: App) -> None:
    app.quit()
    app.push(TitleScreen(app))


def _backdrop() -> Session:
    legend = {mark: partial(PropSpot, kind=kind) for mark, kind in _PROPS.items()}
    sleeper, chest = partial(MonsterSpot, kind="ghoul", asleep=True), partial(LootSpot, chest="chest")
    return Session.begin("pouches", 12, level=sketch(_ROOM, {**legend, "g": sleeper, "$": chest}))


class TitleScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._slots = Slot.in_progress()
        latest = self._slots[0].load().session if self._slots else None
        self._latest = whereabouts(latest) if latest else ""
        self._stage, self._camera, self._renderer = Stage(_backdrop().view), Camera(), WorldRenderer()
        self._camera.centre = Vector2(10.5, 5.3)

    # These two are imported when wanted, to keep the first frame early.

    def _open_lab(self) -> None:
        from game.ui.lab.hub import LabScreen

        self.app.push(LabScreen(self.app))

    def _open_adventures(self) -> None:
        from game.ui.screens.adventures import list_adventures

        list_adventures(self.app, partial(play, self.app))

    def update(self, seconds: float) -> None:
        self._stage.advance(seconds)

    def draw(self, paint: Painter) -> None:
        app, camera, slots, middle = self.app, self._camera, self._slots, paint.bounds.center
        camera.area, camera.zoom = paint.surface.get_rect(), max(2, round(4 * paint.scale))
        camera.clear_area = paint.to_pixels(FRect(middle[0], 0, 560, paint.bounds.height))
        self._renderer.draw(paint.surface, camera, self._stage)
        x, y = middle[0] - 330, middle[1] - 262
        paint.text("Scrolls", (x, y), palette.GOLD, 76, "title", anchor="center", shadow=True)
        paint.text("& Pouches", (x, y + 78), palette.GOLD, 76, "title", anchor="center", shadow=True)
        paint.text("A dungeon crawl in which every die is rolled on screen", (x, y + 146), size=17, anchor="center")
        start = partial(play, app)
        buttons = [
            ("Continue", partial(resume, app, slots[0], start) if slots else None, "C"),
            *[("Other games", partial(list_games, app, start), "A")] * (len(slots) > 1),
            ("New game", lambda: app.push(NewGameScreen(app, start)), "N"),
            ("Adventures", self._open_adventures, "V"),
            ("Rules lab", self._open_lab, "R"),
            ("Journal and records", partial(open_journal, app, None, "Campaigns"), "O"),
            ("Quit", app.quit, "Q"),
        ]
        for index, (label, press, key) in enumerate(buttons):
            self.controls.button(paint, FRect(x - 140, y + 204 + index * 48, 280, 42), label, press, key, size=19)
        if self._latest:
            paint.text(self._latest, (x, y + 186), palette.DIM, 13, anchor="center", within=560)
        credit = "Scrolls & Pouches rules by Nik Vinter"
        paint.text(credit, (x, paint.bounds.bottom - 36), palette.DIM, 14, anchor="center")
