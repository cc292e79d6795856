"""The lesson on gold states only what the shops really charge."""

import re

from game.lab.exhibits import exhibit
from game.lab.lesson_player import LessonPlayer
from game.lab.lessons import lessons
from game.lab.tables import Table
from game.session.queries import market
from tests.library import LIBRARY
from tests.towns import SHOPS

GOLD = next(lesson for lesson in lessons() if lesson.key == "gold")


def test_every_sum_in_a_caption_is_paid_in_that_step_or_shown_by_the_shop():
    performance = LessonPlayer(LIBRARY, GOLD)
    for number, beat in enumerate(GOLD.steps, 1):
        before = performance.session.view.coins
        performance.finish()
        shown = exhibit(performance, beat.show)
        rows = shown.rows if isinstance(shown, Table) else ()
        charged = {int(figure) for figure in re.findall(r"\d+", str(rows))}
        charged.add(abs(performance.session.view.coins - before))
        stated = {int(figure) for figure in re.findall(r"(\d+) gp", f"{beat.say} {beat.so} {beat.ruling}")}
        assert stated <= charged, f"step {number}"


def test_a_lessons_price_list_agrees_with_the_shelves_of_its_town():
    compared = set()
    for lesson in lessons():
        for step, beat in enumerate(lesson.steps):
            if not beat.show.startswith("prices "):
                continue
            performance = LessonPlayer(LIBRARY, lesson, step + 1)
            listed = {name: price for name, price, _ in exhibit(performance, beat.show).rows}
            for deal in (deal for shop in SHOPS for deal in market.deals(performance.session, shop)):
                if deal.label in listed and deal.shelf != "Buy back":
                    assert listed[deal.label] == f"{deal.price} gp", lesson.key
                    compared.add(deal.label)
    assert "Potion of Health" in compared
