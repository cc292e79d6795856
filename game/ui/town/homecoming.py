"""Says how things stand when the party comes home from a finished dungeon."""

from game.model.words import counted, joined
from game.session.queries import market
from game.session.session import Session
from game.session.view.snapshots import View


def is_due(view: View) -> bool:
    """Says whether to show the summary, which is so until the first night. The last dungeon has the victory screen."""
    if not view.town:
        return False
    return not (view.depth or view.town.nights or view.town.triumph)


def summary(session: Session) -> tuple[str, list[str]]:
    """Returns a title and its paragraphs. The figures are the campaign's, since none are kept for one dungeon."""
    road = market.road(session)
    ahead = f"Next, after a night at the inn: {road.ahead.name}. {road.ahead.text}"
    return f"{road.behind.name} is done", [_progress(session.view, road.dungeons), _losses(session), ahead]


def _progress(view: View, dungeons: int) -> str:
    done = f"{view.cleared} of {dungeons} dungeons" if view.cleared <= dungeons else counted(view.cleared, "dungeon")
    slain = counted(view.record.kills, "monster")
    return f"So far: {done} finished, {slain} slain, {view.record.coins_found} gp found."


def _losses(session: Session) -> str:
    lost = [fate.hero.name for fate in session.game_log.fates]
    text = f"Lost on the way: {joined(lost)}." if lost else "No hero has been lost."
    hires = [deal for deal in market.deals(session, "inn") if deal.service is market.Service.HIRE]
    if hires:
        vacancies = session.view.party_size - len(session.view.heroes)
        text += f" There is room for {counted(vacancies, 'recruit')}: the inn asks {hires[0].price} gp a head."
    return text
