"""Gear moves have buttons and keys, are previewed in full, and do what the preview said."""

from functools import partial
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from game.lab.arena import first_encounter
from game.model.components import WindingUp
from game.model.geometry import Point
from game.model.level import PropSpot
from game.session.queries import moves
from game.ui.kit.actions import GEAR_MOVES, Action
from game.ui.kit.bindings import ORDERS, bind, key_for
from game.ui.kit.keymaps import PLAY
from game.ui.kit.settings import SettingsFile
from game.ui.kit.way_out import WayOut
from game.ui.lab.fight import FightScreen
from tests.library import LIBRARY
from tests.scenes import HEROES_FIRST, Scene, monster

ROOM = """
    ############
    #..........#
    #..@g......#
    #..........#
    #.........>#
    ############
"""


def armed(rules, *gear, picture=ROOM, supplies=(), **options):
    dice = HEROES_FIRST if rules == "pouches" else ()
    return Scene(picture, rules, dice=dice, gear=gear, supplies=("torch", *supplies), g=monster("ghoul"), **options)


def text_of(game):
    return " ".join(game.words())


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_a_shove_is_previewed_and_then_does_what_was_shown(game, rules, by):
    scene = armed(rules, "warhammer")
    game.play(scene.session)
    if by == "mouse":
        game.click(game.labelled("Shove"))
        game.hover(game.tile((4, 2)))
    else:
        game.press("5")
    game.app.frame(0)
    assert "Breaks the ghoul’s rending." in text_of(game)
    assert "Safe this round" in game.words()
    assert (game.screen.board.foresight.moved, scene.session.commands_taken) == ({scene.foe: Point(7, 2)}, 0)
    if by == "mouse":
        game.click(game.tile((4, 2)))
    else:
        game.press("Enter")
    assert (scene.at(scene.foe), game.screen.board.aiming) == ((7, 2), None)
    assert scene.view.leader.fighter.wounds == 0


def test_a_shove_is_made_from_the_side_that_is_clicked(game, rules):
    scene = armed(rules, "warhammer")
    game.play(scene.session).press("5")
    game.hover(game.tile((5, 2)))
    game.click(game.tile((5, 2)))
    assert (scene.at(scene.ann), scene.at(scene.foe)) == ((5, 2), (1, 2))


def test_a_move_is_first_aimed_at_the_foe_under_the_pointer_so_one_click_makes_it(game):
    scene = armed("pouches", "warhammer", picture=ROOM.replace("@g...", "@g..g"))
    far = scene.view.monster_at(Point(7, 2)).who.id
    game.play(scene.session).hover(game.tile((7, 2)))
    game.press("5")
    game.click(game.tile((7, 2)))
    assert "wary" in scene.view.monster(far).who.conditions


def test_a_number_puts_the_move_away_and_chooses_that_hero(game):
    scene = armed("pouches", "warhammer", heroes=2)
    game.play(scene.session).press("5", "2")
    assert (game.screen.board.aiming, game.screen.controller.hero.who.id) == (None, scene.ids[1])


def test_a_second_hero_who_aims_at_once_is_shown_their_own_moves(game):
    scene = armed("pouches", "warhammer", heroes=2)
    (shove,) = moves.moves_of(scene.session, scene.ann)
    game.play(scene.session).app.frame(0)
    with patch.object(moves, "moves_of", return_value=[shove._replace(name="Heave")]):
        game.screen.controller.choose_hero(scene.ids[1])
        game.screen.prompts.moves.aim(shove)
        game.app.frame(0)
    assert "Heave" in game.words()


def test_the_tip_warns_of_a_shoved_foe_that_would_strike_as_it_comes_back(game):
    scene = armed("pouches", "warhammer")
    scene.world.remove(scene.foe, WindingUp)
    game.play(scene.session).press("5")
    game.app.frame(0)
    assert "The ghoul would run back and strike." in text_of(game)


def test_the_tip_names_a_foe_that_a_brace_would_stop(game):
    scene = armed("d18", "pike", picture=ROOM.replace("@g...", "@...g"))
    game.play(scene.session).press("5")
    game.app.frame(0)
    assert "The ghoul would be stopped, and struck." in text_of(game)


