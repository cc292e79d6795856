"""The town, the victory screen, the seed and the journal, by keys and by mouse."""

from random import Random

import pygame
import pytest

from game.engine.exploration.spawning import spawn_item
from game.engine.items import inventory
from game.model.commands import Trade, Wait
from game.model.components import Fitted, Health, Hero, Item, Worth
from game.session.log.game_log import Fate
from game.session.queries import advice, gear
from game.session.saves import records, snapshot
from game.ui.menus import navigation
from tests.luck import FAIL
from tests.scenes import Scene, trap
from tests.towns import Visit, finish_dungeon


def arrive(game, scene):
    scene.world.dice = Random(1)
    game.play(scene.session)
    return scene


def click(game, *beginnings):
    for beginning in beginnings:
        game.click(game.labelled(next(words for words in game.words() if words.startswith(beginning))))


def test_a_visit_by_mouse_alone(game):
    town = arrive(game, Visit("pouches", coins=1000, supplies=("rope",)))
    click(game, "Store", "5 rations")
    assert (game.view.coins, game.view.rations) == (990, 5)
    click(game, "Sell", "Rope")
    assert game.view.coins == 992
    click(game, "Leave", "Smithy", "+1 HD")
    assert "(3 own + 1 new) × 100" in game.words()
    click(game, "Ann’s longsword")
    assert (game.view.coins, game.view.leader.who.max_health) == (592, 4)
    click(game, "Leave", "Restock", "Inn", "Stay the night", "Gate", "Return to")
    assert (game.showing, game.view.town, game.view.coins, town.count("torch")) == ("PlayScreen", None, 567, 10)


def test_a_visit_by_keyboard_alone(game):
    arrive(game, Visit("d18", coins=2000, supplies=("rope",)))
    game.press("2", "3")
    assert (game.view.coins, game.view.rations) == (1990, 5)
    game.press("Right", "Right", "Right", "1")
    assert game.view.coins == 1992
    game.press("Esc", "3", "1", "Enter")
    assert game.view.coins == 992
    game.press("Esc", "6", "1")
    assert game.view.town, "the gate is shut until morning"
    game.press("Esc", "1", "1", "6", "1")
    assert (game.showing, game.view.town, game.view.coins) == ("PlayScreen", None, 987)


def test_victors_who_delve_on_are_back_in_town(game):
    arrive(game, finish_dungeon("pouches", 5))
    assert {"Victory!", "Seed 1"} <= set(game.words())
    click(game, "Delve on")
    assert (game.showing, game.view.ending) == ("TownScreen", None)


def test_victors_who_delved_on_may_still_retire_at_the_gate(game):
    arrive(game, finish_dungeon("pouches", 5))
    click(game, "Delve on", "Gate", "Retire")
    assert (game.screen.title, game.view.ending) == ("Are you sure?", None)
    game.press("Y")
    assert (game.showing, game.view.ending) == ("EndingScreen", "retired")


def test_victors_who_retire_are_listed_in_the_records(game):
    arrive(game, finish_dungeon("d18", 5))
    game.press("R")
    assert (game.showing, game.view.ending) == ("EndingScreen", "retired")
    game.press("Enter", "O")
    assert {"Victory: Ann", "Seed 1"} <= set(game.words())


def test_a_typed_seed_must_be_a_number_and_starts_that_campaign(game):
    navigation.show_title(game.app)
    game.press("N", "S")
    for letter in "42x":
        game.tap("A")
        game.send(pygame.TEXTINPUT, text=letter)
    game.press("Enter")
    assert "A seed is a whole number." in game.words()
    game.press("Backspace", "Enter")
    click(game, "Begin")
    assert game.view.seed == 42


def test_the_journal_lists_only_what_this_or_an_earlier_campaign_has_met(game):
    earlier = records.record_of(Visit("pouches").session)
    earlier.monsters = {"wolf": 2}
    records.write("earlier", earlier)
    town = Visit("pouches")
    town.world.statistics.met["wolf"] = 1
    arrive(game, town)
    game.press("O")
    assert [words for words in game.words() if words.endswith(" slain")] == ["3 slain"]
    click(game, "Items")
    assert ("Longsword" in game.words(), "Spear" in game.words()) == (True, False)


def test_the_journals_rows_offer_no_keys(game):
    arrive(game, Visit("pouches"))
    game.press("O")
    for tab, row in ("Campaigns", "None yet"), ("Items", "Longsword"):
        click(game, tab)
        assert (row in game.words(), "1" in game.words()) == (True, False)
    game.press("Enter")
    assert game.showing == "TownScreen"


