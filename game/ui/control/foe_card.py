"""Tells the player about a foe: its numbers, its trick, and the odds both ways."""

from collections.abc import Sequence

from game.model.geometry import Point
from game.model.words import capital, percent
from game.session.queries import forecast
from game.session.queries.forecast import Chances, Threat
from game.session.session import Session
from game.session.view.snapshots import HeroView, MonsterView
from game.ui.hud.cards import condition_lines
from game.ui.kit import palette
from game.ui.kit.tooltips import TipLine, aside, heading


def odds_text(odds: Chances, *, brief: bool = False) -> str:
    """Puts the chances of one attack into words."""
    if odds.kill == odds.wound > 0:
        return f"{percent(odds.kill)} to kill"
    if odds.kill and not brief:
        return f"{percent(odds.wound)} to wound, {percent(odds.kill)} to kill"
    return f"{percent(odds.wound)} to wound"


def _threat_line(threat: Threat) -> TipLine:
    odds = odds_text(threat.chances) if threat.deals_damage else f"{percent(threat.chances.wound)} to take hold"
    if threat.when:
        return TipLine(f"Its {threat.name}, {threat.when}: {odds}", palette.BAD, 13)
    return TipLine(f"Its {threat.name}: {odds}", palette.BAD)


def _facts(session: Session, monster: MonsterView) -> str:
    rules = session.view.rules
    facts = [
        f"{monster.who.health} of {monster.who.max_health} {rules.sheet.health_unit}",
        rules.sheet.summary(monster.fighter, monster.wielded.weapon),
        *monster.kind.tags,
    ]
    if monster.mood in ("asleep", "fleeing"):
        facts.append(monster.mood)
    return " · ".join(facts)


def foe_card(session: Session, hero: HeroView, monster: MonsterView, origin: Point) -> list[TipLine]:
    """Returns the card's lines, for a hero who would strike from `origin`."""
    view = session.view
    arms = hero.usable if monster.who.id in hero.in_reach else hero.wielded
    ours = forecast.attack_chances(session, hero, arms, monster, origin=origin)
    lines = [
        heading(capital(monster.kind.name)),
        aside(_facts(session, monster)),
        aside(monster.kind.text),
        TipLine(f"{hero.who.name}’s {arms.weapon.name}: {odds_text(ours)}", palette.GOOD),
        *map(_threat_line, forecast.threats(session, monster, hero)),
        *condition_lines(monster.conditions),
    ]
    if view.rules.checks.has_languages and monster.kind.language and not monster.kind.master:
        lines.append(aside(f"Speaks {monster.kind.language}: Skills offers a parley."))
    if hero.usable != hero.wielded:
        lines.append(TipLine(f"{hero.who.name} cannot shoot with a foe adjacent.", palette.TONES["warning"], 13))
    if view.fight and view.rules.combat.has_stance and hero.has_action:
        deals = forecast.attack_chances(session, hero, arms, monster, defending=True)
        lines.append(_stance_line(deals, forecast.threats(session, monster, hero, defending=True)))
    return lines


def _stance_line(deals: Chances, threats: Sequence[Threat]) -> TipLine:
    """Gives the odds both ways for a hero who defends, against the first of the foe's threats."""
    text = f"If defending: you {odds_text(deals, brief=True)}"
    if threats and threats[0].deals_damage:
        text += f", it {odds_text(threats[0].chances, brief=True)}"
    return TipLine(text, palette.SKY, 13)
