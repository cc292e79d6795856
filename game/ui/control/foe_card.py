"""Tells the player about a foe: its numbers, its trick, and the odds both ways."""

from collections.abc import Sequence

from game.model.geometry import Point
from game.model.words import capital, joined, percent
from game.session.queries import forecast
from game.session.queries.forecast import Chances, Threat
from game.session.session import Session
from game.session.view.snapshots import HeroView, MonsterView
from game.ui.control.intent_words import intent_lines
from game.ui.kit import palette
from game.ui.kit.tooltips import TipLine, aside, heading
from game.ui.world.foresight import Foresight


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
    return TipLine(f"Its {threat.name}: {odds}", size=13)


def _facts(session: Session, monster: MonsterView) -> str:
    rules = session.view.rules
    facts = [
        f"{monster.who.health} of {monster.who.max_health} {rules.sheet.health_unit}",
        rules.sheet.summary(monster.fighter, monster.wielded.weapon),
        *monster.kind.tags,
    ]
    if monster.mood in ("asleep", "fleeing"):
        facts.append(monster.mood)
    elif monster.mood == "meeting":
        facts.append("waits for your answer")
    elif monster.is_at_rest:
        facts.append("on guard until its room is entered")
    return " · ".join(facts)


def _condition_lines(monster: MonsterView) -> list[TipLine]:
    """Explains a foe's one condition. Several are only named and timed, or they would fill the card."""
    if len(monster.conditions) > 1:
        names = [
            f"{condition.name} ({condition.lasts})" if condition.lasts else condition.name
            for condition in monster.conditions
        ]
        return [TipLine(f"{capital(joined(names))}.", size=13)]
    return [TipLine(f"{capital(condition.name)}: {condition.text}", size=13) for condition in monster.conditions]


def foe_card(
    session: Session,
    hero: HeroView,
    monster: MonsterView,
    origin: Point,
    sight: Foresight,
    approach: Sequence[TipLine] = (),
) -> list[TipLine]:
    """Returns the card's lines, the most pressing first, for a hero who would strike from `origin`.

    `sight` holds what the foe will do, and `approach` says what walking up to it would risk.
    """
    view = session.view
    is_in_reach = monster.who.id in hero.in_reach
    arms = hero.usable if is_in_reach else hero.wielded
    ours = forecast.attack_chances(session, hero, arms, monster, origin=origin)
    lines = [heading(capital(monster.kind.name)), aside(_facts(session, monster))]
    shown = sight.outlook.of(monster.who.id)
    threats = forecast.threats(session, monster, hero)
    if shown:
        lines += intent_lines(session, sight, shown)
    if approach or (shown and (shown.hits or shown.wind_up)):  # The odds that matter now are given already.
        threats = [threat for threat in threats if threat.when]
    in_cover = " (it has cover)" if forecast.is_spoilt(session, hero, arms, monster, origin) else ""
    lines.append(TipLine(f"{hero.who.name}’s {arms.weapon.name}: {odds_text(ours)}{in_cover}", palette.GOOD))
    if hero.usable != hero.wielded:
        lines.append(TipLine(f"{hero.who.name} cannot shoot with a foe adjacent.", palette.BAD, 13))
    lines += approach
    lines += map(_threat_line, threats)
    if view.fight and view.rules.combat.has_stance and hero.has_action and is_in_reach:
        deals = forecast.attack_chances(session, hero, arms, monster, defending=True)
        lines.append(_stance_line(session, hero, deals))
    lines += _condition_lines(monster)
    lines.append(aside(monster.kind.text))
    if view.rules.checks.has_languages and monster.kind.language and not monster.kind.master:
        lines.append(aside(f"Speaks {monster.kind.language}: Skills offers a parley."))
    return lines


def _stance_line(session: Session, hero: HeroView, deals: Chances) -> TipLine:
    """Gives the odds of the blow of a hero who defends, and their risk from all the foes together."""
    text = f"Defending: {odds_text(deals, brief=True)}"
    risk = forecast.risk_in_stance(session, hero.who.id)
    if risk.fall:
        text += f", {percent(risk.fall)} to fall"
    elif risk.hurt:
        text += f", {percent(risk.hurt)} to be hurt"
    return TipLine(text, size=13)
