"""Turns a whole game into versioned, checksummed bytes, which are gzip around JSON, and back again."""

import gzip
import zlib
from pathlib import Path
from types import GenericAlias
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct

from game.content.library import Library
from game.engine.ai.registry import STATE_COMPONENTS
from game.engine.core.state import Campaign, Clock, Exploration, Fight, Floor, Statistics
from game.engine.core.world import World
from game.engine.map.terrain import refresh_floor
from game.formats import strict
from game.formats.migration import Data, FormatError
from game.formats.saves import SAVE
from game.model import components
from game.model.blueprint import MOST_FLOORS, MOST_IN_A_PILE, MOST_THINGS
from game.model.words import plain
from game.session.log.game_log import GameLog
from game.session.saves.validation import validate
from game.session.session import Session, empty_world
from game.session.storage import require_no_null

MOST_BYTES = 768 * 2**20
"""A save may unpack to this size, which holds an adventure at every limit. A campaign's save is under 1 MB."""
MOST_ENTITIES = MOST_FLOORS * MOST_THINGS * (MOST_IN_A_PILE + 6)
"""Ids are never used again, so this allows for every pile of such an adventure, and for all that play adds."""
GZIP_WRAPPER = 16 + zlib.MAX_WBITS

LAYERS = {
    "terrain": "u1",
    "room_map": "<i2",
    "known": "u1",
    "trodden": "?",
    "visible": "?",
    "in_line": "?",
    "lit": "?",
    "explored": "?",
}
"""A save stores these arrays of the floor, each as the bytes of this NumPy type."""

STORED_COMPONENTS = (*components.ALL, *STATE_COMPONENTS)
_KINDS = {kind.__name__: kind for kind in STORED_COMPONENTS}


class _Snapshot(Struct):
    format: int
    rules: str
    campaign: Campaign
    clock: Clock
    exploration: Exploration
    statistics: Statistics
    fight: Fight | None
    dice: tuple[int, tuple[int, ...], None]
    size: tuple[int, int]
    layers: dict[str, bytes]
    last_id: int
    components: dict[str, Any]
    game_log: GameLog


def encode(session: Session) -> bytes:
    """Returns a game as the bytes of a save."""
    return packed(as_json(session))


def packed(text: bytes) -> bytes:
    """Compresses a save's JSON. The same text always gives the same bytes."""
    return gzip.compress(text, compresslevel=1, mtime=0)


def as_json(session: Session) -> bytes:
    """Returns a game as the JSON of a save. It shares nothing with the game, so another thread may write it."""
    world = session.world
    snapshot = _Snapshot(
        format=SAVE.current,
        rules=session.rules_name,
        campaign=world.campaign,
        clock=world.clock,
        exploration=world.exploration,
        statistics=world.statistics,
        fight=world.fight,
        dice=world.dice_stream.getstate(),
        size=(len(world.floor.terrain), len(world.floor.terrain[0])),
        layers={name: getattr(world.floor, name).astype(dtype).tobytes() for name, dtype in LAYERS.items()},
        last_id=world.last_id,
        components={kind.__name__: dict(world.each(kind)) for kind in STORED_COMPONENTS},
        game_log=session.game_log,
    )
    return msgspec.json.encode(snapshot)


def read(path: Path) -> bytes:
    """Returns a save's bytes. Raises OSError, or FormatError for a file that is far too large to be one."""
    if path.stat().st_size > MOST_BYTES:
        raise FormatError("is too large to be a save")
    return path.read_bytes()


def _unpack(save: bytes) -> Data:
    """Returns the save as plain data of the current format."""
    try:
        unpacker = zlib.decompressobj(GZIP_WRAPPER)
        text = unpacker.decompress(save, MOST_BYTES)
        if not unpacker.eof:
            raise EOFError
        data = msgspec.json.decode(text)
    except (zlib.error, EOFError, UnicodeError, RecursionError, msgspec.DecodeError) as error:
        raise FormatError("is cut short, scrambled, or not a save at all") from error
    require_no_null(text)
    return SAVE.upgrade_json(data)


def decode(save: bytes, library: Library) -> Session:
    """Opens a save of any released format. Raises FormatError, whose message says what is wrong with it."""
    data = _unpack(save)
    try:
        snapshot = strict.convert(data, _Snapshot)
        session = Session(snapshot.rules, _restore(snapshot, library), snapshot.game_log)
        _check_view(session)
    except FormatError:
        raise
    except (ValueError, LookupError, OverflowError, RecursionError, msgspec.DecodeError) as error:
        raise FormatError(f"holds something that makes no sense ({plain(str(error))[:160]})") from error
    return session


def _check_view(session: Session) -> None:
    """Looks at a game as the window will, which finds the names and ids that lead nowhere."""
    view = session.view
    if not (view.heroes or view.ending):
        raise ValueError("no heroes")
    for hero in view.heroes:
        view.rules.sheet.stats(hero.fighter)
        if hero.who.max_health < 1:
            raise ValueError("a hero with no health")


def _tables(snapshot: _Snapshot) -> dict[type, dict[int, Any]]:
    """Returns the components by kind and id. A kind that is newer than the save has none."""
    tables: dict[type, dict[int, Any]] = {kind: {} for kind in STORED_COMPONENTS}
    for name, table in snapshot.components.items():
        kind = _KINDS[name]
        table_type: Any = GenericAlias(dict, (int, kind))
        tables[kind] = strict.convert(table, table_type, name)
    return tables


def _restore(snapshot: _Snapshot, library: Library) -> World:
    unknown = [name for name in snapshot.components if name not in _KINDS]
    unknown += [name for name in snapshot.layers if name not in LAYERS]
    if unknown:
        raise strict.unknown_field(unknown[0])
    if snapshot.last_id > MOST_ENTITIES:
        raise ValueError("too many things")
    world = empty_world(library.edition(snapshot.rules), snapshot.campaign)
    world.clock = snapshot.clock
    world.exploration = snapshot.exploration
    world.statistics = snapshot.statistics
    world.fight = snapshot.fight
    world.dice_stream.setstate(snapshot.dice)
    layers = {name: np.frombuffer(snapshot.layers[name], dtype) for name, dtype in LAYERS.items()}
    world.floor = Floor(**{name: layer.reshape(snapshot.size).copy() for name, layer in layers.items()})
    world.revive(_tables(snapshot), snapshot.last_id)
    validate(world, snapshot.game_log)
    refresh_floor(world)
    return world
