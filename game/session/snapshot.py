"""A whole game as versioned, checksummed bytes: gzip around JSON."""

import gzip
import io
import zlib
from types import GenericAlias
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct

from game.engine.ground import refresh_floor
from game.engine.state import Delve, Floor
from game.engine.world import World
from game.model import components
from game.model.words import plain
from game.session.chronicle import Chronicle
from game.session.sense import require_sense
from game.session.session import Session, empty_world
from game.session.storage import require_no_null

FORMAT = 1
MOST_BYTES = 64 * 2**20
"""Unpacked. A real save is under a hundredth of this."""
MOST_ENTITIES = 1_000_000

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


_TABLES: dict[type, Any] = {kind: GenericAlias(dict, (int, kind)) for kind in components.ALL}


class DamagedSave(ValueError):  # noqa: N818
    """Its message finishes the sentence "The save..."."""


class _Header(Struct):
    format: int


class _Snapshot(_Header):
    rules: str
    delve: Delve
    dice: tuple[int, tuple[int, ...], None]
    size: tuple[int, int]
    layers: dict[str, bytes]
    last_id: int
    components: dict[str, dict[int, Any]]
    chronicle: Chronicle


def encode(session: Session) -> bytes:
    return packed(as_json(session))


def packed(text: bytes) -> bytes:
    return gzip.compress(text, compresslevel=1, mtime=0)


def as_json(session: Session) -> bytes:
    world = session.world
    snapshot = _Snapshot(
        format=FORMAT,
        rules=session.rules_name,
        delve=world.delve,
        dice=world.dice_stream.getstate(),
        size=(len(world.floor.terrain), len(world.floor.terrain[0])),
        layers={name: getattr(world.floor, name).astype(dtype).tobytes() for name, dtype in LAYERS.items()},
        last_id=world.last_id,
        components={kind.__name__: dict(world.each(kind)) for kind in components.ALL},
        chronicle=session.chronicle,
    )
    return msgspec.json.encode(snapshot)


def decode(save: bytes) -> Session:
    try:
        text = gzip.GzipFile(fileobj=io.BytesIO(save)).read(MOST_BYTES)
        newer = msgspec.json.decode(text, type=_Header).format > FORMAT
    except (OSError, EOFError, zlib.error, RecursionError, msgspec.DecodeError) as error:
        raise DamagedSave("is cut short, scrambled, or not a save at all") from error
    if newer:
        raise DamagedSave("was made by a newer version of the game")
    try:
        snapshot = msgspec.json.decode(require_no_null(text), type=_Snapshot)
        session = Session(snapshot.rules, _restore(snapshot), snapshot.chronicle)
        # Looking at it finds names and ids that lead nowhere.
        if not (session.view.heroes or session.view.ending):
            raise ValueError("no heroes")
        for hero in session.view.heroes:
            session.world.rules.stats(hero.fighter)
            if hero.who.max_health < 1:
                raise ValueError("a hero with no health")
    except (ValueError, LookupError, OverflowError, msgspec.DecodeError) as error:
        raise DamagedSave(f"holds something that makes no sense ({plain(str(error))[:160]})") from error
    return session


def _restore(snapshot: _Snapshot) -> World:
    if snapshot.last_id > MOST_ENTITIES:
        raise ValueError("too many things")
    world = empty_world(snapshot.rules, snapshot.delve)
    world.dice_stream.setstate(snapshot.dice)
    layers = {name: np.frombuffer(snapshot.layers[name], dtype) for name, dtype in LAYERS.items()}
    world.floor = Floor(**{name: layer.reshape(snapshot.size).copy() for name, layer in layers.items()})
    world.revive(
        {kind: msgspec.convert(snapshot.components[kind.__name__], _TABLES[kind]) for kind in components.ALL},
        snapshot.last_id,
    )
    require_sense(world, snapshot.chronicle)
    refresh_floor(world)
    return world
