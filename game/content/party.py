"""Rolls a party and fits it out."""

from collections import Counter

from game.model.catalogue import Calling, Catalogue
from game.model.dice import stream
from game.model.recruit import Recruit
from game.model.ruleset import Fighter, RuleSet


def roll_party(seed: int, rules: RuleSet, catalogue: Catalogue, size: int = 4) -> list[Recruit]:
    rng = stream(seed, "party")
    recruits = []
    for calling in list(catalogue.callings.values())[:size]:
        look = rng.choice(list(calling.names_by_look))
        name = rng.choice(calling.names_by_look[look])
        rolled = rules.roll_hero(rng)
        slots = rules.slots(Fighter(name, rolled.scores))
        gear, coins = _outfit(rules, catalogue, calling, rolled.coins, slots)
        supplies = tuple(Counter(calling.supplies).elements())
        recruits.append(Recruit(name, look, rolled.scores, gear, supplies, coins, rolled.roll))
    return recruits


def _outfit(
    rules: RuleSet, catalogue: Catalogue, calling: Calling, coins: int, slots: int
) -> tuple[tuple[str, ...], int]:
    gear = [catalogue.items[calling.weapon]]
    for kind in (catalogue.items[key] for key in calling.wants):
        price = rules.price(kind.numbers)
        has_place = len(gear) < slots and all(kind.place != owned.place for owned in gear)
        if price is not None and price <= coins and has_place:
            gear.append(kind)
            coins -= price
    return tuple(kind.key for kind in gear), coins
