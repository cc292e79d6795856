"""Walking, marching and seeing."""

from game.model.commands import Lead, Operate, ToggleTorch, Walk
from game.model.geometry import Point
from game.model.terrain import Tile
from tests.scenes import HEROES_FIRST, Scene, loot

HALL = """
    ##################
    #@...............#
    #...............>#
    ##################
"""


def test_nobody_cuts_a_walls_corner_but_a_pillar_is_no_wall():
    scene = Scene("######\n#@p.##\n#...,#\n##>###\n######")
    assert "pillar" in scene.refusal(scene.step("e"))
    scene.walk("39")
    assert "wall" in scene.refusal(scene.step("3"))


def test_the_party_follows_in_marching_order_and_never_shares_a_tile():
    scene = Scene(HALL, heroes=4)
    scene.walk("e" * 8)
    assert [scene.at(hero) for hero in scene.ids] == [(9, 1), (8, 1), (7, 1), (6, 1)]
    for way in "wwwwwse":
        scene.walk(way)
        assert len({scene.at(hero) for hero in scene.ids}) == 4


def test_a_new_leader_takes_the_old_ones_place():
    scene = Scene(HALL, heroes=2)
    scene.do(Lead(scene.ids[1]))
    assert (scene.view.leader.who.name, scene.view.leader.who.at) == ("Bob", (1, 1))
    assert "follows its leader" in scene.refusal(scene.step("e", scene.ann))


def test_in_a_fight_heroes_pass_through_each_other_but_cannot_stop_there():
    scene = Scene("########\n#@....k#\n########", heroes=2, dice=HEROES_FIRST)
    assert "cannot stop" in scene.refusal(Walk(scene.ann, (Point(2, 1),)))
    scene.do(Walk(scene.ann, (Point(2, 1), Point(3, 1))))
    assert [scene.at(hero) for hero in scene.ids] == [(3, 1), (2, 1)]


def test_a_torch_lights_thirty_feet():
    visible = Scene(HALL).view.chart.visible
    assert visible[7, 1]
    assert not visible[8, 1]


def test_without_light_a_hero_sees_lit_tiles_and_feels_adjacent_ones():
    scene = Scene("###############\n#@i.........b>#\n###############", supplies=(), i=loot("helmet"))
    chart = scene.view.chart
    assert [x for x in range(1, 14) if chart.visible[x, 1]] == [8, 9, 10, 11, 12, 13]
    assert (chart.terrain[2, 1], chart.terrain[3, 1]) == (Tile.FLOOR, Tile.UNKNOWN)
    assert "helmet" not in [thing.name for thing in scene.view.things]


def test_tiles_are_remembered():
    scene = Scene(HALL)
    scene.do(ToggleTorch())
    assert (scene.view.chart.visible[5, 1], scene.view.chart.terrain[5, 1]) == (False, Tile.FLOOR)


def test_doors_block_sight_and_open_and_shut_for_free():
    scene = Scene("#######\n#@+..>#\n#######")
    door = scene.thing("door").id
    seen = [bool(scene.view.chart.visible[4, 1])]
    for _ in range(2):
        scene.do(Operate(scene.ann, door))
        seen.append(bool(scene.view.chart.visible[4, 1]))
    assert (seen, scene.view.turn) == ([False, True, False], 0)


def test_a_light_behind_a_wall_does_not_show_the_wall():
    assert not Scene("########\n#@..#b>#\n########", supplies=()).view.chart.visible.any()


def test_walking_into_a_sleeper_in_the_dark_finds_it():
    scene = Scene("#####\n#@Z>#\n#####", supplies=(), dice=HEROES_FIRST)
    scene.walk("e")
    assert (scene.at(scene.ann), [monster.kind.key for monster in scene.view.monsters]) == ((1, 1), ["zombie"])
