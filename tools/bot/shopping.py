"""The bot in town. The reckless one only sleeps."""

from collections.abc import Callable

from game.engine.town.deal import Deal, Shop
from game.model.commands import PickUp, Trade
from game.model.items import RATION, SOUL_GEM, TORCH
from game.session.queries import advice, market
from tools.bot.packing import dress, is_junk
from tools.bot.player import Player

MOST_NIGHTS, POTIONS_WANTED = 3, 3
FIGHTING_UPGRADES = "armor", "hit_dice", "extra_dice", "dodge", "might"


def visit(player: Player) -> None:
    if player.view.town and player.view.town.triumph:
        player.do(Trade("delve on"))
    if player.careful:
        _sell_junk(player)
        while _buy(player, "inn", lambda deal: deal.key.startswith("hire")):
            pass
    player.do(Trade("rest"))
    if player.careful:
        _spend(player)
    player.do(Trade("depart"))


def _buy(player: Player, shop: Shop, wanted: Callable[[Deal], object]) -> bool:
    """Strikes the cheapest such deal. An upgrade is judged by what each of its points costs."""
    deals = [deal for deal in market.deals(player.session, shop) if not deal.lacks and deal.price > 0 and wanted(deal)]
    return bool(deals) and player.do(Trade(min(deals, key=lambda deal: deal.price / deal.points).key))


def _sell_junk(player: Player) -> None:
    while dress(player):
        pass
    stashed = advice.at_hand(player.session, player.view.leader.who.id)
    for item in (*(item for hero in player.view.heroes for item in hero.items), *stashed):
        if is_junk(item) or item.kind.key == SOUL_GEM:
            player.do(Trade(f"sell {item.id}"))


def _count(player: Player, key: str) -> int:
    return sum(item.kind.key == key for hero in player.view.heroes for item in hero.items)


def _spend(player: Player) -> None:
    session = player.session
    for _ in range(MOST_NIGHTS - 1):
        # Each night lets monsters back in, which matters only halfway through a dungeon.
        if any(
            hero.who.health < (0.6 if player.view.depth else 0.9) * hero.who.max_health for hero in player.view.heroes
        ):
            player.do(Trade("rest"))
    if not player.do(Trade("restock")):
        for key, least in (TORCH, 6), (RATION, 2 * len(player.view.heroes)):
            while _count(player, key) < least and player.do(Trade(key)):
                pass
    _buy(
        player,
        "store",
        lambda deal: deal.kind and deal.kind.key == "bag" and _count(player, "bag") < len(player.view.heroes),
    )
    while _buy(
        player, "store", lambda deal: deal.kind and deal.kind.key == "bandage" and _count(player, "bandage") < 3
    ):
        pass
    while _buy(player, "tower", lambda deal: deal.key.startswith("identify") or deal.key == "craft potion_health"):
        pass
    while _buy(
        player,
        "tower",
        lambda deal: (
            deal.kind and deal.kind.key == "potion_health" and _count(player, "potion_health") < POTIONS_WANTED
        ),
    ):
        pass
    _buy(player, "smithy", lambda deal: deal.key == "craft chainmail")
    while _buy(player, "smithy", lambda deal: _is_an_improvement(player, deal)):
        while dress(player):
            pass
    for item in advice.at_hand(session, player.view.leader.who.id):
        any(player.do(PickUp(hero.who.id, item.id)) for hero in player.view.heroes)


def _is_an_improvement(player: Player, deal: Deal) -> bool:
    if deal.shelf == "Improve":
        return deal.key.split()[1] in FIGHTING_UPGRADES
    if deal.shelf != "Armour" or not deal.kind:
        return False
    buyers = [
        hero for hero in player.view.heroes if deal.hero in (None, hero.who.id) and hero.slots_used < hero.capacity
    ]
    rules, kind = player.view.rules, deal.kind
    return any(
        not any(
            item.worn and (item.kind.place == kind.place or rules.gear.clashes(item.kind.numbers, kind.numbers))
            for item in hero.items
        )
        for hero in buyers
    )
