"""The clock, the purse, the torch and the next meal."""

from collections.abc import Callable

from pygame import FRect

from game.model.geometry import FEET_PER_TILE
from game.model.procedure import MINUTES_PER_TURN, TORCH_RADIUS
from game.model.ruleset import HUNGER_PENALTY
from game.model.words import counted
from game.session.view.snapshots import View
from game.ui.kit import palette
from game.ui.kit.bindings import key_for
from game.ui.kit.painter import Painter
from game.ui.kit.widgets import Controls, Hotspot, TipLine, aside, heading

HEIGHT = 128

_CLOCK_TIP = [
    heading("The clock"),
    TipLine("A turn is 10 minutes. Each journey to another room, search or long job takes one."),
    aside("Single steps are free. Every turn risks wandering monsters."),
]
_MEAL_TIP = [
    heading("Meals"),
    TipLine(f"Each hero eats a ration every hour, or takes -{HUNGER_PENALTY} on rolls for each hour missed."),
]


def draw_gauges(
    paint: Painter, controls: Controls, rect: FRect, view: View, toggle_torch: Callable[[], object]
) -> list[FRect]:
    """Returns where the clock, the torch and the meal went."""
    paint.box(rect)
    paint.text(view.time, (rect.left + 11, rect.top + 18), size=15, face="bold")
    purse = paint.text(f"{view.coins} gp", (rect.right - 11, rect.top + 18), palette.GOLD, anchor="midright")
    paint.icon("coins", (purse.left - 13, rect.top + 17), 18)
    controls.add(Hotspot(FRect(rect.topleft, (rect.width / 2, 32)), tip=_CLOCK_TIP))
    torch_row = FRect(rect.left + 4, rect.top + 32, rect.width - 8, 45)
    meal_row = torch_row.move(0, 46)

    state = f"Torch: {view.torch_turns * MINUTES_PER_TURN} min" if view.torch else "No light"
    _gauge(
        paint,
        torch_row,
        "torch_lit" if view.torch else "torch",
        f"{state} · {view.spare_torches} spare",
        short=not (view.spare_torches and view.torch),
    )
    paint.segments(_bar(torch_row), view.rules.house.torch_turns, view.torch_turns, palette.FLAME, 3)
    does = "put it out and save the rest" if view.torch else "light one"
    tip = [
        heading("The torch"),
        TipLine(
            f"Lights {TORCH_RADIUS * FEET_PER_TILE} feet for {view.rules.house.torch_turns * MINUTES_PER_TURN} minutes."
        ),
        TipLine(f"Click, or {key_for('T')}: {does}.", palette.GOLD),
    ]
    controls.add(Hotspot(torch_row, toggle_torch, tip=tip))

    meals = view.rations // max(1, len(view.heroes))
    larder = f"{counted(meals, 'meal')} left" if meals or not view.rations else counted(view.rations, "ration")
    minutes, starving = view.turns_to_meal * MINUTES_PER_TURN, any(hero.who.hungry for hero in view.heroes)
    label = f"Starving · worse in {minutes} min" if starving else f"Meal in {minutes} min · {larder}"
    _gauge(paint, meal_row, "ration", label, short=meals < 2)
    paint.segments(_bar(meal_row), view.rules.house.meal_turns, 0 if starving else view.turns_to_meal, palette.BREAD, 3)
    controls.add(Hotspot(meal_row, tip=[*_MEAL_TIP, aside(f"{counted(view.rations, 'ration')} in the packs.")]))
    return [FRect(torch_row.left, rect.top + 4, rect.width / 2, 28), torch_row, meal_row]


def _gauge(paint: Painter, row: FRect, icon: str, label: str, *, short: bool) -> None:
    paint.icon(icon, (row.left + 21, row.centery), 32)
    paint.text(
        label, (row.left + 44, row.top + 12), palette.BAD if short else palette.TEXT, 13.5, within=row.width - 50
    )


def _bar(row: FRect) -> FRect:
    return FRect(row.left + 44, row.top + 26, row.width - 52, 10)
