from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from game.dungeon.casting import cast_dungeon, cast_fights
from game.dungeon.generate import generate
from game.dungeon.paths import Distances
from game.dungeon.sight import field_of_view
from game.dungeon.solvable import reachable
from game.model.geometry import CARDINALS, SOUTH, grown, points
from game.model.level import DoorSpot, MonsterSpot, PropSpot, TrapSpot
from game.model.terrain import Tile, open_ground
from tests.library import shipped_catalogue

CATALOGUE = shipped_catalogue("pouches")
MONSTERS = CATALOGUE.monsters
AIM_GIVERS = {"goblin_lookout", "goblin_cutpurse", "fire_imp", "celebrant", "jailer"}
each_dungeon = pytest.mark.parametrize("theme", CATALOGUE.themes)


class Fight:
    def __init__(self, level, room, guards):
        self.level = level
        self.guards = guards
        self.kinds = [MONSTERS[guard.kind] for guard in guards]
        self.has_master = any(kind.master for kind in self.kinds)
        self.inside = level.room_map == room
        self.tiles = points(self.inside)
        self.spots = [spot for spot in level.spots if self.inside[spot.at]]
        from_entrance = Distances(level.terrain, reachable(level, CATALOGUE), [level.entrance])
        beside = {at.plus(step) for at in self.tiles for step in CARDINALS}
        self.doorways = [at for at in beside if level.terrain[at] != Tile.WALL and not self.inside[at]]
        self.way_in = min(self.doorways, key=lambda at: (from_entrance[at], at))
        self.steps_from_entrance = from_entrance[self.way_in]

    @property
    def name(self):
        return self.level.room_names[self.level.room_map[self.tiles[0]]]

    def depths(self, *roles):
        return [guard.at.distance(self.way_in) for guard in self.guards if MONSTERS[guard.kind].role in roles]


def fights_on(level):
    guards = defaultdict(list)
    for spot in level.spots:
        if isinstance(spot, MonsterSpot) and spot.guards:
            guards[level.room_map[spot.at]].append(spot)
    fights = [Fight(level, room, group) for room, group in guards.items()]
    return sorted(fights, key=lambda fight: fight.steps_from_entrance)


@cache
def floors(theme):
    """Returns the depth, the level and the fights of some floors. The fights are nearest first."""
    found = []
    for seed in range(24):
        depth = 1 + seed % 2
        level = generate(seed, CATALOGUE.themes[theme], depth, CATALOGUE)
        found.append((depth, level, fights_on(level)))
    return found


@cache
def dungeons(theme):
    """Returns all the fights of each of some dungeons."""
    found = []
    for seed in range(10):
        levels = [generate(seed, CATALOGUE.themes[theme], depth, CATALOGUE) for depth in (1, 2)]
        found.append([fight for level in levels for fight in fights_on(level)])
    return found


def fights_of(theme):
    return [fight for _, _, fights in floors(theme) for fight in fights]


@each_dungeon
def test_a_floor_has_three_or_four_fights_and_no_two_are_alike(theme):
    assert {len(fights) for _, _, fights in floors(theme)} == {3, 4}
    for depth, level, fights in floors(theme):
        assert len({frozenset(kind.key for kind in fight.kinds) for fight in fights}) == len(fights)
        assert len({level.room_names[level.room_map[fight.tiles[0]]] for fight in fights}) == len(fights)
        masters = [fight for fight in fights if fight.has_master]
        assert [bool(fight.inside[level.exit]) for fight in masters] == ([True] if depth == 2 else [])


@each_dungeon
def test_any_other_monster_is_alone_and_can_be_left_alone(theme):
    for _, level, _ in floors(theme):
        others = [spot for spot in level.spots if isinstance(spot, MonsterSpot) and not spot.guards]
        assert all(spot.asleep or MONSTERS[spot.kind].nature.lurks for spot in others)
        assert len({level.room_map[spot.at] for spot in others}) == len(others) <= 2
        for spot in others:
            # A sleeper wakes, and an ambusher springs, at two tiles. The way round the room's edge is farther.
            xs, ys = zip(*points(level.room_map == level.room_map[spot.at]), strict=True)
            assert min(spot.at.x - min(xs), max(xs) - spot.at.x, spot.at.y - min(ys), max(ys) - spot.at.y) > 2


