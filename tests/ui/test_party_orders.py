"""The formation, sneaking, taking back and fleeing can each be ordered by the keys and by the mouse."""

from unittest.mock import patch

from game.engine.party_orders.formation import posts_of
from game.model.geometry import Point
from game.session.queries.entering import places_on_entering
from game.ui.world import underlay
from tests.engine.test_fleeing import in_the_lair
from tests.engine.test_formation import at_the_door
from tests.engine.test_taking_back import fight
from tests.scenes import loot
from tests.session.test_entering import at_the_threshold, some_fights
from tests.session.test_sneaking import SUCCESS, den


def test_the_keys_move_a_hero_about_the_formation(game):
    scene = at_the_door()
    ann, bob, *_ = scene.ids
    game.play(scene.session).press("F2", "2", "Left", "Left")
    posts = posts_of(scene.world)
    assert (posts[ann], posts[bob]) == (Point(0, 0), Point(-1, 0))
    game.press("Up", "W", "Esc")
    assert posts_of(scene.world)[ann] == Point(0, 0)
    assert scene.world.campaign.formation.preset == "wedge"
    assert game.showing == "PlayScreen"


def test_ghosts_at_a_threshold_follow_a_change_of_formation(game):
    session = at_the_threshold(some_fights()[0])
    game.play(session)
    in_open_order = places_on_entering(session)
    with patch.object(underlay, "ghost", wraps=underlay.ghost) as ghost:
        game.press("F2", "W", "Esc")
    drawn_at = [call.args[1] for call in ghost.call_args_list[-4:]]
    assert drawn_at == list(places_on_entering(session).values())
    assert drawn_at != list(in_open_order.values())


def test_dragging_one_hero_onto_another_swaps_them(game):
    scene = at_the_door()
    ann, _, cat, _ = scene.ids
    before = posts_of(scene.world)
    game.play(scene.session).click(game.button("F2"))
    game.drag(game.labelled("Ann"), game.labelled("Cat"))
    after = posts_of(scene.world)
    assert (after[ann], after[cat]) == (before[cat], before[ann])


def test_a_clicked_move_is_taken_back_whole_and_its_hero_acts_again(game, rules):
    scene = fight(rules)
    start = scene.at(scene.ann)
    game.play(scene.session).click(game.tile(Point(6, 1)))
    assert scene.at(scene.ann) == Point(6, 1)
    game.press("Ctrl+Z")
    assert scene.at(scene.ann) == start
    assert game.screen.controller.hero.who.id == scene.ann
    game.click(game.button("Ctrl+Z"))
    assert "no move" in game.screen.controller.notice


ALCOVE = """
    ############
    #..........#
    #.@....z..b#
    #..........#
    ####,#######
    ####,#######
    ####?#######
    ############
    """
"""A hero who crosses the room gets a look down the alcove on the way."""


def click_past_the_alcove(game, rules, mark):
    scene = fight(rules, ALCOVE.replace("?", mark), heroes=2, t=loot("rope"))
    assert not scene.view.chart.explored[4, 6]
    game.play(scene.session).click(game.tile(Point(7, 3)))
    assert scene.at(scene.ann) == Point(7, 3)
    assert scene.view.chart.explored[4, 6]
    return scene


def test_a_click_that_shows_bare_ground_on_the_way_is_taken_back_whole(game, rules):
    scene = click_past_the_alcove(game, rules, ",")
    game.press("Ctrl+Z")
    ann = scene.view.hero(scene.ann)
    assert (ann.who.at, ann.has_action) == (Point(2, 2), True)
    assert ann.steps == scene.view.hero(scene.ids[1]).steps


def test_a_click_that_shows_loot_on_the_way_is_refused_whole(game, rules):
    scene = click_past_the_alcove(game, rules, "t")
    game.press("Ctrl+Z")
    assert game.screen.controller.notice == "A move that showed loot cannot be taken back."
    assert scene.at(scene.ann) == Point(7, 3)
    assert not any("taken back" in line for line in scene.log)


def test_fleeing_shows_its_price_and_asks_first(game, rules):
    scene = in_the_lair(rules)
    game.play(scene.session).press("F4")
    assert "no gold" in " ".join(game.words())
    game.press("Esc")
    ann = scene.at(scene.ann)
    scene.place(scene.foe, ann.x + 1, ann.y)
    game.press("F4")
    assert "11 gold" in " ".join(game.words())
    game.press("Enter")
    assert scene.world.fight
    game.click(game.button("F4"))
    game.press("Y")
    assert not scene.world.fight


def test_sneaking_shows_the_odds_and_sends_the_chosen_hero(game):
    scene = den("pouches")
    game.play(scene.session).click(game.button("F3"))
    assert any(words.startswith("Bob: 63% unheard") for words in game.words())
    scene.load(*SUCCESS["pouches"])
    game.press("2")
    assert scene.at(scene.ids[1]).distance(Point(9, 2)) == 1
    assert any("off guard" in line for line in scene.log)