def bereaved():
    """Ann has died on a trap, and Bob is near the first dungeon's last stairs."""
    scene = Scene("######\n#.@t.#\n#>...#\n######", heroes=2, t=trap("spikes"))
    scene.world.campaign.depth, scene.world.campaign.coins = 2, 100
    scene.world.add(scene.ann, Health(2))
    scene.load(*FAIL["pouches"], 6, 6, *[1] * 9)
    scene.walk("e")
    scene.load()
    assert [fate.hero.name for fate in scene.session.game_log.fates] == ["Ann"]
    return scene


def test_a_fallen_heros_card_stays_behind_with_the_body(game):
    scene = arrive(game, bereaved())
    assert "Slain by the spike trap" in game.words()
    game.press(">", ">", "Esc", "1", "1", "6", "1")
    assert (game.showing, scene.view.cleared, scene.view.depth) == ("PlayScreen", 1, 1)
    assert ("Bob" in game.words(), "Ann" in game.words()) == (True, False)


def test_a_finished_dungeon_is_summed_up_once(game):
    scene = bereaved()
    scene.world.statistics.kills, scene.world.statistics.coins_found = 12, 340
    first, second, *_ = scene.world.catalogue.themes.values()
    arrive(game, scene)
    game.press(">", ">")
    said = " ".join(game.words())
    assert f"{first.name} is done So far: 1 of 5 dungeons finished, 12 monsters slain, 340 gp found." in said
    assert "Lost on the way: Ann. There is room for 1 recruit: the inn asks 100 gp a head." in said  # 50 x tier
    assert f"Next, after a night at the inn: {second.name}." in said
    game.press("Enter", "2", "Esc")
    assert game.showing == "TownScreen"


def test_several_of_one_thing_are_sold_and_bought_back_at_a_press(game):
    town = arrive(game, Visit("pouches", coins=0, supplies=("rope",) * 3))
    click(game, "Store", "Sell")
    game.press("A")
    # A tool costs 10 gp, and shops pay a fifth.
    assert (game.view.coins, len(game.view.leader.items)) == (6, 1)
    assert "You sell 3 for 6 gp. You have 6 gp." in game.words()
    click(game, "Buy back", "All 3: 6 gp")
    assert (game.view.coins, len(game.view.leader.items), town.count("rope")) == (0, 4, 3)


def test_a_whole_stack_goes_to_the_stash_and_back(game):
    arrive(game, Visit("pouches", gear=(), supplies=("ration",) * 7))
    game.press("I", "D")
    assert game.view.rations == 6
    game.press("A", "D")
    assert game.view.rations == 0
    click(game, "Ann takes all 7")
    assert (game.view.rations, "Moved 7 rations." in game.words()) == (7, True)


def test_a_stack_is_taken_as_far_as_it_fits(game):
    town = Visit("pouches", gear=(), supplies=())
    town.gain(*["rope"] * town.view.leader.capacity, *["ration"] * 7)
    town.do(Trade(town.shelf("Sell")[-1].key))
    arrive(game, town)
    game.press("I", "A", "1")
    # One free slot holds five small things.
    assert game.view.rations == 5
    assert any(words.startswith("Moved 5 of 7.") for words in game.words())


def test_wares_are_judged_without_changing_the_game():
    town = Visit("d18", gear=("longsword", "leather_armor"))
    before = snapshot.encode(town.session)
    judged = gear.try_on_wares(town.session, ["dagger", "longsword", "shield"])
    assert [fittings[town.ann].verdict for fittings in judged.values()] == ["worse", "the same", "better"]
    assert snapshot.encode(town.session) == before


def test_the_smithy_says_whom_armour_would_suit(game):
    arrive(game, Visit("pouches", heroes=2))
    click(game, "Smithy", "Armour")
    # Any armour is a gain to heroes who wear none.
    assert "Better for everyone" in game.words()
    game.press("1")
    assert sum(words.startswith("Better: safer") for words in game.words()) == 2


def test_fallen_heroes_cards_keep_their_places(game):
    scene = Scene("######\n#..@.#\n#....#\n######", heroes=3)
    ann, bob, _ = scene.ids
    # As when a recruit, who is the newer entity, has taken the first place.
    scene.world.amend(ann, Hero, number=2)
    scene.world.amend(bob, Hero, number=1)
    scene.do(Wait())
    game.play(scene.session)
    for hero in scene.view.heroes[:2]:
        scene.world.add(hero.who.id, Health(3))
        game.screen.animator.game_log.fates.append(Fate(hero.who, "a fall", "skull", None))
    game.press("W")
    assert [words for words in game.words() if words in ("Ann", "Bob", "Cat")] == ["Bob", "Ann", "Cat"]


