import json
import re
from collections import Counter
from functools import cache
from importlib.resources import files
from random import Random
from statistics import mean

from game.dungeon import loot
from game.dungeon.generate import generate
from game.model.level import LootSpot
from game.session.queries.advice import describe
from tests.library import RULE_SETS, shipped_catalogue

ATLAS = json.loads((files("game.assets") / "atlas.json").read_text())
TIERS = 1, 2, 3, 4
NAMED = (
    "Amulet of Strength, Ring of Detect Monster, Helmet, Chainmail, Leather Armor of Speed, Belt of Health, "
    "Wand of Wall of Ice, Ring of Open Door, Scroll of X-Ray Vision, Scroll of Explosion, Helmet of Magic Immunity, "
    "Longsword, Dagger, Spear, Holy Hammer, Axe of Levitation, Bow of Piercing, Excalibur"
)
SUPPLIES = (
    "Thieves' Tools, Alchemist's Tools, First Aid Kit, Rations, Torch, Rope, 10 ft. Pole, Ladder, Potion of Health, "
    "Bag, Iron Ingot, Soul Gem, Violet Rosemary"
)


@cache
def rolled(rules, tier, roll, count):
    rng, catalogue = Random(tier), shipped_catalogue(rules)
    return [catalogue.items[roll(rng, catalogue, tier)] for _ in range(count)]


def magic(rules, tier):
    return rolled(rules, tier, loot.magic_item, 1000)


@cache
def everything(rules):
    rolls = (loot.magic_item, 1000), (loot.scroll, 100), (loot.ordinary_gear, 200)
    return list({kind.key: kind for tier in TIERS for roll in rolls for kind in rolled(rules, tier, *roll)}.values())


def test_at_least_sixty_bases_are_joined_with_forty_effects_of_all_three_families(rules):
    joined = [kind for kind in everything(rules) if "+" in kind.key]
    effects = {effect.key: effect.family for kind in joined for effect in kind.magic}
    assert len({kind.key.partition("+")[0] for kind in joined}) >= 60
    assert len(effects) >= 40
    assert all(Counter(effects.values())[family] >= 10 for family in ("passive", "on-hit", "activated"))


def test_weapons_carry_passive_and_active_effects(rules):
    families = {effect.family for kind in everything(rules) if kind.place == "hand" for effect in kind.magic}
    assert families == {"passive", "on-hit", "activated"}


def test_magic_items_and_scrolls_have_magic_and_ordinary_gear_is_of_use_without_it(rules):
    assert all(kind.magic for tier in TIERS for kind in magic(rules, tier))
    assert all(kind.carrier == "scroll" and kind.power for kind in rolled(rules, 1, loot.scroll, 100))
    assert all(
        "+" not in kind.key and (kind.numbers or kind.move) for kind in rolled(rules, 1, loot.ordinary_gear, 200)
    )


def test_higher_tiers_roll_more_effects_and_stronger_ones(rules):
    def average(measure):
        return [mean(measure(kind) for kind in magic(rules, tier)) for tier in (1, 2, 4)]

    for low, middle, high in average(lambda kind: len(kind.magic)), average(lambda k: max(m.tier for m in k.magic)):
        assert low < middle < high


def test_higher_tiers_roll_gear_with_bigger_numbers():
    def average(tier, stat):
        gear = rolled("pouches", tier, loot.ordinary_gear, 1000)
        return mean(kind.numbers[stat] for kind in gear if stat in kind.numbers)

    assert average(1, "damage_dice") < average(4, "damage_dice")
    assert average(1, "armor") < average(4, "armor")


def test_every_rolled_item_has_a_tidy_name_of_its_own(rules):
    names = [kind.heading for kind in everything(rules)]
    assert [name for name in names if not re.fullmatch(r"[A-Z][\w’-]*( (of|the|[A-Z][\w’-]*))*", name)] == []
    assert [name for name in names if len(name) > 50] == []
    assert [name for name, count in Counter(names).items() if count > 1] == []


def test_every_rolled_item_describes_all_its_effects(rules):
    for kind in everything(rules):
        text = describe(RULE_SETS[rules], kind)
        assert text.endswith("."), kind.key
        assert all(len(effect.text) > 5 and effect.text in text for effect in kind.magic), kind.key


def test_every_rolled_item_can_be_drawn_on_the_floor_and_in_the_hand(rules):
    icons = {layer for kind in everything(rules) for layer in kind.sprite.split("+")}
    in_hand = {kind.held_sprite for kind in everything(rules) if kind.place in ("hand", "off hand")}
    assert (icons | in_hand) - set(ATLAS) == set()


def test_no_weapon_is_given_an_effect_that_it_has_no_use_for(rules):
    def pierces_twice(kind):
        return "piercing" in kind.numbers and any(set(effect.numbers) == {"piercing"} for effect in kind.magic)

    assert [kind.heading for kind in everything(rules) if pierces_twice(kind)] == []


def test_all_the_books_gear_can_be_rolled(rules):
    assert set(NAMED.split(", ")) <= {kind.heading for kind in everything(rules)}


def test_the_books_tools_and_materials_turn_up_in_the_dungeon():
    """The rarest tools lie on one floor in twenty, so those are looked for among many rolls and not on floors."""
    catalogue, rng = shipped_catalogue("pouches"), Random(1)
    tools = {catalogue.items[loot.tool(rng, catalogue)].heading for _ in range(1000)}
    missing = set(SUPPLIES.split(", ")) - tools
    found = set()
    for seed in range(60):
        spots = [s for s in generate(seed, catalogue.themes["crypt"], 1, catalogue).spots if isinstance(s, LootSpot)]
        keys = [key for s in spots for key in (*s.items, *(catalogue.chests[s.chest].holds if s.chest else ()))]
        found |= {catalogue.items[key].heading for key in keys}
        if found >= missing:
            break
    assert missing - found == set()
    assert found & tools


def test_a_seed_rolls_the_same_loot_under_both_rule_sets():
    assert [kind.key for kind in everything("pouches")] == [kind.key for kind in everything("d18")]
