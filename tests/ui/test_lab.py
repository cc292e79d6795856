import time

import pytest

from game.lab.lessons import lessons
from game.ui.lab import rates
from game.ui.lab.hub import start_tour
from game.ui.menus import navigation
from tests.scenes import HEROES_FIRST, TOUGH, Scene


@pytest.fixture
def lab(game):
    navigation.show_title(game.app)
    game.press("R")
    return game


def test_a_lesson_steps_goes_back_and_after_real_dice_returns_to_its_script(lab):
    leon = next(lesson for lesson in lessons() if lesson.key == "leon")
    lab.click(lab.labelled(leon.title))
    lab.press("Right")
    assert "-2 AV = 2" in lab.words()
    lab.press("R")
    assert any(words.startswith("Real dice") for words in lab.words())
    lab.press("Right", "Left")
    assert (lab.screen.step, "-2 AV = 2" in lab.words()) == (1, True)


def test_a_lessons_buttons_show_the_arrows_and_answer_to_a_clicker(lab):
    lab.click(lab.labelled(lessons()[0].title))
    assert {"Left", "Right"} <= set(lab.words())
    lab.press("PageDown", "Space", "PageUp")
    assert lab.screen.step == 1


def test_the_short_tour_plays_itself_to_the_end_within_five_minutes(lab):
    start_tour(lab.app, short=True)
    tour, shown = lab.screen, set()
    for _ in range(3000):
        if lab.screen is tour:
            shown.add(tour.lesson.key)
            tour.update(0.1)
    assert (lab.showing, shown) == ("LabScreen", {lesson.key for lesson in lessons() if lesson.short_tour})


def test_the_bench_turns_a_clicked_die_and_settles_on_the_exact_odds(lab):
    lab.press("D")
    bench = lab.screen
    before, die = (
        bench.roll.handfuls[0].dice[0].face,
        next(spot for spot in bench.controls.spots if spot.adjust and spot.rect.width == spot.rect.height),
    )
    lab.click(lab.app.paint.to_pixels(die.rect).center)
    assert bench.roll.handfuls[0].dice[0].face == before % 6 + 1
    lab.press("T")
    assert bench.histogram.counts.total() == 10_000
    assert all(
        abs(bench.histogram.counts[amount] / 10_000 - chance) < 0.03 for amount, chance in bench.question.odds.items()
    )


def test_a_monster_is_picked_by_typing_part_of_its_name(lab):
    lab.press("D", "D")
    lab.type("barrow")
    lab.press("Enter")
    assert lab.screen.question.defender.name == "the barrow wight"


def test_the_arena_counts_wins_in_the_background_and_shows_both_rule_sets(lab, monkeypatch):
    monkeypatch.setattr(rates, "FIGHTS", 2)
    lab.press("A", "W")
    counted, deadline = lab.screen.rates, time.monotonic() + 60
    while counted.batch.progress < 1 and time.monotonic() < deadline:
        time.sleep(0.05)
    assert [len(counted.tallies(name)) for name in ("pouches", "d18")] == [2, 2]
    lab.tap("S")
    assert [session.rules_name for session, _ in lab.screen.shows] == ["pouches", "d18"]


def test_a_fight_by_hand_comes_back_to_the_arena_and_saves_nothing(lab, home):
    lab.app.settings.values.dice_speed = "instant"
    lab.press("A")
    before = lab.screen.encounter
    lab.press("F")
    for _ in range(60):
        if lab.showing != "ArenaScreen":
            lab.press("Tab" if lab.showing == "FightScreen" else "Esc")
    assert (lab.screen.encounter, (home / "saves").exists(), (home / "records").exists()) == (before, False, False)


def test_a_roll_in_the_log_is_shown_again_and_leads_to_its_lesson(game, rules):
    scene = Scene("#####\n#@k.#\n#####", rules, scores=TOUGH, dice=HEROES_FIRST * (rules == "pouches"))
    game.play(scene.session).press("A")
    line = next(line for line in scene.session.game_log.log if line.text.startswith("Ann ") and line.roll)
    game.click(game.labelled(line.text))
    assert game.screen.roll == line.roll
    game.press("Enter")
    assert f"{rules}: attack" in " ".join(game.screen.lesson.explains)
    game.press("Esc", "Esc")
    assert game.showing == "PlayScreen"
