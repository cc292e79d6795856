"""The column of party cards, gauges and the minimap."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.model.commands import ToggleTorch
from game.model.geometry import Point
from game.model.words import counted
from game.session.queries.bodies import lies_here
from game.session.view.snapshots import HeroView, View
from game.ui.control.click_plans import ClickPlan
from game.ui.control.controller import PlayerController
from game.ui.hud import cards, gauges
from game.ui.hud.cached_panel import CachedPanel
from game.ui.hud.minimap import Minimap
from game.ui.kit import palette
from game.ui.kit.bindings import key_for
from game.ui.kit.painter import Painter
from game.ui.kit.widgets import Controls, Hotspot, TipLine, aside

CARD_HEIGHT, GAP = 82, 6


class Sidebar:
    def __init__(
        self,
        controller: PlayerController,
        controls: Controls,
        intent_at: Callable[[Point], ClickPlan | None],
        go_to: Callable[[Point], object],
        open_map: Callable[[], object],
        open_sheet: Callable[[int], object],
    ) -> None:
        self._open_map, self._open_sheet = open_map, open_sheet
        self._controller, self._controls, self._intent_at, self._go_to = controller, controls, intent_at, go_to
        self._minimap, self.gauge_rows = Minimap(), list[FRect]()
        self._kept = CachedPanel(controls)
        self._numbers: dict[int, int] = {}
        """Of every hero drawn so far, since a fate does not hold one."""

    def draw(self, paint: Painter, rect: FRect) -> None:
        controller, stage = self._controller, self._controller.animator.stage
        heroes = [(actor.who.health, actor.who.conditions) for actor in stage.actors.values() if actor.who.hero]
        acting = controller.hero_in(stage.view) if stage.view.heroes else None
        shows = (
            stage.view,
            stage.map_view,
            heroes,
            acting and acting.number,
            len(controller.animator.game_log.fates),
            controller.idle,
        )
        self._kept.draw(paint, rect, shows, partial(self._draw, paint, rect))

    def _draw(self, paint: Painter, rect: FRect) -> None:
        controller, controls = self._controller, self._controls
        stage = controller.animator.stage
        view = stage.view
        paint.fill(rect, palette.BACKDROP)
        paint.fill(FRect(rect.right - 2, 0, 2, rect.height), palette.EDGE)
        controls.add(Hotspot(rect))
        paint.text(view.dungeon, (13, 22), palette.GOLD, 20, "title", within=rect.width - 26)
        place = f"Floor {view.depth} · {counted(len(view.rooms), 'room')} · {view.rules.title}"
        paint.text(place, (13, 45), palette.DIM, 13, within=rect.width - 26)
        slot = FRect(8, 60, rect.width - 18, CARD_HEIGHT)
        fallen = controller.animator.game_log.fates
        vacancies = view.party_size - len({hero.who.id for hero in view.heroes} - {fate.hero.id for fate in fallen})
        fates = {
            fate.hero.id: fate for fate in fallen[len(fallen) - vacancies :] if lies_here(controller.session, fate)
        }
        numbers = {hero.who.id: hero.number for hero in view.heroes}
        self._numbers |= numbers
        numbers |= {entity: self._numbers[entity] for entity in fates if entity in self._numbers}
        spare = (number for number in range(1, view.party_size + 1) if number not in numbers.values())
        numbers |= {entity: next(spare, view.party_size) for entity in sorted(fates) if entity not in numbers}
        for entity in sorted(numbers, key=numbers.__getitem__):
            if entity in fates:
                cards.draw_fallen(paint, slot, fates[entity])
            elif (hero := view.hero(entity)) and entity in stage.actors:
                self._draw_card(paint, slot, view, hero)
            slot = slot.move(0, CARD_HEIGHT + GAP)
        panel = FRect(slot.topleft, (slot.width, gauges.HEIGHT))
        self.gauge_rows = gauges.draw_gauges(paint, controls, panel, view, partial(controller.order, ToggleTorch()))
        chart = FRect(panel.left, panel.bottom + GAP, panel.width, min(260, rect.bottom - panel.bottom - GAP - 8))
        self._minimap.draw(paint, chart, stage.map_view)
        pointer, go, tip = controls.pointer, None, []
        if pointer and chart.collidepoint(pointer) and controller.idle and not (view.fight or view.ending):
            at = self._minimap.tile_under(paint.to_pixel(pointer))
            if intent := self._intent_at(at):
                go, tip = partial(self._go_to, at), intent.tip("Click")
        controls.add(Hotspot(chart, go, tip=tip))
        controls.button(
            paint, FRect(chart.right - 62, chart.bottom - 26, 58, 22), "Map", self._open_map, key_for("M"), size=12
        )

    def _draw_card(self, paint: Painter, rect: FRect, view: View, hero: HeroView) -> None:
        controller = self._controller
        shown, selected = controller.animator.stage.actors[hero.who.id].who, hero is controller.hero_in(view)
        cards.draw_card(paint, rect, view, hero, shown, selected=selected, hovered=self._controls.is_over(rect))
        tip = [*cards.hero_tip(view, hero), aside(view.rules.sheet.glossary)]
        if better := controller.upgrades.get(hero.who.id):
            cards.draw_upgrade_arrow(paint, (rect.left + 12, rect.top + 32))
            tip.append(TipLine(f"The spare {better.kind.name} would be better.", palette.GOOD))
        if not selected:
            tip.append(TipLine(f"Click: {'act with this hero' if view.fight else 'lead the party'}", palette.GOLD))
        self._controls.add(Hotspot(rect, partial(controller.choose_hero, hero.number), tip=tip))
        face = FRect(rect.topleft, (62, rect.height))
        self._controls.add(
            Hotspot(
                face,
                partial(self._open_sheet, hero.number),
                tip=[TipLine(f"Click, or {key_for('P')}: {hero.who.name}’s character sheet", palette.GOLD)],
            )
        )
