"""The screens, worked by keys and by mouse."""

import pygame
import pytest

from game.model.commands import Drop
from game.model.components import Monster
from game.model.events import Recited
from game.model.geometry import Point
from game.session.queries import gear
from game.session.saves import snapshot
from game.session.saves.slots import Slot
from game.session.session import Session
from game.ui.kit.app import App
from game.ui.kit.settings import SettingsFile
from game.ui.menus import navigation, new_game
from tests.library import LIBRARY
from tests.scenes import HEROES_FIRST, TOUGH, Scene, loot, monster, trap

ROOM = """
    #########
    #.......#
    #.@.i..>#
    #.......#
    #########
"""
DUEL = ROOM.replace("@.i", "@k.")


def room(**options):
    return Scene(ROOM, i=loot("helmet"), **options)


def test_a_new_game_by_mouse_and_continue_by_keyboard(game, monkeypatch):
    monkeypatch.setattr(new_game, "random_seed", lambda: 7)  # On some seeds the wait brings wanderers who ask things.
    navigation.show_title(game.app)
    game.settle()
    for key in "N", "2", "Enter":
        game.click(game.button(key))
    assert game.view.rules.key == "d18"
    game.click(game.button("W"))
    before = snapshot.encode(game.screen.controller.session)
    game.press("Esc", "T", "Enter")
    assert snapshot.encode(game.screen.controller.session) == before


def test_closing_the_window_saves_in_mid_fight(game):
    scene = Scene(DUEL, heroes=2, dice=HEROES_FIRST)
    game.play(scene.session).tap("Space")
    game.send(pygame.QUIT)
    assert [hero.done for hero in Slot.in_progress()[0].load(LIBRARY).session.view.heroes] == [True, False]


def test_a_damaged_save_is_explained_and_the_last_good_one_offered(game):
    game.play(room().session).press("W", "Esc", "T")
    max(Slot.in_progress()[0].folder.glob("*.save")).write_bytes(b"oops")
    game.press("C")
    assert "left untouched" in " ".join(game.screen.text)
    game.press("Enter")
    assert (game.showing, game.view.turn) == ("PlayScreen", 0)


def test_a_floor_by_mouse_alone(game):
    game.play(room().session)
    for at in (4, 2), (7, 2), (7, 2):
        game.click(game.tile(at))
    assert game.view.depth == 2
    assert "helmet" in [item.kind.key for item in game.view.leader.items]


def test_a_fight_by_mouse_alone_ends_on_the_death_screen(game):
    scene = Scene(DUEL, dice=HEROES_FIRST)
    scene.wound(scene.ann, 2)
    game.play(scene.session)
    scene.load(1, 1, 6, 6, 1)
    game.click(game.tile((3, 2)))
    assert game.showing == "EndingScreen"
    game.click(game.button("Enter"))
    assert (game.showing, Slot.in_progress()) == ("TitleScreen", [])


def test_a_charge_that_falls_short_passes_to_the_next_hero(game):
    game.play(Scene("#############\n#@.......kb>#\n#############", "d18", heroes=2).session).press("A")
    assert [hero.done for hero in game.view.heroes] == [True, False]


def test_spare_gear_is_judged_and_handed_to_whoever_gains(game, rules):
    scene = Scene(ROOM, rules, heroes=2, gear=("leather_armor", "chainmail"), i=loot("dagger"))
    game.play(scene.session).press("I")
    assert [item.kind.key for item in game.screen._controller.upgrades.values()] == ["chainmail"] * 2
    game.press("2")
    assert [[item.kind.key for item in hero.items if item.worn] for hero in game.view.heroes] == [
        ["leather_armor"],
        ["chainmail"],
    ]


def test_a_sling_is_never_plainly_better_than_a_blade(game, rules):
    scene = Scene(ROOM, rules, gear=("dagger", "sling"), i=loot("dagger"))
    assert gear.try_on(scene.session, scene.ann, scene.item("sling"))[:2] == (
        "a trade-off",
        "more reach, best at a distance",
    )


def test_gear_that_adds_health_shows_it():
    scene = Scene(ROOM, gear=("dagger",), i=loot("padded_jack"))
    assert gear.try_on(scene.session, scene.ann, scene.thing("item").id).summary.split(" becomes ")[1][:4] == "4 HD"


def test_throwing_from_the_pack_screen(game):
    scene = Scene(ROOM, gear=("axe",), dice=HEROES_FIRST, i=monster("skeleton"))
    scene.load(6, 6, 1)
    game.play(scene.session).press("I", "T", "Enter")
    assert (game.showing, game.view.record.kills, scene.thing("item").at) == ("PlayScreen", 1, (4, 2))


def test_a_right_click_opens_and_shuts_a_door(game):
    scene = Scene("#######\n#.@+.>#\n#######")
    game.play(scene.session)
    states = []
    for _ in range(2):
        game.click(game.tile((3, 1)), button=3)
        states.append(scene.thing("door").open)
    assert states == [True, False]


