"""Brewing, building, identifying and enchanting."""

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

_GROUPS: dict[Purpose, Group] = {Purpose.BREW: "Alchemy", Purpose.AID: "First Aid"}


def is_known(world: World, recipe: Recipe) -> bool:
    """Only a potion that the party knows can be brewed, but every alchemist has heard of healing."""
    return bool(recipe.certain_with) or identification.is_known(world, world.catalogue.items[recipe.key])


def recipes(world: World, hero: int) -> Iterator[Plan]:
    for recipe in world.catalogue.recipes.values():
        if is_known(world, recipe) and not recipe.needs_forge:
            yield _recipe(world, hero, recipe)


def _recipe(world: World, hero: int, recipe: Recipe) -> Plan:
    items, brewing = world.catalogue.items, recipe.check is Purpose.BREW
    made = items[recipe.key]

    def make() -> None:
        use_up(world, hero, recipe.takes)
        identification.learn(world, made)
        produce(world, hero, recipe)

    def spoil() -> None:
        use_up(world, hero, recipe.takes if brewing else {})
        tell(world, "The brew is spoiled." if brewing else "It comes to nothing, but the materials are saved.", "quiet")

    certain = recipe.certain_with in traits(world, hero)
    takes = identification.ingredients(world, recipe)
    return Plan(
        f"make {recipe.key}",
        recipe.name,
        identification.icon_of(world, made),
        make,
        group=_GROUPS.get(recipe.check, "Engineering"),
        check=None if certain else checks.prepare(world, hero, recipe.check),
        fail=spoil,
        note=f"Takes {takes}{', lost on a failure' * (brewing and not certain)}.",
        lacks=missing(world, hero, {**recipe.takes, **({recipe.tool: 1} if recipe.tool else {})}),
    )


def on_item(world: World, hero: int, item: int) -> Iterator[Plan]:
    kind, seen = item_kind(world, item), seen_kind(world, item)
    if not identification.is_known(world, kind):
        stumped = partial(tell, world, f"The {seen.name} keeps its secret.", "quiet")
        yield Plan(
            "identify",
            f"Identify the {seen.name}",
            seen.sprite,
            partial(identification.learn, world, kind),
            group="Alchemy",
            check=checks.prepare(world, hero, Purpose.IDENTIFY),
            fail=stumped,
        )
    carried = world.get(item, Carried)
    if carried.worn and not kind.magic and inventory.supplies(world, SOUL_GEM):
        label = f"Enchant {name_of(world, carried.by)}’s {kind.name}"
        dim = partial(tell, world, "The gem flickers, and keeps its soul.", "quiet")
        note = "Success uses up a soul gem, and adds an effect at random."
        yield Plan(
            "enchant",
            label,
            kind.sprite,
            partial(_enchant, world, hero, item),
            group="Enchanting",
            check=checks.prepare(world, hero, Purpose.ENCHANT),
            fail=dim,
            note=note,
        )


def _enchant(world: World, hero: int, item: int) -> None:
    kind, tier = item_kind(world, item), theme_of(world).tier
    use_up(world, hero, {SOUL_GEM: 1})
    world.add(item, Worth(value_of(world, item) + price_of(world, world.catalogue.items[SOUL_GEM])))
    world.add(
        item, Item(enchanted(stream(world.campaign.seed, f"enchanting {item}"), world.catalogue, kind.key, tier + 1))
    )
    world.emit(Message(f"The {kind.name} is now {indefinite(item_name(world, item))}.", "loot", answer=True))
