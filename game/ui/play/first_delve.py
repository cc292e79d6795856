"""The guided first delve: the real game, with a guide who sets one task at a time."""

import math

from pygame import FRect

from game.model.items import TORCH
from game.model.recruit import Recruit
from game.session.adventures import FIRST_DELVE, playable_floors, shipped_folder
from game.session.session import Session
from game.ui.kit import palette
from game.ui.kit.app import App
from game.ui.kit.bindings import key_for, with_keys
from game.ui.kit.painter import Painter
from game.ui.kit.settings import may_move
from game.ui.kit.sound import speaker
from game.ui.kit.way_out import WayOut
from game.ui.kit.widgets import Hotspot, TipLine, draw_lines
from game.ui.play.guide import TASKS, Guide, Task
from game.ui.play.screen import PlayScreen
from game.ui.world.marks import Marks

SEED = 6
"""Its early rolls for wanderers show no 1, which would bring nothing here and so mislead."""
_SCORES = {"hit_dice": 3, "armor": 1, "Dexterity": 10, "Strength": 10, "Spellcasting": 8, "Constitution": 9}
PARTY = [
    Recruit("Maud", "hero_knight", _SCORES, ("dagger", "chainmail", "helmet"), (TORCH, TORCH)),
    Recruit("Teasel", "hero_ranger", _SCORES, ("spear", "chainmail", "leather_cap"), ("bandage", "bandage")),
]


class FirstDelve(PlayScreen):
    def __init__(self, app: App, way_out: WayOut) -> None:
        floors = playable_floors(shipped_folder() / FIRST_DELVE, app.library.level_catalogue)
        session = Session.begin(app.library.edition("pouches"), SEED, PARTY, floors=floors)
        super().__init__(app, session, None, way_out)
        self.guide, self._skip = Guide(), way_out.go
        self.task = self.guide.task(session.view)
        app.settings.values.guided = True
        app.settings.save()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # Auto-explore would run on through the next task before the guide had set it.
        if (
            self.controller.interruptible
            and self.task.is_done(self.controller.view)
            and not self.controller.view.ending
        ):
            self.controller.runner = None

    def _advise(self) -> None:
        task, self.task = self.task, self.guide.task(self.controller.view)
        speaker.play("found" if self.task is not task and not self.controller.view.fight else None)

    def _draw_messages(self, paint: Painter, area: FRect) -> float:
        task, panel = self.task, FRect(area.left + 8, area.top + 6, area.width - 16, 80)
        paint.box(panel, palette.BACKDROP, palette.SKY)
        self.controls.add(Hotspot(panel))
        paint.text(task.title, (panel.left + 14, panel.top + 18), palette.SKY, 17, "bold")
        paint.segments(FRect(panel.right - 260, panel.top + 14, 150, 8), len(TASKS), self.guide.done + 1, palette.SKY)
        draw_lines(paint, with_keys(task.text), FRect(panel.left + 14, panel.top + 30, panel.width - 124, 40), size=16)
        self.controls.button(
            paint,
            FRect(panel.right - 96, panel.top + 18, 86, 38),
            "Skip all",
            self._skip,
            tip=[TipLine("Go straight to a real campaign. The menu, on Esc, has this too.")],
        )
        if self.controller.idle:
            self._point_out(paint, task)
        return super()._draw_messages(paint, FRect(area.left, panel.bottom, area.width, area.height))

    def _point_out(self, paint: Painter, task: Task) -> None:
        swell = 6 + 4 * math.sin(self.animator.stage.now * 5) * may_move()
        places = [spot.rect for spot in self.controls.spots if task.key and spot.key == key_for(task.key)]
        places += [self._sidebar.gauge_rows[task.gauge]] if task.gauge is not None else []
        for place in places:
            paint.box(place.inflate(swell, swell), None, palette.SKY, 9)
        view = self.controller.view
        things = [thing.at for thing in view.things if thing.role == task.thing and not thing.open]
        if at := min(things, key=view.leader.who.at.distance_squared, default=None):
            paint.surface.set_clip(self.board.camera.clear_area)
            Marks(paint, self.board.camera).brackets(at, palette.SKY)
            paint.surface.set_clip(None)
