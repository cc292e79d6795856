"""Scrolls & Pouches: skill points, thresholds, checks and the character sheet."""

import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.model.ruleset import Bonus, Check, Fighter, Purpose, Weapon
from game.model.traits import Trait
from tests.library import RULE_SETS
from tests.luck import ADVANTAGE, DISADVANTAGE, under
from tests.scenes import LoadedDice

RULES = RULE_SETS["pouches"]
SKILLS = "Alchemy", "First Aid", "Engineering", "Map Making"
BASE = {"hit_dice": 3, "armor": 1, "Dexterity": 7, "Strength": 12, "Spellcasting": 5, "Constitution": 9}
SWORD = Weapon("longsword", {"damage_dice": 2})


def hero(scores=(), *bonuses, **state):
    return Fighter("Ann", BASE | dict(scores), bonuses, **state)


def raised(scores, skill, times):
    for _ in range(times):
        scores = RULES.creation.turn_dial(scores, skill, 1)
    return scores


def sheet(fighter):
    return {line.label: line for line in RULES.sheet.lines(fighter, SWORD)}


def percents(text):
    return [float(number) for number in re.findall(r"([\d.]+)%", text)]


def test_a_new_hero_has_fifteen_points_for_four_skills():
    choices = RULES.creation.choices(RULES.creation.roll_hero(LoadedDice()).scores)
    assert (choices.unspent, [(dial.label, dial.value) for dial in choices.dials]) == (15, [(s, "0") for s in SKILLS])


def test_one_skill_takes_at_most_ten_points_and_the_rest_five():
    scores = raised(raised(BASE, "Alchemy", 20), "Map Making", 20)
    assert (scores["Alchemy"], scores["Map Making"], RULES.creation.choices(scores).unspent) == (10, 5, 0)


def test_a_point_taken_back_can_be_spent_elsewhere():
    scores = RULES.creation.turn_dial(BASE | {"Alchemy": 10, "First Aid": 5}, "Alchemy", -1)
    assert raised(scores, "Engineering", 3)["Engineering"] == 1


@given(st.lists(st.tuples(st.sampled_from((*SKILLS, *BASE)), st.integers(-11, 11))))
def test_no_turning_of_the_dials_breaks_the_limits_or_touches_a_stat(turns):
    scores = BASE
    for key, by in turns:
        scores = RULES.creation.turn_dial(scores, key, by)
    points = [scores.get(skill, 0) for skill in SKILLS]
    assert min(points) >= 0 and max(points) <= 10 and sum(points) <= 15
    assert {stat: scores[stat] for stat in BASE} == BASE


@pytest.mark.parametrize("place", range(4))
def test_a_ready_made_hero_spends_exactly_the_fifteen_points(place):
    points = [RULES.creation.ready_made(BASE, place)[skill] for skill in SKILLS]
    assert sum(points) == 15 and min(points) >= 0 and max(points) <= 10


@pytest.mark.parametrize(
    ("skill", "least", "trait"),
    [
        ("Alchemy", 4, Trait.KNOWS_HEALING),
        ("Alchemy", 6, Trait.BREWS_HEALING),
        ("Alchemy", 10, Trait.TASTES_POTIONS),
        ("First Aid", 4, Trait.MAKES_BANDAGES),
        ("First Aid", 10, Trait.STABILISES),
        ("Engineering", 4, Trait.DISABLES_CHESTS),
        ("Engineering", 6, Trait.REARMS),
        ("Engineering", 10, Trait.BUILDS_TRAPS),
        ("Map Making", 4, Trait.MEASURES_ROOMS),
        ("Map Making", 6, Trait.KEEPS_SIZES),
        ("Map Making", 10, Trait.CHECKS_MAP),
    ],
)
def test_each_benefit_starts_at_its_threshold_and_items_count_towards_it(skill, least, trait):
    assert [score for score in range(11) if trait in RULES.checks.traits(hero({skill: score}))] == list(
        range(least, 11)
    )
    assert trait in RULES.checks.traits(hero({skill: least - 1}, Bonus(skill, 1, "tome")))


def test_first_aid_heals_two_hit_dice_from_six():
    assert [RULES.combat.aid_restores(hero({"First Aid": score})) for score in range(1, 11)] == [1] * 5 + [2] * 5


def test_items_lift_a_stat_past_twelve_but_no_skill_past_ten():
    decked = hero({"Alchemy": 9}, Bonus("Alchemy", 3, "tome"), Bonus("Strength", 2, "gauntlets"))
    assert RULES.checks.odds(decked, Check(Purpose.BREW)) == Fraction(3, 8)
    assert not RULES.checks.roll(LoadedDice(3, 3, 4), decked, Check(Purpose.BREW)).success
    assert RULES.checks.odds(decked, Check(Purpose.FORCE)) == under(14)
    assert sheet(decked)["Alchemy"].why.startswith("9 points, +3 tome, limited to 10")


