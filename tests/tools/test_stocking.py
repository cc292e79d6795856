from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from game.dungeon.problems import problems, published_gold
from game.dungeon.spots import is_solid
from game.dungeon.ways import Ways
from game.model.blueprint import MOST_THINGS, Blueprint, Heading, Room
from game.model.geometry import Point, points
from game.model.level import DoorSpot, LootSpot, MonsterSpot, NoteSpot, PropSpot, StairsSpot, TrapSpot
from game.model.terrain import Tile, firm_ground
from tests.levels import CATALOGUE, drawn
from tools.levels.stocking import stocked


def warren(across, down, tier=1, theme="crypt"):
    """Rooms of five by five, each open to its neighbours."""
    xs, ys = np.indices((6 * across, 6 * down))
    terrain = np.where((xs % 6 == 3) | (ys % 6 == 3), Tile.CORRIDOR, Tile.WALL)
    terrain[(xs % 6 > 0) & (ys % 6 > 0)] = Tile.FLOOR
    stairs = StairsSpot(Point(0, 3), "start"), StairsSpot(Point(6 * across - 1, 6 * down - 1), "down")
    rooms = [Room()] * (across * down)
    return Blueprint.of(terrain, xs // 6 * down + ys // 6, rooms, stairs, Heading(tier=tier, theme=theme))


def rooms_with(blueprint, sort):
    return {blueprint.room_map.item(spot.at) for spot in blueprint.spots if isinstance(spot, sort)}


def items_in(blueprint):
    return [item for spot in blueprint.spots if isinstance(spot, LootSpot) for item in spot.items]


@pytest.mark.parametrize(("tier", "theme"), list(enumerate(reversed(CATALOGUE.themes), 1)))
def test_a_floor_is_stocked_at_the_campaigns_rates(tier, theme):
    full = stocked(warren(6, 4, tier, theme), CATALOGUE, Random(tier))
    assert 160 * tier <= full.gold <= 240 * tier  # 100 gp a tier for every 10 to 15 rooms.
    assert len(rooms_with(full, MonsterSpot)) == 8  # Three or four fights for every 12 rooms.
    assert 0 not in rooms_with(full, MonsterSpot | TrapSpot)
    assert not any(CATALOGUE.monsters[spot.kind].master for spot in full.spots if isinstance(spot, MonsterSpot))
    assert items_in(full).count("torch") >= 4
    assert items_in(full).count("ration") >= 8
    assert 3 <= len(rooms_with(full, TrapSpot)) <= 8
    assert any(CATALOGUE.props[spot.kind].light_radius for spot in full.spots if isinstance(spot, PropSpot))
    assert problems(full, CATALOGUE) == []


def test_fights_are_guards_of_the_largest_rooms_and_stand_back_from_the_way_in():
    hall = "." * 9
    rows = ["#" * 25, *[f"#...#...#...##{hall}##"] * 7, "#" * 25]
    rows[4] = f"#@..,...,...,,{hall}##"
    bare = drawn("\n".join(rows))
    for seed in range(10):
        full = stocked(bare, CATALOGUE, Random(seed))
        monsters = [spot for spot in full.spots if isinstance(spot, MonsterSpot)]
        in_the_hall = [monster for monster in monsters if monster.at.x >= 14]
        assert all(monster.guards for monster in monsters)
        assert len(in_the_hall) in (3, 4)
        assert min(monster.at.distance(Point(13, 4)) for monster in in_the_hall) in (3, 4)
        assert sum(bool(CATALOGUE.monsters[monster.kind].wind_ups) for monster in in_the_hall) >= 2


def test_the_first_room_is_left_unfurnished_while_a_portcullis_has_no_winch():
    bare = warren(3, 3)
    gated = replace(bare, spots=(*bare.spots, DoorSpot(Point(6, 3), fastening="portcullis")))
    assert 0 in rooms_with(stocked(bare, CATALOGUE, Random(0)), PropSpot)
    assert 0 not in rooms_with(stocked(gated, CATALOGUE, Random(0)), PropSpot)


def test_the_same_seed_stocks_alike():
    assert stocked(warren(3, 3), CATALOGUE, Random(1)) == stocked(warren(3, 3), CATALOGUE, Random(1))


def test_a_room_that_holds_something_is_left_alone_and_its_gold_counts():
    bare = warren(4, 3)
    bare = replace(bare, spots=(*bare.spots, LootSpot(Point(8, 8), gold=500)))
    full = stocked(bare, CATALOGUE, Random(0))
    assert [spot for spot in full.spots if full.room_map[spot.at] == 4] == [bare.spots[-1]]
    assert full.gold == 500


def test_blank_tiny_and_entranceless_floors_are_no_trouble():
    assert stocked(Blueprint.blank(3, 3), CATALOGUE, Random(0)) == Blueprint.blank(3, 3)
    cells = stocked(replace(drawn(".#.#..#."), spots=()), CATALOGUE, Random(0))
    assert published_gold(cells)[0] <= cells.gold <= published_gold(cells)[1]


@pytest.mark.parametrize("space", [0, 1, 30])
def test_the_limit_on_things_holds(space):
    crowded = replace(warren(4, 3), spots=(NoteSpot(Point(0, 0)),) * (MOST_THINGS - space))
    full = stocked(crowded, CATALOGUE, Random(0))
    assert len(full.spots) == MOST_THINGS
    assert full.gold == (100 if space else 0)


@pytest.mark.parametrize("seed", range(40))
def test_ragged_floors_gain_no_problem_and_lose_no_way(seed):
    rng = Random(seed)
    grounds = [Tile.FLOOR] * 30 + [Tile.WALL] * 8 + [Tile.CORRIDOR, Tile.WATER, Tile.CHASM]
    terrain, (xs, ys) = np.array([rng.choices(grounds, k=16) for _ in range(16)], np.uint8), np.indices((16, 16))
    start, end, door, *pillars = rng.sample(points(firm_ground(terrain)), 7)
    spots = StairsSpot(start, "start"), StairsSpot(end, "down"), DoorSpot(door)
    spots += tuple(PropSpot(at, "pillar") for at in pillars)
    heading = Heading(theme=rng.choice(list(CATALOGUE.themes)))
    bare = Blueprint.of(terrain, xs // 8 * 2 + ys // 8, [Room()] * 4, spots, heading)
    full = stocked(bare, CATALOGUE, rng)
    assert (full.ground, full.spots[:7]) == (bare.ground, bare.spots)
    assert set(problems(full, CATALOGUE)) <= set(problems(bare, CATALOGUE))
    before, after = (set(points(Ways(floor, CATALOGUE, start).reach())) for floor in (bare, full))
    assert before - after <= {spot.at for spot in full.spots if is_solid(spot, CATALOGUE)}
