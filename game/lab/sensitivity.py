"""Works out what each step of a knob is worth."""

import math
from collections.abc import Callable, Iterator, Mapping
from typing import Generic, NamedTuple, TypeAlias, TypeVar, cast

from msgspec.structs import replace

from game.lab.knobs import Knob
from game.lab.questions import AttackQuestion, Question

Q = TypeVar("Q", bound=Question)


class BarChart(NamedTuple):
    """Holds one or more series of bars, with a bar for each value of a knob."""

    title: str
    labels: list[str]
    series: dict[str, list[float]]
    chosen: int
    """This is the index of the value that the knob has."""
    are_chances: bool
    note: str


Charting: TypeAlias = Iterator[BarChart | None]
"""This yields charts as they are finished. None marks a place where a caller in a hurry may pause."""


class _Sweep(NamedTuple, Generic[Q]):
    """Holds the questions that lie around one question along a knob."""

    labels: list[str]
    questions: list[Q]
    chosen: int


def _onward(question: Q, knob_of: Callable[[Q], Knob], by: int, most: int) -> list[Q]:
    """Returns the questions that come of turning a knob one way, as far as it goes or `most` times."""
    found = []
    for _ in range(most):
        turned = cast(Q, knob_of(question).turned(by))
        if turned == question:
            break
        found.append(turned)
        question = turned
    return found


def _sweep(question: Q, knob_of: Callable[[Q], Knob], below: int, above: int) -> _Sweep[Q]:
    """Turns a knob both ways. The steps that it cannot take downwards, it takes upwards."""
    lower = _onward(question, knob_of, -1, below)
    higher = _onward(question, knob_of, 1, above + below - len(lower))
    questions = [*reversed(lower), question, *higher]
    return _Sweep([knob_of(other).value for other in questions], questions, len(lower))


def attacks_to_fell(attack: AttackQuestion) -> float:
    """Returns how many attacks it takes on average. It asks the odds afresh at each wound, as Hit Dice defend too."""
    needed_at: dict[int, float] = {}
    for wounds in reversed(range(attack.rules.combat.max_health(attack.defender))):
        odds = replace(attack, defender=replace(attack.defender, wounds=wounds)).odds
        chance_to_wound = 1 - odds.get(0, 0)
        if not chance_to_wound:
            needed_at[wounds] = math.inf
            continue
        afterwards = sum(float(chance) * needed_at.get(wounds + dealt, 0) for dealt, chance in odds.items() if dealt)
        needed_at[wounds] = (1 + afterwards) / float(chance_to_wound)
    return needed_at[0]


def attacks_in_words(attacks: float) -> str:
    """Writes an average number of attacks briefly enough to stand over a bar."""
    if attacks == math.inf:
        return "never"
    return f"{attacks:.1f}" if attacks < 100 else f"{attacks:.0f}"


def attacks_to_kill_chart(attack: AttackQuestion, knob_of: Callable[[AttackQuestion], Knob], unit: str) -> Charting:
    """Charts how long the defender lasts at each value of a knob. The `unit` names one step of it."""
    sweep = _sweep(attack, knob_of, below=3, above=2)
    values = []
    for other in sweep.questions:
        values.append(attacks_to_fell(other))
        yield None
    title = f"Attacks to kill, by {knob_of(attack).label}"
    note = _worth_of_one_more(values, sweep.chosen, unit)
    yield BarChart(title, sweep.labels, {"": values}, sweep.chosen, are_chances=False, note=note)


def _worth_of_one_more(values: list[float], chosen: int, unit: str) -> str:
    if chosen + 1 == len(values):
        return "The bench goes no higher."
    before = attacks_in_words(values[chosen])
    after = attacks_in_words(values[chosen + 1])
    if after == before:
        return f"One more {unit} makes little odds."
    return f"One more {unit}: {before} becomes {after}."


def comparison_chart(
    title: str,
    question: Q,
    knob_of: Callable[[Q], Knob],
    span: int,
    ways: Mapping[str, Mapping[str, object]],
    note: str,
) -> BarChart:
    """Charts the chance of success along a knob. Each of the `ways` is a series, and changes some of the question."""
    sweep = _sweep(question, knob_of, below=span, above=span)
    series = {}
    for name, changes in ways.items():
        series[name] = [_chance_of_success(replace(other, **changes)) for other in sweep.questions]
    return BarChart(title, sweep.labels, series, sweep.chosen, are_chances=True, note=note)


def _chance_of_success(question: Question) -> float:
    return float(1 - question.odds.get(0, 0))