def test_taking_from_the_floor_with_a_full_pack_offers_a_swap(game):
    game.play(room(scores={"Constitution": 2}).session).press("Right", "Right", "Esc", "G", "1")
    assert game.screen.title == "No room"
    game.press("Down", "Enter")
    assert (game.showing, game.view.leader.fighter.total("armor")) == ("PackScreen", 2)


def test_the_cursor_travels_by_keyboard(game):
    game.play(room().session).press("R", "Right", "Right", "N", "Enter")
    assert game.view.leader.who.at == (5, 3)


def test_hovering_a_monster_gives_exact_odds_both_ways(game):
    game.play(Scene(DUEL, dice=HEROES_FIRST).session)
    lines = [line.text for line in game.screen.board.plan_at(Point(3, 2)).tip("Click")]
    assert "Ann’s longsword: 58% to kill" in lines  # 125/216
    assert "Will strike Ann (1 DD)" in lines
    # Less 1 AV, its die shows 0 to 5, and must beat the lowest of three: (0 + 0 + 91 + 152 + 189 + 208) / 1296.
    assert "Ann: 49% to wound" in lines


def test_hovering_a_pile_lists_all_of_it(game):
    game.play(Scene(ROOM, i=loot("helmet", "torch", "torch", gold=5)).session)
    lines = [line.text for line in game.screen.board.plan_at(Point(4, 2)).about]
    assert lines == ["A pile", "A helmet, 2 torches and 5 gp"]


def test_packs_by_keyboard_and_by_dragging(game):
    game.play(room(heroes=2).session).press("I", "2")
    assert [hero.slots_used for hero in game.view.heroes] == [1, 3]
    spare = next(rect for rect, stack in game.screen._cells if stack.top.kind.place and not stack.top.worn)
    game.drag(spare.center, game.button("1"))
    assert [hero.wielded.weapon.name for hero in game.view.heroes] == ["longsword"] * 2


def test_loot_that_does_not_fit_brings_one_prompt(game):
    game.play(room(scores={"Constitution": 2}).session).press("Right", "Right")
    assert game.screen.title == "No room"
    game.press("Down", "Enter")
    assert (game.showing, game.view.leader.fighter.total("armor")) == ("PlayScreen", 2)


@pytest.mark.parametrize(
    ("place", "typed", "lands"),
    [("Y", "н", (1, 1)), ("Z", "y", (1, 1)), ("N", "n", (3, 3)), ("KP_9", "9", (3, 1)), ("L", "L", (3, 2))],
)
def test_moving_on_cyrillic_qwertz_and_azerty_keyboards(game, place, typed, lands):
    game.play(room().session).tap(place, typed)
    assert game.view.leader.who.at == lands


def test_azerty_digits_pick_heroes(game):
    game.play(room(heroes=2).session).tap("2", "é")
    assert game.view.leader.who.name == "Bob"


@pytest.mark.parametrize(("place", "typed"), [("PERIOD", ">"), ("NONUSBACKSLASH", ">"), ("PERIOD", "Ю")])
def test_stairs_on_any_keyboard(game, place, typed):
    scene = room()
    scene.walk("eeeee")
    game.play(scene.session).tap(place, typed)
    assert game.view.depth == 2


def hold(game, name, repeats):
    for _ in range(repeats):
        if game.app.screens:
            game.down(name)
            game.settle()


def test_a_held_key_does_not_act_in_a_new_fight(game):
    game.play(Scene("##############\n#@..+....k..>#\n##############", dice=HEROES_FIRST).session)
    hold(game, "Right", 9)
    assert (game.view.leader.who.at, game.view.leader.has_action) == ((4, 1), True)


def test_a_held_key_does_not_act_for_the_next_hero(game):
    game.play(Scene(DUEL, heroes=3, dice=HEROES_FIRST).session)
    hold(game, "Space", 2)
    assert [hero.done for hero in game.view.heroes] == [True, False, False]


def test_a_held_key_does_not_act_on_a_prompt(game):
    game.play(room(scores={"Constitution": 2}).session).press("Right", "Down", "R", "U")
    hold(game, "Enter", 5)
    assert game.screen.title == "No room"


def test_a_click_meant_for_walking_does_not_act_in_a_new_fight(game):
    game.play(Scene("##########\n#.@+..k.>#\n##########", dice=HEROES_FIRST).session).tap("Right")
    game.drag(game.tile((1, 1)), game.tile((1, 1)))
    assert game.view.leader.has_action


def test_leaving_a_game_that_cannot_be_saved_asks_first(game, home):
    home.write_text("a file, where the folder should be")
    game.play(room().session).press("Esc", "T")
    assert game.screen.title == "The game is not saved"


def test_input_does_not_wait_for_animation(game):
    game.play(room().session)
    for _ in range(3):
        game.tap("Right")
    assert game.view.leader.who.at == (5, 2)


def test_dice_speed_does_not_change_the_game(game):
    endings = set()
    for speed in "full", "instant":
        game.app.settings.values.dice_speed = speed
        game.play(session := Session.begin(LIBRARY.edition("pouches"), 3))
        for _ in range(60):
            if game.view.record.kills:
                break
            game.press("Tab" if game.view.fight else "X")
            if game.showing != "PlayScreen":
                game.press("Esc")
        assert game.view.record.kills
        endings.add(snapshot.encode(session))
    assert len(endings) == 1


