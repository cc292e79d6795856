"""Prices, and the rulings on trade."""

from random import Random

import pytest

from game.engine.combat.attacks import FISTS
from game.engine.core.creatures import item_kind
from game.engine.core.effect import effect_named
from game.model import commands as c
from game.model.commands import Drop
from game.model.components import Spent, Stashed
from game.session.saves import snapshot
from tests.library import LIBRARY
from tests.scenes import Scene
from tests.towns import ROOMS, Visit


def test_ordinary_tools_cost_10_and_weapons_20(rules):
    town = Visit(rules)
    assert {(deal.price, deal.sum) for deal in town.shelf("Tools")} == {(10, "10 for ordinary gear")}
    assert {(deal.price, deal.sum) for deal in town.shelf("Weapons")} == {(20, "20 for an ordinary weapon")}
    tool = town.shelf("Tools")[0]
    assert (town.pay(tool.key), town.count(tool.kind.key), town.deal(tool.key)) == (10, 1, None)


@pytest.mark.parametrize("kind", ["torch", "ration"])
def test_torches_and_rations_are_five_for_10(rules, kind):
    town = Visit(rules, supplies=())
    assert town.deal(kind).sum == "5 for 10"
    assert (town.pay(kind), town.pay(kind), town.count(kind)) == (10, 10, 10)


def test_a_scroll_costs_300(rules):
    town = Visit(rules)
    scrolls, price = [deal for deal in town.shelf("Magic") if deal.kind.carrier == "scroll"], 300 * town.scale
    assert {(deal.price, deal.sum) for deal in scrolls} == {(price, f"{price} for a scroll")}
    assert town.pay(scrolls[0].key) == price


def test_a_passive_effect_costs_500_and_an_active_one_400(rules):
    seen = set()
    for seed in range(6):
        town = Visit(rules, seed=seed, gear=("longsword", "boots", "helmet"))
        for deal in town.shelf("Enchant"):
            seen.add((bool(effect_named(town.world, deal.key.split()[1]).aim), deal.price, deal.sum))
    passive, active = 500 * town.scale, 400 * town.scale
    assert seen == {
        (False, passive, f"{passive} for a passive effect"),
        (True, active, f"{active} for an active effect"),
    }


def test_high_end_enchanting_takes_a_soul_gem(rules):
    town = Visit(rules, gear=("longsword+holy", "boots+water_walking", "helmet_of_magic_immunity"))
    deal = next(deal for deal in town.shelf("Enchant") if "soul gem" in deal.sum)
    assert "soul gem" in town.refusal(c.Trade(deal.key))
    town.gain("soul_gem")
    town.pay(deal.key)
    assert town.count("soul_gem") == 0
    assert item_kind(town.world, deal.item).magic[1].key == deal.key.split()[1]


def test_potions_run_out(rules):
    town = Visit(rules)
    potions = town.shelf("Potions")
    for deal in potions:
        town.pay(deal.key)
    assert 1 <= len(potions) <= 5
    assert town.shelf("Potions") == []


def test_a_stat_upgrade_costs_100_times_the_resulting_total():
    town = Visit("pouches", supplies=("iron_ingot",) * 2)
    key, health = f"upgrade hit_dice {town.item('longsword')}", town.view.leader.who.max_health
    assert town.deal(key).sum == "(3 own + 1 new) × 100"
    assert [town.pay(key), town.pay(key)] == [400, 500]
    assert town.deal(key).sum == "(3 own + 2 fitted + 1 new) × 100, and an iron ingot"
    assert town.pay(key) == 600
    assert (town.view.leader.who.max_health, town.count("iron_ingot")) == (health + 3, 0)
    assert "iron ingot" in town.refusal(c.Trade(key))


def test_a_d18_upgrade_costs_ten_times_as_much():
    town = Visit("d18", supplies=("iron_ingot",))
    key = f"upgrade might {town.item('longsword')}"
    assert town.deal(key).sum == "(1 new) × 1000"
    assert [town.pay(key), town.pay(key)] == [1000, 2000]


def test_an_upgrade_to_a_bow_does_nothing_for_fists():
    town = Visit("d18", gear=("shortbow",))
    town.pay(f"upgrade might {town.item('shortbow')}")
    hero, rules = town.view.leader, town.view.rules
    assert rules.sheet.summary(hero.fighter, hero.wielded.weapon).startswith("3–8 dmg")
    assert rules.sheet.summary(hero.fighter, FISTS.weapon).startswith("1–3 dmg")


def test_a_skill_upgrade_costs_150_times_the_resulting_total():
    skills = dict.fromkeys(("Alchemy", "Engineering", "First Aid", "Map Making"), 2)
    offers = [
        (deal.price, deal.sum)
        for seed in range(4)
        for deal in Visit("pouches", seed=seed, scores=skills).shelf("Improve")
        if deal.label.removeprefix("+1 ") in skills
    ]
    assert set(offers) == {(450, "(2 own + 1 new) × 150")}


