import json
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from game.cli import app
from game.content.library import Library
from game.lab.benches import LibraryBench
from game.lab.dice import SetDice
from game.lab.questions import pool_attack, rethrown, table_attack, with_die_turned
from game.lab.roster import as_weapon, monster_contender
from game.lab.sensitivity import attacks_to_fell
from game.model.house_rules import HouseRules
from tests.levels import CATALOGUE
from tests.library import LIBRARY

POUCHES = LIBRARY.rule_sets["pouches"]
BENCH = LibraryBench(LIBRARY)
CASES = json.loads((Path(__file__).parents[1] / "rules/odds.json").read_text())


def odds(line):
    return CliRunner().invoke(app, ["odds", *line.split()])


def faces(roll):
    return [[die.face for die in handful.dice] for handful in roll.handfuls]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["odds"])
def test_the_shell_gives_the_chances_found_by_brute_force(case):
    assert json.loads(odds(f"{case['odds']} --json").stdout) == case


def test_the_table_has_a_bar_and_the_exact_chance_for_each_outcome():
    assert odds("check --score 10").stdout.splitlines()[1].split() == ["success", "37.50%", "█" * 11, "3/8"]


@pytest.mark.parametrize(
    ("line", "damage"),
    [
        ("attack --dice 0 --hit-dice 3", {"0": "1"}),
        ("d18-attack --armor heavy --modifier -4 --weapon heavy", {"0": "1"}),
    ],
)
def test_what_cannot_happen_is_left_out(line, damage):
    assert json.loads(odds(f"{line} --json").stdout)["damage"] == damage


@pytest.mark.parametrize(
    "line",
    [
        "attack --dice -1 --hit-dice 3",
        "attack --dice 17 --hit-dice 3",
        "attack --dice 1 --hit-dice 0",
        "d18-save --die 12 --level 1",
        "d18-save --level 0",
    ],
)
def test_nonsense_is_refused(line):
    result = odds(line)
    assert (result.exit_code, "Invalid value" in result.stderr) == (2, True)


def test_twelve_dice_against_twenty():
    """With no armour, no die wounds when all twelve are at most the lowest of the twenty."""
    unhurt = sum(
        (Fraction(7 - low, 6) ** 20 - Fraction(6 - low, 6) ** 20) * Fraction(low, 6) ** 12 for low in range(1, 7)
    )
    chances = pool_attack(POUCHES, 12, 20, 0).odds
    assert (chances[0], sum(chances.values())) == (unhurt, 1)


@pytest.mark.parametrize(("armor", "ours", "theirs"), list(product((0, 1, 3), (0, 1), (0, 1))))
def test_a_pools_odds_are_those_of_throwing_every_way_with_hunger_too(armor, ours, theirs):
    blow = pool_attack(POUCHES, 3, 1 + armor % 2, armor)
    blow = replace(
        blow, attacker=replace(blow.attacker, hours_unfed=ours), defender=replace(blow.defender, hours_unfed=theirs)
    )
    dealt = Counter(blow.throw(SetDice(throw))[0] for throw in product(range(1, 7), repeat=4 + armor % 2))
    assert blow.odds == {amount: Fraction(ways, dealt.total()) for amount, ways in dealt.items()}


def test_attacks_to_kill():
    """One die beats one die 15 times in 36."""
    assert attacks_to_fell(pool_attack(POUCHES, 1, 1, 0)) == pytest.approx(36 / 15)
    assert attacks_to_fell(pool_attack(POUCHES, 1, 1, 5)) == float("inf")


def test_turning_a_die_changes_that_die_alone_and_a_miss_that_becomes_a_hit_rolls_damage():
    blow = table_attack(LIBRARY.rule_sets["d18"], "none", 0, "one-handed", shield=False)
    hit = with_die_turned(blow, blow.throw(SetDice([3, 0]))[1], 1, 1, SetDice([4]))
    assert (faces(hit), hit.verdict) == ([[3, 6], [4]], "4 damage")


def test_turning_a_knob_keeps_the_faces_on_the_table():
    roll = pool_attack(POUCHES, 1, 3, 0).throw(SetDice([4, 3, 4, 4]))[1]
    assert (roll.verdict, rethrown(pool_attack(POUCHES, 1, 3, 2), roll, Random(0)).verdict) == ("1 wound", "No wound")
    assert faces(rethrown(pool_attack(POUCHES, 2, 2, 0), roll, SetDice([6] * 4))) == [[4, 6], [3, 4]]


def test_a_picked_weapon_keeps_its_magic():
    ghoul = monster_contender(LIBRARY.edition("pouches"), "ghoul")
    blow = replace(pool_attack(POUCHES, 1, 1, 0), weapon=as_weapon(CATALOGUE.items["holy_hammer"]))
    assert [BENCH.knobs(replace(blow, defender=foe))[0][0].value for foe in (blow.defender, ghoul.fighter)] == [
        "2",
        "4",
    ]


@pytest.mark.parametrize("tab", BENCH.starting_points())
def test_wherever_the_knobs_are_turned_there_is_a_roll_and_a_chart_of_the_odds(tab):
    question, rng = BENCH.starting_points()[tab], Random(1)
    for _ in range(25):
        side = rng.randrange(len(BENCH.knobs(question)))
        index, by = rng.randrange(len(BENCH.knobs(question)[side])), rng.choice((-1, 1))
        for _ in range(rng.choice((1, 6))):
            question = BENCH.knobs(question)[side][index].turned(by)
        assert question.odds[question.throw(rng)[0]] > 0
        assert all(0 <= chart.chosen < len(chart.labels) for chart in BENCH.charts(question) if chart)


def test_the_bench_asks_the_rule_sets_of_its_own_library_even_when_the_die_is_changed():
    library = Library(house=HouseRules(torch_turns=9))
    bench = LibraryBench(library)
    questions = list(bench.starting_points().values())
    questions += [knob.turned(1) for question in questions for side in bench.knobs(question) for knob in side]
    assert {question.rules for question in questions} == set(library.rule_sets.values())
