"""Answers the player's questions about items: what is it, what would it change, what could make room."""

from fractions import Fraction
from typing import NamedTuple

from game.engine.actions.delving import best_searcher
from game.engine.actions.handling import is_at_hand
from game.engine.actions.using import use_refusal
from game.engine.combat import checks
from game.engine.core.creatures import item_kind, name_of, pack, party
from game.engine.items import inventory
from game.engine.items.identification import seen_kind
from game.model.catalogue import MonsterKind
from game.model.commands import Command, Drop, Equip, Give, PickUp, Use
from game.model.components import Carried, Item
from game.model.geometry import FEET_PER_TILE
from game.model.items import USES_PER_DAY, ItemKind
from game.model.ruleset import Fighter, RuleSet, Weapon
from game.model.words import sentence
from game.session.session import Session
from game.session.view.observe import item_view
from game.session.view.snapshots import ItemView


class Swap(NamedTuple):
    """Picks an item up, and leaves others behind to make room for it."""

    command: PickUp
    leaving: tuple[ItemView, ...]


def describe(rules: RuleSet, kind: ItemKind) -> str:
    """Says all that an item does, in one paragraph."""
    return " ".join(facts(rules, kind))


def facts(rules: RuleSet, kind: ItemKind) -> list[str]:
    """Says all that an item does, a sentence at a time."""
    power = kind.power
    sentences = [sentence(rules.stat_blocks.describe_item(kind.numbers))]
    feet = kind.reach * FEET_PER_TILE
    if kind.missile:
        sentences.append(f"Shoots {feet} feet.")
    elif kind.reach > 1:
        sentences.append(f"Reaches {feet} feet, past an ally.")
    sentences += [effect.text for effect in kind.magic]
    sentences.append(kind.text)
    is_worth_throwing = not kind.carrier or (power and power.harmful)
    if kind.throw_range and is_worth_throwing:
        sentences.append(f"Can be thrown {kind.throw_range * FEET_PER_TILE} feet.")
    if kind.is_artifact:
        sentences.append(f"{USES_PER_DAY} uses a day.")
    if kind.carrier == "scroll":
        sentences.append("One use; reading it needs a check.")
        if power and rules.checks.has_languages:
            sentences.append(f"Written in {power.language}.")
    return [text for text in sentences if text]


def kind_of(session: Session, item: int) -> ItemKind:
    """Returns an item's kind, as far as the party knows it."""
    return seen_kind(session.world, item)


def verb_for(kind: ItemKind) -> str | None:
    """Returns the word for using an item, or None if it has no use."""
    if kind.carrier == "potion":
        return "drink"
    if kind.carrier == "scroll":
        return "read"
    return "use" if kind.power else None


def at_hand(session: Session, hero: int) -> list[ItemView]:
    """Lists what lies on the floor within a hero's reach."""
    world = session.world
    return [item_view(world, item) for item, _ in world.each(Item) if is_at_hand(world, hero, item)]


def fits(session: Session, hero: int, item: int) -> bool:
    """Says whether a hero's pack has room for an item."""
    return inventory.would_fit(session.world, hero, adding=[item])


def takes_an_action(session: Session, hero: int, item: int) -> bool:
    """Says whether putting the item on, or taking it off, would be the hero's action in a fight."""
    world = session.world
    return inventory.takes_an_action(world, [item, *inventory.displaced_by(world, hero, item)])


def putting_on(session: Session, hero: int, item: int) -> tuple[list[Command], bool]:
    """Lists the commands that dress a hero, in town, in an item from any pack or from the stash.

    The list is empty if there is no way. The flag says whether the old gear must be stashed.
    """
    world = session.world
    carried = world.find(item, Carried)
    displaced = tuple(inventory.displaced_by(world, hero, item))
    new_pack = list({*pack(world, hero), item})
    is_bearable = not inventory.strain(world, hero, new_pack, inventory.gear_with(world, hero, item))
    if is_bearable and carried and carried.by == hero:
        return [Equip(item)], False
    commands: list[Command] = []
    if is_bearable and fits(session, hero, item):
        commands.append(Give(item, hero) if carried else PickUp(hero, item))
        if displaced:
            commands.append(Equip(item))
        return commands, False
    if displaced and inventory.would_fit(world, hero, adding=[item], removing=displaced):
        if carried:
            commands.append(Drop(item))
        commands.append(PickUp(hero, item, displaced))
        return commands, True
    return [], False


def swaps(session: Session, item: int, heroes: list[int] | None = None) -> list[Swap]:
    """Lists the ways to make room, the least painful first: spare gear, then gear it replaces, then supplies."""
    world = session.world
    place = item_kind(world, item).place

    def pain(swap: Swap) -> tuple[bool, bool, int]:
        first = swap.leaving[0]
        leaves_a_place_bare = first.worn and first.kind.place != place
        cost = len(swap.leaving)
        if first.worn:
            cost += 1
        return leaves_a_place_bare, first.kind.small, cost

    found = []
    for hero in heroes or party(world):
        for leaving in inventory.swaps_for(world, hero, item):
            views = tuple(item_view(world, old) for old in leaving)
            found.append(Swap(PickUp(hero, item, leaving), views))
    return sorted(found, key=pain)


def is_remedy(kind: ItemKind) -> bool:
    """Says whether an item is a supply that heals, such as a bandage."""
    return bool(kind.small and kind.power and kind.power.heals)


def best_remedy(session: Session, patients: list[int]) -> tuple[Use, ItemKind] | None:
    """Finds the weakest remedy that the first treatable patient can use."""
    remedies = [item for hero in session.view.heroes for item in hero.items if is_remedy(item.kind)]
    remedies.sort(key=lambda item: (item.kind.carrier == "potion", item.kind.key))
    for patient in patients:
        for item in remedies:
            command = Use(patient, item.id)
            if not use_refusal(session.world, command):
                return command, item.kind
    return None


def searcher(session: Session) -> tuple[str, Fraction]:
    """Returns the name of the hero who would search, and their chance of finding something well hidden."""
    hero, check = best_searcher(session.world)
    return name_of(session.world, hero), checks.odds(session.world, hero, check)


def monster_numbers(rules: RuleSet, kind: MonsterKind) -> str:
    """Sums up a monster's health, attack and defence in one line."""
    monster = Fighter(kind.name, kind.numbers)
    health = f"{rules.combat.max_health(monster)} {rules.sheet.health_unit}"
    summary = rules.sheet.summary(monster, Weapon(kind.weapon, kind.numbers))
    return f"{health} · {summary}"
