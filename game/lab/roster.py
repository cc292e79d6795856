"""Lists the heroes and monsters that the bench and the arena can call on."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.content.library import Edition, Library
from game.content.party import draft
from game.dungeon.sketch import sketch
from game.engine.combat import conditions
from game.engine.combat.attacks import arms_of_item, wielded
from game.engine.core.creatures import fighter, fitted_to, party
from game.engine.exploration.spawning import spawn_monster
from game.lab.staging import SEED
from game.model.catalogue import Calling, Catalogue
from game.model.dice import stream
from game.model.geometry import Point
from game.model.items import ItemKind
from game.model.recruit import Recruit
from game.model.ruleset import Fighter, Numbers, RuleSet, Weapon
from game.session.saves.slots import Slot
from game.session.session import Session
from game.session.view.observe import observe
from game.session.view.snapshots import HeroView

SAVES_OFFERED = 3
PLACES_IN_A_PARTY = 4
PLACE_OF_A_GUEST = 2
"""A hero who comes from one rule set gets this place's ready-made choices under the others."""
_SPARE_ROOM = "#####\n#@..#\n#####"
_SPARE_TILE = Point(3, 1)


class Champion(Struct, frozen=True):
    """This is a hero who can appear under any rule set."""

    name: str
    look: str
    role: str
    gear: tuple[str, ...]
    scores: Mapping[str, Numbers]
    """The scores are listed by the rule set's key."""
    fitted: Mapping[str, Mapping[str, Numbers]] = {}
    """The bought upgrades are listed by the rule set's key, and then by the item's."""

    def recruit(self, rules: RuleSet) -> Recruit:
        """Returns the hero as they are under one rule set."""
        return Recruit(self.name, self.look, self.scores[rules.key], self.gear)


class Contender(NamedTuple):
    """This is a hero or a monster as the dice bench needs it."""

    sprite: str
    fighter: Fighter
    weapon: Weapon


def _rolled_scores(library: Library, label: str, place: int, look: str) -> dict[str, Numbers]:
    """Rolls a hero under each rule set. Where the rules have species, the hero is of the one that the look shows."""
    kin = library.level_catalogue.looks[look].kin
    scores_by_key = {}
    for name, rules in library.rule_sets.items():
        catalogue = library.edition(name).catalogue
        scores = draft(stream(SEED, label), rules, catalogue, place, sound=True).scores
        while rules.creation.kin(scores) not in (None, kin):
            scores = rules.creation.turn_dial(scores, "species", 1)
        scores_by_key[rules.key] = scores
    return scores_by_key


def ready_made_champions(library: Library) -> list[Champion]:
    """Returns one hero of each calling, each with a look of their own where the calling has one to spare."""
    catalogue = library.level_catalogue
    champions: list[Champion] = []
    for index, calling in enumerate(catalogue.callings.values()):
        looks_taken = {champion.look for champion in champions}
        look = next((look for look in calling.looks if look not in looks_taken), calling.looks[0])
        name = catalogue.looks[look].names[0]
        scores = _rolled_scores(library, calling.key, index % PLACES_IN_A_PARTY, look)
        champions.append(Champion(name, look, calling.name, _arena_kit(calling, catalogue), scores))
    return champions


def _arena_kit(calling: Calling, catalogue: Catalogue) -> tuple[str, ...]:
    """Returns a weapon, light armour, and whatever else in the calling's kit gives a move."""
    others = [key for key in (calling.extra, *calling.supplies) if key and catalogue.items[key].move]
    return calling.weapon, "leather_armor", *others


def from_recruit(library: Library, recruit: Recruit, rules: RuleSet, role: str) -> Champion:
    """Makes a champion of a hero from one rule set. Under the others, the same name and gear go to a rolled hero."""
    scores = _rolled_scores(library, recruit.name, PLACE_OF_A_GUEST, recruit.look)
    scores[rules.key] = recruit.scores
    return Champion(recruit.name, recruit.look, role, recruit.gear, scores)


def saved_heroes(library: Library) -> Iterator[tuple[Session, HeroView]]:
    """Yields the heroes of the latest games in progress, free of passing conditions."""
    for slot in Slot.in_progress()[:SAVES_OFFERED]:
        session = slot.load(library).session
        if not session:
            continue
        for entity in party(session.world):
            conditions.forget(session.world, entity)
        for hero in observe(session.world).heroes:
            yield session, hero


def saved_champions(library: Library) -> Iterator[Champion]:
    """Yields the saved heroes with their gear. Unknown potions stay behind, or the arena would give them away."""
    for session, hero in saved_heroes(library):
        rules = session.view.rules
        worn_first = sorted(hero.items, key=lambda item: not item.worn)
        items = [item for item in worn_first if item.worn or item.kind.power]
        upgrades = {}
        for item in items:
            if numbers := fitted_to(session.world, hero.who.id, item.id):
                upgrades[item.kind.key] = numbers
        gear = tuple(item.kind.key for item in items)
        recruit = Recruit(hero.who.name, hero.who.sprite, hero.fighter.scores, gear)
        champion = from_recruit(library, recruit, rules, "from your game")
        yield replace(champion, fitted={rules.key: upgrades})


def hero_contender(hero: HeroView) -> Contender:
    """Returns a hero as they would be when rested, fed and unhurt."""
    rested = replace(hero.fighter, wounds=0, hours_unfed=0, defending=False)
    return Contender(hero.who.sprite, rested, hero.wielded.weapon)


def champion_contender(edition: Edition, champion: Champion) -> Contender:
    """Returns a champion with the numbers that the engine gives them."""
    session = Session.begin(edition, SEED, [champion.recruit(edition.rules)], sketch(_SPARE_ROOM))
    return hero_contender(session.view.leader)


def monster_contender(edition: Edition, kind: str) -> Contender:
    """Returns a kind of monster with the numbers that the engine gives it."""
    world = Session.begin(edition, SEED, None, sketch(_SPARE_ROOM)).world
    monster = spawn_monster(world, kind, _SPARE_TILE)
    return Contender(edition.catalogue.monsters[kind].sprite, fighter(world, monster), wielded(world, monster).weapon)


def as_weapon(kind: ItemKind) -> Weapon:
    """Returns an item as the rules see it in a hand, with any magic that it has."""
    return arms_of_item(kind).weapon
