"""A hero's card."""

import pygame
from pygame import FRect

from game.model.dice import Die
from game.model.events import Who
from game.model.ruleset import RuleSet
from game.model.words import counted
from game.session.chronicle import Fate
from game.session.view import HeroView, View
from game.ui import palette
from game.ui.dice import die_image
from game.ui.painter import XY, Painter
from game.ui.palette import Ink
from game.ui.widgets import TipLine, aside, heading
from game.ui.world.actors import portrait


def summary(rules: RuleSet, hero: HeroView) -> str:
    return rules.summary(hero.fighter, hero.wielded.weapon)


def draw_health(paint: Painter, rules: RuleSet, who: Who, rect: FRect) -> None:
    if rules.health_as_dice:
        size = min(rect.height, rect.width / who.max_health - 3)
        for index in range(who.max_health):
            cell = FRect(rect.left + index * (size + 3), rect.centery - size / 2, size, size)
            if index < who.health:
                paint.image(die_image(Die(5), "blood", paint.pixels(size)), cell.center)
            else:
                paint.box(cell, None, palette.FAINT, 5)
        return
    bar = rect.inflate(0, -3)
    paint.box(bar, palette.HOVER, None, 5)
    if who.health:
        paint.box(FRect(bar.topleft, (bar.width * who.health / who.max_health, bar.height)), (178, 52, 58), None, 5)
    paint.text(f"{who.health}/{who.max_health} HP", bar.center, palette.TEXT, 13, "bold", anchor="center")


def _status(view: View, hero: HeroView, selected: bool) -> tuple[str, Ink]:
    if not view.fight:
        return "leads" if selected else "", palette.GOLD
    if hero.done:
        return ("defending", palette.SKY) if hero.fighter.defending else ("done", palette.FAINT)
    return ("acting", palette.GOLD) if selected else ("ready", palette.DIM)


def draw_card(
    paint: Painter, rect: FRect, view: View, hero: HeroView, shown: Who, *, selected: bool, hovered: bool
) -> None:
    """`shown` trails the hero's real health while blows are being played out."""
    paint.box(
        rect,
        palette.HOVER if hovered else palette.RAISED if selected else palette.PANEL,
        palette.GOLD if selected else palette.EDGE,
    )
    paint.icon(portrait(hero), (rect.left + 34, rect.centery + 2), 48)
    paint.text(str(hero.number), (rect.left + 7, rect.top + 12), palette.GOLD, 12, "bold")
    left, right = rect.left + 68, rect.right - 10
    status, ink = _status(view, hero, selected)
    x = paint.text(hero.who.name, (left, rect.top + 17), palette.DIM if hero.done else palette.TEXT, 17, "bold").right
    for boon in hero.boons[:2]:
        paint.icon(boon.key, (x + 11, rect.top + 17), 16)
        x += 16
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
    pygame.draw.polygon(
        paint.surface, palette.GOOD, [(paint.pixels(centre[0] + x), paint.pixels(centre[1] + y)) for x, y in outline]
    )


def draw_fallen(paint: Painter, rect: FRect, fate: Fate) -> None:
    paint.box(rect, palette.BACKDROP, palette.RAISED)
    paint.icon("skull", (rect.left + 34, rect.centery), 32)
    paint.text(fate.hero.name, (rect.left + 68, rect.centery - 11), palette.DIM, 17, "bold")
    paint.text(
        f"Slain by {fate.killer.name}", (rect.left + 68, rect.centery + 12), palette.FAINT, 13, within=rect.width - 78
    )


def hero_tip(view: View, hero: HeroView) -> list[TipLine]:
    rules, who = view.rules, hero.who
    lines = [
        heading(who.name),
        TipLine(f"{who.health} of {who.max_health} {rules.health_unit} · {summary(rules, hero)}"),
        aside(", ".join(item.kind.name for item in hero.items if item.worn) or "unarmed"),
        aside(f"Pack: {hero.slots_used} of {counted(hero.capacity, 'slot')} used"),
    ]
    return lines + [TipLine(f"{boon.name}: {rules.describe_item(boon.numbers)}", palette.SKY) for boon in hero.boons]
