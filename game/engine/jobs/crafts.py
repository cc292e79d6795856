"""Plans brewing, building, identifying and enchanting."""

from collections.abc import Iterator
from functools import partial

from game.dungeon.loot import enchanted
from game.engine.combat import checks
from game.engine.core.campaign import theme_of
from game.engine.core.creatures import item_kind, name_of, traits
from game.engine.core.world import World
from game.engine.exploration.looting import produce
from game.engine.items import identification, inventory
from game.engine.items.identification import item_name, seen_kind
from game.engine.items.prices import price_of, value_of
from game.engine.jobs.plan import Group, Plan, missing, tell, use_up
from game.model.catalogue import Recipe
from game.model.components import Carried, Item, Worth
from game.model.dice import stream
from game.model.events import Message
from game.model.items import SOUL_GEM
from game.model.ruleset import Purpose
from game.model.words import indefinite

_GROUPS = {Purpose.BREW: Group.ALCHEMY, Purpose.AID: Group.FIRST_AID}


def is_known(world: World, recipe: Recipe) -> bool:
    """Only a potion that the party knows can be brewed, but every alchemist has heard of healing."""
    return bool(recipe.certain_with) or identification.is_known(world, world.catalogue.items[recipe.key])


def recipes(world: World, hero: int) -> Iterator[Plan]:
    """Plans each known recipe that can be made away from town."""
    for recipe in world.catalogue.recipes.values():
        if is_known(world, recipe) and not recipe.needs_forge:
            yield _making(world, hero, recipe)


def _making(world: World, hero: int, recipe: Recipe) -> Plan:
    made = world.catalogue.items[recipe.key]
    is_brewed = recipe.check is Purpose.BREW
    is_certain = recipe.certain_with in traits(world, hero)

    def make() -> None:
        use_up(world, hero, recipe.takes)
        identification.learn(world, made)
        produce(world, hero, recipe)

    def spoil() -> None:
        if is_brewed:
            use_up(world, hero, recipe.takes)
            tell(world, "The brew is spoiled.", "quiet")
        else:
            tell(world, "It comes to nothing, but the materials are saved.", "quiet")

    needs = dict(recipe.takes)
    if recipe.tool:
        needs[recipe.tool] = 1
    risk = ", lost on a failure" if is_brewed and not is_certain else ""
    return Plan(
        f"make {recipe.key}",
        recipe.name,
        identification.icon_of(world, made),
        make,
        group=_GROUPS.get(recipe.check, Group.ENGINEERING),
        check=None if is_certain else checks.prepare(world, hero, recipe.check),
        fail=spoil,
        note=f"Takes {identification.ingredients(world, recipe)}{risk}.",
        lacks=missing(world, hero, needs),
    )


def on_item(world: World, hero: int, item: int) -> Iterator[Plan]:
    """Plans identifying an unknown potion, or enchanting plain gear that is in use."""
    kind = item_kind(world, item)
    if not identification.is_known(world, kind):
        yield _identifying(world, hero, item)
    if world.get(item, Carried).worn and not kind.magic and inventory.supplies(world, SOUL_GEM):
        yield _enchanting(world, hero, item)


def _identifying(world: World, hero: int, item: int) -> Plan:
    seen = seen_kind(world, item)
    return Plan(
        "identify",
        f"Identify the {seen.name}",
        seen.sprite,
        partial(identification.learn, world, item_kind(world, item)),
        group=Group.ALCHEMY,
        check=checks.prepare(world, hero, Purpose.IDENTIFY),
        fail=partial(tell, world, f"The {seen.name} keeps its secret.", "quiet"),
    )


def _enchanting(world: World, hero: int, item: int) -> Plan:
    kind = item_kind(world, item)
    owner = name_of(world, world.get(item, Carried).by)
    return Plan(
        "enchant",
        f"Enchant {owner}’s {kind.name}",
        kind.sprite,
        partial(_enchant, world, hero, item),
        group=Group.ENCHANTING,
        check=checks.prepare(world, hero, Purpose.ENCHANT),
        fail=partial(tell, world, "The gem flickers, and keeps its soul.", "quiet"),
        note="Success uses up a soul gem, and adds an effect at random.",
    )


def _enchant(world: World, hero: int, item: int) -> None:
    kind = item_kind(world, item)
    use_up(world, hero, {SOUL_GEM: 1})
    gem_price = price_of(world, world.catalogue.items[SOUL_GEM])
    world.add(item, Worth(value_of(world, item) + gem_price))
    rng = stream(world.campaign.seed, f"enchanting {item}")
    world.add(item, Item(enchanted(rng, world.catalogue, kind.key, theme_of(world).tier + 1)))
    world.emit(Message(f"The {kind.name} is now {indefinite(item_name(world, item))}.", "loot", answer=True))
