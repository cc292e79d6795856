from collections import Counter
from random import Random

import numpy as np
import pytest

from game.dungeon.generate import generate
from game.dungeon.layout import choose_layout
from game.dungeon.sketch import sketch
from game.dungeon.solvable import can_be_finished, reachable
from game.model.geometry import grown
from game.model.level import DoorSpot, LootSpot, MonsterSpot, PropSpot, TrapSpot
from game.model.terrain import Tile
from tests.library import shipped_catalogue
from tests.scenes import LEGEND
from tests.sweeps import seeds

CATALOGUE = shipped_catalogue("pouches")


def floor(seed, depth=1, theme="crypt"):
    return generate(seed, CATALOGUE.themes[theme], depth, CATALOGUE)


def spots(level, kind):
    return [spot for spot in level.spots if isinstance(spot, kind)]


@pytest.mark.parametrize(("tier", "theme"), list(enumerate(CATALOGUE.themes, 1)))
def test_every_floor_is_whole(tier, theme):
    vaults = [room.name for room in CATALOGUE.rooms[theme].values() if room.role == "vault"]
    for seed in seeds(30, start=100 * tier):
        level = floor(seed, 1 + seed % 2, theme)
        assert 10 <= len(level.room_names) <= 15
        open_to_all = reachable(level, CATALOGUE)
        assert open_to_all[level.exit]
        hidden = set(range(len(level.room_names))) - set(level.room_map[open_to_all].tolist())
        assert [level.room_names[room] in vaults for room in hidden] == [True]
        assert 96 * tier <= sum(spot.gold for spot in spots(level, LootSpot)) <= 104 * tier
        assert any(spot.chest for spot in spots(level, LootSpot))
        assert any(CATALOGUE.props[spot.kind].light_radius for spot in spots(level, PropSpot))
        flat = [spot for spot in spots(level, PropSpot) if CATALOGUE.props[spot.kind].stands == "flat"]
        for above_or_below in spots(level, MonsterSpot), flat:
            others = {*above_or_below, *spots(level, TrapSpot)}
            assert max(Counter(spot.at for spot in level.spots if spot not in others).values()) == 1
        assert all(open_to_all[spot.at] for spot in spots(level, LootSpot) if "key" in "".join(spot.items))
        for door in spots(level, DoorSpot):
            level.terrain[door.at] = Tile.CORRIDOR
            level.spots.remove(door)
        for hazard in [spot for spot in spots(level, TrapSpot) if CATALOGUE.traps[spot.kind].plain]:
            level.spots.remove(hazard)
        level.terrain[level.terrain >= Tile.DEEP_WATER] = Tile.FLOOR
        after_searching = reachable(level, CATALOGUE)
        beside = grown(after_searching)
        assert all((beside if spot.chest else after_searching)[spot.at] for spot in spots(level, LootSpot))
        assert all(after_searching[spot.at] for spot in spots(level, MonsterSpot))


def test_every_layout_has_loops_that_need_no_search():
    for seed in range(200):
        layout = choose_layout(Random(seed))
        open_rooms = len(layout.cells) - 1
        assert sum(not (link.secret or link.barred) for link in layout.links) >= open_rooms + 1


def test_every_floor_has_corridors_two_wide_and_rooms_of_several_shapes():
    for seed in seeds(20):
        level = floor(seed)
        way = level.terrain == Tile.CORRIDOR
        assert (way[1:, 1:] & way[:-1, 1:] & way[1:, :-1] & way[:-1, :-1]).any()
        assert len(set(np.bincount(level.room_map[level.room_map >= 0]).tolist())) >= 5


def test_a_seed_gives_one_floor_at_each_depth():
    assert floor(5).spots == floor(5).spots
    assert floor(5).spots not in (floor(6).spots, floor(5, 2).spots)


@pytest.mark.parametrize(("between", "finishable"), [("+", True), (",", True), ("S", False), ("p", False)])
def test_the_solvability_check(between, finishable):
    assert can_be_finished(sketch(f"#######\n#@.{between}.>#\n#######", LEGEND), CATALOGUE) == finishable
