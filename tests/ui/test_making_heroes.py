"""The new-game screens, by keys and by mouse."""

import pygame

from game.ui.menus import navigation


def new_game(game, *keys):
    navigation.show_title(game.app)
    game.press("N", *keys)


def type_name(game, name):
    game.down("T")
    game.send(pygame.TEXTINPUT, text="t")
    game.send(pygame.KEYUP, scancode=pygame.KSCAN_T)
    for letter in name:
        game.tap("A")
        game.send(pygame.TEXTINPUT, text=letter)


def test_a_lone_hero_with_chosen_skills_and_name_by_keyboard(game):
    new_game(game)
    for _ in range(3):
        game.focus_on("Remove").press("Enter")
    game.focus_on("Make your own").press("Enter")
    type_name(game, " Zoëx")
    game.press("Backspace", "Enter")
    # From the name, down past the look, the kit and the dice to the skills. The last hero has 5 in Engineering.
    game.press(*["Down"] * 7, *["Left"] * 5, "D")
    assert game.showing == "HeroScreen", "five points are unspent"
    game.press("Up", "Up", *["Right"] * 9, "D")
    game.press("Enter")
    (hero,) = game.view.heroes
    assert (hero.who.name, hero.fighter.scores["Alchemy"], hero.fighter.scores["Engineering"]) == ("Zoë", 5, 0)
    assert game.view.spare_torches == 5


def test_species_die_and_levelling_by_mouse(game):
    new_game(game)
    for label in "d18 house rules", "House rules, d20", "Levels by milestone", "Make your own":
        game.click(game.labelled(label))
    game.click(game.labelled("Dwarf"))
    game.click(game.labelled("Keep this hero"))
    game.click(game.labelled("Begin"))
    rules, leader = game.view.rules, game.view.leader
    assert (rules.title, rules.creation.kin(leader.fighter.scores)) == ("House rules, d20", "halfling")
    assert (leader.who.sprite, game.screen.controller.session.world.campaign.levelling) == ("hero_halfling_a", "coin")


def test_two_heroes_cannot_share_a_name(game):
    new_game(game)
    other = game.screen._drafts[1].name
    game.click(game.labelled("Make your own"))
    type_name(game, other.upper())
    game.press("Enter")
    assert game.showing == "TypingScreen"
