"""Does the bot's business in town. The reckless one only sleeps."""

from collections.abc import Callable

from game.engine.town.deal import Deal, Service, Shop
from game.engine.town.shops import ARMOUR
from game.model.commands import PickUp, Trade
from game.model.items import RATION, SOUL_GEM, TORCH, ItemKind
from game.model.ruleset import RuleSet
from game.session.queries import advice, market
from game.session.view.snapshots import HeroView
from tools.bot.packing import dress, is_junk
from tools.bot.player import Player

MOST_EXTRA_NIGHTS = 2
FIT_FOR_A_NEW_DUNGEON = 0.9
"""The party stays another night while a hero has less than this share of their health."""
FIT_TO_GO_BACK = 0.6
"""Halfway through a dungeon it settles for this share, since each night lets monsters back in."""
TORCHES_WANTED = 6
RATIONS_PER_HERO = 2
BANDAGES_WANTED = 3
POTIONS_WANTED = 3
FIGHTING_UPGRADES = ("armor", "hit_dice", "extra_dice", "dodge", "might")


def visit(player: Player) -> None:
    """Does all that there is to do in town, and leaves."""
    if player.view.town and player.view.town.triumph:
        player.do(Trade("delve on"))
    if player.careful:
        _sell_junk(player)
        _buy_all(player, "inn", lambda deal: deal.service is Service.HIRE)
    player.do(Trade("rest"))
    if player.careful:
        _rest_until_fit(player)
        _buy_supplies(player)
        _buy_potions(player)
        _buy_gear(player)
        _empty_the_stash(player)
    player.do(Trade("depart"))


def _buy(player: Player, shop: Shop, is_wanted: Callable[[Deal], bool]) -> bool:
    """Strikes the cheapest such deal. An upgrade is judged by what each of its points costs."""
    on_offer = market.deals(player.session, shop)
    deals = [deal for deal in on_offer if not deal.lacks and deal.price > 0 and is_wanted(deal)]
    if not deals:
        return False
    cheapest = min(deals, key=lambda deal: deal.price / deal.points)
    return player.do(Trade(cheapest.key))


def _buy_all(player: Player, shop: Shop, is_wanted: Callable[[Deal], bool]) -> None:
    while _buy(player, shop, is_wanted):
        pass


def _lacks(player: Player, key: str, wanted: int) -> bool:
    """Says whether the packs hold fewer items of a kind than are wanted."""
    carried = [item for hero in player.view.heroes for item in hero.items if item.kind.key == key]
    return len(carried) < wanted


def _top_up(player: Player, key: str, wanted: int) -> Callable[[Deal], bool]:
    """Returns a test that passes the deals for a kind of item, for as long as the party lacks it."""
    return lambda deal: deal.kind is not None and deal.kind.key == key and _lacks(player, key, wanted)


def _dress_everyone(player: Player) -> None:
    while dress(player):
        pass


def _sell_junk(player: Player) -> None:
    _dress_everyone(player)
    carried = [item for hero in player.view.heroes for item in hero.items]
    stashed = advice.at_hand(player.session, player.view.leader.who.id)
    for item in carried + stashed:
        if is_junk(item) or item.kind.key == SOUL_GEM:
            player.do(Trade(f"sell {item.id}"))


def _rest_until_fit(player: Player) -> None:
    for _ in range(MOST_EXTRA_NIGHTS):
        fit = FIT_TO_GO_BACK if player.view.depth else FIT_FOR_A_NEW_DUNGEON
        if any(hero.who.health < fit * hero.who.max_health for hero in player.view.heroes):
            player.do(Trade("rest"))


def _buy_supplies(player: Player) -> None:
    heroes = len(player.view.heroes)
    if not player.do(Trade("restock")):
        for key, wanted in {TORCH: TORCHES_WANTED, RATION: RATIONS_PER_HERO * heroes}.items():
            while _lacks(player, key, wanted) and player.do(Trade(key)):
                pass
    _buy(player, "store", _top_up(player, "bag", heroes))
    _buy_all(player, "store", _top_up(player, "bandage", BANDAGES_WANTED))


def _buy_potions(player: Player) -> None:
    _buy_all(player, "tower", lambda deal: deal.service is Service.IDENTIFY or deal.key == "craft potion_health")
    _buy_all(player, "tower", _top_up(player, "potion_health", POTIONS_WANTED))


def _buy_gear(player: Player) -> None:
    _buy(player, "smithy", lambda deal: deal.key == "craft chainmail")
    while _buy(player, "smithy", lambda deal: _is_an_improvement(player, deal)):
        _dress_everyone(player)


def _empty_the_stash(player: Player) -> None:
    for item in advice.at_hand(player.session, player.view.leader.who.id):
        for hero in player.view.heroes:
            if player.do(PickUp(hero.who.id, item.id)):
                break


def _is_an_improvement(player: Player, deal: Deal) -> bool:
    """Says whether a deal is an upgrade that helps in a fight, or armour that some hero goes without."""
    if deal.service is Service.UPGRADE:
        return deal.stat in FIGHTING_UPGRADES
    if deal.service is not Service.BUY or not deal.kind or deal.kind.key not in ARMOUR:
        return False
    view = player.view
    buyers = [hero for hero in view.heroes if deal.hero in (None, hero.who.id) and hero.slots_used < hero.capacity]
    return any(_goes_without(view.rules, hero, deal.kind) for hero in buyers)


def _goes_without(rules: RuleSet, hero: HeroView, armour: ItemKind) -> bool:
    """Says whether a hero could wear a piece of armour without taking anything off."""
    worn = [item.kind for item in hero.items if item.worn]
    return not any(kind.place == armour.place or rules.gear.clashes(kind.numbers, armour.numbers) for kind in worn)
