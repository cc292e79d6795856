"""Draws the line on a hero's card that says what the foes' next go may do to them."""

from fractions import Fraction
from typing import NamedTuple

from pygame import FRect

from game.model.words import capital, joined, percent
from game.session.view.hits import Risk
from game.ui.kit import palette
from game.ui.kit.painter import Painter
from game.ui.kit.palette import Ink
from game.ui.kit.tooltips import TipLine
from game.ui.world.badges import Tone, draw_glyph
from game.ui.world.foresight import Foresight

WARNING = palette.TONES["warning"]
MAGIC = Tone.MAGIC.value[1]


SERIOUS_FALL = Fraction(1, 10)
"""From this chance of falling a card shows a skull."""
DIRE_FALL = Fraction(1, 4)
"""From this chance of falling the line is set on red."""


class RiskLine(NamedTuple):
    text: str
    ink: Ink
    has_skull: bool = False
    is_dire: bool = False


def inflicted_words(risk: Risk) -> str:
    """Says what a creature may suffer besides damage, in words that follow its name."""
    names = list(dict.fromkeys(risk.inflicted))
    spells = [name for name in names if name[0].isupper()]
    conditions = [name for name in names if name not in spells]
    parts = []
    if conditions:
        parts.append(f"be {joined(conditions)}")
    if spells:
        parts.append(f"suffer {joined(spells)}")
    return f"may {joined(parts)}"


def _odds_words(risk: Risk) -> str:
    """Gives the chance of falling, if there is any, and of being hurt."""
    hurt = f"{percent(risk.hurt)} to be hurt"
    return f"{percent(risk.fall)} to fall, {hurt}" if risk.fall else hurt


def mean_loss(risk: Risk, unit: str) -> str:
    """Writes the harm to expect, to one decimal place. It never rounds some harm to none."""
    if 0 < risk.mean_loss < Fraction(1, 20):
        return f"<0.1 {unit}"
    return f"~{float(risk.mean_loss):.1f} {unit}"


def risk_line(sight: Foresight, hero: int) -> RiskLine:
    """Names the worst that may befall a hero."""
    risk = sight.outlook.risk(hero)
    falling = f"{percent(risk.fall)} to fall"
    if risk.fall >= DIRE_FALL:
        return RiskLine(falling, palette.TEXT, has_skull=True, is_dire=True)
    if risk.fall:
        return RiskLine(falling, palette.BAD, has_skull=risk.fall >= SERIOUS_FALL)
    if risk.hurt:
        return RiskLine(f"{percent(risk.hurt)} to be hurt", WARNING)
    if risk.inflicted:
        return RiskLine(capital(inflicted_words(risk._replace(inflicted=risk.inflicted[:1]))), MAGIC)
    for shown in sight.wind_ups_on(hero):
        if shown.wind_up and not shown.lands_now:
            return RiskLine(f"{capital(shown.wind_up.name)} in {shown.rounds_left}", MAGIC)
    return RiskLine("Safe this round", palette.DIM)


def draw_risk(paint: Painter, rect: FRect, sight: Foresight, as_it_stands: Foresight, hero: int) -> None:
    """Draws a hero's risk. If the order that is pointed at would change it, an arrow says which way."""
    line = risk_line(sight, hero)
    risk = sight.outlook.risk(hero)
    before = as_it_stands.outlook.risk(hero)
    left = rect.left
    right = rect.right - 4
    if line.is_dire:
        paint.box(rect, Tone.BLOW.value[0], None, 4)
    if line.has_skull:
        draw_glyph(paint, "fall", (left + 11, rect.centery), 24)
        left += 22
    note = mean_loss(risk, sight.view.rules.sheet.health_unit) if risk.hurt else ""
    if _gravity(risk) != _gravity(before):
        _draw_trend(paint, (right - 6, rect.centery), is_worse=_gravity(risk) > _gravity(before))
        right -= 16
        note = ""
        if before.fall:
            note = f"was {percent(before.fall)}"
    ink = palette.DIM
    if risk.hurt and risk.inflicted:  # The line gives only the odds of a wound.
        note = f"+ {risk.inflicted[0]}"
        ink = MAGIC
    if note:
        ink = palette.TEXT if line.is_dire else ink
        right = paint.text(note, (right, rect.centery), ink, 12, anchor="midright").left - 3
    paint.text(line.text, (left, rect.centery), line.ink, 14, "bold", within=right - left)


def _gravity(risk: Risk) -> tuple[Fraction, Fraction, int]:
    return risk.fall, risk.mean_loss, len(risk.inflicted)


def _draw_trend(paint: Painter, centre: tuple[float, float], *, is_worse: bool) -> None:
    x, y = centre
    tip = -5 if is_worse else 5
    paint.polygon([(x - 6, y - tip), (x + 6, y - tip), (x, y + tip)], palette.GOLD if is_worse else palette.GOOD)


def risk_tip(sight: Foresight, hero: int) -> list[TipLine]:
    """Spells out a hero's risk, and names whom it comes from."""
    outlook = sight.outlook
    risk = outlook.risk(hero)
    name = sight.name_of(hero)
    when = "after that move" if hero in sight.moved else "this round"
    lines = []
    if risk.hurt:
        loss = mean_loss(risk, sight.view.rules.sheet.health_unit)
        lines.append(TipLine(f"{name}, {when}: {_odds_words(risk)}, {loss} lost.", palette.BAD, 13))
        sources = [
            sight.name_of(hit.by) if hit.by else "the ground or a condition" for hit in outlook.hits[hero] if hit.odds
        ]
        lines.append(TipLine(f"From {joined(list(dict.fromkeys(sources)))}.", palette.DIM, 13))
    if risk.inflicted:
        lines.append(TipLine(f"{name} {inflicted_words(risk)}.", MAGIC, 13))
    return lines


def brief_risk_tip(sight: Foresight, hero: int) -> list[TipLine]:
    """Names in one line the worst that may befall a hero after the move that is pointed at."""
    risk = sight.outlook.risk(hero)
    worst = risk_line(sight, hero).text
    if risk.hurt and risk.inflicted:
        worst += f", and {inflicted_words(risk)}"
    ink = palette.BAD if risk.hurt or risk.inflicted else palette.TEXT
    return [TipLine(f"{sight.name_of(hero)}, after that move: {worst[0].lower()}{worst[1:]}", ink, 13)]


def risk_change(name: str, before: Risk, after: Risk) -> list[TipLine]:
    """Says how an order would change a hero's chance of falling or, failing that, of being hurt."""
    for outcome, was, would_be in ("fall", before.fall, after.fall), ("be hurt", before.hurt, after.hurt):
        if was != would_be:
            ink = palette.GOOD if would_be < was else palette.BAD
            return [TipLine(f"{name}: {percent(would_be)} to {outcome}, from {percent(was)}", ink)]
    return []
