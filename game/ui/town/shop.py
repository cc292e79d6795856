"""One building's deals, each with its price and the sum behind it."""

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
from game.ui.kit.picker import Picker, Row
from game.ui.town.street import Building

_CLOSES = Service.REST, Service.DEPART, Service.RETIRE


class ShopScreen(Picker):
    def __init__(
        self, app: App, controller: PlayerController, building: Building, strike: Callable[[Deal], object]
    ) -> None:
        self._controller, self._shop, self._strike_deal = controller, cast(Shop, building.key), strike
        self._fittings: dict[str, dict[int, Fitting]] = {}
        self._listed = self._list()
        super().__init__(app, building.label, self._rows, self._purse(), leave="Leave", stays=True)

    @property
    def _rows(self) -> list[Row]:
        return [row for row, _ in self._listed]

    def _purse(self, news: str = "") -> str:
        return f"{news} You have {self._controller.view.coins} gp.".strip()

    def _list(self) -> list[tuple[Row, Deal]]:
        """Each row, with the first of the deals that it stands for."""
        grouped: dict[tuple[str, str, int], list[Deal]] = {}
        offered = market.deals(self._controller.session, self._shop)
        shelves = list(dict.fromkeys(deal.shelf for deal in offered))
        # What fetches most comes first; wares keep their places.
        for deal in sorted(offered, key=lambda deal: (shelves.index(deal.shelf), min(0, deal.price))):
            grouped.setdefault(_row_of(deal), []).append(deal)
        return [(self._row(deals), deals[0]) for deals in grouped.values()]

    def _with_details(self, on_show: list[Row]) -> list[Row]:
        wares = {row: deal for row, deal in self._listed if row.press and _gear_in(deal) and row in on_show}
        self._try_on(wares.values())
        return [self._with_verdicts(row, wares[row]) if row in wares else row for row in on_show]

    def _try_on(self, deals: Iterable[Deal]) -> None:
        untried = (kind for kind in map(_gear_in, deals) if kind and kind not in self._fittings)
        self._fittings |= gear.try_on_wares(self._controller.session, untried)

    def _with_verdicts(self, row: Row, deal: Deal, only: int | None = None) -> Row:
        fittings = self._fittings.get(_gear_in(deal), {})
        named = [
            (hero.who.name, fittings[hero.who.id])
            for hero in self._controller.view.roster
            if hero.who.id in fittings and only in (None, hero.who.id)
        ]
        if named and only:
            return row._replace(remarks=[verdicts.verdict_on(named[0][1])], detail=named[0][1].summary)
        return row._replace(remarks=verdicts.in_brief(named), tip=verdicts.in_full(named))

    def _describe(self, deal: Deal) -> str:
        return deal.text or (advice.describe(self._controller.view.rules, deal.kind) if deal.kind else "")

    def _row(self, deals: list[Deal]) -> Row:
        best = min(deals, key=lambda deal: (bool(deal.lacks), deal.price))
        if best.choice:
            return Row(
                best.icon,
                best.label,
                self._describe(best),
                partial(self._choose_among, deals),
                tab=best.shelf,
                caveat=best.lacks or "",
                price=f"from {_gold(best.price)}",
            )
        label = best.label + f": {len(deals)} {'to sell' if best.price < 0 else 'in stock'}" * (len(deals) > 1)
        press = partial(self._strike, best)
        return Row(
            best.icon,
            label,
            self._describe(best),
            (lambda: self.app.push(confirmation(self.app, best.text, best.label, press)))
            if best.service is Service.RETIRE
            else press,
            price=_gold(best.price),
            cost=best.sum,
            lacks=best.lacks,
            tab=best.shelf,
            risky=best.service is Service.RETIRE,
            for_all=self._for_all(deals),
        )

    def _for_all(self, deals: list[Deal]) -> tuple[str, Callable[[], object]] | None:
        """For selling, and for undoing it. Wares go singly, since they cannot be returned at their price."""
        total = sum(deal.price for deal in deals)
        if len(deals) < 2 or any(deal.lacks for deal in deals) or total > self._controller.view.coins:
            return None
        if total > 0 and deals[0].service is not Service.BUY_BACK:
            return None
        return f"All {len(deals)}: {_gold(total)}", partial(self._strike_all, deals)

    def _strike_all(self, deals: list[Deal]) -> None:
        controller = self._controller
        coins, commands = controller.view.coins, controller.session.commands_taken
        for deal in deals:
            self._strike_deal(deal)
        count, gain = controller.session.commands_taken - commands, controller.view.coins - coins
        last = controller.session.game_log.log[-1]
        news = f"You {'sell' if gain > 0 else 'buy back'} {count} for {abs(gain)} gp."
        self._refresh(deals[0], f"{news} {last.text}" if last.tone == "warning" else news)

    def _choose_among(self, deals: list[Deal]) -> None:
        self._try_on(deals)
        rows = [
            self._with_verdicts(
                Row(
                    deal.icon,
                    deal.choice,
                    "",
                    partial(self._strike, deal),
                    price=_gold(deal.price),
                    cost=deal.sum,
                    lacks=deal.lacks,
                ),
                deal,
                deal.hero,
            )
            for deal in sorted(deals, key=lambda deal: deal.price)
        ]
        self.app.push(Picker(self.app, deals[0].label, rows, self._purse(self._describe(deals[0])), leave="Back"))

    def _strike(self, deal: Deal) -> None:
        if deal.service in _CLOSES:
            self.app.pop()
        owned = {item.id for item in self._belongings()} if _gear_in(deal) else set()
        self._strike_deal(deal)
        if deal.service not in _CLOSES:
            self._refresh(deal, self._controller.session.game_log.log[-1].text)
            for item in self._belongings() if _gear_in(deal) else ():
                if item.id not in owned and not item.worn:
                    self._offer_to_wear(deal, item)

    def _belongings(self) -> list[ItemView]:
        view = self._controller.view
        return [
            *(item for hero in view.heroes for item in hero.items),
            *advice.at_hand(self._controller.session, view.leader.who.id),
        ]

    def _offer_to_wear(self, deal: Deal, item: ItemView) -> None:
        session = self._controller.session

        def wear(orders: list[Command]) -> None:
            self._controller.start(travel.once(*orders))
            self._controller.catch_up()
            self._refresh(deal, self._controller.notice or session.game_log.log[-1].text)

        rows = []
        for hero in session.view.roster:
            who = hero.who
            if (fitting := gear.try_on(session, who.id, item.id)).verdict in ("better", "a trade-off"):
                orders, stashes = advice.putting_on(session, who.id, item.id)
                rows.append(
                    Row(
                        who.sprite,
                        who.name,
                        fitting.summary,
                        partial(wear, orders),
                        cost="the old goes to the stash" * stashes,
                        lacks=None if orders else "No room in the pack.",
                        remarks=[verdicts.verdict_on(fitting)],
                        key=str(hero.number),
                    )
                )
        if rows:
            self.app.push(Picker(self.app, f"Who takes the {item.kind.name}?", rows, leave="Nobody yet"))

    def _hold_places(self, old: list[tuple[Row, Deal]], struck: Deal) -> None:
        """Wares keep their numbers as they sell out. Other lists keep the place that a second click would hit."""
        shelf, is_ware = struck.shelf, _is_ware(struck)
        rows, keys = {_row_of(deal) for _, deal in self._listed}, {deal.key for _, deal in self._listed}
        why = "Sold out." if is_ware else "Sold." if struck.price < 0 else "Bought back."
        held = [listed for listed in self._listed if listed[1].shelf == shelf]
        for place, (row, deal) in enumerate(listed for listed in old if listed[1].shelf == shelf):
            if _row_of(deal) not in rows and deal.key not in keys and (is_ware or _row_of(deal) == _row_of(struck)):
                held.insert(place, (Row(row.icon, deal.label, "", None, lacks=why, tab=shelf), deal))
        order = list(dict.fromkeys(deal.shelf for _, deal in (*old, *self._listed)))
        others = (listed for listed in self._listed if listed[1].shelf != shelf)
        self._listed = sorted((*held, *others), key=lambda listed: order.index(listed[1].shelf))

    def _refresh(self, struck: Deal, news: str) -> None:
        self._controller.catch_up()
        self._controller.tell("")
        old, self._listed, self._fittings = self._listed, self._list(), {}
        if struck.kind:
            self._hold_places(old, struck)
        self.restock(self._rows, self._purse(news))
        if not any(_row_of(deal) == _row_of(struck) and not row.lacks for row, deal in self._listed):
            self.controls.focus = self.per_page  # On leaving: a second Enter must not buy whatever took its place.


def _row_of(deal: Deal) -> tuple[str, str, int]:
    """Deals that agree in this share a row."""
    return deal.shelf, deal.label, 0 if deal.choice else deal.price


def _is_ware(deal: Deal) -> bool:
    return deal.price > 0 and deal.service is not Service.BUY_BACK


def _gear_in(deal: Deal) -> str:
    """The kind of new gear on offer, if any. What the party has owned may be fitted, so its kind does not tell."""
    return deal.kind.key if deal.kind and deal.kind.place and _is_ware(deal) else ""


def _gold(price: int) -> str:
    return f"+{-price} gp" if price < 0 else f"{price} gp" * bool(price)