@pytest.mark.parametrize(
    ("stat", "purposes"),
    [
        ("Strength", (Purpose.FORCE, Purpose.BREAK)),
        ("Dexterity", (Purpose.PICK, Purpose.DODGE, Purpose.CLIMB, Purpose.SEARCH)),
        ("Constitution", (Purpose.POISON,)),
        ("Spellcasting", (Purpose.READ, Purpose.MAGIC)),
        ("Alchemy", (Purpose.BREW, Purpose.IDENTIFY)),
        ("First Aid", (Purpose.AID,)),
        ("Engineering", (Purpose.BUILD, Purpose.DISARM)),
    ],
)
def test_each_task_is_rolled_under_its_own_score(stat, purposes):
    for purpose in purposes:
        assert RULES.checks.odds(Fighter("Ann", {stat: 10}), Check(purpose)) == Fraction(3, 8)


def test_map_making_is_never_rolled():
    assert {RULES.checks.odds(Fighter("Ann", {"Map Making": 10}), Check(purpose)) for purpose in Purpose} == {0}
    assert not percents(RULES.creation.choices({"Map Making": 10}).dials[3].remark)


@pytest.mark.parametrize(
    ("helped", "hindered", "edge"),
    [("", "", 0), ("tool", "", ADVANTAGE), ("", "dark", DISADVANTAGE), ("tool", "dark", 0)],
)
def test_advantage_and_disadvantage_are_two_pips_and_cancel(helped, hindered, edge):
    check = Check(Purpose.PICK, helped, hindered)
    for score in range(2, 15):
        assert RULES.checks.odds(hero({"Dexterity": score}), check) == under(score, edge)
    assert RULES.checks.roll(LoadedDice(3, 3, 3), hero(), check).roll.handfuls[0].total == 9 - 2 * edge


@pytest.mark.parametrize("score", [0, 3, 4, 6, 9, 10])
def test_sharing_out_points_shows_the_true_chance_and_the_thresholds_reached(score):
    dials = RULES.creation.choices(dict.fromkeys(SKILLS, score)).dials
    for dial in dials:
        assert [(int(note.split(":")[0]), reached) for note, reached in dial.notes] == [
            (least, score >= least) for least in (4, 6, 10)
        ]
    for dial in dials[:3]:
        chances = [100 * under(score), 100 * under(score, ADVANTAGE)]
        assert percents(dial.remark) == pytest.approx(chances, abs=0.6) if any(chances) else "no chance" in dial.remark


@pytest.mark.parametrize("defending", [False, True])
def test_each_explanation_on_the_sheet_adds_up_to_its_number(defending):
    gear = {"hit_dice": 2, "armor": 2, "extra_dice": 1, "Dexterity": -2, "Strength": 1, "First Aid": 3}
    bonuses = (Bonus(stat, amount, "gear") for stat, amount in gear.items())
    lines = sheet(hero({"Alchemy": 4, "First Aid": 5, "Map Making": 6}, *bonuses, wounds=1, defending=defending))
    expected = {"Hit Dice": 4, "Damage Dice": 3 - defending, "Armor Value": 3 + defending}
    expected |= {"Dexterity": 5, "Strength": 13, "Spellcasting": 5, "Constitution": 9}
    expected |= {"Alchemy": 4, "First Aid": 8, "Engineering": 0, "Map Making": 6}
    assert {label: int(line.value.split()[0]) for label, line in lines.items()} == expected
    terms = {label: re.findall(r"[+-]?\d+", line.why.split(".")[0]) for label, line in lines.items()}
    assert {label: sum(map(int, numbers)) for label, numbers in terms.items()} == expected


@pytest.mark.parametrize(("label", "stat"), [("Armor Value", "armor"), ("Damage Dice", "extra_dice")])
def test_the_sheet_says_so_when_a_number_cannot_fall_as_far_as_its_penalties(label, stat):
    line = sheet(hero((), Bonus(stat, -1, "poisoned"), Bonus(stat, -1, "cursed")))[label]
    terms = re.findall(r"(?:^|, )([+-]?\d+)", line.why)
    assert sum(map(int, terms)) == int(line.value) or f"at least {line.value}" in line.why


@pytest.mark.parametrize("hours", [0, 1])
def test_the_sheet_shows_each_chance_as_it_stands_with_hunger(hours):
    lines = sheet(hero({"Engineering": 10}, hours_unfed=hours))
    for label, score in ("Strength", 12), ("Constitution", 9), ("Engineering", 10):
        assert percents(lines[label].value) == pytest.approx([100 * under(score - 4 * hours)], abs=0.6)
