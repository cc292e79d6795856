"""Each lesson is a test: its scripted dice must bring about what it says they do."""

from random import Random

import pytest

from game.dungeon.preparing import RIM
from game.lab.exhibits import Spread, exhibit
from game.lab.lesson_cast import cast
from game.lab.lesson_player import LessonPlayer
from game.lab.lessons import CHAPTERS, SHARED_CHAPTERS, lesson_for, lessons, short_tour
from game.lab.tables import Table
from game.model.components import Monster
from game.model.dice import Roll
from game.model.ruleset import Purpose
from game.model.words import percent
from game.ui.control.intent_words import intent_lines
from game.ui.hud.risks import risk_line
from game.ui.world.foresight import Foresight
from tests.library import LIBRARY, RULE_SETS

each_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: f"{lesson.chapter}-{lesson.key}")


def roll_words(roll):
    dice = [
        f"{h.label} = {h.total} {' '.join(map(str, (*h.modifiers, *(d.note for d in h.dice))))}" for h in roll.handfuls
    ]
    return [*dice, roll.verdict, roll.sentence]


def exhibit_words(shown, view):
    if isinstance(shown, Table):
        return [shown.title, *(" ".join(map(str, row)) for row in shown.rows)]
    if isinstance(shown, Spread):
        return [f"{damage}: {percent(chance)}" for damage, chance in shown.odds.items()]
    if isinstance(shown, Roll):
        return roll_words(shown)
    if shown:
        uses = [f"{item.kind.name}: {item.uses_left} left" for item in shown.items if item.uses_left is not None]
        return [f"{shown.slots_used} of {shown.capacity} slots", *uses]
    cards = [f"{h.who.name} {h.who.health}/{h.who.max_health}, hunger {h.fighter.hunger}" for h in view.heroes]
    seen = ", ".join(monster.kind.name for monster in view.monsters) or "nobody"
    return [*cards, view.time, f"{view.coins} gp", f"torch {view.torch_turns}", f"in sight: {seen}"]


def mark_at(lesson, at):
    return lesson.map.split()[at.y - RIM.y][at.x - RIM.x]


def outlook_words(performance, beat):
    session = performance.session
    moves = performance.scene.supposed_moves(beat.point)
    sight = Foresight(session.view, session.outlook_after(moves), moves)
    words = [f"{hero.who.name}: {risk_line(sight, hero.who.id).text}" for hero in session.view.heroes]
    for shown in sight.outlook.intents:
        words += [f"{sight.name_of(shown.monster)}: {line.text}" for line in intent_lines(session, sight, shown)]
    return words + [
        f"{hero.who.name} stands at {mark_at(performance.lesson, hero.who.at)}" for hero in session.view.heroes
    ]


@each_lesson
def test_a_lesson_goes_as_it_says(lesson):
    performance = LessonPlayer(LIBRARY, lesson)
    for number, beat in enumerate(lesson.steps, 1):
        rolls = [event.roll for events in performance.play() for event in events if getattr(event, "roll", None)]
        shown = exhibit(performance, beat.show)
        words = [*performance.said, performance.refusal, *exhibit_words(shown, performance.session.view)]
        words += exhibit_words(None, performance.session.view)
        words += outlook_words(performance, beat)
        words += (line for roll in rolls for line in roll_words(roll))
        assert (shown is not None) == bool(beat.show), f"step {number}"
        assert beat.expect or not (beat.do or beat.show or beat.point), f"step {number} checks nothing"
        assert bool(performance.refusal) == any(line.startswith("try ") for line in beat.do), f"step {number}"
        for wanted in beat.expect:
            assert any(wanted in line for line in words), f"step {number}: {wanted!r} is not in {words}"


@each_lesson
def test_any_step_with_dice_can_be_rolled_for_real(lesson):
    for step, beat in enumerate(lesson.steps):
        for seed in range(3 * bool(beat.dice)):
            performance = LessonPlayer(LIBRARY, lesson, step)
            list(performance.play(Random(seed)))
            exhibit(performance, beat.show)
            assert performance.session.world.dice.thrown


@each_lesson
def test_every_monster_in_a_lesson_has_numbers_of_its_own(lesson):
    performance = LessonPlayer(LIBRARY, lesson)
    for _ in lesson.steps:
        for _ in performance.play():
            assert {monster.kind for _, monster in performance.session.world.each(Monster)} <= set(cast()["monsters"])


def word_count(beat):
    return len(f"{beat.say} {beat.so} {beat.ruling}".split())


@each_lesson
def test_a_lesson_is_short_enough_for_a_projector(lesson):
    assert 3 <= len(lesson.steps) <= 8
    for number, beat in enumerate(lesson.steps, 1):
        assert word_count(beat) <= 55, f"step {number}"
        assert "'" not in beat.say + beat.so + beat.ruling, f"step {number}"


def test_the_short_tour_gives_every_chapter_in_under_1000_words():
    tour = short_tour()
    assert {lesson.chapter for lesson in tour} == set(CHAPTERS)
    assert sum(word_count(beat) for lesson in tour for beat in lesson.steps) < 1000


def test_the_short_tour_shows_a_foes_intent_and_a_chance_of_falling():
    tour = {lesson.key: lesson for lesson in short_tour()}
    outlook = LessonPlayer(LIBRARY, tour["intents"], 1).session.outlook
    assert any(shown.hits for shown in outlook.intents)
    assert any(risk.fall for risk in outlook.risks.values())


def test_leons_example_is_as_published_die_for_die():
    performance = LessonPlayer(LIBRARY, next(lesson for lesson in lessons() if lesson.key == "leon"), 1)
    blow = next(event for events in performance.play() for event in events if hasattr(event, "attacker"))
    assert [[die.face for die in handful.dice] for handful in blow.roll.handfuls] == [[4], [3, 4, 4]]
    assert (blow.damage, blow.target.max_health, blow.attacker.max_health) == (0, 3, 1)


def test_every_kind_of_roll_links_to_a_lesson(rules):
    own = {"pouches": ["initiative"], "d18": ["attack hit", "healing", "level"]}[rules]
    for topic in "hero", "attack", "harm", "wanderers", *own, *(f"check {purpose.name.lower()}" for purpose in Purpose):
        lesson = lesson_for(Roll((), "", "", topic), RULE_SETS[rules])
        assert lesson, topic
        assert lesson.chapter in (rules, *SHARED_CHAPTERS)


@each_lesson
def test_a_step_is_marked_quiet_just_when_it_does_something_with_nothing_to_show(lesson):
    performance = LessonPlayer(LIBRARY, lesson)
    for beat in lesson.steps:
        performance.finish()
        assert beat.quiet == bool(beat.do and not beat.dice[beat.fixed :] and not performance.said)
