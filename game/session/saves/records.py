"""Keeps what each campaign came to, and what it met. Each has its own file, so two games never write the same one."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from game.formats.migration import Data, NewerFormatError
from game.formats.records import RECORD
from game.session.session import Session
from game.session.storage import home, require_no_null, write_safely

MOST_BYTES = 2**20
_UNREADABLE = (OSError, ValueError, RecursionError, msgspec.DecodeError)

CampaignOutcome: TypeAlias = Literal["under way", "won", "lost"]


class Record(Struct):
    """Holds what the journal shows of one campaign. It outlasts the saves."""

    rules: str
    seed: int
    date: str
    outcome: CampaignOutcome
    cleared: int
    where: str
    heroes: list[str]
    deaths: int
    kills: int
    gold: int
    monsters: dict[str, int]
    items: list[str]
    format: int = RECORD.current


def record_of(session: Session) -> Record:
    """Sums up a game as it stands."""
    world = session.world
    return Record(
        rules=session.rules_name,
        seed=world.campaign.seed,
        date=date.today().isoformat(),
        outcome=_outcome_of(session),
        cleared=world.campaign.dungeon,
        where=session.view.dungeon,
        heroes=_last_party(session),
        deaths=len(session.game_log.fates),
        kills=world.statistics.kills,
        gold=world.statistics.coins_found,
        monsters=dict(world.statistics.met),
        items=list(world.statistics.found),
    )


def _outcome_of(session: Session) -> CampaignOutcome:
    campaign = session.world.campaign
    dungeons_to_win = 1 if campaign.adventure else len(session.world.catalogue.themes)
    if campaign.dungeon >= dungeons_to_win:
        return "won"
    return "lost" if session.view.ending else "under way"


def _last_party(session: Session) -> list[str]:
    """Names the living heroes or, if there are none, the last to fall."""
    view = session.view
    if view.heroes:
        return [hero.who.name for hero in view.heroes]
    return [fate.hero.name for fate in session.game_log.fates[-view.party_size :]]


def _read_data(path: Path) -> Data:
    """Returns a record as plain data of the current format."""
    with path.open(encoding="utf-8-sig") as file:
        text = require_no_null(file.read(MOST_BYTES).encode())
    return RECORD.upgrade_json(msgspec.json.decode(text), unmarked=1)


def write(name: str, record: Record) -> None:
    """Brings a campaign's record up to date. Fields that this version does not know stay, as does a newer file."""
    path = home() / "records" / f"{name}.json"
    stored: Data = {}
    with suppress(*_UNREADABLE):
        try:
            stored = _read_data(path)
        except NewerFormatError:
            return
    write_safely(path, msgspec.json.encode(stored | msgspec.structs.asdict(record)))


def read_all() -> tuple[dict[str, Record], list[str]]:
    """Returns the records by name, newest first, and the names of any that will not open. Those are left alone."""
    records = {}
    damaged = []
    for path in sorted((home() / "records").glob("*.json"), reverse=True):
        try:
            records[path.stem] = msgspec.convert(_read_data(path), Record)
        except _UNREADABLE:
            damaged.append(path.name)
    return records, damaged
