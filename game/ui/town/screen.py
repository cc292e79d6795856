"""Shows the town, between dungeons."""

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
from game.ui.kit import keymaps, palette
from game.ui.kit.actions import Action, Shortcut
from game.ui.kit.app import App
from game.ui.kit.bindings import ORDERS, key_for, label_of
from game.ui.kit.controls import Hotspot
from game.ui.kit.dialog import Choice, Dialog
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.tooltips import TipLine, aside, heading
from game.ui.town import homecoming
from game.ui.town.party_screens import PartyScreens
from game.ui.town.shop import ShopScreen
from game.ui.town.street import BUILDINGS, Building, Street

TRAY_SECONDS = 6
RESTOCK_KEY = "R"
CARD_STEP = 254


def _shortcut_in_town(order: Action) -> Shortcut:
    """Returns the order itself, or its usual key if it has been bound to a key that the street needs."""
    key = key_for(order)
    works_the_focus = keymaps.MENU.action_for(key) in (Action.CONFIRM, Action.NEXT)
    opens_a_building = any(building.hotkey == key for building in BUILDINGS)
    return ORDERS[order] if works_the_focus or opens_a_building else order


def _restock_shortcut() -> Shortcut:
    """Gives way to an order that has been bound to the same key."""
    taken = [label_of(_shortcut_in_town(order)) for order in (Action.PACKS, Action.SHEET, Action.JOURNAL)]
    return "" if RESTOCK_KEY in taken else RESTOCK_KEY


