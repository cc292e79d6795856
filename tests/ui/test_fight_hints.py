import pytest

from game.engine.exploration.spawning import spawn_monster
from game.lab.dice import SetDice
from game.model.commands import Walk
from game.model.components import Health
from game.model.geometry import Point
from game.ui.play.hints import hints_that_apply
from tests.scenes import HEROES_FIRST, Scene, monster


def hints(scene):
    return [hint.name for hint in hints_that_apply(scene.session, has_upgrade=False)]


def fight(picture, rules, **options):
    return Scene(picture, rules, dice=HEROES_FIRST * (rules == "pouches"), **options)


def test_a_big_attack_is_explained_first_and_only_while_it_threatens_a_hero(rules):
    scene = fight("#######\n#..@z.#\n#######", rules)
    assert hints(scene)[0] == "big attacks"
    scene.session.submit(Walk(scene.view.leader.who.id, (Point(2, 1),)))
    assert "big attacks" not in hints(scene)


@pytest.mark.parametrize(("row", "is_told"), [("#@k....#", True), ("#@....k#", False)])
def test_a_gear_move_is_mentioned_once_it_can_be_made(rules, row, is_told):
    scene = fight(f"########\n{row}\n########", rules, gear=("club",))
    assert ("gear moves" in hints(scene)) == is_told


def test_fleeing_is_mentioned_to_a_party_that_is_losing_and_has_a_way_out(rules):
    scene = Scene("#########\n#@,,,####\n####,####\n####,,,,#\n#########", rules)
    hero = scene.view.leader.who
    for at in (2, 1), (3, 1), (4, 1), (4, 2), (4, 3), (5, 3), (6, 3):
        scene.session.submit(Walk(hero.id, (Point(*at),)))
    scene.world.dice = SetDice(HEROES_FIRST * (rules == "pouches"))
    spawn_monster(scene.world, "skeleton", Point(7, 3))
    scene.session.settle()
    assert "fleeing" not in hints(scene)
    scene.world.get(hero.id, Health).wounds = hero.max_health - 1
    scene.session.settle()
    assert hints(scene)[0] == "fleeing"


@pytest.mark.parametrize(("heroes", "kills", "is_told"), [(2, 1, True), (2, 0, False), (1, 1, False)])
def test_formation_is_mentioned_outside_a_guarded_room_once_the_party_has_fought(rules, heroes, kills, is_told):
    scene = Scene("##########\n#.@.,..g.#\n##########", rules, heroes=heroes, g=monster("skeleton", guards=True))
    scene.world.statistics.kills = kills
    scene.session.settle()
    assert ("formation" in hints(scene)) == is_told
