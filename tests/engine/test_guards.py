"""A group that guards a room waits in it, and does not queue at its door."""

import pytest

from game.model import events as e
from game.model.commands import Attack, Wait
from game.model.components import Mind
from tests.scenes import HEROES_FIRST, LoadedDice, Scene, edition_where, monster, of

STURDY = {"hit_dice": 30, "hit_points": 300}
PICTURE = """
    ####################
    ##########.......g.#
    #,,,,,@,,,..g.....>#
    ##########.........#
    ####################
"""
FIRST_COLUMN = 10


def outside(rules, **options):
    """Ann is in the passage, in plain sight of the nearer guard."""
    edition = edition_where(rules, "hobgoblin", wind_ups=())
    scene = Scene(PICTURE, rules, edition=edition, scores=STURDY, g=monster("hobgoblin", guards=True), **options)
    scene.walk("ee")
    scene.load(*HEROES_FIRST if rules == "pouches" else ())
    return scene


def moods(scene):
    return [mind.mood for _, mind in scene.world.each(Mind)]


def columns(scene):
    return [scene.at(guard).x for guard, _ in scene.world.each(Mind)]


def test_guards_that_are_only_looked_at_stay_where_they_are(rules):
    scene = outside(rules)
    scene.world.dice = LoadedDice()
    before = columns(scene)
    scene.do(Wait())
    assert scene.view.monsters
    assert (scene.view.fight, moods(scene), columns(scene)) == (None, ["guarding"] * 2, before)


def test_a_step_into_the_room_rouses_them_all(rules):
    scene = outside(rules)
    assert not of(scene.walk("e"), e.FightBegan)
    assert of(scene.walk("e"), e.FightBegan)
    assert moods(scene) == ["hunting"] * 2


@pytest.mark.parametrize("steps", [2, 4])
def test_guards_do_not_follow_a_party_that_backs_out(rules, steps):
    scene = outside(rules)
    scene.walk("ee")
    scene.walk("w" * steps)
    for _ in range(4):
        assert not of(scene.end_round(), e.Attacked)
        assert min(columns(scene)) >= FIRST_COLUMN


def test_guards_that_are_wounded_from_outside_come_out(rules):
    scene = outside(rules, gear=("shortbow",))
    near = scene.view.monsters[0].who.id
    scene.load(*(6, 1, 1, 1, 1, *HEROES_FIRST) if rules == "pouches" else (6, 12, 1))
    assert of(scene.do(Attack(scene.ann, near)), e.Attacked)[0].damage
    scene.end_round()
    scene.end_round()
    assert min(columns(scene)) < FIRST_COLUMN


def test_guards_go_back_on_watch_when_the_party_has_gone(rules):
    scene = outside(rules)
    scene.walk("ee")
    scene.world.floor.clear[5, 2] = False
    scene.world.floor.views.clear()
    scene.place(scene.ann, 1, 2)
    for _ in range(12):
        scene.end_round() if scene.view.fight else None
    assert (scene.view.fight, moods(scene)) == (None, ["guarding"] * 2)
