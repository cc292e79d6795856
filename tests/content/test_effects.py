import pytest

from game.content.effects import EFFECTS
from tests.content.scenarios import Begin
from tests.content.trials import TRIALS, under


@pytest.mark.parametrize("effect", EFFECTS)
def test_each_effect_changes_play_as_its_description_says(rules, effect):
    assert effect in TRIALS, "give it a scenario in tests/content/trials.py"
    base, play, without, with_it = TRIALS[effect]
    assert under(rules, without) != under(rules, with_it)
    assert play(Begin(rules, base, effect, on=False)) == under(rules, without)
    assert play(Begin(rules, base, effect, on=True)) == under(rules, with_it)
