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
from game.model.words import said, sentence
from game.session.session import Session
from game.session.view.observe import item_view
from game.session.view.snapshots import ItemView


class Swap(NamedTuple):
    command: PickUp
    leaving: tuple[ItemView, ...]


def describe(rules: RuleSet, kind: ItemKind) -> str:
    return " ".join(facts(rules, kind))


def facts(rules: RuleSet, kind: ItemKind) -> list[str]:
    """All that an item does, a sentence at a time."""
    feet, power = kind.reach * FEET_PER_TILE, kind.power
    sentences = (
        sentence(rules.stat_blocks.describe_item(kind.numbers)),
        kind.missile and f"Shoots {feet} feet.",
        kind.reach > 1 and not kind.missile and f"Reaches {feet} feet, past an ally.",
        *(effect.text for effect in kind.magic),
        kind.text,
        kind.throw_range
        and (not kind.carrier or (power and power.harmful))
        and f"Can be thrown {kind.throw_range * FEET_PER_TILE} feet.",
        kind.is_artifact and f"{USES_PER_DAY} uses a day.",
        kind.carrier == "scroll" and "One use; reading it needs a check.",
        kind.carrier == "scroll" and power and rules.checks.has_languages and f"Written in {power.language}.",
    )
    return said(*sentences)


def kind_of(session: Session, item: int) -> ItemKind:
    return seen_kind(session.world, item)


def verb_for(kind: ItemKind) -> str | None:
    return {"potion": "drink", "scroll": "read"}.get(kind.carrier or "", "use" if kind.power else None)


def at_hand(session: Session, hero: int) -> list[ItemView]:
    """What lies on the floor within reach."""
    world = session.world
    return [item_view(world, item) for item, _ in world.each(Item) if is_at_hand(world, hero, item)]


def fits(session: Session, hero: int, item: int) -> bool:
    return inventory.would_fit(session.world, hero, adding=[item])


def takes_an_action(session: Session, hero: int, item: int) -> bool:
    """Says whether putting the item on, or taking it off, would be the hero's action in a fight."""
    world = session.world
    return inventory.takes_an_action(world, [item, *inventory.displaced_by(world, hero, item)])


def putting_on(session: Session, hero: int, item: int) -> tuple[list[Command], bool]:
    """In town, from any pack or the stash. Empty with no way. Also says whether the old gear must be stashed."""
    world = session.world
    carried, old = world.find(item, Carried), tuple(inventory.displaced_by(world, hero, item))
    bearable = not inventory.strain(
        world, hero, list({*pack(world, hero), item}), inventory.gear_with(world, hero, item)
    )
    if bearable and carried and carried.by == hero:
        return [Equip(item)], False
    if bearable and fits(session, hero, item):
        return [Give(item, hero) if carried else PickUp(hero, item), *[Equip(item)] * bool(old)], False
    if old and inventory.would_fit(world, hero, adding=[item], removing=old):
        return [*[Drop(item)] * bool(carried), PickUp(hero, item, old)], True
    return [], False


def swaps(session: Session, item: int, heroes: list[int] | None = None) -> list[Swap]:
    """Ways to make room, the least painful first: spare gear, then gear it replaces, then supplies."""
    world, place = session.world, item_kind(session.world, item).place

    def pain(swap: Swap) -> tuple[bool, bool, int]:
        first = swap.leaving[0]
        return first.worn and first.kind.place != place, first.kind.small, len(swap.leaving) + first.worn

    offers = [
        Swap(PickUp(hero, item, leaving), tuple(item_view(world, old) for old in leaving))
        for hero in heroes or party(world)
        for leaving in inventory.swaps_for(world, hero, item)
    ]
    return sorted(offers, key=pain)


def best_remedy(session: Session, patients: list[int]) -> tuple[Use, ItemKind] | None:
    """The weakest remedy that the first treatable patient can use now."""
    world = session.world
    remedies = [
        item
        for hero in session.view.heroes
        for item in hero.items
        if item.kind.small and item.kind.power and item.kind.power.heals
    ]
    remedies.sort(key=lambda item: (item.kind.carrier == "potion", item.kind.key))
    for patient in patients:
        for item in remedies:
            if not use_refusal(world, Use(patient, item.id)):
                return Use(patient, item.id), item.kind
    return None


def searcher(session: Session) -> tuple[str, Fraction]:
    """Who would search, and their chance of finding something well hidden."""
    hero, check = best_searcher(session.world)
    return name_of(session.world, hero), checks.odds(session.world, hero, check)


def monster_numbers(rules: RuleSet, kind: MonsterKind) -> str:
    state = Fighter(kind.name, kind.numbers)
    return f"{rules.combat.max_health(state)} {rules.sheet.health_unit} · {rules.sheet.summary(state, Weapon(kind.weapon, kind.numbers))}"
