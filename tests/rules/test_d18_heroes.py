"""The d18 house rules: species, languages, coins, levels and saves."""

import re
from fractions import Fraction

import pytest

from game.model.ruleset import Bonus, Check, Fighter, Purpose, Weapon
from tests.library import RULE_SETS
from tests.luck import ADVANTAGE, DISADVANTAGE, save
from tests.scenes import LoadedDice

D18, D20 = RULE_SETS["d18"], RULE_SETS["d20"]
STATS = "STR", "DEX", "CON", "INT", "WIS", "CHA"
TONGUES = "Old Imperial", "Elvish", "Dwarvish", "Goblin"
SWORD = Weapon("longsword", D18.stat_blocks.read_item({"weapon": "one-handed"}))


def hero(species="human", **scores):
    scores = dict.fromkeys(STATS, 10) | {"level": 1, "hit_points": 6} | scores
    for _ in range(4):
        if D18.creation.kin(scores) == species:
            return Fighter("Ann", scores)
        scores = D18.creation.turn_dial(scores, "species", 1)
    raise AssertionError(f"No {species} is on offer.")


def scores_of(fighter):
    return {stat: int(value.split()[0]) for stat, value in D18.sheet.stats(fighter)}


def grown(fighter, method, *faces, coins=0, milestones=0):
    return Fighter("Ann", D18.creation.advance(LoadedDice(*faces), fighter, method, coins, milestones).scores)


def schooled(intelligence):
    scores = hero(INT=intelligence).scores
    for language in TONGUES:
        scores = D18.creation.turn_dial(scores, language, 1)
    return Fighter("Ann", scores)


def test_six_scores_are_3d6_each_and_a_hero_is_human_by_default():
    scores = D18.creation.roll_hero(LoadedDice(*(face for face in range(1, 7) for _ in range(3)))).scores
    assert scores_of(Fighter("Ann", scores)) == dict(zip(STATS, (3, 6, 9, 12, 15, 18), strict=True))
    assert (D18.creation.kin(scores), scores["level"]) == ("human", 1)


@pytest.mark.parametrize("rolled", [3, 10, 17, 18])
@pytest.mark.parametrize(
    ("species", "changes"),
    [
        ("human", {}),
        ("elf", {"DEX": 2, "CON": -1, "STR": -1}),
        ("dwarf", {"CON": 2, "CHA": -1, "DEX": -1}),
        ("halfling", {"DEX": 1, "CHA": 1, "CON": -1, "STR": -1}),
    ],
)
def test_a_species_changes_scores_but_keeps_them_within_3_to_18(species, changes, rolled):
    expected = {stat: min(18, max(3, rolled + changes.get(stat, 0))) for stat in STATS}
    assert scores_of(hero(species, **dict.fromkeys(STATS, rolled))) == expected


def test_trying_every_species_loses_nothing_to_the_limits():
    start = hero(DEX=18, CON=3, STR=3, CHA=18)
    scores = start.scores
    for _ in range(4):
        scores = D18.creation.turn_dial(scores, "species", 1)
    assert scores_of(Fighter("Ann", scores)) == scores_of(start)


@pytest.mark.parametrize(("species", "hit_points", "slots"), [("human", 6, 12), ("dwarf", 7, 14), ("elf", 6, 11)])
def test_hit_points_and_slots_follow_the_changed_constitution(species, hit_points, slots):
    assert (D18.combat.max_health(hero(species, CON=12)), D18.gear.slots(hero(species, CON=12))) == (hit_points, slots)


@pytest.mark.parametrize(
    ("intelligence", "known"), [(3, 1), (5, 1), (6, 1), (8, 1), (9, 2), (12, 2), (13, 3), (16, 4), (18, 5)]
)
def test_languages_are_two_plus_the_intelligence_modifier_and_at_least_one(intelligence, known):
    assert D18.creation.choices(hero(INT=intelligence).scores).unspent == known - 1
    assert sum(D18.checks.speaks(schooled(intelligence), language) for language in ("Common", *TONGUES)) == known


@pytest.mark.parametrize(("intelligence", "reads"), [(3, False), (5, False), (6, True), (10, True)])
def test_at_minus_two_or_worse_a_hero_speaks_but_cannot_read(intelligence, reads):
    fighter = schooled(intelligence)
    assert (D18.checks.speaks(fighter, "Common"), D18.checks.reads(fighter, "Common")) == (True, reads)
    assert ("cannot read" in D18.creation.choices(fighter.scores).title) != reads


def test_a_hero_reads_only_the_languages_they_know():
    assert [language for language in TONGUES if D18.checks.reads(hero(Elvish=1), language)] == ["Elvish"]


@pytest.mark.parametrize("place", range(4))
@pytest.mark.parametrize(("intelligence", "known"), [(4, 1), (10, 2), (18, 5)])
def test_a_ready_made_hero_knows_as_many_languages_as_is_due(place, intelligence, known):
    fighter = Fighter("Ann", D18.creation.ready_made(hero(INT=intelligence).scores, place))
    assert sum(D18.checks.speaks(fighter, language) for language in ("Common", *TONGUES)) == known


@pytest.mark.parametrize(
    ("species", "charisma", "dice", "coins"),
    [("human", 10, 11, 110), ("human", 18, 18, 210), ("human", 3, 3, 0), ("halfling", 12, 9, 100), ("dwarf", 9, 9, 80)],
)
def test_coins_are_3d6_and_the_charisma_modifier_times_ten(species, charisma, dice, coins):
    assert D18.economy.coins(hero(species, CHA=charisma, Coins=dice)) == coins


