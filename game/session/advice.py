"""Answers the player's questions about items: what is it, what would it change, what could make room."""

from typing import NamedTuple

from game.content.effects.remedies import HealingDraught
from game.engine import packs
from game.engine.actions.handling import is_at_hand, use_refusal
from game.engine.creatures import item_kind, party
from game.model.catalogue import ItemKind
from game.model.commands import PickUp, Use
from game.model.components import Item
from game.model.geometry import FEET_PER_TILE
from game.model.words import capital
from game.session.observe import item_view
from game.session.session import Session
from game.session.view import ItemView


class Swap(NamedTuple):
    command: PickUp
    leaving: tuple[ItemView, ...]


def describe(session: Session, kind: ItemKind) -> str:
    numbers = session.world.rules.describe_item(kind.numbers)
    if kind.effect:
        return session.world.effects[kind.effect].describe(numbers)
    feet = kind.reach * FEET_PER_TILE
    sentences = (
        numbers and f"{numbers if numbers[0].isdigit() else capital(numbers)}.",
        kind.missile and f"Shoots {feet} feet, but not with an enemy adjacent.",
        kind.reach > 1 and not kind.missile and f"Reaches {feet} feet, past an ally.",
        kind.throw_range and f"Can be thrown {kind.throw_range * FEET_PER_TILE} feet.",
        kind.text,
    )
    return " ".join(sentence for sentence in sentences if isinstance(sentence, str) and sentence)


def kind_of(session: Session, item: int) -> ItemKind:
    return item_kind(session.world, item)


def verb_for(session: Session, kind: ItemKind) -> str:
    return session.world.effects[kind.effect].verb


def at_hand(session: Session, hero: int) -> list[ItemView]:
    """What lies on the floor within reach."""
    world = session.world
    return [item_view(world, item) for item, _ in world.each(Item) if is_at_hand(world, hero, item)]


def fits(session: Session, hero: int, item: int) -> bool:
    return packs.would_fit(session.world, hero, adding=[item])


def swaps(session: Session, item: int, heroes: list[int] | None = None) -> list[Swap]:
    """Ways to make room, the least painful first: spare gear, then gear it replaces, then supplies."""
    world, place = session.world, item_kind(session.world, item).place

    def pain(swap: Swap) -> tuple[bool, bool, int]:
        first = swap.leaving[0]
        return first.worn and first.kind.place != place, first.kind.small, len(swap.leaving) + first.worn

    offers = [
        Swap(PickUp(hero, item, leaving), tuple(item_view(world, old) for old in leaving))
        for hero in heroes or party(world)
        for leaving in packs.swaps_for(world, hero, item)
    ]
    return sorted(offers, key=pain)


def best_remedy(session: Session, patients: list[int]) -> tuple[Use, ItemKind] | None:
    """The weakest remedy that the first treatable patient can use now."""
    world = session.world
    remedies = [
        item.id
        for hero in session.view.heroes
        for item in hero.items
        if isinstance(world.effects.get(item.kind.effect), HealingDraught)
    ]
    remedies.sort(key=lambda item: sum(item_kind(world, item).numbers.values()))
    for patient in patients:
        for item in remedies:
            if not use_refusal(world, patient, item):
                return Use(patient, item), item_kind(world, item)
    return None
