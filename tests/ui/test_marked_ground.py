"""Marked ground is plain to see, a click keeps off it where it can, and every way of staying on it asks first."""

from itertools import product
from types import SimpleNamespace

import pygame
import pytest

from game.model.geometry import Point
from game.session.queries.routes import Routes
from game.ui.control.click_plans import ClickPlanner
from game.ui.kit.sprites import TILE
from game.ui.world import underlay
from tests.library import LIBRARY
from tests.manoeuvres import GHOUL, Bout
from tests.scenes import HEROES_FIRST, Scene, loot, monster
from tests.ui.test_intents import fight

HALL = """
    ####################
    #..................#
    #..................#
    #.@...c.m.........k#
    #..................#
    #.................>#
    ####################
"""
WIND_UPS = LIBRARY.edition("pouches").catalogue.wind_ups.values()


def click_with_marks(rules, at, marked):
    dice = HEROES_FIRST if rules == "pouches" else ()
    scene = Scene(HALL.replace("@...c.m", "@..c.m."), rules, dice=dice, m=monster("skeleton"), c=loot(chest="chest"))
    scene.view.marked.update(Point(*tile) for tile in marked)
    return ClickPlanner(scene.session, Routes(scene.view, scene.view.leader)).plan_at(Point(*at))


@pytest.mark.parametrize("goal", [(7, 3), (5, 3)], ids=["foe", "chest"])
def test_a_click_prefers_a_safe_tile_beside_its_goal(rules, goal):
    near_side = [(goal[0] - 1, y) for y in (2, 3, 4)]
    assert click_with_marks(rules, goal, []).stop in near_side
    plan = click_with_marks(rules, goal, near_side)
    assert (plan.stop in near_side, plan.stop.distance(Point(*goal))) == (False, 1)


def test_a_click_still_reaches_a_foe_that_has_no_safe_tile_beside_it(rules):
    ring = list(Point(7, 3).neighbours())
    assert click_with_marks(rules, (7, 3), ring).stop in ring


def test_a_walk_that_falls_short_of_a_foe_stops_off_marked_ground():
    scene = Scene(HALL.replace("c.m", "...").replace(".........k", "..kb......"), "d18")
    planner = ClickPlanner(scene.session, Routes(scene.view, scene.view.leader))
    assert planner.against(scene.view.monsters[0]).stop.x == 8
    scene.view.unsafe.update(Point(8, y) for y in range(1, 6))
    plan = planner.against(scene.view.monsters[0])
    assert (plan.stop.x, plan.deed) == (7, "move as far as possible (25 ft)")


def test_an_archer_is_promised_no_shot_from_a_safe_tile_that_has_no_line():
    picture = """
        ##############
        #...........##
        ###########.##
        ###########.##
        #.b..g...@..##
        #..........>##
        ##############
    """
    bout = Bout(picture, "d18", "shortbow", heroes=((1, 1), (6, 4)), g=GHOUL)
    bout.world.floor.explored[:] = True
    bout.world.floor.known[:] = bout.world.floor.terrain
    bout.place(bout.ann, 1, 1)
    bout.view.unsafe.add(Point(7, 1))
    plan = ClickPlanner(bout.session, Routes(bout.view, bout.view.leader)).against(bout.view.monsters[0])
    assert (plan.stop, plan.deed) == ((6, 1), "move as far as possible (25 ft)")


@pytest.mark.parametrize("key", ["A", "Right", "Space", "Enter", "D"])
def test_each_way_of_ending_a_go_on_marked_ground_asks_the_same_question(game, key):
    scene = fight("zombie")
    game.play(scene.session).press(key)
    assert "Ann would end on marked ground" in " ".join(game.words())
    assert scene.session.commands_taken == 0
    game.press("Y")
    assert scene.session.commands_taken == 1


def test_a_hero_who_cannot_move_off_is_not_asked(game):
    scene = fight("zombie")
    scene.afflict(scene.ann, "webbed")
    game.play(scene.session)
    assert not game.screen.controller.planner.ending_the_go().peril


@pytest.mark.parametrize("is_later", [False, True])
@pytest.mark.parametrize("is_telling", [False, True])
def test_hatching_shows_in_the_middle_of_ground_of_any_colour(is_telling, is_later):
    at = Point(0, 0)
    inks = {underlay.ink_of(SimpleNamespace(wind_up=kind)) for kind in WIND_UPS}
    for ink, ground in product(inks, product((0, 85, 170, 255), repeat=3)):
        tile = pygame.Surface((TILE, TILE))
        tile.fill(ground)
        tile.fblits(list(underlay.hatching({at}, ink, {at} if is_telling else (), is_later=is_later)))
        levels = [tile.get_at(pixel).grayscale().r for pixel in product(range(4, 12), repeat=2)]
        assert max(levels) - min(levels) >= 60, (ink, ground)