@pytest.mark.parametrize(("level", "xp"), [(2, 2000), (3, 4000), (4, 8000), (5, 16000), (6, 32000), (7, 64000)])
def test_the_table_of_experience_keeps_doubling(level, xp):
    nearly = grown(hero(), "coin", coins=xp - 1)
    assert (nearly.scores["level"], grown(nearly, "coin", coins=1).scores["level"]) == (level - 1, level)


@pytest.mark.parametrize(
    ("method", "coins", "milestones", "level"),
    [
        ("milestone", 0, 1, 2),
        ("milestone", 0, 2, 3),
        ("milestone", 9000, 0, 1),
        ("coin", 0, 1, 1),
        ("coin", 9000, 1, 4),
    ],
)
def test_only_the_chosen_method_gives_levels(method, coins, milestones, level):
    assert grown(hero(), method, coins=coins, milestones=milestones).scores["level"] == level


@pytest.mark.parametrize(
    ("constitution", "by_level"), [(10, [6, 7, 11, 17]), (16, [8, 11, 17, 25]), (3, [3, 4, 5, 8]), (8, [5, 6, 9, 14])]
)
def test_each_later_level_adds_1d6_and_constitution_but_at_least_one(constitution, by_level):
    heroes = (grown(hero(CON=constitution), "milestone", 1, 4, 6, milestones=gained) for gained in range(4))
    assert list(map(D18.combat.max_health, heroes)) == by_level


def test_each_level_shows_its_die():
    rolls = D18.creation.advance(LoadedDice(2, 5), hero(CON=13), "coin", 4000, 0).levels
    assert [(roll.handfuls[0].dice[0].face, roll.verdict) for roll in rolls] == [(2, "+3 HP"), (5, "+6 HP")]


@pytest.mark.parametrize("level", range(1, 7))
def test_a_save_needs_15_less_the_level_on_a_d20_and_14_on_a_d18(level):
    fighter, check = hero(level=level), Check(Purpose.MAGIC)
    assert [face for face in range(1, 21) if D20.checks.roll(LoadedDice(face), fighter, check).success] == [
        *range(15 - level, 21)
    ]
    throws = [(pips, cube) for cube in (0, 6, 12) for pips in range(1, 7)]
    assert [sum(t) for t in throws if D18.checks.roll(LoadedDice(*t), fighter, check).success] == [
        *range(14 - level, 19)
    ]
    assert D20.checks.odds(fighter, check) == Fraction(6 + level, 20)
    assert D18.checks.odds(fighter, check) == Fraction(5 + level, 18)


@pytest.mark.parametrize(
    ("stat", "purposes"),
    [
        ("WIS", (Purpose.MAGIC, Purpose.SEARCH)),
        ("STR", (Purpose.FORCE, Purpose.BREAK)),
        ("DEX", (Purpose.PICK, Purpose.DODGE, Purpose.CLIMB)),
        ("CON", (Purpose.POISON,)),
        ("INT", (Purpose.READ,)),
        ("CHA", (Purpose.PARLEY,)),
    ],
)
def test_each_save_takes_the_fitting_modifier_and_no_other(stat, purposes):
    for purpose in purposes:
        assert D18.checks.odds(hero(**dict.fromkeys(STATS, 3) | {stat: 16}), Check(purpose)) == save(2)


@pytest.mark.parametrize(
    ("helped", "hindered", "edge"), [("tool", "", ADVANTAGE), ("", "dark", DISADVANTAGE), ("tool", "dark", 0)]
)
def test_advantage_and_disadvantage_are_two_on_a_save_and_cancel(helped, hindered, edge):
    assert D18.checks.odds(hero(), Check(Purpose.PICK, helped, hindered)) == save(edge=edge)


def test_level_adds_nothing_to_an_attack():
    assert D18.combat.attack_odds(hero(level=5), SWORD, hero())[0] == Fraction(8, 18)


@pytest.mark.parametrize(("rules", "armour_class", "needed"), [(D18, 15, 11), (D20, 16, 12)])
def test_each_explanation_on_the_sheet_adds_up_to_its_number(rules, armour_class, needed):
    dwarf = grown(hero("dwarf", CON=12, DEX=14, INT=13, Elvish=1, Goblin=1), "coin", 3, 5, coins=4500)
    gear = D18.stat_blocks.read_item({"armor": "medium", "shield": True, "STR": 3, "hit_points": 2})
    fighter = Fighter("Ann", dwarf.scores, tuple(Bonus(stat, amount, "gear") for stat, amount in gear.items()), 4)
    lines = {line.label: line for line in rules.sheet.lines(fighter, SWORD)}
    expected = {"Hit points": 7 + 4 + 6 + 2 - 4, "To hit": 1, "Armour class": armour_class, "Saves need": needed}
    expected |= {"STR": 13, "DEX": 13, "CON": 14, "INT": 13, "WIS": 10, "CHA": 9, "Languages": 3}
    assert {label: int(lines[label].value.split()[0]) for label in expected} == expected
    terms = {label: re.findall(r"(?:^|, )([+-]?\d+)", lines[label].why) for label in expected}
    assert {label: sum(map(int, numbers)) for label, numbers in terms.items()} == expected
    assert re.findall(r"[\d,]{5}", lines["Level"].why) == ["4,500", "8,000"]