@each_dungeon
def test_four_heroes_meet_three_or_four_foes_of_several_roles_and_fewer_heroes_meet_fewer(theme):
    for fight in fights_of(theme):
        fighters = [guard for guard in fight.guards if not MONSTERS[guard.kind].nature.inert]
        met = [sum(guard.smallest_party <= size for guard in fighters) for size in (1, 2, 3, 4)]
        assert met[3] in (3, 4)
        assert 1 <= met[0] <= 2
        assert met[2] < met[3]
        assert len({kind.role for kind in fight.kinds}) >= 2
        assert sum(bool(kind.wind_ups) for kind in fight.kinds) >= 2
        assert not any(guard.asleep for guard in fight.guards)


@each_dungeon
def test_about_one_fight_in_three_has_an_aim(theme):
    aims = Counter()
    for fight in fights_of(theme):
        givers = [kind.key for kind in fight.kinds if kind.key in AIM_GIVERS]
        assert len(givers) <= 1
        aims.update(givers)
        captives = [spot for spot in fight.spots if isinstance(spot, PropSpot) and spot.kind == "captive"]
        assert len(captives) == givers.count("jailer")
    assert 0.25 <= aims.total() / len(fights_of(theme)) <= 0.4
    assert len(aims) >= 2


def test_the_first_fight_of_a_campaign_is_three_foes_with_no_aim():
    firsts = [fights[0] for depth, _, fights in floors("crypt") if depth == 1]
    assert {len(fight.guards) for fight in firsts} == {3}
    assert not any(kind.key in AIM_GIVERS for fight in firsts for kind in fight.kinds)


@each_dungeon
def test_the_front_rank_is_near_the_door_and_the_shooters_are_behind_it(theme):
    fronts = [depth for fight in fights_of(theme) for depth in fight.depths("screen")]
    backs = [depth for fight in fights_of(theme) for depth in fight.depths("shooter", "caster")]
    assert 3.5 < fmean(fronts) < 4.5 and fmean(backs) > 5
    for fight in fights_of(theme):
        assert all(guard.at.distance(door) >= 3 for guard in fight.guards for door in fight.doorways)
        assert min(guard.at.distance(fight.way_in) for guard in fight.guards) <= 5


@each_dungeon
def test_most_fights_leave_the_party_room_for_two_ranks(theme):
    # The party's two ranks and the gap before them take three tiles.
    gaps = [min(guard.at.distance(fight.way_in) for guard in fight.guards) for fight in fights_of(theme)]
    assert fmean(gap > 3 for gap in gaps) > 0.75


@each_dungeon
def test_the_way_in_is_two_tiles_wide_and_has_no_door(theme):
    for fight in fights_of(theme):
        assert any(fight.way_in.plus(step) in fight.doorways for step in CARDINALS)
        assert not any(isinstance(spot, DoorSpot) and spot.at == fight.way_in for spot in fight.level.spots)


@each_dungeon
def test_a_battleground_fits_the_screen_and_hides_no_trap(theme):
    for fight in fights_of(theme):
        xs, ys = zip(*fight.tiles, strict=True)
        assert 7 <= max(xs) - min(xs) + 1 <= 11
        assert 7 <= max(ys) - min(ys) + 1 <= 9
        assert all(CATALOGUE.traps[spot.kind].plain for spot in traps_on_the_floor(fight))


def test_a_battleground_has_at_most_two_features_and_none_that_harms_where_the_party_forms_up():
    for ground in CATALOGUE.battlegrounds.values():
        assert len(set(ground.picture) & set("_!x~")) <= 2, ground.key
        assert not set("".join(ground.rows[-2:])) & set("_!x"), ground.key


@each_dungeon
def test_about_one_room_in_three_has_a_gap_and_fewer_than_half_have_oil(theme):
    fights = fights_of(theme)
    assert 0.25 <= fmean(bool((fight.level.terrain[fight.inside] >= Tile.DEEP_WATER).any()) for fight in fights) <= 0.4
    oily = [any(isinstance(spot, PropSpot) and spot.kind == "oil" for spot in fight.spots) for fight in fights]
    assert 0 < fmean(oily) < 0.5


@each_dungeon
def test_no_foe_that_an_aim_depends_on_stands_at_an_edge(theme):
    for fight in fights_of(theme):
        beside = [at for guard in fight.guards if guard.kind in AIM_GIVERS for at in guard.at.neighbours()]
        assert all(fight.level.terrain[at] < Tile.DEEP_WATER for at in beside)


