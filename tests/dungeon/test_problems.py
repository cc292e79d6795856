import pytest

from game.dungeon.problems import problems, published_gold
from game.model.blueprint import Heading
from game.model.level import StairsSpot
from tests.levels import CATALOGUE, drawn, without
from tests.scenes import door, loot, monster
from tools.levels.generating import generated

LEGEND = {
    "I": door("locked", key="iron_key"),
    "B": door("locked", key="brass_key"),
    "P": door("portcullis"),
    "i": loot("iron_key"),
    "r": loot("brass_key"),
    "c": loot("iron_key", chest="chest", locked=True, key="iron_key"),
    "w": loot(chest="winch"),
    "l": loot("ladder"),
    "u": loot("potion_water_walking"),
    "v": loot("potion_levitation"),
    "L": monster("lich"),
    "j": monster("soul_jar"),
    "M": monster("wight"),
}


def said(row, blueprint=None):
    level = blueprint or drawn(f"{'#' * (len(row) + 2)}\n#{row}#\n{'#' * (len(row) + 2)}", **LEGEND)
    return [("" if problem.fatal else "warning: ") + str(problem) for problem in problems(level, CATALOGUE)]


@pytest.mark.parametrize("row", ["@.>", "@S>", "@iI>", "@iIrB>", "w@P>", "@+.M>"])
def test_a_way_that_needs_no_tool_or_luck_has_no_problem(row):
    assert said(row) == []


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("@..", "There is no exit."),
        ("@#>", "(3, 1): The exit cannot be reached from the entrance."),
        ("@p>", "(3, 1): The exit cannot be reached from the entrance."),
        ("@_>", "(3, 1): The exit cannot be reached from the entrance."),
        ("@Ii>", "(3, 1): The iron key is behind its own lock."),
        ("c@>", "(1, 1): The iron key is behind its own lock."),
        ("M#@>", "(1, 1): The barrow wight cannot be reached, and the exit is sealed while it lives."),
        ("@l_>", "warning: (4, 1): The only way to the exit needs a tool or a lucky roll."),
        ("@W>", "warning: (3, 1): The only way to the exit needs a tool or a lucky roll."),
        ("@P.>w", "warning: (4, 1): The only way to the exit needs a tool or a lucky roll."),
        ("iB@Ir>", "warning: (6, 1): The only way to the exit needs a tool or a lucky roll."),
        ("@>iI.I.", "warning: (6, 1): 2 locks for 1 iron key: a key stays in its lock."),
        (".#@>", "warning: (1, 1): This ground is cut off from the entrance."),
    ],
)
def test_a_problem_is_named_with_its_place(row, expected):
    assert said(row)[0] == expected


def test_no_entrance():
    level = without(drawn("@.>"), lambda spot: isinstance(spot, StairsSpot) and spot.leads == "start")
    assert said("", level) == ["There is no entrance."]


def test_the_published_rate_is_100_gp_a_tier_in_10_to_15_rooms():
    assert published_gold(drawn("@" + "#." * 29, Heading(tier=2))) == (400, 600)


@pytest.mark.parametrize("tier", range(1, 6))
def test_a_campaign_floor_has_no_problem(tier):
    assert said("", generated(CATALOGUE, 7, tier, 2)) == []


@pytest.mark.parametrize(
    ("row", "playable"), [("@l_>", True), ("@l__>", False), ("@u%%>", True), ("@u_>", False), ("@v__^>", True)]
)
def test_a_gap_is_crossed_only_by_what_would_cross_it(row, playable):
    assert said(row)[0].startswith("warning") == playable


def test_a_lichs_jar_must_be_within_reach():
    assert said("j#@L>")[0].startswith("(1, 1): The soul jar cannot be reached")