def test_worlds_that_differ_only_in_secrets_look_the_same(game):
    plain = "###########\n#.....#####\n#.@...#...#\n#.....#..>#\n###########"
    secret = "###########\n#...h.#####\n#.@.t.S.bZ#\n#....m#..>#\n###########"
    seen = []
    for picture in plain, secret:
        game.app.settings.values.hints_seen.clear()
        game.play(Scene(picture, h=loot("helmet", hidden=True), m=monster("spider"), t=trap("pit")).session)
        tiles = [Point(x, y) for x in range(11) for y in range(5)]
        intents = [(i.tip("Click"), i.route) if (i := game.screen.board.plan_at(at)) else None for at in tiles]
        seen.append((intents, game.pixels()))
    assert seen[0][0] == seen[1][0]
    assert (seen[0][1] == seen[1][1]) is True


def test_a_hint_is_offered_once(game):
    game.play(room().session)
    first = game.screen._hints.text
    game.app.quit()
    assert "walking" in App(LIBRARY).settings.values.hints_seen
    game.play(room().session)
    assert game.screen._hints.text != first


def test_settings_saved_on_windows_open_and_broken_ones_are_left_alone(home):
    home.mkdir()
    (home / "settings.json").write_bytes(b'\xef\xbb\xbf{\r\n "Dice_Speed": " FAST "\r\n}\r\n')
    assert SettingsFile().values.dice_speed == "fast"
    (home / "settings.json").write_text('{"dice_speed": "warp"}')
    broken = SettingsFile()
    broken.save()
    assert "dice_speed" in broken.trouble
    assert "warp" in (home / "settings.json").read_text()


def test_a_blow_that_would_leave_a_hero_on_marked_ground_is_asked_about(game):
    scene = Scene("########\n#..@M..#\n#......#\n########", "d18", M=monster("forge_colossus"))
    assert scene.at(scene.ann) in scene.view.marked
    game.play(scene.session)
    taken = scene.session.commands_taken
    game.press("A")
    assert (game.showing, scene.session.commands_taken) == ("BoardQuestion", taken)
    game.press("Y")
    assert scene.session.commands_taken == taken + 1


def test_the_first_press_of_auto_fight_warns_of_a_hero_already_in_danger(game):
    scene = Scene("#####\n#@k>#\n#####", dice=HEROES_FIRST)
    scene.wound(scene.ann, 2)
    game.play(scene.session).press("Tab")
    assert (scene.session.commands_taken, "again to fight on" in game.screen.controller.notice) == (0, True)
    game.press("Tab")
    assert scene.session.commands_taken


def test_a_notice_does_not_hide_the_monster_that_it_names(game):
    game.play(Scene("###\n#Z#\n#b#\n#.#\n#.#\n#.#\n#.#\n#@#\n###").session)
    board, zombie = game.screen.board, game.view.monsters[0].who.at
    game.screen.controller.tell("Stopped: you see a zombie.")
    for _ in range(20):
        game.app.frame(0.1)
    assert board.camera.open_area.contains(board.camera.tile_rect(zombie))


def test_the_seal_holds_until_the_master_is_seen_to_fall(game):
    scene = Scene("######\n#>@w.#\n######", "d18", scores=TOUGH, w=monster("wight", asleep=True))
    scene.world.campaign.depth = 2
    scene.world.outdate(Monster)
    scene.wound(scene.foe, scene.view.monsters[0].who.max_health - 1)
    game.play(scene.session)
    controller, stage = game.screen.controller, game.screen.animator.stage

    def shown():
        return next(
            thing.sprite for thing in stage.map_view.things if thing.role == "stairs"
        ), "seal" in controller.notice

    scene.load(6, 12)
    game.tap("Right")
    game.app.frame(0.1)
    assert (len(scene.view.monsters), shown()) == (0, ("stairs_out+seal", False))
    game.settle()
    assert shown() == ("stairs_out", True)


def test_what_a_level_recites_keeps_its_lines_over_as_many_pages_as_it_needs(game):
    game.play(room().session)
    lines = [f"Day {day}." for day in range(20)]
    game.screen.controller.recitals = [Recited("diary", "\n\n".join(lines))]
    game.settle()
    game.app.frame(1)
    game.app.frame(1)
    read = []
    while game.showing == "Dialog":
        read += [words for words in game.words() if words.startswith("Day")]
        game.press("Enter")
    assert read == lines


def test_a_pile_is_taken_at_one_key_for_each_thing(game):
    scene = Scene(ROOM, supplies=("rope", "ladder"), i=loot("helmet"))
    for kind in "rope", "ladder":
        scene.do(Drop(scene.item(kind)))
    game.play(scene.session)
    game.press("I", "1", "1")
    assert {"rope", "ladder"} <= {item.kind.key for item in game.view.leader.items}


def test_more_hit_dice_than_fit_on_a_card_are_shown_as_a_number(game):
    game.play(room(scores={"hit_dice": 513}).session)
    assert "513/513 HD" in game.words()
