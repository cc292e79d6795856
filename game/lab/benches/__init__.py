"""Each family of rule sets has a bench, which says what can be asked of it, turned and charted."""

from collections.abc import Callable, Mapping
from typing import Protocol

from game.content.library import Library
from game.lab.benches.d18 import D18Bench
from game.lab.benches.pouches import PouchesBench
from game.lab.families import families_of
from game.lab.knobs import Knob
from game.lab.questions import Question
from game.lab.sensitivity import Charting
from game.model.ruleset import RuleSet


class Bench(Protocol):
    """Offers questions to the dice bench."""

    def starting_points(self) -> dict[str, Question]:
        """Returns the question that each tab opens with, by the tab's label."""

    def knobs(self, question: Question) -> list[list[Knob]]:
        """Returns the knobs for each side: for the attacker and the defender, or for the one hero."""

    def charts(self, question: Question) -> Charting:
        """Charts what the knobs that matter most are worth."""


_BENCH_FOR_KEY: dict[str, Callable[[Mapping[str, RuleSet]], Bench]] = {"pouches": PouchesBench, "d18": D18Bench}


class LibraryBench:
    """Joins the benches of all the rule sets in a library. It is itself a Bench."""

    def __init__(self, library: Library) -> None:
        self._benches: dict[str, Bench] = {}
        for key, family in families_of(library).items():
            if key in _BENCH_FOR_KEY:
                self._benches[key] = _BENCH_FOR_KEY[key](family)

    def starting_points(self) -> dict[str, Question]:
        """Returns the tabs of every bench."""
        tabs: dict[str, Question] = {}
        for bench in self._benches.values():
            tabs |= bench.starting_points()
        return tabs

    def knobs(self, question: Question) -> list[list[Knob]]:
        """Asks the bench of the question's own rules."""
        return self._benches[question.rules.key].knobs(question)

    def charts(self, question: Question) -> Charting:
        """Asks the bench of the question's own rules."""
        return self._benches[question.rules.key].charts(question)
