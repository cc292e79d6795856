"""Lists one building's deals, each with its price and the sum behind it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import cast

from game.model.commands import Command
from game.session.automation import travel
from game.session.queries import advice, gear, market
from game.session.queries.gear import Fitting
from game.session.queries.market import Deal, Service, Shop
from game.session.view.snapshots import ItemView
from game.ui.control.controller import PlayerController
from game.ui.inventory import verdicts
from game.ui.kit.app import App
from game.ui.kit.dialog import confirmation
from game.ui.kit.picker import Picker
from game.ui.kit.picker_row import Row
from game.ui.town.new_gear import offer_to_wear
from game.ui.town.shop_list import ShopRow, grouped, new_gear_in, price_tag, row_key, with_places_held
from game.ui.town.street import Building

_DEALS_THAT_CLOSE_THE_SHOP = Service.REST, Service.DEPART, Service.RETIRE


class ShopScreen(Picker):
    """Stays open from one deal to the next, and says how each piece of gear would suit the heroes."""

    def __init__(
        self, app: App, controller: PlayerController, building: Building, strike: Callable[[Deal], object]
    ) -> None:
        self._controller = controller
        self._shop = cast(Shop, building.key)
        self._strike_deal = strike
        self._fittings: dict[str, dict[int, Fitting]] = {}
        """This holds the gear that has been tried on since the last deal, by its kind and then by the hero."""
        self._listed = self._list()
        super().__init__(app, building.label, self._rows, self._with_purse(""), leave="Leave", stays=True)

    @property
    def _rows(self) -> list[Row]:
        return [listed.row for listed in self._listed]

    def _with_purse(self, news: str) -> str:
        return f"{news} You have {self._controller.view.coins} gp.".strip()

    def _list(self) -> list[ShopRow]:
        offered = market.deals(self._controller.session, self._shop)
        return [ShopRow(self._row_for(deals), deals[0]) for deals in grouped(offered)]

    def _describe(self, deal: Deal) -> str:
        if deal.kind and not deal.text:
            return advice.describe(self._controller.view.rules, deal.kind)
        return deal.text

    def _row_for(self, deals: list[Deal]) -> Row:
        """Makes the row for deals that are alike. It shows the cheapest that can be struck."""
        best = min(deals, key=lambda deal: (bool(deal.lacks), deal.price))
        if best.choice:
            return Row(
                best.icon,
                best.label,
                self._describe(best),
                partial(self._choose_among, deals),
                tab=best.shelf,
                caveat=best.lacks or "",
                price=f"from {price_tag(best.price)}",
            )
        label = best.label
        if len(deals) > 1:
            label += f": {len(deals)} to sell" if best.price < 0 else f": {len(deals)} in stock"
        ends_the_game = best.service is Service.RETIRE
        return Row(
            best.icon,
            label,
            self._describe(best),
            partial(self._confirm if ends_the_game else self._strike, best),
            price=price_tag(best.price),
            cost=best.sum,
            lacks=best.lacks,
            tab=best.shelf,
            risky=ends_the_game,
            for_all=self._button_for_all(deals),
        )

    def _button_for_all(self, deals: list[Deal]) -> tuple[str, Callable[[], object]] | None:
        """Offers to sell a whole row, or to undo that. Wares go singly, as they cannot be returned at their price."""
        total = sum(deal.price for deal in deals)
        if len(deals) < 2 or any(deal.lacks for deal in deals) or total > self._controller.view.coins:
            return None
        if total > 0 and deals[0].service is not Service.BUY_BACK:
            return None
        return f"All {len(deals)}: {price_tag(total)}", partial(self._strike_all, deals)

    def _with_details(self, on_show: list[Row]) -> list[Row]:
        """Adds verdicts to the gear on show. The rest is not tried on until its page is turned to."""
        wares = {}
        for row, deal in self._listed:
            if row.press and new_gear_in(deal) and row in on_show:
                wares[row] = deal
        self._try_on(wares.values())
        return [self._with_verdicts(row, wares[row]) if row in wares else row for row in on_show]

    def _try_on(self, deals: Iterable[Deal]) -> None:
        kinds = [new_gear_in(deal) for deal in deals]
        untried = [kind for kind in kinds if kind and kind not in self._fittings]
        self._fittings |= gear.try_on_wares(self._controller.session, untried)

    def _with_verdicts(self, row: Row, deal: Deal, only_for: int | None = None) -> Row:
        """Adds to a row how its gear would suit every hero, or only the one hero."""
        fittings = self._fittings.get(new_gear_in(deal), {})
        named = []
        for hero in self._controller.view.roster:
            if hero.who.id in fittings and only_for in (None, hero.who.id):
                named.append((hero.who.name, fittings[hero.who.id]))
        if named and only_for:
            fitting = fittings[only_for]
            return row._replace(remarks=[verdicts.verdict_on(fitting)], detail=fitting.summary)
        return row._replace(remarks=verdicts.in_brief(named), tip=verdicts.in_full(named))

    def _choose_among(self, deals: list[Deal]) -> None:
        """Asks whom a deal is for, or what it goes on."""
        self._try_on(deals)
        rows = []
        for deal in sorted(deals, key=lambda deal: deal.price):
            strike = partial(self._strike, deal)
            row = Row(deal.icon, deal.choice, "", strike, price=price_tag(deal.price), cost=deal.sum, lacks=deal.lacks)
            rows.append(self._with_verdicts(row, deal, deal.hero))
        note = self._with_purse(self._describe(deals[0]))
        self.app.push(Picker(self.app, deals[0].label, rows, note, leave="Back"))

    def _confirm(self, deal: Deal) -> None:
        self.app.push(confirmation(self.app, deal.text, deal.label, partial(self._strike, deal)))

    def _strike(self, deal: Deal) -> None:
        if deal.service in _DEALS_THAT_CLOSE_THE_SHOP:
            self.app.pop()
            self._strike_deal(deal)
        elif new_gear_in(deal):
            self._buy_gear(deal)
        else:
            self._strike_and_stay(deal)

    def _strike_and_stay(self, deal: Deal) -> None:
        self._strike_deal(deal)
        self._refresh(deal, self._controller.session.game_log.log[-1].text)

    def _strike_all(self, deals: list[Deal]) -> None:
        session = self._controller.session
        coins_before = self._controller.view.coins
        commands_before = session.commands_taken
        for deal in deals:
            self._strike_deal(deal)
        count = session.commands_taken - commands_before
        gain = self._controller.view.coins - coins_before
        news = f"You sell {count} for {gain} gp." if gain > 0 else f"You buy back {count} for {-gain} gp."
        last_line = session.game_log.log[-1]
        if last_line.tone == "warning":
            news += f" {last_line.text}"
        self._refresh(deals[0], news)

    def _buy_gear(self, deal: Deal) -> None:
        owned_before = {item.id for item in self._belongings()}
        self._strike_and_stay(deal)
        for item in self._belongings():
            if item.id not in owned_before and not item.worn:
                offer_to_wear(self.app, self._controller.session, item, partial(self._wear, deal))

    def _belongings(self) -> list[ItemView]:
        """Returns all that is in the packs and the stash."""
        view = self._controller.view
        carried = [item for hero in view.heroes for item in hero.items]
        return [*carried, *advice.at_hand(self._controller.session, view.leader.who.id)]

    def _wear(self, bought: Deal, orders: list[Command]) -> None:
        controller = self._controller
        controller.start(travel.once(*orders))
        controller.catch_up()
        self._refresh(bought, controller.notice or controller.session.game_log.log[-1].text)

    def _refresh(self, struck: Deal, news: str) -> None:
        self._controller.catch_up()
        self._controller.tell("")
        self._fittings = {}
        fresh = self._list()
        self._listed = with_places_held(self._listed, fresh, struck) if struck.kind else fresh
        self.restock(self._rows, self._with_purse(news))
        can_be_repeated = any(row_key(deal) == row_key(struck) and not row.lacks for row, deal in self._listed)
        if not can_be_repeated:
            # The focus goes to Leave, since a second Enter must not buy whatever took the deal's place.
            self.controls.focus = self.per_page