def test_armour_that_gives_av_is_a_stat_upgrade():
    town = Visit("pouches")
    first, second = town.shelf("Armour")[:2]
    total = 1 + first.kind.numbers["armor"]
    assert town.pay(first.key) == total * 100
    assert town.pay(second.key) == (total + second.kind.numbers["armor"]) * 100


def test_d18_armour_has_its_published_prices():
    prices = {deal.kind.key: deal.price for seed in range(5) for deal in Visit("d18", seed=seed).shelf("Armour")}
    assert [prices[key] for key in ("leather_armor", "chainmail", "plate_armor", "shield")] == [20, 60, 300, 10]


@pytest.mark.parametrize("way", ["take off", "give away", "stash", "sell"])
def test_parting_with_an_upgrade_does_not_lower_the_next_price(rules, way):
    town = Visit(rules, heroes=2, gear=("longsword", "helmet", "boots"))
    stat, first, second = ("armor", 200, 300) if rules == "pouches" else ("dodge", 1000, 2000)
    boots = town.item("boots")
    assert town.pay(f"upgrade {stat} {boots}") == first
    ways = {"take off": c.Unequip(boots), "give away": c.Give(boots, town.ids[1]), "stash": c.Drop(boots)}
    town.do(ways.get(way, c.Trade(f"sell {boots}")))
    assert town.deal(f"upgrade {stat} {town.item('helmet')}").price == second
    assert town.deal(f"upgrade {stat} {town.item('helmet', town.ids[1])}").price == first


def test_an_upgrade_works_for_no_other_hero():
    town = Visit("pouches", heroes=2)
    sword = town.item("longsword")
    town.pay(f"upgrade hit_dice {sword}")
    assert [hero.who.max_health for hero in town.view.heroes] == [4, 3]
    town.do(c.Give(sword, town.ids[1]))
    town.do(c.Equip(sword))
    assert [hero.who.max_health for hero in town.view.heroes] == [3, 3]


