"""Makes heroes: rolls them, and fits them out."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.model.catalogue import Calling, Catalogue
from game.model.dice import Roll, stream
from game.model.items import TORCH
from game.model.procedure import TORCHES_PER_FLOOR
from game.model.recruit import Recruit
from game.model.ruleset import Fighter, Numbers, RuleSet

SLOTS_FOR_SUPPLIES = 2
CANDIDATES = 3
LONGEST_NAME = 14
VETERAN_KIT = "helmet", "chainmail", "belt_of_health", "greaves"
"""One piece for each tier past the first."""


class HeroDraft(Struct, frozen=True):
    """A hero whose choices are still open."""

    name: str
    look: str
    calling: str
    scores: Numbers
    roll: Roll


def looks_for(rules: RuleSet, catalogue: Catalogue, scores: Numbers) -> list[str]:
    kin = rules.creation.kin(scores)
    return [key for key, look in catalogue.looks.items() if kin in (None, look.kin)]


def draft(rng: Random, rules: RuleSet, catalogue: Catalogue, place: int, *, sound: bool) -> HeroDraft:
    """With ready-made choices. A sound hero is rolled again until the dice are fair."""
    while True:
        rolled = rules.creation.roll_hero(rng)
        scores = rules.creation.ready_made(rolled.scores, place)
        if not sound or rules.creation.is_sound(scores):
            break
    calling, looks = list(catalogue.callings.values())[place], looks_for(rules, catalogue, scores)
    look = rng.choice([look for look in calling.looks if look in looks] or looks)
    return HeroDraft(rng.choice(catalogue.looks[look].names), look, calling.key, scores, rolled.roll)


def ready_made(seed: int, rules: RuleSet, catalogue: Catalogue, size: int = 4) -> list[HeroDraft]:
    rng = stream(seed, "party")
    return [draft(rng, rules, catalogue, place, sound=True) for place in range(size)]


def enlist(drafts: Sequence[HeroDraft], rules: RuleSet, catalogue: Catalogue, tier: int = 1) -> list[Recruit]:
    """Torches are shared out, and each hero of a small party, or of a later tier, gets a better kit."""
    extras = tuple(dict.fromkeys((*VETERAN_KIT[: tier - 1], *catalogue.small_parties.get(len(drafts), ()))))
    covered = {catalogue.items[key].place for key in VETERAN_KIT[: tier - 1]}
    recruits = [outfitted(hero, rules, catalogue) for hero in drafts]
    return [
        replace(
            recruit,
            gear=(*extras, *(key for key in recruit.gear if catalogue.items[key].place not in covered)),
            supplies=(*[TORCH] * len(range(place, TORCHES_PER_FLOOR, len(drafts))), *recruit.supplies),
        )
        for place, recruit in enumerate(recruits)
    ]


def candidates(seed: int, rules: RuleSet, catalogue: Catalogue, label: str, taken: Sequence[str]) -> list[Recruit]:
    """Those for hire. They come with their own kit, but no share of a party's."""
    rng, drafts = stream(seed, f"recruits {label}"), list[HeroDraft]()
    for place in rng.sample(range(4), CANDIDATES):
        while (hero := draft(rng, rules, catalogue, place, sound=True)).name in (
            *taken,
            *(other.name for other in drafts),
        ):
            pass
        drafts.append(hero)
    return [outfitted(hero, rules, catalogue) for hero in drafts]


def outfitted(hero: HeroDraft, rules: RuleSet, catalogue: Catalogue) -> Recruit:
    calling, state = catalogue.callings[hero.calling], Fighter(hero.name, hero.scores)
    gear, coins = _outfit(rules, catalogue, calling, rules.economy.coins(state), rules.gear.slots(state))
    return Recruit(hero.name, hero.look, hero.scores, gear, tuple(Counter(calling.supplies).elements()), coins)


def _outfit(
    rules: RuleSet, catalogue: Catalogue, calling: Calling, coins: int, slots: int
) -> tuple[tuple[str, ...], int]:
    gear = [catalogue.items[calling.weapon]]
    for kind in (catalogue.items[key] for key in calling.wants):
        price = rules.economy.price(kind.numbers)
        has_place = len(gear) + SLOTS_FOR_SUPPLIES < slots and all(kind.place != owned.place for owned in gear)
        if price is not None and price <= coins and has_place:
            gear.append(kind)
            coins -= price
    return tuple(kind.key for kind in gear), coins
