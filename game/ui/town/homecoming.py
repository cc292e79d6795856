"""What is said when the party comes home from a finished dungeon."""

from game.model.words import counted, joined
from game.session.queries import market
from game.session.session import Session
from game.session.view.snapshots import View


def is_due(view: View) -> bool:
    """Until the first night. The last dungeon has the victory screen instead."""
    return bool(view.town and not (view.depth or view.town.nights or view.town.triumph))


def summary(session: Session) -> tuple[str, list[str]]:
    """A title and its paragraphs. The figures are the campaign's, since none are kept for one dungeon."""
    view, road = session.view, market.road(session)
    lost, total = [fate.hero.name for fate in session.game_log.fates], road.dungeons
    vacancies = view.party_size - len(view.heroes)
    hire = next((deal for deal in market.deals(session, "inn") if deal.service is market.Service.HIRE), None)
    hiring = f" There is room for {counted(vacancies, 'recruit')}: the inn asks {hire.price} gp a head." if hire else ""
    done = f"{view.cleared} of {total} dungeons" if view.cleared <= total else counted(view.cleared, "dungeon")
    return f"{road.behind.name} is done", [
        f"So far: {done} finished, {counted(view.record.kills, 'monster')} slain, {view.record.coins_found} gp found.",
        (f"Lost on the way: {joined(lost)}." if lost else "No hero has been lost.") + hiring,
        f"Next, after a night at the inn: {road.ahead.name}. {road.ahead.text}",
    ]
