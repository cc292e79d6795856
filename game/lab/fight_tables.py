"""Makes the tables in which a lesson shows a part of the fight that it is playing."""

from game.lab.lesson_scene import first_of
from game.lab.tables import Table
from game.model.words import capital, counted
from game.session.queries import offers
from game.session.session import Session
from game.session.view.snapshots import MonsterView


def moves_table(session: Session, keys: list[str]) -> Table:
    """Describes some gear moves."""
    kinds = [session.world.catalogue.moves[key] for key in keys]
    return Table("Moves", (), [(kind.name, kind.text) for kind in kinds])


def wind_up_table(session: Session, monster: MonsterView) -> Table:
    """Lists the answers to what a monster is winding up."""
    own = (shown.wind_up for shown in session.outlook.intents if shown.monster == monster.who.id)
    kind = first_of(filter(None, own), "wind-up")
    return Table(f"Answers to the {kind.name}", (), [("·", f"{capital(answer)}.") for answer in kind.answers()])


def aim_table(session: Session) -> Table:
    """Gives the state of the fight's aim."""
    aim = first_of(session.view.objectives, "aim")
    rows: list[tuple[str, str]] = [("State", aim.state)]
    if aim.rounds_left:
        rows.append(("Clock", capital(f"{aim.threat} in {counted(aim.rounds_left, 'round')}.")))
        rows.append(("To win", aim.answers))
    if aim.breaks_in:
        rows.append(("The rest", f"break within {counted(aim.breaks_in, 'round')}"))
    return Table(aim.title, (), rows)


def answers_table(session: Session) -> Table:
    """Lists the party's answers to the wanderers who wait for one."""
    meeting = first_of(filter(None, [session.view.meeting]), "meeting")
    return Table(f"They {meeting.verdict}", (), [("·", offer.plan.label) for offer in offers.answers(session)])
