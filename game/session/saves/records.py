"""What each campaign came to, and what it met: one small file each, so that two games never write the same one."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from game.formats.migration import Data, NewerFormatError
from game.formats.records import RECORD
from game.session.session import Session
from game.session.storage import home, require_no_null, write_safely

MOST_BYTES = 2**20
_UNREADABLE = OSError, ValueError, RecursionError, msgspec.DecodeError


class Record(Struct):
    rules: str
    seed: int
    date: str
    outcome: Literal["under way", "won", "lost"]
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
    world = session.world
    view = session.view
    fates = session.game_log.fates
    won = world.campaign.dungeon >= (1 if world.campaign.adventure else len(session.world.catalogue.themes))
    names = [hero.who.name for hero in view.heroes] or [fate.hero.name for fate in fates[-world.campaign.party_size :]]
    outcome: Literal["under way", "won", "lost"] = "won" if won else "lost" if view.ending else "under way"
    return Record(
        session.rules_name,
        world.campaign.seed,
        date.today().isoformat(),
        outcome,
        world.campaign.dungeon,
        view.dungeon,
        names,
        len(fates),
        world.statistics.kills,
        world.statistics.coins_found,
        dict(world.statistics.met),
        list(world.statistics.found),
    )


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
    """The newest first, and the names of any that will not open. Those are left alone."""
    records, damaged = {}, []
    for path in sorted((home() / "records").glob("*.json"), reverse=True):
        try:
            records[path.stem] = msgspec.convert(_read_data(path), Record)
        except _UNREADABLE:
            damaged.append(path.name)
    return records, damaged
