"""A list shows what a thing is, and also why it cannot be had."""

import pytest

from game.session.queries import advice
from game.ui.kit.picker import Picker
from game.ui.kit.picker_row import Row
from tests.towns import Visit
from tests.ui.test_town import arrive, click

LONG = "It is a long story, " * 6 + "and this is its end."


@pytest.mark.parametrize("reason", ["You are 5 gp short.", LONG.upper()])
@pytest.mark.parametrize("detail", ["It cuts.", LONG])
def test_a_refused_row_shows_all_of_its_description_and_its_reason(game, detail, reason):
    arrive(game, Visit("pouches"))
    row = Row("longsword", "Longsword", detail, print, cost="20 for an ordinary weapon", lacks=reason)
    game.app.push(Picker(game.app, "Wares", [row]))
    said = " ".join(game.words())
    assert detail in said
    assert reason in said


def test_magic_that_cannot_be_afforded_is_still_described(game, rules):
    town = arrive(game, Visit(rules, coins=0))
    click(game, "Tower", "Magic")
    said = " ".join(game.words())
    for deal in town.shelf("Magic"):
        assert advice.describe(town.view.rules, deal.kind) in said
        assert f"You are {deal.price} gp short." in said


def test_a_row_that_opens_a_choice_says_why_none_can_be_had(game):
    town = arrive(game, Visit("pouches", coins=0))
    click(game, "Tower", "Enchant")
    deal = town.shelf("Enchant")[0]
    for _ in range(2):
        said = " ".join(game.words())
        assert deal.text in said
        assert deal.lacks in said
        game.press("1")
