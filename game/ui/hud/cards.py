"""Draws a hero's card, and words the tips about heroes and items."""

import math
from collections.abc import Iterable

from pygame import FRect

from game.model.dice import Die
from game.model.events import CreatureSnapshot
from game.model.items import ItemKind
from game.model.ruleset import RuleSet
from game.model.words import capital, counted
from game.session.log.game_log import Fate
from game.session.queries import advice
from game.session.view.conditions import ConditionView
from game.session.view.snapshots import HeroView, View
from game.ui.hud.dice import die_image
from game.ui.kit import palette
from game.ui.kit.painter import XY, Painter
from game.ui.kit.palette import Ink
from game.ui.kit.tooltips import TipLine, aside, heading
from game.ui.kit.widgets import draw_lines
from game.ui.world.actors import portrait

MOST_DICE_SHOWN = 16
"""More would be too small to count, so they become a bar."""
MOST_DICE_IN_ONE_ROW = 4
MOST_CONDITIONS = 4
HEALTH_INK = (178, 52, 58)
TEXT_INDENT = 68
"""A card's text starts this far in, to clear the portrait."""


def summary(rules: RuleSet, hero: HeroView) -> str:
    """Sums up a hero's attack and defence in a few words."""
    return rules.sheet.summary(hero.fighter, hero.wielded.weapon)


def draw_health(paint: Painter, rules: RuleSet, who: CreatureSnapshot, rect: FRect) -> None:
    """Draws a creature's health as dice or as a bar, whichever suits the rules."""
    if rules.sheet.health_as_dice and who.max_health <= MOST_DICE_SHOWN:
        _draw_health_dice(paint, who, rect)
    else:
        _draw_health_bar(paint, who, rect, unit="HD" if rules.sheet.health_as_dice else "HP")


def _draw_health_dice(paint: Painter, who: CreatureSnapshot, rect: FRect) -> None:
    rows = 1 if who.max_health <= MOST_DICE_IN_ONE_ROW else 2
    columns = math.ceil(who.max_health / rows)
    tallest = rect.height if rows == 1 else rect.height * 0.62
    size = min(tallest, rect.width / columns - 2)
    for index in range(who.max_health):
        row, column = divmod(index, columns)
        cell = FRect(rect.left + column * (size + 2), rect.centery + (row - rows / 2) * (size + 1), size, size)
        if index < who.health:
            paint.image(die_image(Die(5), "blood", paint.pixels(size)), cell.center)
        else:
            paint.box(cell, None, palette.FAINT, size / 4)


def _draw_health_bar(paint: Painter, who: CreatureSnapshot, rect: FRect, unit: str) -> None:
    bar = rect.inflate(0, -3)
    paint.box(bar, palette.HOVER, None, 5)
    if who.health:
        filled = FRect(bar.topleft, (bar.width * who.health / who.max_health, bar.height))
        paint.box(filled, HEALTH_INK, None, 5)
    paint.text(f"{who.health}/{who.max_health} {unit}", bar.center, palette.TEXT, 13, "bold", anchor="center")


def _status(view: View, hero: HeroView, selected: bool) -> tuple[str, Ink]:
    if not view.fight:
        return ("leads" if selected else ""), palette.GOLD
    if hero.done and hero.fighter.defending:
        return "defending", palette.SKY
    if hero.done:
        return "done", palette.FAINT
    if selected:
        return "acting", palette.GOLD
    return "ready", palette.DIM


def _card_fill(*, selected: bool, hovered: bool) -> Ink:
    if hovered:
        return palette.HOVER
    return palette.RAISED if selected else palette.PANEL


