"""As a fight begins, the party steps up into its formation."""

from itertools import pairwise

import pytest

from game.engine.combat import attacks, cover
from game.engine.exploration.spawning import spawn_hero, spawn_item
from game.engine.items import inventory
from game.engine.party_orders.formation import MOST_STEPS, posts_of
from game.model import events as e
from game.model.commands import Attack, Equip, SetFormation
from game.model.components import Hero, Hidden, Prop, Seen, Trap
from game.model.geometry import Point
from game.model.recruit import Recruit
from game.model.terrain import Tile, is_step
from game.session.saves import snapshot
from tests.library import LIBRARY
from tests.scenes import SCORES, TOUGH, Scene, monster, of

HALL = """
    ####################
    #######............#
    #######............#
    #######........b...#
    #@,,,,+.......G....#
    #######............#
    #######............#
    #######............#
    ####################
    """
GUARD = monster("zombie", guards=True)
DOORWAY = Point(7, 4)


def at_the_door(rules="pouches", picture=HALL, formation="open", **legend):
    """Ann and Bob have swords, and Cat and Dan have bows. One more step east takes Ann into the hall."""
    scene = Scene(picture, rules, heroes=4, scores=TOUGH, formation=formation, G=GUARD, **legend)
    for archer in scene.ids[2:]:
        bow = spawn_item(scene.world, "shortbow")
        inventory.stow(scene.world, bow, archer)
        scene.do(Equip(bow))
    scene.walk("eeeee")
    scene.world.floor.explored[:] = True
    scene.world.floor.known[:] = scene.world.floor.terrain
    assert not scene.world.fight
    return scene


def stepping_up(events):
    """Returns the heroes' walks after the fight began."""
    began = events.index(of(events, e.FightBegan)[0])
    return [moved for moved in of(events[began:], e.Moved) if moved.who.hero]


def places(scene, events):
    ends = {moved.who.id: moved.path[-1] for moved in stepping_up(events)}
    return [ends.get(hero, scene.at(hero)) for hero in scene.ids]


@pytest.mark.parametrize("initiative", [(6, 1), (1, 6)])
def test_the_party_comes_into_a_guarded_room_before_any_foe_moves(rules, initiative):
    scene = at_the_door(rules)
    scene.load(*initiative)
    events = scene.walk("e")
    ann, bob, cat, dan = places(scene, events)
    assert all(at.x >= DOORWAY.x for at in (ann, bob, cat, dan))
    assert min(ann.x, bob.x) > max(cat.x, dan.x)
    for archer in cat, dan:
        assert not cover.is_covered(scene.world.floor.solid, {ann, bob, cat, dan}, archer, Point(14, 4))
    sides = [moved.who.hero for moved in of(events, e.Moved)]
    assert sides == sorted(sides, reverse=True)


def test_each_walk_is_of_real_steps_and_is_free(rules):
    scene = at_the_door(rules)
    walks = stepping_up(scene.walk("e"))
    assert len(walks) == 4
    for walk in walks:
        assert len(walk.path) - 1 <= MOST_STEPS
        assert all(is_step(scene.world.floor.terrain, *step) for step in pairwise(walk.path))
    assert all(hero.has_action for hero in scene.view.heroes)


def test_no_blast_of_three_by_three_catches_more_than_two():
    scene = at_the_door()
    tiles = places(scene, scene.walk("e"))
    for x in range(20):
        for y in range(9):
            assert sum(at.distance(Point(x, y)) <= 1 for at in tiles) <= 2


def test_the_players_own_posts_are_turned_to_face_the_foe():
    scene = at_the_door()
    ann, bob, cat, dan = scene.ids
    posts = (ann, Point(0, 0)), (bob, Point(2, 0)), (cat, Point(-2, 2)), (dan, Point(1, 2))
    scene.do(SetFormation("open", posts))
    # The party faces east, so its right hand is to the south.
    assert places(scene, scene.walk("e")) == [Point(9, 4), Point(9, 6), Point(7, 2), Point(7, 5)]


def test_a_party_in_single_file_stays_where_it_is():
    assert stepping_up(at_the_door(formation="file").walk("e")) == []


@pytest.mark.parametrize("hazard", [Trap("pit"), Prop("fire")])
def test_nobody_steps_on_a_known_hazard(hazard):
    scene = at_the_door()
    trapped = [Point(8, y) for y in range(2, 7)]
    for at in trapped:
        scene.world.create(hazard, Seen(), at=at)
    walks = stepping_up(scene.walk("e"))
    assert walks
    assert not {at for walk in walks for at in walk.path}.intersection(trapped)


