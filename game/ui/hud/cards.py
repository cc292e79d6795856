"""A hero's card."""

from collections.abc import Iterable

from pygame import FRect

from game.model.catalogue import ConditionKind
from game.model.dice import Die
from game.model.events import CreatureSnapshot
from game.model.items import ItemKind
from game.model.ruleset import RuleSet
from game.model.words import capital, counted
from game.session.log.game_log import Fate
from game.session.queries import advice
from game.session.view.snapshots import HeroView, View
from game.ui.hud.dice import die_image
from game.ui.kit import palette
from game.ui.kit.painter import XY, Painter
from game.ui.kit.palette import Ink
from game.ui.kit.widgets import TipLine, aside, draw_lines, heading
from game.ui.world.actors import portrait

MOST_DICE_SHOWN = 16
"""More would be too small to count, so they become a bar."""


def summary(rules: RuleSet, hero: HeroView) -> str:
    return rules.sheet.summary(hero.fighter, hero.wielded.weapon)


def draw_health(paint: Painter, rules: RuleSet, who: CreatureSnapshot, rect: FRect) -> None:
    if rules.sheet.health_as_dice and who.max_health <= MOST_DICE_SHOWN:
        rows = 1 if who.max_health <= 4 else 2
        across = -(-who.max_health // rows)
        size = min(rect.height * (1 if rows == 1 else 0.62), rect.width / across - 2)
        for index in range(who.max_health):
            cell = FRect(
                rect.left + index % across * (size + 2),
                rect.centery + (index // across - rows / 2) * (size + 1),
                size,
                size,
            )
            if index < who.health:
                paint.image(die_image(Die(5), "blood", paint.pixels(size)), cell.center)
            else:
                paint.box(cell, None, palette.FAINT, size / 4)
        return
    bar = rect.inflate(0, -3)
    paint.box(bar, palette.HOVER, None, 5)
    if who.health:
        paint.box(FRect(bar.topleft, (bar.width * who.health / who.max_health, bar.height)), (178, 52, 58), None, 5)
    paint.text(
        f"{who.health}/{who.max_health} {'HD' if rules.sheet.health_as_dice else 'HP'}",
        bar.center,
        palette.TEXT,
        13,
        "bold",
        anchor="center",
    )


def _status(view: View, hero: HeroView, selected: bool) -> tuple[str, Ink]:
    if not view.fight:
        return "leads" if selected else "", palette.GOLD
    if hero.done:
        return ("defending", palette.SKY) if hero.fighter.defending else ("done", palette.FAINT)
    return ("acting", palette.GOLD) if selected else ("ready", palette.DIM)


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
) -> None:
    """`shown` trails the hero's real health while blows are being played out."""
    paint.box(
        rect,
        palette.HOVER if hovered else palette.RAISED if selected else palette.PANEL,
        palette.GOLD if selected else palette.EDGE,
    )
    paint.icon(portrait(hero), (rect.left + 34, rect.centery + 2), 48)
    paint.text(str(hero.number) * numbered, (rect.left + 7, rect.top + 12), palette.GOLD, 12, "bold")
    left, right = rect.left + 68, rect.right - 10
    status, ink = _status(view, hero, selected)
    paint.text(
        hero.who.name,
        (left, rect.top + 17),
        palette.DIM if hero.done else palette.TEXT,
        17,
        "bold",
        within=right - left - paint.width(status, 13) - 4,
    )
    for index, condition in enumerate(shown.conditions[-4:]):
        paint.icon(f"cond_{condition}", (rect.left + 54 - 14 * index, rect.bottom - 11), 16)
    paint.text(status, (right, rect.top + 17), ink, 13, anchor="midright")
    draw_health(paint, view.rules, shown, FRect(left, rect.top + 31, 72, 21))
    paint.text(summary(view.rules, hero), (right, rect.top + 42), size=14, anchor="midright", within=right - left - 78)
    y = rect.top + 67
    if hero.fighter.hunger:
        paint.text(f"Hungry: -{hero.fighter.hunger} on rolls", (left, y), palette.BAD, 13, "bold", within=126)
    else:
        paint.segments(
            FRect(left, y - 4, min(122, hero.capacity * 12), 8), hero.capacity, hero.slots_used, palette.BREAD
        )
    paint.text(f"{hero.slots_used}/{hero.capacity}", (right, y), palette.DIM, 13, anchor="midright")


def draw_upgrade_arrow(paint: Painter, centre: XY) -> None:
    outline = (0, -7), (7, 0), (3, 0), (3, 6), (-3, 6), (-3, 0), (-7, 0)
    paint.polygon(((centre[0] + x, centre[1] + y) for x, y in outline), palette.GOOD)


def draw_fallen(paint: Painter, rect: FRect, fate: Fate) -> None:
    paint.box(rect, palette.BACKDROP, palette.RAISED)
    paint.icon("skull", (rect.left + 34, rect.centery), 32)
    paint.text(fate.hero.name, (rect.left + 68, rect.centery - 11), palette.DIM, 17, "bold")
    draw_lines(
        paint,
        f"Slain by {fate.killer}",
        FRect(rect.left + 68, rect.centery + 1, rect.width - 78, 34),
        palette.FAINT,
        13,
        top=True,
    )


def hero_tip(view: View, hero: HeroView) -> list[TipLine]:
    rules, who = view.rules, hero.who
    lines = [
        heading(who.name),
        TipLine(f"{who.health} of {who.max_health} {rules.sheet.health_unit} · {summary(rules, hero)}"),
        aside(", ".join(item.kind.name for item in hero.items if item.worn) or "unarmed"),
        aside(f"Pack: {hero.slots_used} of {counted(hero.capacity, 'slot')} used"),
    ]
    return lines + condition_lines(hero.conditions)


def condition_lines(conditions: Iterable[ConditionKind]) -> list[TipLine]:
    return [
        TipLine(f"{capital(kind.name)}: {kind.text}", palette.TONES["warning"] if kind.harmful else palette.SKY, 13)
        for kind in conditions
    ]


def item_tip(rules: RuleSet, kind: ItemKind) -> list[TipLine]:
    return [heading(kind.heading), *(TipLine(fact) for fact in advice.facts(rules, kind))]
