"""Tells a file's format by what is in it."""

import codecs
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec

from game.dungeon.files.other_formats import WHAT_IS_READ, is_donjon, is_donjon_table, is_watabou
from game.dungeon.files.screening import LevelError, read_text, refusal
from game.dungeon.files.tiled import in_plain_words, is_a_map, parse_xml_or_json
from tools.importers import donjon, donjon_table, watabou
from tools.importers.donjon_records import DonjonExport
from tools.importers.draft import Draft

T = TypeVar("T")


def reader_for(path: Path) -> Callable[[], Draft]:
    """Returns a function that reads the file. Raises LevelError if it is in none of the formats."""
    text = _read_utf8_or_utf16(path)
    root = parse_xml_or_json(path, text)
    if is_watabou(root):
        return lambda: watabou.read(path, _as_record(path, root, watabou.WatabouExport))
    if is_donjon(root):
        return lambda: donjon.read(path, _as_record(path, root, DonjonExport))
    if is_a_map(root):
        raise LevelError(f"{path}: it is a Tiled map, which needs no importing. Try `pouches-tools check`.")
    if root is None and is_donjon_table(text):
        return partial(donjon_table.read, path, text)
    raise refusal(path, f"it is not a map that can be imported. {WHAT_IS_READ}", root)


def _read_utf8_or_utf16(path: Path) -> str:
    try:
        return read_text(path)
    except LevelError as error:
        cause = error.__cause__
        if not isinstance(cause, UnicodeDecodeError):
            raise
        # Excel saves what it calls "Unicode text" as UTF-16.
        if cause.object.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            with suppress(UnicodeError):
                return path.read_text(encoding="utf-16")
        raise refusal(path, f"it is not text saved as UTF-8. {WHAT_IS_READ}") from error


def _as_record(path: Path, root: object, record: type[T]) -> T:
    try:
        # Not strictly, since donjon writes some of its numbers as strings.
        return msgspec.convert(root, record, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        cause, _, place = str(error).partition(" - at `$.")
        where = f", at {place.rstrip('`')}" if place else ""
        raise LevelError(f"{path}{where}: {in_plain_words(cause)}.") from error
