"""Puts a foe's intent into words, with its odds and the ways to answer it."""

from game.model.geometry import FEET_PER_TILE, Point
from game.model.intent import Deed
from game.model.words import capital, counted, joined, percent
from game.session.queries import forecast
from game.session.session import Session
from game.session.view.outlook import ShownIntent
from game.ui.hud.risks import inflicted_words
from game.ui.kit import palette
from game.ui.kit.palette import Ink
from game.ui.kit.tooltips import TipLine
from game.ui.world.foresight import Foresight, catches_nobody, victims_of

WARNING = palette.TONES["warning"]


def intent_lines(session: Session, sight: Foresight, shown: ShownIntent) -> list[TipLine]:
    """Says what a foe will do, to whom and at what odds."""
    kind = shown.wind_up
    if not kind or shown.intent.deed is Deed.REEL:
        lines = [TipLine(_plain_deed(sight, shown), palette.BAD if shown.hits else palette.TEXT, 14, "bold")]
        return lines + _odds_lines(session, sight, shown) + _remarks(sight, shown)
    when = "this round" if shown.lands_now else f"in {counted(shown.rounds_left, 'round')}"
    dice = f" ({shown.dice})" if shown.dice else ""
    title = f"{capital(kind.name)}{dice} lands {when}"
    if catches_nobody(shown):
        return [TipLine(f"{title}, on nobody", face="bold")]
    if shown.follows and kind.shape != "self":
        title += f", and follows {sight.name_of(shown.follows)}"
    lines = [TipLine(title, palette.BAD, 14, "bold")]
    lines += _odds_lines(session, sight, shown) + _remarks(sight, shown)
    if kind.text:
        lines.append(TipLine(kind.text, size=13))
    lines.append(TipLine(shown.advice, size=13))
    return lines


def _plain_deed(sight: Foresight, shown: ShownIntent) -> str:
    intent = shown.intent
    victims = joined([sight.name_of(victim) for victim in victims_of(shown)])
    feet = len(intent.route) * FEET_PER_TILE
    if intent.words:
        return intent.words
    match intent.deed:
        case Deed.STRIKE:
            walk = f"move {feet} ft and " if feet else ""
            return f"Will {walk}{'shoot' if shown.shoots else 'strike'} {victims} ({shown.dice})"
        case Deed.MOVE:
            return f"Will move {feet} ft" + (f" towards {victims}" if victims else "")
        case Deed.RETREAT:
            return f"Will fall back {feet} ft"
        case Deed.LOOM:
            return "Will show itself, and cannot strike yet"
        case Deed.REEL:
            return "Reels, and loses its go"
        case Deed.SWAP:
            return f"Will change places with {victims}"
    return "Will wait"


def _odds_lines(session: Session, sight: Foresight, shown: ShownIntent) -> list[TipLine]:
    """Gives what this intent alone would do to each creature that it catches."""
    lines = []
    for victim, risk in forecast.risks_of(session, shown).items():
        outcomes = []
        if risk.hurt or not risk.inflicted:
            outcomes.append(f"{percent(risk.hurt)} to wound")
        if risk.fall:
            outcomes.append(f"{percent(risk.fall)} to kill")
        if risk.inflicted:
            outcomes.append(inflicted_words(risk))
        ink = palette.TEXT if sight.view.hero(victim) else _ink_for_a_foe(session, shown)
        lines.append(TipLine(f"{capital(sight.name_of(victim))}: {', '.join(outcomes)}", ink))
    return lines


def _ink_for_a_foe(session: Session, shown: ShownIntent) -> Ink:
    """Harm to a foe is good for the party, and help for one is bad."""
    condition = shown.wind_up.condition if shown.wind_up else ""
    is_a_boon = condition and not session.edition.catalogue.conditions[condition].harmful
    return palette.BAD if is_a_boon else palette.GOOD


def _remarks(sight: Foresight, shown: ShownIntent) -> list[TipLine]:
    intent = shown.intent
    monster = sight.view.monster(shown.monster)
    remarks = [f"Cover spoils its shot at {sight.name_of(blow.target)}." for blow in intent.blows if blow.in_cover]
    if intent.deed is Deed.STRIKE and intent.route and monster and monster.one_thing_only:
        remarks.append("It may move and strike, since its foe has retreated twice running or knocked it back.")
    if intent.stopped_by and sight.view.hero(intent.stopped_by):
        remarks.append(f"{sight.name_of(intent.stopped_by)} is braced, and will stop it with a blow.")
    if intent.afterwards:
        remarks.append("Then it darts away.")
    return [TipLine(remark, size=13) for remark in remarks]


def ground_lines(sight: Foresight, at: Point) -> list[TipLine]:
    """Names each wind-up that covers a tile."""
    lines = []
    for shown in sight.outlook.intents:
        monster = sight.view.monster(shown.monster)
        is_covered = at in shown.intent.tiles or (monster and at in monster.marked)
        kind = shown.wind_up
        if not (kind and is_covered) or kind.shape in ("ally", "self"):
            continue
        attack = f"{sight.name_of(shown.monster)}’s {kind.name}"
        when = "this round" if shown.lands_now else f"in {counted(shown.rounds_left, 'round')}"
        if shown.follows:
            text = f"{capital(attack)} follows {sight.name_of(shown.follows)}, and lands here {when}."
        else:
            text = f"Marked ground: {attack} lands here {when}."
        lines.append(TipLine(text, WARNING, 13))
    return lines


def cover_lines(sight: Foresight, hero: int) -> list[TipLine]:
    """Names the shooters from whom a hero has cover."""
    shooters = [
        sight.name_of(shown.monster)
        for shown in sight.outlook.intents
        if any(blow.target == hero and blow.in_cover for blow in shown.intent.blows)
    ]
    if not shooters:
        return []
    return [TipLine(f"In cover from {joined(list(dict.fromkeys(shooters)))}.", palette.SKY, 13)]


def retreat_lines(session: Session, sight: Foresight, hero: int, to: Point) -> list[TipLine]:
    """Warns of a move that would be a hero's second retreat running."""
    names = [sight.name_of(foe) for foe in forecast.pursuers(session, hero, to)]
    if not names:
        return []
    text = f"Moving away two rounds running lets {joined(list(dict.fromkeys(names)))} chase and strike in one go."
    return [TipLine(text, palette.BAD, 13)]
