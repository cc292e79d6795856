"""Draws the clock, the purse, the torch and the next meal."""

from collections.abc import Callable
from enum import Enum, auto

from pygame import FRect

from game.model.geometry import FEET_PER_TILE
from game.model.procedure import MINUTES_PER_TURN, TORCH_RADIUS
from game.model.ruleset import HUNGER_PENALTY
from game.model.words import counted
from game.session.view.snapshots import View
from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.bindings import key_for
from game.ui.kit.controls import Controls, Hotspot
from game.ui.kit.painter import Painter
from game.ui.kit.tooltips import TipLine, aside, heading

HEIGHT = 128
FEW_MEALS = 2
"""With fewer meals than this left, the label turns red."""

_CLOCK_TIP = [
    heading("The clock"),
    TipLine("A turn is 10 minutes. Each journey to another room, search or long job takes one."),
    aside("Single steps are free. Every turn risks wandering monsters."),
]
_MEAL_TIP = [
    heading("Meals"),
    TipLine(f"Each hero eats a ration every hour, or takes -{HUNGER_PENALTY} on rolls for each hour missed."),
]


class Gauge(Enum):
    """Names a row of the panel."""

    CLOCK = auto()
    TORCH = auto()
    MEAL = auto()


def draw_gauges(
    paint: Painter, controls: Controls, rect: FRect, view: View, toggle_torch: Callable[[], object]
) -> dict[Gauge, FRect]:
    """Draws the panel, and returns where each gauge went."""
    clock_row = FRect(rect.left + 4, rect.top + 4, rect.width / 2, 28)
    torch_row = FRect(rect.left + 4, rect.top + 32, rect.width - 8, 45)
    meal_row = torch_row.move(0, 46)
    paint.box(rect)
    _draw_clock_and_purse(paint, rect, view)
    controls.add(Hotspot(FRect(rect.topleft, (rect.width / 2, 32)), tip=_CLOCK_TIP))
    _draw_torch(paint, torch_row, view)
    controls.add(Hotspot(torch_row, toggle_torch, tip=_torch_tip(view)))
    _draw_meal(paint, meal_row, view)
    controls.add(Hotspot(meal_row, tip=[*_MEAL_TIP, aside(f"{counted(view.rations, 'ration')} in the packs.")]))
    return {Gauge.CLOCK: clock_row, Gauge.TORCH: torch_row, Gauge.MEAL: meal_row}


def _draw_clock_and_purse(paint: Painter, rect: FRect, view: View) -> None:
    paint.text(view.time, (rect.left + 11, rect.top + 18), size=15, face="bold")
    purse = paint.text(f"{view.coins} gp", (rect.right - 11, rect.top + 18), palette.GOLD, anchor="midright")
    paint.icon("coins", (purse.left - 13, rect.top + 17), 18)


def _draw_torch(paint: Painter, row: FRect, view: View) -> None:
    if view.torch:
        icon = "torch_lit"
        state = f"Torch: {view.torch_turns * MINUTES_PER_TURN} min"
    else:
        icon = "torch"
        state = "No light"
    is_short = not view.torch or not view.spare_torches
    _draw_label(paint, row, icon, f"{state} · {view.spare_torches} spare", is_short=is_short)
    paint.segments(_bar(row), view.rules.house.torch_turns, view.torch_turns, palette.FLAME, 3)


def _torch_tip(view: View) -> list[TipLine]:
    feet = TORCH_RADIUS * FEET_PER_TILE
    minutes = view.rules.house.torch_turns * MINUTES_PER_TURN
    deed = "put it out and save the rest" if view.torch else "light one"
    return [
        heading("The torch"),
        TipLine(f"Lights {feet} feet for {minutes} minutes."),
        TipLine(f"Click, or {key_for(Action.TORCH)}: {deed}.", palette.GOLD),
    ]


def _draw_meal(paint: Painter, row: FRect, view: View) -> None:
    meals = view.rations // max(1, len(view.heroes))
    minutes = view.turns_to_meal * MINUTES_PER_TURN
    is_starving = any(hero.who.hungry for hero in view.heroes)
    if is_starving:
        label = f"Starving · worse in {minutes} min"
    elif view.rations and not meals:
        label = f"Meal in {minutes} min · {counted(view.rations, 'ration')}"
    else:
        label = f"Meal in {minutes} min · {counted(meals, 'meal')} left"
    _draw_label(paint, row, "ration", label, is_short=meals < FEW_MEALS)
    filled = 0 if is_starving else view.turns_to_meal
    paint.segments(_bar(row), view.rules.house.meal_turns, filled, palette.BREAD, 3)


def _draw_label(paint: Painter, row: FRect, icon: str, label: str, *, is_short: bool) -> None:
    ink = palette.BAD if is_short else palette.TEXT
    paint.icon(icon, (row.left + 21, row.centery), 32)
    paint.text(label, (row.left + 44, row.top + 12), ink, 13.5, within=row.width - 50)


def _bar(row: FRect) -> FRect:
    return FRect(row.left + 44, row.top + 26, row.width - 52, 10)
