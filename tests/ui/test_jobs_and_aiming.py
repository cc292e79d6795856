"""Skills, locks, traps and aimed items, through the screens."""

import re

import pytest

from tests.scenes import HEROES_FIRST, Scene, door, loot, trap

HALL = """
    ###########
    #.........#
    #.@..k....#
    #....k...>#
    ###########
"""
LINE = "########\n#......#\n#.@x..>#\n#......#\n########"
SURE = {"pouches": (1, 1, 1), "d18": (6, 12)}
BOTCHED = {"pouches": (6, 6, 5), "d18": (2, 0)}


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_lock_shows_its_chances_and_is_picked(game, rules, by_mouse):
    scene = Scene("########\n#.@.L.>#\n########", rules, gear=("thieves_tools",), L=door("locked"))
    game.play(scene.session)
    scene.load(*SURE[rules])
    if by_mouse:
        game.click(game.tile((4, 1)))
    else:
        game.press("Right", "Right")
    # Under 10 on 3d6 - 2, or 13 on the d18 + 2.
    assert {"pouches": "Ann: 63%", "d18": "Ann: 44%"}[rules] in game.words()
    assert scene.dice.faces, "nothing is rolled until the player chooses"
    game.click(game.labelled("Pick the lock")) if by_mouse else game.press("Enter")
    assert scene.thing("door").open


def test_a_known_trap_is_walked_round_and_stepped_on_only_by_choice(game, rules):
    scene = Scene(LINE, rules, x=trap("spikes"))
    game.play(scene.session).press("S", "Right")
    assert (game.showing, scene.at(scene.ann)) == ("Picker", (2, 2))
    game.press("Esc")
    game.click(game.tile((5, 2)))
    assert (scene.at(scene.ann), scene.thing("trap").state) == ((5, 2), "armed")
    game.press("Left", "Left")
    game.click(game.labelled("Step on it"))
    assert scene.thing("trap").state == "harmless"


def test_a_hero_in_a_pit_is_offered_the_way_out_until_they_take_it(game, rules):
    scene = Scene(LINE, rules, scores={"hit_points": 20}, x=trap("pit"))
    scene.load(*BOTCHED[rules])
    game.play(scene.session).press("Right")
    assert game.showing == "Picker"
    game.press("Esc", "Right", "Enter")
    assert (game.showing, game.view.leader.conditions) == ("PlayScreen", ())


def test_climbing_down_a_chasm_asks_first(game):
    scene = Scene(LINE.replace("x", "_"), gear=("rope",))
    game.play(scene.session).press("Right", "1", "Enter")
    assert game.view.depth == 1
    game.press("Right", "1", "Y")
    assert game.view.depth == 2


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_wand_is_aimed_previewed_and_let_fly(game, rules, by_mouse):
    scene = Scene(HALL, rules, gear=("wand+sleep",), dice=HEROES_FIRST * (rules == "pouches"))
    game.play(scene.session)
    if by_mouse:
        game.click(game.button("Z"))
        game.click(game.labelled("Use the Wand of Sleep (3 left today)"))
        game.hover(game.tile((5, 3)))
    else:
        game.press("Z", "Enter")
    assert game.words().count("The skeleton: affected") == 2
    game.click(game.tile((5, 3))) if by_mouse else game.press("Enter")
    assert [monster.who.conditions for monster in game.view.monsters] == [("slumbering",)] * 2


def test_a_blast_that_would_catch_a_hero_asks_first_and_cancelling_costs_nothing(game):
    scene = Scene(HALL, gear=("scroll_of_explosion",), dice=HEROES_FIRST)
    game.play(scene.session).press("Z", "Enter")
    game.click(game.tile((3, 2)))
    assert re.search(r"The Scroll of Explosion would harm Ann \(\d+% to wound, \d+% to kill\)", " ".join(game.words()))
    game.press("Esc", "Esc")
    assert (game.showing, game.screen.board.aiming, scene.session.commands_taken) == ("PlayScreen", None, 0)


def test_a_potion_is_identified_from_the_pack_screen(game, rules):
    scene = Scene(
        LINE.replace("x", "."), rules, gear=(), supplies=("torch", "potion_might"), scores={"Alchemy": 8}, known=False
    )
    game.play(scene.session).press("I")
    assert not any("Might" in words for words in game.words())
    scene.load(*SURE[rules])
    game.press("V", "I")
    assert "Potion of Might" in game.words()


def test_first_aid_is_pointed_out_after_a_fight_and_shows_its_risk(game):
    scene = Scene(LINE.replace("x", "k"), scores={"First Aid": 10}, dice=(1, 6, 6, 1, 1, 1))
    scene.load(6, 6, 1)
    game.play(scene.session).press("A")
    game.click(game.labelled("First Aid"))
    assert {"Ann: 38%", "Success restores 1 HD; failure costs Ann 1 HD."} <= set(game.words())


def test_the_sheet_names_the_source_of_a_bonus(game):
    game.play(Scene(LINE.replace("x", "."), gear=("amulet_of_strength",)).session).press("P")
    assert any(words.startswith("8 rolled, +1 Amulet of Strength") for words in game.words())


def test_the_map_travels_to_a_room_by_keyboard(game):
    scene = Scene("#############\n#...#####...#\n#.@.,,,,,...#\n#.i.#####..>#\n#############", i=loot("torch"))
    scene.walk("e" * 8)
    game.play(scene.session).press("M")
    game.press("Left", "Left", "Enter")
    assert scene.at(scene.ann) == (2, 2)


def test_a_death_by_trap_is_told_with_its_roll(game):
    scene = Scene(LINE, scores={"hit_dice": 1}, x=trap("spikes"))
    scene.load(6, 6, 6, 6, 6, 1)
    game.play(scene.session).press("Right")
    assert "Ann fell to the spike trap." in game.words()


def test_what_helps_and_hinders_a_job_is_told_in_evenly_spaced_sentences(game):
    scene = Scene(LINE, "d18", gear=("thieves_tools",), x=door("locked"))
    game.play(scene.session).press("T", "Right")
    assert "Advantage: thieves' tools. Disadvantage: darkness. They cancel." in " ".join(game.words())
