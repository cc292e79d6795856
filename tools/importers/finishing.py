"""Makes a draft into a stocked, playable blueprint."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from game.dungeon.files.screening import LevelError
from game.dungeon.preparing import theme_for_tier
from game.model.blueprint import LONGEST_NOTE, LONGEST_TEXT, LONGEST_TITLE, MOST_ROOMS, MOST_THINGS, Blueprint, Heading
from game.model.catalogue import Catalogue
from game.model.dice import stream
from game.model.level import AnySpot, MonsterSpot, TrapSpot
from game.model.terrain import open_ground
from game.model.words import counted, joined, plain
from tools.importers.draft import Draft, lines
from tools.importers.stairs import place_stairs
from tools.importers.standing import raise_columns
from tools.importers.unlocking import unlock
from tools.levels.stocking import stocked


class Imported(NamedTuple):
    blueprint: Blueprint
    report: list[str]
    """What was read, and all that was changed, guessed, added or left out."""


def finished(draft: Draft, catalogue: Catalogue, tier: int, seed: int) -> Imported:
    rng = stream(seed, "import")
    _require_within_limits(draft)
    start, goal = place_stairs(draft)
    raise_columns(draft, catalogue, rng, max(0, MOST_THINGS // 2 - len(draft.spots) - len(draft.doors)))
    heading = replace(_heading(draft), tier=tier, theme=theme_for_tier(catalogue, tier).key)
    rooms = [replace(room, note=_fitted(draft, room.note, LONGEST_NOTE, "A room's note")) for room in draft.rooms]
    bare = Blueprint.of(draft.terrain, draft.room_map.astype("int16"), rooms, _spots(draft), heading)
    # Keys come after the stock, since a room with a key in it would not count as empty.
    stock, own = stocked(bare, catalogue, rng).spots[len(bare.spots) :], len(draft.spots)
    draft.spots += stock
    unlock(draft, start, goal, catalogue, rng)
    del draft.spots[own : own + len(stock)]
    _require_within_limits(draft)
    spots = [replace(spot, note=_fitted(draft, spot.note, LONGEST_NOTE, "A note")) for spot in _spots(draft)]
    stock = stock[: MOST_THINGS - len(spots)]
    blueprint = replace(bare, spots=(*spots, *stock))
    return Imported(blueprint, [_summary(draft, blueprint), *dict.fromkeys(draft.report), _stocking(blueprint, stock)])


def _spots(draft: Draft) -> list[AnySpot]:
    return [*draft.spots, *draft.doors.values()]


def _require_within_limits(draft: Draft) -> None:
    for what, found, most in ("rooms", len(draft.rooms), MOST_ROOMS), ("things", len(_spots(draft)), MOST_THINGS):
        if found > most:
            raise LevelError(f"{draft.path}: the level would have {found:,} {what}, and the limit is {most:,}.")


def _fitted(draft: Draft, text: str, most: int, what: str) -> str:
    if len(text := plain(text)) <= most:
        return text
    draft.tell(f"{what} was cut short at the limit of {most:,} characters.")
    return text[: most - 1] + "…"


def _heading(draft: Draft) -> Heading:
    """The note keeps the whole of a title or a story that is too long."""
    title, text = " ".join(plain(draft.heading.title).split()), plain(draft.heading.text)
    note = lines(len(title) > LONGEST_TITLE and title, len(text) > LONGEST_TEXT and text, draft.heading.note)
    return Heading(
        _fitted(draft, title, LONGEST_TITLE, "The title, which the floor's note has in full,") or Heading().title,
        _fitted(draft, text, LONGEST_TEXT, "The story, which the floor's note has in full,"),
        _fitted(draft, note, LONGEST_NOTE, "The floor's note"),
    )


def _summary(draft: Draft, blueprint: Blueprint) -> str:
    tiles, secret = int(open_ground(blueprint.terrain).sum()), sum(door.secret for door in draft.doors.values())
    parts = counted(tiles, "floor tile"), counted(len(blueprint.rooms), "room"), counted(len(draft.doors), "door")
    return f"Read “{blueprint.heading.title}” as {draft.source}: {joined(parts)} ({secret} secret)."


def _stocking(blueprint: Blueprint, stock: tuple[AnySpot, ...]) -> str:
    if not stock:
        return "Nothing was stocked: there is no room for it."
    sorts = Counter(map(type, stock))
    return (
        f"Stocked for tier {blueprint.heading.tier}: {counted(sorts[MonsterSpot], 'monster')}, "
        f"{counted(sorts[TrapSpot], 'trap')} and {blueprint.gold} gp, with supplies, loot and furniture."
    )