def test_a_move_that_cannot_be_made_says_why_and_spends_nothing(game, rules):
    scene = armed(rules, "club", picture=ROOM.replace("@g..", "@..g"))
    game.play(scene.session).press("5")
    (offer,) = moves.moves_of(scene.session, scene.ann)
    assert offer.refusal
    assert (game.screen.controller.notice, game.screen.board.aiming) == (offer.refusal, None)
    game.press("9")
    assert ("no such move" in game.screen.controller.notice, scene.session.commands_taken) == (True, 0)


def test_a_bad_aim_keeps_the_move_in_hand_and_its_key_or_escape_puts_it_away(game):
    scene = armed("pouches", "warhammer")
    game.play(scene.session).press("5", "Right", "Right", "Enter")
    assert "cannot be aimed there" in game.screen.controller.notice
    game.press("5")
    assert game.screen.board.aiming is None
    game.press("5", "Esc")
    assert (game.showing, game.screen.board.aiming, scene.session.commands_taken) == ("PlayScreen", None, 0)


def test_one_move_can_be_changed_for_another_while_aiming(game):
    game.play(armed("pouches", "warhammer", supplies=("net",)).session).press("5")
    game.click(game.labelled("Net"))
    assert game.screen.board.aiming.offer.key == "net"


def test_a_move_that_needs_no_aim_is_made_by_a_click_anywhere(game):
    scene = armed("pouches", "axe")
    game.play(scene.session).press("5")
    game.click(game.tile((8, 4)))
    assert scene.session.commands_taken == 1


def test_more_moves_than_keys_are_all_reached_by_the_keys(game):
    scene = armed("pouches", "warhammer")
    (shove,) = moves.moves_of(scene.session, scene.ann)
    offers = [shove._replace(name=f"Shove {number}") for number in range(1, 9)]
    with patch.object(moves, "moves_of", return_value=offers):
        game.play(scene.session).press("0", "3")
    assert game.screen.board.aiming.offer.name == "Shove 8"


def test_the_keys_of_moves_are_free_can_be_changed_and_yield_to_a_players_own(game):
    assert len(set(ORDERS.values())) == len(ORDERS)
    assert not {key_for(action) for action in GEAR_MOVES} & PLAY.keys.keys()
    bind(Action.GEAR_MOVE_1, "F7")
    game.play(armed("pouches", "warhammer").session).press("F7")
    assert game.screen.board.aiming.offer.key == "shove"
    SettingsFile.in_force.keys["search"] = "6"
    assert PLAY.action_for("6") is Action.SEARCH


@pytest.mark.parametrize("key", sorted(LIBRARY.edition("pouches").catalogue.moves))
def test_every_move_can_be_previewed_at_its_likely_spots_and_made(game, rules, key):
    catalogue = LIBRARY.edition(rules).catalogue
    giver = next((kind for kind in catalogue.items.values() if kind.move == key), None)
    gear = (giver.key,) if giver and giver.place else ()
    supplies = (giver.key,) if giver and not giver.place else ()
    picture = ROOM.replace("#..........#\n    #..@g......#", "#...b......#\n    #..@g.o.k..#")
    if key in ("pin", "lunge", "hook"):
        picture = picture.replace("@g.o", "@..g")
    scene = armed(rules, *gear, picture=picture, supplies=supplies, heroes=2, o=partial(PropSpot, kind="oil"))
    scene.place(scene.ann, 3, 2)
    scene.place(scene.ids[1], 2, 2)
    game.play(scene.session)
    index = [offer.key for offer in moves.moves_of(scene.session, scene.ann)].index(key)
    game.press(key_for(GEAR_MOVES[index]), "F")
    board = game.screen.board
    plan = board.aiming.plan_at(board.cursor)
    assert f"Ann {plan.words}." in text_of(game)
    game.press("Enter")
    assert f"Ann {plan.words}." in scene.log


def test_the_arenas_fight_has_the_moves_too(game, rules):
    encounter = first_encounter(LIBRARY)
    first, *others = encounter.pieces
    with_a_pot = replace(first, hero=replace(first.hero, gear=("smoke_pot",)))
    encounter = replace(encounter, pieces=(with_a_pot, *others))
    game.app.push(FightScreen(game.app, encounter, rules, WayOut("", game.app.quit), seed=1))
    game.settle()
    game.press("5", "Enter")
    assert any("throws a smoke pot" in line.text for line in game.screen.controller.session.game_log.log)
