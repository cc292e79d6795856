"""Upgrades of several points, potions and passive effects cost what the rules say."""

from itertools import product

import pytest

from game.engine.core.creatures import item_kind
from game.engine.town import upgrades, workshops
from game.model.commands import Trade
from game.session.saves import snapshot
from tests.breaking.samples import FIXTURES
from tests.library import LIBRARY
from tests.towns import Visit
from tools.bot import shopping
from tools.bot.player import Player

SKILLS = "Alchemy", "Engineering", "First Aid", "Map Making"


def towns(town, tiers=(1,), seeds=range(60)):
    """The same party visits many towns, since stock depends only on the seed and the dungeon."""
    for tier, seed in product(tiers, seeds):
        town.world.campaign.dungeon = tier - 1
        town.world.campaign.seed = seed
        yield


def find_upgrade(town, label, on=""):
    for _ in towns(town):
        for deal in upgrades.upgrades(town.world):
            if deal.label == label and on in deal.choice:
                return deal
    raise AssertionError(f"no town sells {label}")


def test_the_published_helmet_costs_600_and_nothing_else():
    town = Visit("pouches", coins=600, gear=("helmet",), supplies=())
    deal = find_upgrade(town, "+3 HD", "helmet")
    assert deal.sum == "(3 own + 3 new) × 100"
    assert town.pay(deal.key) == 600
    assert town.view.leader.who.max_health == 6


def test_every_point_of_a_large_upgrade_counts_towards_the_next_price_after_a_load():
    town = Visit("pouches", gear=("helmet", "boots"))
    town.pay(find_upgrade(town, "+3 HD", "helmet").key)
    town.session = snapshot.decode(snapshot.encode(town.session), LIBRARY)
    assert town.deal(f"upgrade hit_dice {town.item('boots')}").price == 700


@pytest.mark.parametrize(
    ("rules", "label", "price", "ingots"),
    [
        ("pouches", "+2 HD", 500, 0),
        ("pouches", "+2 AV", 300, 1),
        ("pouches", "+3 DD", 500, 2),
        ("pouches", "+2 Strength", 900, 0),
        ("pouches", "+3 Strength", 1000, 1),
        ("pouches", "+3 Alchemy", 750, 0),
        ("d18", "+2 AC", 2000, 1),
        ("d18", "+2 STR", 9000, 0),
        ("d18", "+3 STR", 10_000, 1),
    ],
)
def test_several_points_are_priced_once_and_high_end_work_takes_iron(rules, label, price, ingots):
    scores = {"Strength": 7, "STR": 7, "Alchemy": 2}
    town = Visit(rules, gear=("longsword", "helmet"), supplies=(), scores=scores)
    deal = find_upgrade(town, label)
    if ingots:
        assert "iron ingot" in town.refusal(Trade(deal.key))
    town.gain(*["iron_ingot"] * ingots)
    assert town.pay(deal.key) == price
    assert town.count("iron_ingot") == 0


def test_no_size_of_upgrade_takes_a_skill_past_10():
    town = Visit("pouches", supplies=("iron_ingot",), scores=dict.fromkeys(SKILLS, 8))
    assert town.refusal(Trade(find_upgrade(town, "+3 Alchemy").key)) == "It cannot pass 10."
    assert town.pay(find_upgrade(town, "+2 Alchemy").key) == 1500


def test_the_sizes_on_offer_are_rolled():
    town = Visit("pouches")
    sizes = {
        tuple(deal.points for deal in upgrades.upgrades(town.world) if deal.label.endswith("HD")) for _ in towns(town)
    }
    assert sizes == {(1,), (1, 2), (1, 3)}


def test_an_upgraded_item_fetches_no_more_than_a_plain_one():
    town = Visit("pouches", gear=("longsword",))
    town.pay(find_upgrade(town, "+3 HD").key)
    assert town.pay(f"sell {town.item('longsword')}") == -4


def test_the_bot_buys_the_upgrade_that_gives_most_for_its_gold():
    town = Visit("pouches", coins=600, gear=("longsword",), supplies=())
    find_upgrade(town, "+3 HD")
    shopping._buy(Player(town.session, careful=True), "smithy", lambda deal: deal.key.startswith("upgrade hit_dice"))
    assert town.view.leader.who.max_health == 6


def test_a_potion_of_health_is_a_tool_and_there_are_few(rules):
    town = Visit(rules, supplies=())
    potions = [deal for deal in town.shelf("Potions") if deal.kind.key == "potion_health"]
    assert 1 <= len(potions) <= 4
    assert {town.pay(deal.key) for deal in potions} == {10}
    assert town.pay(f"sell {town.item('potion_health')}") == -2
    assert not any(deal.kind.key == "potion_health" for deal in town.shelf("Potions"))


def test_a_potions_price_gives_nothing_away_and_identifying_it_earns_nothing(rules):
    town = Visit(rules, supplies=(), scores={"Alchemy": 0})
    town.gain(*(key for key, kind in town.world.catalogue.items.items() if kind.carrier == "potion"))
    assert {deal.price for deal in town.shelf("Sell")} == {-2}
    for deal in town.shelf("Potions"):
        if deal.key.startswith("identify"):
            town.pay(deal.key)
    assert {deal.price for deal in town.shelf("Sell")} == {-2}


def test_every_passive_effect_is_on_offer_somewhere_for_500(rules):
    # Between them, these two sets have a place for any effect.
    worn = "helmet", "leather_armor", "amulet", "belt", "boots", "cloak", "gloves"
    bought = set()
    for weapon in "longsword", "sling":
        town = Visit(rules, gear=(weapon, *worn), supplies=("soul_gem",))
        effects = town.world.catalogue.effects
        passives = {key for key, effect in effects.items() if effect.fits and not effect.aim}
        for _ in towns(town, tiers=(1, 4), seeds=range(100)):
            for deal in workshops.enchantments(town.world):
                key = deal.key.split()[1]
                if key in passives and not deal.lacks:
                    assert deal.price == 500 * town.scale, key
                    bought.add(key)
    assert bought == passives


@pytest.mark.parametrize("effect", ["health", "ox", "holy", "guardian"])
def test_a_passive_that_raises_a_number_can_be_bought_and_sells_at_a_loss(rules, effect):
    town = Visit(rules, gear=("longsword", "belt", "cloak"), supplies=("soul_gem",))
    offers = (deal for _ in towns(town, tiers=(2,)) for deal in workshops.enchantments(town.world))
    deal = next(deal for deal in offers if deal.key.split()[1] == effect)
    before = town.wealth
    assert town.pay(deal.key) == 500 * town.scale
    assert [magic.key for magic in item_kind(town.world, deal.item).magic] == [effect]
    assert town.wealth <= before - 400 * town.scale


@pytest.mark.parametrize("name", ["adventure-town", "everything-town"])
def test_a_party_saved_in_town_by_the_first_release_can_shop_and_set_out(rules, name):
    session = snapshot.decode((FIXTURES / f"{name}-{rules}.save").read_bytes(), LIBRARY)
    shopping.visit(Player(session, careful=True))
    assert not session.view.town
