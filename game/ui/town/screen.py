"""The town, between dungeons."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.model.commands import Trade
from game.model.words import counted
from game.session.queries import market
from game.session.queries.market import Deal
from game.session.view.snapshots import View
from game.ui.control.controller import PlayerController
from game.ui.hud import cards
from game.ui.hud.layout import TRAY
from game.ui.hud.strips import draw_pill
from game.ui.kit import palette
from game.ui.kit.app import App
from game.ui.kit.bindings import key_for
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import Hotspot, TipLine, aside, heading
from game.ui.town import homecoming
from game.ui.town.party_screens import PartyScreens
from game.ui.town.shop import ShopScreen
from game.ui.town.street import BUILDINGS, Building, Street

TRAY_SECONDS = 6


def _key_in_town(order: str) -> str:
    """As rebound, unless the street needs that key."""
    key = key_for(order)
    return order if key in ("Space", "Tab", *(building.hotkey for building in BUILDINGS)) else key


class TownScreen(Screen):
    """Lies over the play screen, and leaves when the party does."""

    idle_rate = 8
    gives_orders = True

    def __init__(
        self, app: App, controller: PlayerController, prompts: PartyScreens, open_menu: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._controller, self._prompts, self._open_menu = controller, prompts, open_menu
        self._street, self._rolled_at = Street(), -math.inf
        self._restock: tuple[int, Deal | None] = -1, None
        self._summary_due = homecoming.is_due(controller.view)

    @property
    def busy(self) -> bool:
        return (
            self._summary_due
            or self._street.walking
            or not self._controller.idle
            or self._controller.animator.tray.is_rolling(self._controller.animator.stage.now)
        )

    def update(self, seconds: float) -> None:
        self._street.update(seconds)
        self._controller.update(seconds)
        view = self._controller.view
        if not view.town or view.ending:
            self.app.pop()
        elif self._summary_due:
            self._summary_due = False
            self.app.push(
                Dialog(self.app, *homecoming.summary(self._controller.session), [Choice("Into town", key="Esc")])
            )
            self.app.gestures.note_prompt()

    def update_background(self, seconds: float) -> bool:
        if self._street.walking:
            self._street.update(seconds)
        return self._street.walking

    def _enter(self, building: Building) -> None:
        self._street.walk_to(building)
        if building.key == "stash":
            self._prompts.open_pack()
        else:
            self.app.push(ShopScreen(self.app, self._controller, building, self._strike))

    def _strike(self, deal: Deal) -> None:
        controller, game_log = self._controller, self._controller.session.game_log
        controller.catch_up()
        last_roll = game_log.last_roll
        controller.order(Trade(deal.key))
        if game_log.last_roll is not last_roll:
            self._rolled_at = controller.animator.stage.now

    def draw(self, paint: Painter) -> None:
        controller, controls = self._controller, self.controls
        view, bounds = controller.view, paint.bounds
        hovered = next((b for b in BUILDINGS if controls.is_over(self._street.place_of(paint, b))), None)
        self._street.draw(
            paint,
            view.heroes,
            hovered
            or (BUILDINGS[controls.focus] if controls.focus is not None and controls.focus < len(BUILDINGS) else None),
        )
        for building in BUILDINGS:
            place, enter = self._street.place_of(paint, building), partial(self._enter, building)
            controls.add(Hotspot(place, enter, tip=[heading(building.label), TipLine(building.does)], focusable=False))
            sign = FRect(0, 0, 112, 32).move_to(midbottom=(place.centerx, place.top - 4))
            controls.button(paint, sign, building.label, enter, building.hotkey, size=16)
        paint.text("Lanternwick", (24, 34), palette.GOLD, 30, "title", shadow=True)
        paint.box(FRect(bounds.right - 214, 10, 202, 64), palette.BACKDROP)
        purse = paint.text(
            f"{view.coins} gp", (bounds.right - 24, 30), palette.GOLD, 22, "bold", anchor="midright", shadow=True
        )
        paint.icon("coins", (purse.left - 22, 28), 32)
        stock = f"{counted(view.spare_torches, 'torch')} · {counted(view.rations, 'ration')}"
        paint.text(stock, (bounds.right - 24, 58), anchor="midright", shadow=True)
        paint.box(FRect(14, 55, paint.width(advice := self._advice(view), 16) + 20, 27), palette.BACKDROP, None)
        paint.text(advice, (24, 68), size=16)
        draw_pill(
            paint,
            controller.notice or str(controller.session.game_log.log[-1]),
            FRect(bounds.centerx - 330, 0, 660, 40),
            palette.EDGE,
            top=12,
        )
        self._draw_party(paint, view)
        if controller.animator.stage.now - self._rolled_at < TRAY_SECONDS:
            rect = FRect(0, 0, *TRAY).move_to(midtop=(bounds.centerx, 130))
            controller.animator.tray.draw(paint, rect, rect.left, controller.animator.stage.now)

    def _advice(self, view: View) -> str:
        if view.town and not view.town.nights:
            return f"{counted(view.cleared, 'dungeon')} done. The gate opens after a night at the inn."
        return f"The gate is open: dungeon {view.cleared + 1} is {view.dungeon}."

    def _draw_party(self, paint: Painter, view: View) -> None:
        bounds, controls, session = paint.bounds, self.controls, self._controller.session
        left, top = bounds.centerx - 630, bounds.bottom - 132
        for index, hero in enumerate(view.roster):
            card = FRect(left + index * 254, top + 40, 246, 82)
            cards.draw_card(
                paint, card, view, hero, hero.who, selected=False, hovered=controls.is_over(card), numbered=False
            )
            if hero.who.id in self._controller.upgrades:
                cards.draw_upgrade_arrow(paint, (card.left + 12, card.top + 14))
            controls.add(
                Hotspot(
                    card,
                    partial(self._prompts.open_sheet, hero.number),
                    tip=cards.hero_tip(view, hero) if controls.is_over(card) else (),
                    focusable=False,
                )
            )
        if self._restock[0] != session.commands_taken:
            self._restock = session.commands_taken, market.deal(session, "store", "restock")
        row, deal = FRect(left + 1016, top, 244, 36), self._restock[1]
        if deal:
            tip = [TipLine(deal.text), aside(deal.lacks or deal.sum)]
            controls.button(
                paint,
                row,
                f"Restock ({deal.price} gp)" if deal.price else "Restocked" if deal.lacks else "Restock from the stash",
                None if deal.lacks else partial(self._strike, deal),
                "R" * ("R" not in map(_key_in_town, "IPO")),
                tip=tip,
            )
        buttons = (
            ("Packs", self._prompts.open_pack, "I"),
            ("Sheets", self._prompts.open_sheet, "P"),
            ("Journal", self._prompts.open_journal, "O"),
            ("Menu", self._open_menu, "Esc"),
        )
        for index, (label, press, key) in enumerate(buttons):
            controls.button(
                paint,
                FRect(row.left + index % 2 * 125, row.top + 43 + index // 2 * 43, 119, 36),
                label,
                press,
                _key_in_town(key),
            )
