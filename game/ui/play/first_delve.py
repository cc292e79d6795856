"""Holds the guided first delve: the real game, with a guide who sets one task at a time."""

import math

from pygame import FRect

from game.content.library import Library
from game.model.blueprint import Blueprint
from game.model.items import TORCH
from game.model.recruit import Recruit
from game.session.adventures import FIRST_DELVE, playable_floors, shipped_folder
from game.session.session import Session
from game.session.view.snapshots import View
from game.ui.kit import palette
from game.ui.kit.app import App
from game.ui.kit.bindings import with_keys
from game.ui.kit.controls import Hotspot
from game.ui.kit.painter import Painter
from game.ui.kit.settings import may_move
from game.ui.kit.sound import speaker
from game.ui.kit.tooltips import TipLine
from game.ui.kit.way_out import WayOut
from game.ui.kit.widgets import draw_lines
from game.ui.play.guide import TASKS, Guide
from game.ui.play.screen import PlayScreen
from game.ui.world.marks import Marks

RULES = "pouches"
"""The guide's words describe this rule set."""
SEED = 6
"""Its early rolls for wanderers show no 1, which would bring nothing here and so mislead."""
_SCORES = {"hit_dice": 3, "armor": 1, "Dexterity": 10, "Strength": 10, "Spellcasting": 8, "Constitution": 9}
PARTY = [
    Recruit("Maud", "hero_knight", _SCORES, ("dagger", "chainmail", "helmet", "belt_of_health"), (TORCH, TORCH)),
    Recruit(
        "Teasel", "hero_ranger", _SCORES, ("spear", "chainmail", "helmet", "belt_of_health"), ("bandage", "bandage")
    ),
]


def begin(library: Library, floor: Blueprint) -> Session:
    """Begins the delve. The heroes stand shoulder to shoulder, so that both meet each foe."""
    return Session.begin(library.edition(RULES), SEED, PARTY, floors=[floor], formation="wall")


class FirstDelve(PlayScreen):
    """Plays a small level that is never saved, with the guide's panel in place of hints."""

    def __init__(self, app: App, way_out: WayOut) -> None:
        (floor,) = playable_floors(shipped_folder() / FIRST_DELVE, app.library.level_catalogue)
        session = begin(app.library, floor)
        super().__init__(app, session, None, way_out)
        self.guide = Guide(floor)
        self.task = self.guide.task(session, session.view.leader)
        self._advised_at: tuple[View, int] | None = None
        """The task was chosen for this view and this acting hero."""
        app.settings.values.guided = True
        app.settings.save()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        controller = self.controller
        # Auto-explore would run on through the next task before the guide had set it.
        if controller.interruptible and not controller.view.ending and self.guide.is_done(self.task, controller.view):
            controller.runner = None

    def _advise(self) -> None:
        controller = self.controller
        moment = controller.view, controller.hero.who.id
        if moment == self._advised_at:
            return
        self._advised_at = moment
        task = self.guide.task(controller.session, controller.hero)
        if task is not self.task and not controller.view.fight:
            speaker.play("found")
        self.task = task

    def _draw_messages(self, paint: Painter, area: FRect) -> list[FRect]:
        panel = FRect(area.left + 8, area.top + 6, area.width - 16, 80)
        self._draw_task(paint, panel)
        if self.controller.idle:
            self._point_at_controls(paint)
            self._point_at_thing(paint)
        below = FRect(area.left, panel.bottom, area.width, area.height)
        return [panel, *super()._draw_messages(paint, below)]

    def _draw_task(self, paint: Painter, panel: FRect) -> None:
        paint.box(panel, palette.BACKDROP, palette.SKY)
        self.controls.add(Hotspot(panel))
        paint.text(self.task.title, (panel.left + 14, panel.top + 18), palette.SKY, 17, "bold")
        progress = FRect(panel.right - 260, panel.top + 14, 150, 8)
        paint.segments(progress, len(TASKS), self.guide.done + 1, palette.SKY)
        words = FRect(panel.left + 14, panel.top + 30, panel.width - 124, 40)
        draw_lines(paint, with_keys(self.task.text), words, size=16)
        skip = FRect(panel.right - 96, panel.top + 18, 86, 38)
        tip = [TipLine("Go straight to a real campaign. The menu, on Esc, has this too.")]
        self.controls.button(paint, skip, "Skip all", self._way_out.go, tip=tip)

    def _point_at_controls(self, paint: Painter) -> None:
        """Draws a pulsing ring around the task's button and gauge."""
        places = [spot.rect for spot in self.controls.spots if spot.shortcut is self.task.action]
        if self.task.gauge:
            places.append(self._sidebar.gauge_rows[self.task.gauge])
        swell = 6.0
        if may_move():
            swell += 4 * math.sin(self.animator.stage.now * 5)
        for place in places:
            paint.box(place.inflate(swell, swell), None, palette.SKY, 9)

    def _point_at_thing(self, paint: Painter) -> None:
        view = self.controller.view
        places = [thing.at for thing in view.things if thing.role == self.task.thing and not thing.open]
        if not places:
            return
        nearest = min(places, key=view.leader.who.at.distance_squared)
        paint.surface.set_clip(self.board.camera.clear_area)
        Marks(paint, self.board.camera).brackets(nearest, palette.SKY)
        paint.surface.set_clip(None)
