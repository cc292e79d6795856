"""Furniture, or a creature, between a shooter and its target spoils the shot, for either side."""

from itertools import product

import pytest

from game.engine.combat import cover
from game.model import events as e
from game.model.geometry import Point
from game.session.queries import forecast
from tests.content.arena import Arena
from tests.scenes import of

JUST_WOUNDS = 1
"""A roll that is this good wounds one who stands in the open, and nobody who has any more protection."""


@pytest.mark.parametrize(
    ("rows", "weapon", "wounds"),
    [
        ("@...d", "shortbow", True),
        ("@.p.d", "shortbow", False),
        ("@.m.d", "shortbow", False),
        ("@...d/..p", "shortbow", True),
        ("@...dp", "shortbow", True),
        ("@md", "spear", True),
    ],
)
def test_only_what_lies_between_spoils_a_heros_shot_and_nothing_spoils_a_thrust(rules, rows, weapon, wounds):
    scene = Arena(rows, rules, weapon=weapon)
    scene.fate.ours = JUST_WOUNDS
    assert (scene.foes[-1] in scene.view.leader.covered) != wounds
    assert bool(scene.strike(-1)) == wounds


def test_a_friend_in_the_way_spoils_a_shot_and_is_not_hit(rules):
    scene = Arena("@...d", rules, weapon="shortbow", heroes=2)
    scene.place(scene.ids[1], 3, 1)
    scene.fate.ours = JUST_WOUNDS
    assert (scene.strike(), scene.wounds(scene.ids[1])) == (0, 0)


@pytest.mark.parametrize(("rows", "wounds"), [("@...a", True), ("@p..a", False)])
def test_cover_spoils_a_monsters_shot_too(rules, rows, wounds):
    scene = Arena(rows, rules, scores={"armor": 0})
    scene.fate.theirs = JUST_WOUNDS
    [shot] = of(scene.round(), e.Attacked)
    assert bool(shot.damage) == wounds


def test_the_odds_that_are_shown_allow_for_cover_from_any_tile(rules):
    scene = Arena("@.p.d/.", rules, weapon="shortbow")
    hero = scene.view.leader
    [foe] = scene.view.monsters

    def chance_from(origin):
        return forecast.attack_chances(scene.session, hero, hero.wielded, foe, origin=origin).wound

    in_the_open = forecast.chances(scene.view.rules, hero.fighter, hero.wielded, foe.fighter).wound
    assert chance_from(None) < chance_from(Point(8, 2)) == in_the_open


def test_a_shot_crosses_the_same_tiles_in_both_directions():
    start = Point(0, 0)
    for end in map(Point._make, product(range(-6, 7), repeat=2)):
        tiles = cover.tiles_between(start, end)
        assert tiles == cover.tiles_between(end, start)[::-1]
        assert len(tiles) == max(0, start.distance(end) - 1)
