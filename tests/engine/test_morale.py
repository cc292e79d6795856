"""The last, wounded foe of a beaten side gives up."""

import pytest

from game.engine.core.creatures import health_left
from tests.manoeuvres import Bout
from tests.scenes import monster

ROOM = """
    ##########
    #@.......#
    #......gg#
    #......M>#
    ##########
"""


def rounds_fought(rules, last, *, slain, wounds):
    """Returns how many rounds pass before the fight ends, or None if it outlasts four."""
    bout = Bout(ROOM, rules, g=monster("goblin"), M=monster(last))
    *goblins, survivor = bout.foes
    for goblin in goblins[:slain]:
        bout.wound(goblin, health_left(bout.world, goblin))
    bout.wound(survivor, wounds)
    for passed in range(1, 5):
        bout.wound(bout.ann, 0)
        bout.end_round()
        if not bout.world.fight:
            return passed
    return None


def test_it_gives_up_as_the_third_round_begins(rules):
    assert rounds_fought(rules, "zombie", slain=2, wounds=1) == 2


@pytest.mark.parametrize(("last", "slain", "wounds"), [("zombie", 2, 0), ("zombie", 1, 1), ("hydra", 2, 1)])
def test_one_that_is_unhurt_or_not_alone_or_a_master_fights_on(last, slain, wounds):
    assert rounds_fought("d18", last, slain=slain, wounds=wounds) is None