@pytest.mark.parametrize(("kind", "price", "magic"), [("dagger", 20, 0), ("rope", 10, 0), ("scroll+haste", 300, 1)])
def test_shops_pay_a_fifth_and_sell_back_for_the_same(rules, kind, price, magic):
    town = Visit(rules, supplies=(kind,))
    item, price = town.item(kind), price * town.scale**magic
    assert town.deal(f"sell {item}").sum == f"a fifth of {price}"
    assert town.pay(f"sell {item}") == -price // 5
    assert town.refusal(c.Trade(f"sell {item}")) == "That is not on offer."
    assert (town.pay(f"buy back {item}"), town.item(kind)) == (price // 5, item)


def test_what_was_sold_is_gone_by_the_next_visit(rules):
    town = Visit(rules, supplies=("rope",))
    town.pay(f"sell {town.item('rope')}")
    town.leave()
    town.do(c.GoHome())
    assert (town.shelf("Buy back"), town.count("rope")) == ([], 0)


def test_nothing_is_sold_on_credit_or_in_the_dungeon(rules):
    town = Visit(rules, coins=9)
    assert town.refusal(c.Trade("ration")) == "You are 1 gp short."
    assert (town.view.coins, town.count("ration")) == (9, 0)
    assert Scene(ROOMS, rules).refusal(c.Trade("ration"))


def test_the_stash_keeps_things_between_visits_and_is_out_of_reach_below(rules):
    town = Visit(rules, supplies=("rope",))
    rope = town.item("rope")
    town.do(c.Drop(rope))
    town.leave()
    assert town.refusal(c.PickUp(town.ann, rope))
    town.do(c.GoHome())
    town.do(c.PickUp(town.ann, rope))
    assert town.item("rope") == rope


def test_what_fits_in_no_pack_goes_to_the_stash(rules):
    town = Visit(rules, supplies=("rope",) * 15)
    town.pay("ration")
    assert len(town.world.each(Stashed)) == town.count("ration") == 5


def test_restocking_buys_only_what_is_lacking(rules):
    town = Visit(rules, heroes=2, supplies=("torch",) * 3)
    assert town.deal("restock").sum == "10 for 5 torches + 20 for 10 rations"
    assert (town.pay("restock"), town.count("torch"), town.count("ration")) == (30, 11, 10)
    assert "enough" in town.refusal(c.Trade("restock"))


def test_restocking_tight_packs_takes_the_scarcer_supply_first(rules):
    town = Visit(rules, gear=(), supplies=("torch",) * 5)
    town.gain(*["rope"] * (town.view.leader.capacity - 2))
    town.pay("restock")
    assert (town.view.rations, town.deal("depart").sum) == (4, "with 6 torches and 4 rations")


def test_restocking_from_the_stash_shares_the_room_between_torches_and_rations(rules):
    town = Visit(rules, gear=(), supplies=())
    town.gain(*["rope"] * town.view.leader.capacity, *["torch"] * 10, *["ration"] * 5)
    town.do(Drop(town.item("rope")))
    town.pay("restock")
    assert town.deal("depart").sum == "with 2 torches and 3 rations"
    assert town.deal("restock").lacks == "The rest is in the stash: no pack has room."


def test_a_craft_takes_its_materials_from_the_packs_or_the_stash(rules):
    town = Visit(rules, supplies=("iron_ingot",) * 3)
    town.do(c.Drop(town.item("iron_ingot")))
    assert (town.pay("craft greatsword"), town.count("greatsword"), town.count("iron_ingot")) == (10, 1, 1)
    assert "iron ingot" in town.refusal(c.Trade("craft greatsword"))


@pytest.mark.parametrize("tier", [1, 3])
def test_a_recruit_costs_50_a_tier_and_only_replaces_the_dead(rules, tier):
    town = Visit(rules, tier=tier)
    assert not town.deal("hire 0")
    town.world.campaign.party_size, wares = 2, len(town.shelf("Sell") + town.shelf("Sell gear in use"))
    assert (town.pay("hire 0"), len(town.view.heroes), town.deal("hire 0")) == (50 * tier, 2, None)
    assert town.view.heroes[1].wielded.weapon.numbers
    assert len(town.shelf("Sell") + town.shelf("Sell gear in use")) == wares


def test_hiring_one_recruit_leaves_the_others_waiting(rules):
    town = Visit(rules, coins=500)
    town.world.campaign.party_size = 4
    first, _, third = (town.deal(f"hire {index}") for index in range(3))
    town.pay("hire 1")
    town.session = snapshot.decode(snapshot.encode(town.session), LIBRARY)
    assert [(deal.label, deal.text) for deal in town.shelf("Inn")[1:]] == [
        (deal.label, deal.text) for deal in (first, third)
    ]


@pytest.mark.parametrize(("tier", "heroes"), [(1, 1), (2, 3), (5, 4)])
def test_a_night_costs_5_a_tier_for_each_hero(rules, tier, heroes):
    town = Visit(rules, tier=tier, heroes=heroes, coins=5 * tier * heroes)
    assert town.deal("rest").sum == f"{heroes} {'hero' if heroes == 1 else 'heroes'} × {5 * tier} gp"
    assert (town.pay("rest"), town.count("ration")) == (5 * tier * heroes, 0)


def test_a_d18_night_mends_1d6():
    town = Visit("d18")
    town.wound(town.ann, 5)
    town.load(3)
    town.pay("rest")
    assert town.view.leader.who.health == town.view.leader.who.max_health - 2


def test_a_party_that_cannot_pay_is_lodged_and_given_supplies_that_cannot_be_sold(rules):
    town = Visit(rules, heroes=2, coins=9, supplies=())
    for _ in range(2):
        assert (town.pay("rest"), town.count("torch"), town.count("ration")) == (0, 6, 6)
    assert town.shelf("Sell") == []
    town.pay("depart")
    assert not town.view.town


def test_a_night_recharges_artifacts(rules):
    town = Visit(rules, supplies=("wand+haste",))
    town.world.add(wand := town.item("wand+haste"), Spent(3, 10_000))
    town.leave()
    town.do(c.Use(town.ann, wand))
    assert town.world.get(wand, Spent).uses == 1


def stock(town):
    return [(deal.key, deal.label, deal.price) for deal in town.deals if deal.shelf in ("Tools", "Weapons", "Magic")]


def test_stock_is_rolled_once_for_each_dungeon(rules):
    town = Visit(rules)
    town.pay(town.shelf("Magic")[0].key)
    left = stock(town)
    town.leave()
    town.do(c.GoHome())
    assert stock(town) == left
    assert stock(Visit(rules, seed=2)) != stock(Visit(rules)) != stock(Visit(rules, tier=2))


@pytest.mark.parametrize("seed", range(3))
def test_no_deal_raises_gold_plus_resale_value(rules, seed):
    materials = ("iron_ingot",) * 3 + ("timber", "cloth", "glowcap", "violet_rosemary", "soul_gem")
    coins = (40, 1500, 30_000)[seed]
    town = Visit(rules, heroes=2, seed=seed, tier=seed + 1, coins=coins, supplies=materials, gear=("spear", "boots"))
    town.world.campaign.party_size, rng, before = 3, Random(seed), town.wealth
    for _ in range(40):
        possible = [deal for deal in town.deals if not deal.lacks and deal.key != "depart"]
        shelf = rng.choice(sorted({deal.shelf for deal in possible}))
        deal = rng.choice([deal for deal in possible if deal.shelf == shelf])
        assert town.pay(deal.key) == deal.price
        now = town.wealth
        assert now <= before, deal.key
        assert town.view.coins >= 0
        before = now


def test_no_craft_makes_a_profit(rules):
    materials = ("iron_ingot",) * 6 + ("timber", "cloth", "glowcap") * 2 + ("violet_rosemary",) * 3
    start = Visit(rules, supplies=materials)
    crafts, gains = [deal.key for deal in start.shelf("Craft") + start.shelf("Brew")], {}
    for key in crafts:
        town = Visit(rules, supplies=materials)
        town.pay(key)
        gains[key] = town.wealth - start.wealth
    assert len(crafts) > 10
    assert {key: gain for key, gain in gains.items() if gain > 0} == {}
