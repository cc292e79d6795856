from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.model.ruleset import Bonus, Check, Fighter, Purpose, Weapon
from tests.library import RULE_SETS
from tests.scenes import LoadedDice

RULES = RULE_SETS["pouches"]
FACES = st.lists(st.integers(1, 6), min_size=1, max_size=4)


def sword(dice):
    return Weapon("sword", {"damage_dice": dice})


def creature(hit_dice=3, armor=0, **state):
    return Fighter("Leon", {"hit_dice": hit_dice, "armor": armor}, **state)


def naive_damage(attack, defence, armor, attacker_hours=0, defender_hours=0):
    """Tries every way to split the armour."""
    attack, lowest = sorted(attack), max(0, min(defence) - 4 * defender_hours)
    attack[-1] = max(0, attack[-1] - 4 * attacker_hours)
    splits = (split for split in product(range(armor + 1), repeat=len(attack)) if sum(split) <= armor)
    fewest = min(sum(die - pips > lowest for die, pips in zip(attack, split, strict=True)) for split in splits)
    return min(fewest, len(defence))


@pytest.mark.parametrize(("armor", "damage"), [(0, 1), (2, 0)])
def test_the_published_example_of_leon_and_the_skeleton(armor, damage):
    outcome = RULES.combat.attack(LoadedDice(4, 3, 4, 4), creature(1), sword(1), creature(3, armor))
    assert outcome.amount == damage
    assert [[die.face for die in handful.dice] for handful in outcome.roll.handfuls] == [[4], [3, 4, 4]]
    assert [die.mark for die in outcome.roll.handfuls[1].dice] == ["to beat", "spent", "spent"]
    assert ("Armour turned the 4 aside" in outcome.roll.sentence) == bool(armor)


@given(FACES, FACES, st.integers(0, 5), st.integers(0, 2), st.integers(0, 2))
def test_an_attack_deals_what_the_best_split_of_armour_leaves(attack, defence, armor, ours, theirs):
    attacker, defender = creature(hours_unfed=ours), creature(len(defence), armor, hours_unfed=theirs)
    outcome = RULES.combat.attack(LoadedDice(*attack, *defence), attacker, sword(len(attack)), defender)
    assert outcome.amount == naive_damage(attack, defence, armor, ours, theirs)
    assert [[die.face for die in handful.dice] for handful in outcome.roll.handfuls] == [attack, defence]


@pytest.mark.parametrize(("ours", "theirs"), [(1, 0), (0, 1), (2, 1)])
def test_odds_with_hunger_match_enumeration(ours, theirs):
    ways = Counter(naive_damage(f[:2], f[2:], 1, ours, theirs) for f in product(range(1, 7), repeat=4))
    odds = RULES.combat.attack_odds(creature(hours_unfed=ours), sword(2), creature(2, 1, hours_unfed=theirs))
    assert odds == {damage: Fraction(count, 6**4) for damage, count in ways.items()}


def test_a_wounded_defender_rolls_only_current_hit_dice():
    assert (
        len(RULES.combat.attack(LoadedDice(), creature(), sword(1), creature(3, wounds=2)).roll.handfuls[1].dice) == 1
    )


def test_unarmed_is_one_die():
    assert len(RULES.combat.attack(LoadedDice(), creature(), Weapon("fists"), creature()).roll.handfuls[0].dice) == 1


def test_defensive_stance_trades_a_die_for_a_point_of_armour():
    braced = creature(3, 1, defending=True)
    assert RULES.sheet.summary(braced, sword(2)) == "1 DD · 2 AV"
    assert not RULES.combat.can_strike(braced, sword(1))


def test_armour_from_items_adds_up():
    knight = creature(3, 1, bonuses=(Bonus("armor", 1, "helmet"), Bonus("armor", 2, "chainmail")))
    assert RULES.sheet.summary(knight, sword(2)) == "2 DD · 4 AV"


def test_stats_are_3d6_dropping_the_lowest():
    hero = RULES.creation.roll_hero(LoadedDice(1, 1, 1, 6, 6, 6, 2, 5, 3, 4, 1, 6))
    assert hero.scores == {
        "hit_dice": 3,
        "armor": 1,
        "Dexterity": 2,
        "Strength": 12,
        "Spellcasting": 8,
        "Constitution": 10,
    }
    assert [die.mark for die in hero.roll.handfuls[3].dice] == ["plain", "spent", "plain"]
    assert RULES.gear.slots(Fighter("hero", hero.scores)) == 10


@pytest.mark.parametrize(
    ("faces", "edge", "hours", "success"),
    [
        ((3, 3, 3), {}, 0, True),
        ((3, 3, 4), {}, 0, False),
        ((3, 4, 4), {"helped_by": "tools"}, 0, True),
        ((2, 3, 3), {"hindered_by": "darkness"}, 0, False),
        ((2, 2, 2), {}, 1, False),
        ((2, 2, 1), {}, 1, True),
    ],
)
def test_a_check_must_be_strictly_under_the_score(faces, edge, hours, success):
    hero = Fighter("hero", {"Dexterity": 10}, hours_unfed=hours)
    assert RULES.checks.roll(LoadedDice(*faces), hero, Check(Purpose.SEARCH, **edge)).success == success


@pytest.mark.parametrize(
    ("faces", "hours", "first"),
    [
        ((5, 2), (0,), True),
        ((3, 3, 1, 2), (0,), False),
        ((5, 2), (1, 2), False),
        ((5, 2), (1, 0), True),
        ((6, 2, 6, 1), (1,), True),
    ],
)
def test_initiative_rerolls_ties_and_takes_the_smallest_hunger(faces, hours, first):
    dice = LoadedDice(*faces)
    assert RULES.combat.initiative(dice, [creature(hours_unfed=h) for h in hours]).heroes_first == first
    assert not dice.faces
