from pathlib import Path

import pytest

from game.dungeon.problems import published_gold
from game.session.adventures import begin, listings, playable_floors
from tests.levels import CATALOGUE
from tests.library import LIBRARY, RULE_SETS, level_catalogue
from tools.levels.checking import checked

LEVELS = sorted((Path(__file__).parents[1] / "levels").glob("*.tmx"))
each_level = pytest.mark.parametrize("path", LEVELS, ids=lambda path: path.stem)


def test_three_adventures_are_listed() -> None:
    assert sum(listing.shipped for listing in listings()) >= 3


@each_level
def test_it_has_no_problem_or_warning(path: Path) -> None:
    report = checked(path, CATALOGUE)
    assert (report["problems"], report["warnings"]) == ([], [])


@each_level
def test_its_gold_is_at_the_published_rate(path: Path) -> None:
    floor = playable_floors(path, level_catalogue())[0]
    least, most = published_gold(floor)
    assert least <= floor.gold <= most


@each_level
@pytest.mark.parametrize("rules", RULE_SETS)
def test_it_begins_in_peace(path: Path, rules: str) -> None:
    session = begin(LIBRARY.edition(rules), 0, playable_floors(path, level_catalogue()))
    assert len(session.view.heroes) == 4
    assert not session.world.fight
