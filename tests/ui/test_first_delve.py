from game.ui.kit.actions import Action
from game.ui.kit.bindings import key_for
from game.ui.menus import navigation
from game.ui.play import fight_guide
from tests.ui.test_first_delve_fights import way_out_of_danger


def test_doing_as_the_guide_says_meets_every_topic_and_ends_at_a_new_campaign(game):
    navigation.show_title(game.app)
    game.app.settings.values.dice_speed = "instant"
    game.press("Enter")
    delve, met = game.screen, set()
    for _ in range(200):
        if game.screen is not delve:
            break
        game.settle()
        met.add(task := delve.task)
        if task.title in ("Saving light", "On into the dark"):
            game.press("T")
        elif task.action is Action.PACKS:
            game.press("I", "1", "Esc")
        elif task.action is Action.STAIRS:
            game.tap(">", ">")
        elif task is fight_guide.SHOVING:
            game.press("5", "Enter")
        elif task in (fight_guide.STEPPING_OFF, fight_guide.HIDING):
            game.click(game.tile(way_out_of_danger(delve.controller.session, delve.controller.hero)[-1]))
        elif delve.controller.view.fight and not task.action:
            game.press("Tab")
        elif task.action is None and any(
            hero.who.health < hero.who.max_health for hero in game.screen.controller.view.heroes
        ):
            game.press("Q", "X")
        else:
            game.press(key_for(task.action or Action.EXPLORE))
        game.settle()
    assert {
        "Moving",
        "The clock",
        "Light",
        "Saving light",
        "A meal",
        "Loot",
        "The pack",
        "A fight",
        "Reading a foe",
        "Marked ground",
        "A gear move",
        "Your own answer",
    } <= {task.title for task in met}
    assert "Victory!" in game.words()
    game.press("Enter")
    assert game.showing == "NewGameScreen"


def test_it_can_be_skipped_saves_nothing_and_is_then_no_longer_pressed_on_the_player(game, home):
    navigation.show_title(game.app)
    game.press("Enter")
    game.click(game.labelled("Skip all"))
    assert (game.showing, (home / "saves").exists()) == ("NewGameScreen", False)
    game.press("Esc", "Enter")
    assert game.showing == "NewGameScreen"


def test_a_player_who_burns_every_torch_is_told_how_to_go_on(game):
    navigation.show_title(game.app)
    game.app.settings.values.dice_speed = "instant"
    game.press("Enter", "X", "T")
    assert game.screen.task.title == "In the dark"
    game.press("T", *"WWWWWWW")
    assert game.screen.task.title == "Out of torches"
