"""Draws the column of party cards, gauges and the minimap."""

from collections.abc import Collection
from functools import partial

from pygame import FRect

from game.model.commands import ToggleTorch
from game.model.words import counted
from game.session.log.game_log import Fate
from game.session.queries.bodies import lies_here
from game.session.view.snapshots import HeroView, View
from game.ui.control.controller import PlayerController
from game.ui.hud import cards, gauges, risks
from game.ui.hud.cached_panel import CachedPanel
from game.ui.hud.gauges import Gauge
from game.ui.hud.minimap import Minimap
from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.bindings import key_for
from game.ui.kit.controls import Controls, Hotspot
from game.ui.kit.painter import Painter
from game.ui.kit.tooltips import TipLine, aside
from game.ui.play.board import Board
from game.ui.play.prompts import Prompts

CARD_HEIGHT = 82
PORTRAIT_WIDTH = 62
TALLEST_MINIMAP = 260
GAP = 6


class Sidebar:
    """Shows the party as it stands on the stage, which may trail behind the game."""

    def __init__(self, controller: PlayerController, controls: Controls, board: Board, prompts: Prompts) -> None:
        self._controller = controller
        self._stage = controller.animator.stage
        self._controls = controls
        self._board = board
        self._prompts = prompts
        self._minimap = Minimap()
        self._panel = CachedPanel(controls)
        self.gauge_rows: dict[Gauge, FRect] = {}
        self._risk_rows: dict[int, FRect] = {}
        self._numbers: dict[int, int] = {}
        """This holds the number of every hero drawn so far, since a fate does not hold one."""

    def draw(self, paint: Painter, rect: FRect) -> None:
        """Draws the sidebar, afresh only if what it shows has changed."""
        controller = self._controller
        stage = self._stage
        heroes = [(actor.who.health, actor.who.conditions) for actor in stage.actors.values() if actor.who.hero]
        acting = controller.hero_in(stage.view).number if stage.view.heroes else None
        deaths = len(controller.animator.game_log.fates)
        shows = stage.view, stage.map_view, heroes, acting, deaths, controller.idle
        self._panel.draw(paint, rect, shows, partial(self._draw, paint, rect))
        # These change with every tile that is pointed at, so they are no part of the kept picture.
        for hero, row in self._risk_rows.items():
            if not stage.foes_are_acting:
                risks.draw_risk(paint, row, self._board.foresight, stage.foresight, hero)

    def _draw(self, paint: Painter, rect: FRect) -> None:
        view = self._stage.view
        self._risk_rows = {}
        paint.fill(rect, palette.BACKDROP)
        paint.fill(FRect(rect.right - 2, 0, 2, rect.height), palette.EDGE)
        self._controls.add(Hotspot(rect))
        paint.text(view.dungeon, (13, 22), palette.GOLD, 20, "title", within=rect.width - 26)
        place = f"Floor {view.depth} · {counted(len(view.rooms), 'room')} · {view.rules.title}"
        paint.text(place, (13, 45), palette.DIM, 13, within=rect.width - 26)

        first_card = FRect(8, 60, rect.width - 18, CARD_HEIGHT)
        below_cards = self._draw_party(paint, first_card, view)
        panel = FRect(first_card.left, below_cards, first_card.width, gauges.HEIGHT)
        toggle_torch = partial(self._controller.order, ToggleTorch())
        self.gauge_rows = gauges.draw_gauges(paint, self._controls, panel, view, toggle_torch)
        height = min(TALLEST_MINIMAP, rect.bottom - panel.bottom - GAP - 8)
        self._draw_minimap(paint, FRect(panel.left, panel.bottom + GAP, panel.width, height))

    def _draw_party(self, paint: Painter, slot: FRect, view: View) -> float:
        """Draws a card for each hero, living or dead, from `slot` down. Returns where the next panel starts."""
        fates = self._fates_on_show(view)
        for entity in self._card_order(view, fates):
            if entity in fates:
                cards.draw_fallen(paint, slot, fates[entity])
            elif (hero := view.hero(entity)) and entity in self._stage.actors:
                self._draw_card(paint, slot, view, hero)
            slot = slot.move(0, CARD_HEIGHT + GAP)
        return slot.top

    def _fates_on_show(self, view: View) -> dict[int, Fate]:
        """Returns the fates of the heroes whose places are still empty, and whose bodies lie on this floor."""
        fates = self._controller.animator.game_log.fates
        living = {hero.who.id for hero in view.heroes} - {fate.hero.id for fate in fates}
        vacancies = view.party_size - len(living)
        latest = fates[len(fates) - vacancies :]
        return {fate.hero.id: fate for fate in latest if lies_here(self._controller.session, fate)}

    def _card_order(self, view: View, fallen: Collection[int]) -> list[int]:
        """Sorts the heroes by number. One who fell before the game was loaded takes the first number that is free."""
        numbers = {hero.who.id: hero.number for hero in view.heroes}
        self._numbers |= numbers
        for entity in fallen:
            if entity in self._numbers:
                numbers[entity] = self._numbers[entity]
        free = iter([number for number in range(1, view.party_size + 1) if number not in numbers.values()])
        for entity in sorted(fallen):
            if entity not in numbers:
                numbers[entity] = next(free, view.party_size)
        return sorted(numbers, key=lambda entity: numbers[entity])

    def _draw_card(self, paint: Painter, rect: FRect, view: View, hero: HeroView) -> None:
        controller = self._controller
        shown = self._stage.actors[hero.who.id].who
        selected = hero is controller.hero_in(view)
        hovered = self._controls.is_over(rect)
        cards.draw_card(paint, rect, view, hero, shown, selected=selected, hovered=hovered, with_load=not view.fight)
        if view.fight:
            self._risk_rows[hero.who.id] = cards.last_row(rect)
        tip = cards.hero_tip(view, hero)
        tip += risks.risk_tip(self._stage.foresight, hero.who.id)
        tip.append(aside(view.rules.sheet.glossary))
        if better := controller.upgrades.get(hero.who.id):
            cards.draw_upgrade_arrow(paint, (rect.left + 12, rect.top + 32))
            tip.append(TipLine(f"The spare {better.kind.name} would be better.", palette.GOOD))
        if not selected:
            deed = "act with this hero" if view.fight else "lead the party"
            tip.append(TipLine(f"Click: {deed}", palette.GOLD))
        self._controls.add(Hotspot(rect, partial(controller.choose_hero, hero.number), tip=tip))
        portrait = FRect(rect.topleft, (PORTRAIT_WIDTH, rect.height))
        sheet_tip = cards.condition_lines(hero.conditions)  # Their icons lie on the portrait.
        sheet_tip.append(TipLine(f"Click, or {key_for(Action.SHEET)}: {hero.who.name}’s character sheet", palette.GOLD))
        self._controls.add(Hotspot(portrait, partial(self._prompts.open_sheet, hero.number), tip=sheet_tip))

    def _draw_minimap(self, paint: Painter, rect: FRect) -> None:
        view = self._stage.view
        self._minimap.draw(paint, rect, self._stage.map_view)
        spot = Hotspot(rect)
        pointer = self._controls.pointer
        may_travel = self._controller.idle and not view.fight and not view.ending
        if pointer and rect.collidepoint(pointer) and may_travel:
            at = self._minimap.tile_under(paint.to_pixel(pointer))
            if plan := self._board.plan_at(at):
                spot.press = partial(self._prompts.act_at, at)
                spot.tip = plan.tip("Click")
        self._controls.add(spot)
        button = FRect(rect.right - 62, rect.bottom - 26, 58, 22)
        self._controls.button(paint, button, "Map", self._prompts.open_map, Action.MAP, size=12)
