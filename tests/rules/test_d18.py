from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from game.model.ruleset import Check, Fighter, Purpose, Weapon
from game.rules.d18.heroes import modifier_for
from tests.library import RULE_SETS
from tests.scenes import LoadedDice

D18, D20 = RULE_SETS["d18"], RULE_SETS["d20"]
PLAIN = Fighter("hero", {"hit_points": 6, "level": 1})


def weapon(kind="one-handed", ranged=False):
    return Weapon(kind, D18.stat_blocks.read_item({"weapon": kind}), ranged)


def faces_for(rules, total):
    return (total,) if rules is D20 else ((total - 1) % 6 + 1, (total - 1) // 6 * 6)


def test_modifiers():
    assert [modifier_for(score) for score in range(3, 19)] == [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]


def test_a_rolled_hero():
    hero = D18.creation.roll_hero(LoadedDice(*[3, 3, 3] * 2, 6, 5, 5, *[3, 3, 3] * 2, 1, 2, 2, 4, 4, 4))
    rolled = Fighter("hero", hero.scores)
    assert (D18.combat.max_health(rolled), D18.gear.slots(rolled), D18.economy.coins(rolled)) == (6 + 2, 16, 120 - 20)


@pytest.mark.parametrize("shield", [False, True])
@pytest.mark.parametrize(
    ("armor", "on_d20", "on_d18"), [("none", 10, 9), ("light", 12, 11), ("medium", 14, 13), ("heavy", 16, 15)]
)
def test_the_hit_table(armor, on_d20, on_d18, shield):
    target = Fighter("target", D18.stat_blocks.read_item({"armor": armor, "shield": shield}))
    for rules, needed in (D20, on_d20 + shield), (D18, on_d18 + shield):
        assert rules.combat.attack(LoadedDice(*faces_for(rules, needed)), PLAIN, weapon(), target).amount > 0
        assert rules.combat.attack(LoadedDice(*faces_for(rules, needed - 1)), PLAIN, weapon(), target).amount == 0


@pytest.mark.parametrize(
    ("kind", "by_face"),
    [
        ("unarmed", [1, 1, 2, 2, 3, 3]),
        ("light", [1, 1, 2, 3, 4, 5]),
        ("one-handed", [1, 2, 3, 4, 5, 6]),
        ("two-handed", [2, 3, 4, 5, 6, 7]),
        ("heavy", [3, 4, 5, 6, 7, 8]),
    ],
)
def test_weapon_damage(kind, by_face):
    assert [
        D20.combat.attack(LoadedDice(20, face), PLAIN, weapon(kind), PLAIN).amount for face in range(1, 7)
    ] == by_face


def test_strength_is_for_melee_and_dexterity_for_missiles_and_armour_class():
    hero = Fighter("hero", {"STR": 3, "DEX": 18})
    assert D20.combat.attack(LoadedDice(7, 2), hero, weapon(ranged=True), PLAIN).amount == 5
    assert D20.combat.attack(LoadedDice(12), hero, weapon(), PLAIN).amount == 0
    assert D20.combat.attack(LoadedDice(13, 2), hero, weapon(), PLAIN).amount == 1
    assert D20.combat.attack(LoadedDice(12), PLAIN, weapon(), hero).amount == 0


def test_no_roll_hits_automatically():
    assert D20.combat.attack_odds(Fighter("hero", {}, hours_unfed=3), weapon(), PLAIN) == {0: 1}


def test_odds_with_hunger_match_the_rolls_themselves():
    hero = Fighter("hero", {"STR": 14}, hours_unfed=1)
    throws = list(product(range(1, 7), (0, 6, 12), range(1, 7)))
    ways = Counter(D18.combat.attack(LoadedDice(*faces), hero, weapon(), PLAIN).amount for faces in throws)
    assert ways[0] == 11 * 6
    assert D18.combat.attack_odds(hero, weapon(), PLAIN) == {
        n: Fraction(count, len(throws)) for n, count in ways.items()
    }


def test_the_d18_is_shown_as_its_two_cubes():
    handful = D18.checks.roll(LoadedDice(2, 12), PLAIN, Check(Purpose.SEARCH, helped_by="advantage")).roll.handfuls[0]
    assert ([(die.face, die.shape) for die in handful.dice], handful.total) == ([(2, "pips"), (12, "cube")], 16)


@pytest.mark.parametrize(("face", "fresh", "regained"), [(1, 5, 1), (4, 5, 2), (6, 5, 3), (6, 1, 1), (6, 0, 0)])
def test_1d3_after_a_fight_but_only_damage_taken_in_it(face, fresh, regained):
    assert D18.combat.recover(LoadedDice(face), Fighter("hero", {}, wounds=5), fresh).amount == regained


def test_heavy_weapons_need_strength_13():
    maul = weapon("heavy").numbers
    assert "STR 13" in D18.gear.equip_refusal(Fighter("hero", {"STR": 12}), maul)
    assert D18.gear.equip_refusal(Fighter("hero", {"STR": 13}), maul) is None


def test_armour_prices():
    forms = {"armor": "light"}, {"armor": "medium"}, {"armor": "heavy"}, {"shield": True}
    assert [D18.economy.price(D18.stat_blocks.read_item(form)) for form in forms] == [20, 60, 300, 10]


@pytest.mark.parametrize("kind", ["unarmed", "light", "one-handed", "two-handed"])
@pytest.mark.parametrize("face", range(1, 7))
def test_the_damage_that_is_shown_adds_up(kind, face):
    strong = Fighter("hero", {"hit_points": 6, "level": 1, "STR": 13})
    wound = D20.combat.attack(LoadedDice(20, face), strong, weapon(kind), PLAIN).roll.handfuls[1]
    (die,) = wound.dice
    counts_as = int(die.note.split()[-1]) if die.note else die.face
    assert counts_as + sum(term.amount for term in wound.modifiers) == wound.total
    assert bool(die.note) == (kind == "unarmed" or (kind, face) == ("light", 1))
