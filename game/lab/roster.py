"""The heroes and monsters that the bench and the arena can call on."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.content.party import draft
from game.content.shipped import LIBRARY, RULE_SETS, level_catalogue, shipped_catalogue
from game.dungeon.sketch import sketch
from game.engine.combat import conditions
from game.engine.combat.attacks import arms_of_item, wielded
from game.engine.core.creatures import fighter, fitted_to, party
from game.engine.exploration.spawning import spawn_monster
from game.lab.staging import SEED
from game.model.dice import stream
from game.model.geometry import Point
from game.model.items import ItemKind
from game.model.recruit import Recruit
from game.model.ruleset import Fighter, Numbers, Weapon
from game.session.saves.slots import Slot
from game.session.session import Session
from game.session.view.observe import observe
from game.session.view.snapshots import HeroView

SAVES_OFFERED = 3
_GREEN_ROOM = "#####\n#@..#\n#####"


class Champion(Struct, frozen=True):
    """A hero who can appear under either rule set."""

    name: str
    look: str
    role: str
    gear: tuple[str, ...]
    scores: Mapping[str, Numbers]
    """By rule set."""
    fitted: Mapping[str, Mapping[str, Numbers]] = {}
    """Bought upgrades, by rule set and then by item."""

    def recruit(self, rules_name: str) -> Recruit:
        return Recruit(self.name, self.look, self.scores[RULE_SETS[rules_name].key], self.gear)


class Contender(NamedTuple):
    sprite: str
    fighter: Fighter
    weapon: Weapon


def _rolled_scores(label: str, place: int, look: str) -> dict[str, Numbers]:
    """Of the species that the look shows, where the rules have species."""
    found = {}
    for name, rules in RULE_SETS.items():
        scores = draft(stream(SEED, label), rules, shipped_catalogue(name), place, sound=True).scores
        while rules.creation.kin(scores) not in (None, level_catalogue().looks[look].kin):
            scores = rules.creation.turn_dial(scores, "species", 1)
        found[rules.key] = scores
    return found


@cache
def ready_made_champions() -> list[Champion]:
    """One of each calling."""
    catalogue, found = level_catalogue(), list[Champion]()
    for place, calling in enumerate(catalogue.callings.values()):
        look = next((look for look in calling.looks if look not in (other.look for other in found)), calling.looks[0])
        found.append(
            Champion(
                catalogue.looks[look].names[0],
                look,
                calling.name,
                (calling.weapon, "leather_armor"),
                _rolled_scores(calling.key, place % 4, look),
            )
        )
    return found


def from_recruit(recruit: Recruit, rules_name: str, role: str) -> Champion:
    """Under the other rule set, the same name and gear go to a rolled hero."""
    return Champion(
        recruit.name,
        recruit.look,
        role,
        recruit.gear,
        _rolled_scores(recruit.name, 2, recruit.look) | {RULE_SETS[rules_name].key: recruit.scores},
    )


def saved_heroes() -> Iterator[tuple[Session, HeroView]]:
    """Those of the latest games in progress, free of passing conditions."""
    for slot in Slot.in_progress()[:SAVES_OFFERED]:
        if session := slot.load(LIBRARY).session:
            for hero in party(session.world):
                conditions.forget(session.world, hero)
            yield from ((session, hero) for hero in observe(session.world).heroes)


def saved_champions() -> Iterator[Champion]:
    """Unknown potions stay behind, or the arena would give them away."""
    for session, hero in saved_heroes():
        items = [item for item in sorted(hero.items, key=lambda item: not item.worn) if item.worn or item.kind.power]
        recruit = Recruit(hero.who.name, hero.who.sprite, hero.fighter.scores, tuple(item.kind.key for item in items))
        fitted = {
            item.kind.key: numbers for item in items if (numbers := fitted_to(session.world, hero.who.id, item.id))
        }
        yield replace(
            from_recruit(recruit, session.rules_name, "from your game"), fitted={session.view.rules.key: fitted}
        )


def contender_for(hero: HeroView) -> Contender:
    """Rested, fed and unhurt."""
    return Contender(
        hero.who.sprite, replace(hero.fighter, wounds=0, hours_unfed=0, defending=False), hero.wielded.weapon
    )


def as_contender(who: Champion | str, rules_name: str) -> Contender:
    """A champion or a kind of monster, with the numbers that the engine gives it."""
    hero = who if isinstance(who, Champion) else ready_made_champions()[0]
    session = Session.begin(LIBRARY.edition(rules_name), SEED, [hero.recruit(rules_name)], sketch(_GREEN_ROOM))
    if isinstance(who, Champion):
        return contender_for(session.view.leader)
    monster = spawn_monster(session.world, who, Point(3, 1))
    return Contender(who, fighter(session.world, monster), wielded(session.world, monster).weapon)


def as_weapon(kind: ItemKind) -> Weapon:
    return arms_of_item(kind).weapon