class TownScreen(Screen):
    """Lies over the play screen, and leaves when the party does."""

    idle_rate = 8
    gives_orders = True

    def __init__(
        self, app: App, controller: PlayerController, prompts: PartyScreens, open_menu: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._controller = controller
        self._prompts = prompts
        self._open_menu = open_menu
        self._street = Street()
        self._rolled_at = -math.inf
        self._restock: Deal | None = None
        self._restock_priced_after: int | None = None
        """So many commands had been taken when restocking was last priced."""
        self._summary_due = homecoming.is_due(controller.view)

    @property
    def busy(self) -> bool:
        animator = self._controller.animator
        dice_are_rolling = animator.tray.is_rolling(animator.stage.now)
        return self._summary_due or self._street.walking or not self._controller.idle or dice_are_rolling

    def update(self, seconds: float) -> None:
        self._street.update(seconds)
        self._controller.update(seconds)
        view = self._controller.view
        if not view.town or view.ending:
            self.app.pop()
        elif self._summary_due:
            self._show_summary()

    def _show_summary(self) -> None:
        self._summary_due = False
        title, paragraphs = homecoming.summary(self._controller.session)
        self.app.push(Dialog(self.app, title, paragraphs, [Choice("Into town", key=Action.CANCEL)]))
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
        """Makes a deal. If that rolls any dice, the tray shows them for a while."""
        controller = self._controller
        game_log = controller.session.game_log
        controller.catch_up()
        last_roll = game_log.last_roll
        controller.order(Trade(deal.key))
        if game_log.last_roll is not last_roll:
            self._rolled_at = controller.animator.stage.now

    def _restock_deal(self) -> Deal | None:
        """Prices restocking once for each command, and not for each frame."""
        session = self._controller.session
        if self._restock_priced_after != session.commands_taken:
            self._restock_priced_after = session.commands_taken
            self._restock = market.deal(session, "store", "restock")
        return self._restock

    def _lit_building(self, paint: Painter) -> Building | None:
        """Returns the building under the pointer, or else the one whose sign has the focus."""
        for building in BUILDINGS:
            if self.controls.is_over(self._street.place_of(paint, building)):
                return building
        focus = self.controls.focus
        if focus is not None and focus < len(BUILDINGS):
            return BUILDINGS[focus]
        return None

    def draw(self, paint: Painter) -> None:
        view = self._controller.view
        self._street.draw(paint, view.heroes, self._lit_building(paint))
        self._draw_signs(paint)
        paint.text("Lanternwick", (24, 34), palette.GOLD, 30, "title", shadow=True)
        _draw_purse(paint, view)
        _draw_advice(paint, view)
        news = self._controller.notice or str(self._controller.session.game_log.log[-1])
        draw_pill(paint, news, FRect(paint.bounds.centerx - 330, 0, 660, 40), palette.EDGE, top=12)
        left = paint.bounds.centerx - 630
        top = paint.bounds.bottom - 132
        self._draw_party(paint, view, left, top + 40)
        restock = FRect(left + 4 * CARD_STEP, top, 244, 36)
        self._draw_restock(paint, restock)
        self._draw_buttons(paint, restock.left, restock.top + 43)
        self._draw_tray(paint)

    def _draw_signs(self, paint: Painter) -> None:
        for building in BUILDINGS:
            place = self._street.place_of(paint, building)
            enter = partial(self._enter, building)
            tip = [heading(building.label), TipLine(building.does)]
            self.controls.add(Hotspot(place, enter, tip=tip, focusable=False))
            sign = FRect(0, 0, 112, 32).move_to(midbottom=(place.centerx, place.top - 4))
            self.controls.button(paint, sign, building.label, enter, building.hotkey, size=16)

    def _draw_party(self, paint: Painter, view: View, left: float, top: float) -> None:
        for index, hero in enumerate(view.roster):
            card = FRect(left + index * CARD_STEP, top, 246, 82)
            hovered = self.controls.is_over(card)
            cards.draw_card(paint, card, view, hero, hero.who, selected=False, hovered=hovered, numbered=False)
            if hero.who.id in self._controller.upgrades:
                cards.draw_upgrade_arrow(paint, (card.left + 12, card.top + 14))
            tip = cards.hero_tip(view, hero) if hovered else ()
            self.controls.add(Hotspot(card, partial(self._prompts.open_sheet, hero.number), tip=tip, focusable=False))

    def _draw_restock(self, paint: Painter, rect: FRect) -> None:
        deal = self._restock_deal()
        if not deal:
            return
        press = None if deal.lacks else partial(self._strike, deal)
        tip = [TipLine(deal.text), aside(deal.lacks or deal.sum)]
        self.controls.button(paint, rect, _restock_label(deal), press, _restock_shortcut(), tip=tip)

    def _draw_buttons(self, paint: Painter, left: float, top: float) -> None:
        buttons: tuple[tuple[str, Callable[[], object], Shortcut], ...] = (
            ("Packs", self._prompts.open_pack, _shortcut_in_town(Action.PACKS)),
            ("Sheets", self._prompts.open_sheet, _shortcut_in_town(Action.SHEET)),
            ("Journal", self._prompts.open_journal, _shortcut_in_town(Action.JOURNAL)),
            ("Menu", self._open_menu, Action.CANCEL),
        )
        for index, (label, press, shortcut) in enumerate(buttons):
            row, column = divmod(index, 2)
            self.controls.button(paint, FRect(left + column * 125, top + row * 43, 119, 36), label, press, shortcut)

    def _draw_tray(self, paint: Painter) -> None:
        animator = self._controller.animator
        if animator.stage.now - self._rolled_at < TRAY_SECONDS:
            rect = FRect(0, 0, *TRAY).move_to(midtop=(paint.bounds.centerx, 130))
            animator.tray.draw(paint, rect, rect.left, animator.stage.now)


def _restock_label(deal: Deal) -> str:
    if deal.price:
        return f"Restock ({deal.price} gp)"
    return "Restocked" if deal.lacks else "Restock from the stash"


def _draw_purse(paint: Painter, view: View) -> None:
    right = paint.bounds.right - 24
    paint.box(FRect(paint.bounds.right - 214, 10, 202, 64), palette.BACKDROP)
    coins = paint.text(f"{view.coins} gp", (right, 30), palette.GOLD, 22, "bold", anchor="midright", shadow=True)
    paint.icon("coins", (coins.left - 22, 28), 32)
    supplies = f"{counted(view.spare_torches, 'torch')} · {counted(view.rations, 'ration')}"
    paint.text(supplies, (right, 58), anchor="midright", shadow=True)


def _draw_advice(paint: Painter, view: View) -> None:
    if view.town and not view.town.nights:
        advice = f"{counted(view.cleared, 'dungeon')} done. The gate opens after a night at the inn."
    else:
        advice = f"The gate is open: dungeon {view.cleared + 1} is {view.dungeon}."
    paint.box(FRect(14, 55, paint.width(advice, 16) + 20, 27), palette.BACKDROP, None)
    paint.text(advice, (24, 68), size=16)