@pytest.mark.parametrize("formation", ["open", "wall", "wedge"])
def test_nobody_is_put_level_with_the_foremost_guard(formation):
    scene = at_the_door(picture=HALL.replace("+.......G", "+..G....."), formation=formation)
    scene.load(6, 1)
    assert {at.x for at in places(scene, scene.walk("e"))} <= {7, 8}


@pytest.mark.parametrize("risk", ["oil", "trap", "chasm"])
def test_nobody_is_put_on_oil_or_beside_a_hazard(risk):
    plain = at_the_door()
    usual = places(plain, plain.walk("e"))[0]
    scene = at_the_door()
    floor = scene.world.floor
    beyond = usual.plus(Point(1, 0))
    risky = {beyond, *beyond.neighbours()}
    if risk == "oil":
        scene.world.create(Prop("oil"), Seen(), at=usual)
        risky = {usual}
    elif risk == "trap":
        scene.world.create(Trap("pit"), Seen(), at=beyond)
    else:
        floor.terrain[beyond] = Tile.CHASM
        floor.known[beyond] = Tile.CHASM
    tiles = places(scene, scene.walk("e"))
    assert risky.isdisjoint(tiles)
    assert all(at.x >= DOORWAY.x for at in tiles)


def test_a_hidden_trap_is_not_given_away_by_where_they_stand():
    plain = at_the_door()
    tiles = places(plain, plain.walk("e"))
    trapped = at_the_door()
    trapped.world.create(Trap("pit"), Hidden(), at=tiles[1])
    assert places(trapped, trapped.walk("e")) == tiles


def test_nobody_steps_up_beside_a_foe_or_away_from_one():
    scene = at_the_door(picture=HALL.replace("+.......G", "+.G......"))
    scene.load(6, 1)
    ann, *others = places(scene, scene.walk("e"))
    assert ann == DOORWAY
    assert all(at.distance(Point(8, 4)) > 1 for at in others)


def test_a_hero_whose_shot_opened_the_fight_stays_where_they_shot_from():
    scene = at_the_door(picture=HALL.replace("...G", "G..."))
    scene.walk("w")
    scene.place(scene.ann, 6, 4)
    scene.place(scene.ids[2], 5, 4)
    scene.place(scene.ids[1], 2, 4)
    events = scene.do(Attack(scene.ids[2], scene.foe))
    assert [walk.who.id for walk in stepping_up(events)] == [scene.ids[1], scene.ids[3]]


def test_a_recruit_takes_the_post_of_the_dead_and_the_formation_is_saved():
    scene = at_the_door()
    world = scene.world
    posts = dict(zip(scene.ids, (Point(0, 0), Point(3, 3), Point(-2, 2), Point(1, 2)), strict=True))
    scene.do(SetFormation("wall", tuple(posts.items())))
    assert posts_of(snapshot.decode(snapshot.encode(scene.session), LIBRARY).world) == posts
    world.remove(scene.ids[1], Hero)
    recruit = spawn_hero(world, Recruit("Eve", "hero_knight", SCORES["pouches"], (), ()), 2, 9)
    assert not attacks.wielded(world, recruit).missile
    assert posts_of(world)[recruit] == Point(3, 3)


def test_a_formation_that_makes_no_sense_is_refused():
    scene = at_the_door()
    ann, bob, *_ = scene.ids
    assert "outside" in scene.refusal(SetFormation("open", ((ann, Point(4, 0)),)))
    assert "their own" in scene.refusal(SetFormation("open", ((ann, Point(0, 0)), (bob, Point(0, 0)))))
    assert "heroes" in scene.refusal(SetFormation("open", ((scene.foe, Point(0, 0)),)))
    scene.walk("e")
    assert "formation" in scene.refusal(SetFormation("wall"))


@pytest.mark.parametrize("preset", ["open", "wall"])
def test_the_shooters_stand_behind_the_blades_in_a_room_with_space_for_two_ranks(preset):
    scene = at_the_door(picture=HALL.replace("+.......G....", "+...G........").replace("b", "."), formation=preset)
    ann, bob, cat, dan = places(scene, scene.walk("e"))
    assert min(ann.x, bob.x) > max(cat.x, dan.x) >= DOORWAY.x