def draw_card(
    paint: Painter,
    rect: FRect,
    view: View,
    hero: HeroView,
    shown: CreatureSnapshot,
    *,
    selected: bool,
    hovered: bool,
    numbered: bool = True,
    with_load: bool = True,
) -> None:
    """Draws a living hero's card. `shown` trails the hero's real health while blows are being played out."""
    edge = palette.GOLD if selected else palette.EDGE
    paint.box(rect, _card_fill(selected=selected, hovered=hovered), edge)
    paint.icon(portrait(hero), (rect.left + 34, rect.centery + 2), 48)
    if numbered:
        paint.text(str(hero.number), (rect.left + 7, rect.top + 12), palette.GOLD, 12, "bold")
    for index, condition in enumerate(shown.conditions[-MOST_CONDITIONS:]):
        paint.icon(f"cond_{condition}", (rect.left + 54 - 14 * index, rect.bottom - 11), 16)

    left = rect.left + TEXT_INDENT
    right = rect.right - 10
    status, status_ink = _status(view, hero, selected)
    name_ink = palette.DIM if hero.done else palette.TEXT
    name_room = right - left - paint.width(status, 13) - 4
    paint.text(hero.who.name, (left, rect.top + 17), name_ink, 17, "bold", within=name_room)
    paint.text(status, (right, rect.top + 17), status_ink, 13, anchor="midright")

    draw_health(paint, view.rules, shown, FRect(left, rect.top + 31, 72, 21))
    paint.text(summary(view.rules, hero), (right, rect.top + 42), size=14, anchor="midright", within=right - left - 78)
    if with_load:
        _draw_load(paint, hero, left, right, rect.top + 67)


def last_row(card: FRect) -> FRect:
    """Returns the place of a card's load, which in a fight shows the hero's risk."""
    return FRect(card.left + TEXT_INDENT, card.top + 57, card.width - TEXT_INDENT - 6, 20)


def _draw_load(paint: Painter, hero: HeroView, left: float, right: float, y: float) -> None:
    """Shows how full a hero's pack is. Hunger matters more, so it takes the gauge's place."""
    if hero.fighter.hunger:
        paint.text(f"Hungry: -{hero.fighter.hunger} on rolls", (left, y), palette.BAD, 13, "bold", within=126)
    else:
        gauge = FRect(left, y - 4, min(122, hero.capacity * 12), 8)
        paint.segments(gauge, hero.capacity, hero.slots_used, palette.BREAD)
    paint.text(f"{hero.slots_used}/{hero.capacity}", (right, y), palette.DIM, 13, anchor="midright")


def draw_upgrade_arrow(paint: Painter, centre: XY) -> None:
    """Draws the green arrow that says that some spare gear would be better."""
    outline = (0, -7), (7, 0), (3, 0), (3, 6), (-3, 6), (-3, 0), (-7, 0)
    paint.polygon(((centre[0] + x, centre[1] + y) for x, y in outline), palette.GOOD)


def draw_fallen(paint: Painter, rect: FRect, fate: Fate) -> None:
    """Draws a dead hero's card."""
    left = rect.left + TEXT_INDENT
    paint.box(rect, palette.BACKDROP, palette.RAISED)
    paint.icon("skull", (rect.left + 34, rect.centery), 32)
    paint.text(fate.hero.name, (left, rect.centery - 11), palette.DIM, 17, "bold")
    epitaph = FRect(left, rect.centery + 1, rect.width - TEXT_INDENT - 10, 34)
    draw_lines(paint, f"Slain by {fate.killer}", epitaph, palette.FAINT, 13, top=True)


def hero_tip(view: View, hero: HeroView) -> list[TipLine]:
    """Describes a hero's health, gear and conditions."""
    rules = view.rules
    who = hero.who
    hunger = [TipLine(f"Hungry: -{hero.fighter.hunger} on rolls", palette.BAD, 13)] if hero.fighter.hunger else []
    worn = ", ".join(item.kind.name for item in hero.items if item.worn)
    return [
        heading(who.name),
        TipLine(f"{who.health} of {who.max_health} {rules.sheet.health_unit} · {summary(rules, hero)}"),
        aside(worn or "unarmed"),
        aside(f"Pack: {hero.slots_used} of {counted(hero.capacity, 'slot')} used"),
        *hunger,
        *condition_lines(hero.conditions),
    ]


def condition_lines(conditions: Iterable[ConditionView]) -> list[TipLine]:
    """Describes each condition on a line of its own."""
    lines = []
    for condition in conditions:
        ink = palette.TONES["warning"] if condition.harmful else palette.SKY
        lines.append(TipLine(f"{capital(condition.name)}: {condition.text}", ink, 13))
    return lines


def item_tip(rules: RuleSet, kind: ItemKind) -> list[TipLine]:
    """Names a kind of item, and lists the facts about it."""
    facts = [TipLine(fact) for fact in advice.facts(rules, kind)]
    return [heading(kind.heading), *facts]
