"""Draws one hero of a party that has yet to set out."""

from pygame import FRect

from game.content.library import Edition
from game.content.party import HeroDraft
from game.model.recruit import Recruit
from game.model.ruleset import Fighter
from game.model.words import capital, counted
from game.ui.heroes.maker import draw_scores, figure_of, kit_of
from game.ui.kit import palette
from game.ui.kit.painter import Painter
from game.ui.kit.widgets import draw_lines


def draw_recruit_card(
    paint: Painter, card: FRect, edition: Edition, hero: HeroDraft, recruit: Recruit, progress: float
) -> None:
    """Draws a hero's figure, scores and kit. `progress` goes from 0 to 1 as the dice settle."""
    paint.box(card)
    paint.icon(figure_of(edition.catalogue, recruit), (card.left + 52, card.top + 48), 80)
    beside_figure = card.left + 102
    room = card.width - 112
    paint.text(recruit.name, (beside_figure, card.top + 28), size=20, face="bold", within=room)
    paint.text(_health_and_slots(edition, hero), (beside_figure, card.top + 76), palette.GOLD, 14)
    paint.text(_role(edition, hero), (beside_figure, card.top + 54), palette.DIM, within=room)

    left = card.left + 14
    width = card.width - 28
    draw_scores(paint, FRect(left, card.top + 94, width, 238), hero.roll, progress)
    summary = edition.rules.creation.choices(hero.scores).summary
    draw_lines(paint, summary, FRect(left, card.top + 336, width, 54), palette.SKY)
    draw_lines(paint, kit_of(edition.catalogue, recruit), FRect(left, card.top + 390, width, 50), palette.DIM, 13)


def _health_and_slots(edition: Edition, hero: HeroDraft) -> str:
    rules = edition.rules
    fighter = Fighter(hero.name, hero.scores)
    slots = counted(rules.gear.slots(fighter), "slot")
    return f"{rules.combat.max_health(fighter)} {rules.sheet.health_unit} · {slots}"


def _role(edition: Edition, hero: HeroDraft) -> str:
    kin = edition.rules.creation.kin(hero.scores) or ""
    calling = edition.catalogue.callings[hero.calling].name
    return capital(f"{kin} {calling}".strip())
