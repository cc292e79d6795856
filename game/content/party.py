"""Makes heroes: rolls them, and fits them out."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.model.catalogue import Calling, Catalogue
from game.model.dice import Roll, stream
from game.model.items import TORCH, ItemKind
from game.model.procedure import TORCHES_PER_FLOOR
from game.model.recruit import Recruit
from game.model.ruleset import Fighter, Numbers, RuleSet

SLOTS_FOR_SUPPLIES = 2
FULL_PARTY = 4
CANDIDATES = 3
LONGEST_NAME = 14
VETERAN_KIT = "helmet", "chainmail", "belt_of_health", "greaves"
"""A party gets one more of these pieces for each tier past the first."""


class HeroDraft(Struct, frozen=True):
    """Holds a hero whose choices are still open."""

    name: str
    look: str
    calling: str
    scores: Numbers
    roll: Roll


def looks_for(rules: RuleSet, catalogue: Catalogue, scores: Numbers) -> list[str]:
    """Returns the faces that suit a hero's species."""
    kin = rules.creation.kin(scores)
    return [key for key, look in catalogue.looks.items() if kin in (None, look.kin)]


def draft(rng: Random, rules: RuleSet, catalogue: Catalogue, place: int, *, sound: bool) -> HeroDraft:
    """Rolls a hero with ready-made choices for a place in the party. A sound one is rolled until the dice are fair."""
    while True:
        rolled = rules.creation.roll_hero(rng)
        scores = rules.creation.ready_made(rolled.scores, place)
        if not sound or rules.creation.is_sound(scores):
            break
    calling = list(catalogue.callings.values())[place]
    possible_looks = looks_for(rules, catalogue, scores)
    suitable_looks = [look for look in calling.looks if look in possible_looks]
    look = rng.choice(suitable_looks or possible_looks)
    name = rng.choice(catalogue.looks[look].names)
    return HeroDraft(name, look, calling.key, scores, rolled.roll)


def ready_made(seed: int, rules: RuleSet, catalogue: Catalogue, size: int = FULL_PARTY) -> list[HeroDraft]:
    """Rolls a whole party of sound heroes from a seed."""
    rng = stream(seed, "party")
    return [draft(rng, rules, catalogue, place, sound=True) for place in range(size)]


def enlist(drafts: Sequence[HeroDraft], rules: RuleSet, catalogue: Catalogue, tier: int = 1) -> list[Recruit]:
    """Fits out a party. Torches are shared out, and each hero of a small party, or a later tier, gets a better kit."""
    party_size = len(drafts)
    veteran_kit = VETERAN_KIT[: tier - 1]
    small_party_kit = catalogue.small_parties.get(party_size, ())
    extras = tuple(dict.fromkeys((*veteran_kit, *small_party_kit)))
    covered_places = {catalogue.items[key].place for key in veteran_kit}
    recruits = []
    for place, hero in enumerate(drafts):
        recruit = outfitted(hero, rules, catalogue)
        own_gear = [key for key in recruit.gear if catalogue.items[key].place not in covered_places]
        # The torches are dealt round the party, like cards.
        torches = [TORCH for _ in range(place, TORCHES_PER_FLOOR, party_size)]
        recruits.append(replace(recruit, gear=(*extras, *own_gear), supplies=(*torches, *recruit.supplies)))
    return recruits


def candidates(seed: int, rules: RuleSet, catalogue: Catalogue, label: str, taken: Sequence[str]) -> list[Recruit]:
    """Rolls the heroes for hire, with names that are not taken. Each has their own kit, but no share of a party's."""
    rng = stream(seed, f"recruits {label}")
    taken_names = set(taken)
    recruits = []
    for place in rng.sample(range(FULL_PARTY), CANDIDATES):
        hero = draft(rng, rules, catalogue, place, sound=True)
        while hero.name in taken_names:
            hero = draft(rng, rules, catalogue, place, sound=True)
        taken_names.add(hero.name)
        recruits.append(outfitted(hero, rules, catalogue))
    return recruits


def outfitted(hero: HeroDraft, rules: RuleSet, catalogue: Catalogue) -> Recruit:
    """Gives a hero their calling's weapon and supplies, and whatever else it wants that their own coins will buy."""
    calling = catalogue.callings[hero.calling]
    fighter = Fighter(hero.name, hero.scores)
    gear, coins_left = _buy_gear(rules, catalogue, calling, fighter)
    supplies = tuple(Counter(calling.supplies).elements())
    return Recruit(hero.name, hero.look, hero.scores, gear, supplies, coins_left)


def _buy_gear(rules: RuleSet, catalogue: Catalogue, calling: Calling, hero: Fighter) -> tuple[tuple[str, ...], int]:
    """Returns the keys of a hero's gear, and the coins that are left."""
    coins = rules.economy.coins(hero)
    slots_for_gear = rules.gear.slots(hero) - SLOTS_FOR_SUPPLIES
    gear = [catalogue.items[calling.weapon]]

    def has_room_for(kind: ItemKind) -> bool:
        return len(gear) < slots_for_gear and all(kind.place != owned.place for owned in gear)

    for key in calling.wants:
        kind = catalogue.items[key]
        price = rules.economy.price(kind.numbers)
        if price is None or price > coins:
            continue
        if has_room_for(kind):
            gear.append(kind)
            coins -= price
    if calling.extra:
        extra = catalogue.items[calling.extra]
        if has_room_for(extra):
            gear.append(extra)
    return tuple(kind.key for kind in gear), coins
