"""What each step of a knob is worth."""

import math
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.lab.knobs import knobs_of
from game.lab.questions import Blow, Question, with_edge


class Chart(NamedTuple):
    title: str
    labels: list[str]
    series: dict[str, list[float]]
    chosen: int
    are_chances: bool
    note: str


def _settings(question: Question, side: int, label: str, below: int, above: int) -> tuple[list[tuple[str, Any]], int]:
    """The knob's values around this one, each with its question, and where this one comes among them."""

    def onward(by: int, most: int) -> Iterator[tuple[str, Question]]:
        here = question
        for _ in range(most):
            if (turned := knobs_of(here)[side][label].turned(by)) == here:
                return
            yield knobs_of(here := turned)[side][label].value.split()[0], here

    lower = list(onward(-1, below))[::-1]
    return [
        *lower,
        (knobs_of(question)[side][label].value.split()[0], question),
        *onward(1, above + below - len(lower)),
    ], len(lower)


def attacks_to_fell(blow: Blow) -> float:
    """On average. The odds are asked afresh at each wound, since Hit Dice defend too."""
    needed: dict[int, float] = {}
    for wounds in reversed(range(blow.rules.combat.max_health(blow.defender))):
        odds = replace(blow, defender=replace(blow.defender, wounds=wounds)).odds
        onward = sum(float(chance) * needed.get(wounds + dealt, 0) for dealt, chance in odds.items() if dealt)
        needed[wounds] = (1 + onward) / float(wounding) if (wounding := 1 - odds.get(0, 0)) else math.inf
    return needed[0]


def figure(attacks: float) -> str:
    return "never" if attacks == math.inf else f"{attacks:.1f}" if attacks < 100 else f"{attacks:.0f}"


def _one_more(blow: Blow, side: int, label: str, unit: str) -> Iterator[Chart | None]:
    settings, chosen = _settings(blow, side, label, 3, 2)
    values = []
    for _, other in settings:
        values.append(attacks_to_fell(other))
        yield None
    now, *then = map(figure, values[chosen : chosen + 2])
    note = (
        "The bench goes no higher."
        if not then
        else f"One more {unit} makes little odds."
        if then == [now]
        else f"One more {unit}: {now} becomes {then[0]}."
    )
    yield Chart(f"Attacks to kill, by {label}", [value for value, _ in settings], {"": values}, chosen, False, note)


def _chance(question: Question) -> float:
    return float(1 - question.odds.get(0, 0))


def _compared(
    title: str,
    question: Question,
    side: int,
    label: str,
    span: int,
    ways: Mapping[str, Mapping[str, object]],
    note: str,
) -> Chart:
    settings, chosen = _settings(question, side, label, span, span)
    series = {name: [_chance(replace(other, **changes)) for _, other in settings] for name, changes in ways.items()}
    return Chart(title, [value for value, _ in settings], series, chosen, True, note)


def charts(question: Question) -> Iterator[Chart | None]:
    """None marks a place where a caller in a hurry may pause."""
    dice = {name: {"rules_name": name} for name in ("d18", "d20")}
    if isinstance(question, Blow) and question.rules_name == "pouches":
        yield from _one_more(question, 0, "Damage Dice", "die")
        yield from _one_more(question, 1, "Hit Dice", "Hit Die")
        yield from _one_more(question, 1, "Armor Value", "point")
    elif isinstance(question, Blow):
        yield from _one_more(question, 0, "Modifier", "point")
        yield from _one_more(question, 1, "Armour", "step")
        yield _compared("Chance to hit", question, 1, "Armour", 3, dice, "d18 against d20, by armour.")
    else:
        stat = next(iter(knobs_of(question)[0]))
        if question.rules_name == "pouches":
            edges = {
                name: {"check": with_edge(question.check.purpose, edge)}
                for name, edge in (("disadvantage", -1), ("plain", 0), ("advantage", 1))
            }
            yield _compared(
                f"Chance of success, by {stat}", question, 0, stat, 5, edges, "Advantage is worth two points of score."
            )
        else:
            yield _compared(f"By {stat}", question, 0, stat, 3, dice, "d18 against d20: the chance of a save.")
            yield _compared("By level", question, 0, "Level", 3, dice, "Each level makes a save easier by one.")
