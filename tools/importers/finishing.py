"""Makes a draft into a stocked, playable blueprint."""

from collections.abc import Sequence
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
from tools.importers.draft import Draft, join_lines
from tools.importers.stairs import place_stairs
from tools.importers.standing import raise_columns
from tools.importers.unlocking import unlock
from tools.levels.stocking import stocked


class Imported(NamedTuple):
    """Holds a level that was imported."""

    blueprint: Blueprint
    report: list[str]
    """These lines say what was read, and all that was changed, guessed, added or left out."""


def finish(draft: Draft, catalogue: Catalogue, tier: int, seed: int) -> Imported:
    """Gives a draft its stairs, columns, stock and keys."""
    rng = stream(seed, "import")
    _require_within_limits(draft)
    start, goal = place_stairs(draft)
    # Columns may fill a level only to half of the limit, which leaves the rest for the stock.
    most_columns = max(0, MOST_THINGS // 2 - len(_all_spots(draft)))
    raise_columns(draft, catalogue, rng, most_columns)
    bare = _unstocked_blueprint(draft, catalogue, tier)
    stock = stocked(bare, catalogue, rng).spots[len(bare.spots) :]

    # Keys come after the stock, since a room with a key in it would not count as empty.
    # The stock is in the draft only while they are placed, so that they keep clear of it.
    stock_begins = len(draft.spots)
    draft.spots += stock
    unlock(draft, start, goal, catalogue, rng)
    del draft.spots[stock_begins : stock_begins + len(stock)]
    _require_within_limits(draft)

    spots = [replace(spot, note=_shorten(draft, spot.note, LONGEST_NOTE, "A note")) for spot in _all_spots(draft)]
    stock = stock[: MOST_THINGS - len(spots)]
    blueprint = replace(bare, spots=(*spots, *stock))
    changes_without_repeats = dict.fromkeys(draft.report)
    report = [_what_was_read(draft, blueprint), *changes_without_repeats, _what_was_stocked(blueprint, stock)]
    return Imported(blueprint, report)


def _all_spots(draft: Draft) -> list[AnySpot]:
    return [*draft.spots, *draft.doors.values()]


def _require_within_limits(draft: Draft) -> None:
    _require_at_most(draft, len(draft.rooms), MOST_ROOMS, "rooms")
    _require_at_most(draft, len(_all_spots(draft)), MOST_THINGS, "things")


def _require_at_most(draft: Draft, count: int, most: int, what: str) -> None:
    if count > most:
        raise LevelError(f"{draft.path}: the level would have {count:,} {what}, and the limit is {most:,}.")


def _unstocked_blueprint(draft: Draft, catalogue: Catalogue, tier: int) -> Blueprint:
    heading = replace(_shortened_heading(draft), tier=tier, theme=theme_for_tier(catalogue, tier).key)
    rooms = [replace(room, note=_shorten(draft, room.note, LONGEST_NOTE, "A room's note")) for room in draft.rooms]
    return Blueprint.of(draft.terrain, draft.room_map.astype("int16"), rooms, _all_spots(draft), heading)


def _shorten(draft: Draft, text: str, most: int, what: str) -> str:
    """Cuts a text down to its limit, and reports it if that loses any."""
    text = plain(text)
    if len(text) <= most:
        return text
    draft.tell(f"{what} was cut short at the limit of {most:,} characters.")
    return text[: most - 1] + "…"


def _shortened_heading(draft: Draft) -> Heading:
    """Fits the heading to its limits. The note keeps the whole of a title or a story that is too long."""
    title = " ".join(plain(draft.heading.title).split())
    story = plain(draft.heading.text)
    too_long = []
    if len(title) > LONGEST_TITLE:
        too_long.append(title)
    if len(story) > LONGEST_TEXT:
        too_long.append(story)
    note = join_lines(*too_long, draft.heading.note)

    title = _shorten(draft, title, LONGEST_TITLE, "The title, which the floor's note has in full,")
    story = _shorten(draft, story, LONGEST_TEXT, "The story, which the floor's note has in full,")
    note = _shorten(draft, note, LONGEST_NOTE, "The floor's note")
    return Heading(title or Heading().title, story, note)


def _what_was_read(draft: Draft, blueprint: Blueprint) -> str:
    tile_count = int(open_ground(blueprint.terrain).sum())
    secret_doors = [door for door in draft.doors.values() if door.secret]
    parts = [
        counted(tile_count, "floor tile"),
        counted(len(blueprint.rooms), "room"),
        counted(len(draft.doors), "door"),
    ]
    return f"Read “{blueprint.heading.title}” as {draft.source}: {joined(parts)} ({len(secret_doors)} secret)."


def _what_was_stocked(blueprint: Blueprint, stock: Sequence[AnySpot]) -> str:
    if not stock:
        return "Nothing was stocked: there is no room for it."
    monsters = [spot for spot in stock if isinstance(spot, MonsterSpot)]
    traps = [spot for spot in stock if isinstance(spot, TrapSpot)]
    return (
        f"Stocked for tier {blueprint.heading.tier}: {counted(len(monsters), 'monster')}, "
        f"{counted(len(traps), 'trap')} and {blueprint.gold} gp, with supplies, loot and furniture."
    )
