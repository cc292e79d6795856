from collections import defaultdict
from pathlib import Path

import pytest

from game.dungeon.problems import published_gold
from game.model.level import MonsterSpot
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


@pytest.mark.parametrize("path", [path for path in LEVELS if path.stem != "first-delve"], ids=lambda path: path.stem)
def test_an_adventure_has_three_or_four_prepared_fights_and_all_else_sleeps(path: Path) -> None:
    floor = playable_floors(path, level_catalogue())[0]
    monsters = [spot for spot in floor.spots if isinstance(spot, MonsterSpot)]
    assert all(monster.guards != monster.asleep for monster in monsters)
    fights = defaultdict(list)
    for monster in monsters:
        if monster.guards:
            fights[floor.room_map[monster.at]].append(CATALOGUE.monsters[monster.kind])
    assert len(fights) in (3, 4)
    for kinds in fights.values():
        assert len(kinds) in (3, 4)
        assert sum(bool(kind.wind_ups) for kind in kinds) >= 2
