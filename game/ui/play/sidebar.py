"""The column of party cards, gauges and the minimap."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.model.commands import ToggleTorch
from game.model.geometry import Point
from game.model.words import counted
from game.ui import palette
from game.ui.hud import cards, gauges
from game.ui.hud.minimap import Minimap
from game.ui.painter import Painter
from game.ui.play.pilot import Pilot
from game.ui.widgets import Controls, Hotspot, TipLine

CARD_HEIGHT, GAP = 82, 6


class Sidebar:
    def __init__(self, pilot: Pilot, controls: Controls, go_to: Callable[[Point], object]) -> None:
        self._pilot, self._controls, self._go_to = pilot, controls, go_to
        self._minimap = Minimap()

    def draw(self, paint: Painter, rect: FRect) -> None:
        pilot, controls = self._pilot, self._controls
        stage = pilot.director.stage
        view = stage.view
        paint.fill(rect, palette.BACKDROP)
        paint.fill(FRect(rect.right - 2, 0, 2, rect.height), palette.EDGE)
        controls.add(Hotspot(rect))
        paint.text(view.dungeon, (13, 22), palette.GOLD, 20, "title", within=rect.width - 26)
        place = f"Floor {view.depth} · {counted(len(view.rooms), 'room')} · {view.rules.title}"
        paint.text(place, (13, 45), palette.DIM, 13, within=rect.width - 26)
        slot = FRect(8, 60, rect.width - 18, CARD_HEIGHT)
        fates = pilot.director.chronicle.fates
        for place_in_line, hero in enumerate(view.heroes):
            if any(fate.hero.id == hero.who.id for fate in fates):
                continue
            shown, selected = stage.actors[hero.who.id].who, hero is pilot.hero_in(view)
            cards.draw_card(paint, slot, view, hero, shown, selected=selected, hovered=controls.is_over(slot))
            does = "act with this hero" if view.fight else "lead the party"
            tip = cards.hero_tip(view, hero) + [TipLine(f"Click: {does}", palette.GOLD)] * (not selected)
            controls.add(Hotspot(slot, partial(pilot.choose_hero, place_in_line), tip=tip))
            slot = slot.move(0, CARD_HEIGHT + GAP)
        for fate in fates:
            cards.draw_fallen(paint, slot, fate)
            slot = slot.move(0, CARD_HEIGHT + GAP)
        panel = FRect(slot.topleft, (slot.width, gauges.HEIGHT))
        gauges.draw_gauges(paint, controls, panel, view, partial(pilot.order, ToggleTorch()))
        chart = FRect(panel.left, panel.bottom + GAP, panel.width, min(260, rect.bottom - panel.bottom - GAP - 8))
        self._minimap.draw(paint, chart, stage.map_view)
        controls.add(Hotspot(chart, partial(self._travel, paint.scale)))

    def _travel(self, scale: float) -> None:
        if (pointer := self._controls.pointer) and not self._pilot.view.fight:
            self._go_to(self._minimap.tile_under((pointer[0] * scale, pointer[1] * scale)))