def test_a_better_weapon_is_offered_to_a_hero_as_it_is_bought(game):
    arrive(game, Visit("pouches", coins=1000, gear=("dagger",)))
    click(game, "Smithy", "Weapons", "Longsword")
    assert "Who takes the longsword?" in game.words()
    game.press("Enter")
    assert [item.kind.key for item in game.view.leader.items if item.worn] == ["longsword"]


def test_a_second_press_does_not_buy_the_next_ware(game):
    arrive(game, Visit("pouches", coins=1000, gear=("greatsword",)))
    click(game, "Smithy", "Weapons")
    for _ in range(3):
        game.press("1")
        if game.showing == "Picker":
            game.press("Esc")
    assert (game.view.coins, "Sold out." in game.words()) == (980, True)


@pytest.mark.parametrize("ware", ["longsword", "shortbow", "helmet", "plate_armor", "belt_of_health"])
def test_a_ware_is_judged_as_it_will_be_once_owned(rules, ware):
    town = Visit(rules, heroes=2, gear=("spear", "leather_armor"), coins=100_000)
    town.pay([deal for deal in town.shelf("Improve") if not deal.lacks][-1].key)
    judged = gear.try_on_wares(town.session, [ware])[ware]
    item = spawn_item(town.world, ware)
    assert judged == {hero: gear.try_on(town.session, hero, item) for hero in town.ids}


@pytest.mark.parametrize("heroes", [1, 2])
def test_a_hero_with_a_full_pack_can_stash_the_old_weapon_for_a_new_one(game, heroes):
    town = Visit("pouches", coins=1000, gear=("dagger",), supplies=(), heroes=heroes)
    for _ in range(town.view.leader.capacity - 1):
        inventory.stow(town.world, spawn_item(town.world, "rope"), town.ann)
    arrive(game, town)
    click(game, "Smithy", "Weapons", "Longsword")
    assert "the old goes to the stash" in game.words()
    game.press("1")
    assert [item.kind.key for item in game.view.leader.items if item.kind.place] == ["longsword"]
    assert (game.view.leader.wielded.weapon.name, town.count("dagger")) == ("longsword", heroes)


def test_things_that_fetch_different_prices_are_sold_from_different_rows(game):
    town = Visit("pouches", gear=(), supplies=("potion_health",) * 2, heroes=2)
    town.world.add(town.item("potion_health"), Worth(5))
    arrive(game, town)
    click(game, "Store", "Sell")
    assert {"All 3: +6 gp", "+1 gp"} <= set(game.words())


def test_a_second_enter_does_not_sell_what_took_the_place_of_a_row(game):
    town = Visit("pouches", gear=("rope",), supplies=("potion_health",) * 2)
    town.world.add(town.item("potion_health"), Worth(5))
    arrive(game, town)
    click(game, "Store", "Sell")
    game.press("Enter", "Enter")
    assert (town.count("rope"), len(game.view.leader.items)) == (1, 2)


def test_gear_is_not_offered_to_a_hero_whose_slots_rest_on_what_it_replaces():
    town = Visit("pouches", gear=("dagger",), supplies=(), heroes=2)
    town.world.add(town.item("dagger"), Fitted(town.ann, "Ann", {"Constitution": 2}))
    for _ in range(16):
        inventory.stow(town.world, spawn_item(town.world, "rope"), town.ann)
    inventory.stow(town.world, sword := spawn_item(town.world, "longsword"), town.ids[1])
    assert advice.putting_on(town.session, town.ann, sword) == ([], False)


@pytest.mark.parametrize("others", [(), ("ladder",)])
def test_a_double_click_sells_one_thing_and_buys_back_one(game, others):
    arrive(game, Visit("pouches", coins=100, gear=(), supplies=("rope", *others)))
    click(game, "Store", "Sell")
    for tab, coins, said in ("Sell", 102, "Sold."), ("Buy back", 100, "Bought back."):
        click(game, tab)
        row = game.button("1")
        game.click(row)
        game.click(row)
        assert (game.view.coins, said in game.words()) == (coins, True)


def test_a_hero_has_their_own_number_when_a_weapon_is_offered(game):
    town = Visit("pouches", coins=1000, gear=("dagger",), heroes=2)
    town.world.add(town.item("dagger"), Item("excalibur"))
    town.session.settle()
    arrive(game, town)
    click(game, "Smithy", "Weapons", "Longsword")
    game.press("1")
    assert game.showing == "Picker"
    game.press("2")
    assert [item.kind.key for item in game.view.roster[1].items if item.worn] == ["longsword"]


def test_the_party_walks_on_under_a_shop(game):
    arrive(game, Visit("pouches"))
    street = game.screen._street
    game.tap("1")
    assert street.walking
    for _ in range(20):
        game.app.frame(0.1)
    assert not street.walking