@each_dungeon
def test_no_room_comes_twice_in_a_dungeon_and_two_seeds_share_few(theme):
    rooms = [[fight.name for fight in fights if not fight.has_master] for fights in dungeons(theme)]
    assert all(len(set(names)) == len(names) for names in rooms)
    assert fmean(len(set(first) & set(second)) for first, second in combinations(rooms, 2)) < 2


@each_dungeon
def test_no_kind_is_in_over_half_of_the_fights_and_most_fights_have_no_shooter(theme):
    fights = [fight for dungeon in dungeons(theme) for fight in dungeon]
    uses = Counter(key for fight in fights for key in {kind.key for kind in fight.kinds})
    assert max(uses.values()) <= 0.5 * len(fights)
    assert 0.2 <= fmean(bool(fight.depths("shooter")) for fight in fights) <= 0.45
    for dungeon in dungeons(theme):
        uses_here = Counter(key for fight in dungeon for key in {kind.key for kind in fight.kinds})
        assert max(uses_here.values()) <= 4


def test_no_recipe_comes_twice_in_a_dungeon_while_another_will_do():
    kinds = "skeleton_archer", "bat", "skeleton", "goblin", "zombie", "hound", "spider"
    coven = CATALOGUE.fights["coven"]
    # Each recipe can be told by its first part, and could be cast in several ways.
    recipes = {kind: replace(coven, key=kind, cast=((kind, 1), ("caster", 2)), wind_ups=0) for kind in kinds}
    catalogue = replace(CATALOGUE, fights=recipes)
    for seed in range(10):
        casts = cast_dungeon(Random(seed), catalogue, CATALOGUE.themes["crypt"], 2)
        assert sorted(cast[0][0] for cast in casts[1] + casts[2]) == sorted(kinds)


def traps_on_the_floor(fight):
    traps = [spot for spot in fight.spots if isinstance(spot, TrapSpot)]
    return [spot for spot in traps if not CATALOGUE.traps[spot.kind].on_chests]


@each_dungeon
def test_every_guard_is_lit_and_in_sight_from_inside_the_door(theme):
    for fight in fights_of(theme):
        clear = open_ground(fight.level.terrain)
        near = grown(fight.inside)
        lights = []
        for spot in fight.level.spots:
            if isinstance(spot, PropSpot) and near[spot.at] and CATALOGUE.props[spot.kind].light_radius:
                source = spot.at if clear[spot.at] else spot.at.plus(SOUTH)
                lights.append(field_of_view(clear, source, CATALOGUE.props[spot.kind].light_radius))
        threshold = min(fight.tiles, key=fight.way_in.distance_squared)
        in_sight = field_of_view(clear, threshold, 12)
        for guard in fight.guards:
            assert guard.at in in_sight
            assert any(guard.at in light for light in lights)


def test_every_recipe_can_be_cast_somewhere():
    for recipe in CATALOGUE.fights.values():
        alone = replace(CATALOGUE, fights={recipe.key: recipe})
        sizes = [party for _, party in recipe.cast]
        casts = []
        for theme in CATALOGUE.themes.values():
            casts += cast_fights(Random(0), alone, theme, 1, 3, opening=recipe.opening)
        wanted = [part.split() for part, _ in recipe.cast]
        assert any(fills(cast, wanted, sizes) for cast in casts), recipe.key


def fills(cast, parts, sizes):
    if [party for _, party in cast] != sizes:
        return False
    return all(kind in part or MONSTERS[kind].role in part for (kind, _), part in zip(cast, parts, strict=True))


def test_an_added_dungeon_with_one_kind_of_monster_still_has_fights():
    rats = replace(CATALOGUE.themes["crypt"], residents=(("rat",),))
    level = generate(0, rats, 1, CATALOGUE)
    guards = [spot.kind for spot in level.spots if isinstance(spot, MonsterSpot) and spot.guards]
    assert set(guards) == {"rat"}
    assert len(guards) in (9, 12)


def test_a_dungeon_that_lists_no_residents_casts_from_its_encounters():
    crypt = replace(CATALOGUE.themes["crypt"], residents=())
    assert "ghoul" not in crypt.residents_of(1)
    assert "ghoul" in crypt.residents_of(2)
