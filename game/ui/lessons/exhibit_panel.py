"""Draws what a lesson shows beside its map."""

from pygame import FRect

from game.lab.exhibits import Exhibit, Spread
from game.lab.tables import Table
from game.model.dice import Roll
from game.model.ruleset import RuleSet
from game.session.view.snapshots import HeroView
from game.ui.heroes.maker import draw_scores
from game.ui.hud import cards, gauges, risks
from game.ui.inventory.shelves import Shelves, height_of
from game.ui.kit import palette
from game.ui.kit.controls import Controls
from game.ui.kit.painter import Painter, divided
from game.ui.lessons.charts import as_percent, draw_bars, draw_table
from game.ui.lessons.theatre import Theatre

FEW_ROWS = 4
"""A table with no more rows than this, counting its head, is drawn larger."""
ZOOM = 1.3
CARD_STEP = 88


def draw_exhibit(paint: Painter, rect: FRect, shown: Exhibit, theatre: Theatre, dice_progress: float) -> None:
    """Draws any exhibit. A new hero's dice tumble until `dice_progress` reaches 1."""
    if shown is None:
        _draw_party(paint, rect, theatre)
        return
    paint.box(rect)
    inner = rect.inflate(-32, -24)
    if isinstance(shown, Table):
        _draw_table(paint, inner, shown)
    elif isinstance(shown, Spread):
        _draw_spread(paint, inner, shown)
    elif isinstance(shown, Roll):
        draw_scores(paint.magnified(ZOOM), divided(inner, ZOOM), shown, dice_progress)
    else:
        _draw_pack(paint, rect, shown, theatre.animator.stage.view.rules)


def _draw_table(paint: Painter, rect: FRect, table: Table) -> None:
    rows = len(table.rows) + 1 if table.head else len(table.rows)
    factor = 1.25 if rows <= FEW_ROWS else 1
    draw_table(paint.magnified(factor), divided(rect, factor), table)


def _draw_spread(paint: Painter, rect: FRect, spread: Spread) -> None:
    paint.text(spread.title, (rect.left, rect.top + 12), palette.GOLD, 20, "bold", within=rect.width)
    paint.text("The exact chance of each amount of damage", (rect.left, rect.top + 38), palette.DIM)
    bars = divided((rect.left, rect.top + 60, rect.width, rect.height - 60), ZOOM)
    labels = [str(amount) for amount in spread.odds]
    chances = [float(chance) for chance in spread.odds.values()]
    draw_bars(paint.magnified(ZOOM), bars, labels, [chances], as_percent)


def _draw_pack(paint: Painter, rect: FRect, hero: HeroView, rules: RuleSet) -> None:
    factor = min(1.35, rect.height / (height_of(hero) + 168))
    place = FRect(rect.centerx / factor - 150, rect.top / factor, 300, 300)
    Shelves(paint.magnified(factor), rules, None).draw_pack(place, hero)


def _draw_party(paint: Painter, rect: FRect, theatre: Theatre) -> None:
    stage = theatre.animator.stage
    view = stage.view
    factor = min(rect.width / 280, rect.height / (len(view.heroes) * CARD_STEP + gauges.HEIGHT))
    large = paint.magnified(factor)
    card = FRect(rect.left / factor, rect.top / factor, rect.width / factor, 82)
    for hero in view.roster:
        actor = stage.actors.get(hero.who.id)
        as_shown = actor.who if actor else hero.who
        cards.draw_card(
            large, card, view, hero, as_shown, selected=False, hovered=False, numbered=False, with_load=not view.fight
        )
        if view.fight and not stage.foes_are_acting:
            risks.draw_risk(large, cards.last_row(card), theatre.foresight, stage.foresight, hero.who.id)
        card = card.move(0, CARD_STEP)
    place = FRect(card.topleft, (card.width, gauges.HEIGHT))
    gauges.draw_gauges(large, Controls(has_focus=False), place, view, lambda: None)
