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
from tools.importers.draft import Draft

T = TypeVar("T")


def reader_for(path: Path) -> Callable[[], Draft]:
    text = _text(path)
    root = parse_xml_or_json(path, text)
    if is_watabou(root):
        return lambda: watabou.read(path, _decoded(path, root, watabou.Export))
    if is_donjon(root):
        return lambda: donjon.read(path, _decoded(path, root, donjon.Export))
    if is_a_map(root):
        raise LevelError(f"{path}: it is a Tiled map, which needs no importing. Try `pouches-tools check`.")
    if root is None and is_donjon_table(text):
        return partial(donjon_table.read, path, text)
    raise refusal(path, f"it is not a map that can be imported. {WHAT_IS_READ}", root)


def _text(path: Path) -> str:
    try:
        return read_text(path)
    except LevelError as error:
        if not isinstance(undecoded := error.__cause__, UnicodeDecodeError):
            raise
        if undecoded.object.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # Excel's "Unicode text".
            with suppress(UnicodeError):
                return path.read_text(encoding="utf-16")
        raise refusal(path, f"it is not text saved as UTF-8. {WHAT_IS_READ}") from error


def _decoded(path: Path, root: object, shape: type[T]) -> T:
    try:
        # Not strictly, since donjon writes some of its numbers as strings.
        return msgspec.convert(root, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        cause, _, place = str(error).partition(" - at `$.")
        where = f", at {place.rstrip('`')}" if place else ""
        raise LevelError(f"{path}{where}: {in_plain_words(cause)}.") from error
